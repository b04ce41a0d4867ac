// Moves as text: listing the legal ones, playing one, and saying why another cannot be played.
import {
  after,
  bit,
  flies,
  generate,
  isRemoving,
  type Move,
  NOWHERE,
  outcome,
  type Position,
  pack,
  sourceOf,
  targetOf,
  victimOf,
  victims,
} from "./position";
import { RuleBroken } from "./refusal";
import { around, makesMill, type Rules } from "./tables";

const MOVE = /^(?:(?:([a-g][1-7])-)?([a-g][1-7]))?(?:x([a-g][1-7]))?$/;

export function moveText({ points }: Rules, move: Move): string {
  const source = points[sourceOf(move)];
  const victim = points[victimOf(move)];
  return `${source ? `${source}-` : ""}${points[targetOf(move)] ?? ""}${victim ? `x${victim}` : ""}`;
}

/** Every legal move, by source, target and capture in reading order. */
export function legalMoves(position: Position, drawLimits = true): string[] {
  if (outcome(position, drawLimits)) return [];
  return generate(position)
    .sort((a, b) => a - b)
    .map((move) => moveText(position.rules, move));
}

/** The position after a move. Throws `RuleBroken`, saying why it cannot be played. */
export function play(position: Position, text: string, drawLimits = true): Position {
  const move = readMove(position.rules, text);
  if (outcome(position, drawLimits)) throw new RuleBroken("game_over");
  if (!generate(position).includes(move)) throw whyIllegal(position, move);
  return after(position, move);
}

function readMove({ points }: Rules, text: string): Move {
  const names = text && MOVE.exec(text);
  if (!names) throw new RuleBroken("malformed_move");
  const point = (name: string | undefined) => {
    if (name && !points.includes(name)) throw new RuleBroken("no_such_point", name);
    return name ? points.indexOf(name) : NOWHERE;
  };
  return pack(point(names[1]), point(names[2]), point(names[3]));
}

function whyIllegal(position: Position, move: Move): RuleBroken {
  const { rules, own, enemy, ownHand, step } = position;
  const [source, target, victim] = [sourceOf(move), targetOf(move), victimOf(move)];
  const broken = (cause: string, point = NOWHERE) => new RuleBroken(cause, rules.points[point]);

  if (isRemoving(position)) {
    if (bit(target)) return broken("must_remove");
  } else {
    if (ownHand) {
      if (bit(source) || !bit(target)) return broken("must_place");
      const first = ownHand === rules.pieces && position.turn === "white";
      if (first && bit(target) & rules.bannedFirst) return broken("banned_first_point", target);
    } else if (!bit(source)) return broken("must_slide");
    else if (bit(source) & enemy) return broken("not_your_piece", source);
    else if (!(bit(source) & own)) return broken("point_empty", source);
    if (bit(target) & (own | enemy)) return broken("point_taken", target);
    if (!ownHand && !flies(rules, own, 0) && !(around(rules, bit(source)) & bit(target)))
      return broken("not_adjacent", target);
    if (step && !(around(rules, enemy) & bit(source))) return broken("must_free");
    if (!makesMill(rules, own ^ bit(source), target)) return broken("no_mill", target);
    if (!victims(position)) return broken("no_capture_now");
    if (!bit(victim)) return broken("must_capture", target);
  }
  if (bit(victim) & (own ^ bit(source) ^ bit(target))) return broken("own_piece", victim);
  return broken(bit(victim) & enemy ? "in_mill" : "point_empty", victim);
}
