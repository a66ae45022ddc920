// The dialog in which the explorer's collections are added, left out for a while, and removed.

import { html, patch } from "../../dom.js";
import { openDialog } from "../dialogs.js";
import { addDialog } from "../frame.js";
import { causeOf, tell } from "../notice.js";
import { ask, post } from "../server.js";
import { enqueue } from "../session.js";
import { actions, update } from "../state.js";
import { sentence, t } from "../words.js";
import { choose, filter } from "./filter.js";

/** The server's own limit, which it enforces by hanging up on the rest. */
const LARGEST_MIB = 1024;

/** Grows whenever the collections may have changed. */
export let edition = 0;
let listed = /** @type {ListedCollection[]} */ ([]);
/** The collection whose removal waits for a second click. */
let doomed = "";
/** What became of each file of the last choice. @type {{text: string, isError?: boolean}[]} */
let outcomes = [];

const picker = /** @type {HTMLInputElement} */ (
  html("input", { id: "explorer-files", type: "file", multiple: true, hidden: true })
);
const encoding = /** @type {HTMLSelectElement} */ (html("select", { "data-options": "encodings" }));
const [news, list] = [html("div", { role: "status" }), html("ul", { id: "explorer-collections" })];

const dialog = addDialog(
  "explorer-dialog",
  html(
    "div",
    {},
    html(
      "h2",
      {},
      html("span", { "data-t": "explorer-collections" }),
      html("button", { class: "quiet", "data-action": "close", "data-t": "close-button" }, "✕"),
    ),
    picker,
    html(
      "button",
      { class: "drop", autofocus: true, onclick: () => picker.click() },
      html("strong", { "data-t": "explorer-choose" }),
      html("span", { class: "muted", "data-t": "explorer-kinds" }),
    ),
    html("label", { class: "check" }, html("span", { "data-t": "encoding" }), encoding),
    news,
    list,
  ),
);

/** @param {CollectionList} reply */
function receive({ collections }) {
  [listed, doomed] = [collections, ""];
  edition++;
  const without = filter.without.filter((id) => listed.some((known) => known.id === id));
  choose({ without });
  draw();
}

/** @param {unknown} error */
function refuse(error) {
  outcomes = [{ text: causeOf(error), isError: true }];
  draw();
}

/** @param {File} file */
async function upload(file) {
  const { name } = file;
  if (file.size > LARGEST_MIB * 2 ** 20)
    throw new Error(t("file-too-large", { name, limit: LARGEST_MIB }));
  const query = new URLSearchParams({ name, purpose: "explorer", encoding: encoding.value });
  // Read first, since a file that cannot be read would pass for a server that is down.
  const bytes = await file.arrayBuffer();
  /** @type {CollectionList} */
  const reply = await (await post(`open?${query}`, bytes)).json();
  receive(reply);
  const count = reply.collections.at(-1)?.games ?? 0;
  return reply.isRepeat ? t("explorer-repeat", { name }) : t("explorer-added", { name, count });
}

/** @param {File[]} files */
const add = (files) =>
  enqueue(async () => {
    outcomes = [];
    for (const file of files) {
      const index = outcomes.push({ text: t("explorer-reading", { name: file.name }) }) - 1;
      draw();
      outcomes[index] = await upload(file).then(
        (text) => ({ text }),
        (error) => ({ text: causeOf(error), isError: true }),
      );
      draw();
    }
    const last = outcomes.find(({ isError }) => isError) ?? outcomes.at(-1);
    if (last && !dialog.hasAttribute("open")) tell(last.text, last);
  });

/** @param {string} id */
function remove(id) {
  if (doomed === id) {
    outcomes = [];
    return enqueue(() => ask({ ask: "explorer", want: "remove", id })).then(receive, refuse);
  }
  doomed = id;
  return draw();
}

/** @param {string} id */
function toggle(id) {
  const others = filter.without.filter((other) => other !== id);
  choose({ without: others.length < filter.without.length ? others : [...others, id] });
  draw();
}

/** @param {ListedCollection} collection */
function rowOf({ id, name, games, damaged, remarks, isGarbled, failure }) {
  const isCounted = !failure && !filter.without.includes(id);
  const heading = damaged > 0 ? t("explorer-damaged", { count: damaged }) : t("explorer-doubts");
  return html(
    "li",
    {},
    html(
      "label",
      { class: "check" },
      html("input", {
        type: "checkbox",
        checked: isCounted,
        disabled: Boolean(failure),
        onclick: () => toggle(id),
      }),
      html("bdi", {}, failure ? t("damaged") : name),
      !failure && html("span", { class: "muted" }, t("count-games", { count: games })),
    ),
    html(
      "button",
      { class: `chip ${doomed === id ? "danger" : ""}`, onclick: () => remove(id) },
      doomed === id ? t("explorer-remove-surely") : t("explorer-remove"),
    ),
    failure && html("p", { class: "warning" }, sentence(failure)),
    isGarbled && html("p", { class: "warning" }, t("explorer-garbled")),
    remarks.length > 0 &&
      html(
        "details",
        {},
        html("summary", {}, heading),
        html("ul", {}, ...remarks.map((remark) => html("li", {}, sentence(remark)))),
      ),
  );
}

function draw() {
  patch(
    news,
    outcomes.map(({ text, isError }) => html("p", { class: isError && "error" }, text)),
  );
  patch(list, listed.map(rowOf));
  // A box that was clicked no longer follows its attribute.
  for (const box of list.querySelectorAll("input")) box.checked = box.defaultChecked;
}

picker.onchange = () => {
  add([...(picker.files ?? [])]);
  picker.value = "";
};
// Elsewhere a file that is dropped is opened.
dialog.ondrop = (event) => {
  event.preventDefault();
  event.stopPropagation();
  add([...(event.dataTransfer?.files ?? [])]);
};
// Another window may have added or removed one.
document.addEventListener("visibilitychange", () => {
  edition++;
  update();
});

actions.collections = () => {
  [outcomes, doomed] = [[], ""];
  draw();
  openDialog("explorer-dialog");
  return enqueue(() => ask({ ask: "explorer", want: "collections" })).then(receive, refuse);
};
