import type { Reasoned } from "./reasoner.js";

/** How much of a step's work lies in finding it, where it is the only one on offer. */
const FINDING = 1;
const GROWTH = 1.5;
const PER_LEMMA = 0.5;

/** The work of one step: its technique, the candidates that it sets aside, and how few such steps were on offer. */
export const effortOf = ({ step, arguments: parts, choices }: Reasoned): number =>
  (step.cost ** GROWTH + PER_LEMMA * (parts.length - 1)) * (1 + FINDING / choices);
