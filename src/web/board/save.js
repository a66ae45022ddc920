// The dialog that downloads the work as a file.

import { html, part, typed } from "../dom.js";
import { diagram, isPicture } from "./diagram.js";
import { onSubmit, openDialog } from "./dialogs.js";
import { tell } from "./notice.js";
import { post } from "./server.js";
import { enqueueFresh } from "./session.js";
import { actions, state } from "./state.js";
import { joined, say, sentence, t } from "./words.js";

/** Long enough for the browser to have taken the file. */
const OFFERED_MS = 60_000;

const form = typed("save-form", HTMLFormElement);
const [nameBox, allBox, firstBox] = ["save-name", "save-all", "save-first"].map((id) =>
  typed(id, HTMLInputElement),
);

const format = () => String(new FormData(form).get("format"));
const otherEdited = () =>
  state.view.file.editedGames.filter((game) => game !== state.view.place.game);

function refresh() {
  const { file } = state.view;
  const isDrawn = isPicture(format());
  part("numbers-field").hidden = firstBox.disabled = !isDrawn;
  part("all-field").hidden = allBox.disabled = file.games < 2 || isDrawn || format() === "psq";
  const leftOut = isDrawn || (allBox.checked && !allBox.disabled) ? 0 : otherEdited().length;
  part("left-out").hidden = leftOut === 0;
  part("left-out").textContent = t("save-left-out", { count: leftOut });
  part("save-warning").hidden = !file.garbled;
}

form.oninput = refresh;

/**
 * @param {Blob} file
 * @param {string} name
 * @param {string[]} remarks a sentence for each kind of thing that the file leaves out
 */
function offer(file, name, remarks = []) {
  const url = URL.createObjectURL(file);
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), OFFERED_MS);
  tell(joined([t("saved-as", { name }), ...remarks], " "), { stays: remarks.length > 0 });
}

/** @param {Saving} saving */
export async function download(saving) {
  const response = await post("save", JSON.stringify(saving));
  const remarks = JSON.parse(response.headers.get("pentad-remarks") ?? "[]").map(sentence);
  offer(await response.blob(), saving.name, remarks);
}

onSubmit(form, "save-error", () =>
  enqueueFresh(async () => {
    const stem = nameBox.value.trim().replace(/\.(sgf|lib|db|psq|pos|txt|png|svg)$/i, "");
    const [name, { place }] = [`${stem}.${format()}`, state.view];
    if (isPicture(format()))
      offer(await diagram(place, format(), firstBox.valueAsNumber || null), name);
    else await download({ place, name, all: allBox.checked && !allBox.disabled });
  }),
);

actions.save = () => {
  const { file } = state.view;
  nameBox.value = say(file.title).replace(/\.\w{1,4}$/, "");
  allBox.checked = otherEdited().length > 0;
  part("save-error").textContent = "";
  refresh();
  openDialog("save-dialog");
};
