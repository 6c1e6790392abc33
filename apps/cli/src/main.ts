import { EXIT, messageOf } from "./exit.js";
import { run } from "./program.js";

export { work } from "./worker.js";

export async function main(): Promise<void> {
  // A reader such as `head` may leave before the end, which is no fault.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.stderr.write(`gp: cannot write the output: ${messageOf(error)}\n`);
    process.exit(error.code === "EPIPE" ? EXIT.ok : EXIT.unreadable);
  });
  // There is nowhere left to report this one, and the results may still be wanted.
  process.stderr.on("error", () => {});
  process.exitCode = await run(process.argv.slice(2));
}
