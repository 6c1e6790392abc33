import { cellsField, type Fields, type Notation, type Puzzle, signs, wholeNumber } from "@gp/genre/rules";
import type { Grid } from "@gp/grid";

/** At least one of the two is given. */
export interface BalanceClue {
  /** `W` for equal arms, `B` for unequal ones. */
  readonly colour: "W" | "B" | null;
  /** The lengths of the two arms together. */
  readonly sum: number | null;
}

export interface BalanceLoop extends Puzzle {
  readonly grid: Grid<BalanceClue | null>;
}

const colours = signs({ W: ["□", "⬜", "○", "◯", "⚪"], B: ["●", "⬤", "⚫"] });
const sums = wholeNumber();

/** `white square`, `black 5`, or a bare `4`. */
export function nameOfClue({ colour, sum }: BalanceClue): string {
  if (colour === null) return `${sum}`;
  return colour === "W" ? `white ${sum ?? "square"}` : `black ${sum ?? "circle"}`;
}

export const clueNotation: Notation<BalanceClue> = {
  expected: "a clue such as W, B, W4, B5 or 4",
  read(text) {
    const colour = colours.read(text.charAt(0)) ?? null;
    const digits = colour ? text.slice(1) : text;
    if (colour && digits === "") return { colour, sum: null };
    const sum = /^\d+$/.test(digits) ? sums.read(digits) : undefined;
    return sum === undefined ? undefined : { colour, sum };
  },
  write: ({ colour, sum }) => `${colour ?? ""}${sum ?? ""}`,
  name: nameOfClue,
};

export const fields: Fields<BalanceLoop> = {
  grid: cellsField(clueNotation),
};
