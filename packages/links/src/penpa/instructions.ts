import { fieldName, type GenreRules, type Puzzle } from "@gp/genre/rules";
import { oneLine } from "./prose.js";

/** These fields are in the picture, though their shape does not tell. */
const DRAWN = ["grid", "galaxies", "borders"];
const COMMON = ["answer-rows", "answer-cells", "points", "source"];

/** The fields that Penpa+ has no notion of, such as a fleet. They travel as lines of the rules. */
export function listedFields(genre: GenreRules): string[] {
  const others = [...genre.fields].flatMap(([property, { shape }]) =>
    shape.kind === "other" ? fieldName(property) : [],
  );
  return [...others.filter((name) => !DRAWN.includes(name)), ...COMMON];
}

/** The rules and the key, as a solver reads them. */
export function statedRules(genre: GenreRules, puzzle: Puzzle): string {
  return `${Object.values(genre.rules).join(" ")}\nAnswer: ${genre.definition.key.instructions(puzzle)}`;
}

export function writeInstructions(genre: GenreRules, puzzle: Puzzle): string {
  const names = listedFields(genre);
  const fields = genre
    .print(puzzle)
    .split(/\n(?=\S)/)
    .map(oneLine);
  return [statedRules(genre, puzzle), ...fields.filter((field) => names.includes(field.split(":")[0]))].join("\n");
}

/** Parts the lines that give a field from the prose around them. */
export function readInstructions(genre: GenreRules, rules: string): { fields: Record<string, string>; prose: string } {
  const names = listedFields(genre);
  const fields: Record<string, string> = {};
  const prose: string[] = [];
  for (const line of rules.split("\n")) {
    const colon = line.indexOf(":");
    const name = line.slice(0, colon).trim().toLowerCase();
    if (colon > 0 && names.includes(name) && !(name in fields)) fields[name] = line.slice(colon + 1);
    else prose.push(line);
  }
  return { fields, prose: oneLine(prose.join(" ")) };
}
