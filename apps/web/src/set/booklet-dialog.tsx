import { type Heading, listed, printHeading } from "@gp/genre";
import { BOOKLET_KINDS, type BookletKind } from "@gp/render";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Loaded, load, nameOf } from "../reading.js";
import { useSolver } from "../solving/use-solver.js";
import { Busy } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { download, slugOf } from "../ui/download.js";

const FIELDS = { title: "Title", host: "Host", authors: "Authors", notes: "Notes" } as const;

interface BookletProps {
  /** The puzzles to choose from. Those that are no puzzle yet are left out. */
  readonly texts: readonly string[];
  readonly heading?: Heading;
  onClose(): void;
}

/** Makes a round of some puzzles, in the order in which they are ticked, and saves its booklets. */
export function BookletDialog({ texts, heading: first = {}, onClose }: BookletProps): JSX.Element {
  const [solver, job] = useSolver();
  const [heading, setHeading] = useState(first);
  const [sheets, setSheets] = useState<readonly Loaded[]>([]);
  const [chosen, setChosen] = useState<readonly Loaded[]>([]);
  const [faulty, setFaulty] = useState<readonly number[]>([]);
  useEffect(() => {
    Promise.all(texts.map((text) => load(text).catch(() => []))).then((found) => {
      setSheets(found.flat());
      setChosen(found.flat());
    });
  }, []);
  const name = slugOf(heading.title) || "round";

  async function save(kind: BookletKind): Promise<void> {
    const puzzles = chosen.map(({ genre, puzzle }) => [genre.id, puzzle] as const);
    const made = await solver.run("booklet", chosen[0].genre, kind, puzzles, heading);
    setFaulty(made?.faulty ?? []);
    if (made) download(`${name}-${kind}.html`, "text/html", made.html);
  }

  function saveFile(): void {
    const puzzles = chosen.map(({ genre, puzzle, solution, answer }) => genre.print(puzzle, { solution, answer }));
    download(`${name}.gp`, "application/octet-stream", [printHeading(heading), ...puzzles].join("---\n"));
  }

  const toggle = (sheet: Loaded): void =>
    setChosen(chosen.includes(sheet) ? chosen.filter((other) => other !== sheet) : [...chosen, sheet]);
  return (
    <Dialog title="A round's booklets" onClose={onClose}>
      <div class="fields">
        {(Object.keys(FIELDS) as (keyof typeof FIELDS)[]).map((field) => (
          <label key={field}>
            {FIELDS[field]}
            <input
              value={heading[field] ?? ""}
              onInput={({ currentTarget }) => setHeading({ ...heading, [field]: currentTarget.value || undefined })}
            />
          </label>
        ))}
        <label>
          Minutes
          <input
            type="number"
            min={1}
            value={heading.minutes ?? ""}
            onInput={({ currentTarget }) =>
              setHeading({ ...heading, minutes: currentTarget.valueAsNumber || undefined })
            }
          />
        </label>
      </div>
      <fieldset class="choices">
        <legend>Its puzzles, in the order in which you tick them</legend>
        {sheets.map((sheet, index) => (
          <label key={index} class="tick">
            <input type="checkbox" checked={chosen.includes(sheet)} onChange={() => toggle(sheet)} />
            {chosen.includes(sheet) && `${chosen.indexOf(sheet) + 1}. `}
            {nameOf(sheet)} <span class="aside">{`${sheet.puzzle.rows}×${sheet.puzzle.columns}`}</span>
          </label>
        ))}
      </fieldset>
      <p class="fault" role="alert">
        {faulty.length > 0 && `Not ready to print: there is not just one solution to number ${listed(faulty)}.`}
      </p>
      {job && <Busy doing="Laying it out" onCancel={() => solver.cancel()} />}
      <div class="buttons">
        {BOOKLET_KINDS.map((kind) => (
          <button key={kind} type="button" disabled={chosen.length === 0} onClick={() => save(kind)}>
            Save the {kind === "competition" ? "puzzles" : kind}
          </button>
        ))}
        <button type="button" disabled={chosen.length === 0} onClick={saveFile}>
          Save .gp
        </button>
      </div>
      <p class="aside">Each booklet is one file. Open it in a browser, and print it on A4 or Letter.</p>
    </Dialog>
  );
}
