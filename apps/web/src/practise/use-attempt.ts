import { type Genre, isSolved, type Marks } from "@gp/genre";
import { useMemo } from "preact/hooks";
import type { Entry } from "../keeping/shelf.js";
import { useEntry } from "../keeping/use-shelf.js";
import type { Loaded } from "../reading.js";
import type { History } from "../ui/history.js";
import { printPencil, type Work, workIn } from "./work.js";

export interface Attempt {
  readonly entry: Entry;
  /** The puzzle alone. It stays the same object while the marks change. */
  readonly loaded: Loaded;
  /** They stay the same object while only the pencil changes. */
  readonly marks: Marks;
  readonly history: History<Work>;
  readonly isFinished: boolean;
}

/** The work on one entry of the shelf, whose text is the one place where it is kept. */
export function useAttempt(genre: Genre, start: Entry): Attempt {
  const { entry, history } = useEntry(start);
  const loaded = useMemo(() => ({ genre, puzzle: genre.parse(start.text) }), [genre, start]);
  const { puzzle } = loaded;
  const present = useMemo(
    () => workIn(genre, puzzle, entry.text, genre.read(entry.text).progress),
    [genre, puzzle, entry.text],
  );
  const marks = useMemo((): Marks => present, [JSON.stringify([present.cells, present.joins])]);
  const push = (work: Work): void => {
    if (JSON.stringify(work) !== JSON.stringify(present))
      history.push(genre.print(puzzle, { progress: work }) + printPencil(puzzle, work));
  };
  const isFinished = useMemo(() => isSolved(genre, puzzle, marks), [genre, puzzle, marks]);
  return { entry, loaded, marks, history: { ...history, present, push }, isFinished };
}
