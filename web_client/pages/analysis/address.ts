// An analysis is all in its address: /analysis?variant=shax&position=…&moves=d6+a1+(b4)&at=2
import { startPosition, VARIANT_IDS } from "../../board/notation";
import { type Query, withQuery } from "../../net/http";
import { opponentKind } from "../../net/opponents";
import type { Snapshot, VariantId } from "../../net/protocol.gen";
import { type Node, nodesIn, readTree, textOf, written } from "./tree";

/** The server refuses an address of over 4 KiB. What follows a # is never sent to it. */
const MAX_QUERY_CHARS = 2000;

export interface Study {
  variant: VariantId;
  root: Node;
  current: Node;
  /** False for an imported game, which was played under other limits. */
  drawLimits: boolean;
}

function address(variant: VariantId, start: string, rest: Query = {}) {
  const position = start === startPosition(variant) ? null : start;
  const escaped = withQuery("/analysis", { variant, position, ...rest });
  const whole = escaped.replace(/%2F|%28|%29/g, decodeURIComponent);
  return whole.length <= MAX_QUERY_CHARS ? whole : whole.replace("?", "#");
}

/** What an address says of an analysis, in its query or, for a long one, after its #. */
export function parametersOf(address: string): URLSearchParams {
  return new URLSearchParams(/(?:\?|#(?=variant=))([^#]*)/.exec(address)?.[1]);
}

export function positionAddress(variant: VariantId, position: string): string {
  return address(variant, position);
}

export function setupAddress(variant: VariantId, position: string): string {
  return address(variant, position, { setup: 1 });
}

export function explorerAddress(variant: VariantId, moves: readonly string[] = []): string {
  return withQuery("/explorer", { variant, moves: moves.join(" ") || null });
}

export function movesAddress(variant: VariantId, moves: readonly string[]): string {
  return address(variant, startPosition(variant), { moves: moves.join(" ") || null });
}

export function studyAddress({ variant, root, current, drawLimits }: Study): string {
  const line = written(root.children[0]);
  return address(variant, root.position, {
    limits: drawLimits ? null : "off",
    moves: textOf(line),
    at: line.length ? nodesIn(line).indexOf(current) + 1 : null,
  });
}

/** A game's moves, opened after the first `at` of them. */
export function gameAddress(game: Snapshot, at: number): string {
  return address(game.variant, game.start_position, {
    limits: opponentKind(game) === "nobody" ? "off" : null,
    moves: game.moves.join(" "),
    at,
  });
}

/** Null if the address names no variant of ours, or its moves are not moves. */
export function readStudy(search: URLSearchParams): Study | null {
  const name = search.get("variant") ?? "shax";
  const variant = VARIANT_IDS.find((id) => id === name);
  if (!variant) return null;
  const start = search.get("position") || startPosition(variant);
  const root = readTree(variant, start, search.get("moves") ?? "");
  if (!root) return null;
  const line = written(root.children[0]);
  const linked = [root, ...nodesIn(line)][Number(search.get("at") ?? Number.NaN)];
  const last = line.filter((part) => !Array.isArray(part)).at(-1) as Node | undefined;
  return {
    variant,
    root,
    current: linked ?? last ?? root,
    drawLimits: search.get("limits") !== "off",
  };
}
