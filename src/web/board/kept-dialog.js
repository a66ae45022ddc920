// The dialog that moves kept analysis from and to a .db.

import { html, typed } from "../dom.js";
import { closeDialogs, openDialog, showError } from "./dialogs.js";
import { addDialog, addMenuItem } from "./frame.js";
import { askAgain } from "./kept.js";
import { tell } from "./notice.js";
import { bytesOf } from "./open.js";
import { download } from "./save.js";
import { ask, post } from "./server.js";
import { enqueue } from "./session.js";
import { actions, state } from "./state.js";
import { joined, sentence, t } from "./words.js";

const encodings = typed("encodings", HTMLTemplateElement).content.cloneNode(true);
const progress = html("progress", { hidden: "" });

/** One task at a time, after which the dialog closes or says why not. @param {() => Promise<unknown>} task */
async function run(task) {
  if (!progress.hidden) return;
  progress.hidden = false;
  await enqueue(task).then(closeDialogs, (error) => showError("kept-error", error));
  progress.hidden = true;
  askAgain();
}

async function importChosen() {
  const file = picker.files?.[0];
  if (!file) return;
  const { value: encoding } = typed("kept-encoding", HTMLSelectElement);
  const query = new URLSearchParams({ name: file.name, purpose: "kept", encoding });
  const bytes = await bytesOf(file).finally(() => (picker.value = ""));
  /** @type {KeptReply} */
  const { notices } = await (await post(`open?${query}`, bytes)).json();
  tell(joined(notices.map(sentence), " "), { stays: notices.length > 1 });
}

/** @type {(key: string, onclick: () => unknown) => HTMLElement} */
const button = (key, onclick) => html("button", { "data-t": key, onclick });

const exportAll = () =>
  download({ place: state.view.place, name: "analysis.db", all: true, what: "kept" });

async function removeImports() {
  await ask({ ask: "kept", want: "removeImports" });
  tell(t("kept-removed"));
}

const dialog = addDialog(
  "kept-dialog",
  html(
    "div",
    {},
    html("h2", { "data-t": "kept-title" }),
    html("p", { class: "muted", "data-t": "kept-about" }),
    html(
      "div",
      { class: "fields" },
      html(
        "label",
        {},
        html("span", { "data-t": "kept-encoding" }),
        html("select", { id: "kept-encoding" }),
      ),
    ),
    html("input", { id: "kept-file", type: "file", hidden: "", onchange: () => run(importChosen) }),
    html(
      "div",
      { class: "buttons" },
      button("kept-import", () => picker.click()),
      button("kept-export", () => run(exportAll)),
    ),
    progress,
    html("p", { id: "kept-error", class: "error", role: "alert" }),
    html(
      "div",
      { class: "buttons" },
      button("kept-remove", () => confirm(t("kept-remove-sure")) && run(removeImports)),
      button("close", closeDialogs),
    ),
  ),
);
const picker = typed("kept-file", HTMLInputElement);
dialog.querySelector("select")?.append(encodings);

addMenuItem("kept-menu", "kept");
actions.kept = () => {
  typed("kept-error", HTMLElement).textContent = "";
  openDialog("kept-dialog");
};
