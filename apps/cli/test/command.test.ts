import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { genreIds } from "@gp/all";
import { beforeAll, describe, expect, test } from "vitest";
import { APP, folder, GP, gp, read, round, start, useBuiltCommand, write } from "./built.js";

useBuiltCommand();

const UNIQUE = "genre: masyu\ngrid:\n  B . .\n  . . .\n  . . B\n";
const MULTIPLE = "genre: masyu\ngrid:\n  . . .\n  . . .\n";
const NONE = "genre: masyu\ngrid:\n  W . .\n  . . .\n";
const BROKEN = "genre: masyu\ngrid:\n  . Q .\n";
const LOOP = "┌ ─ ┐\n│ . │\n└ ─ ┘";
const KEY = "LIL, IXI, LIL";

/** A genre that is slow enough on the main thread to call in the workers, and whose key tells the thread. */
const PLUGIN = `
import { isMainThread } from "node:worker_threads";
export default {
  id: "slow",
  name: "Slow",
  definition: {},
  build() {},
  isNamed: (name) => name === "slow",
  read: (text) => ({ puzzle: { title: /title: (.*)/.exec(text)[1] } }),
  solve({ title }) {
    if (title === "crash") throw new TypeError("a fault in the plugin");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, isMainThread && title === "0" ? 450 : (7 * title) % 20);
    return { status: "unique", solution: [] };
  },
  printSolution: () => "",
  answer: () => (isMainThread ? "main" : "worker"),
};`;
const slow = (title) => `genre: slow\ntitle: ${title}\n`;

beforeAll(() => {
  write("unique.gp", UNIQUE);
  write("slow.mjs", PLUGIN);
});

describe("solve", () => {
  test("reports on each puzzle in order, goes on after a bad one, and exits with the highest status", () => {
    const { status, json } = gp("solve --json -", round(UNIQUE, BROKEN, MULTIPLE, NONE));
    expect(json).toMatchObject([
      { genre: "masyu", status: "unique", solution: LOOP, answer: KEY, ms: expect.any(Number) },
      { status: "error", error: { message: expect.stringContaining('found "Q"'), line: 9, column: 5 } },
      { status: "multiple" },
      { status: "none" },
    ]);
    expect(json[2].other).not.toBe(json[2].solution);
    expect(status).toBe(2);
  });

  test.each([
    [UNIQUE, 0, `key: ${KEY}`],
    [MULTIPLE, 1, "these two differ at r1c"],
    [NONE, 1, "there is no solution"],
  ])("tells people the verdict on %j", (text, status, verdict) => {
    expect(gp("solve -", text)).toMatchObject({ status, stdout: expect.stringContaining(verdict), stderr: "" });
  });

  test("runs out of time with 3", () => {
    const large = "genre: masyu\nrows: 200\ncolumns: 200\n";
    expect(gp("solve --json --timeout 0.001 -", round(large, BROKEN))).toMatchObject({
      status: 3,
      json: [{ status: "timeout" }, { status: "error" }],
    });
  });

  test("puts a caret under the place, also after wide characters", () => {
    expect(gp("solve -", "genre: masyu\ngrid:\nＷ\tQ\n").stderr).toBe(
      '<stdin>:3:3: error: found "Q", expected W or B, or "." for none\n  Ｗ Q\n     ^\n',
    );
  });

  test("works where the kept bytecode does not fit", () => {
    expect(gp("solve --json unique.gp", "", { NODE_OPTIONS: "--jitless" }).json).toMatchObject([{ answer: KEY }]);
  });
});

describe("input", () => {
  test("a folder gives its .gp files as people number them", () => {
    for (const name of ["10.gp", "2.GP", "more/1.gp", ".hidden/1.gp", "notes.txt"])
      write(`set/${name}`, `title: ${name}\n${UNIQUE}`);
    expect(gp("solve --json set").json.map(({ title }) => title)).toEqual(["2.GP", "10.gp", "more/1.gp"]);
  });

  test("UTF-16 is read, and what is missing, empty or no text is an error of its own", () => {
    const utf16 = Buffer.from(`\ufefftitle: é\n${UNIQUE}`.replaceAll("\n", "\r\n"), "utf16le");
    write("little.gp", utf16);
    write("big.gp", Buffer.from(utf16).swap16());
    write("latin.gp", Buffer.from(`title: é\n${UNIQUE}`, "latin1"));
    write("empty.gp", "");
    expect(gp("solve --json missing.gp little.gp empty.gp big.gp latin.gp").json).toMatchObject([
      { error: { message: "cannot read missing.gp: no such file or folder" } },
      { title: "é", status: "unique" },
      { error: { message: "found nothing, expected a puzzle" } },
      { title: "é", status: "unique" },
      { error: { line: 1, column: 8 } },
    ]);
  });

  test("a puzzle just over the limit is refused, not cut short", () => {
    const head = `${UNIQUE}// `;
    const text = `${head.padEnd(1_000_000, "x")}\nanswer-rows: 1\n`;
    expect(gp("solve --json -", round(text, UNIQUE)).json).toMatchObject([
      { error: { message: "the puzzle is too long: the limit is 1 MB" } },
      { status: "unique" },
    ]);
  });

  test("links and JSON are read, as arguments and one a line", () => {
    const [puzzlink, penpa, json] = ["puzzlink", "penpa", "json"].map(
      (form) => gp(`convert --to ${form} unique.gp`).stdout,
    );
    const lines = `${puzzlink}\n// a remark\nhttps://example.org/\n${penpa}${json}`;
    expect(gp(["solve", "--json", puzzlink.trim(), "-"], lines).json).toMatchObject([
      { answer: KEY },
      { answer: KEY },
      { status: "error", error: { line: 4 } },
      { answer: KEY },
      { answer: KEY },
    ]);
  });

  test("--genre and --set supply what is missing", () => {
    expect(gp("solve --json --genre pearl --set answer-rows=2 -", "B..\n...\n..B").json).toMatchObject([
      { answer: "IXI" },
    ]);
    expect(gp("solve --set answer-rows=9 unique.gp").stderr).toBe(
      'unique.gp:1:1: error: in "answer-rows": "9" lies outside the 3×3 grid (given with --set)\n',
    );
  });
});

describe("workers and plugins", () => {
  const titles = Array.from({ length: 40 }, (_, index) => `${index}`);

  test.each([
    ["--plugin slow.mjs solve --json --jobs 3 -", "worker"],
    ["solve --json --jobs 1 - --plugin slow.mjs", "main"],
  ])("%s keeps the order, and ends in the %s thread", (line, thread) => {
    const { json } = gp(line, round(...titles.map(slow), slow("crash"), UNIQUE));
    expect(json.slice(0, -2).map(({ title }) => title)).toEqual(titles);
    expect(json.slice(-3)).toMatchObject([
      { answer: thread },
      { error: { message: "a fault in the plugin" } },
      { answer: KEY },
    ]);
  });

  test("a script may wait for each result before it sends the next puzzle", async () => {
    const child = start("solve --json --jobs 2 --plugin slow.mjs -");
    const results = createInterface(child.stdout)[Symbol.asyncIterator]();
    for (const title of titles.slice(0, 3)) {
      child.stdin.write(`${slow(title)}---\n`);
      expect(JSON.parse((await results.next()).value)).toMatchObject({
        title,
        answer: title === "0" ? "main" : "worker",
      });
    }
    child.stdin.end();
    expect(await once(child, "close")).toEqual([0, null]);
  });
});

describe("the other commands", () => {
  test("count", () => {
    expect(gp("count --json -", round(MULTIPLE, NONE))).toMatchObject({
      status: 0,
      json: [
        { count: 3, exact: true },
        { count: 0, exact: true },
      ],
    });
    expect(gp("count --json --limit 2 -", MULTIPLE).json).toMatchObject([{ count: 2, exact: false }]);
  });

  test("check", () => {
    const right = `${UNIQUE}solution:\n${LOOP}\n`;
    const wrong = `${UNIQUE}solution:\nF7.\nLJ.\n...\n`;
    const { status, json } = gp("check --json -", round(right, wrong, `${right}answer: LIL\n`));
    expect(json).toMatchObject([
      { valid: true, violations: [] },
      { valid: false },
      { violations: [{ rule: "answer" }] },
    ]);
    expect(json[1].violations.flatMap(({ cells }) => cells)).toContain("r3c3");
    expect(status).toBe(1);
    expect(gp("check --answer 212101212 unique.gp").status).toBe(0);
  });

  test("convert tidies a round", () => {
    const { stdout } = gp("convert --to gp -", round("Genre : Pearl\ngrid:\n●;;\n;;\n;;●\n", NONE));
    expect(stdout).toBe(round(UNIQUE, NONE));
  });

  test("explain", () => {
    const { status, json } = gp("explain --json -", round(UNIQUE, UNIQUE.replace(". . B", ". . ."), NONE));
    expect(json).toMatchObject([
      { status: "unique", redundant: [] },
      { status: "multiple", forced: expect.stringContaining("┌"), suggestion: { clues: [expect.anything()] } },
      { status: "none", conflict: [{ place: "r1c1", text: "W" }] },
    ]);
    expect(status).toBe(0);
  });

  test("hint", () => {
    const { status, json } = gp("hint --json -", round(UNIQUE, `${UNIQUE}progress:\n.??\n???\n???\n`));
    expect(json).toMatchObject([
      {
        status: "step",
        step: expect.stringContaining("the loop runs from"),
        rules: expect.arrayContaining(["black-circle"]),
        clues: [{ text: "B" }],
      },
      { status: "mistake", mistake: { message: "It is wrong that r1c1 is off the loop.", cells: ["r1c1"] } },
    ]);
    expect(status).toBe(0);
  });

  test("generate repeats itself for a seed, and its puzzles are unique", () => {
    const line = "generate tapa --size 5x6 --seed 3 --count 2 --json";
    const { json } = gp(line);
    expect(gp(line).json).toEqual(json);
    expect(gp("solve --json -", round(...json.map(({ puzzle }) => puzzle))).json).toMatchObject(
      json.map(({ solution, answer }) => ({ status: "unique", solution, answer })),
    );
    expect(json).toHaveLength(2);
  });

  test("generate says which easy steps come with a technique that is too plain by itself", () => {
    const line = "generate kakuro --size 5 --seed 1 --technique at-a-glance";
    expect(gp(line)).toMatchObject({ status: 0, stderr: expect.stringContaining('seed 1 also uses "cases"') });
    expect(gp(`${line} --json`).json).toMatchObject([{ alsoUses: ["cases"] }]);
  });

  test("audit and score", () => {
    write("round.gp", round(`${UNIQUE}points: 10\n`, `${UNIQUE}points: 5\nanswer-rows: 1\nanswer: IXI\n`));
    const audit = gp("audit round.gp");
    expect(audit.stdout).toContain("fault in 2: the stated key is wrong (this is row 2, not row 1)");
    expect(audit).toMatchObject({ status: 1, stdout: expect.stringContaining("15 points in total") });
    expect(gp("score round.gp -", `2: ixi\n1: ${KEY}\n`)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/this is row 2, not row 1\n10 of 15 points/),
    });
  });

  test("render and booklet", () => {
    expect(gp("render --solution unique.gp unique.gp -o picture.svg").status).toBe(0);
    expect(read("picture-2.svg")).toMatch(/<svg.*<\/svg>/s);
    expect(gp("booklet unique.gp --title <Spring> -o -").stdout).toMatch(/&(lt|#60);Spring/);
  });

  test("genres and example", () => {
    expect(gp("genres --json").json.map(({ id }) => id)).toEqual(expect.arrayContaining([...genreIds]));
    expect(gp("check -", gp("example galaxies").stdout).status).toBe(0);
  });
});

describe("-o", () => {
  test("never overwrites an input, under any name", () => {
    symlinkSync("unique.gp", join(folder, "alias.gp"));
    for (const line of [
      "convert --to json unique.gp -o alias.gp",
      "render unique.gp -o ./unique.gp",
      "booklet unique.gp --plugin slow.mjs -o slow.mjs",
    ])
      expect(gp(line)).toMatchObject({ status: 2, stderr: expect.stringContaining("is an input") });
    expect([read("unique.gp"), read("slow.mjs")]).toEqual([UNIQUE, PLUGIN]);
  });

  test("writes a whole file or none, and keeps a private file private", () => {
    mkdirSync(join(folder, "out"));
    writeFileSync(join(folder, "out/kept.gp"), "before", { mode: 0o600 });
    expect(gp("convert --to gp - -o out/kept.gp", round(UNIQUE, BROKEN)).status).toBe(2);
    expect(read("out/kept.gp")).toBe("before");
    expect(gp("convert --to gp - -o out/kept.gp", UNIQUE).status).toBe(0);
    expect(read("out/kept.gp")).toBe(UNIQUE);
    expect(statSync(join(folder, "out/kept.gp")).mode & 0o777).toBe(0o600);
    expect(readdirSync(join(folder, "out"))).toEqual(["kept.gp"]);
  });
});

describe("the terminal", () => {
  test("NO_COLOR has the last word", () => {
    expect(gp("solve unique.gp", "", { FORCE_COLOR: "1" }).stdout).toContain("\u001b[");
    expect(gp("solve unique.gp", "", { FORCE_COLOR: "1", NO_COLOR: "1" }).stdout).not.toContain("\u001b");
  });

  test.each(["solve", "solve --json", "audit", "check", "convert --to gp", "booklet"])(
    "%s passes on no control character",
    (command) => {
      const { stdout, stderr } = gp(`${command} -`, `title: a\u001b[2J\u009b\u0007z\nanswer: \u001b[2J\n${UNIQUE}`);
      expect(stdout).toContain("[2J");
      expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}/u);
    },
  );

  test.runIf(spawnSync("script", ["--version"]).status === 0)("a long batch shows a bar, and takes it away", () => {
    write("long.gp", round(slow(0), slow(0), slow(0)));
    const command = `stty cols 80; "${process.execPath}" "${GP}" solve --json --jobs 1 --plugin slow.mjs long.gp > results`;
    const screen = execFileSync("script", ["-qec", command, "/dev/null"], { cwd: folder, encoding: "utf8" });
    expect(screen).toContain("2/3 puzzles");
    expect(screen.endsWith("\u001b[2K")).toBe(true);
    expect(read("results")).toMatch(/^(\{.*\}\n){3}$/);
  });

  test("a reader may leave early", async () => {
    const child = start(`solve ${write("many.gp", round(...Array(2000).fill(UNIQUE)))}`);
    const errors = child.stderr.toArray();
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await once(child, "close")).toEqual([0, null]);
    expect(await errors).toEqual([]);
  });

  test("help comes with examples", () => {
    for (const line of ["--help", "generate --help"])
      expect(gp(line)).toMatchObject({ status: 0, stdout: expect.stringContaining("Examples:\n  gp ") });
  });

  test.each([
    ["slove unique.gp", "Did you mean solve?"],
    ["solve", "missing required argument"],
    ["solve --timeout soon unique.gp", "Expected a number of seconds"],
    ["solve --genre masyo unique.gp", 'the nearest is "masyu"'],
    ["solve --plugin absent.js unique.gp", "cannot load the plugin absent.js"],
    ["convert --to gp unique.gp -o absent/tidy.gp", "no such folder"],
    ["generate starry-road --size 6x6", "gp: "],
  ])("%s is wrong usage", (line, message) => {
    expect(gp(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("input as people bring it", () => {
  const LINK = "https://puzz.link/p?masyu/3/3/i02";
  const tidied = (text, ...flags) => gp(["convert", "--to", "gp", "-", ...flags], text);
  const penpa = () => gp("convert --to penpa -", UNIQUE).stdout.trim();

  test.each([
    `- "${LINK}"`,
    `# Monday\n\nTry [this one](${LINK}), it is easy.`,
    `See ${LINK}.`,
    `<a href="${LINK}&amp;utm_source=mail">here</a>`,
    `${LINK}?fbclid=abc`,
    "https://puzz.link/p?masyu/\n3/3/i02",
    `https://www.example.com/url?q=${encodeURIComponent(LINK)}`,
    encodeURIComponent(LINK),
  ])("the link in %j is found", (text) => expect(tidied(text)).toMatchObject({ status: 0, stdout: UNIQUE }));

  test("so is a Penpa+ link that a mail wrapped and quoted", () => {
    const wrapped = penpa()
      .replaceAll("&", "&amp;")
      .replace(/.{1,60}/g, "> $&\n");
    expect(tidied(`Have a look:\n${wrapped}\nRegards`).stdout).toContain("  B . .\n  . . .\n  . . B\n");
  });

  test.each(["\t", ";"])("where %j parts the cells, a space does not", (between) => {
    const sheet = ["||", "|2 2|", "||"].join("\n").replaceAll("|", between);
    expect(tidied(sheet, "--genre", "tapa").stdout).toMatch(/grid:\n( +\.){3}\n +\. +2,2 +\.\n( +\.){3}\n$/);
  });

  test.each([
    ["pzprv3.1\nlits\n2\n2\n1\n0 0\n0 0", "saved by puzz.link"],
    ["http://www.kanpen.net/lits.html?problem=2/2/1/", "Kanpen"],
    ["7x7dt:b2a3c", "Tatham"],
  ])("%j is refused by name", (text, name) =>
    expect(tidied(text)).toMatchObject({ status: 2, stderr: expect.stringContaining(name) }),
  );

  test("an error in a round has the puzzle's number and the file's line", () =>
    expect(gp("solve --json -", round(UNIQUE, BROKEN)).json[1]).toMatchObject({ number: 2, error: { line: 9 } }));
});

describe("nothing passes in silence", () => {
  test("a plugin wins over a built-in genre with its id", () => {
    const source = read("slow.mjs").replace(/id: "[^"]*"/, 'id: "tapa"');
    const { json } = gp(`solve --json --plugin ${write("own.mjs", source)} -`, "genre: tapa\ntitle: crash\ngrid: .");
    expect(json).toMatchObject([{ error: { message: "a fault in the plugin" } }]);
  });

  test.each([MULTIPLE, NONE])("a booklet without solutions is checked too", (text) =>
    expect(gp("booklet --no-solutions -", text).status).toBe(1),
  );

  test("words are refused where none are placed", () =>
    expect(gp(`generate masyu --words ${write("some.txt", "AB CD")}`)).toMatchObject({ status: 2, stdout: "" }));

  test("-o writes through a dangling link", () => {
    symlinkSync("not-yet.gp", join(folder, "dangling.gp"));
    gp("convert --to gp - -o dangling.gp", UNIQUE);
    expect(read("not-yet.gp")).toBe(UNIQUE);
  });

  // As with the shell, nothing is read-only to the superuser.
  test.skipIf(process.getuid?.() === 0)("-o leaves a read-only file alone", () => {
    chmodSync(join(folder, write("kept.gp", "kept")), 0o444);
    expect(gp("convert --to gp - -o kept.gp", UNIQUE).status).toBe(2);
    expect(read("kept.gp")).toBe("kept");
  });
});

describe("the release", () => {
  const RELEASE = join(APP, "../../tools/release/1");
  const { flags, runs } = JSON.parse(readFileSync(join(RELEASE, "command.json"), "utf8"));
  const fieldsOf = (value, path = "") => {
    if (Array.isArray(value)) return [`${path}: list`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
    if (value === null || typeof value !== "object") return [`${path}: ${value === null ? value : typeof value}`];
    return Object.entries(value).flatMap(([name, each]) => fieldsOf(each, path ? `${path}.${name}` : name));
  };

  test.each(Object.entries(flags))("%s keeps its flags", (command, released) => {
    expect(gp([command, "--help"]).stdout.split(/[\s,]+/)).toEqual(expect.arrayContaining(released));
  });

  test.each(runs)("$line keeps its status and fields", ({ line, status, fields }) => {
    const result = gp(line.split(" ").map((word) => (/\.[a-z]+$/.test(word) ? join(RELEASE, word) : word)));
    expect(result.status).toBe(status);
    expect(result.json.flatMap((each) => fieldsOf(each))).toEqual(expect.arrayContaining(fields));
  });
});
