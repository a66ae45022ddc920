// The list of earlier work, in the Open dialog.

import { html, part, patch } from "../dom.js";
import { closeDialogs, showError } from "./dialogs.js";
import { complain, tell } from "./notice.js";
import { ask } from "./server.js";
import { enqueue, visit } from "./session.js";
import { actions, state } from "./state.js";
import { languageTag, say, sentence, t } from "./words.js";

/** In the browser's own variety of the language, where it has one. @param {number} seconds */
function dateOf(seconds) {
  const own = navigator.languages.find((tag) => tag.startsWith(`${languageTag()}-`));
  return new Date(1000 * seconds).toLocaleString(own ?? languageTag(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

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
function rowOf(work) {
  const { id, summary, seconds, damage } = work;
  const name = say(work.name);
  const [isShown, isDeleted] = [id === state.view.place.id, deleted.has(id)];
  const details = [say(summary), dateOf(seconds)].filter(Boolean).join(" · ");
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
          "aria-label": isDeleted ? t("recent-restore", { name }) : t("recent-delete", { name }),
          onclick: () => toggleDeleted(id),
        },
        isDeleted ? t("undo") : "✕",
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
    const name = say(listed.find(({ id }) => id === ids[0])?.name);
    deleted.clear();
    if (ids.length === 0) return;
    const news =
      ids.length > 1 ? t("deleted-items", { count: ids.length }) : t("deleted-work", { name });
    tell(news, { offer: [t("undo"), () => recover(ids)] });
  }),
);
