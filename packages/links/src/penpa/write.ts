import { type GenreRules, type Puzzle, PuzzleError } from "@gp/genre/rules";

export function writePenpaLink<P extends Puzzle, S>(genre: GenreRules<P, S>, _puzzle: P): string {
  throw new PuzzleError(`${genre.name} cannot be written as a Penpa+ link yet`);
}
