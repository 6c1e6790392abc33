import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type ESTree, parseSync, Visitor } from "vite";
import { filesIn } from "./workspace.js";

const BUILT_IN = [Array, Object.getPrototypeOf(Int32Array), Set, Map, String, Error, Function, Math, Object].flatMap(
  (each) => [each, each.prototype ?? {}].flatMap((holder) => Object.getOwnPropertyNames(holder)),
);

const nameOf = (key: ESTree.Node): string => ("name" in key ? `${key.name}` : "");

/**
 * The members of a library's classes that nothing outside it can see, which a site's minifier cannot know. They are the
 * private ones whose names it uses for nothing else. With `publicFiles`, they are all that those files do not offer.
 */
export function innerNames(sources: string, publicFiles?: readonly string[]): RegExp {
  const members = new Set<string>();
  const kept = new Set(BUILT_IN);
  for (const file of filesIn(sources)) {
    const isOpen = publicFiles?.includes(basename(file)) ?? true;
    const ownKeys = new Set<ESTree.Node>();
    const declare = (key: ESTree.Node, accessibility?: string | null): void => {
      (isOpen && accessibility !== "private" ? kept : members).add(nameOf(key));
    };
    const use = (key: ESTree.Node): void => void (publicFiles || ownKeys.has(key) || kept.add(nameOf(key)));
    new Visitor({
      PropertyDefinition: ({ key, accessibility }) => declare(key, accessibility),
      MethodDefinition: ({ key, accessibility }) => declare(key, accessibility),
      TSParameterProperty: ({ parameter, accessibility }) =>
        declare(parameter.type === "AssignmentPattern" ? parameter.left : parameter, accessibility),
      TSPropertySignature: ({ key }) => declare(key),
      TSMethodSignature: ({ key }) => declare(key),
      VariableDeclarator({ id, init }) {
        if (init?.type !== "ThisExpression" || id.type !== "ObjectPattern") return;
        for (const property of id.properties) if ("key" in property) ownKeys.add(property.key);
      },
      Property: ({ key }) => use(key),
      MemberExpression: ({ object, property }) => void (object.type === "ThisExpression" || use(property)),
    }).visit(parseSync(file, readFileSync(file, "utf8")).program);
  }
  return new RegExp(`^(${[...members].filter((name) => name && !kept.has(name)).join("|")})$`);
}
