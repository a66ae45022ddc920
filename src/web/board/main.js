// Starts the page, and runs its menu. Each module that is imported here adds its own part.

import { typed } from "../dom.js";
import "./analysis.js";
import "./audit.js";
import "./clock.js";
import "./collection.js";
import "./comment.js";
import { closeDialogs } from "./dialogs.js";
import "./exercise.js";
import "./explorer/panel.js";
import "./game.js";
import "./kept-dialog.js";
import "./insights.js";
import "./keys.js";
import { loadWords } from "./language.js";
import "./moves.js";
import "./new-game.js";
import { complain, copy, dropNotices, tell } from "./notice.js";
import "./open.js";
import "./outcomes.js";
import "./review.js";
import "./save.js";
import "./scene.js";
import { change, command, followAddress, visit } from "./session.js";
import { actions, isStudying, onUpdate, prefer, preferences, state, update } from "./state.js";
import { say, t } from "./words.js";

const [themeBox, lineCountBox] = ["theme", "line-count"].map((id) => typed(id, HTMLSelectElement));

function copyMoves() {
  const { moves, turn } = state.view.address;
  if (!moves) return tell(t("copy-nothing"));
  const news = turn ? t("copy-without-set-up") : t("copied");
  return copy(moves.replace(/\d+|pass/g, "$& ").trim(), news);
}

/** @param {"rotate" | "mirror" | "flip"} turning */
const turn = (turning) => isStudying() && change({ kind: "turn", turning });

Object.assign(actions, {
  newBoard() {
    const { rule, size, rows } = state.view.address;
    return visit({ rule, size, rows }).catch(complain);
  },
  rotate: () => turn("rotate"),
  mirror: () => turn("mirror"),
  flip: () => turn("flip"),
  rows: () => command({ do: "rows", rows: state.view.position.rows === "top" ? "bottom" : "top" }),
  numbers: () => prefer({ numbers: !preferences.numbers }),
  confirmTaps: () => prefer({ confirmTaps: !preferences.confirmTaps }),
  copyMoves,
  dropTool: () => update({ tool: "stone", preview: null, armed: null }),
});

let lastActivity = "";

/** On a phone the card of a new activity may be far above, and old notices are not about it. @param {View} view */
function greetActivity({ place, play, exercise }) {
  const activity = [play && place.id, Boolean(exercise), Boolean(preferences.draft)].join();
  if (lastActivity && activity !== lastActivity && (play || exercise || preferences.draft)) {
    scrollTo({ top: 0 });
    dropNotices();
  }
  lastActivity = activity;
}

onUpdate(greetActivity);
onUpdate(({ file, position }) => {
  document.title = `${say(file.title)} · Pentad`;
  document.documentElement.dataset.theme = themeBox.value = preferences.theme;
  lineCountBox.value = String(preferences.lineCount);
  const switches = {
    rows: position.rows === "bottom",
    numbers: preferences.numbers,
    taps: preferences.confirmTaps,
  };
  for (const [id, isOn] of Object.entries(switches)) typed(id, HTMLInputElement).checked = isOn;
  for (const button of document.querySelectorAll("[data-edits]"))
    button.toggleAttribute("disabled", !isStudying());
  document.body.classList.add("ready");
});

themeBox.onchange = () => prefer({ theme: themeBox.value });
lineCountBox.onchange = () => prefer({ lineCount: Number(lineCountBox.value) });

document.addEventListener("click", ({ target }) => {
  const control = target instanceof Element ? target.closest("button, [data-action]") : null;
  if (!(control instanceof HTMLElement) || !state.view) return;
  if (control.matches("#menu > * > button")) closeDialogs();
  actions[control.dataset.action ?? ""]?.();
});

for (const list of document.querySelectorAll("select[data-options]")) {
  list.append(
    typed(list.getAttribute("data-options") ?? "", HTMLTemplateElement).content.cloneNode(true),
  );
}
document.documentElement.dataset.theme = preferences.theme;
loadWords();
followAddress();
