import { loadGenre } from "@gp/all";
import { growRegions, times } from "@gp/grid";
import { readLink } from "../src/index.js";

export const read = (url, options = {}) => readLink(url, { loadGenre, ...options });

/** A genre, a puzzle of it, and its clean text. */
export async function puzzleOf(id, text) {
  const genre = await loadGenre(id);
  const puzzle = genre.parse(text ?? genre.definition.example);
  return { genre, puzzle, text: genre.print(puzzle) };
}

/** The `.gp` fields of a random puzzle. With `everything`, it may have features that puzz.link lacks. */
export function randomFields(id, random, everything) {
  const rows = 1 + random.below(9);
  const columns = id === "magnets" ? 2 + 2 * random.below(4) : 1 + random.below(9);
  const density = random.pick([0, 0.05, 0.4, 1]);
  const from = (usual, extra = "") => `${usual} ${everything ? extra : ""}`.trim().split(" ");
  const words = (count, choices) => times(count, () => (random.chance(density) ? random.pick(choices) : "."));
  const table = (name, cells) =>
    `${name}:\n${times(rows, (row) => cells.slice(row * columns, (row + 1) * columns).join(" ")).join("\n")}`;
  const grid = (choices) => table("grid", words(rows * columns, choices));
  const lines = (names, choices) =>
    names.split(" ").map((name) => `${name}: ${words(/top|bottom/.test(name) ? columns : rows, choices).join(" ")}`);
  const counts = from("0 1 7 15 16 255");
  const seeds = random.shuffled(times(rows * columns, (cell) => [cell])).slice(0, 1 + random.below(8));
  const regions = growRegions({ rows, columns }, seeds, random);
  const holed = regions.map((region) => (everything && random.chance(0.1) ? "." : region));
  const leftmost = (region) =>
    regions.flatMap((each, cell) => (each === region ? cell : [])).sort((a, b) => (a % columns) - (b % columns))[0];
  const halves = (count) => times(2 * count - 1, (half) => 1 + half / 2);
  const places = halves(rows).flatMap((row) => halves(columns).map((column) => `r${row}c${column}`));
  const letterAt = (index) => (everything ? random.pick([..."AQZ"]) : String.fromCharCode(65 + (index % 26)));
  const plates = times((rows * columns) / 2, (plate) => (random.chance(0.2) ? [".", "."] : [plate, plate])).flat();
  const tapa = () => [grid(from("0 8 ? 1,5 2,? ?,? 1,1,3 ?,?,? 1,1,1,1 1,?,?,?", "9 6,6 1,1,1,1,1"))];
  const fields = {
    "balance-loop": () => [grid(from("W B W2 B7 B8 W300", "4"))],
    battleships: () => [
      random.pick(["fleet: 3 2 2 1 1 1", "fleet: 35 5 1", "fleet: ##./.##/.#. ##/#. 2\nmirror: yes"]),
      ...lines("top left", counts),
      grid(from("~ O < > ^ v + #")),
    ],
    coins: () => ["coins: 1 2 5 100", ...lines("top left", counts), grid(from("1 5 100"))],
    countries: () => [...lines("top bottom left right", from("1 7")), grid(from("A B Z"))],
    crisscross: () => ["words: ZZ ΑΒΓ 日本語", grid(from("# Z Β 本"))],
    fillomino: () => [
      grid(from("1 15 16 255 256 4095 4096 8192 12240 77776")),
      ...(rows > 1 && columns > 1 && random.chance(0.5) ? ["borders: r1c1|r1c2 r1c2|r2c2"] : []),
    ],
    "ham-sandwiches": () => ["hams: 1", "breads: 2", ...lines("top bottom left right", counts), grid(from("H B x"))],
    "japanese-sums": () => [
      `numbers: ${random.pick(from("1-9 1-20", "0-5"))}`,
      ...lines("top left", from(Math.min(rows, columns) > 4 ? "3,?,17 1,2 ?" : "5 ? 45", "none 1,2,3,4,5,6")),
      grid(from("1 4", "x")),
    ],
    lits: () => [table("regions", holed)],
    magnets: () => [
      ...lines("top-plus top-minus left-plus left-minus", counts),
      table("regions", plates),
      table(
        "grid",
        words(rows * columns, from("+ -", "x")).map((word, cell) => (plates[cell] === "." ? "." : word)),
      ),
    ],
    masyu: () => [grid(from("W B"))],
    "no-set-in-a-row": () => [grid(from("A B C"))],
    "overlapping-squares": () => ["squares: 2 2 3", grid(from("0 5 12"))],
    pills: () => [
      "pills: 1-4",
      `length: ${random.pick([2, 3])}`,
      ...lines("top left", counts),
      table(
        "grid",
        times(rows * columns, () => random.below(12)),
      ),
    ],
    "spiral-galaxies": () => [
      `galaxies: ${places
        .filter(() => random.chance(density))
        .map((place, index) => `${letterAt(index)}@${place}`)
        .join(" ")}`,
    ],
    "starry-road": () => [table("regions", regions)],
    tapa,
    "tapa-shape-division": () => [...tapa(), "answer-style: segments"],
    "yajilin-regions": () => [
      table("regions", regions),
      table(
        "grid",
        words(rows * columns, counts).map((word, cell) => (cell === leftmost(regions[cell]) ? word : ".")),
      ),
    ],
  };
  return fields[id] && [`rows: ${rows}`, `columns: ${columns}`, ...fields[id]()].join("\n");
}

/** Drops, adds or changes a character or two. */
export function mangle(text, random, characters) {
  let mangled = text;
  for (let edits = 1 + random.below(2); edits > 0; edits--) {
    const place = random.below(mangled.length + 1);
    const added = random.chance(0.7) ? random.pick([...characters]) : "";
    mangled = mangled.slice(0, place) + added + mangled.slice(random.chance(0.05) ? Infinity : place + random.below(2));
  }
  return mangled;
}

/** `"puzzle"` for a link that gives clean text, and `"refused"` for a `PuzzleError`. Anything else is thrown. */
export async function outcomeOf(url, options?) {
  let text: string;
  try {
    ({ text } = await read(url, options));
  } catch (error) {
    if (error.name === "PuzzleError" && error.line === 1 && error.column >= 1 && error.column <= url.length + 1)
      return "refused";
    throw error;
  }
  const clean = await puzzleOf(/^genre: (.*)/.exec(text)[1], text);
  if (clean.text !== text) throw new Error(`${url} gives text that is not clean:\n${text}`);
  return "puzzle";
}
