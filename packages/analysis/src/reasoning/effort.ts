import type { Reasoned } from "./reasoner.js";

/** How much of a step's work lies in finding it, where it is the only one on offer. */
const FINDING = 1;
const GROWTH = 1.5;
const PER_LEMMA = 0.5;

/** The work of one step: its technique, the candidates that it sets aside, and how few such steps were on offer. */
export const effortOf = ({ step, arguments: parts, choices }: Reasoned): number =>
  (step.cost ** GROWTH + PER_LEMMA * (parts.length - 1)) * (1 + FINDING / choices);

/** A competitor earns about ten points a minute, and takes an easy step, of effort 4 or so, in three seconds. */
export const EFFORT_PER_POINT = 8;
