// Opens a file or its text, which is chosen in the dialog, or dropped or pasted anywhere.

import { addressFields, part, typed } from "../dom.js";
import { closeDialogs, openDialog, showError } from "./dialogs.js";
import { complain, dropNotices, tell } from "./notice.js";
import { listRecent } from "./recent.js";
import { post } from "./server.js";
import { enqueue, request, show, visit } from "./session.js";
import { actions, prefer, state } from "./state.js";
import { t } from "./words.js";

/** The server's own limit, which it enforces by hanging up on the rest. */
const LARGEST_MIB = 256;
const LARGEST_DATABASE_MIB = 1024;

const opener = typed("open-dialog", HTMLDialogElement);
const openForm = typed("open-form", HTMLFormElement);
const picker = typed("file", HTMLInputElement);
const pasted = typed("pasted", HTMLTextAreaElement);

/** @param {unknown} error */
function refuse(error) {
  if (opener.open) showError("open-error", error);
  else complain(error);
}

/** A file is read before it is sent, or a failure would pass for a server that is down. @param {File} file */
export async function bytesOf(file) {
  const limit = /\.db$/i.test(file.name) ? LARGEST_DATABASE_MIB : LARGEST_MIB;
  if (file.size > limit << 20) throw new Error(t("file-too-large", { name: file.name, limit }));
  return file.arrayBuffer();
}

/**
 * @param {File} file
 * @param {boolean} isText whether it is text already, whatever encoding it says that it has
 */
async function upload(file, isText) {
  const options = opener.open
    ? [...new FormData(openForm)].map(([name, value]) => [name, String(value).replace("×", "x")])
    : [];
  const bytes = await bytesOf(file);
  const isPuzzle = opener.open && typed("as-puzzles", HTMLInputElement).checked;
  const query = new URLSearchParams([["name", file.name], ...options]);
  if (isPuzzle) query.set("puzzles", "true");
  if (isText) query.set("text", "true");
  await enqueue(async () => show(await (await post(`open?${query}`, bytes)).json()));
  closeDialogs();
  dropNotices();
  prefer({ draft: null });
  if (state.view.exercise) return;
  const { edited, games } = state.view.file;
  if (edited)
    tell(t("earlier-changes"), {
      offer: [t("open-afresh"), () => request((place) => ({ ask: "afresh", place }))],
    });
  else if (games > 1) actions.games();
}

/** @param {File | undefined} file */
const openFile = (file, isText = false) => file && upload(file, isText).catch(refuse);

/** @param {string} text */
function openText(text) {
  const address = /^https?:\S*?(#\S*\b(moves|black|id)=\S*)$/.exec(text.trim());
  if (address) return visit(addressFields(address[1])).then(closeDialogs, refuse);
  return openFile(new File([text], t("pasted-name")), true);
}

picker.onchange = async () => {
  await openFile(picker.files?.[0]);
  picker.value = "";
};
openForm.onsubmit = (event) => {
  event.preventDefault();
  openText(pasted.value);
};
document.addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text/plain").trim();
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
  if (clipboardData?.files.length) openFile(clipboardData.files[0]);
  else if (text) openText(text);
});
document.addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  openFile(event.dataTransfer.files[0]);
});

Object.assign(actions, {
  open() {
    part("open-error").textContent = "";
    openForm.reset();
    openDialog("open-dialog");
    return listRecent();
  },
  chooseFile: () => picker.click(),
});
