import type { Miss } from "@gp/analysis";
import { type Puzzle, sketchOf } from "@gp/genre";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Loaded } from "../reading.js";
import { useSolver } from "../solving/use-solver.js";
import { Busy } from "../ui/controls.js";
import { type Level, LevelSelect, randomSeed } from "../ui/level-select.js";
import type { Change } from "./tools/tool.js";

const MOST_MS = 60_000;

/** Has the generator complete what the author has begun. */
export function FinishCard({ loaded, change }: { loaded: Loaded; change: Change }): JSX.Element {
  const { genre } = loaded;
  const [solver, job] = useSolver();
  const [level, setLevel] = useState<Level>({});
  const [failure, setFailure] = useState<{ reason: string; nearest?: Miss<Puzzle, unknown> | undefined }>();
  useLayoutEffect(() => {
    setFailure(undefined);
    return () => solver.cancel();
  }, [loaded]);

  async function finish(event: Event): Promise<void> {
    event.preventDefault();
    const result = await solver.run("generate", genre, {
      ...level,
      from: sketchOf(genre, loaded),
      seed: randomSeed(),
      timeoutMs: MOST_MS,
    });
    if (result?.status === "generated") change({ puzzle: result.puzzle, pattern: undefined, progress: undefined });
    else setFailure(result);
  }

  const nearest = failure?.nearest;
  return (
    <form class="card" onSubmit={finish}>
      <div class="inline">
        <LevelSelect level={level} any="whatever comes" onChange={setLevel} />
        <button type="submit" disabled={!genre.generator}>
          Finish the draft
        </button>
      </div>
      <p class="aside">
        It keeps your clues, layout, pattern and solution, and finds the rest. Undo, and try again for another.
      </p>
      {job && <Busy doing="Finishing" onCancel={() => solver.cancel()} />}
      <p class="fault" role="alert">
        {failure && `${failure.reason.replace(/^./, (first) => first.toUpperCase())}.`}
      </p>
      {nearest && (
        <button type="button" onClick={() => change({ puzzle: nearest.puzzle })}>
          Take the nearest miss
        </button>
      )}
    </form>
  );
}
