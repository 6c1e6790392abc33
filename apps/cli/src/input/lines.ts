import { pipeline, type Readable } from "node:stream";
import { MAX_PUZZLE_BYTES } from "@gp/genre";
import { DecodeStream } from "encoding-sniffer";

/** A line is cut off here. That is past every limit, so it is still refused, but memory stays flat. */
const LONGEST_LINE = 2 * MAX_PUZZLE_BYTES;

/** Decodes UTF-8, or UTF-16 with a byte-order mark, and gives the lines as they come, several at a time. */
export async function* linesOf(bytes: Readable): AsyncIterable<string[]> {
  let unfinished = "";
  let endsInReturn = false;
  // An error reaches the loop through the last stream.
  for await (const text of pipeline(bytes, new DecodeStream({ defaultEncoding: "utf-8", maxBytes: 3 }), () => {})) {
    const lines: string[] = text.slice(endsInReturn && text.startsWith("\n") ? 1 : 0).split(/\r\n?|\n/);
    endsInReturn = text.endsWith("\r");
    lines[0] = unfinished.length > LONGEST_LINE ? unfinished : unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield lines;
  }
  if (unfinished !== "") yield [unfinished];
}
