#!/usr/bin/env node
import { run } from "./program.js";

// A reader such as `head` may leave before the end, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.stderr.write(`gp: cannot write the output: ${error.message}\n`);
  process.exit(error.code === "EPIPE" ? 0 : 2);
});

process.exitCode = await run(process.argv.slice(2));
