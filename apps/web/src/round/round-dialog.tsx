import { loadGenre, ROUNDS } from "@gp/all";
import { plural } from "@gp/genre";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { addRound } from "../keeping/opening.js";
import { shelf } from "../keeping/use-shelf.js";
import { Navigate } from "../navigation.js";
import { useSolver } from "../solving/use-solver.js";
import { Busy } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { type Level, LevelSelect, randomSeed } from "../ui/level-select.js";
import { OpenDialog } from "../ui/open-dialog.js";

/** Makes a round with the genres and points of one of the Grand Prix, or leads to a file. */
export function RoundDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { show } = useContext(Navigate);
  const [solver] = useSolver();
  const [year, setYear] = useState(Object.keys(ROUNDS)[0]);
  const [level, setLevel] = useState<Level>({});
  const [made, setMade] = useState<number>();
  const [refusal, setRefusal] = useState<string>();
  const [isOpening, setOpening] = useState(false);

  async function generate(event: Event): Promise<void> {
    event.preventDefault();
    const texts: string[] = [];
    for (const { genre: id, size, points, fields } of ROUNDS[year]) {
      setMade(texts.length);
      const genre = await loadGenre(id);
      const result = await solver.run("generateForPoints", genre, points, { size, seed: randomSeed(), ...level });
      if (result?.status !== "generated") {
        setRefusal(result && `No round: ${result.reason}.`);
        return setMade(undefined);
      }
      texts.push(genre.print(genre.read(genre.print(result.puzzle), { points: `${points}`, ...fields }).puzzle));
    }
    show(await addRound(shelf, { title: `A round like that of ${year}` }, texts));
  }

  if (isOpening) return <OpenDialog mode="practise" onClose={onClose} />;
  return (
    <Dialog title="Sit a round" onClose={onClose}>
      <form onSubmit={generate}>
        <p class="aside">
          One clock runs for all its puzzles. Move freely between them; the keys are marked at the end.
        </p>
        <label>
          Genres and points
          <select
            value={year}
            disabled={made !== undefined}
            onChange={({ currentTarget }) => setYear(currentTarget.value)}
          >
            {Object.entries(ROUNDS).map(([name, { length }]) => (
              <option key={name} value={name}>
                As in the Grand Prix of {name}: {plural(length, "puzzle")}
              </option>
            ))}
          </select>
        </label>
        <LevelSelect level={level} any="rising with the points" onChange={setLevel} />
        <p class="fault" role="alert">
          {refusal}
        </p>
        {made !== undefined && (
          <Busy doing={`Making puzzle ${made + 1} of ${ROUNDS[year].length}`} onCancel={() => solver.cancel()} />
        )}
        <div class="buttons">
          <button type="submit" class="primary" disabled={made !== undefined}>
            Generate
          </button>
          <button type="button" onClick={() => setOpening(true)}>
            Open a round
          </button>
        </div>
      </form>
    </Dialog>
  );
}
