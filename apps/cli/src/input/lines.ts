import { MAX_PUZZLE_BYTES } from "@gp/genre";

/** A line is cut off here. That is past every limit, so it is still refused, but memory stays flat. */
const LONGEST_LINE = 4 * MAX_PUZZLE_BYTES;

function decoderFor(start: Uint8Array): TextDecoder {
  if (start[0] === 0xff && start[1] === 0xfe) return new TextDecoder("utf-16le");
  return new TextDecoder(start[0] === 0xfe && start[1] === 0xff ? "utf-16be" : "utf-8");
}

/** Decodes UTF-8, or UTF-16 with a byte-order mark, and gives the lines as they come, several at a time. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncIterable<string[]> {
  let decoder: TextDecoder | undefined;
  let start: Uint8Array = new Uint8Array(0);
  let unfinished = "";
  for await (const chunk of chunks) {
    if (!decoder) start = start.length === 0 ? chunk : Buffer.concat([start, chunk]);
    if (start.length < 2) continue;
    const bytes = decoder ? chunk : start;
    decoder ??= decoderFor(start);
    // A carriage return at the very end may be the first half of a line end.
    const lines = (unfinished + decoder.decode(bytes, { stream: true })).split(/\r\n|\n|\r(?!$)/);
    unfinished = (lines.pop() ?? "").slice(0, LONGEST_LINE);
    yield lines;
  }
  const last = unfinished + (decoder ? decoder.decode() : new TextDecoder().decode(start));
  if (last !== "") yield [last.replace(/\r$/, "")];
}
