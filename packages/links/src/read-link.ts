import { MAX_PUZZLE_BYTES, PuzzleError } from "@gp/genre/rules";
import type { Imported, LinkOptions } from "./importing.js";
import { isShortened, readingsOf } from "./input/addresses.js";
import { foreignFormat } from "./input/foreign.js";
import { gather } from "./input/gatherer.js";
import { isPenpaLink } from "./penpa/envelope.js";
import { readPenpaLink } from "./penpa/read.js";
import { isPuzzLink, readPuzzLink } from "./puzzlink/read.js";
import { CUT_SHORT } from "./puzzlink/sequences.js";

export interface LinkReading {
  /** The puzzle as a `.gp` file. */
  readonly text: string;
  /** What the link holds and the puzzle does not. */
  readonly notes: readonly string[];
}

/** Whether the text starts like a URL, be it one that `readLink` takes or not. */
export const isLink = (text: string): boolean => ADDRESS.test(text) || isShortened(text);

// Without a scheme it takes a query or a fragment to tell an address from the path of a file.
const ADDRESS = /^\s*([a-z][a-z\d+.-]{0,30}:\/\/|www\.|[\w.-]{1,200}\.[a-z]{2,20}\/[\w./-]{0,200}[?#])/i;

async function readAddress(address: string, options: LinkOptions): Promise<Imported> {
  if (isPuzzLink(address)) return readPuzzLink(address, options);
  if (isPenpaLink(address)) return readPenpaLink(address, options);
  throw new PuzzleError(
    foreignFormat(address) ??
      (isShortened(address)
        ? "this link is shortened: open it in a browser first, and give the address that it leads to"
        : "expected a puzz.link or Penpa+ link that holds a puzzle. If this one is shortened, open it in a browser first"),
  );
}

/** The longest reading that is a whole puzzle. Failing that, the longest speaks for itself. */
async function readLongest([longest, ...shorter]: readonly string[], options: LinkOptions): Promise<Imported> {
  try {
    return await readAddress(longest, options);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    for (const address of shorter) {
      const imported = await readAddress(address, options).catch(() => undefined);
      if (imported && !imported.notes.some((note) => note.startsWith(CUT_SHORT))) return imported;
    }
    throw error;
  }
}

/** Turns a puzz.link or Penpa+ URL into a `.gp` file, or throws a `PuzzleError`. Nothing is requested over the network. */
export async function readLink(url: string, options: LinkOptions): Promise<LinkReading> {
  if (url.length > MAX_PUZZLE_BYTES) throw new PuzzleError("the link is too long: the limit is 1 MB");
  const found = isLink(url) ? [] : gather(url).filter(({ form }) => form === "link");
  const { genre, sheet, notes } = await readLongest(readingsOf(found.length === 1 ? found[0].text : url), options);
  const text = genre.print(sheet.puzzle, sheet);
  if (options.genre === undefined || genre.isNamed(options.genre)) return { text, notes };
  return { text, notes: [...notes, `the link names its own genre, so it is read as ${genre.name}`] };
}
