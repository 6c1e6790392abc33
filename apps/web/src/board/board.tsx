import type { Scene } from "@gp/genre";
import type { Direction, Point } from "@gp/grid";
import { SVG_PITCH, type SvgOptions } from "@gp/render";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { pictureOf } from "./picture.js";
import type { Stroke } from "./stroke.js";
import { useZoom } from "./use-zoom.js";

/** What a screen does with the pointer and the keys. */
export interface BoardInput {
  /** Called as a stroke grows, and with `undefined` if the browser takes it away. */
  onDrag(stroke?: Stroke): void;
  onStroke(stroke: Stroke, isTouch: boolean): void;
  onArrow(direction: Direction, isShifted: boolean): void;
  /** Space or Enter. */
  onPress(isSpace: boolean): void;
  onErase(isBackspace: boolean): void;
  onText(text: string): void;
}

interface BoardProps {
  readonly scene: Scene;
  /** What is drawn over it. The picture is made anew whenever this is another object. */
  readonly extras: SvgOptions;
  /** The last is the cursor. */
  readonly selection: readonly Point[];
  /** Shows the selection even while the keyboard is elsewhere. */
  readonly keepsSelection: boolean;
  /** What is under the cursor, for a screen reader. */
  readonly spoken: string;
  readonly input: BoardInput;
}

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};

/** Gives the keys to the board. That calls up no keyboard on a touch screen. */
export const focusGrid = (): void => document.querySelector<HTMLElement>(".keys")?.focus({ preventScroll: true });

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

/** A picture that takes input. Its keys go through a hidden text box, so that an input method can compose them. */
export function Board({ scene, extras, selection, keepsSelection, spoken, input }: BoardProps): JSX.Element {
  const svg = useMemo(() => pictureOf(scene, { ...extras, coordinates: "beside" }), [scene, extras]);
  const [left, top, width, height] = (/viewBox="(.*?)"/.exec(svg)?.[1] ?? "").split(" ").map(Number);
  const keys = useRef<HTMLInputElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const held = useRef<{ pointer: number; stroke: Stroke } | undefined>(undefined);
  const scroller = useRef<HTMLDivElement>(null);
  const zoom = useZoom(scroller);
  // A board that comes in place of a dialog or a button takes the keys that those had.
  useLayoutEffect(() => {
    const timer = setTimeout(() => document.activeElement === document.body && focusGrid());
    return () => clearTimeout(timer);
  }, []);

  function pointAt({ clientX, clientY }: PointerEvent): Point {
    const box = grid.current?.getBoundingClientRect() ?? new DOMRect();
    return {
      row: ((clientY - box.top) / box.height) * scene.rows - 0.5,
      column: ((clientX - box.left) / box.width) * scene.columns - 0.5,
    };
  }

  function onPointerDown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (zoom.press(event)) {
      held.current = undefined;
      input.onDrag();
      return;
    }
    if (held.current || event.button === 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") focusGrid();
    event.currentTarget.dataset.by = "pointer";
    held.current = { pointer: event.pointerId, stroke: { path: [pointAt(event)], isSecondary: event.button === 2 } };
  }

  function onPointerMove(event: PointerEvent): void {
    if (zoom.move(event) || held.current?.pointer !== event.pointerId) return;
    const { stroke } = held.current;
    const samples = [...(event.getCoalescedEvents?.() ?? []), event];
    held.current.stroke = { ...stroke, path: [...stroke.path, ...samples.map(pointAt)] };
    input.onDrag(held.current.stroke);
  }

  function onPointerEnd(event: PointerEvent): void {
    if (zoom.release(event) || held.current?.pointer !== event.pointerId) return;
    const { stroke } = held.current;
    held.current = undefined;
    input.onDrag();
    if (event.type === "pointerup") input.onStroke(stroke, event.pointerType !== "mouse");
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.currentTarget.parentElement) event.currentTarget.parentElement.dataset.by = "keys";
    if (event.key in ARROWS) input.onArrow(ARROWS[event.key], event.shiftKey);
    else if (event.key === " " || event.key === "Enter") input.onPress(event.key === " ");
    else if (event.key === "Backspace" || event.key === "Delete") input.onErase(event.key === "Backspace");
    else return;
    event.preventDefault();
  }

  function takeText(): void {
    if (!keys.current?.value) return;
    input.onText(keys.current.value);
    keys.current.value = "";
  }

  const placeOf = ({ row, column }: Point): Record<string, string> => ({
    left: percent(column, scene.columns),
    top: percent(row, scene.rows),
    width: percent(1, scene.columns),
    height: percent(1, scene.rows),
  });
  return (
    <div class="viewport">
      <div class="scroller" ref={scroller}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the text box inside it takes the keys */}
        <div
          class={`board ${scene.gridLines}`}
          style={{ "--cells-wide": width / SVG_PITCH, "--ratio": width / height }}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={onPointerEnd}
          onPointerCancel={onPointerEnd}
          onMouseDown={(event) => event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
        >
          <div class="picture" dangerouslySetInnerHTML={{ __html: svg }} />
          <input
            ref={keys}
            class="keys"
            aria-label="Grid"
            aria-describedby="board-help"
            inputmode="none"
            autocomplete="off"
            autocapitalize="off"
            onKeyDown={onKeyDown}
            onInput={(event) => event.isComposing || takeText()}
            onCompositionEnd={takeText}
          />
          <div
            ref={grid}
            class={keepsSelection ? "grid selecting" : "grid"}
            style={{
              left: percent(-left, width),
              top: percent(-top, height),
              width: percent(scene.columns * SVG_PITCH, width),
              height: percent(scene.rows * SVG_PITCH, height),
            }}
          >
            {selection.map((point) => (
              <div
                key={`${point.row} ${point.column}`}
                class={Number.isInteger(point.row) && Number.isInteger(point.column) ? "cursor" : "cursor between"}
                style={placeOf(point)}
              />
            ))}
          </div>
          <p class="spoken" aria-live="polite">
            {spoken}
          </p>
        </div>
      </div>
      {zoom.isZoomed && (
        <button type="button" class="fit" onClick={zoom.reset}>
          Fit
        </button>
      )}
    </div>
  );
}
