import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";

interface Spot {
  readonly x: number;
  readonly y: number;
}

const MOST_ZOOM = 5;

interface Zoom {
  readonly isZoomed: boolean;
  /** Each of these tells whether the pointer belongs to a gesture of two fingers, and so must not draw. */
  press(event: PointerEvent): boolean;
  move(event: PointerEvent): boolean;
  release(event: PointerEvent): boolean;
  reset(): void;
}

/** Two fingers pan and zoom a board inside its scroller. What the scroller cannot take up moves the page. */
export function useZoom(scroller: RefObject<HTMLElement | null>): Zoom {
  const state = useRef({ fingers: new Map<number, Spot>(), isGesture: false, zoom: 1 }).current;
  const [isZoomed, setZoomed] = useState(false);

  function zoomTo(zoom: number): void {
    state.zoom = Math.min(MOST_ZOOM, Math.max(1, zoom));
    scroller.current?.style.setProperty("--zoom", `${state.zoom}`);
    setZoomed(state.zoom > 1);
  }

  function span(): Spot & { readonly width: number } {
    const [one, other] = state.fingers.values();
    return {
      x: (one.x + other.x) / 2,
      y: (one.y + other.y) / 2,
      width: Math.hypot(one.x - other.x, one.y - other.y) || 1,
    };
  }

  /** Keeps the part of the board that was between the fingers between them. */
  function follow(
    box: HTMLElement,
    board: Element,
    before: ReturnType<typeof span>,
    after: ReturnType<typeof span>,
  ): void {
    const old = board.getBoundingClientRect();
    zoomTo((state.zoom * after.width) / before.width);
    const now = board.getBoundingClientRect();
    const down = now.top + ((before.y - old.top) / old.height) * now.height - after.y;
    const { scrollTop } = box;
    box.scrollBy(now.left + ((before.x - old.left) / old.width) * now.width - after.x, down);
    scrollBy(0, down - (box.scrollTop - scrollTop));
  }

  return {
    isZoomed,
    reset: () => zoomTo(1),
    press({ pointerType, pointerId, clientX: x, clientY: y }) {
      if (pointerType === "touch") state.fingers.set(pointerId, { x, y });
      state.isGesture ||= state.fingers.size > 1;
      return state.isGesture;
    },
    move({ pointerId, clientX: x, clientY: y }) {
      if (!state.fingers.has(pointerId)) return false;
      const before = state.fingers.size > 1 && span();
      state.fingers.set(pointerId, { x, y });
      const board = scroller.current?.firstElementChild;
      if (before && scroller.current && board) follow(scroller.current, board, before, span());
      return state.isGesture;
    },
    release({ pointerId }) {
      const { isGesture, fingers } = state;
      fingers.delete(pointerId);
      state.isGesture &&= fingers.size > 0;
      return isGesture;
    },
  };
}
