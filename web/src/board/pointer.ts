import { useRef } from "preact/hooks";
import type { Aim } from "./aim.ts";
import { columnAt, WIDTH } from "./geometry.ts";

/** A browser may follow a press with a click as late as this. */
const CLICK_FOLLOWS_MS = 500;

interface Pointer {
  /** For the element that is the size of the drawing. */
  handlers: Record<
    "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel" | "onPointerLeave",
    (event: PointerEvent) => void
  >;
  /** Whether a click only repeats a press, rather than coming from a key or a screen reader. */
  isEcho(click: MouseEvent): boolean;
}

/** Turns fingers, pens and mice into aiming and dropping. It follows the first finger, and no other. */
export function usePointer(aim: Aim, onAimed: () => void, drop: (column: number) => void): Pointer {
  const pressed = useRef<number | undefined>(undefined);
  const liftedAt = useRef(-Infinity);

  function pointAt(event: PointerEvent): number | undefined {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const scale = WIDTH / box.width;
    const column = columnAt((event.clientX - box.left) * scale, (event.clientY - box.top) * scale);
    if (column === undefined) aim.letGo();
    else if (aim.moveTo(column, "pointer") && event.pointerType === "touch") onAimed();
    return column;
  }

  return {
    isEcho: (click) => click.detail > 0 && click.timeStamp - liftedAt.current < CLICK_FOLLOWS_MS,
    handlers: {
      onPointerDown(event) {
        // A screen reader's press has no size and no true place, so its click is waited for.
        if (!event.isPrimary || event.button !== 0 || event.ctrlKey || event.width === 0) return;
        pressed.current = event.pointerId;
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        pointAt(event);
      },
      onPointerMove(event) {
        const isHovering = pressed.current === undefined && event.pointerType !== "touch";
        if (isHovering || event.pointerId === pressed.current) pointAt(event);
      },
      onPointerUp(event) {
        if (event.pointerId !== pressed.current) return;
        [pressed.current, liftedAt.current] = [undefined, event.timeStamp];
        const column = pointAt(event);
        if (column !== undefined) drop(column);
        if (event.pointerType !== "mouse") aim.letGo();
      },
      // The system has taken the gesture, as for a swipe back.
      onPointerCancel(event) {
        if (event.pointerId !== pressed.current) return;
        pressed.current = undefined;
        aim.letGo();
      },
      onPointerLeave() {
        if (pressed.current === undefined && aim.grip === "pointer") aim.letGo();
      },
    },
  };
}
