// Principal-variation search below the root, step for step as in the engine's kernel/search.py.
import { after, flies, generate, type Move, outcome, type Position } from "../rules/position";
import { jareNumber, stepNumber } from "./evaluation";
import type { Level } from "./levels.gen";
import { bringForward, Ordering, TACTICAL } from "./ordering";

// Scores are for the side to move. A proved win in n moves is WIN - n.
export const WIN = 30_000;
export const PROVED = WIN - 1_000;
export const INFINITE = WIN + 1;
const MAX_EVALUATION = 3_000;
const MAX_PLY = 96;
const NODES_PER_CHECK = 256;
const QUIESCENCE_WIDTH = 3;
// Pruning goes on up to these depths, with these margins of score for each move of depth.
const TRUSTING_DEPTH = 6;
const TRUSTING_MARGIN = 40;
const HOPELESS_DEPTH = 5;
const HOPELESS_MARGIN = 30;
// What a remembered score says of the true one.
const AT_MOST = 1;
const AT_LEAST = 2;

interface Entry {
  score: number;
  bound: number;
  depth: number;
  move: Move | undefined;
}

/** A well-mixed hash of 30 bits. */
export function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (again ^ (again >>> 16)) >>> 2;
}

/** A hash of the position without its quiet count or colours. */
function keyOf(position: Position): number {
  const { own, enemy, ownHand, enemyHand } = position;
  const ours = own | (ownHand << 24) | (stepNumber(position) << 28);
  return scramble(scramble(ours) ^ (enemy | (enemyHand << 24) | (jareNumber(position) << 28)));
}

function quietLimit({ rules, own, enemy, ownHand, enemyHand }: Position): number {
  const threeEach = flies(rules, own, ownHand) && flies(rules, enemy, enemyHand);
  return (threeEach && rules.threePieceLimit) || rules.quietLimit;
}

/** The score of a finished game, or null. */
function verdict(position: Position, ply: number): number | null {
  const ending = outcome(position);
  if (!ending) return null;
  return !ending.winner ? 0 : ending.winner === position.turn ? WIN - ply : ply - WIN;
}

/** The same score, seen from `plies` moves later: a proved ending is that much nearer. */
function shiftProof(score: number, plies: number): number {
  return score >= PROVED ? score + plies : score <= -PROVED ? score - plies : score;
}

function reduction(depth: number, index: number, principal: boolean, ordinary: boolean): number {
  const size = (Math.round(16 * Math.log(depth)) * Math.round(16 * Math.log(index + 1))) >> 2;
  return Math.floor(Math.max(0, size - (principal ? 100 : 0) - (ordinary ? 0 : 150)) / 100);
}

/** One search, with its faults, its limits and what it has learnt. */
export class Search {
  nodes = 0;
  stopped = false;
  /** The limits apply once this is lowered, which is when there is a move to play. */
  nextCheck = Infinity;
  readonly ordering = new Ordering();
  /** Three Men's Morris is small enough to search without pruning. */
  readonly selective: boolean;
  private readonly table = new Map<number, Entry>();
  private readonly scores = new Map<number, number>();
  /** The positions on the way from the root, with their sides to move. */
  private readonly path: number[] = [];

  constructor(
    readonly root: Position,
    private readonly judge: (position: Position) => number,
    private readonly level: Level,
    readonly seed: number,
    private readonly deadline: number,
  ) {
    this.selective = root.rules.points.length > 9;
    this.repeats(root, keyOf(root), 0);
  }

  /** Whether a weak level fails to think of a move. It stays blind to it all through a search. */
  overlooks(move: Move, ply: number): boolean {
    const { oversightPercent } = this.level;
    let percent = oversightPercent;
    for (let near = ply; near < 2; near++) percent = Math.floor((percent * oversightPercent) / 100);
    return scramble((move >> 5) ^ this.seed ^ ((ply & 1) << 20)) % 100 < percent;
  }

  /** The score of `child` for whoever moves in `parent`. Turns do not always alternate. */
  below(parent: Position, child: Position, depth: number, low: number, high: number, ply: number) {
    return child.turn === parent.turn
      ? this.search(child, depth, low, high, ply + 1)
      : 0 - this.search(child, depth, 0 - high, 0 - low, ply + 1);
  }

  private mustStop(): boolean {
    if (this.nodes >= this.nextCheck) {
      this.nextCheck = Math.min(this.nodes + NODES_PER_CHECK, this.level.nodes);
      this.stopped ||= this.nodes >= this.level.nodes || performance.now() > this.deadline;
    }
    return this.stopped;
  }

  /** Whether play has been here before. No rule says so, but going round gains nothing. */
  private repeats(position: Position, key: number, ply: number): boolean {
    const here = position.turn === "white" ? key : ~key;
    this.path[ply] = here;
    for (let back = 4; back <= Math.min(position.quiet, ply); back += 2)
      if (this.path[ply - back] === here) return true;
    return false;
  }

  /** The level's opinion. An advantage fades as the quiet count runs, which urges progress. */
  private evaluate(position: Position, key: number): number {
    let score = this.scores.get(key);
    if (score === undefined) {
      const { misjudgement } = this.level;
      score = this.judge(position);
      if (misjudgement) score += (scramble(key ^ this.seed) % (2 * misjudgement)) - misjudgement;
      score = Math.max(-MAX_EVALUATION, Math.min(score, MAX_EVALUATION));
      this.scores.set(key, score);
    }
    return score - (((score * position.quiet) / (2 * quietLimit(position))) | 0);
  }

  /** Past the horizon, plays out the likeliest `width` mills, so as not to judge mid-exchange. */
  private quiesce(position: Position, width: number, alpha: number, beta: number, ply: number) {
    this.nodes += 1;
    const ending = verdict(position, ply);
    if (ending !== null) return ending;
    let best = this.evaluate(position, keyOf(position));
    if (best >= beta || ply >= MAX_PLY - 1) return best;
    const moves = generate(position, true);
    if (!moves.length) return best;
    const ranks = this.ordering.rank(position, moves, ply);
    for (let index = 0; index < Math.min(moves.length, width) && best < beta; index++) {
      const move = bringForward(moves, ranks, index);
      if (this.overlooks(move, ply)) continue;
      const child = after(position, move);
      const floor = Math.max(alpha, best);
      const narrower = Math.max(width - 1, 1);
      const score: number =
        child.turn === position.turn
          ? this.quiesce(child, narrower, floor, beta, ply + 1)
          : 0 - this.quiesce(child, narrower, 0 - beta, 0 - floor, ply + 1);
      best = Math.max(best, score);
    }
    return best;
  }

  /** The position's score if it lies between `floor` and `beta`, else a bound on it. */
  private search(position: Position, depth: number, floor: number, beta: number, ply: number) {
    const key = keyOf(position);
    let alpha = floor;

    // 1. Stop at the limits, at a repetition, at the horizon and at the end of the game.
    if (this.mustStop() || this.repeats(position, key, ply)) return 0;
    if (depth <= 0 || ply >= MAX_PLY - 1)
      return this.quiesce(position, QUIESCENCE_WIDTH, alpha, beta, ply);
    this.nodes += 1;
    const ending = verdict(position, ply);
    if (ending !== null) return ending;

    // 2. Nothing here can beat a quicker win that is already known.
    if (alpha >= WIN - ply - 1) return alpha;
    if (beta <= ply + 1 - WIN) return beta;

    // 3. Near the horizon, trust an evaluation that is well above beta.
    const principal = beta - alpha > 1;
    const standing = this.evaluate(position, key);
    const mayPrune = this.selective && !principal && Math.abs(beta) < PROVED;
    if (mayPrune && depth <= TRUSTING_DEPTH && standing - TRUSTING_MARGIN * depth >= beta)
      return standing;

    // 4. Ask the table. With the quiet limit in sight, the count is part of the position.
    const movesLeft = quietLimit(position) - position.quiet;
    const limitInSight = depth >= movesLeft;
    const place = limitInSight ? key ^ (position.quiet + 1) : key;
    const entry = this.table.get(place);
    if (entry && !principal) {
      const score = shiftProof(entry.score, -ply);
      const tooSlow = !limitInSight && position.quiet && WIN - Math.abs(entry.score) > movesLeft;
      const deepEnough = entry.depth >= depth;
      const settles =
        score >= beta
          ? entry.bound & AT_LEAST && (deepEnough || score >= PROVED)
          : entry.bound & AT_MOST && (deepEnough || score <= -PROVED);
      if (settles && !(Math.abs(score) >= PROVED && tooSlow)) return score;
    }

    // 5. Try the moves, likeliest first.
    const moves = generate(position);
    const ranks = this.ordering.rank(position, moves, ply, entry?.move);
    let best = -INFINITE;
    let bestMove = entry?.move;
    for (let index = 0; index < moves.length; index++) {
      const move = bringForward(moves, ranks, index);
      const ordinary = ranks[index]! < TACTICAL;

      // 6. Skip overlooked moves, keeping one, and hopeless ones, unless that would prove a loss.
      if (this.overlooks(move, ply) && (best > -INFINITE || index < moves.length - 1)) continue;
      const hopeless = standing + HOPELESS_MARGIN * depth <= alpha || index >= 4 + depth * depth;
      if (mayPrune && ordinary && best > -PROVED && depth <= HOPELESS_DEPTH && hopeless) break;

      // 7. Look further after a forced move, and less far after a late one.
      const child = after(position, move);
      const fullDepth = moves.length === 1 ? depth : depth - 1;
      let childDepth = fullDepth;
      if (this.selective && index > 0 && depth > 2)
        childDepth = Math.max(1, fullDepth - reduction(depth, index, principal, ordinary));

      // 8. Test later moves with a null window, and search in full only those that pass.
      let ceiling = best === -INFINITE ? beta : alpha + 1;
      let score: number;
      for (;;) {
        score = this.below(position, child, childDepth, alpha, ceiling, ply);
        if (score > alpha && childDepth < fullDepth) childDepth = fullDepth;
        else if (score > alpha && score < beta && ceiling < beta) ceiling = beta;
        else break;
      }
      if (this.stopped) return 0;

      // 9. Keep the best, and stop at a refutation.
      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        bestMove = move;
      }
      if (score >= beta) {
        this.ordering.reward(position, moves, ply, index, depth);
        break;
      }
    }

    const bound = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.table.set(place, { score: shiftProof(best, ply), bound, depth, move: bestMove });
    return best;
  }
}
