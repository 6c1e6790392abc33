import type { Heading } from "@gp/genre/rules";
import { htmlPage, textElement } from "../markup.js";
import { competition } from "./competition.js";
import { instructions } from "./instructions.js";
import { PAPER_STYLE } from "./paper.js";
import { type BookletEntry, DEFAULT_TITLE } from "./parts.js";
import { solutions } from "./solutions.js";

export const BOOKLET_KINDS = ["instructions", "competition", "solutions"] as const;

export type BookletKind = (typeof BOOKLET_KINDS)[number];

const NAMES = {
  instructions: "Instruction booklet",
  competition: "Competition booklet",
  solutions: "Solution booklet",
};

/** One of a round's three booklets, as an HTML file with no script and nothing to fetch, for A4 or Letter in black and white. */
export function renderRoundBooklet(kind: BookletKind, entries: readonly BookletEntry[], heading: Heading = {}): string {
  const title = heading.title ?? DEFAULT_TITLE;
  const masthead = textElement("h1", title) + textElement("p", NAMES[kind], "kind");
  const body =
    kind === "solutions"
      ? solutions(entries, masthead)
      : { instructions, competition }[kind](entries, heading, masthead);
  return htmlPage(`${title}: ${NAMES[kind]}`, PAPER_STYLE, body);
}
