import { resolve } from "node:path";
import { genreIds, loadGenre } from "@gp/all";
import { Command, InvalidArgumentError } from "commander";
import { casesIn, ownCases } from "./cases.js";
import { speedReport } from "./speed.js";

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Expected a number above 0.");
}

const program = new Command("bench")
  .option("--genre <ids>", "only these genres, parted by commas", (text) => text.split(","))
  .option("--timeout <seconds>", "the time allowed for each puzzle", positive, 20)
  .configureHelp({ showGlobalOptions: true });

const timeoutMs = (): number => 1000 * program.opts().timeout;
const chosenGenres = () =>
  Promise.all((program.opts<{ genre?: string[] }>().genre ?? genreIds).map((id) => loadGenre(id)));

program
  .command("speed [folders...]", { isDefault: true })
  .description("time the cases in folders of .jsonl files, or else puzzles of our own (the default command)")
  .option(
    "--peer <command>",
    'also time a solver that reads puzz.link URLs and prints a line of JSON with "status" and "ms" for each',
  )
  .option("--every <n>", "take only every nth case of each genre", positive, 1)
  .action(async (folders: string[], { peer, every }: { peer?: string; every: number }) => {
    const given = folders.flatMap((folder) => casesIn(resolve(folder)));
    const cases = (await chosenGenres()).flatMap((genre) =>
      (folders.length > 0 ? given.filter((each) => each.genre === genre.id) : ownCases(genre)).filter(
        (_, index) => index % every === 0,
      ),
    );
    if (cases.length === 0) throw new Error("there is no case to run");
    console.log(speedReport(cases, { timeoutMs: timeoutMs(), peer }));
  });

await program.parseAsync().catch((error: Error) => {
  console.error(`bench: ${error.message}`);
  process.exitCode = 1;
});
