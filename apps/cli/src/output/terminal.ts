import { once } from "node:events";
import picocolors from "picocolors";

export type Colours = ReturnType<typeof picocolors.createColors>;

export const coloursOf = ({ colour }: { readonly colour: boolean }): Colours => picocolors.createColors(colour);

export function wantsColour({ NO_COLOR, FORCE_COLOR, TERM }: NodeJS.ProcessEnv): boolean {
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb";
}

/** A user's text, with nothing left in it that a terminal would obey. */
export const harmless = (text: string): string =>
  text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (sign) =>
    sign === "\t" ? " " : sign === "\n" ? sign : "\ufffd",
  );

/** `JSON.stringify` leaves the control characters above ASCII as they are. */
export const jsonLine = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Prints a line, and waits if the reader has fallen behind. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}

export const warn = (text: string): void => void process.stderr.write(`${text}\n`);
