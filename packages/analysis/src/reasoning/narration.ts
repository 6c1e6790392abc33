import type { Marks } from "@gp/genre";
import type { Cell } from "@gp/grid";
import { type Literal, TRUE } from "@gp/solver";
import { sentenceOf } from "../wording.js";
import type { Argument } from "./argument.js";
import { leadFor, notesFor } from "./asides.js";
import type { Knowledge } from "./knowledge.js";
import { techniqueOf } from "./stage.js";
import type { RuledOut, Step, Thought } from "./step.js";
import type { Chain } from "./support.js";
import { type Depth, SEARCH, TWO_TOGETHER, techniqueOfStep } from "./techniques.js";
import type { Teller } from "./telling.js";

const depthOf = ({ technique, chain }: Argument): Depth =>
  technique === SEARCH
    ? "search"
    : chain && (chain.links.length > 2 || chain.links.some(({ aside }) => aside))
      ? "supposition"
      : "direct";

/** Turns arguments, which are about literals, into steps, which are about marks, cells and clues. */
export class Narrator {
  /** For each lemma and notion that has been told: the marks and guards that it comes down to. */
  private readonly origins = new Map<Literal, readonly Literal[]>();

  constructor(private readonly knowledge: Knowledge) {}

  private traced(support: readonly Literal[]): Literal[] {
    return [...new Set(support.flatMap((literal) => this.origins.get(literal) ?? literal))];
  }

  /** The light lemmas that an argument takes in passing, and then the argument, as one step. */
  stepOf(parts: readonly Argument[], progress: Marks): Step {
    const { stage } = this.knowledge;
    const main = parts[parts.length - 1];
    const lemmas = parts.slice(0, -1).filter(({ sentence }) => sentence !== "");
    const technique = techniqueOfStep(
      main.technique,
      lemmas.map((each) => each.technique),
    );
    const inner = new Set(lemmas.flatMap(({ conclusions }) => conclusions));
    for (const { conclusions, support } of parts) {
      const origins = this.traced(support);
      for (const literal of conclusions) if (!stage.isMark(literal)) this.origins.set(literal, origins);
    }
    const notes = notesFor(main, lemmas);
    const sentence =
      main.chain && notes
        ? `${main.teller.refuted(main.chain, "if", notes)} ${main.ending}`
        : [...leadFor(main, lemmas), main.sentence].join(" ");
    const isRuledOut = (literal: Literal): boolean => !stage.isMark(literal) && !stage.isNotion(literal);
    return {
      ...this.thoughtOf(sentence, technique.name, depthOf(main), main.conclusions, main.support),
      cost: technique.cost,
      ruledOut: [...inner, ...main.conclusions]
        .filter(isRuledOut)
        .map((literal): RuledOut => ({ text: main.teller.say([literal]), cells: stage.cellsOf(literal) })),
      chain: main.chain && this.thoughtsOf(main.chain, main.teller, notes),
      progress,
    };
  }

  thoughtsOf(chain: Chain, teller: Teller, notes?: readonly string[]): Thought[] {
    const { supposed, links } = chain;
    const sentences = teller.sentencesOf(chain, notes);
    const assumption = sentenceOf(`suppose ${teller.assumptionOf(chain)}`);
    return [
      ...(supposed === TRUE ? [] : [this.thoughtOf(assumption, "assumption", "supposition", [supposed], [])]),
      ...links.flatMap(({ units: [unit], conclusions, support, aside }, index) => {
        if (sentences[index] === "") return [];
        const isLast = index === links.length - 1;
        const technique = isLast ? "contradiction" : unit ? techniqueOf(unit, this.knowledge).name : TWO_TOGETHER.name;
        const thought = this.thoughtOf(
          sentences[index],
          technique,
          aside ? "supposition" : "direct",
          conclusions,
          support,
        );
        return isLast ? { ...thought, cells: unit && !unit.words.isScattered ? unit.cells : thought.uses } : thought;
      }),
    ];
  }

  private thoughtOf(
    sentence: string,
    technique: string,
    depth: Depth,
    conclusions: readonly Literal[],
    support: readonly Literal[],
  ): Thought {
    const { stage } = this.knowledge;
    const factsIn = (literals: readonly Literal[]) =>
      [...new Set(literals)].flatMap((literal) => stage.facts.get(literal) ?? []);
    const cellsIn = (literals: readonly Literal[]): Cell[] =>
      [...new Set(literals.flatMap((literal) => stage.cellsOf(literal)))].sort((one, other) => one - other);
    const marks = conclusions.filter((literal) => stage.isMark(literal));
    const origins = this.traced(support);
    return {
      ...stage.groundsOf(origins),
      sentence,
      technique,
      depth,
      facts: factsIn(marks),
      cells: cellsIn(marks.length > 0 ? marks : conclusions),
      builtOn: factsIn(origins),
      uses: cellsIn(origins),
    };
  }
}
