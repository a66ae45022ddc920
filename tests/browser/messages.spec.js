// Every language has every message, with the same arguments. No browser is needed.

import { readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { FEATURES, LANGUAGES } from "../../src/web/board/messages/index.js";
import { MESSAGES, catalogue, pageKeys, read, rustMessages } from "./catalogue.js";

const english = catalogue("en").patterns;
const fromRust = rustMessages();
const listed = (names) => [...names].sort().join(" ");

/** The page's own messages, and those whose English is in Rust. */
function wantedIn(language) {
  const own = [...english].map(([key, { args }]) => [key, args]);
  return language === "en" ? own : [...own, ...fromRust];
}

for (const language of Object.keys(LANGUAGES)) {
  test(`${language} has each message, with its arguments and plurals`, () => {
    expect(readdirSync(`${MESSAGES}/${language}`).sort()).toEqual(
      FEATURES.map((name) => `${name}.ftl`).sort(),
    );
    const { patterns, faults } = catalogue(language);
    const wanted = wantedIn(language);
    for (const [key, args] of wanted) {
      const used = patterns.get(key)?.args;
      if (!used) faults.push(`${key} is missing`);
      else if (listed(used) !== listed(args))
        faults.push(`${key} uses [${listed(used)}], not [${listed(args)}]`);
    }
    const rules = new Intl.PluralRules(language);
    const plurals = new Set([0, 1, 2, 5].map((count) => rules.select(count)));
    for (const [key, { messages, forms, selections }] of patterns) {
      if (!wanted.some(([known]) => known === key) && !key.startsWith("side-"))
        faults.push(`${key} is not used`);
      const sides = forms.flatMap((form) => [`side-black.${form}`, `side-white.${form}`]);
      for (const other of [...messages, ...sides])
        if (!patterns.has(other)) faults.push(`${key} needs ${other}`);
      for (const variants of selections.filter((names) => names.includes("one")))
        for (const plural of plurals)
          if (!variants.includes(plural)) faults.push(`${key} lacks the plural [${plural}]`);
    }
    expect(faults).toEqual([]);
  });
}

test("each key that the page names is a message, and none is also Rust's", () => {
  const ids = new Set([...english.keys()].flatMap((key) => [key, key.split(".")[0]]));
  expect(pageKeys()).toContain("count-games");
  expect(pageKeys().filter((key) => !ids.has(key))).toEqual([]);
  expect(fromRust).toContainEqual(["verdict-win", ["winner"]]);
  expect(fromRust.filter(([key]) => ids.has(key))).toEqual([]);
});

test("the library is the published one", () => {
  const published = read("node_modules/@fluent/bundle/index.js");
  expect(read("src/web/vendor/fluent-bundle.js") === published).toBe(true);
});
