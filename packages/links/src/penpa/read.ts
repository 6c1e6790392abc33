import { type GenreRules, PuzzleError } from "@gp/genre/rules";
import type { Imported, LinkOptions } from "../importing.js";
import { fieldNamed, readTranscript } from "../transcript.js";
import { type OpenedDocument, readDocument } from "./document.js";
import { checkFrame } from "./frame.js";
import { lacksLegend, reportIgnored } from "./ignored.js";
import { listedFields, readInstructions, statedRules } from "./instructions.js";
import { isDrawnOn, marksOf } from "./marks.js";
import { paint } from "./paint.js";
import { oneLine } from "./prose.js";
import { Sketch } from "./sketch.js";
import { chooseGenre, findGenre, readAlike } from "./tags.js";
import { byDrawing } from "./tracers/by-drawing.js";
import { TRACERS } from "./tracers/index.js";
import type { Tracer } from "./tracers/tracer.js";
import { viewOf } from "./view.js";

/** A variant is drawn like its base. Any other genre is read by its own way of drawing. */
async function tracerFor(genre: GenreRules, options: LinkOptions): Promise<Tracer> {
  const own = TRACERS.get(genre.id);
  if (own) return own;
  for (const [id, tracer] of TRACERS) {
    const base = await findGenre(id, options);
    if (base && readAlike(base, genre)) return tracer;
  }
  return byDrawing;
}

function refuseMissingField(
  genre: GenreRules,
  given: Readonly<Record<string, string>>,
  { controls }: LinkOptions,
): void {
  const isGiven = (name: string): boolean => Object.keys(given).some((typed) => typed.toLowerCase() === name);
  const missing = listedFields(genre).find((name) => {
    const field = fieldNamed(genre, name);
    return field && !field.absent && !isGiven(name);
  });
  if (!missing) return;
  const control = controls?.field(missing) ?? `--set ${missing}="…"`;
  throw new PuzzleError(`Penpa+ holds "${missing}" only as a drawing: supply it (${control})`);
}

/** Our own links add the genre's name to the title. */
function credits({ title, author, source }: OpenedDocument, { name }: GenreRules): Record<string, string> {
  const suffix = ` (${name})`;
  const own = title === name ? "" : title.endsWith(suffix) ? title.slice(0, -suffix.length) : title;
  return Object.fromEntries(Object.entries({ title: own, author, source }).filter(([, text]) => text !== ""));
}

export async function readPenpaLink(url: string, options: LinkOptions): Promise<Imported> {
  const document = readDocument(url);
  const { genre, notes } = await chooseGenre(document, options);
  const tracer = await tracerFor(genre, options);
  const { fields, prose } = readInstructions(genre, document.rules);
  // The first of two values for a field counts, and the caller's come before those in the rules.
  const supplied = { ...options.supplied, ...credits(document, genre), ...fields, ...options.supplied };
  refuseMissingField(genre, supplied, options);

  const fillsMargins = tracer.fillsMargins ?? false;
  const view = viewOf(document, fillsMargins);
  const sketch = new Sketch(document, view);
  checkFrame(sketch, document.hasFrame);
  const transcript = tracer.trace(sketch, genre, supplied);
  const hole = sketch.leftOver.find(({ kind }) => kind === "hole");
  if (hole) throw sketch.refusal(hole.at, "no cell", `but the grid of ${genre.name} is a full rectangle`);
  const sheet = readTranscript(genre, transcript, supplied);

  const own = paint(genre.draw(sheet.puzzle));
  const ownMarks = marksOf(own.problem, {}, viewOf(own, true));
  notes.push(...sketch.notes, ...reportIgnored(sketch, ownMarks));
  if (document.hasImage) notes.push("ignored the background image");
  if (isDrawnOn(document.solution)) notes.push("ignored what is drawn in the solution layer");
  if (prose === oneLine(statedRules(genre, sheet.puzzle))) {
    if (lacksLegend(sketch, ownMarks)) notes.push("the picture under the grid differs from the fields that were read");
  } else if (prose !== "") notes.push(`ignored the link's own rules: it is read as standard ${genre.name}`);
  return { genre, sheet, notes };
}
