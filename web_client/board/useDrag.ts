import { useRef, useState } from "preact/hooks";
import type { Geometry, Spot } from "./geometry";

/** A press that strays less than this is a tap. */
const SLACK_PX = 7;

interface Dragging {
  geometry: Geometry;
  movable: string[];
  onLift: (point: string) => void;
  onDrop: (point: string, at: Spot) => void;
}

/** Follows a finger or a mouse that carries a stone. Taps are left to the buttons' clicks. */
export function useDrag({ geometry, movable, onLift, onDrop }: Dragging) {
  const [carried, setCarried] = useState<{ point: string; at: Spot } | null>(null);
  const press = useRef<{ point: string; x: number; y: number; lifted: boolean } | null>(null);
  const dropped_at_ms = useRef(-1000);

  function spotOf({ currentTarget, clientX, clientY }: PointerEvent): Spot {
    const field = (currentTarget as HTMLElement).parentElement?.getBoundingClientRect();
    const { left = 0, top = 0, width = 1 } = field ?? {};
    const cell = (offset: number) => (offset / width) * geometry.size - 0.5;
    const within = (at: number) => Math.min(Math.max(at, -0.4), geometry.size - 0.6);
    return [within(cell(clientX - left)), within(cell(clientY - top))];
  }

  function release(): void {
    press.current = null;
    setCarried(null);
  }

  const handlers = (point: string) => ({
    onPointerDown(event: PointerEvent) {
      dropped_at_ms.current = -1000;
      if (event.button || !event.isPrimary || !movable.includes(point)) return;
      press.current = { point, x: event.clientX, y: event.clientY, lifted: false };
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const held = press.current;
      if (!held || !event.isPrimary) return;
      if (!held.lifted && Math.hypot(event.clientX - held.x, event.clientY - held.y) < SLACK_PX)
        return;
      if (!held.lifted) onLift(held.point);
      held.lifted = true;
      setCarried({ point: held.point, at: spotOf(event) });
    },
    onPointerUp(event: PointerEvent) {
      const held = press.current;
      release();
      if (!held?.lifted) return;
      dropped_at_ms.current = event.timeStamp;
      onDrop(held.point, spotOf(event));
    },
    onPointerCancel: release,
    // Otherwise Chrome takes a quick drag for a fling, and swallows the tap that follows it.
    onTouchMove(event: TouchEvent) {
      if (press.current?.lifted && event.cancelable) event.preventDefault();
    },
  });

  /** The browser follows a drag with a click on the stone, which is not a tap. */
  const endsDrag = (click: Event) => click.timeStamp - dropped_at_ms.current < 100;

  return {
    carried: carried && movable.includes(carried.point) ? carried : null,
    handlers,
    endsDrag,
  };
}
