import type { Draft, Puzzle } from "@gp/genre";
import { borderEdges, edgeEnds, neighbours, regionCells, regionsFromLabels } from "@gp/grid";
import { literalsFor } from "../facts.js";
import { factsIn } from "./changes.js";
import { completed, type Job } from "./job.js";
import { regionsIn } from "./layouts/plan.js";

const MOST_HAND_OVERS = 3;
const MOST_TRIES = 20;

/**
 * For a puzzle that is all regions: the draft with a few cells handed over so that no border gets longer, and with
 * whatever solution that has. Changes that keep the solution never get far from the puzzle that they began with.
 */
export function smoothed<P extends Puzzle, S>(job: Job<P, S>, draft: Draft<P, S>): Draft<P, S> | undefined {
  const { plan, random, context, genre } = job;
  const { size } = plan;
  const before = regionsIn(draft.puzzle);
  const owners = [...before];
  const borders = borderEdges(size, before);
  for (let [tries, left] = [0, 1 + random.below(MOST_HAND_OVERS)]; tries < MOST_TRIES && left > 0; tries++) {
    const [cell, to] = random.shuffled(edgeEnds(size, random.pick(borders)));
    const sidesOn = (owner: unknown): number => neighbours(size)[cell].filter((next) => owners[next] === owner).length;
    const isSmoother = owners[to] !== owners[cell] && sidesOn(owners[to]) >= sidesOn(owners[cell]);
    if (isSmoother && plan.isFree[cell] && plan.isFree[to] && plan.handOver(owners, cell, to)) left--;
  }
  const regions = regionsFromLabels(size, owners);
  const puzzle = { ...draft.puzzle, regions };
  if (regionCells(regions).length !== regionCells(before).length || genre.definition.faultOf?.(puzzle))
    return undefined;
  const solution = context.sample(puzzle, (model, { picture }) => {
    for (const literal of literalsFor(picture, factsIn(job, draft))) model.tryFirst(literal, 1);
  });
  return solution === undefined ? undefined : completed(job, { puzzle, solution });
}
