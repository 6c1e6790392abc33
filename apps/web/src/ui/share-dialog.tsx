import { renderSvg } from "@gp/render";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Mode, type Shared, writeFragment } from "../keeping/share-link.js";
import { type Loaded, messageOf } from "../reading.js";
import { Dialog } from "./dialog.js";
import { download, slugOf } from "./download.js";

const shareLink = async (shared: Shared): Promise<string> => new URL(await writeFragment(shared), location.href).href;

/** A link to copy, or the reason why there is none. */
function LinkRow({ label, write }: { label: string; write(): Promise<string> }): JSX.Element {
  const [{ link, refusal }, setOutcome] = useState<{ link?: string; refusal?: string }>({});
  const [copying, setCopying] = useState("Copy");
  useEffect(() => {
    write().then(
      (written) => setOutcome({ link: written }),
      (error) => setOutcome({ refusal: messageOf(error) }),
    );
  }, []);
  const copy = async (): Promise<void> => navigator.clipboard.writeText(link ?? "");
  if (refusal) return <p class="aside">{refusal}.</p>;
  return (
    <div class="inline">
      <label>
        {label}
        <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <button
        type="button"
        disabled={!link}
        onClick={() =>
          copy().then(
            () => setCopying("Copied"),
            () => setCopying("Copy by hand"),
          )
        }
      >
        {copying}
      </button>
    </div>
  );
}

interface ShareProps {
  readonly loaded: Loaded;
  readonly mode: Mode;
  /** The file as it stands. */
  readonly text: string;
  /** Whether that gives the solution away, or a part of it. */
  readonly reveals?: "solution" | "part" | undefined;
  /** The picture as it stands. */
  readonly svg: string;
  /** For a picture of it. */
  readonly solution?: unknown;
  onClose(): void;
}

const WARNINGS = { solution: "This link holds the solution.", part: "This link holds a part of the solution." };

export function ShareDialog({
  loaded: { genre, puzzle },
  mode,
  text,
  reveals,
  svg,
  solution,
  onClose,
}: ShareProps): JSX.Element {
  const name = slugOf(puzzle.title) || genre.id;
  const picture = (suffix: string, markup: string): void => download(`${name}${suffix}.svg`, "image/svg+xml", markup);
  return (
    <Dialog title="Share and export" onClose={onClose}>
      <LinkRow label="Link to solve it" write={() => shareLink({ mode: "practise", text: genre.print(puzzle) })} />
      <LinkRow
        label={mode === "set" ? "Link to edit it" : "Link with your marks"}
        write={() => shareLink({ mode, text })}
      />
      {reveals && <p class="warning">{WARNINGS[reveals]} So does the saved file.</p>}
      <LinkRow label="puzz.link" write={async () => (await import("@gp/links")).writePuzzLink(genre, puzzle)} />
      <LinkRow label="Penpa+" write={async () => (await import("@gp/links")).writePenpaLink(genre, puzzle)} />
      <div class="buttons">
        <button type="button" onClick={() => download(`${name}.gp`, "application/octet-stream", text)}>
          Save .gp
        </button>
        <button type="button" onClick={() => picture("", svg)}>
          Save SVG
        </button>
        {solution !== undefined && (
          <button type="button" onClick={() => picture("-solution", renderSvg(genre.draw(puzzle, solution)))}>
            Save solution as SVG
          </button>
        )}
      </div>
    </Dialog>
  );
}
