import { Command, CommanderError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { forEachPuzzle } from "./commands/each.js";
import { EXIT, messageOf } from "./exit.js";
import {
  gridSize,
  inputFlags,
  jobsFlag,
  jsonFlag,
  outputFlag,
  pluginFlag,
  timeoutFlag,
  wholeNumberFrom,
} from "./flags.js";
import type { Options } from "./options.js";
import { harmless, wantsColour, warn } from "./output/terminal.js";
import type { TaskName } from "./tasks/task.js";

const DEFAULT_LIMIT = 10_000;

const FOOTER = `
An input is a .gp file, a folder of them, a puzz.link or Penpa+ link, a file of links, or - for standard input.
Exit status: 0 all is well, 1 a puzzle is at fault, 2 unreadable input or wrong usage, 3 out of time.`;

const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

/** Runs one command line, and returns its exit status. */
export async function run(words: readonly string[]): Promise<number> {
  let exit: number = EXIT.ok;
  const program = new Command("gp")
    .description("Solve, check, explain, generate and print the puzzles of the Puzzle Grand Prix.")
    .version(manifest.version)
    .addOption(pluginFlag())
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(harmless(text)) })
    .addHelpText(
      "after",
      `${FOOTER}\n${examples("gp example masyu > masyu.gp", "gp solve masyu.gp", "gp generate tapa --size 10x10 | gp hint -")}`,
    )
    .exitOverride();

  function command(
    usage: string,
    summary: string,
    flags: Option[],
    shown: string[],
    act: (operands: string[], options: Options) => Promise<number>,
  ): void {
    const added = program
      .command(usage)
      .description(summary)
      .addHelpText("after", examples(...shown));
    for (const flag of flags) added.addOption(flag);
    added.action(async () => {
      exit = await act(added.args, { ...added.optsWithGlobals(), colour: wantsColour(process.env) });
    });
  }

  const batchFlags = (): Option[] => [jsonFlag(), timeoutFlag(), jobsFlag(), ...inputFlags()];
  const eachPuzzle = (task: TaskName, summary: string, flags: Option[], shown: string[]): void =>
    command(`${task} <input...>`, summary, [...flags, ...batchFlags()], shown, (inputs, options) =>
      forEachPuzzle(task, inputs, options),
    );

  eachPuzzle(
    "solve",
    "solve, and prove the solution unique",
    [],
    ["gp solve round.gp", "gp solve --json --timeout 5 puzzles/", "gp solve --genre masyu grid.txt"],
  );
  eachPuzzle(
    "count",
    "count the solutions",
    [new Option("--limit <n>", "stop counting here").argParser(wholeNumberFrom(1)).default(DEFAULT_LIMIT)],
    ["gp count --limit 100 draft.gp"],
  );
  eachPuzzle(
    "check",
    "check a stated solution against the rules, and a key against the solution",
    [new Option("--answer <key>", "check this key instead of the file's")],
    ["gp check solved.gp", 'gp check --answer "IIXLLI, LIIIIL" masyu.gp'],
  );
  eachPuzzle(
    "convert",
    "write the same puzzles in another form",
    [
      new Option("--to <form>", "the form").choices(["gp", "json", "puzzlink", "penpa"]).makeOptionMandatory(),
      outputFlag(),
    ],
    ["gp convert --to gp pasted.txt -o tidy.gp", "gp convert --to penpa round.gp"],
  );
  eachPuzzle(
    "explain",
    "show the clues that could go, a clue to add, or the clues in conflict",
    [],
    ["gp explain draft.gp"],
  );
  eachPuzzle(
    "hint",
    "give the easiest next step from the file's progress",
    [new Option("--all", "walk to the end, and grade the puzzle")],
    ["gp hint stuck.gp", "gp hint --all puzzle.gp"],
  );
  command(
    "audit <input...>",
    "check a round before it goes to print",
    batchFlags(),
    ["gp audit round.gp"],
    async (inputs, options) => (await import("./commands/audit.js")).auditRound(inputs, options),
  );
  command(
    "score <round> <answers>",
    "mark a file of typed keys, one a line",
    [jsonFlag(), timeoutFlag(), ...inputFlags()],
    ["gp score round.gp keys.txt"],
    async (files, options) => (await import("./commands/score.js")).scoreRound(files, options),
  );
  const drawingFlags = (): Option[] => [outputFlag(), timeoutFlag(), ...inputFlags()];
  command(
    "render <input...>",
    "draw a puzzle as SVG",
    [new Option("--solution", "draw its solution too"), ...drawingFlags()],
    ["gp render masyu.gp -o masyu.svg", "gp render --solution masyu.gp -o solved.svg"],
    async (inputs, options) => (await import("./commands/pictures.js")).renderPuzzles(inputs, options),
  );
  command(
    "booklet <input...>",
    "lay a round out as one printable HTML file",
    [
      new Option("--title <text>", "the booklet's heading"),
      new Option("--no-solutions", "leave out the solutions and keys"),
      ...drawingFlags(),
    ],
    ['gp booklet round.gp --title "Spring round" -o round.html'],
    async (inputs, options) => (await import("./commands/pictures.js")).makeBooklet(inputs, options),
  );
  command(
    "generate [genre]",
    "make puzzles that have exactly one solution",
    [
      new Option("--size <RxC>", "rows and columns (default: the genre's usual size)").argParser(gridSize),
      new Option("--seed <n>", "the same seed gives the same puzzles (default: a random one)").argParser(
        wholeNumberFrom(0, 2 ** 32 - 1),
      ),
      new Option("--count <k>", "how many").argParser(wholeNumberFrom(1)),
      new Option("--difficulty <grade>", "how deep the reasoning goes").choices(["easy", "medium", "hard", "expert"]),
      new Option("--symmetry [kind]", "of the clues inside the grid")
        .choices(["none", "rotational", "mirror", "full"])
        .preset("rotational"),
      new Option("--words <file>", "the words to choose from, for a genre that places words"),
      new Option("--round <year>", "a practice round with the genres and points of 2015 or 2023"),
      new Option("--solution", "print each solution and key too"),
      outputFlag(),
      jsonFlag(),
      timeoutFlag(),
    ],
    [
      "gp generate masyu --size 10x10 --seed 7 --count 3",
      "gp generate tapa --difficulty easy --symmetry",
      "gp generate --round 2023 -o practice.gp",
    ],
    async ([genre], options) => (await import("./commands/generate.js")).generatePuzzles(genre, options),
  );
  command("genres", "list the genres", [jsonFlag()], ["gp genres"], async (_, options) =>
    (await import("./commands/genres.js")).listGenres(options),
  );
  command(
    "example <genre>",
    "print a small file to start from",
    [jsonFlag()],
    ["gp example tapa > tapa.gp"],
    async ([genre], options) => (await import("./commands/genres.js")).showExample(genre, options),
  );

  try {
    await program.parseAsync(words, { from: "user" });
    return exit;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.unreadable;
    warn(`gp: ${harmless(messageOf(error))}`);
    return EXIT.unreadable;
  }
}
