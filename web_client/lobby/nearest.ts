// Which of the waiting seeks is most like the game that a player is looking for.
import type { TimeControl, VariantId } from "../net/protocol.gen";

interface Terms {
  variants: VariantId[];
  time_control?: TimeControl | null;
  days_per_move?: number;
  rated?: boolean;
}

const USUAL_MOVES = 30;
/** A game with no clock is taken to be as leisurely as one of an hour each. */
const UNTIMED_S = 3600;

function seconds({ time_control, days_per_move }: Terms): number {
  if (days_per_move) return days_per_move * 86_400;
  if (!time_control) return UNTIMED_S;
  return time_control.initial + USUAL_MOVES * (time_control.increment ?? 0);
}

/** The variant in which a seek would be played: the first wanted one that it has. */
export function variantFor(wanted: VariantId[], seek: Terms): VariantId {
  return wanted.find((id) => seek.variants.includes(id)) ?? seek.variants[0] ?? "shax";
}

/** A live game comes first, then a wanted variant, then the closest clock, then the same stakes. */
export function nearest<Seek extends Terms>(wanted: Terms, seeks: Seek[]): Seek | undefined {
  const slow = (seek: Seek) => +!!seek.days_per_move;
  const foreign = (seek: Seek) => +!wanted.variants.includes(variantFor(wanted.variants, seek));
  const gap = (seek: Seek) => Math.abs(Math.log(seconds(seek) / seconds(wanted)));
  const stakes = (seek: Seek) => +(!seek.rated !== !wanted.rated);
  return [...seeks].sort(
    (a, b) =>
      slow(a) - slow(b) || foreign(a) - foreign(b) || gap(a) - gap(b) || stakes(a) - stakes(b),
  )[0];
}
