import { times } from "@gp/grid";
import { expect, test } from "vitest";
import { choices, forbidCrossings, Model } from "../src/index.js";

const SIZE = { rows: 2, columns: 4 };
const CLOCKWISE = [0, 1, 2, 3, 7, 6, 5, 4];
const OWNERS = [0, 1, 2];

test.each([0, 1, 2, 3])("just the rims on which no two owners take turns are allowed, with seed %i", (seed) => {
  const model = new Model({ seed });
  const owners = choices(model, SIZE, OWNERS);
  forbidCrossings(model, { board: SIZE, owners });
  const ownerOf = (cell) => OWNERS.find((owner) => model.engine.holds(owners[cell].is(owner)));
  const found = [];
  model.engine.enumerate(
    owners.flatMap(({ literals }) => literals),
    () => found.push(CLOCKWISE.map(ownerOf).join("")) > 0,
  );
  const rims = times(3 ** 8, (code) => code.toString(3).padStart(8, "0"));
  expect(found.sort()).toEqual(rims.filter((rim) => !/(.).*(?!\1)(.).*\1.*\2/.test(rim)));
});
