// The form that starts a game against the engine.

import { part, select, typed } from "../dom.js";
import { onSubmit, openDialog } from "./dialogs.js";
import { tell } from "./notice.js";
import { attempt } from "./session.js";
import { actions, prefer, preferences, state } from "./state.js";
import { t } from "./words.js";

const form = typed("terms", HTMLFormElement);
const field = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** The fields that a position to start from decides. */
const RULES = ["rule", "size", "opening_rule"];
const REMEMBERED = [...RULES, "color", "strength", "timed", "minutes", "increment"];
/** The key of each name, which holds from its strength up. @type {[number, string][]} */
const STRENGTHS = [
  [0, "strength-first"],
  [15, "strength-beginner"],
  [35, "strength-casual"],
  [55, "strength-strong"],
  [75, "strength-very-strong"],
  [100, "strength-full"],
];

function refresh() {
  const strength = Number(field("strength").value);
  const [, key] = STRENGTHS.findLast(([least]) => strength >= least) ?? STRENGTHS[0];
  part("strength-name").textContent = `${strength} · ${t(key)}`;
  // A field that is merely hidden would still have to be valid.
  const clock = typed("clock-fields", HTMLFieldSetElement);
  clock.hidden = clock.disabled = field("timed").value !== "yes";
  part("swap-note").hidden = field("here").checked || !field("opening_rule").value;
}

const rules = () => Object.fromEntries(RULES.map((name) => [name, field(name).value]));

/** What the fields of `RULES` held before the position's own took their place. */
let chosenRules = rules();

/** @param {Position} position */
function rulesOf({ rule, size: [width, height], openingRule }) {
  const size = width === height ? `${width}` : `${width}x${height}`;
  return { rule, size, opening_rule: openingRule ?? "" };
}

/** @param {Record<string, string | number>} values */
function fill(values) {
  for (const [name, value] of Object.entries(values)) {
    const control = form.elements.namedItem(name);
    if (control instanceof HTMLSelectElement) select(control, String(value));
    else field(name).value = String(value);
  }
}

/** The form always shows the terms that will be used. */
function showRules() {
  const isFromHere = field("here").checked;
  if (isFromHere) chosenRules = rules();
  fill(isFromHere ? rulesOf(state.view.position) : chosenRules);
  for (const name of RULES) field(name).disabled = isFromHere;
}

form.oninput = ({ target }) => {
  if (target === field("here")) showRules();
  const implied = target instanceof HTMLSelectElement && target.selectedOptions[0].dataset.rule;
  if (implied) field("rule").value = implied;
  refresh();
};

onSubmit(form, "terms-error", async () => {
  const values = Object.fromEntries(REMEMBERED.map((name) => [name, field(name).value]));
  const isFromHere = field("here").checked;
  const terms = {
    rule: values.rule,
    size: values.size.replace("×", "x"),
    opening_rule: values.opening_rule,
    rows: state.view.position.rows,
    color: values.color === "random" ? Number(Math.random() < 0.5) : Number(values.color),
    strength: Number(values.strength),
    seconds: values.timed === "yes" ? Math.round(60 * Number(values.minutes)) : 0,
    increment: values.timed === "yes" ? Number(values.increment) : 0,
  };
  await attempt((place) => ({ ask: "newGame", terms, place: isFromHere ? place : null }));
  prefer({ terms: { ...values, ...(isFromHere && chosenRules) }, draft: null });
});

/** As the form has them. @param {Terms} terms */
const strengthAndClock = ({ strength, seconds, increment }) => ({
  strength,
  timed: seconds > 0 ? "yes" : "no",
  ...(seconds > 0 && { minutes: Number((seconds / 60).toFixed(3)), increment }),
});

/** @param {boolean} isFromHere */
function open(isFromHere) {
  const { position } = state.view;
  if (isFromHere && preferences.draft) return tell(t("finish-set-up"));
  if (isFromHere && position.ending) return tell(t("play-from-end"));
  fill(preferences.terms ?? { ...rulesOf(position), opening_rule: "" });
  chosenRules = rules();
  const canContinue = position.stones.length > 0 && !position.ending && !preferences.draft;
  part("here-field").hidden = !canContinue;
  field("here").checked = isFromHere && canContinue;
  const terms = (state.view.play ?? state.view.keptGame)?.terms;
  if (field("here").checked)
    fill({ color: position.toMove, ...(terms && strengthAndClock(terms)) });
  showRules();
  part("terms-error").textContent = "";
  refresh();
  openDialog("new-game");
}

Object.assign(actions, { newGame: () => open(false), playFromHere: () => open(true) });
