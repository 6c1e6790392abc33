import { existsSync, fstatSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf } from "../exit.js";
import { filesOf } from "../input/sources.js";
import type { Options } from "../options.js";

/** Compares files and not names, as a link or a redirection may lead to an input too. */
export function refuseToOverwrite(
  { output, plugin = [] }: Pick<Options, "output" | "plugin">,
  inputs: readonly string[],
): void {
  if (output === undefined) return;
  if (!existsSync(dirname(output))) throw new Error(`cannot write ${output}: no such folder`);
  const target = existsSync(output) ? statSync(output) : undefined;
  if (!target?.isFile()) return;
  for (const file of [...inputs.flatMap(filesOf), ...plugin]) {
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
    const isNew = !existsSync(path);
    const target = isNew ? path : realpathSync(path);
    draft = `${target}.${process.pid}.part`;
    writeFileSync(draft, text, { mode: isNew ? undefined : statSync(target).mode });
    renameSync(draft, target);
  } catch (error) {
    if (draft && existsSync(draft)) rmSync(draft);
    throw new Error(`cannot write ${path}: ${messageOf(error)}`);
  }
}
