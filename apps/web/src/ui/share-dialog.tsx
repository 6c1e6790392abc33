import type { Marks } from "@gp/genre";
import { renderSvg } from "@gp/render";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Shared, writeFragment } from "../keeping/share-link.js";
import { type Loaded, messageOf } from "../reading.js";
import { Dialog } from "./dialog.js";

function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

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
  /** The file as it stands. */
  readonly text: string;
  /** A solver's work, for a link that holds it. Without it, there is a link for setters. */
  readonly progress?: Marks;
  /** For a picture of it. */
  readonly solution?: unknown;
  onClose(): void;
}

export function ShareDialog({ loaded: { genre, puzzle }, text, progress, solution, onClose }: ShareProps): JSX.Element {
  const name = puzzle.title?.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || genre.id;
  const picture = (suffix: string, drawn?: unknown): void =>
    download(`${name}${suffix}.svg`, "image/svg+xml", renderSvg(genre.draw(puzzle, drawn)));
  return (
    <Dialog title="Share and export" onClose={onClose}>
      <LinkRow label="Link to solve it" write={() => shareLink({ mode: "practise", text: genre.print(puzzle) })} />
      <LinkRow
        label={progress ? "Link with your marks" : "Link to edit it"}
        write={() => shareLink({ mode: progress ? "practise" : "set", text })}
      />
      <LinkRow label="puzz.link" write={async () => (await import("@gp/links")).writePuzzLink(genre, puzzle)} />
      <LinkRow label="Penpa+" write={async () => (await import("@gp/links")).writePenpaLink(genre, puzzle)} />
      <div class="buttons">
        <button type="button" onClick={() => download(`${name}.gp`, "application/octet-stream", text)}>
          Save .gp
        </button>
        <button type="button" onClick={() => picture("")}>
          Save SVG
        </button>
        {solution !== undefined && (
          <button type="button" onClick={() => picture("-solution", solution)}>
            Save solution as SVG
          </button>
        )}
      </div>
    </Dialog>
  );
}
