import { execSync } from "node:child_process";
import type { Case } from "./cases.js";

export interface PeerReply {
  readonly status: string;
  readonly ms: number;
}

const VERDICTS = ["unique", "multiple", "none"];

/** The peer's reply for each case that has a link and that it can read. */
export function askPeer(command: string, cases: readonly Case[]): (PeerReply | undefined)[] {
  const linked = cases.filter(({ url }) => url);
  if (linked.length === 0) return [];
  const output = execSync(command, {
    input: linked.map(({ url }) => `${url}\n`).join(""),
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const replies: PeerReply[] = output
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));
  if (replies.length !== linked.length)
    throw new Error(`the peer gave ${replies.length} replies to ${linked.length} links`);
  return cases
    .map((each) => replies[linked.indexOf(each)])
    .map((reply) => (reply && [...VERDICTS, "timeout"].includes(reply.status) ? reply : undefined));
}

/** Times mean nothing where the verdicts differ. Running out of time is no verdict. */
export function refuseDisagreement(id: string, ours: string, theirs: string | undefined, who: string): void {
  if (theirs === undefined || ours === theirs || !VERDICTS.includes(ours) || !VERDICTS.includes(theirs)) return;
  throw new Error(`the verdicts differ on ${id}: GP says ${ours}, ${who} says ${theirs}`);
}
