// The rules of every variant. The server stays the only authority for online games.
export { legalMoves, play } from "./move-text";
export { type Outcome, outcome, type Position } from "./position";
export { read, start, write } from "./position-text";
export { RuleBroken } from "./refusal";
export { asProblem, viewAfter } from "./view";
