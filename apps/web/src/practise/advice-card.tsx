import type { Step } from "@gp/analysis";
import type { ComponentChildren, JSX } from "preact";
import { focusGrid } from "../board/board.js";
import { Busy } from "../ui/controls.js";
import type { Stage } from "./advice.js";
import type { Adviser } from "./use-advice.js";

interface AdviceProps {
  readonly adviser: Adviser;
  /** What to say instead, once it is solved. */
  readonly success?: string | undefined;
  onApply(step: Step): void;
}

/** What the main button does next: its name, and the stage that it leads to. */
function nextOf({ step, stage }: NonNullable<Adviser["hinted"]>): readonly [string, Stage] | undefined {
  if (stage === "place") return ["Which technique?", "technique"];
  if (stage === "technique") return ["Show the step", "step"];
  if (stage === "step") return undefined;
  return stage + 1 < (step.chain?.length ?? 0) ? ["Next", stage + 1] : ["Conclude", "step"];
}

export function AdviceCard({ adviser, success, onApply }: AdviceProps): JSX.Element {
  const { advice, hinted, cancelHint, hint, check, setStage } = adviser;
  const next = hinted && nextOf(hinted);
  const stage = hinted?.stage;

  // One button leads through a whole hint, so that the focus stays on it.
  function goOn(): void {
    if (!hinted) hint();
    else if (next) setStage(next[1]);
    else {
      onApply(hinted.step);
      focusGrid();
    }
  }

  const plain = (name: ComponentChildren, onClick: () => void): JSX.Element => (
    <button type="button" disabled={success !== undefined} onClick={onClick}>
      {name}
    </button>
  );
  return (
    <section class="card advice" aria-label="Advice">
      <div class="buttons">
        <button type="button" class="primary" disabled={success !== undefined} onClick={goOn}>
          {hinted ? (next?.[0] ?? "Apply hint") : "Hint"}
        </button>
        {stage === "step" && hinted?.step.chain && plain("Step through", () => setStage(0))}
        {typeof stage === "number" && plain("Back", () => setStage(stage > 0 ? stage - 1 : "step"))}
        {plain("Check", check)}
      </div>
      {cancelHint && <Busy doing="Looking" onCancel={cancelHint} />}
      <div role="status" class={advice?.tone}>
        {success && <p class="success verdict">{success}</p>}
        {advice?.sentences.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        {stage === "step" && <p class="aside">Purple is what the step uses, and green what it concludes.</p>}
      </div>
    </section>
  );
}
