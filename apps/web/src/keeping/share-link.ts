import { MAX_PUZZLE_BYTES } from "@gp/genre";

export type Mode = "set" | "practise";

export interface Shared {
  readonly mode: Mode;
  /** A `.gp` file. */
  readonly text: string;
}

/** Links of every version that was ever written must stay readable. */
const VERSION = "1";

/** The part of a link from its `#` on, which a browser sends to no server. */
export async function writeFragment({ mode, text }: Shared): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#${mode}/${VERSION}/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function unpack(body: string): Promise<string> {
  const bytes = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > MAX_PUZZLE_BYTES) throw new RangeError("too long");
  }
  return text;
}

/** The puzzle in a fragment, or `undefined` where it only names a screen. Throws if it is damaged. */
export async function readFragment(fragment: string): Promise<Shared | undefined> {
  if (["", "#", "#set", "#practise"].includes(fragment)) return undefined;
  const [, mode, version, body] = /^#(set|practise)\/(\d+)\/(.*)$/.exec(fragment) ?? [];
  if (version !== undefined && version !== VERSION)
    throw new Error("This link was made by a later version of GP. Close the app's tabs and open it again to update.");
  try {
    return { mode: mode === "set" ? mode : "practise", text: await unpack(body) };
  } catch {
    throw new Error("This link is damaged: it may have been cut short.");
  }
}
