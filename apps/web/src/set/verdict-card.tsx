import type { Puzzle } from "@gp/genre";
import type { JSX } from "preact";
import { Busy } from "../ui/controls.js";
import type { Account } from "./account.js";
import type { Verdict } from "./use-verdict.js";

const HEADLINES = { unique: "One solution", multiple: "Several solutions", none: "No solution", timeout: "No verdict" };

interface VerdictProps {
  readonly verdict: Verdict;
  readonly account?: Account;
  readonly isUnreadable: boolean;
  onMend(puzzle: Puzzle): void;
}

export function VerdictCard({ verdict, account, isUnreadable, onMend }: VerdictProps): JSX.Element {
  const { result, explanation, cancel, retry } = verdict;
  const mended = account?.mended;
  const isStopped = account && !cancel && !explanation && !isUnreadable;
  const waiting = isUnreadable ? "Not a puzzle yet" : isStopped ? "Stopped" : "Solving";
  return (
    <section class="card findings" aria-label="Verdict">
      <div role="status">
        <p class={`verdict ${result?.status ?? ""}`}>{result ? HEADLINES[result.status] : waiting}</p>
        {account?.sentences.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
      {cancel && <Busy doing={result ? "Looking closer" : "Searching"} onCancel={cancel} />}
      {isStopped && (
        <button type="button" onClick={retry}>
          Solve again
        </button>
      )}
      {mended && (
        <button type="button" onClick={() => onMend(mended)}>
          Make it unique
        </button>
      )}
    </section>
  );
}
