// Which games the explorer counts: the form, and what this browser remembers of it.

import { html } from "../../dom.js";
import { update } from "../state.js";
import { openingRuleName, ruleName, side, t } from "../words.js";

const STORED_AS = "pentad-explorer";
const NO_FILTER = { player: "", color: "", since: "", until: "", rule: "", openingRule: "" };
const OPENING_RULES = "taraguchi-10 soosorv-8 yamaguchi rif swap2 swap pro long-pro".split(" ");
/** A year, a month or a day. */
const DATE = String.raw`\s*\d{4}([\-.\/](0?[1-9]|1[0-2])([\-.\/](0?[1-9]|[12]\d|3[01]))?)?\s*`;

/** @type {FilterForm} */
export const filter = {
  ...NO_FILTER,
  without: [],
  ...JSON.parse(localStorage.getItem(STORED_AS) ?? "{}"),
};

/** @param {Partial<FilterForm>} changes */
export function choose(changes) {
  localStorage.setItem(STORED_AS, JSON.stringify(Object.assign(filter, changes)));
  update();
}

/** @type {(key: string, control: HTMLElement) => HTMLElement} */
const field = (key, control) => html("label", {}, html("span", { "data-t": key }), control);

/** @type {(value: string, key: string) => HTMLElement} */
const option = (value, key) => html("option", { value, "data-t": key });

/** @param {string} name */
const date = (name) =>
  html("input", { name, pattern: DATE, autocomplete: "off", "data-t": "explorer-date" });

const form = html(
  "form",
  { class: "fields" },
  field("explorer-player", html("input", { name: "player", "data-t": "explorer-whole-name" })),
  field(
    "explorer-colour",
    html(
      "select",
      { name: "color" },
      option("", "explorer-any"),
      option("black", "explorer-as-black"),
      option("white", "explorer-as-white"),
    ),
  ),
  field("explorer-since", date("since")),
  field("explorer-until", date("until")),
  field(
    "rule",
    html("select", { name: "rule", "data-options": "rules" }, option("", "explorer-any")),
  ),
  field(
    "opening-rule",
    html(
      "select",
      { name: "openingRule" },
      option("", "explorer-any"),
      ...OPENING_RULES.map((id) => option(id, `opening-rule-${id}`)),
    ),
  ),
);
const controls = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([
  ...form.querySelectorAll("[name]"),
]);
const summary = html("summary");

export const filterBox = html("details", { id: "explorer-filter" }, summary, form);

// A date that is half typed leaves no game out.
form.oninput = () =>
  choose(
    Object.fromEntries(
      controls.map(({ name, value, validity }) => [name, validity.valid ? value : ""]),
    ),
  );
form.onsubmit = (event) => event.preventDefault();

export const clearFilter = () => choose(NO_FILTER);

/** The conditions that are set, in words. */
export function conditions() {
  const { player, color, since, until, rule, openingRule } = filter;
  return [
    player.trim(),
    player.trim() && color && side(color === "black" ? 0 : 1),
    (since || until) && `${since}…${until}`,
    rule && ruleName(rule),
    openingRule && openingRuleName(openingRule),
  ].filter(Boolean);
}

export function drawFilter() {
  summary.textContent = conditions().join(" · ") || t("explorer-filter");
  summary.classList.toggle("active", conditions().length > 0);
  for (const control of controls) {
    const value = filter[/** @type {keyof typeof NO_FILTER} */ (control.name)];
    if (control.validity.valid && control.value !== value) control.value = value;
    control.disabled = control.name === "color" && !filter.player.trim();
  }
}
