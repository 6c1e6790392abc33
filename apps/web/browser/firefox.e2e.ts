import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { writeFragment } from "../src/keeping/share-link.js";
import { addressOf, onPath, serve } from "./host.js";

const FIREFOX = onPath("firefox-esr", "firefox");

/** Starts Firefox, and returns the function that sends it a command of WebDriver BiDi. */
async function launch() {
  const profile = mkdtempSync(join(tmpdir(), "gp-firefox-"));
  const firefox = spawn(FIREFOX, ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  onTestFinished(async () => {
    if (firefox.kill()) await once(firefox, "exit");
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  let address = "";
  for await (const line of createInterface(firefox.stderr)) {
    address = /ws:\/\/\S+/.exec(line)?.[0] ?? "";
    if (address) break;
  }
  firefox.stderr.resume();
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  let id = 0;
  return async (method, params = {}) => {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const reply = JSON.parse((await once(socket, "message"))[0].data);
    expect(reply.error, reply.message).toBeUndefined();
    return reply.result;
  };
}

test.runIf(FIREFOX)("in Firefox, a link opens, a hint comes, and a solve survives a reload", async () => {
  const server = await serve();
  onTestFinished(() => server.close());
  const send = await launch();
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  const evaluate = async (expression) =>
    (await send("script.evaluate", { expression, target: { context }, awaitPromise: true })).result?.value;
  const shows = (pattern) => expect.poll(() => evaluate("document.body.innerText")).toMatch(pattern);

  /** Through the centres of some cells of the 3×3 grid. */
  async function drag(...cells) {
    const box = JSON.parse(await evaluate('JSON.stringify(document.querySelector(".grid").getBoundingClientRect())'));
    const [first, ...rest] = cells.map(([row, column]) => ({
      type: "pointerMove",
      x: Math.round(box.x + (box.width * (column - 0.5)) / 3),
      y: Math.round(box.y + (box.height * (row - 0.5)) / 3),
    }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    await send("input.performActions", { context, actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  const fragment = await writeFragment({ mode: "practise", text: "genre: masyu\ngrid:\nB . .\n. . W\n. . ." });
  await send("browsingContext.navigate", { context, url: addressOf(server) + fragment, wait: "complete" });
  await shows(/Hint/);
  await evaluate('document.querySelector(".advice .primary").click()');
  await shows(/Look at /);
  await drag([1, 1], [1, 3], [3, 3]);
  await send("browsingContext.reload", { context, wait: "complete" });
  await shows(/Hint/);
  await drag([3, 3], [3, 1], [1, 1]);
  await shows(/Solved in/);
});
