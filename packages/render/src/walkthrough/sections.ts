import { blankMarks, type GenreRules, type Marks, type Puzzle, type Scene } from "@gp/genre/rules";
import { element, escaped, textElement } from "../markup.js";
import type { Overlay } from "../overlay.js";
import { GREY_PALETTE, LIGHT_PALETTE, type Palette } from "../svg/palette.js";
import { renderSvg } from "../svg/render-svg.js";
import { factOverlay, overlaysOf, paragraphsOf, type ShownStep } from "./steps.js";

export interface Walkthrough {
  readonly steps: readonly ShownStep[];
  /** The marks before the first step. */
  readonly start?: Marks | undefined;
  /** What to say after the last. */
  readonly ending: string;
}

/** Steps that cost no more than this share a picture, up to so many of them. */
const MOST_FOLDED = { cost: 3, steps: 10 };

/** How the pictures look, and what the text calls their marks. */
export interface Look {
  readonly palette: Palette;
  readonly cellSize: number;
  readonly key: string;
  readonly supposed: string;
}

export const IN_COLOUR: Look = {
  palette: LIGHT_PALETTE,
  cellSize: 30,
  key: "Green shows what is new, and purple what a step uses.",
  supposed: "What is supposed (orange), and where it fails (red)",
};

export const IN_GREY: Look = {
  palette: { ...GREY_PALETTE, solution: "#707070" },
  cellSize: 22,
  key: "What is new is bold or ringed, and what a step uses has a dashed ring.",
  supposed: "What is supposed (bold or dashed), and where it fails (boxed)",
};

const pictureOf = (
  { palette, cellSize }: Look,
  scene: Scene,
  overlays: readonly Overlay[] = [],
  caption = "",
): string =>
  element("figure", {}, [
    renderSvg({ ...scene, legend: undefined }, { overlays, coordinates: true, palette, cellSize }),
    caption && textElement("figcaption", caption),
  ]);

/** The indexes of the steps, by the picture that they share. */
function stretchesOf(steps: readonly ShownStep[]): number[][] {
  const isEasy = (index: number): boolean => steps[index].cost <= MOST_FOLDED.cost;
  const stretches: number[][] = [];
  for (const index of steps.keys()) {
    const last = stretches.at(-1);
    if (last && isEasy(index) && isEasy(last[0]) && last.length < MOST_FOLDED.steps) last.push(index);
    else stretches.push([index]);
  }
  return stretches;
}

function itemOf(step: ShownStep): string {
  const paragraphs = paragraphsOf(step);
  const links = paragraphs.filter(({ isLink }) => isLink).map(({ text }) => textElement("li", text));
  if (links.length === 0) return textElement("li", step.sentence);
  const [opening, closing] = paragraphs.filter(({ isLink }) => !isLink).map(({ text }) => escaped(text));
  return element("li", {}, [opening, element("ul", {}, links), closing]);
}

/** What a supposition leads to, up to the place where a rule breaks. */
function supposedPicture(
  look: Look,
  genre: GenreRules,
  puzzle: Puzzle,
  before: Marks,
  { chain = [] }: ShownStep,
): string {
  const facts = chain.flatMap((link) => link.facts);
  if (facts.length === 0) return "";
  const marks = { cells: [...before.cells], joins: [...before.joins] };
  for (const fact of facts) {
    if ("cell" in fact) marks.cells[fact.cell] = fact.mark;
    else marks.joins[fact.edge] = fact.joined;
  }
  const overlays = [factOverlay("difference", facts), { tone: "fault", cells: chain.at(-1)?.cells } as const];
  return pictureOf(look, genre.drawProgress(puzzle, marks), overlays, look.supposed);
}

/** Each stretch of steps, with its picture. */
export function stepSections(genre: GenreRules, puzzle: Puzzle, { steps, start }: Walkthrough, look: Look): string[] {
  return stretchesOf(steps).map((indexes) => {
    const own = indexes.map((index) => steps[index]);
    const [first, last] = [indexes[0], indexes[indexes.length - 1]];
    const isAlone = first === last;
    const overlays = isAlone
      ? overlaysOf(genre, puzzle, own[0])
      : [
          factOverlay(
            "hint",
            own.flatMap(({ facts }) => facts),
          ),
        ];
    const before = steps[first - 1]?.progress ?? start ?? blankMarks(puzzle);
    return element("section", { class: "steps" }, [
      textElement("h2", isAlone ? `Step ${first + 1}: ${own[0].technique}` : `Steps ${first + 1} to ${last + 1}`),
      element("div", { class: "pictures" }, [
        isAlone ? supposedPicture(look, genre, puzzle, before, own[0]) : "",
        pictureOf(look, genre.drawProgress(puzzle, steps[last].progress), overlays),
      ]),
      element("ol", { start: first + 1 }, own.map(itemOf)),
    ]);
  });
}

export const keyOf = ({ key }: Look): string => textElement("p", `r2c5 is the cell in row 2 and column 5. ${key}`);
