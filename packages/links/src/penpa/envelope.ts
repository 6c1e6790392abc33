import { MAX_PUZZLE_BYTES, PuzzleError, quote } from "@gp/genre/rules";
// The main entry loads Node's worker threads, which we do not use. This one runs everywhere.
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate/browser";

// Browsers, workers and Node all have these, but the language's own library does not declare them.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

const HOME = "https://swaroopg92.github.io/penpa-edit/";
/** The parameters follow `#`, or `?` in older links. */
const PAYLOAD = /^([^#]*#|[^?]*\?)([^&]*&)*?p=/;
const MODE = /[?#&]m=(edit|solve)\b/;

/** Before deflating, Penpa+ shortens each of these words to `z` and one character. A `z` itself becomes `zZ`. */
const SHORT_FORMS = new Map([
  ["Z", "z"],
  ["O", "null"],
  ...`9qa Qpu_q Apu_a Ggrid Medit_mode Ssurface Lline ElineE Wwall Ccage Nnumber Ysymbol Pspecial Bboard Rcommand_redo
    Ucommand_undo 8command_replay 1numberS Ffreeline 2freelineE Tthermo 3arrows Ddirection 0squareframe 5polygon
    4deletelineE 6killercages 7nobulbthermo ___a`
    .split(/\s+/)
    .map((entry) => [entry[0], `"${entry.slice(1)}"`] as const),
]);

/** Deflate packs at most 1,032 bytes into one, so a step adds about a megabyte at worst. */
const INFLATE_STEP = 1024;

export const isPenpaLink = (url: string): boolean => MODE.test(url) && PAYLOAD.test(url);

export const damaged = (what: string): PuzzleError =>
  new PuzzleError(`the Penpa+ link is damaged or cut short: ${what} cannot be read`);

export const tooLong = (): PuzzleError =>
  new PuzzleError("the Penpa+ link holds too much: the limit is 1 MB after inflating");

/** Reads base64 of raw deflate. */
export function unpack(base64: string): string {
  const inflated = new Uint8Array(MAX_PUZZLE_BYTES);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    if (length + chunk.length <= inflated.length) inflated.set(chunk, length);
    length += chunk.length;
  });
  try {
    const bytes = strToU8(atob(base64), true);
    for (let start = 0; start < bytes.length && length <= MAX_PUZZLE_BYTES; start += INFLATE_STEP)
      inflater.push(bytes.subarray(start, start + INFLATE_STEP), start + INFLATE_STEP >= bytes.length);
  } catch {
    throw damaged("its data");
  }
  if (length > MAX_PUZZLE_BYTES) throw tooLong();
  return strFromU8(inflated.subarray(0, length));
}

/** The lines of text that a link holds. */
export function openLink(url: string): string[] {
  const start = PAYLOAD.exec(url)?.[0].length ?? 0;
  const [typed] = url.slice(start).split(/[&#?]/);
  const stray = /[^a-z\d+/= %]|%(?!2[0BF]|3D)/i.exec(typed);
  if (stray)
    throw new PuzzleError(`found ${quote(stray[0])} in the link, expected base64`, {
      line: 1,
      column: start + stray.index + 1,
    });
  // Some programs escape the signs of base64, or take a plus for a space.
  const [base64] = decodeURIComponent(typed).replaceAll(" ", "+").split("=");
  // A last sign that makes no byte can only come from prose after the link.
  const text = unpack(base64.length % 4 === 1 ? base64.slice(0, -1) : base64);
  return text.replace(/z(\w)/g, (short, sign: string) => SHORT_FORMS.get(sign) ?? short).split("\n");
}

/** A link that opens ready to solve. Deflate does as well as the short forms, so only the `z` is escaped. */
export function sealLink(lines: readonly string[]): string {
  const bytes = strToU8(lines.join("\n").replaceAll("z", "zZ"));
  if (bytes.length > MAX_PUZZLE_BYTES) throw tooLong();
  return `${HOME}#m=solve&p=${btoa(strFromU8(deflateSync(bytes, { level: 9 }), true))}`;
}
