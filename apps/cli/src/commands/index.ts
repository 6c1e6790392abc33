import { Option } from "commander";
import {
  amount,
  generatingTimeoutFlag,
  gridSize,
  inputFlags,
  jobsFlag,
  jsonFlag,
  outputFlag,
  secondsToGenerate,
  setFlag,
  timeoutFlag,
  wholeNumberFrom,
} from "../flags.js";
import type { Options } from "../options.js";
import type { TaskName } from "../tasks/tasks.js";
import { forEachPuzzle } from "./each.js";

interface Command {
  readonly usage: string;
  readonly summary: string;
  readonly flags: readonly Option[];
  /** The examples in its help. */
  readonly shown: readonly string[];
  /** Returns the exit status. */
  act(operands: string[], options: Options): Promise<number>;
}

const DEFAULT_LIMIT = 10_000;

const batchFlags = (): Option[] => [jsonFlag(), timeoutFlag(), jobsFlag(), ...inputFlags()];
const drawingFlags = (): Option[] => [outputFlag(), timeoutFlag(), ...inputFlags()];

const eachPuzzle = (
  task: TaskName,
  { summary, flags = [], shown }: Pick<Command, "summary" | "shown"> & Partial<Command>,
): Command => ({
  usage: `${task} <input...>`,
  summary,
  flags: [...flags, ...batchFlags()],
  shown,
  act: (inputs, options) => forEachPuzzle(task, inputs, options),
});

/** In the order of the help. */
export const COMMANDS: readonly Command[] = [
  eachPuzzle("solve", {
    summary: "solve, and prove the solution unique",
    shown: ["gp solve round.gp", "gp solve --json --timeout 5 puzzles/", "gp solve --genre masyu grid.txt"],
  }),
  eachPuzzle("count", {
    summary: "count the solutions",
    flags: [new Option("--limit <n>", "stop counting here").argParser(wholeNumberFrom(1)).default(DEFAULT_LIMIT)],
    shown: ["gp count --limit 100 draft.gp"],
  }),
  eachPuzzle("check", {
    summary: "check a stated solution against the rules, and a key against the solution",
    flags: [new Option("--answer <key>", "check this key instead of the file's")],
    shown: ["gp check solved.gp", 'gp check --answer "IIXLLI, LIIIIL" masyu.gp'],
  }),
  eachPuzzle("convert", {
    summary: "write the same puzzles in another form",
    flags: [
      new Option("--to <form>", "the form").choices(["gp", "json", "puzzlink", "penpa"]).makeOptionMandatory(),
      outputFlag(),
    ],
    shown: ["gp convert --to gp pasted.txt -o tidy.gp", "gp convert --to penpa round.gp"],
  }),
  eachPuzzle("explain", {
    summary: "show the clues that could go, a clue to add, or the clues in conflict",
    shown: ["gp explain draft.gp"],
  }),
  {
    usage: "hint <input...>",
    summary: "give the easiest next step from the file's progress",
    flags: [
      new Option("--all", "walk to the end, and grade the puzzle"),
      new Option("-o, --output <file>", "write one puzzle's steps as an illustrated HTML page").conflicts("json"),
      ...batchFlags(),
    ],
    shown: ["gp hint stuck.gp", "gp hint --all puzzle.gp", "gp hint --all puzzle.gp -o walk.html"],
    act: (inputs, options) => forEachPuzzle("hint", inputs, options),
  },
  {
    usage: "audit <input...>",
    summary: "check a round before it goes to print",
    flags: [
      new Option("-o, --output <file>", "write the round, with missing points and rows filled in"),
      ...batchFlags(),
    ],
    shown: ["gp audit round.gp", "gp audit round.gp -o filled.gp"],
    act: async (inputs, options) => (await import("./audit.js")).auditRound(inputs, options),
  },
  {
    usage: "score <round> <answers...>",
    summary: "mark a file of typed keys, or rank a field from several or from a table of entries",
    flags: [
      new Option("--bonus <points>", "for each minute saved with all keys right (default: 10)").argParser(amount),
      new Option("--minutes <n>", "the round's length (default: its heading's, or 90)").argParser(wholeNumberFrom(1)),
      new Option("-o, --output <file>", "write the ranking as CSV"),
      jsonFlag(),
      timeoutFlag(),
      ...inputFlags(),
    ],
    shown: ["gp score round.gp keys.txt", "gp score round.gp entries.csv -o results.csv"],
    act: async (files, options) => (await import("./score.js")).scoreRound(files, options),
  },
  {
    usage: "render <input...>",
    summary: "draw a puzzle as SVG",
    flags: [new Option("--solution", "draw its solution too"), ...drawingFlags()],
    shown: ["gp render masyu.gp -o masyu.svg", "gp render --solution masyu.gp -o solved.svg"],
    act: async (inputs, options) => (await import("./pictures.js")).renderPuzzles(inputs, options),
  },
  {
    usage: "booklet <input...>",
    summary: "lay a round out as one printable HTML file",
    flags: [
      new Option("--title <text>", "the booklet's heading"),
      new Option("--kind <kind>", "one of a round's three booklets, in place of the one with everything").choices([
        "instructions",
        "competition",
        "solutions",
      ]),
      new Option("--walkthroughs", "with --kind solutions: add each solve, step by step"),
      new Option("--no-solutions", "leave out the solutions and keys").conflicts("kind"),
      ...drawingFlags(),
    ],
    shown: [
      'gp booklet round.gp --title "Spring round" -o round.html',
      "gp booklet round.gp --kind competition -o puzzles.html",
    ],
    act: async (inputs, options) => (await import("./booklet.js")).makeBooklet(inputs, options),
  },
  {
    usage: "generate [genre]",
    summary: "make puzzles that have exactly one solution",
    flags: [
      new Option("--from <draft>", "keep what a draft states: clues, layout, a pattern, a solution or a part of one"),
      setFlag("a field to keep, such as a fleet or a range of numbers"),
      new Option("--size <RxC>", "rows and columns (default: the genre's usual size)").argParser(gridSize),
      new Option("--seed <n>", "the same seed gives the same puzzles (default: a random one)").argParser(
        wholeNumberFrom(0, 2 ** 32 - 1),
      ),
      new Option("--count <k>", "how many").argParser(wholeNumberFrom(1)),
      new Option("--difficulty <grade>", "how deep the reasoning goes").choices(["easy", "medium", "hard", "expert"]),
      new Option("--technique <name>", "one that the puzzle needs, with nothing harder").conflicts("difficulty"),
      new Option("--sparse", "as few clues as will do, whatever the genre usually shows"),
      new Option("--symmetry [kind]", "of the clues inside the grid, or else of the layout")
        .choices(["none", "rotational", "mirror", "full"])
        .preset("rotational"),
      new Option("--words <file>", "the words to choose from, for a genre that places words"),
      new Option("--round <year>", "a practice round with the genres and points of 2015 or 2023"),
      new Option("--solution", "print each solution and key too"),
      outputFlag(),
      jsonFlag(),
      generatingTimeoutFlag(),
      jobsFlag(),
    ],
    shown: [
      "gp generate masyu --size 10x10 --seed 7 --count 3",
      "gp generate tapa --difficulty easy --symmetry",
      "gp generate --from cross.gp --solution",
      "gp generate --round 2023 -o practice.gp",
    ],
    act: async ([genre], options) =>
      (await import("./generate.js")).generatePuzzles(genre, {
        timeout: secondsToGenerate(options.difficulty),
        ...options,
      }),
  },
  {
    usage: "genres",
    summary: "list the genres",
    flags: [jsonFlag()],
    shown: ["gp genres"],
    act: async (_, options) => (await import("./genres.js")).listGenres(options),
  },
  {
    usage: "example <genre>",
    summary: "print a small file to start from",
    flags: [jsonFlag()],
    shown: ["gp example tapa > tapa.gp"],
    act: async ([genre], options) => (await import("./genres.js")).showExample(genre, options),
  },
];
