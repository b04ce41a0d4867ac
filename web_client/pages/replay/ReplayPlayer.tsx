import { useMemo } from "preact/hooks";
import { parsePosition } from "../../board";
import { t } from "../../i18n";
import { sideName } from "../../i18n/format";
import { opponentKind } from "../../net/opponents";
import type { Side, Snapshot } from "../../net/protocol.gen";
import { Clock, PlayerBar } from "../../table";
import { PlayerName, useTick } from "../../ui";
import type { Moment } from "./moments";
import type { Playhead } from "./usePlayhead";

interface Props {
  game: Snapshot;
  side: Side;
  moment: Moment;
  next: Moment | undefined;
  playhead: Playhead;
}

/** At the pace it was played, the mover's clock runs down as it did. */
function useClock({ game, side, moment, next, playhead }: Props): number | null {
  const live = playhead.playing && playhead.pace === "real" && next?.ply?.side === side;
  const since_ms = useMemo(() => performance.now(), [moment, live]);
  useTick(live ? 200 : null);
  const [before_ms, after_ms] = [moment.clocks_ms[side], next?.ply?.[`${side}_ms`]];
  if (!live || before_ms === null || after_ms == null || after_ms === before_ms) return before_ms;
  const lowest_ms = Math.min(before_ms, after_ms - (game.time_control?.increment ?? 0) * 1000);
  return Math.max(before_ms - (performance.now() - since_ms), lowest_ms);
}

export function ReplayPlayer(props: Props) {
  const { game, side, moment, next } = props;
  const remaining_ms = useClock(props);
  const over = !next && game.status === "ended";
  const toMove = !over && parsePosition(game.variant, moment.position).turn === side;
  const named =
    opponentKind(game) !== "self" && !["?", side].includes(game[side]?.name.toLowerCase() ?? "");
  // Anyone can write any name in a record, so the mark stands beside the names.
  const name = (
    <>
      {named ? <PlayerName player={game[side]} link /> : <b>{sideName(side)}</b>}
      {opponentKind(game) === "nobody" && (
        <span class="badge replay-imported">{t("replay.imported")}</span>
      )}
    </>
  );
  return (
    <PlayerBar
      variant={game.variant}
      position={moment.position}
      side={side}
      name={name}
      toMove={toMove}
    >
      {remaining_ms !== null && <Clock side={side} remaining_ms={remaining_ms} running={toMove} />}
    </PlayerBar>
  );
}
