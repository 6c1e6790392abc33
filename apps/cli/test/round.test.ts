import { beforeAll, describe, expect, test } from "vitest";
import { gp, read, round, useBuiltCommand, write } from "./built.js";

useBuiltCommand();

const HEADING = "round: <Winter>\nhost: Ruritania\nnotes:\n  Grey means nothing.\n\n  Bonus: as usual.\nminutes: 60\n";
const MASYU =
  "genre: masyu\ntitle: Corners\nauthor: Ann\npoints: 10\ngrid:\n  B . .\n  . . .\n  . . B\nanswer-rows: 1 2\n";
const SHIPS = "genre: battleships\npoints: 20\nfleet: 1\ntop: 0 0 1\nleft: 0 0 1\n";
const TAPA = "genre: tapa\ngrid:\n  3 . . .\n  . . . .\n  . . . 2\n  0 . . .\n";
const textOf = (html) => html.replace(/<style>.*<\/style>|<[^>]*>/gs, " ").replace(/\s+/g, " ");

beforeAll(() => write("round.gp", round(HEADING, MASYU, SHIPS)));

describe("a heading", () => {
  test("is no puzzle, and survives both forms", () => {
    expect(gp("solve --json round.gp").json.map(({ genre }) => genre)).toEqual(["masyu", "battleships"]);
    const tidy = gp("convert --to gp round.gp").stdout;
    expect(tidy.startsWith(`${HEADING}---\n`)).toBe(true);
    expect(gp("convert --to gp -", gp("convert --to json round.gp").stdout).stdout).toBe(tidy);
  });

  test.each([
    [round("minutes: soon\n", MASYU), ':1:10: error: found "soon", expected a number of minutes'],
    [round("host: Us\nminuts: 9\n", MASYU), 'the nearest is "minutes"'],
    [HEADING, "only a heading"],
  ])("with a fault is told so (%#)", (text, message) =>
    expect(gp("solve -", text)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) }),
  );
});

describe("booklet --kind", () => {
  const booklet = (kind, ...puzzles) => gp(`booklet - --kind ${kind}`, round(HEADING, ...puzzles));

  test("instructions have a section for each run, and nothing of the puzzles", () => {
    const other = MASYU.replace("Ann", "Bob").replace("10", "7");
    const html = booklet("instructions", MASYU, other, SHIPS).stdout;
    expect(textOf(html)).toMatch(
      /&lt;Winter&gt;.*Ruritania.*60 minutes.*Bonus: as usual.*Total 37 1-2\. Masyu 10, 7 points By Ann and Bob/,
    );
    expect(textOf(html).match(/Example answer: \w/g)).toHaveLength(2);
    const changed = other
      .replace("B . .", ". . B")
      .replace(/\. \. B\nanswer/, "B . .\nanswer")
      .replace("Corners", "Other");
    expect(booklet("instructions", MASYU, changed, SHIPS).stdout).toBe(html);
  });

  test("the example is the puzzle's own, has its style of key, and is never a puzzle of the round", () => {
    const exampleKey = (puzzle) =>
      /Example answer: (\w+(?:, \w+)*)/.exec(textOf(booklet("instructions", puzzle).stdout))[1];
    expect(exampleKey(`${MASYU}example:\n  | grid:\n  |   . W .\n  |   . . .\n  | answer-rows: 2\n`)).toBe("LIL");
    const usual = gp("example tapa").stdout;
    expect(exampleKey(usual)).not.toBe(/answer: (.*)/.exec(usual)[1]);
    expect(exampleKey(`${TAPA}answer-style: segments\nanswer-rows: 1\n`)).toMatch(/^\d+, \d+$/);
  });

  test("the competition booklet is the same whatever solution and key are stated", () => {
    const stated = `${MASYU}note: Mind <b>\nsolution:\nF-7\n|.|\nL-J\nanswer: LIL, IXI\n`;
    const { stdout } = booklet("competition", stated);
    expect(stdout).toBe(booklet("competition", `${MASYU}note: Mind <b>\n`).stdout);
    expect(stdout).toContain("Mind &lt;b&gt;");
    expect(stdout).not.toContain("IXI");
  });

  test("the solutions have their keys, and walkthroughs on request", () => {
    expect(textOf(booklet("solutions", MASYU).stdout)).toMatch(/Answer: LIL, IXI $/);
    expect(textOf(booklet("solutions --walkthroughs", MASYU).stdout)).toContain("black circle at r");
    expect(booklet("competition --walkthroughs", MASYU).status).toBe(2);
  });
});

describe("audit", () => {
  test("notices a puzzle that is another one turned, and what is missing", () => {
    const turned = "genre: masyu\ngrid:\n  . . B\n  . . .\n  B . .\n";
    const { json, status } = gp("audit --json -", round(MASYU, SHIPS, turned));
    expect(json.map(({ repeats }) => repeats)).toEqual([undefined, undefined, 1]);
    expect(json[2].warnings.join()).toMatch(/same as puzzle 1.*no designated rows.*no points/);
    expect(json[2]).toMatchObject({ proposedRows: expect.any(Array), estimatedPoints: expect.any(Number) });
    expect(status).toBe(0);
  });

  test("-o fills in what is missing, and only that", () => {
    const bare = MASYU.replace(/points.*\n|answer-rows.*\n/g, "");
    write("bare.gp", round("round: R\npoints: 50\n", MASYU, `${bare}answer: LIL, IXI, LIL\n`));
    gp("audit bare.gp -o filled.gp");
    expect(read("filled.gp")).toContain(`${MASYU}---`);
    expect(gp("audit --json filled.gp").json[1]).toMatchObject({
      points: 40,
      statedAnswer: "right",
      answer: expect.stringMatching(/^\w+, \w+$/),
    });
    expect(gp("audit bare.gp -o bare.gp").status).toBe(2);
  });
});

describe("score, for a field", () => {
  const ROWS = [
    ["Zoë", 1, "LIL IXI", "5:30"],
    ["Zoë", 2, "003", "0:12:06"],
    ["Bob", 2, "003", "1:00:00"],
    ["Bob", 1, "LILIXI", "4:00"],
    ["Bob", 1, "IXILIL", "30:00"],
    ["=1+1", 2, "003", "59:59"],
    ["=1+1", 1, "LILIXI", "1:00:01"],
    ["Cy", 2, "3", "9:10"],
    ["Di", 1, "IXILIL", "9:10"],
  ];
  const tableOf = (rows, delimiter = ",") =>
    [["name", "puzzle", "key", "time"], ...rows].map((row) => row.join(delimiter)).join("\n");
  const standings = (text, flags = "") =>
    gp(`score round.gp - --json${flags}`, text).json.map(({ name, rank, points, bonus, total }) => [
      name,
      rank,
      points,
      bonus,
      total,
    ]);

  test("the last key in time counts, the earlier wins a tie, and all right earns the bonus", () => {
    expect(standings(tableOf(ROWS))).toEqual([
      ["Zoë", 1, 30, 479, 509],
      ["=1+1", 2, 20, 0, 20],
      ["Bob", 3, 20, 0, 20],
      ["Cy", 4, 0, 0, 0],
      ["Di", 4, 0, 0, 0],
    ]);
    expect(standings(tableOf(ROWS), " --bonus 1 --minutes 90")[0]).toEqual(["Zoë", 1, 30, 77.9, 107.9]);
  });

  test("a spreadsheet's table reads the same", () => {
    const saved = `\ufeffResults;;;\n;;;\n${tableOf(ROWS, ";").replace("name", " Name ").replace("003", '"=""003"""')}\n;;;`;
    expect(standings(saved.replaceAll("\n", "\r\n"))).toEqual(standings(tableOf(ROWS)));
  });

  test("the commonest wrong keys come with their slips, and names stay text in the table", () => {
    const { stdout } = gp("score round.gp - -o results.csv", tableOf(ROWS));
    expect(stdout).toMatch(/2× IXILIL: the rows are swapped.*1× 3: its leading zeros/s);
    expect(read("results.csv")).toContain(`\r\n2,"'=1+1",20,0,20,1,0:59:59,,20\r\n`);
  });

  test.each([
    [["Al", 1, "LIL, IXI", "1:00"], "needs quotation marks"],
    [["Al", 3, "1", "1:00"], "from 1 to 2"],
    [["Al", 1, "1", "90"], "expected m:ss"],
    [["Al", 2, "1.2E+09", "1:00"], "a spreadsheet has turned"],
  ])("the row %j is refused, with its line", (row, message) => {
    const { status, stderr } = gp("score round.gp -", tableOf([ROWS[0], row]));
    expect([status, stderr]).toEqual([2, expect.stringMatching(new RegExp(`:3:1: .*${message}`))]);
  });

  test("each file of keys is a contestant", () => {
    const files = [write("keys/al.txt", "1: LIL, IXI\n"), write("keys/bo.txt", "-\n003\n"), write("keys/cy.txt", "")];
    expect(gp(["score", "round.gp", ...files, "--json"]).json.map(({ name, total }) => [name, total])).toEqual([
      ["bo", 20],
      ["al", 10],
      ["cy", 0],
    ]);
  });
});

describe("generate --from", () => {
  const DRAFT = "genre: tapa\nsolution:\n..#..\n..#..\n#####\n..#..\n..#..\n";

  test("gives different completions, the same on any number of threads", () => {
    const [one, two] = [1, 2].map(
      (jobs) => gp(`generate --from - --seed 1 --count 40 --json --jobs ${jobs}`, DRAFT).json,
    );
    expect(two).toEqual(one);
    expect(new Set(one.map(({ puzzle }) => puzzle)).size).toBe(40);
    expect(new Set(one.map(({ solution }) => solution)).size).toBe(1);
  });

  test("says when there are no more, and where a draft cannot be read", () => {
    expect(
      gp("generate --from - --count 2", MASYU.replace("answer", "pattern:\n#..\n...\n..#\nanswer")).stderr,
    ).toContain("only 1 different puzzle");
    expect(gp("generate --from -", "genre: tapa\npattern:\n# .\n. !").stderr).toContain(":4:3: error");
  });
});
