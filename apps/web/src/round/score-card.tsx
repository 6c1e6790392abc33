import type { Results } from "@gp/analysis";
import { plural } from "@gp/genre";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Entry } from "../keeping/shelf.js";
import { type Loaded, nameOf } from "../reading.js";
import { useSolver } from "../solving/use-solver.js";

interface ScoreProps {
  readonly entries: readonly Entry[];
  readonly sheets: readonly Loaded[];
  readonly minutes: number;
  onChoose(index: number): void;
}

export function ScoreCard({ entries, sheets, minutes, onChoose }: ScoreProps): JSX.Element {
  const [solver] = useSolver();
  const [results, setResults] = useState<Results>();
  useEffect(() => {
    const sent = entries.map(({ key = "", keySeconds = 0 }, puzzle) => ({
      name: "",
      puzzle,
      key,
      seconds: keySeconds,
    }));
    const puzzles = sheets.map(({ genre, puzzle }) => [genre.id, puzzle] as const);
    solver.run("results", sheets[0].genre, puzzles, sent, minutes).then(setResults);
  }, [sheets]);
  if (!results) return <section class="card score">Marking…</section>;
  const { puzzles, standings } = results;
  const [{ points, bonus, marks }] = standings;
  const possible = puzzles.reduce((sum, each) => sum + each.points, 0);
  const solved = marks.filter((mark) => mark === "right").length;
  return (
    <section class="card score" aria-label="Score">
      <p class="verdict" role="status">
        {solved} of {plural(marks.length, "key")} right
        {possible > 0 && `: ${points} of ${plural(possible, "point")}`}
        {bonus > 0 && `, and a bonus of ${Math.round(bonus)} for the time saved`}.
      </p>
      <ol>
        {puzzles.map(({ answer, wrong: [wrong], points: worth }, index) => (
          <li key={entries[index].id}>
            <button type="button" onClick={() => onChoose(index)}>
              {nameOf(sheets[index])}
            </button>{" "}
            {marks[index] === "right" && <span class="success">right{worth > 0 && `, ${plural(worth, "point")}`}</span>}
            {marks[index] === "unanswered" && <span class="aside">no key</span>}
            {marks[index] === "wrong" && (
              <span class="fault">
                {answer === undefined
                  ? "it has no one solution"
                  : `wrong${wrong?.slip ? `: ${wrong.slip}` : ""}. The key is ${answer}`}
              </span>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
