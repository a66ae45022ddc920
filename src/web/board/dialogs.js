// What all dialogs share. The menu is one too, so that a click which closes it reaches nothing else.

import { part, typed } from "../dom.js";
import { causeOf } from "./notice.js";
import { actions, update } from "./state.js";

/** @type {HTMLDialogElement[]} */
const dialogs = [];

export const isDialogOpen = () => dialogs.some(({ open }) => open);

export const closeDialogs = () => dialogs.forEach((dialog) => dialog.close());

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  typed(id, HTMLDialogElement).showModal();
  update();
}

/**
 * Runs `task` when the form is submitted, but never twice at once. Then its dialog closes, or the
 * element called `errorId` says why not.
 * @param {HTMLFormElement} form
 * @param {string} errorId
 * @param {() => Promise<unknown>} task
 */
export function onSubmit(form, errorId, task) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    await task().then(
      () => form.closest("dialog")?.close(),
      (error) => showError(errorId, error),
    );
    form.ariaBusy = null;
  };
}

/** @type {(id: string, error: unknown) => void} */
export const showError = (id, error) => {
  part(id).textContent = causeOf(error);
  part(id).scrollIntoView({ block: "nearest" });
};

/** @param {HTMLDialogElement} dialog */
export function watchDialog(dialog) {
  dialogs.push(dialog);
  // Its content fills it, so only the backdrop has the dialog itself as its target. A drag that
  // selects text and ends there is no click on it.
  let isPressedOutside = false;
  dialog.onmousedown = ({ target }) => void (isPressedOutside = target === dialog);
  dialog.onclick = ({ target }) => void (isPressedOutside && target === dialog && dialog.close());
  dialog.onclose = () => update();
}

document.querySelectorAll("dialog").forEach(watchDialog);

Object.assign(actions, {
  close: closeDialogs,
  help: () => openDialog("help-dialog"),
  menu: () => openDialog("menu"),
});
