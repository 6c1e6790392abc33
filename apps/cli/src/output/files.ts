import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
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

const MOST_LINKS = 40;

/** Where a chain of symbolic links ends, whether or not there is a file yet. */
function endOfLinks(path: string, followed = 0): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  if (followed === MOST_LINKS) throw new Error("too many levels of symbolic links");
  return endOfLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)), followed + 1);
}

/** Writes where the shell's `>` would, but beside the file first, so that it is whole or as it was. */
export function writeWhole(path: string, text: string): void {
  let draft: string | undefined;
  try {
    const old = existsSync(path) ? statSync(path) : undefined;
    if (old) accessSync(path, constants.W_OK);
    // A device or a pipe cannot be replaced, and a new file would not have the other names of the old.
    if (old && (!old.isFile() || old.nlink > 1)) {
      writeFileSync(path, text);
      return;
    }
    const target = endOfLinks(path);
    draft = `${target}.${process.pid}.part`;
    writeFileSync(draft, text);
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } catch (error) {
    if (draft && existsSync(draft)) rmSync(draft);
    throw new Error(`cannot write ${path}: ${messageOf(error)}`);
  }
}
