import type { Score } from "@gp/analysis";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../keeping/shelf.js";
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
  readonly entry: Entry;
  /** In a round, a key is only written down, and is marked at the end. */
  readonly isMarkedLater?: boolean;
  onChange(changes: Partial<Entry>): void;
}

export function KeyBox({ loaded: { genre, puzzle }, entry, isMarkedLater, onChange }: KeyBoxProps): JSX.Element {
  const [solver, job] = useSolver();
  const [score, setScore] = useState<Score>();
  const { key: typed = "", keyAccepted } = entry;

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const result = isMarkedLater ? undefined : await solver.run("score", genre, puzzle, typed);
    if (result?.status === "right") onChange({ keyAccepted: true });
    else setScore(result);
  }

  return (
    <form class="card" onSubmit={submit}>
      <div class="inline">
        <label>
          Answer key
          <input
            class="code"
            required={!isMarkedLater}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={typed}
            onInput={({ currentTarget }) => {
              solver.cancel();
              setScore(undefined);
              onChange({ key: currentTarget.value, keyAccepted: false });
            }}
          />
        </label>
        {!isMarkedLater && <button type="submit">Submit</button>}
      </div>
      <p class="aside">
        {genre.definition.key.instructions(puzzle)} {isMarkedLater && "Keys are marked when you hand in."}
      </p>
      {job && <Busy doing="Marking" onCancel={() => solver.cancel()} />}
      <p role="status" class={keyAccepted ? "success" : "fault"}>
        {keyAccepted
          ? `${OUTCOMES.right}.`
          : score && `${OUTCOMES[score.status]}${score.slip ? `: ${score.slip}` : ""}.`}
      </p>
    </form>
  );
}
