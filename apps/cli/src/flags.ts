import type { Size } from "@gp/grid";
import { InvalidArgumentError, Option } from "commander";

export function wholeNumberFrom(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `Expected a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ""}.`,
    );
  };
}

function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Expected a number of seconds above 0.");
}

export function amount(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a number.");
}

export function gridSize(text: string): Size {
  const match = /^(\d+)(?:[x×](\d+))?$/i.exec(text);
  if (!match) throw new InvalidArgumentError("Expected rows and columns, such as 10x12.");
  return { rows: Number(match[1]), columns: Number(match[2] ?? match[1]) };
}

function addField(text: string, fields: Record<string, string> = {}): Record<string, string> {
  const equals = text.indexOf("=");
  if (equals < 1) throw new InvalidArgumentError('Expected NAME=VALUE, such as fleet="4 3 2".');
  return { ...fields, [text.slice(0, equals)]: text.slice(equals + 1) };
}

const DEFAULT_SECONDS = 60;
const MOST_JOBS = 256;

export const jsonFlag = (): Option => new Option("--json", "print one JSON object a line");

export const timeoutFlag = (): Option =>
  new Option("--timeout <seconds>", "the time allowed for each puzzle").argParser(seconds).default(DEFAULT_SECONDS);

/** An expert puzzle is rare in some genres, and all the search for one is lost when time runs out. */
const SECONDS_FOR_AN_EXPERT = 300;

export const generatingTimeoutFlag = (): Option =>
  new Option(
    "--timeout <seconds>",
    `the time allowed for each puzzle (default: ${DEFAULT_SECONDS}, or ${SECONDS_FOR_AN_EXPERT} for an expert one)`,
  ).argParser(seconds);

export const secondsToGenerate = (difficulty: string | undefined): number =>
  difficulty === "expert" ? SECONDS_FOR_AN_EXPERT : DEFAULT_SECONDS;

export const jobsFlag = (): Option =>
  new Option("--jobs <n>", "worker threads for a long batch; 1 uses none (default: one for each core)").argParser(
    wholeNumberFrom(1, MOST_JOBS),
  );

export const pluginFlag = (): Option =>
  new Option("--plugin <file>", "add the genres that a JavaScript module exports").argParser(
    (file, files: string[] = []) => [...files, file],
  );

export const setFlag = (help: string): Option => new Option("--set <name=value>", help).argParser(addField);

export const inputFlags = (): Option[] => [
  new Option("--genre <id>", "the genre of input that names none"),
  setFlag("a field for input that lacks it"),
];

export const outputFlag = (): Option => new Option("-o, --output <file>", "write to a file, whole or not at all");
