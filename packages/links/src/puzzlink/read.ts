import { listed, MAX_SIDE, PuzzleError, quote } from "@gp/genre/rules";
import type { Imported, LinkOptions } from "../importing.js";
import { readTranscript, type Transcript } from "../transcript.js";
import { Body } from "./body.js";
import { CODECS } from "./codecs/index.js";
import type { Codec, Part } from "./parts.js";

/** pzprjs runs on many hosts, always as the page `p`. Penpa+ may wrap the link, and settings may open its query. */
const PAGE = /^([^?#]*[?#](m=\w+&)?p=)?[^?#]*\/p(\.html)?\?(\w+=\w+&)*/;
/** What a site adds to a link that passes through it, and the slash that guards a last full stop. */
const TRAILER = /\/?([?&#].*)?$/s;

export const isPuzzLink = (url: string): boolean => PAGE.test(url);

function refuseVariantMark(link: Body): void {
  const mark = link.accept(/v:[^/]*/y);
  if (mark) throw link.refusal('the link is marked ("v:") as following variant rules, which it does not hold', mark);
}

function readName(link: Body): Codec {
  refuseVariantMark(link);
  const typed = link.expect(/[^/]+/y, "the name of a genre");
  const name = typed.replace(/_(edit|play)$/, "");
  const codec = CODECS.find(({ names }) => names.includes(name));
  if (codec) return codec;
  if (name.startsWith("pzprv"))
    throw link.refusal('the link holds a saved file, not a puzzle: open it and choose "Export URL"', typed);
  const known = listed(CODECS.map(({ names }) => names[0]));
  throw link.refusal(`${quote(name)} is not one of our genres: those that puzz.link has are ${known}`, typed);
}

/** Gives the layout of the body that the flags call for. */
function readFlags(link: Body, { variants = {}, formerBodies = {}, harmless = "", body }: Codec): Pick<Part, "read"> {
  refuseVariantMark(link);
  const flags = link.accept(/[a-z]+\//y);
  if (!flags) return body;
  const letters = flags.slice(0, -1);
  if ([...letters].every((letter) => harmless.includes(letter))) return body;
  if (letters.length === 1 && formerBodies[letters]) return formerBodies[letters];
  const variant = [...letters].map((letter) => variants[letter]).find(Boolean);
  throw link.refusal(
    variant
      ? `the link is for a variant: ${variant}`
      : `the link has the unknown flag ${quote(letters)}, which may change the rules`,
    flags,
  );
}

function readSide(link: Body, lines: "rows" | "columns"): number {
  const text = link.expect(/0*[1-9]\d*(\/|$)/y, `the number of ${lines}`);
  const count = Number.parseInt(text, 10);
  if (count > MAX_SIDE) throw link.refusal(`too many ${lines}: the limit is ${MAX_SIDE}`, text);
  return count;
}

const unescaped = (query: string): string => query.replace(/%(2[45ABDEF]|3[AD]|40)/gi, decodeURIComponent);

export async function readPuzzLink(url: string, options: LinkOptions): Promise<Imported> {
  const start = PAGE.exec(url)?.[0].length ?? 0;
  const typed = url.slice(start);
  try {
    return await readQuery(unescaped(typed).replace(TRAILER, ""), start, options);
  } catch (error) {
    // A percent sign is also the older prefix of a large number.
    if (!typed.includes("%")) throw error;
    return readQuery(typed.replace(TRAILER, ""), start, options).catch(() => Promise.reject(error));
  }
}

async function readQuery(query: string, start: number, { loadGenre, supplied }: LinkOptions): Promise<Imported> {
  const link = new Body(query, start);
  const codec = readName(link);
  if (!link.accept(/\//y)) throw new PuzzleError("the link names a genre, but gives no size and no puzzle");
  const layout = readFlags(link, codec);
  const [columns, rows] = (["columns", "rows"] as const).map((lines) => readSide(link, lines) + (codec.margin ?? 0));
  const transcript: Transcript = { columns, rows, fields: {} };
  const body = link.rest();
  layout.read(body, transcript);
  if (body.next !== "") throw body.unexpected("its end: the grid is full");
  const genre = await loadGenre(codec.genre);
  return { genre, sheet: readTranscript(genre, transcript, supplied), notes: [...body.notes] };
}
