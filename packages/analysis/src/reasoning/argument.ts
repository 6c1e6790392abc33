import type { Literal, Technique } from "@gp/solver";
import type { Finding } from "./knowledge.js";
import type { Chain } from "./support.js";
import type { Teller } from "./telling.js";

/** A finding, cut down to what it needs and put into words. */
export interface Argument {
  readonly finding: Finding;
  readonly technique: Technique;
  readonly conclusions: readonly Literal[];
  readonly support: readonly Literal[];
  readonly sentence: string;
  readonly chain?: Chain;
  /** What follows from the chain: the last sentence. */
  readonly ending?: string;
  readonly teller: Teller;
}
