import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const LONGEST = 1000;

export interface History<T> {
  readonly present: T;
  readonly undo?: () => void;
  readonly redo?: () => void;
  /** Changes that follow one another under the same `run` are undone as one. */
  push(next: T, run?: string): void;
}

/** A change that `isSame` as the present is no step, and there is no way back to a `first` of `undefined`. */
export function useHistory<T>(first: T, isSame: (one: T, other: T) => boolean): History<T> {
  const [{ states, place }, set] = useState<{ states: T[]; place: number; run?: string }>({
    states: [first],
    place: 0,
  });
  const goTo = (target: number): (() => void) | undefined =>
    target in states ? () => set({ states, place: target }) : undefined;
  return {
    present: states[place],
    undo: goTo(place - 1),
    redo: goTo(place + 1),
    push: (next, run) =>
      set((old) => {
        if (isSame(old.states[old.place], next) && run === undefined) return old;
        const kept = old.states
          .slice(0, run && run === old.run ? old.place : old.place + 1)
          .filter((state) => state !== undefined)
          .slice(-LONGEST);
        return { states: [...kept, next], place: kept.length, run };
      }),
  };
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
