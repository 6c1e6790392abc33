import type { Genre, Marks, Puzzle } from "@gp/genre";
import { FOR_HINTS, type Literal, Model, not, TECHNIQUES } from "@gp/solver";
import { type Fact, factsOf, literalsFor, withFacts } from "../facts.js";
import { describeGrounds, sentenceOf } from "../wording.js";
import type { Argument } from "./argument.js";
import { Finder, type Offer } from "./finder.js";
import { trueInSome } from "./goals.js";
import { type Finding, isLight, Knowledge, type Lemma } from "./knowledge.js";
import { Narrator } from "./narration.js";
import { isOpen } from "./probing.js";
import { Searcher } from "./search.js";
import { Stage, techniqueOf } from "./stage.js";
import type { Step } from "./step.js";
import { Supporter } from "./support.js";
import { SEARCH, techniqueOfChain } from "./techniques.js";
import { Teller } from "./telling.js";

/** A step, with the arguments in it: the light lemmas that it takes in passing, and then its own. */
export interface Reasoned {
  readonly step: Step;
  readonly arguments: readonly Argument[];
  /** How many steps as easy were on offer. */
  readonly choices: number;
}

interface Manner {
  /** Every mark that the goals share is known to be forced. */
  readonly isSure: boolean;
  /** A grade rests on the walk, so it must not miss a reason for want of patience. */
  readonly isGraded: boolean;
}

/** Of a loop along the grid lines. */
const isLine = (fact: Fact): boolean => ("cell" in fact ? fact.mark !== "." : !fact.joined);

/** Walks from some progress towards a solution, one thought at a time. */
export class Reasoner {
  readonly stage: Stage;
  progress: Marks;
  private readonly knowledge: Knowledge;
  private readonly supporter: Supporter;
  private readonly finder: Finder;
  private searcher: Searcher | undefined;
  private readonly narrator: Narrator;

  /** `goals` are the marks of some solutions that agree with the progress. The more there are, the less it tries in vain. */
  constructor(
    genre: Genre<Puzzle, unknown>,
    puzzle: Puzzle,
    progress: Marks,
    goals: readonly Marks[],
    deadline: number,
    private readonly manner: Manner = { isSure: false, isGraded: true },
  ) {
    const stage = new Stage(genre, puzzle, new Model({ deadline, ...FOR_HINTS }));
    const engine = stage.twin();
    const right = trueInSome(stage, engine, goals);
    this.stage = stage;
    this.knowledge = new Knowledge(stage, literalsFor(stage.picture, factsOf(progress)));
    this.supporter = new Supporter(this.knowledge, engine);
    this.narrator = new Narrator(this.knowledge);
    this.finder = new Finder(this.knowledge, (literal) => !right.has(literal), manner.isGraded);
    // Only a mark that all the goals share can be forced.
    this.finder.targets = [...right].filter((literal) => stage.isMark(literal) && !right.has(not(literal)));
    this.progress = progress;
    this.markSince(0);
  }

  private markSince(moment: number): void {
    const { stage, knowledge } = this;
    const facts = knowledge.engine.knownSince(moment).flatMap((literal) => stage.facts.get(literal) ?? []);
    this.progress = withFacts(stage.puzzle, facts, this.progress);
  }

  /** The next step that makes a mark, after any that only rule out what it needs. None if no mark is forced. */
  next(): Reasoned[] {
    const { knowledge, finder } = this;
    finder.targets = finder.targets.filter((literal) => isOpen(knowledge.engine, literal));
    const offer = finder.targets.length > 0 && (finder.next() ?? this.bySearch());
    if (!offer) return [];
    const { moment } = offer.finding.supposed === undefined ? knowledge.engine : offer.finding;
    const main = this.runOn(this.argueForMarks(offer, moment), moment);
    const reasoned = this.stepsOf(main, offer.choices);
    finder.settle();
    const settled = knowledge.engine.moment;
    knowledge.add(main.conclusions);
    this.markSince(settled);
    const last = reasoned[reasoned.length - 1];
    finder.focus = last.step.cells;
    return reasoned.with(-1, { ...last, step: { ...last.step, progress: this.progress } });
  }

  private bySearch(): Offer | undefined {
    this.finder.settle();
    this.searcher ??= new Searcher(this.knowledge, this.manner.isSure);
    const finding = this.searcher.next(this.finder.targets);
    return finding && { finding, choices: 1 };
  }

  /** Of some new marks, those worth saying. A cross beside a finished line, or a border between two numbers, is not. */
  private worthSaying(literals: readonly Literal[]): Literal[] {
    const { stage, knowledge } = this;
    const { engine } = knowledge;
    const { input, gesture } = stage.genre.definition.solution;
    const isLoop = input === "loop" || gesture === "sides";
    const rankOf = (literal: Literal): number => {
      const [fact] = stage.facts.get(literal) ?? [];
      if (!fact) return 4;
      if (gesture === "sides") return isLine(fact) ? 0 : 3;
      return "cell" in fact ? 1 : fact.joined ? (isLoop ? 0 : 2) : 3;
    };
    const { depth } = engine;
    const said = literals
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .filter((literal) => (engine.knows(literal) ? !isLoop && rankOf(literal) === 1 : engine.assume(literal)));
    engine.retract(engine.depth - depth);
    return said;
  }

  /** Takes in what like instances conclude, one after another, from the marks that an argument makes. */
  private runOn(first: Argument, moment: number): Argument {
    const { knowledge, supporter, stage } = this;
    const { engine } = knowledge;
    const [start] = first.finding.units;
    if (first.chain || !start?.words.runsOn) return first;
    const { gesture } = stage.genre.definition.solution;
    const kindOf = ([literal]: readonly Literal[]): string =>
      `${stage.facts.get(literal)?.map((fact) => (gesture === "sides" ? isLine(fact) : "cell" in fact ? fact.mark : fact.joined))}`;
    const { depth } = engine;
    const conclusions = [...first.conclusions];
    const support = new Set(first.support);
    knowledge.add(conclusions);
    // A line goes on from its own end, and does not leap to another by way of the crosses beside it.
    const isOneLine = stage.facts
      .get(conclusions[0])
      ?.some((fact) => (gesture === "sides" ? isLine(fact) : "edge" in fact && fact.joined));
    for (let [seen, said] = [moment, 0]; seen < engine.moment; ) {
      const news = isOneLine ? conclusions.slice(said) : engine.knownSince(seen);
      const touched = new Set(news.flatMap((literal) => stage.unitsOver(literal)));
      [seen, said] = [engine.moment, conclusions.length];
      for (const unit of touched) {
        const finding = unit.words.runsOn && this.finder.singles.yieldOf(unit)?.findings[0];
        const next = finding ? this.worthSaying(finding.conclusions) : [];
        if (!finding || kindOf(next) !== kindOf(first.conclusions) || knowledge.burdenOf(finding.core) > 0) continue;
        const needed = supporter.single(finding, next).support;
        const isOld = (literal: Literal): boolean =>
          stage.unitOfGuard.has(literal) || knowledge.knewAt(moment, literal);
        if (needed.every(isOld)) continue;
        for (const literal of needed.filter(isOld)) support.add(literal);
        conclusions.push(...next);
        knowledge.add(next);
      }
    }
    engine.retract(engine.depth - depth);
    if (conclusions.length === first.conclusions.length) return first;
    const link = supporter.single({ ...first.finding, core: [...support] }, conclusions);
    return { ...first, conclusions, support: link.support, sentence: sentenceOf(first.teller.explained(link)) };
  }

  private argueForMarks({ finding }: Offer, moment: number): Argument {
    const { knowledge, supporter, stage } = this;
    const { marks, core } = knowledge.marksFrom(finding.conclusions);
    const widened = { ...finding, core: [...finding.core, ...core] };
    if (finding.supposed !== undefined) {
      const conclusions = [...new Set([not(finding.supposed), ...this.worthSaying(marks)])];
      return this.argue(finding, conclusions, moment, supporter.bridge(not(finding.supposed), conclusions, core));
    }
    if (!finding.units[0].words.isScattered) {
      const notions = finding.conclusions.filter((literal) => stage.isNotion(literal));
      return this.argue(widened, this.worthSaying([...marks, ...notions]), moment);
    }
    const seeds = stage.isMark(finding.conclusions[0]) ? finding.conclusions : marks.slice(0, 1);
    const { support } = supporter.single(widened, seeds);
    const alike = supporter.consequencesOf(support).filter((each) => stage.isMark(each) && !knowledge.knows(each));
    return this.argue({ ...finding, core: support }, this.worthSaying([...new Set([...seeds, ...alike])]), moment);
  }

  private argue(
    finding: Finding,
    conclusions: readonly Literal[],
    moment: number,
    bridge: readonly Literal[] = [],
  ): Argument {
    const { knowledge, supporter, stage } = this;
    const teller = new Teller(knowledge, supporter, moment);
    const common = { finding, conclusions, teller, technique: finding.technique };
    const marks = conclusions.filter((literal) => stage.isMark(literal));
    const said = marks.length > 0 ? marks : conclusions;
    if (finding.technique === SEARCH) {
      const support = [...finding.core, ...bridge];
      const { clues, ...rest } = stage.groundsOf(support);
      const grounds = describeGrounds(stage.puzzle, { ...rest, clues, ...(clues.length > 0 && { regions: [] }) });
      const sentence = `No short reason was found. A search through the cases of ${grounds} shows that ${teller.say(said)}.`;
      return { ...common, support, sentence };
    }
    if (finding.supposed === undefined) {
      const link = supporter.single(finding, conclusions);
      const [unit] = finding.units;
      // The marks that have been made since a lemma was found may show it by themselves.
      if (marks.length === 0 && !link.support.some((literal) => unit.guards.includes(literal)))
        return { ...common, technique: TECHNIQUES.evident, support: link.support, sentence: "" };
      // Its cases are counted again, as a reader does not know of the lemmas that it can do without.
      const technique =
        typeof unit.words.technique === "function" ? techniqueOf(unit, teller.viewOf(link)) : finding.technique;
      const sentence = sentenceOf(teller.explained({ ...link, conclusions: said }));
      return { ...common, technique, support: link.support, sentence };
    }
    const chain = supporter.chain(finding);
    const refuted = not(finding.supposed);
    // That a cell is left with one value needs no word. What follows from a notion does.
    const isLeap = marks.length > 0 && !stage.isMark(refuted) && !stage.isMark(finding.supposed);
    const ending = sentenceOf(`so ${isLeap ? `${teller.say([refuted])}, and ` : ""}${teller.say(said)}`);
    const ofChain = techniqueOfChain(chain.links.length);
    const isWeighed = finding.asides === undefined && chain.links.length > 1;
    return {
      ...common,
      technique: isWeighed
        ? {
            name: ofChain.name,
            cost: Math.max(ofChain.cost, ...finding.units.map((unit) => techniqueOf(unit, knowledge).cost)),
          }
        : finding.technique,
      chain,
      support: [...new Set([...chain.support, ...bridge])],
      sentence: `${teller.refuted(chain)} ${ending}`,
      ending,
    };
  }

  /** The lemmas that an argument rests on and that have not been told, each after those that it rests on in turn. */
  private lemmasBehind(main: Argument): Argument[] {
    const { knowledge } = this;
    const wanted = new Map<Lemma, Set<Literal>>();
    const want = ({ support }: Argument): void => {
      for (const literal of support) {
        const lemma = knowledge.untoldLemmaOf(literal);
        if (lemma) wanted.set(lemma, (wanted.get(lemma) ?? new Set<Literal>()).add(literal));
      }
    };
    const argued: Argument[] = [];
    for (want(main); wanted.size > 0; ) {
      const [lemma, literals] = [...wanted].reduce((one, other) => (other[0].moment > one[0].moment ? other : one));
      wanted.delete(lemma);
      argued.unshift(this.argueLemma(lemma, [...literals]));
      for (const literal of argued[0].conclusions) knowledge.told.add(literal);
      want(argued[0]);
    }
    return argued;
  }

  /** A step of its own also tells all else that it rules out for the same reason, so as not to be told again. */
  private argueLemma(lemma: Lemma, literals: readonly Literal[]): Argument {
    const { finding } = lemma;
    const argument = this.argue(finding, literals, finding.moment);
    if (argument.chain || isLight(finding) || isLight(argument)) return argument;
    const isUntold = (literal: Literal): boolean => this.knowledge.untoldLemmaOf(literal) === lemma;
    const all = new Set([...literals, ...this.supporter.consequencesOf(argument.support).filter(isUntold)]);
    return all.size > literals.length
      ? this.argue({ ...finding, core: argument.support }, [...all], finding.moment)
      : argument;
  }

  /** Lemmas of one instance are told as one, where the later needs nothing that came after the earlier. */
  private gathered(lemmas: readonly Argument[]): Argument[] {
    const { knowledge } = this;
    const gathered: Argument[] = [];
    for (const lemma of lemmas) {
      const index = gathered.findIndex(
        ({ chain, finding }) =>
          !chain &&
          !lemma.chain &&
          finding.units[0] === lemma.finding.units[0] &&
          lemma.support.every((literal) => !knowledge.lemmas.has(literal) || knowledge.knewAt(finding.moment, literal)),
      );
      if (index < 0) gathered.push(lemma);
      else {
        const { finding, support, conclusions } = gathered[index];
        const core = [...support, ...lemma.support];
        gathered[index] = this.argue({ ...finding, core }, [...conclusions, ...lemma.conclusions], finding.moment);
      }
    }
    return gathered;
  }

  /** A light lemma goes with the first argument that needs it. Any other is a step of its own. */
  private stepsOf(main: Argument, choices: number): Reasoned[] {
    const all = [...this.lemmasBehind(main), main];
    const isAside = (argument: Argument): boolean =>
      argument !== main &&
      (argument.chain ? argument.chain.links.length === 1 : isLight(argument.finding) || isLight(argument));
    const waiting = new Set(all.filter(isAside));
    return all
      .filter((argument) => !isAside(argument))
      .map((argument) => {
        const own = new Set([argument]);
        for (const { support } of own) {
          for (const lemma of waiting) {
            if (lemma.conclusions.some((literal) => support.includes(literal)) && waiting.delete(lemma)) own.add(lemma);
          }
        }
        const parts = [...this.gathered(all.filter((each) => own.has(each) && each !== argument)), argument];
        return { step: this.narrator.stepOf(parts, this.progress), arguments: parts, choices };
      });
  }
}
