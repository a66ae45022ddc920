// The form that starts a game against the engine.

import { part, typed } from "../dom.js";
import { onSubmit, openDialog } from "./dialogs.js";
import { tell } from "./notice.js";
import { attempt } from "./session.js";
import { actions, prefer, preferences, state } from "./state.js";

const form = typed("terms", HTMLFormElement);
const field = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

const REMEMBERED = [
  "color",
  "strength",
  "rule",
  "opening_rule",
  "size",
  "timed",
  "minutes",
  "increment",
];
/** Each name holds from its strength up. @type {[number, string][]} */
const STRENGTHS = [
  [0, "First steps"],
  [15, "Beginner"],
  [35, "Casual"],
  [55, "Strong"],
  [75, "Very strong"],
  [100, "Full strength"],
];

function refresh() {
  const strength = Number(field("strength").value);
  part("strength-name").textContent =
    `${strength} · ${STRENGTHS.findLast(([least]) => strength >= least)?.[1]}`;
  const isFromHere = field("here").checked;
  for (const name of ["rule", "size", "opening_rule"]) field(name).disabled = isFromHere;
  // A field that is merely hidden would still have to be valid.
  const clock = typed("clock-fields", HTMLFieldSetElement);
  clock.hidden = clock.disabled = field("timed").value !== "yes";
  part("swap-note").hidden = isFromHere || !field("opening_rule").value;
}

form.oninput = ({ target }) => {
  const implied = target instanceof HTMLSelectElement && target.selectedOptions[0].dataset.rule;
  if (implied) field("rule").value = implied;
  refresh();
};

onSubmit(form, "terms-error", async () => {
  const values = Object.fromEntries(REMEMBERED.map((name) => [name, field(name).value]));
  const { place, position } = state.view;
  const isFromHere = field("here").checked;
  const terms = {
    rule: isFromHere ? position.rule : values.rule,
    size: isFromHere ? position.size.join("x") : values.size.replace("×", "x"),
    opening_rule: isFromHere ? "" : values.opening_rule,
    rows: position.rows,
    color: values.color === "random" ? Number(Math.random() < 0.5) : Number(values.color),
    strength: Number(values.strength),
    seconds: values.timed === "yes" ? Math.round(60 * Number(values.minutes)) : 0,
    increment: values.timed === "yes" ? Number(values.increment) : 0,
  };
  await attempt({ ask: "newGame", terms, place: isFromHere ? place : null });
  prefer({ terms: values, draft: null });
});

/** @param {boolean} isFromHere */
function open(isFromHere) {
  const { position } = state.view;
  if (isFromHere && preferences.draft) return tell("Finish the set-up first, with Done.");
  if (isFromHere && position.ending) return tell("This position has ended: go back a move.");
  const [width, height] = position.size;
  const values = preferences.terms ?? {
    rule: position.rule,
    size: width === height ? `${width}` : `${width}x${height}`,
  };
  for (const [name, value] of Object.entries(values)) field(name).value = value;
  const canContinue = position.stones.length > 0 && !position.ending && !preferences.draft;
  part("here-field").hidden = !canContinue;
  field("here").checked = isFromHere && canContinue;
  if (field("here").checked) field("color").value = String(position.toMove);
  part("terms-error").textContent = "";
  refresh();
  openDialog("new-game");
}

Object.assign(actions, { newGame: () => open(false), playFromHere: () => open(true) });
