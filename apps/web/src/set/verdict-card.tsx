import type { Puzzle } from "@gp/genre";
import type { JSX } from "preact";
import { Busy } from "../ui/controls.js";
import type { Account } from "./account.js";
import type { Verdict } from "./use-verdict.js";

const HEADLINES = { unique: "One solution", multiple: "Several solutions", none: "No solution", timeout: "No verdict" };

interface VerdictProps {
  readonly verdict: Verdict;
  readonly account?: Account | undefined;
  /** Why it is no puzzle yet. */
  readonly obstacle?: string | undefined;
  onMend(puzzle: Puzzle): void;
}

export function VerdictCard({ verdict, account, obstacle, onMend }: VerdictProps): JSX.Element {
  const { result, grade, explanation, cancel, retry } = verdict;
  const mended = account?.mended;
  const isStopped = account && !cancel && !explanation;
  const waiting = obstacle ? "Not a puzzle yet" : isStopped ? "Stopped" : "Solving";
  const hardest = grade?.techniques.at(-1);
  return (
    <section class="card findings" aria-label="Verdict">
      <div role="status">
        <p class={`verdict ${result?.status ?? ""}`}>{result ? HEADLINES[result.status] : waiting}</p>
        {obstacle && <p class="fault">{obstacle.replace(/^(?!r\d)./, (first) => first.toUpperCase())}.</p>}
        {grade && (
          <p>
            It is {grade.difficulty}, with an effort of {grade.effort}.
            {hardest && ` Its hardest technique is “${hardest.name}”.`}
          </p>
        )}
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
