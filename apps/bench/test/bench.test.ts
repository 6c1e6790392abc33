import { expect, test } from "vitest";
import { askPeer, refuseDisagreement } from "../src/peer.js";
import { geometricMean, median, quantile } from "../src/statistics.js";
import { figure, table } from "../src/table.js";

test("statistics", () => {
  expect([median([9, 1, 5]), quantile([1, 2, 3, 4], 0.99), quantile([4, 1], 0)]).toEqual([5, 4, 1]);
  expect(geometricMean([2, 8])).toBeCloseTo(4);
});

test("figures have three digits, and tables are aligned", () => {
  expect([figure(0.012345), figure(12_345, "×"), figure(Number.NaN)]).toEqual(["0.0123", "12,300×", ""]);
  expect(table(["genre", "ms"], [["a", "1234"]])).toBe("| genre |   ms |\n| ----- | ---: |\n| a     | 1234 |\n");
});

test("a peer's replies are matched to the cases that have links", () => {
  const peer = `node -e "for (const url of fs.readFileSync(0, 'utf8').trim().split('\\n')) console.log(JSON.stringify({ status: url, ms: 2 }))"`;
  const replies = askPeer(peer, [{ url: "none" }, {}, { url: "error" }, { url: "unique" }]);
  expect(replies).toEqual([{ status: "none", ms: 2 }, undefined, undefined, { status: "unique", ms: 2 }]);
  expect(() => askPeer('node -e "fs.readFileSync(0)"', [{ url: "a" }])).toThrow("0 replies to 1");
});

test("different verdicts stop the run, and a timeout is no verdict", () => {
  expect(() => refuseDisagreement("a", "unique", "multiple", "the peer")).toThrow("the verdicts differ on a");
  expect(() => refuseDisagreement("a", "unique", "timeout", "the peer")).not.toThrow();
});
