import { DIFFICULTIES, type GenerateOptions } from "@gp/analysis";
import type { JSX } from "preact";

const MEANINGS = {
  easy: "one rule at a time",
  medium: "two rules together, and short what-ifs",
  hard: "long what-ifs",
  expert: "needs trial and error",
};

export type Level = Pick<GenerateOptions, "difficulty">;

/** `any` names the choice of no difficulty, where there is one. */
export function LevelSelect({
  level,
  any,
  onChange,
}: {
  level: Level;
  any?: string;
  onChange(level: Level): void;
}): JSX.Element {
  return (
    <label>
      Difficulty
      <select
        value={level.difficulty ?? ""}
        onChange={({ currentTarget }) =>
          onChange({ difficulty: DIFFICULTIES.find((each) => each === currentTarget.value) })
        }
      >
        {any && <option value="">{any}</option>}
        {DIFFICULTIES.map((each) => (
          <option key={each} value={each}>
            {each}: {MEANINGS[each]}
          </option>
        ))}
      </select>
    </label>
  );
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 31);
