// Gives stones an identity from one position to the next, so that they slide and do not jump.
import { type Cells, pointsOf, SIDES, type Side } from "./notation";

export interface Stone {
  id: number;
  side: Side;
  point: string;
  /** "placed" drops in, "taken" lifts away, and a stone from the first position just lies there. */
  life: "lying" | "placed" | "taken";
}

export function settle(before: Stone[] | null, cells: Cells): Stone[] {
  const kept = (before ?? []).filter((stone) => stone.life !== "taken");
  let lastId = Math.max(0, ...(before ?? []).map((stone) => stone.id));
  const stones: Stone[] = [];
  for (const side of SIDES) {
    const own = kept.filter((stone) => stone.side === side);
    const arrived = pointsOf(cells, side).filter((at) => !own.some(({ point }) => point === at));
    for (const stone of own) {
      const point = cells[stone.point] === side ? stone.point : arrived.shift();
      stones.push(point ? { ...stone, point } : { ...stone, life: "taken" });
    }
    for (const point of arrived)
      stones.push({ id: ++lastId, side, point, life: before ? "placed" : "lying" });
  }
  // Moving an element within the page would cut its animation short.
  return stones.sort((one, other) => one.id - other.id);
}
