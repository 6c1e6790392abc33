import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

export interface History<T> {
  readonly present: T;
  readonly undo?: () => void;
  readonly redo?: () => void;
  /** Changes that follow one another under the same `run` are undone as one. */
  push(next: T, run?: string): void;
}

/** Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, except in a dialog or a box for text. */
function undoByKey({ undo, redo }: History<unknown>, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isInText = event.target instanceof Element && event.target.matches("textarea, input:not(.keys), dialog *");
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isInText) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)?.();
}

export function UndoButtons({ history }: { history: History<unknown> }): JSX.Element {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => undoByKey(history, event);
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [history]);
  return (
    <>
      <button type="button" disabled={!history.undo} onClick={history.undo}>
        Undo
      </button>
      <button type="button" disabled={!history.redo} onClick={history.redo}>
        Redo
      </button>
    </>
  );
}
