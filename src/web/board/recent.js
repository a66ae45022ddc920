// The list of earlier work, in the Open dialog.

import { counted, html, part, patch } from "../dom.js";
import { closeDialogs, showError } from "./dialogs.js";
import { complain, sentence, tell } from "./notice.js";
import { ask } from "./server.js";
import { enqueue, visit } from "./session.js";
import { actions, state } from "./state.js";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** As the dialog found it. What is deleted keeps its row, so that no other moves under the pointer. */
let listed = /** @type {RecentWork[]} */ ([]);
/** @type {Set<string>} */
const deleted = new Set();

/** @param {unknown} error */
const refuse = (error) => showError("open-error", error);

/** @param {string} id */
const toggleDeleted = (id) =>
  enqueue(async () => {
    await ask(deleted.has(id) ? { ask: "recover", id } : { ask: "forget", id });
    if (!deleted.delete(id)) deleted.add(id);
    draw();
  }).catch(refuse);

/** @param {RecentWork} work */
function rowOf({ id, name, summary, seconds, damage }) {
  const [isShown, isDeleted] = [id === state.view.place.id, deleted.has(id)];
  const details = [summary, when.format(1000 * seconds)].filter(Boolean).join(" · ");
  return html(
    "li",
    { class: isDeleted && "deleted" },
    html(
      "button",
      {
        type: "button",
        class: "entry",
        disabled: isDeleted,
        "aria-current": isShown && "true",
        onclick: () => visit({ id }).then(closeDialogs, refuse),
      },
      html("bdi", { class: "title" }, name),
      html("span", { class: "muted" }, details),
      damage && html("span", { class: "damage" }, sentence(damage)),
    ),
    !isShown &&
      html(
        "button",
        {
          type: "button",
          class: !isDeleted && "quiet",
          "aria-label": `${isDeleted ? "Undo deleting" : "Delete"} ${name}`,
          onclick: () => toggleDeleted(id),
        },
        isDeleted ? "Undo" : "✕",
      ),
  );
}

const draw = () => patch(part("recent"), listed.map(rowOf));

export function listRecent() {
  // The last time's rows would change under the pointer.
  part("recent").replaceChildren();
  return enqueue(async () => {
    listed = await ask({ ask: "recent" });
    draw();
  }).catch(refuse);
}

/** @param {string[]} ids */
async function recover(ids) {
  for (const id of ids) await enqueue(() => ask({ ask: "recover", id })).catch(complain);
  actions.open();
}

// A deletion may still be on its way.
part("open-dialog").addEventListener("close", () =>
  enqueue(async () => {
    const ids = [...deleted];
    const what =
      ids.length > 1 ? counted(ids.length, "item") : listed.find(({ id }) => id === ids[0])?.name;
    deleted.clear();
    if (what) tell(`Deleted ${what}.`, { offer: ["Undo", () => recover(ids)] });
  }),
);
