// The root of the search, one depth after another, as in the engine's root.py and searcher.py.
import { after, type Move } from "../rules/position";
import { bringForward } from "./ordering";
import { INFINITE, PROVED, type Search, scramble, WIN } from "./search";

const MAX_DEPTH = 60;
/** No forced win in Three Men's Morris takes this long. */
const SOLVED_DEPTH = 16;

export interface Choice {
  move: Move;
  score: number;
}

/** How the seed varies an opening. */
export interface Variety {
  /** The move is drawn from all that are this near to the best. */
  margin?: number;
  /** The most by which a liking for a move adds to its score. */
  liking?: number;
}

export const isProved = (score: number) => Math.abs(score) >= PROVED;

/** A move that beats `alpha` in a reduced or narrow search is searched again in full. */
function scoreMove(
  search: Search,
  move: Move,
  depth: number,
  reduced: boolean,
  alpha: number,
  narrow: boolean,
): number {
  const child = after(search.root, move);
  let childDepth = depth - (reduced ? 2 : 1);
  let ceiling = narrow ? alpha + 1 : INFINITE;
  for (;;) {
    const score = search.below(search.root, child, childDepth, alpha, ceiling, 0);
    if (score > alpha && childDepth < depth - 1) childDepth = depth - 1;
    else if (score > alpha && ceiling < INFINITE) ceiling = INFINITE;
    else return score;
  }
}

/** Brings the best move to the front. If the search is stopped, that is the best so far, if any. */
function searchRoot(search: Search, moves: Move[], depth: number, most = 0): Choice | undefined {
  let best: Choice | undefined;
  const liking = (move: Move) => scramble(move ^ search.seed) % (most + 1);
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index]!;
    if (search.overlooks(move, 0) && (best || index < moves.length - 1)) continue;
    let alpha = best?.score ?? -INFINITE;
    // A liking never outweighs a proof.
    if (best && !isProved(alpha)) alpha += liking(best.move) - liking(move);
    const reduced = search.selective && depth >= 4 && index > 2 && best !== undefined;
    const score = scoreMove(search, move, depth, reduced, alpha, best !== undefined);
    if (search.stopped) break;
    if (score > alpha) {
      best = { move, score };
      moves.unshift(...moves.splice(index, 1));
    }
  }
  return best;
}

/** The first move, in an order that the seed gives, that is within `margin` of the best. */
function draw(search: Search, moves: Move[], depth: number, best: Choice, margin: number): Choice {
  const floor = best.score - margin;
  const place = (move: Move) => scramble(~move ^ search.seed);
  for (const move of [...moves].sort((a, b) => place(a) - place(b))) {
    if (move === best.move || search.stopped) break;
    if (search.overlooks(move, 0)) continue;
    const score = scoreMove(search, move, depth, false, floor - 1, true);
    if (score >= floor) return { move, score };
  }
  return best;
}

/** The best of `moves` after each depth. The first depth is always finished. */
export function* deepen(search: Search, moves: Move[], variety: Variety = {}): Generator<Choice> {
  const ranks = search.ordering
    .rank(search.root, moves, 0)
    .map((rank, at) => rank + (scramble(moves[at]! ^ search.seed) % 64));
  for (let index = 0; index < moves.length; index++) bringForward(moves, ranks, index);

  let earlier = 0;
  for (let depth = 1; depth <= (search.selective ? MAX_DEPTH : SOLVED_DEPTH); depth++) {
    let best = searchRoot(search, moves, depth, variety.liking);
    // An unfinished depth may have only a loss to show, which an untried move might avoid.
    if (!best || (search.stopped && best.score <= -PROVED && earlier > -PROVED)) return;
    if (variety.margin && !isProved(best.score)) {
      best = draw(search, moves, depth, best, variety.margin);
      if (search.stopped) return;
    }
    yield best;
    earlier = best.score;
    search.nextCheck = 0;
    if (search.stopped || depth >= WIN - Math.abs(best.score)) return;
  }
}
