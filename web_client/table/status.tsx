import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { type Choice, NO_CHOICE, parsePosition, pointsOf, VARIANTS } from "../board";
import { t } from "../i18n";
import { sideName } from "../i18n/format";
import type { Side, VariantId } from "../net/protocol.gen";
import { announce, Button, Icon } from "../ui";
import { type Ending, endingText, phaseOf, promptText, resultText } from "./sentences";

/** The count is shown for this last part of the way to its limit. */
const QUIET_SHOWN_FROM = 0.6;
/** A longer prompt may be set in smaller type, where its room is fixed. */
const WORDY_FROM = 48;
const THREE_PIECE_LIMIT = 10;

interface Shown {
  variant: VariantId;
  position: string;
}

function QuietCount({ variant, position }: Shown) {
  const { cells, hand, quiet } = parsePosition(variant, position);
  const { flying, quietLimit } = VARIANTS[variant];
  const hasThree = (side: Side) => pointsOf(cells, side).length + hand[side] === 3;
  const limit = flying && hasThree("white") && hasThree("black") ? THREE_PIECE_LIMIT : quietLimit;
  if (quiet < limit * QUIET_SHOWN_FROM || quiet > limit) return null;
  return (
    <span class="badge danger quiet-count" title={t("table.quietHelp", { limit })}>
      <Icon name="draw" />
      {t("table.quiet", { quiet, limit })}
    </span>
  );
}

/** The phase, who made the first jare, and the quiet count once it nears its limit. */
export function PhaseBadge({ variant, position, firstJare }: Shown & { firstJare?: Side | null }) {
  const parsed = parsePosition(variant, position);
  const maker = firstJare ?? parsed.firstJare;
  return (
    <div class="phase-badges">
      <span class="badge phase">{t(`phase.${phaseOf(variant, parsed)}`)}</span>
      {maker && (
        <span class="badge gold first-jare">
          <Icon name="star" />
          {t("table.firstJare", { side: sideName(maker) })}
        </span>
      )}
      <QuietCount variant={variant} position={position} />
    </div>
  );
}

interface PromptProps extends Shown {
  /** Whether the move is the visitor's to make. */
  active: boolean;
  /** The Board's, so that the sentence follows the move and a capture can be cancelled. */
  choice?: Signal<Choice>;
  /** Names the side, for when one person moves for both. */
  bothSides?: boolean;
  /** Keeps it from the screen reader, for a page that speaks for itself. */
  silent?: boolean;
}

/** What to do now, in a sentence, which a screen reader also says. */
export function Prompt({ variant, position, active, choice, bothSides, silent }: PromptProps) {
  const { turn } = parsePosition(variant, position);
  const sentence = promptText(variant, position, active, choice?.value);
  const text = active && bothSides ? `${sideName(turn)}: ${sentence}` : sentence;
  useEffect(() => {
    if (!silent) announce(text);
  }, [text, position, silent]);
  const cancellable = active && choice?.value.to;
  const wordy = text.length > (cancellable ? WORDY_FROM / 2 : WORDY_FROM);
  return (
    <div class={`prompt ${active ? "active" : ""} ${wordy ? "wordy" : ""}`}>
      <i class={`pebble ${turn}`} />
      <p>{text}</p>
      {cancellable && (
        <Button
          onClick={() => {
            choice.value = NO_CHOICE;
          }}
        >
          {t("common.cancel")}
        </Button>
      )}
    </div>
  );
}

/** The result and the reason for it, in the Prompt's place. */
export function Outcome(props: Ending & { viewer?: Side | null; children?: ComponentChildren }) {
  const [result, why] = [resultText(props, props.viewer), endingText(props)];
  useEffect(() => announce(`${result}. ${why}`), [result, why]);
  const won = props.winner && props.winner === (props.viewer ?? props.winner);
  return (
    <div class={won ? "prompt outcome won" : "prompt outcome"} tabIndex={-1}>
      <Icon name={won ? "trophy" : props.winner ? "flag" : "draw"} />
      <p>
        <strong>{result}</strong> {why}
      </p>
      {props.children}
    </div>
  );
}
