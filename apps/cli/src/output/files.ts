import { existsSync, fstatSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { messageOf } from "../exit.js";
import { filesOf } from "../input/sources.js";

/** Compares files and not names, as a link or a redirection may lead to an input too. */
export function refuseToOverwrite(output: string | undefined, inputs: readonly string[]): void {
  const target = output === undefined ? undefined : statSync(output, { throwIfNoEntry: false });
  if (!target?.isFile()) return;
  for (const file of inputs.flatMap(filesOf)) {
    const source = file === "-" ? fstatSync(0) : existsSync(file) ? statSync(file) : undefined;
    if (source?.ino === target.ino && source.dev === target.dev)
      throw new Error(`${output} is an input: name another file to write`);
  }
}

/** Writes beside the file and then renames, so that it is whole or as it was. */
export function writeWhole(path: string, text: string): void {
  let draft: string | undefined;
  try {
    // A device or a pipe cannot be replaced.
    if (existsSync(path) && !statSync(path).isFile()) {
      writeFileSync(path, text);
      return;
    }
    const target = existsSync(path) ? realpathSync(path) : path;
    draft = `${target}.${process.pid}.part`;
    writeFileSync(draft, text);
    renameSync(draft, target);
  } catch (error) {
    if (draft && existsSync(draft)) rmSync(draft);
    throw new Error(`cannot write ${path}: ${messageOf(error)}`);
  }
}
