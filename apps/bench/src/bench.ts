import { resolve } from "node:path";
import { classicIds, genreIds, loadGenre } from "@gp/all";
import { Command, InvalidArgumentError } from "commander";
import { type Case, casesIn, ownCases, withoutAuthor } from "./cases.js";
import { commandsReport, finishingReport } from "./drafts.js";
import { generationReport, gradesReport, techniquesReport } from "./generation.js";
import { growthReport, unfinishedReport } from "./growth.js";
import { processReport } from "./process.js";
import { orderingReport, reasoningReport } from "./reasoning.js";
import { sizesReport } from "./sizes.js";
import { speedReport } from "./speed.js";
import { splitReport } from "./split.js";

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Expected a number above 0.");
}

const program = new Command("bench")
  .option("--genre <ids>", "only these genres, parted by commas", (text) => text.split(","))
  .option("--timeout <seconds>", "the time allowed for each puzzle", positive, 20)
  .option("--every <n>", "take only every nth case of each genre", positive, 1)
  .option("--seed <n>", "the first seed to generate with", positive, 1)
  .option("--except <author>", "leave out this author's cases, in a genre that has enough others")
  .configureHelp({ showGlobalOptions: true });

const timeoutMs = (): number => 1000 * program.opts().timeout;
const chosenGenres = () =>
  Promise.all((program.opts<{ genre?: string[] }>().genre ?? [...genreIds, ...classicIds]).map((id) => loadGenre(id)));

async function chosenCases(folders: readonly string[]): Promise<Case[]> {
  const given = folders.flatMap((folder) => casesIn(resolve(folder)));
  const cases = (await chosenGenres()).flatMap((genre) =>
    withoutAuthor(
      folders.length > 0 ? given.filter((each) => each.genre === genre.id) : ownCases(genre),
      program.opts().except,
    ).filter((_, index) => index % program.opts().every === 0),
  );
  if (cases.length === 0) throw new Error("there is no case to run");
  return cases;
}

program
  .command("speed [folders...]", { isDefault: true })
  .description("time the cases in folders of .jsonl files, or else puzzles of our own (the default command)")
  .option(
    "--peer <command>",
    'also time a solver that reads puzz.link URLs and prints a line of JSON with "status" and "ms" for each',
  )
  .action(async (folders: string[], { peer }: { peer?: string }) => {
    const cases = await chosenCases(folders);
    console.log(speedReport(cases, { timeoutMs: timeoutMs(), peer }));
  });

program
  .command("unfinished [folders...]")
  .description("time the same cases with a third of their clues gone, and with none")
  .action(async (folders: string[]) =>
    console.log(unfinishedReport(await chosenGenres(), await chosenCases(folders), timeoutMs())),
  );

program
  .command("reasoning [folders...]")
  .description("walk the cases of up to 200 cells, and measure the steps")
  .action(async (folders: string[]) =>
    console.log(reasoningReport(await chosenGenres(), await chosenCases(folders), timeoutMs())),
  );

program
  .command("ordering <files...>")
  .description('see how well effort orders cases that have a "set" and a "rank"')
  .action(async (files: string[]) =>
    console.log(orderingReport(await chosenGenres(), await chosenCases(files), timeoutMs())),
  );

const REPORTS_ON_CASES = [
  ["split [folders...]", "the shares of reading, building, validating and search in a solve", splitReport],
  ["commands <files...>", 'time the "command" of each case: explain, or hint --all', commandsReport],
  [
    "finish [folders...]",
    "finish drafts made from the 10×10 cases: their clues' places, or their solution",
    finishingReport,
  ],
] as const;

for (const [usage, description, report] of REPORTS_ON_CASES) {
  program
    .command(usage)
    .description(description)
    .action(async (paths: string[]) =>
      console.log(report(await chosenGenres(), await chosenCases(paths), timeoutMs())),
    );
}

program
  .command("growth")
  .description("time and memory at each genre's usual size, and at ten times the cells")
  .action(async () => console.log(growthReport(await chosenGenres(), timeoutMs())));

const REPORTS_ON_GENERATORS = [
  ["generate", "time the generators at the usual size", generationReport],
  ["grades", "time them for each grade", gradesReport],
  ["techniques", "ask them for each technique of their genre", techniquesReport],
] as const;

for (const [usage, description, report] of REPORTS_ON_GENERATORS) {
  program
    .command(usage)
    .description(description)
    .action(async () => console.log(report(await chosenGenres(), timeoutMs(), program.opts().seed)));
}

program
  .command("process")
  .description("the start-up time of the built gp command, and its memory on long batches")
  .action(async () =>
    console.log(processReport((await chosenGenres()).filter(({ generator }) => generator?.size.rows === 10)[0])),
  );

program
  .command("sizes")
  .description('measure a browser bundle of each genre, from what "npm run build" last wrote')
  .action(async () => console.log(await sizesReport((await chosenGenres()).map(({ id }) => id))));

await program.parseAsync().catch((error: Error) => {
  console.error(`bench: ${error.message}`);
  process.exitCode = 1;
});
