import { type Clue, type Genre, type Puzzle, readPicture } from "@gp/genre";
import { FOR_HINTS, type Literal, literalsOf, Model, type Picture } from "@gp/solver";

/** The solutions of the model that keeps its premises, with all of them assumed but the `dropped` clues. */
export function solutionsUnderPremises<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  dropped: readonly Clue[],
): S[] {
  const model = new Model(FOR_HINTS);
  const { picture } = genre.build(model, puzzle);
  const assumed = [...model.premises].filter(([, premise]) => {
    if (premise.kind === "rule" && !genre.rules[premise.name])
      throw new Error(`the model names no known rule: ${premise.name}`);
    return (
      premise.kind !== "clue" || !dropped.some(({ field, index }) => field === premise.field && index === premise.index)
    );
  });
  return solutionsOf(
    genre,
    genre.withoutClues(puzzle, dropped),
    model,
    picture,
    assumed.map(([literal]) => literal),
  );
}

/** The solutions of the model that states the rules alone, with no shortcuts. */
export function plainSolutions<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P): S[] {
  const model = new Model({ plain: true });
  return solutionsOf(genre, puzzle, model, genre.build(model, puzzle).picture, []);
}

function solutionsOf<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  model: Model,
  picture: Picture,
  assumed: readonly Literal[],
): S[] {
  const found: S[] = [];
  const read = (): S =>
    genre.definition.solution.fromMarks(
      readPicture(puzzle, picture, (literal) => model.engine.holds(literal)),
      puzzle,
    );
  model.engine.enumerate(literalsOf(picture), () => found.push(read()) > 0, assumed);
  return found;
}
