import type { Score } from "@gp/analysis";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Loaded } from "../reading.js";
import { useSolver } from "../solving/use-solver.js";
import { Busy } from "../ui/controls.js";

const OUTCOMES: Record<Score["status"], string> = {
  right: "The key is right",
  wrong: "The key is wrong",
  unanswered: "There is no key yet",
  none: "This puzzle has no solution, and so no key",
  multiple: "This puzzle has several solutions, and so no one key",
  timeout: "Time ran out",
};

interface KeyBoxProps {
  readonly loaded: Loaded;
  readonly typed: string;
  onType(typed: string): void;
  onAccepted(): void;
}

export function KeyBox({ loaded: { genre, puzzle }, typed, onType, onAccepted }: KeyBoxProps): JSX.Element {
  const [solver, job] = useSolver();
  const [score, setScore] = useState<Score>();

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const result = await solver.run("score", genre, puzzle, typed);
    setScore(result);
    if (result?.status === "right") onAccepted();
  }

  return (
    <form class="card" onSubmit={submit}>
      <div class="inline">
        <label>
          Answer key
          <input
            class="code"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={typed}
            onInput={({ currentTarget }) => {
              solver.cancel();
              setScore(undefined);
              onType(currentTarget.value);
            }}
          />
        </label>
        <button type="submit">Submit</button>
      </div>
      <p class="aside">{genre.definition.key.instructions(puzzle)}</p>
      {job && <Busy doing="Marking" onCancel={() => solver.cancel()} />}
      <p role="status" class={score?.status === "right" ? "success" : "fault"}>
        {score && `${OUTCOMES[score.status]}${score.slip ? `: ${score.slip}` : ""}.`}
      </p>
    </form>
  );
}
