import type { ComponentChildren } from "preact";
import { opponent, parsePosition, pointsOf, VARIANTS } from "../board";
import { t } from "../i18n";
import { clockFace, sideName } from "../i18n/format";
import type { Side, VariantId } from "../net/protocol.gen";
import { Icon } from "../ui";

interface HandProps {
  variant: VariantId;
  position: string;
  side: Side;
}

function Pile({ side, count, label }: { side: Side; count: number; label: string }) {
  return (
    <span class="pile">
      <span class="pile-stones">
        {Array.from({ length: count }, (_, index) => (
          <i key={index} class={`pebble ${side}`} />
        ))}
      </span>
      <span>{label}</span>
    </span>
  );
}

/** The pieces that a side still holds, and those that it has captured. */
function Hand({ variant, position, side }: HandProps) {
  const { cells, hand } = parsePosition(variant, position);
  const other = opponent(side);
  const held = hand[side];
  const taken = VARIANTS[variant].pieces - hand[other] - pointsOf(cells, other).length;
  return (
    <div class="hand">
      {held > 0 && <Pile side={side} count={held} label={t("table.inHand", { count: held })} />}
      {taken > 0 && <Pile side={other} count={taken} label={t("table.taken", { count: taken })} />}
    </div>
  );
}

interface ClockProps {
  side: Side;
  remaining_ms: number;
  running?: boolean;
  low?: boolean;
}

/** A clock's face. It shows what it is given, and does not tick. */
export function Clock({ side, remaining_ms, running, low }: ClockProps) {
  const tenths = remaining_ms < 10_000 && Math.floor(Math.max(0, remaining_ms) / 100) % 10;
  return (
    <div
      class={`clock ${running ? "running" : ""} ${low ? "low" : ""}`}
      role="timer"
      aria-label={t("table.clock", { side: sideName(side) })}
    >
      {(low || running) && <Icon name={low ? "warning" : "clock"} />}
      <span>
        {clockFace(remaining_ms)}
        {tenths !== false && <small>.{tenths}</small>}
      </span>
    </div>
  );
}

interface BarProps extends HandProps {
  /** Usually a PlayerName; the side's name if left out. */
  name?: ComponentChildren;
  toMove?: boolean;
  /** Usually a Clock. */
  children?: ComponentChildren;
}

export function PlayerBar({ name, toMove, children, ...hand }: BarProps) {
  return (
    <div class={toMove ? "player-bar to-move" : "player-bar"} data-side={hand.side}>
      <i class={`pebble ${hand.side}`} role="img" aria-label={sideName(hand.side)} />
      <div class="player-bar-text">
        <div class="player-bar-name">{name ?? <b>{sideName(hand.side)}</b>}</div>
        <Hand {...hand} />
      </div>
      {children}
    </div>
  );
}
