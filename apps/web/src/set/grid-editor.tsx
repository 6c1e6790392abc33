import { cellPoint, type Puzzle } from "@gp/genre";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board } from "../board/board.js";
import type { Loaded } from "../reading.js";
import { Toggle } from "../ui/controls.js";
import type { Account } from "./account.js";
import { type Tool, useEditing } from "./use-editing.js";

const HELP: Record<Tool, readonly [string, string]> = {
  Clues: [
    "Tap a place to step through its signs, or to type its clue. Drag to copy it.",
    "Space steps, and Delete erases.",
  ],
  Regions: [
    "Drag from a cell to extend its region. Tap a cell to start a new one.",
    "Shift with an arrow extends, and Space starts a region.",
  ],
};

interface EditorProps {
  readonly loaded: Loaded;
  readonly account: Account;
  onChange(puzzle: Puzzle, run?: string): void;
}

export function GridEditor({ loaded, account, onChange }: EditorProps): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const { tools, tool, cursor, entry, preview, margin, input, setTool, type } = useEditing(loaded, onChange, () =>
    box.current?.focus(),
  );
  // What is typed next replaces the entry.
  useLayoutEffect(() => {
    if (document.activeElement === box.current) box.current?.select();
  }, [entry?.name]);
  const scene = useMemo(() => (preview ? loaded.genre.draw(preview) : account.scene), [loaded, preview, account]);
  const fits = entry?.spot.retyped(entry.text) !== undefined;
  return (
    <>
      <Board
        scene={scene}
        overlays={account.overlays}
        margin={margin}
        selection={[cursor]}
        keepsSelection={entry !== undefined}
        spoken={entry ? `${entry.name}: ${entry.text || "empty"}` : cellPoint.write(cursor)}
        input={input}
      />
      <div class="tools">
        {tools.length > 1 && (
          <fieldset class="segments" aria-label="Tool">
            {tools.map((each) => (
              <Toggle key={each} isOn={each === tool} onClick={() => setTool(each)}>
                {each}
              </Toggle>
            ))}
          </fieldset>
        )}
        {entry && (
          <label class="entry">
            <span>{entry.name}</span>
            <input
              ref={box}
              class="code"
              aria-label={`Entry at ${entry.name}`}
              aria-invalid={!fits}
              autocomplete="off"
              autocapitalize="off"
              value={entry.text}
              onFocus={({ currentTarget }) => currentTarget.select()}
              onInput={({ currentTarget }) => type(currentTarget.value)}
            />
            <span class={fits ? "aside" : "fault"}>{entry.spot.expected}</span>
          </label>
        )}
      </div>
      <p class="aside help" id="board-help">
        {HELP[tool][0]} <span class="with-keys">Arrow keys move. {HELP[tool][1]}</span>
      </p>
    </>
  );
}
