import { useLayoutEffect, useState } from "preact/hooks";
import { type Loaded, load } from "../reading.js";

export interface Draft {
  readonly text: string;
  /** Where the text was printed from the grid. That may pass through states which are no puzzle, and must stay open. */
  readonly drawn?: Loaded;
}

interface Reading {
  /** What the grid shows: the draft, or while that cannot be read, the last one that could. */
  readonly shown?: Loaded;
  /** The draft, if it is a puzzle. */
  readonly loaded?: Loaded;
  readonly error?: unknown;
}

export function useReading({ text, drawn }: Draft): Reading {
  const [read, setRead] = useState<{ text?: string; last?: Loaded; error?: unknown }>({});
  useLayoutEffect(() => {
    let isWanted = true;
    load(text).then(
      (last) => isWanted && setRead({ text, last }),
      (error) => isWanted && setRead(({ last }) => ({ text, last, error })),
    );
    return () => {
      isWanted = false;
    };
  }, [text]);
  const isReadable = read.text === text && read.error === undefined;
  return { shown: drawn ?? read.last, loaded: isReadable ? read.last : undefined, error: read.error };
}
