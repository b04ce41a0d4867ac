// The computer's decisions, as in the engine's player.py: moves, hints, draws and resigning.
import type { VariantId } from "../board/boards.gen";
import type { Side } from "../board/notation";
import { play, read } from "../rules";
import { moveText } from "../rules/move-text";
import { generate, isPlacing, type Move, type Position, targetOf } from "../rules/position";
import { count, makesMill } from "../rules/tables";
import { type Choice, deepen, isProved, type Variety } from "./deepening";
import { evaluator, lead } from "./evaluation";
import { LEVELS, type Level, RESIGNATION } from "./levels.gen";
import type { Network } from "./networks";
import { Search, scramble } from "./search";

/** A device too slow for a level's nodes plays the best that it has found by then. */
const MOST_THOUGHT_MS = 700;
/** A proof is played once it has stood for this many depths, which may shorten it. */
const PROOF_DEPTHS = 3;
const ADVICE_NODES = 30_000;
const RESIGNATION_NODES = 3_000;
const LOSING_SCORE = -70;
const DEAD_SCORE = 20;
const DEAD_QUIET_MOVES = 10;
/** By the number of pieces already placed. */
const LIKINGS = [0, 0, 0, 0, 12, 12, 8, 8, 6, 6];

interface Game {
  variant: VariantId;
  start: string;
  moves: string[];
}

export type Question = Game &
  (
    | { kind: "move"; level: number; seed: number; timeMs?: number }
    | { kind: "hint" }
    | { kind: "draw"; side: Side }
  );

/** A move, "resign", or for a draw offer "accept" or "decline". */
export type Answer = string;

type Searcher = (position: Position, level: Level, seed?: number) => Search;

/** The placements that make the first jare or, if there are none, the one that prevents it. */
function urgentPlacements(position: Position, moves: Move[]): Move[] {
  const { rules, own, enemy, ownHand, enemyHand, firstJare } = position;
  if (!rules.openingRemovals || !ownHand || firstJare) return [];
  const completing = (pieces: number) => moves.filter((m) => makesMill(rules, pieces, targetOf(m)));
  const winning = completing(own);
  const threats = enemyHand ? completing(enemy) : [];
  return winning.length || threats.length !== 1 ? winning : threats;
}

function varietyOf({ rules, ownHand, enemyHand }: Position): Variety {
  if (!ownHand) return {};
  const placed = 2 * rules.pieces - ownHand - enemyHand;
  // The race for the first jare forces many moves, so there the drawing goes on for longer.
  if (rules.openingRemovals) return placed < 10 ? { margin: 30 } : {};
  return placed < 4 ? { margin: 40 } : { liking: LIKINGS[placed] };
}

function chooseMove(search: Search, level: Level): Move {
  const position = search.root;
  const legal = generate(position);
  const urgent = level.mindsFirstJare ? urgentPlacements(position, legal) : [];
  const moves = urgent.length ? urgent : legal;
  const found: Choice[] = [];
  for (const choice of deepen(search, moves, varietyOf(position))) {
    found.unshift(choice);
    const proved = isProved(choice.score) && isProved(found[PROOF_DEPTHS - 1]?.score ?? 0);
    if (moves.length === 1 || (proved && search.selective)) break;
  }
  return found[0]!.move;
}

/** The best move that a search with no deliberate faults finds. */
function analyse(searcher: Searcher, position: Position, nodes: number): Choice {
  const level = { ...LEVELS[1]!, nodes, oversightPercent: 0, misjudgement: 0 };
  return [...deepen(searcher(position, level), generate(position))].pop()!;
}

/** Whether the game has been hopeless on the mover's last few turns, and did not begin so. */
function resigns(searcher: Searcher, positions: Position[]): boolean {
  const { turns, behind, farBehind, hopelessScore } = RESIGNATION;
  const [first, side] = [positions[0]!, positions[positions.length - 1]!.turn];
  if ((first.turn === side ? -lead(first) : lead(first)) >= behind) return false;
  const latest = positions.filter(({ turn }) => turn === side).slice(-turns);
  const isHopeless = (position: Position) => {
    const { score } = analyse(searcher, position, RESIGNATION_NODES);
    return score <= hopelessScore && (isProved(score) || -lead(position) >= farBehind);
  };
  return (
    latest.length === turns &&
    latest.every((position) => !isPlacing(position) && -lead(position) >= behind) &&
    latest.reverse().every(isHopeless)
  );
}

/** Whether `side` should take a draw: it is losing, or nothing is left to play for. */
function acceptsDraw(searcher: Searcher, position: Position, side: Side): boolean {
  const score = analyse(searcher, position, ADVICE_NODES).score * (side === position.turn ? 1 : -1);
  if (score <= LOSING_SCORE) return true;
  if (isPlacing(position) || score > DEAD_SCORE) return false;
  const fewPieces = Math.max(count(position.own), count(position.enemy)) <= 4;
  return fewPieces || position.quiet >= DEAD_QUIET_MOVES;
}

/** Answers a question about a game that is not over. */
export function answer(question: Question, networks: Network[]): Answer {
  const timeMs = (question.kind === "move" && question.timeMs) || MOST_THOUGHT_MS;
  const deadline = performance.now() + timeMs;
  let position = read(question.variant, question.start);
  const positions = [position];
  for (const move of question.moves) {
    position = play(position, move);
    positions.push(position);
  }
  const { rules } = position;
  const judge = evaluator(rules, networks);
  const searcher: Searcher = (root, level, seed = 0) =>
    new Search(root, judge, level, scramble(seed), deadline);

  if (question.kind === "hint")
    return moveText(rules, analyse(searcher, position, ADVICE_NODES).move);
  if (question.kind === "draw")
    return acceptsDraw(searcher, position, question.side) ? "accept" : "decline";
  const level = LEVELS[question.level]!;
  if (level.resigns && resigns(searcher, positions)) return "resign";
  return moveText(rules, chooseMove(searcher(position, level, question.seed), level));
}
