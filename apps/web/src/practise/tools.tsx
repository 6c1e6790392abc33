import { blankMarks, emptied, type Mark } from "@gp/genre";
import type { JSX } from "preact";
import { pictureOf } from "../board/picture.js";
import type { Loaded } from "../reading.js";
import { Toggle } from "../ui/controls.js";
import type { Marking } from "./use-marking.js";

const ONE_CELL = { rows: 1, columns: 1 };

/** A mark as the genre draws it, with what it means. */
function Sample({ loaded: { genre, puzzle }, mark }: { loaded: Loaded; mark: Mark }): JSX.Element {
  const scene = genre.drawProgress(emptied(genre, puzzle, ONE_CELL), { ...blankMarks(ONE_CELL), cells: [mark] });
  const svg = pictureOf({ ...scene, gridLines: "solid", items: [], legend: undefined, numbersColumns: false });
  const meaning = genre.definition.solution.describe(mark).replace(/^(is|holds|stays) (an? )?/, "");
  return (
    <>
      <span class="sample" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />
      <span class={meaning === mark ? "spoken" : undefined}>
        {meaning.replace(/^./, (initial) => initial.toUpperCase())}
      </span>
    </>
  );
}

/** The pens and the keypad. */
export function Tools({ loaded, marking }: { loaded: Loaded; marking: Marking }): JSX.Element {
  const { kind, palette, pen, setPen, enter, isPencilling, togglePencil } = marking;
  const pens =
    kind.pens === "palette" ? palette.map((mark) => <Sample key={mark} loaded={loaded} mark={mark} />) : kind.pens;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus on the grid
    <div class="tools" onMouseDown={(event) => event.preventDefault()}>
      {pens.length > 0 && (
        <fieldset class="segments" aria-label="Pen">
          {pens.map((name, index) => (
            <Toggle key={index} isOn={index === pen} onClick={() => setPen(index)}>
              {name}
            </Toggle>
          ))}
        </fieldset>
      )}
      {kind.hasKeypad && palette.length > 0 && (
        <fieldset class="keypad" aria-label="Keypad">
          {palette.map((mark) => (
            <button type="button" key={mark} onClick={() => enter(mark)}>
              {mark === "." ? "Empty" : mark}
            </button>
          ))}
          <button type="button" onClick={() => enter(null)}>
            Erase
          </button>
          {isPencilling !== undefined && (
            <Toggle isOn={isPencilling} onClick={togglePencil}>
              Pencil
            </Toggle>
          )}
        </fieldset>
      )}
    </div>
  );
}

export const helpOf = ({ genre }: Loaded, { kind, spells, isPencilling }: Marking): JSX.Element => (
  <p class="aside help" id="board-help">
    {kind.pointerHelp} {spells && "Tap a cell again to write the other way."}{" "}
    {genre.definition.solution.markOfPiece && "Drag along a whole piece to place it."}{" "}
    <span class="with-touch">Two fingers pan and zoom.</span>
    <span class="with-keys">
      Arrow keys move. {kind.keyHelp} Delete erases. {isPencilling !== undefined && !spells && "P takes up the pencil."}
    </span>
  </p>
);
