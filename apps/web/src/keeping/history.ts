/** A text as what it keeps of another's start and end, and what stands between. */
type Patch = readonly [start: number, end: number, middle: string];

/** A text with its steps to undo and redo. Each step is a patch on the one nearer to the present, so a long history is small. */
export interface TextHistory {
  readonly text: string;
  readonly past?: readonly Patch[];
  readonly future?: readonly Patch[];
}

const LONGEST = 1000;

function patchFrom(text: string, target: string): Patch {
  const shorter = Math.min(text.length, target.length);
  let [start, end] = [0, 0];
  while (start < shorter && text[start] === target[start]) start++;
  while (start + end < shorter && text.at(-1 - end) === target.at(-1 - end)) end++;
  return [start, end, target.slice(start, target.length - end)];
}

const patched = (text: string, [start, end, middle]: Patch): string =>
  text.slice(0, start) + middle + text.slice(text.length - end);

export function undone({ text, past = [], future = [] }: TextHistory): TextHistory {
  const earlier = past.length > 0 ? patched(text, past[past.length - 1]) : undefined;
  if (earlier === undefined) return { text, past, future };
  return { text: earlier, past: past.slice(0, -1), future: [...future, patchFrom(earlier, text)] };
}

export function redone({ text, past, future }: TextHistory): TextHistory {
  const turned = undone({ text, past: future, future: past });
  return { text: turned.text, past: turned.future, future: turned.past };
}

/** With `joinsLast`, it is undone together with the change before. */
export function pushed(history: TextHistory, next: string, joinsLast = false): TextHistory {
  if (next === history.text) return history;
  const { text, past = [] } = joinsLast ? undone(history) : history;
  return { text: next, past: [...past.slice(1 - LONGEST), patchFrom(next, text)], future: [] };
}

export const isPatchList = (value: unknown): boolean =>
  value === undefined ||
  (Array.isArray(value) &&
    value.every((patch) => `${Array.isArray(patch) && patch.map((part) => typeof part)}` === "number,number,string"));
