// All that the page says, in the language chosen.

import { nameSides, pointName } from "../board.js";
import { Translator } from "../fluent.js";
import { FEATURES, LANGUAGES } from "./messages/index.js";

/** @typedef {keyof typeof LANGUAGES} Language */

/** The one that the page speaks now. @type {Language} */
export let language = "en";
let translator = new Translator(language, "");

/** One of the page's own messages. @type {Translator["t"]} */
export const t = (key, args) => translator.t(key, args);

/** @param {Color} color */
export const side = (color) => translator.side(color);

/** A game against Pentad records the person as "You". @param {string} name */
export const shownName = (name) => (name === "You" ? t("you") : name);

/** @type {(players: string[], color: Color) => string} */
export const playerName = (players, color) => shownName(players[color]) || side(color);

/** @param {string} id */
export const ruleName = (id) => translator.name("rule", id);

/** @param {string} id */
export const openingRuleName = (id) => translator.name("opening-rule", id);

/** One of the 26 classic openings. @param {string} name */
export const openingName = (name) => translator.name("opening", name);

/** @type {(grid: Grid, move: Move) => string} */
export const moveName = (grid, move) => (move ? pointName(grid, move) : t("move-pass"));

/** For `Intl`. */
export const languageTag = () => LANGUAGES[language].tag;

const CHINESE_OR_JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** Those two languages have wide punctuation, and no spaces. */
const isWide = () => language === "zh" || language === "ja";

/** @type {Record<string, string | undefined>} */
const WIDE = { ": ": "：", ", ": "、", " ": "" };

/** @type {(parts: string[], separator: string) => string} */
export const joined = (parts, separator) =>
  parts.filter(Boolean).join((isWide() ? WIDE[separator] : null) ?? separator);

/**
 * A message from Rust, which brings its English with it.
 * @param {Message | null | undefined} message
 * @returns {string}
 */
export function say(message) {
  if (!message || typeof message === "string") return message ?? "";
  if ("parts" in message) return joined(message.parts.map(say), message.separator);
  if (!translator.has(message.key)) return message.text;
  const args = Object.entries(message.args).map(([name, value]) => [name, argumentOf(value)]);
  return t(message.key, Object.fromEntries(args));
}

/** @param {Argument | undefined} value */
function argumentOf(value) {
  if (typeof value === "number") return value;
  if (!Array.isArray(value)) return say(value);
  const parts = value.map(say);
  return isWide() ? joined(parts, ", ") : new Intl.ListFormat(languageTag()).format(parts);
}

/** With a capital and a full stop. @param {Message} message */
export function sentence(message) {
  const text = say(message);
  // A point and a file's name keep their small letters.
  const isName = /^([a-z]{1,2}\d|\S*\.\w)/.test(text);
  const capitalised = isName ? text : text.charAt(0).toUpperCase() + text.slice(1);
  if (/[.!?…。！？]$/.test(text)) return capitalised;
  return capitalised + (isWide() && CHINESE_OR_JAPANESE.test(text) ? "。" : ".");
}

/** What Pentad answers when it will not do as asked. */
export class Refusal extends Error {
  /** @param {Message} said */
  constructor(said) {
    super(say(said));
  }
}

/**
 * Fills in each element that names a message in `data-t`: its attributes, and its text, which
 * goes into the last `span` where there is one.
 */
function fillIn() {
  for (const element of document.querySelectorAll("[data-t]")) {
    const key = element.getAttribute("data-t") ?? "";
    const names = translator.attributesOf(key);
    for (const name of names) element.setAttribute(name, t(`${key}.${name}`));
    if (names.length === 0 || translator.has(key))
      (element.querySelector(":scope > span:last-of-type") ?? element).textContent = t(key);
  }
}

/** @param {string} path */
async function read(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`cannot load ${path}`);
  return response.text();
}

/** @param {string} choice a language, or anything else for the browser's first that the page has */
export async function speak(choice) {
  const wanted = [choice, ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  const chosen = /** @type {Language} */ (
    wanted.find((name) => Object.hasOwn(LANGUAGES, name)) ?? "en"
  );
  const files = await Promise.all(FEATURES.map((name) => read(`messages/${chosen}/${name}.ftl`)));
  language = chosen;
  translator = new Translator(languageTag(), files.join("\n"));
  document.documentElement.lang = languageTag();
  nameSides([side(0), side(1)]);
  fillIn();
}
