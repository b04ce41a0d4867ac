import { useEffect, useRef } from "preact/hooks";
import { playSound } from "../../device/sound";
import { t } from "../../i18n";
import { duration } from "../../i18n/format";
import { opponentKind } from "../../net/opponents";
import type { ClockView, Series, Side } from "../../net/protocol.gen";
import { Clock, PlayerBar } from "../../table";
import { announce, Icon, PlayerName, useTick } from "../../ui";
import { Deadline } from "./Deadline";
import type { GameProps } from "./seat";

/** Time is low in its last eighth, but never for less or more than these. */
const LOW_MS = { least: 10_000, most: 60_000 };

function LiveClock(props: GameProps & { side: Side; clock: ClockView }) {
  const { live, game, seat, side, clock } = props;
  const counting = game.status === "playing" && clock.running === side;
  // A move stops its clock at once. If no answer comes, the time that it is costing is shown.
  const pending = live.pending.value;
  const running = counting && (!pending || pending.overdue === true);
  // An outage's time comes back to the clock, so it is not shown draining away.
  // A lost link may be an outage too, unless the device knows that it is offline.
  const held = live.paused.value || (live.outOfTouch.value && navigator.onLine);
  // The computer pays for its thought, but not for its wait for a worker.
  const ticking = running && !held && game[side]?.kind !== "computer";
  const read_at_ms = useRef(0);
  if (ticking) read_at_ms.current = performance.now();
  const spent_ms = counting ? Math.max(0, read_at_ms.current - game.clock_at_ms) : 0;
  const remaining_ms = clock[`${side}_ms`] - spent_ms;
  useTick(ticking ? (remaining_ms < 11_000 ? 100 : 250) : null);

  const eighth_ms = ((game.time_control?.initial ?? 0) * 1000) / 8;
  const low = remaining_ms < Math.min(Math.max(eighth_ms, LOW_MS.least), LOW_MS.most);
  const mustWarn = low && running && seat.toMove;
  const warned = useRef(false);
  useEffect(() => {
    if (mustWarn && !warned.current) {
      playSound("lowTime");
      announce(t("game.lowTime", { time: duration(remaining_ms) }));
    }
    warned.current = low && (warned.current || mustWarn);
  }, [low, mustWarn]);

  return <Clock side={side} remaining_ms={remaining_ms} running={running} low={low} />;
}

function Score({ points }: { points: number }) {
  const text = String(points).replace(/^0\.5|\.5/, "½");
  return (
    <span class="badge score" title={t("game.score")}>
      <Icon name="trophy" />
      <span class="sr-only">{t("game.score")}</span>
      {text}
    </span>
  );
}

interface Props extends GameProps {
  side: Side;
  position: string;
  series: Series | undefined;
}

export function Player(props: Props) {
  const { game, side, position, series } = props;
  // A first game has no score to keep: its result says it all.
  const counted = game.status === "ended" && game.reason !== "aborted" ? 1 : 0;
  const name = (
    <>
      {/* Leaving for a profile by a slip of the thumb would cost time on the clock. */}
      <PlayerName player={game[side]} link={game.status === "ended" || !props.seat.playing} />
      {series && series.games > counted && <Score points={series[side]} />}
    </>
  );
  return (
    <PlayerBar
      variant={game.variant}
      position={position}
      side={side}
      name={opponentKind(game) === "self" ? undefined : name}
      toMove={game.status === "playing" && game.turn === side}
    >
      {game.clock && <LiveClock {...props} clock={game.clock} />}
      {game.move_by && game.days_per_move && game.turn === side && (
        <Deadline move_by={game.move_by} days_per_move={game.days_per_move} />
      )}
    </PlayerBar>
  );
}
