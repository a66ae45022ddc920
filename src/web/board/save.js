// The dialog that downloads the work as a file.

import { html, part, typed } from "../dom.js";
import { onSubmit, openDialog } from "./dialogs.js";
import { tell } from "./notice.js";
import { post } from "./server.js";
import { enqueueFresh } from "./session.js";
import { actions, state } from "./state.js";
import { joined, say, sentence, t } from "./words.js";

/** Long enough for the browser to have taken the file. */
const OFFERED_MS = 60_000;

const form = typed("save-form", HTMLFormElement);
const [nameBox, allBox] = ["save-name", "save-all"].map((id) => typed(id, HTMLInputElement));

const format = () => String(new FormData(form).get("format"));
const otherEdited = () =>
  state.view.file.editedGames.filter((game) => game !== state.view.place.game);

function refresh() {
  const isCollection = state.view.file.games > 1;
  part("all-field").hidden = allBox.disabled = !isCollection || format() === "psq";
  const leftOut = allBox.checked && !allBox.disabled ? 0 : otherEdited().length;
  part("left-out").hidden = leftOut === 0;
  part("left-out").textContent = t("save-left-out", { count: leftOut });
}

form.oninput = refresh;

/** @param {Saving} saving */
export async function download(saving) {
  const { name } = saving;
  const response = await post("save", JSON.stringify(saving));
  const url = URL.createObjectURL(await response.blob());
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), OFFERED_MS);
  const remarks = JSON.parse(response.headers.get("pentad-remarks") ?? "[]").map(sentence);
  tell(joined([t("saved-as", { name }), ...remarks], " "), { stays: remarks.length > 0 });
}

onSubmit(form, "save-error", () =>
  enqueueFresh(async () => {
    const name = `${nameBox.value.trim().replace(/\.(sgf|lib|db|psq|pos|txt)$/i, "")}.${format()}`;
    /** @type {Saving} */
    const saving = { place: state.view.place, name, all: allBox.checked && !allBox.disabled };
    await download(saving);
  }),
);

actions.save = () => {
  const { file } = state.view;
  nameBox.value = say(file.title).replace(/\.\w{1,4}$/, "");
  allBox.checked = otherEdited().length > 0;
  part("save-error").textContent = "";
  part("save-warning").hidden = !file.garbled;
  refresh();
  openDialog("save-dialog");
};
