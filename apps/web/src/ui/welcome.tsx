import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { OpenDialog } from "./open-dialog.js";

interface WelcomeProps {
  readonly title: string;
  readonly lead: string;
  /** The form that makes a puzzle. */
  readonly children: ComponentChildren;
  onOpen(text: string): void | Promise<void>;
}

/** A screen that has no puzzle yet. */
export function Welcome({ title, lead, children, onOpen }: WelcomeProps): JSX.Element {
  const [isOpening, setOpening] = useState(false);
  return (
    <main class="welcome">
      <h1>{title}</h1>
      <p class="aside">{lead}</p>
      <div class="card">{children}</div>
      <div class="buttons">
        <span class="aside">Have a link or a file?</span>
        <button type="button" onClick={() => setOpening(true)}>
          Open
        </button>
      </div>
      {isOpening && <OpenDialog onOpen={onOpen} onClose={() => setOpening(false)} />}
    </main>
  );
}
