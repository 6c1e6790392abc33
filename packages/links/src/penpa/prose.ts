const ENTITIES = new Map([
  ["amp", "&"],
  ["lt", "<"],
  ["gt", ">"],
  ["quot", '"'],
  ["nbsp", " "],
]);

/** What would end a value in a link's first line is written `%2C` to `%2F`. This is no URL encoding. */
const ESCAPES = ",\n&=";
const ESCAPE_LETTERS = "CDEF";

/** Penpa+ shows a title, an author and rules as HTML. A percent sign could pass for an escape. */
const asHtml = (text: string): string => text.replace(/[&<>%]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const escapeSign = (sign: string): string => `%2${ESCAPE_LETTERS[ESCAPES.indexOf(sign)]}`;

function asText(html: string): string {
  return html
    .replace(/<br\s?\/?>/gi, "\n")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(?:#(\d{1,5})|([a-z]{2,4}));/g, (entity, code?: string, name?: string) =>
      code ? String.fromCodePoint(Number(code)) : (ENTITIES.get(name ?? "") ?? entity),
    )
    .replace(/[^\P{Cc}\n]/gu, " ");
}

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A title or an author. */
export const writeName = (text: string): string => asHtml(oneLine(text)).replaceAll(",", escapeSign);
export const readName = (written: string): string => oneLine(asText(written.replaceAll("%2C", ",")));

export const writeRules = (text: string): string => asHtml(text).replace(/[,\n&=]/g, escapeSign);
export const readRules = (written: string): string =>
  asText(written.replace(/%2([C-F])/g, (_, letter: string) => ESCAPES[ESCAPE_LETTERS.indexOf(letter)]));

/** Penpa+ makes a hyperlink of the source, so only a web address is passed on. */
export const webAddress = (source = ""): string =>
  /^https?:\/\/[^\s\p{Cc}]+$/u.test(source) ? source.replaceAll(",", "%2C") : "";
