import { blankMarks, cellPoint, type Scene, spotsOf, takesPattern, withGivens } from "@gp/genre";
import { cellsWhere, pointOf } from "@gp/grid";
import type { Overlay, SvgOptions } from "@gp/render";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../board/board.js";
import { helpOf, Tools } from "../practise/tools.js";
import { useMarking } from "../practise/use-marking.js";
import type { Loaded } from "../reading.js";
import { Toggle } from "../ui/controls.js";
import { paintKey, paintPattern, paintRegions, paintTint } from "./tools/painters.js";
import { type Change, useCellTool } from "./tools/tool.js";
import { useClueTool } from "./tools/use-clue-tool.js";

const HELP = {
  Regions: [
    "Drag from a cell to extend its region. Tap a cell to start a new one.",
    "Shift with an arrow extends, and Space starts a region.",
  ],
  Clues: [
    "Tap a place to step through its signs, or to type its clue. Drag to copy it.",
    "Space steps, and Delete erases.",
  ],
  Key: ["Tap what the answer key is to be read from. A tap beside the grid chooses a row.", "Space chooses."],
  Pattern: [
    "Paint where a clue must stand (green), and again where none may (orange). Then have the draft finished.",
    "Space paints.",
  ],
  Solution: [],
  Tint: ["Paint cells grey for a theme's sake. It means nothing to the solver.", "Space paints."],
} as const;

type ToolName = keyof typeof HELP;

const PAINTERS = { Regions: paintRegions, Key: paintKey, Pattern: paintPattern, Tint: paintTint };

function toolsOf({ genre, puzzle }: Loaded): ToolName[] {
  const has: Record<ToolName, boolean> = {
    Regions: [...genre.fields.values()].some(({ shape }) => shape.kind === "regions"),
    Clues: spotsOf(genre, puzzle).length > 0,
    Key: genre.definition.key.reads !== "columns",
    Pattern: takesPattern(genre),
    Solution: true,
    Tint: true,
  };
  return (Object.keys(HELP) as ToolName[]).filter((name) => has[name]);
}

const patternOverlays = ({ pattern = [] }: Loaded): Overlay[] => [
  { tone: "hint", cells: cellsWhere(pattern, (sign) => sign === "#") },
  { tone: "difference", cells: cellsWhere(pattern, (sign) => sign === ".") },
];

/** What the solver has found, as a picture. */
export interface Findings extends SvgOptions {
  readonly scene: Scene;
}

interface EditorProps {
  readonly loaded: Loaded;
  readonly findings: Findings;
  readonly change: Change;
}

export function GridEditor({ loaded, findings, change }: EditorProps): JSX.Element {
  const { genre, puzzle, solution, progress } = loaded;
  const box = useRef<HTMLInputElement>(null);
  const tools = useMemo(() => toolsOf(loaded), [genre]);
  const [name, setName] = useState(tools[0]);
  const clues = useClueTool(loaded, change, () => box.current?.focus());
  const painter = useCellTool(loaded, change, (cells, stroke) =>
    name === "Clues" || name === "Solution" ? undefined : PAINTERS[name](loaded, cells, stroke),
  );
  const wanted = useMemo(
    () =>
      progress ?? (solution === undefined ? blankMarks(puzzle) : genre.definition.solution.toMarks(solution, puzzle)),
    [genre, puzzle, solution, progress],
  );
  const marking = useMarking(loaded, {
    present: wanted,
    push(marks) {
      const isBlank = [...marks.cells, ...marks.joins].every((mark) => mark === null);
      change({ progress: isBlank ? undefined : marks, solution: undefined, answer: undefined });
    },
  });
  const tool = name === "Clues" ? clues : painter;
  const entry = name === "Clues" ? clues.entry : undefined;
  // What is typed next replaces the entry.
  useLayoutEffect(() => {
    if (document.activeElement === box.current) box.current?.select();
  }, [entry?.name]);

  const { scene, ...drawn } = useMemo((): Findings => {
    const shown = { ...loaded, ...tool.preview };
    if (name === "Solution") return { scene: genre.drawProgress(puzzle, withGivens(genre, puzzle, marking.shown)) };
    if (name === "Pattern") return { scene: genre.draw(puzzle), overlays: patternOverlays(shown) };
    return tool.preview ? { scene: genre.draw(shown.puzzle) } : findings;
  }, [loaded, name, tool.preview, marking.shown, findings]);
  const extras = useMemo(
    () => ({ ...drawn, vacancies: clues.vacancies }),
    [scene, drawn.overlays, drawn.depths, clues.vacancies],
  );
  const fits = entry?.spot.retyped(entry.text) !== undefined;
  const isMarking = name === "Solution";
  return (
    <>
      <Board
        scene={scene}
        extras={extras}
        selection={isMarking ? marking.selection.map((cell) => pointOf(puzzle, cell)) : [tool.cursor]}
        keepsSelection={entry !== undefined || (isMarking && marking.kind.hasKeypad && marking.palette.length > 0)}
        spoken={entry ? `${entry.name}: ${entry.text || "empty"}` : cellPoint.write(tool.cursor)}
        input={isMarking ? marking.input : tool.input}
      />
      <div class="tools">
        <fieldset class="segments" aria-label="Tool">
          {tools.map((each) => (
            <Toggle key={each} isOn={each === name} onClick={() => setName(each)}>
              {each}
            </Toggle>
          ))}
        </fieldset>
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
              onInput={({ currentTarget }) => clues.retype(currentTarget.value)}
            />
            <span class={fits ? "aside" : "fault"}>{entry.spot.expected}</span>
          </label>
        )}
        {name === "Pattern" && loaded.pattern && (
          <div class="buttons">
            <button
              type="button"
              onClick={() => change({ pattern: loaded.pattern?.map((sign) => (sign === "#" ? sign : ".")) })}
            >
              No clues elsewhere
            </button>
            <button type="button" onClick={() => change({ pattern: undefined })}>
              Clear the pattern
            </button>
          </div>
        )}
      </div>
      {isMarking ? (
        <>
          <Tools loaded={loaded} marking={marking} />
          <p class="aside help">Draw as much of the solution as you want. Then have the draft finished.</p>
          {helpOf(loaded, marking)}
        </>
      ) : (
        <p class="aside help" id="board-help">
          {HELP[name][0]} <span class="with-touch">Two fingers pan and zoom.</span>
          <span class="with-keys">Arrow keys move. {HELP[name][1]}</span>
        </p>
      )}
    </>
  );
}
