import { PuzzleError } from "@gp/genre";
import { EXIT, messageOf } from "../exit.js";
import type { Item } from "../input/items.js";
import type { Options } from "../options.js";
import type { Report } from "../tasks/task.js";
import { coloursOf, harmless } from "./terminal.js";

const SHOWN_AROUND = 60;

/** The line at fault, cut down to the part around the place, with a caret under that. */
async function excerpt(text: string, column: number, caret: string): Promise<string> {
  const { default: widthOf } = await import("string-width");
  const start = Math.max(0, column - 1 - SHOWN_AROUND);
  const before = harmless(`${start > 0 ? "…" : ""}${text.slice(start, column - 1)}`);
  const after = harmless(text.slice(column - 1, column + SHOWN_AROUND));
  return `\n  ${before}${after}\n  ${" ".repeat(widthOf(before))}${caret}`;
}

/** The report on a puzzle that could not be read, or not be worked on. */
export async function errorReport(error: unknown, item: Item, options: Options): Promise<Report> {
  const { red, bold } = coloursOf(options);
  const message = messageOf(error);
  const { line: ownLine, column } = error instanceof PuzzleError ? error : { line: 1, column: 1 };
  const line = item.firstLine + ownLine - 1;
  const json = { status: "error", file: item.source, number: item.number, error: { message, line, column } };
  if (options.json) return { exit: EXIT.unreadable, json };
  const label = red(item.number === undefined ? "error" : `error in puzzle ${item.number}`);
  if (item.form === "unreadable")
    return {
      exit: EXIT.unreadable,
      json,
      warning: `${bold(harmless(item.source))}: ${label}: ${harmless(message)}`,
    };
  const isSupplied = error instanceof PuzzleError && error.suppliedField !== undefined;
  const shown = isSupplied
    ? " (given with --set)"
    : error instanceof PuzzleError
      ? await excerpt(item.text.split("\n")[ownLine - 1] ?? "", column, red("^"))
      : "";
  return {
    exit: EXIT.unreadable,
    json,
    warning: `${bold(`${harmless(item.source)}:${line}:${column}`)}: ${label}: ${harmless(message)}${shown}`,
  };
}
