import { type GenreRules, type Puzzle, PuzzleError } from "@gp/genre/rules";
import { transcribe } from "../transcript.js";
import { CODECS } from "./codecs/index.js";

/** Throws a `PuzzleError` that names what the link cannot hold. The title and what serves only the key are left out. */
export function writePuzzLink<P extends Puzzle, S>(genre: GenreRules<P, S>, puzzle: P): string {
  const codec = CODECS.find((each) => each.genre === genre.id);
  if (!codec) throw new PuzzleError(`puzz.link does not have the genre ${genre.name}: Penpa+ can show it`);
  const { margin = 0 } = codec;
  const body = codec.body.write(transcribe(genre, puzzle));
  // Chat programs take a final full stop for the end of a sentence.
  const guard = body.endsWith(".") ? "/" : "";
  return `https://puzz.link/p?${codec.names[0]}/${puzzle.columns - margin}/${puzzle.rows - margin}/${body}${guard}`;
}
