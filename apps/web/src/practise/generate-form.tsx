import type { Genre } from "@gp/genre";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSolver } from "../solving/use-solver.js";
import { Busy } from "../ui/controls.js";
import { useGenreChoice } from "../ui/genre-choice.js";
import { type Level, LevelSelect, randomSeed } from "../ui/level-select.js";

function TechniqueSelect({ genre, onChange }: { genre: Genre; onChange(technique?: string): void }): JSX.Element {
  const [solver] = useSolver();
  const [names, setNames] = useState<readonly string[]>([]);
  useEffect(() => {
    solver.run("techniques", genre).then((found) => {
      setNames(found?.map(({ name }) => name) ?? []);
      onChange(found?.[0].name);
    });
    return () => onChange(undefined);
  }, [genre]);
  return (
    <label>
      Technique
      <select disabled={names.length === 0} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <span class="aside">
        The puzzle needs it, and nothing harder, though the easiest, which come first, may bring other easy steps.
      </span>
    </label>
  );
}

export function GenerateForm({
  genre: firstGenre,
  onMade,
}: {
  genre: string;
  onMade(text: string): void;
}): JSX.Element {
  const { choice, fields } = useGenreChoice(firstGenre);
  const [solver, job] = useSolver();
  const [level, setLevel] = useState<Level>({ difficulty: "easy" });
  const [isTraining, setTraining] = useState(false);
  const [technique, setTechnique] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const example = choice?.genre.definition.example;

  async function generate(event: Event): Promise<void> {
    event.preventDefault();
    if (!choice) return;
    const { genre, size } = choice;
    setRefusal(undefined);
    const result = await solver.run("generate", genre, {
      size,
      seed: randomSeed(),
      ...(isTraining ? { technique } : level),
    });
    if (result?.status === "generated")
      onMade(genre.print({ ...result.puzzle, title: technique && `Training: ${technique}` }));
    else if (result) setRefusal(`No puzzle: ${result.reason}.`);
  }

  return (
    <form onSubmit={generate}>
      {fields}
      {!isTraining && <LevelSelect level={level} any="whatever comes" onChange={setLevel} />}
      {isTraining && choice && <TechniqueSelect key={choice.genre.id} genre={choice.genre} onChange={setTechnique} />}
      <label class="tick">
        <input type="checkbox" checked={isTraining} onChange={() => setTraining(!isTraining)} />
        Train one technique
      </label>
      <p class="fault" role="alert">
        {refusal}
      </p>
      {job && <Busy doing="Generating" onCancel={() => solver.cancel()} />}
      <div class="buttons">
        <button type="submit" class="primary" disabled={!choice || (isTraining && !technique)}>
          Generate
        </button>
        <button type="button" disabled={!example} onClick={() => example && onMade(example)}>
          Try the example
        </button>
      </div>
    </form>
  );
}
