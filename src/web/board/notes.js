// What is written about the game and the position: names, the comment, labels and marks.

import { samePoint } from "../board.js";
import { html, part, patch, typed } from "../dom.js";
import { complain, sentence } from "./notice.js";
import { ask, leaveWord } from "./server.js";
import { change, enqueue, request, show } from "./session.js";
import { actions, isGarbled, isStudying, onUpdate, preferences, state, update } from "./state.js";

const comment = typed("comment", HTMLTextAreaElement);
const labelText = typed("label-text", HTMLInputElement);
const names = ["black-name", "white-name"].map((id) => typed(id, HTMLInputElement));
const [ruleBox, encodingBox] = ["rule", "encoding"].map((id) => typed(id, HTMLSelectElement));

/** The comment that is typed but not yet stored. @type {{ask: string, place: Place, command: object} | null} */
let unsent = null;

/** @param {Place} place */
function isShown({ id, game, node }) {
  const { place } = state.view;
  return id === place.id && game === place.game && node === place.node;
}

comment.oninput = () => {
  const { place } = state.view;
  const typing = {
    ask: "command",
    place,
    command: { do: "change", change: { kind: "comment", node: place.node, text: comment.value } },
  };
  unsent = typing;
  enqueue(async () => {
    // A later key has overtaken this one.
    if (unsent !== typing && unsent?.place.node === place.node) return;
    const view = await ask(typing);
    if (unsent === typing) unsent = null;
    if (isShown(place)) show(view);
  }).catch(complain);
};
window.addEventListener("pagehide", () => unsent && leaveWord(unsent));

/** Without a text of the user's, a point gets the first letter that is free. @param {Point} point */
export function toggleLabel(point) {
  const { labels } = state.view;
  const old = labels.find((label) => samePoint(label.point, point))?.text;
  const letter = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((free) =>
    labels.every(({ text }) => text !== free),
  );
  const own = labelText.value.trim();
  return change("label", { point, text: old && (!own || own === old) ? "" : own || letter || "?" });
}

for (const name of names)
  name.onchange = () => change("players", { names: names.map(({ value }) => value) });
ruleBox.onchange = () => change("rule", { rule: ruleBox.value });
encodingBox.onchange = () => request({ ask: "reread", encoding: encodingBox.value });
labelText.onfocus = () => update({ tool: "label" });

/** @param {View} view */
function drawAbout({ file, place, position }) {
  part("file-name").textContent = file.name;
  part("collection").hidden = file.games === 1;
  part("game-number").textContent =
    `Game ${place.game.toLocaleString("en")} of ${file.games.toLocaleString("en")}`;
  typed("previous-game", HTMLButtonElement).disabled = place.game === 1;
  typed("next-game", HTMLButtonElement).disabled = place.game === file.games;
  names.forEach((name, color) => {
    if (name !== document.activeElement) name.value = file.players[color];
  });
  part("pose").hidden =
    !isStudying() || Boolean(position.ending) || position.stones.every(({ number }) => number);
  ruleBox.value = position.rule;
  encodingBox.value = file.encoding;
  part("encoding-field").hidden = !file.encoding && !isGarbled();
  for (const field of [...names, ruleBox, encodingBox]) field.disabled = !isStudying();
  patch(part("facts"), [
    ...[file.result, file.openingRule && `Opening rule: ${file.openingRule}`, file.details].map(
      (fact) => fact && html("p", { dir: "auto" }, fact),
    ),
    ...file.warnings.map((warning) => html("p", { class: "warning" }, sentence(warning))),
  ]);
}

onUpdate((view) => {
  part("notes").hidden = !isStudying();
  part("about").hidden = Boolean(preferences.draft);
  const isTyping = unsent && isShown(unsent.place);
  if (!isTyping && comment.value !== view.comment) comment.value = view.comment;
  for (const tool of ["label", "mark"]) part(tool).ariaPressed = String(state.tool === tool);
  drawAbout(view);
});

Object.assign(actions, {
  label: () => update({ tool: state.tool === "label" ? "stone" : "label" }),
  mark: () => update({ tool: state.tool === "mark" ? "stone" : "mark" }),
  comment: () => comment.focus(),
});
