// What is written about the game and the position: names, the rule, labels and marks.

import { samePoint } from "../board.js";
import { button, html, part, patch, select, typed } from "../dom.js";
import { addPanel } from "./frame.js";
import { leaveWord } from "./server.js";
import { change, command, request } from "./session.js";
import { actions, isStudying, onUpdate, preferences, state, update } from "./state.js";
import { joined, say, sentence, shownName, t } from "./words.js";

export const notesPanel = addPanel({
  id: "notes",
  title: "notes",
  isOffered: isStudying,
  body: part("notes"),
});

const labelText = typed("label-text", HTMLInputElement);
const names = ["black-name", "white-name"].map((id) => typed(id, HTMLInputElement));
const [ruleBox, encodingBox] = ["rule", "encoding"].map((id) => typed(id, HTMLSelectElement));

/** Without a text of the user's, a point gets the first letter that is free. @param {Point} point */
export function toggleLabel(point) {
  const { labels } = state.view;
  const old = labels.find((label) => samePoint(label.point, point))?.text;
  const letter = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((free) =>
    labels.every(({ text }) => text !== free),
  );
  const own = labelText.value.trim();
  return change({
    kind: "label",
    point,
    text: old && (!own || own === old) ? "" : own || letter || "?",
  });
}

/** Whether a name is typed, but not yet stored. */
let isNaming = false;

/** @returns {Change} */
const naming = () => ({ kind: "players", names: [names[0].value, names[1].value] });

for (const name of names) {
  name.oninput = () => (isNaming = true);
  name.onchange = () => {
    isNaming = false;
    change(naming());
  };
}
window.addEventListener("pagehide", () => {
  if (isNaming)
    leaveWord({
      ask: "command",
      place: state.view.place,
      command: { do: "change", change: naming() },
    });
});
ruleBox.onchange = () => change({ kind: "rule", rule: ruleBox.value });
encodingBox.onchange = () => {
  const encoding = encodingBox.value;
  return request((place) => ({ ask: "reread", place, encoding }));
};
labelText.onfocus = () => update({ tool: "label" });

/** @param {View} view */
function drawAbout({ file, place, position }) {
  part("file-name").textContent = say(file.title);
  part("collection").hidden = file.games === 1;
  part("game-number").textContent = t("game-number", { number: place.game, count: file.games });
  typed("previous-game", HTMLButtonElement).disabled = place.game === 1;
  typed("next-game", HTMLButtonElement).disabled = place.game === file.games;
  names.forEach((name, color) => {
    if (name !== document.activeElement) name.value = shownName(file.players[color]);
    name.title = name.value;
  });
  part("pose").hidden =
    !isStudying() || Boolean(position.ending) || position.stones.every(({ number }) => number);
  ruleBox.value = position.rule;
  select(encodingBox, file.encoding);
  part("encoding-field").hidden = !file.encoding && !file.garbled;
  for (const field of [...names, ruleBox, encodingBox]) field.disabled = !isStudying();
  patch(part("facts"), [
    ...[
      say(file.result),
      file.openingRule && t("opening-rule-fact", { rule: file.openingRule }),
      say(file.details),
    ].map((fact) => fact && html("p", { dir: "auto" }, fact)),
    ...file.warnings.map(({ kind, text }) =>
      html(
        "p",
        { class: "warning" },
        joined([sentence(text), kind === "garbled" ? t("encoding-advice") : ""], " "),
      ),
    ),
    file.warnings.length > 0 && button(t("hide-warnings"), "dismiss", { class: "link" }),
  ]);
}

onUpdate((view) => {
  part("about").hidden = Boolean(preferences.draft);
  for (const tool of ["label", "mark"]) part(tool).ariaPressed = String(state.tool === tool);
  drawAbout(view);
});

Object.assign(actions, {
  label: () => update({ tool: state.tool === "label" ? "stone" : "label" }),
  mark: () => update({ tool: state.tool === "mark" ? "stone" : "mark" }),
  dismiss: () => command({ do: "dismiss" }),
});
