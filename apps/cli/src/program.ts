import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS } from "./commands/index.js";
import { EXIT, messageOf } from "./exit.js";
import { pluginFlag } from "./flags.js";
import { harmless, wantsColour, warn } from "./output/terminal.js";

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
    .showHelpAfterError("gp --help lists the commands, and gp COMMAND --help the flags of one.")
    .exitOverride();

  for (const { usage, summary, flags, shown, act } of COMMANDS) {
    const command = program
      .command(usage)
      .description(summary)
      .addHelpText("after", examples(...shown));
    for (const flag of flags) command.addOption(flag);
    command.action(async () => {
      const { output, ...given } = command.optsWithGlobals();
      exit = await act(command.args, {
        ...given,
        output: output === "-" ? undefined : output,
        colour: wantsColour(process.env),
      });
    });
  }

  try {
    await program.parseAsync(words, { from: "user" });
    return exit;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.unreadable;
    warn(`gp: ${harmless(messageOf(error))}`);
    return EXIT.unreadable;
  }
}
