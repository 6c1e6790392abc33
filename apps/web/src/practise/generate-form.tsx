import { DIFFICULTIES } from "@gp/analysis";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSolver } from "../solving/use-solver.js";
import { Busy } from "../ui/controls.js";
import { useGenreChoice } from "../ui/genre-choice.js";

interface GenerateProps {
  readonly genre: string;
  onMade(text: string): void;
}

export function GenerateForm({ genre: firstGenre, onMade }: GenerateProps): JSX.Element {
  const { choice, fields } = useGenreChoice(firstGenre);
  const [solver, job] = useSolver();
  const [level, setLevel] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const example = choice?.genre.definition.example;

  async function generate(event: Event): Promise<void> {
    event.preventDefault();
    if (!choice) return;
    const { genre, size } = choice;
    const difficulty = DIFFICULTIES.find((each) => each === level);
    setRefusal(undefined);
    const result = await solver.run("generate", genre, { size, difficulty, seed: Math.floor(Math.random() * 2 ** 31) });
    if (result?.status === "generated") onMade(genre.print(result.puzzle));
    else if (result) setRefusal(`No puzzle: ${result.reason}.`);
  }

  return (
    <form onSubmit={generate}>
      {fields}
      <label>
        Difficulty
        <select value={level} onChange={({ currentTarget }) => setLevel(currentTarget.value)}>
          <option value="">any: quickest to make, often very hard</option>
          {DIFFICULTIES.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </label>
      <p class="fault" role="alert">
        {refusal}
      </p>
      {job && <Busy doing="Generating" onCancel={() => solver.cancel()} />}
      <div class="buttons">
        <button type="submit" class="primary" disabled={!choice}>
          Generate
        </button>
        <button type="button" disabled={!example} onClick={() => example && onMade(example)}>
          Try the example
        </button>
      </div>
    </form>
  );
}
