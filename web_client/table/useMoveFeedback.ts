import { useLayoutEffect, useRef } from "preact/hooks";
import { parsePosition } from "../board";
import { playSound, type Sound } from "../device/sound";
import type { VariantId } from "../net/protocol.gen";
import { announce } from "../ui";
import { madeMill, moveSentence } from "./sentences";

export function soundFor(variant: VariantId, move: string, after: string): Sound {
  if (move.includes("x")) return "capture";
  return madeMill(variant, move, after) ? "mill" : "move";
}

/** Sounds and announces `lastMove` each time the number of moves `played` goes up. */
export function useMoveFeedback(
  variant: VariantId,
  position: string,
  played: number,
  lastMove: string | null | undefined,
): void {
  const before = useRef({ position, played });
  useLayoutEffect(() => {
    const previous = before.current;
    before.current = { position, played };
    if (!lastMove || played <= previous.played) return;
    playSound(soundFor(variant, lastMove, position));
    const { cells } = parsePosition(variant, position);
    const landed = cells[lastMove.split("x")[0]?.slice(-2) ?? ""];
    const side = landed ?? parsePosition(variant, previous.position).turn;
    announce(moveSentence(variant, side, lastMove, position));
  }, [position, played]);
}
