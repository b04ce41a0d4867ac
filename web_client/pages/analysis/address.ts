// An analysis is all in its address: /analysis?variant=shax&position=…&moves=d6+a1+(b4)&at=2
import { startPosition, VARIANT_IDS } from "../../board";
import { type Query, withQuery } from "../../net/http";
import type { Snapshot, VariantId } from "../../net/protocol.gen";
import { type Node, nodesIn, readTree, textOf, written } from "./tree";

/** Proxies refuse addresses of about 8,000 characters. */
const MAX_ADDRESS_CHARS = 6000;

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
  return escaped.replace(/%2F|%28|%29/g, decodeURIComponent);
}

export function positionAddress(variant: VariantId, position: string): string {
  return address(variant, position);
}

export function setupAddress(variant: VariantId, position: string): string {
  return address(variant, position, { setup: 1 });
}

/** Too many moves for an address leave just the position on show. */
function lineAddress(variant: VariantId, start: string, shown: string, line: Query): string {
  const whole = address(variant, start, line);
  if (whole.length <= MAX_ADDRESS_CHARS) return whole;
  return address(variant, shown, { limits: line.limits });
}

export function studyAddress({ variant, root, current, drawLimits }: Study): string {
  const line = written(root.children[0]);
  return lineAddress(variant, root.position, current.position, {
    limits: drawLimits ? null : "off",
    moves: textOf(line),
    at: line.length ? nodesIn(line).indexOf(current) + 1 : null,
  });
}

/** A game's moves, opened at the position `shown`, which the first `at` of them lead to. */
export function gameAddress(game: Snapshot, at: number, shown: string): string {
  return lineAddress(game.variant, game.start_position, shown, {
    limits: game.source === "import" ? "off" : null,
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
