import { listed } from "@gp/genre";
import { nameCells } from "@gp/grid";
import { type Literal, not, TECHNIQUES, TRUE, type View } from "@gp/solver";
import { sentenceOf } from "../wording.js";
import { describeLiterals, grouped } from "./claims.js";
import type { Knowledge } from "./knowledge.js";
import type { Unit } from "./stage.js";
import type { Chain, Link, Supporter } from "./support.js";

const MOST_MARKS_QUOTED = 8;
const MOST_INSTANCES_SUMMED = 5;
const MOST_CASES_NAMED = 6;

/** Puts links and chains into words. `moment` is when the step that they belong to was found. */
export class Teller {
  constructor(
    private readonly knowledge: Knowledge,
    private readonly supporter: Supporter,
    private readonly moment: number,
  ) {}

  say(literals: readonly Literal[]): string {
    return describeLiterals(this.knowledge.stage, literals);
  }

  /** What is supposed is not yet a must: `r1c1 does not hold 5`. */
  private supposing(literal: Literal): string {
    return this.say([literal]).replace(" cannot be ", " is not ").replace(" cannot ", " does not ");
  }

  /** A chain's assumption, with the one value that it leaves its cell, if it does. */
  assumptionOf({ supposed, links: [first] }: Chain): string {
    const { stage } = this.knowledge;
    const isCandidate = !stage.isMark(supposed) && stage.isMark(not(supposed));
    const isLeft = (literal: Literal): boolean =>
      stage.isMark(literal) && `${stage.cellsOf(literal)}` === `${stage.cellsOf(supposed)}`;
    const left = isCandidate ? [...first.before].filter(isLeft) : [];
    return this.supposing(supposed) + (left.length > 0 ? `, so that ${this.say(left)}` : "");
  }

  /** What a reader knows: the marks, the lemmas that were told before this one was found, and what a link cites. */
  private readerKnows(cited: readonly Literal[], before: ReadonlySet<Literal>): (literal: Literal) => boolean {
    const { knowledge, moment } = this;
    const { stage, engine } = knowledge;
    const isSeen = (literal: Literal): boolean =>
      !knowledge.lemmas.has(literal) || (knowledge.told.has(literal) && knowledge.knewAt(moment, literal));
    let known: Set<Literal> | undefined;
    return (literal) => {
      if (before.has(literal)) return true;
      if (!knowledge.knows(literal)) return false;
      if (stage.isMark(literal) || knowledge.lemmas.size === 0) return true;
      if (engine.assumptionsBehind(literal).every(isSeen)) return true;
      const seen = (): Literal[] =>
        engine.knownSince(0).filter((each) => stage.isMark(each) || (knowledge.told.has(each) && isSeen(each)));
      known ??= new Set(this.supporter.consequencesOf([...seen(), ...cited, ...before]));
      return known.has(literal);
    };
  }

  viewOf(link: Link): View {
    const { units, support, conclusions, before, after } = link;
    const { knowledge, supporter } = this;
    const { stage } = knowledge;
    const cited = support.filter((literal) => !units.some(({ guards }) => guards.includes(literal)));
    let used: Set<Literal> | undefined;
    const uses = (literal: Literal): boolean => {
      used ??= new Set(supporter.consequencesOf(cited));
      return used.has(literal);
    };
    const whole = this.readerKnows(cited, before);
    // Deep in a supposition, all that is known may have gone past a link, which is then told from what it cites.
    const knows = before.size > 0 && supporter.isOvertaken(link, whole) ? uses : whole;
    let concluded: Set<Literal> | undefined;
    const concludes = (literal: Literal): boolean => {
      concluded ??= new Set(conclusions.length > 0 ? supporter.consequencesOf([...cited, ...conclusions]) : []);
      return concluded.has(literal) && !knows(literal);
    };
    // A link may conclude only helper variables, and then the marks that come of those speak for it.
    const spoken = conclusions.some((literal) => stage.isNamed(literal))
      ? conclusions
      : [...after].filter((literal) => stage.isMark(literal) && concludes(literal));
    return {
      claim: describeLiterals(stage, spoken, units[0]?.words.cells?.[0]),
      knows,
      concludes,
      uses,
      say: (literals) => this.say(literals),
      name: (cells, conjunction) => nameCells(stage.puzzle, cells, conjunction),
    };
  }

  /** For an instance with no words of its own: the marks that it starts from, and its rules. */
  private plainly(unit: Unit, { support }: Link): { given: string; rules: string } {
    const { stage } = this.knowledge;
    const marks = support.filter((literal) => stage.isNamed(literal));
    const own = stage.groundsOf(support.filter((literal) => unit.guards.includes(literal)));
    const rules = own.rules.map((rule) => stage.genre.rules[rule].replace(/\.$/, "")).join(". ");
    return {
      given: marks.length > MOST_MARKS_QUOTED ? "" : this.say(marks),
      rules: rules && unit.isWordless ? ` (“${rules}”)` : "",
    };
  }

  /** Why a link's conclusions follow, as a clause. Empty if they have no words. */
  explained(link: Link): string {
    const [unit] = link.units;
    const view = this.viewOf(link);
    if (!unit || view.claim === "") return view.claim;
    const own = unit.words.explain?.(view);
    if (own !== undefined) return own;
    const { given, rules } = this.plainly(unit, link);
    return `${given && `as ${given}, `}it follows from ${unit.words.name}${rules} that ${view.claim}`;
  }

  /** What is wrong in a link that breaks, as a clause. */
  broken(link: Link): string {
    const { stage } = this.knowledge;
    const evident = link.support.flatMap((literal) => stage.unitOfGuard.get(literal) ?? []);
    const unit = link.units[0] ?? evident.find(({ words }) => words.technique === TECHNIQUES.evident);
    if (!unit)
      return `that does not fit with what is known: ${this.say(link.support.filter((each) => !link.before.has(each))) || "the grid has no room for it"}`;
    const own = unit.words.broken?.(this.viewOf({ ...link, units: [unit] }));
    return own ?? `${unit.words.name} cannot be met${this.plainly(unit, link).rules}`;
  }

  /** A sentence for each link of a chain, after the assumption, with its note. Empty for a link that has no words. */
  sentencesOf(chain: Chain, notes: readonly string[] = []): string[] {
    return this.bareSentencesOf(chain).map((sentence, index) => [notes[index], sentence].filter(Boolean).join(" "));
  }

  private bareSentencesOf({ links, supposed }: Chain): string[] {
    return links.map((link, index) => {
      const isLast = index === links.length - 1;
      if (link.aside) {
        const ending = isLast
          ? "But the other case fails too."
          : sentenceOf(`so ${this.say([not(link.aside.supposed)])}`);
        return `${this.refuted(link.aside, supposed === TRUE ? "if" : "if now")} ${ending}`;
      }
      if (isLast) return sentenceOf(`${supposed === TRUE && index === 0 ? "" : "but then "}${this.broken(link)}`);
      const clause = this.explained(link);
      return clause && sentenceOf(clause);
    });
  }

  /** Why the assumption of a chain fails. */
  refuted(chain: Chain, opening = "if", notes?: readonly string[]): string {
    const supposed = this.assumptionOf(chain);
    const [first] = chain.links;
    if (chain.links.length === 1 && !first.aside) return sentenceOf(`${opening} ${supposed}, ${this.broken(first)}`);
    const start = sentenceOf(`${opening === "if" ? "suppose" : "within that, try the case that"} ${supposed}`);
    return [start, ...this.sentencesOf(chain, notes)].filter((sentence) => sentence !== "").join(" ");
  }

  /** Where some cases lie, in brackets, unless that is too much to read. */
  private placesOf(cases: readonly Literal[]): string {
    const { stage } = this.knowledge;
    const places = cases.map((literal) => nameCells(stage.puzzle, stage.cellsOf(literal)));
    return places.length > MOST_CASES_NAMED || places.includes("") ? "" : ` (at ${places.join("; at ")})`;
  }

  /** What a lemma means for the other cells of an instance that uses it, as for the other half of a magnet. */
  carriedOver(lemma: readonly Literal[], { cells }: Unit, support: readonly Literal[]): Literal[] {
    const { stage } = this.knowledge;
    const isOwn = (literal: Literal): boolean =>
      stage.isMark(not(literal)) && stage.cellsOf(literal).every((cell) => cells.includes(cell));
    const strays = lemma.filter((literal) => stage.isMark(not(literal)) && !isOwn(literal));
    if (strays.length === 0) return [];
    const evident = support.filter((each) => stage.unitOfGuard.get(each)?.words.technique === TECHNIQUES.evident);
    const anyway = new Set(this.supporter.consequencesOf(evident));
    return this.supporter
      .consequencesOf([...evident, ...strays])
      .filter((literal) => isOwn(literal) && !anyway.has(literal) && !lemma.includes(literal));
  }

  /** What light lemmas rule out, in short: by each instance, the cases that it sets aside. */
  summary(lemmas: readonly { readonly unit: Unit | undefined; readonly conclusions: readonly Literal[] }[]): string {
    const { stage } = this.knowledge;
    const byName = grouped(lemmas, ({ unit }) => unit?.words.name ?? "what is marked");
    if (byName.length > MOST_INSTANCES_SUMMED) {
      const names = byName.map(([name]) => name);
      const shown = names.length > MOST_MARKS_QUOTED ? [...names.slice(0, MOST_MARKS_QUOTED - 1), "the like"] : names;
      return sentenceOf(`set aside what clashes with ${listed(shown, "or")}`);
    }
    const sentences = byName.flatMap(([name, own]) => {
      const clash = own[0].unit?.words.clash ?? `clash with ${name}`;
      const literals = own.flatMap(({ conclusions }) => conclusions);
      return grouped(literals, (literal) => stage.notionOf(not(literal))?.among).map(([among, alike]) =>
        among
          ? `${alike.length === 1 ? "one" : alike.length} of the ${among}${this.placesOf(alike)} would ${clash}`
          : `because of ${name}, ${this.say(alike)}`,
      );
    });
    return sentences.map(sentenceOf).join(" ");
  }
}
