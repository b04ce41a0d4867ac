// In Shax, placing that fills the board with no jare is a draw. docs/rules.md has the rule.
import { parsePosition } from "../../board/notation";
import type { Snapshot } from "../../net/protocol.gen";

/** How many placements are left before that draw, or null if the game is not heading for it. */
export function placementsBeforeDraw(game: Pick<Snapshot, "variant" | "position">): number | null {
  if (game.variant !== "shax") return null;
  const { cells, hand, firstJare } = parsePosition(game.variant, game.position);
  const toPlace = hand.white + hand.black;
  // A position that was set up may leave points empty, and then play goes on.
  const empty = Object.values(cells).filter((side) => !side).length;
  return toPlace > 0 && toPlace === empty && !firstJare ? toPlace : null;
}
