// Browsers, workers and Node all have it, but the language's own library does not declare it.
declare const URL: {
  canParse(text: string): boolean;
  new (text: string): { readonly searchParams: { values(): Iterable<string> } };
};

/** A link within a line. */
export interface FoundLink {
  readonly index: number;
  readonly text: string;
  /** Nothing follows it on its line, so it may go on in the next. */
  readonly isOpenEnded: boolean;
}

const HOST = String.raw`(?:[\w-]{1,63}\.){1,8}[a-z]{2,20}`;
const START = String.raw`(?<![\w.-])(?:[a-z][a-z\d+.-]{0,30}(?::\/\/|%(?:25)?3A%(?:25)?2F)|${HOST}(?:\/|%2F))`;
/** None of these is part of a puzzle's link, and each may close what encloses one. */
const SIGN = String.raw`[^\s<>"'\x60()[\]{}|,;!\u00ab\u00bb\u2018-\u201f\u3001\u3002\u300c-\u300f\uff08\uff09]`;
const ADDRESS = new RegExp(`${START}(?:&(?:amp|#0?38);|${SIGN})+`, "gi");
/** A puzz.link address without its host, as its own files and some solvers give it. */
const BARE_PATH = /^[\s<"'`*>-]*((?:\/?p?\?)?[a-z][\w-]*\/(?:[a-z:]+\/)?\d+\/\d+(?:\/[^\s<>"'`]*)?)[>"'`\s]*$/;
const SHORTENERS = String.raw`(tinyurl\.com|bit\.ly|git\.io|t\.co|goo\.gl|is\.gd|t\.ly|rb\.gy|cutt\.ly|shorturl\.at)/`;
const SHORTENED = new RegExp(String.raw`^\s*(\w+://)?(www\.)?${SHORTENERS}`, "i");
const HOLDS_PUZZLE = /\/p(\.html)?\?|[?#&](m=(edit|solve)|problem=)|#(set|practise)\/\d/;
const PENPA_DATA = /[?#&;]p=[^&#]*[^&#=]$/;
const MOST_WRAPPINGS = 3;

export const isShortened = (address: string): boolean => SHORTENED.test(address);

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** An address as it was before a page, a mail program or a redirection escaped it. */
export function unwrapped(link: string): string {
  let address = link.replace(/&(amp;)+|&#0?38;/g, "&").replace(/\\(?=[_*#+&.-])/g, "");
  for (let depth = 0; depth < MOST_WRAPPINGS; depth++) {
    const inner = URL.canParse(address) && [...new URL(address).searchParams.values()].find(isPuzzleAddress);
    if (inner && !/[?#]m=\w+&p=http/.test(address)) address = inner;
    else if (!HOLDS_PUZZLE.test(address) || /[?#]m%3D|%26p%3D/i.test(address)) address = decoded(address);
  }
  return BARE_PATH.test(address) ? address.replace(/^(\s*)(\/?p?\?)?/, "$1/p?") : address;
}

const isPuzzleAddress = (text: string): boolean => /^https?:\/\//.test(text) && HOLDS_PUZZLE.test(text);

/**
 * The links in a line, whatever stands around them. An address that cannot hold a puzzle counts only where it is the
 * whole line: it was then meant as one, and is to be refused as such.
 */
export function linksIn(line: string): FoundLink[] {
  if (!/\/|%2F|%252F/i.test(line)) return [];
  const bare = BARE_PATH.exec(line)?.[1];
  if (bare && !/\.(gp|txt|json)$/.test(bare)) return [{ index: line.indexOf(bare), text: bare, isOpenEnded: true }];
  const found = new Map<string, FoundLink>();
  for (const { index, 0: match } of line.matchAll(ADDRESS)) {
    const [before, after] = [line.slice(0, index), line.slice(index + match.length)];
    const isWholeLine = /^[\s<"']*$/.test(before) && /^[\s>"']*$/.test(after);
    if (!isWholeLine && !HOLDS_PUZZLE.test(unwrapped(match)) && !isShortened(match)) continue;
    // Some programs take the plus of base64 for a space. What follows the data's end is never inflated.
    const rest = PENPA_DATA.test(match) ? (/^( +[a-z\d+/]+=*(?!\S*:))*/i.exec(after)?.[0] ?? "") : "";
    const text = match.replace(/[*_~:?]+\.?$/, "") + rest;
    if (!found.has(text)) found.set(text, { index, text, isOpenEnded: after.trimEnd() === rest });
  }
  return [...found.values()];
}

/** The start of a line, if it could be the next piece of a link that was wrapped. */
export function pieceOfLink(line: string): { text: string; isOpenEnded: boolean } | undefined {
  const [, text, rest] = /^[\s>]*((?:&amp;|[\w+/=%&#?.@*$-])+)((?:[\s>)\]"',].*)?)$/.exec(line) ?? [];
  return text === undefined ? undefined : { text, isOpenEnded: rest.trim() === "" };
}

/**
 * The addresses that a link may stand for, the longest first: a later line may be prose, and a last full stop may end
 * the sentence.
 */
export function readingsOf(link: string): string[] {
  const pieces = link.trimEnd().split(/\s*\n\s*/);
  const mostDropped = Math.min(pieces.length - 1, 3);
  return Array.from({ length: mostDropped + 1 }, (_, dropped) => pieces.slice(0, pieces.length - dropped).join(""))
    .flatMap((address) => (address.endsWith(".") ? [address, address.slice(0, -1)] : address))
    .map(unwrapped);
}
