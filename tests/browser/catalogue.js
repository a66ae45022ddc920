// Reads the messages of each language, and finds those that the source asks for.

import { readFileSync, readdirSync } from "node:fs";
import { Message, Visitor, parse } from "@fluent/syntax";

export const MESSAGES = "src/web/board/messages";

export const read = (path) => readFileSync(path, "utf8");

/** The project's own source files of one kind, without their tests. */
const sources = (extension) =>
  readdirSync("src", { recursive: true })
    .filter((path) => extension.test(path) && !/\b(vendor|tests)\b/.test(path))
    .map((path) => read(`src/${path}`).split(/^#\[cfg\(test\)\]\nmod \w+ \{/m)[0]);

/** What a pattern refers to. */
class Uses extends Visitor {
  args = new Set();
  messages = [];
  forms = [];
  selections = [];

  visitVariableReference({ id }) {
    this.args.add(id.name);
  }

  visitMessageReference({ id, attribute }) {
    this.messages.push(id.name + (attribute ? `.${attribute.name}` : ""));
  }

  visitNamedArgument({ name, value }) {
    if (name.name === "form") this.forms.push(value.value);
  }

  visitSelectExpression(node) {
    this.selections.push(node.variants.map(({ key }) => key.name));
    this.genericVisit(node);
  }
}

/** The `Uses` of each message and each `message.attribute`, and what is wrong with the files. */
export function catalogue(language) {
  const [patterns, faults] = [new Map(), []];
  for (const file of readdirSync(`${MESSAGES}/${language}`)) {
    for (const entry of parse(read(`${MESSAGES}/${language}/${file}`), {}).body) {
      if (entry.type === "Junk") faults.push(`${file} cannot be read at: ${entry.content}`);
      if (!(entry instanceof Message)) continue;
      const { name } = entry.id;
      const parts = entry.attributes.map(({ id, value }) => [`${name}.${id.name}`, value]);
      for (const [key, pattern] of entry.value ? [[name, entry.value], ...parts] : parts) {
        if (patterns.has(key)) faults.push(`${key} is there twice`);
        patterns.set(key, new Uses());
        patterns.get(key).visit(pattern);
      }
    }
  }
  return { patterns, faults };
}

/** The names before each `=` in the rest of a macro's call, but not within its values. */
function namesIn(rest) {
  let [depth, outer] = [1, ""];
  for (const [token] of rest.matchAll(/"(?:\\.|[^"\\])*"|'.'|./gs)) {
    depth += ["(", "[", "{"].includes(token) - [")", "]", "}"].includes(token);
    if (depth === 0) break;
    if (depth === 1 && token.length === 1) outer += token;
  }
  return [...outer.matchAll(/,\s*(\w+) =\s/g)].map(([, name]) => name);
}

/** Each `message!` in the Rust source, as its key and its arguments' names. */
export const rustMessages = () =>
  sources(/\.rs$/)
    .map((source) => source.replace(/^\s*\/\/.*$/gm, ""))
    .flatMap((source) =>
      [...source.matchAll(/\bmessage!\(\s*"([\w-]+)"/g)].map((call) => [
        call[1],
        namesIn(source.slice(call.index + call[0].length)),
      ]),
    );

/** The keys that the page's scripts and markup name outright. */
export const pageKeys = () =>
  sources(/\.(js|html)$/).flatMap((source) =>
    [...source.matchAll(/(?:\bt\(\s*|data-t=|"data-t": |addMenuItem\()"([\w.-]+)"/g)].map(
      ([, key]) => key,
    ),
  );
