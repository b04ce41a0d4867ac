// Every line that has been tried. The first child of each node is its main line.
import { retrace } from "../../board/notation";
import type { PositionView, VariantId } from "../../net/protocol.gen";
import { type Numbered, numberAfter } from "../../study/numbering";

const MOVE = /^(?:(?:[a-g][1-7]-)?[a-g][1-7](?:x[a-g][1-7])?|x[a-g][1-7])$/;
const MAX_NESTING = 100;

export interface Node {
  /** Only likely, until the rules have given the `view`. */
  position: string;
  view?: PositionView;
  parent?: Node;
  /** The move that led here from the parent. */
  played?: Numbered & { move: string };
  children: Node[];
}

/** The node that a move leads to, which is new only if the move has not been tried. */
export function follow(variant: VariantId, parent: Node, move: string): Node {
  const known = parent.children.find((child) => child.played?.move === move);
  if (known) return known;
  const { side = "white", position = "" } = retrace(variant, parent.position, [move])[0] ?? {};
  const played = { move, side, number: numberAfter(parent.played, side) };
  const child = { position, parent, played, children: [] };
  parent.children.push(child);
  return child;
}

/** The nodes from the root to this one, both included. */
export function pathTo(node: Node): Node[] {
  const path = [];
  for (let at: Node | undefined = node; at; at = at.parent) path.push(at);
  return path.reverse();
}

export function lineEnd(node: Node): Node {
  let end = node;
  while (end.children[0]) end = end.children[0];
  return end;
}

export function onMainLine(node: Node): boolean {
  return pathTo(node).every((at) => !at.parent || at.parent.children[0] === at);
}

export function promote(node: Node): void {
  for (const at of pathTo(node))
    if (at.parent) at.parent.children = [at, ...at.parent.children.filter((other) => other !== at)];
}

export function remove(node: Node): void {
  if (node.parent) node.parent.children = node.parent.children.filter((other) => other !== node);
}

/** A line from its first move, as a record has it: each branch follows the move that it rivals. */
export type Written = (Node | Written)[];

export function written(first: Node | undefined): Written {
  const line: Written = [];
  for (let at = first; at; at = at.children[0]) {
    line.push(at);
    const [main, ...rivals] = at.parent?.children ?? [];
    if (main === at) line.push(...rivals.map(written));
  }
  return line;
}

export function nodesIn(line: Written): Node[] {
  return line.flatMap((part) => (Array.isArray(part) ? nodesIn(part) : part));
}

/** "d6 a1 (b4 c4) f4" */
export function textOf(line: Written): string {
  return line
    .map((part) => (Array.isArray(part) ? `(${textOf(part)})` : part.played?.move))
    .join(" ");
}

/** The root of the tree in such a text, or null if it is not one. */
export function readTree(variant: VariantId, position: string, text: string): Node | null {
  const root: Node = { position, children: [] };
  const open: Node[] = [];
  let at: Node | undefined = root;
  for (const word of text.toLowerCase().match(/[()]|[^\s(),]+/g) ?? []) {
    if (word === "(") open.push(at);
    if (word === "(") at = at.parent;
    else if (word === ")") at = open.pop();
    else at = MOVE.test(word) ? follow(variant, at, word) : undefined;
    if (!at || open.length > MAX_NESTING) return null;
  }
  return open.length ? null : root;
}
