// Opening, pasting and saving, the list of recent work, and the games of a collection.

import { addressFields, html, part, patch, typed } from "../dom.js";
import { openDialog } from "./dialogs.js";
import { causeOf, complain, sentence, tell } from "./notice.js";
import { ask, post } from "./server.js";
import { enqueue, request, show, visit } from "./session.js";
import { actions, isGarbled, state } from "./state.js";

/** The server's own limit, which it enforces by hanging up on the rest. */
const LARGEST_MIB = 256;

const [opener, saver] = ["open", "save"].map((id) => typed(`${id}-dialog`, HTMLDialogElement));
const [openForm, saveForm] = ["open-form", "save-form"].map((id) => typed(id, HTMLFormElement));
const [picker, saveName] = ["file", "save-name"].map((id) => typed(id, HTMLInputElement));
const pasted = typed("pasted", HTMLTextAreaElement);

/** @param {unknown} error */
function refuse(error) {
  if (opener.open) part("open-error").textContent = causeOf(error);
  else complain(error);
}

/** @param {File} file */
async function upload(file) {
  if (file.size > LARGEST_MIB << 20)
    throw new Error(`cannot read ${file.name}: the file is over the limit of ${LARGEST_MIB} MiB`);
  const options = opener.open
    ? [...new FormData(openForm)].map(([name, value]) => [name, String(value).replace("×", "x")])
    : [];
  // Read first, since a file that cannot be read would pass for a server that is down.
  const bytes = await file.arrayBuffer();
  const isPuzzle = opener.open && typed("as-puzzles", HTMLInputElement).checked;
  await enqueue(async () => {
    const response = await post(
      `open?${new URLSearchParams([["name", file.name], ...options])}`,
      bytes,
    );
    const view = await response.json();
    const pose = {
      ask: "command",
      place: view.place,
      command: { do: "change", change: { kind: "puzzle" } },
    };
    show(isPuzzle && !view.drill ? await ask(pose) : view);
  });
  opener.close();
  part("notices").replaceChildren();
  if (isPuzzle) return;
  const { edited, games } = state.view.file;
  if (edited)
    tell("Your earlier changes to this file are here too.", {
      offer: ["Open it without them", () => request({ ask: "afresh" })],
    });
  else if (games > 1) actions.games();
}

/** @param {File | undefined} file */
const openFile = (file) => file && upload(file).catch(refuse);

/** @param {string} text */
function openText(text) {
  const address = /^https?:\S*?(#\S*\b(moves|black|id)=\S*)$/.exec(text.trim());
  if (address) return visit(addressFields(address[1])).then(() => opener.close(), refuse);
  return openFile(new File([text], "Pasted text"));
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

/** The work that one more click deletes. */
let doomed = "";

/** @param {RecentWork[]} recent */
function listRecent(recent) {
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const forget = async (/** @type {string} */ id) => {
    const isConfirmed = id === doomed;
    doomed = isConfirmed ? "" : id;
    listRecent(isConfirmed ? await ask({ ask: "forget", id }) : recent);
  };
  patch(
    part("recent"),
    recent.map(({ id, name, summary, seconds }) =>
      html(
        "li",
        {},
        html(
          "button",
          {
            type: "button",
            class: "entry",
            "aria-current": id === state.view.place.id && "true",
            onclick: () => visit({ id }).then(() => opener.close(), refuse),
          },
          html("bdi", { class: "title" }, name),
          html("span", { class: "muted" }, `${summary} · ${when.format(1000 * seconds)}`),
        ),
        id !== state.view.place.id &&
          html(
            "button",
            {
              type: "button",
              class: id === doomed ? "danger" : "quiet",
              "aria-label": `Delete ${name}`,
              onclick: () => forget(id).catch(refuse),
            },
            id === doomed ? "Delete?" : "✕",
          ),
      ),
    ),
  );
}

saveForm.onsubmit = (event) => {
  event.preventDefault();
  const values = new FormData(saveForm);
  const name = `${saveName.value.trim().replace(/\.(sgf|lib|psq|pos|txt)$/i, "")}.${values.get("format")}`;
  enqueue(async () => {
    const response = await post(
      "save",
      JSON.stringify({ place: state.view.place, name, all: values.has("all") }),
    );
    const url = URL.createObjectURL(await response.blob());
    html("a", { href: url, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
    saver.close();
    const remarks = JSON.parse(response.headers.get("pentad-remarks") ?? "[]").map(sentence);
    tell([`Saved as ${name}.`, ...remarks].join(" "), { stays: remarks.length > 0 });
  }).catch((error) => void (part("save-error").textContent = causeOf(error)));
};
saveForm.oninput = () => {
  part("all-field").hidden =
    state.view.file.games === 1 ||
    !["sgf", "lib"].includes(String(new FormData(saveForm).get("format")));
};

Object.assign(actions, {
  open() {
    [doomed, pasted.value, part("open-error").textContent] = ["", "", ""];
    openForm.reset();
    openDialog("open-dialog");
    return enqueue(async () => listRecent(await ask({ ask: "recent" }))).catch(refuse);
  },
  chooseFile: () => picker.click(),
  save() {
    saveName.value = state.view.file.name.replace(/\.\w{1,4}$/, "");
    part("save-error").textContent = "";
    part("save-warning").hidden = !isGarbled();
    saveForm.dispatchEvent(new Event("input"));
    openDialog("save-dialog");
  },
});
