import type { Scene } from "@gp/genre";
import type { Overlay, Tone } from "@gp/render";
import type { Loaded } from "../input/load.js";
import type { Options } from "../options.js";
import { coloursOf, harmless } from "./terminal.js";

export async function picture(
  scene: Scene,
  options: Options,
  overlays: readonly Overlay[] = [],
  { coordinates = false } = {},
): Promise<string> {
  const { renderText } = await import("@gp/render");
  const { bold, cyan, dim, red, yellow, green, magenta } = coloursOf(options);
  const paints: Partial<Record<Tone, (text: string) => string>> = {
    given: bold,
    solution: cyan,
    faint: dim,
    fault: red,
    difference: yellow,
    hint: green,
    clue: magenta,
  };
  return renderText(scene, {
    overlays,
    coordinates,
    paint: options.colour ? (text, tone) => paints[tone]?.(text) ?? text : undefined,
  }).trimEnd();
}

export function heading({ genre, puzzle, place }: Loaded, options: Options): string {
  const { bold, dim } = coloursOf(options);
  const name = `${genre.name} ${puzzle.rows}×${puzzle.columns}`;
  return `${bold(harmless(puzzle.title ? `${puzzle.title} · ${name}` : name))}  ${dim(harmless(place))}`;
}
