import { printable } from "./characters.js";

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Makes any text safe as the content or an attribute of an SVG or HTML element. */
export const escaped = (text: string): string => printable(text).replace(/[&<>"]/g, (sign) => ENTITIES[sign]);

export const rounded = (number: number): number => Math.round(number * 100) / 100;

/** `content` is markup already. With none, the element closes itself. */
export function element(name: string, attributes: Attributes, content?: string | readonly string[]): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`,
  );
  const opening = `<${name}${written.join("")}`;
  if (content === undefined) return `${opening}/>`;
  const inner = typeof content === "string" ? content : ["", ...content.filter(Boolean), ""].join("\n");
  return `${opening}>${inner}</${name}>`;
}

export const textElement = (name: string, text: string, className?: string): string =>
  element(name, { class: className }, escaped(text));

export function htmlPage(title: string, style: string, body: readonly (string | undefined)[]): string {
  const head = [
    element("meta", { charset: "utf-8" }),
    element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    textElement("title", title),
    element("style", {}, style),
  ];
  const parts = body.filter((part) => part !== undefined);
  return `<!doctype html>\n${element("html", { lang: "en" }, [element("head", {}, head), element("body", {}, parts)])}\n`;
}
