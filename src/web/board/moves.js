// The tree of variations, and the buttons that step through it and edit it.

import { colorClass } from "../board.js";
import { html, part, patch, reveal, typed } from "../dom.js";
import { tell } from "./notice.js";
import { change, command, goTo } from "./session.js";
import { actions, isStudying, onUpdate, preferences, state } from "./state.js";
import { language, moveName, say, t } from "./words.js";

/** Deeper variations are indented no further. */
const DEEPEST = 5;
/** A longer comment gets a row of its own. */
const BRIEF = 16;

let drawn = "";

/** @type {(item: OutlineItem, current: number) => (HTMLElement | false)[]} */
const entry = ({ node, number, color, name, symbol, comment, others }, current) => [
  html(
    "button",
    {
      class: `move ${color === null ? "" : colorClass(color)} ${symbol ? "criticised" : ""}`,
      tabindex: -1,
      "aria-current": node === current && "true",
      "data-move": say(name),
      title: others > 0 && t("other-moves", { count: others + 1 }),
      onclick: () => goTo(node),
    },
    color !== null && html("i", {}, number),
    say(name) + symbol,
    others > 0 && html("sup", {}, `+${others}`),
  ),
  Boolean(comment) &&
    html(
      "span",
      { class: `remark ${say(comment).length <= BRIEF ? "brief" : ""}`, dir: "auto" },
      say(comment).replace(symbol, ""),
    ),
];

/** @param {View} view */
function drawTree({ outline, place }) {
  /** @type {OutlineItem[][]} */
  const rows = [];
  for (const item of outline) {
    if (item.starts || rows.length === 0) rows.push([]);
    rows[rows.length - 1].push(item);
  }
  const row = (/** @type {OutlineItem[]} */ items) =>
    html(
      "div",
      { class: "row", "data-level": Math.min(items[0].level, DEEPEST) },
      ...items.flatMap((item) => entry(item, place.node)),
    );
  patch(
    part("tree"),
    rows.length > 0 ? rows.map(row) : [html("p", { class: "muted" }, t("no-moves"))],
  );
  revealCurrent();
}

function revealCurrent() {
  const tree = part("tree");
  reveal(tree, tree.querySelector("[aria-current]") ?? tree.querySelector(".move"));
}

// The engine's lines take their room from the tree.
new ResizeObserver(revealCurrent).observe(part("tree"));

/** @param {View} view */
function drawForks({ next, labels, position }) {
  const labelOf = new Map(labels.map(({ point, text }) => [String(point), text]));
  const choice = (/** @type {Continuation} */ { node, point }) =>
    html(
      "button",
      { class: "chip", onclick: () => goTo(node) },
      moveName(position, point),
      labelOf.has(String(point)) && html("bdi", { class: "muted" }, labelOf.get(String(point))),
    );
  patch(
    part("forks"),
    next.length > 1 ? [html("span", { class: "muted" }, t("forks")), ...next.map(choice)] : [],
  );
}

onUpdate((view) => {
  const { place, play, exercise } = view;
  const isAway = Boolean(exercise || preferences.draft);
  part("moves").hidden = isAway;
  part("tree-tools").hidden = !isStudying();
  /** @type {Record<string, boolean>} */
  const enabled = {
    first: !isAway && place.node !== 0,
    back: !isAway && place.node !== 0,
    forward: !isAway && place.node !== place.end,
    last: !isAway && place.node !== place.end,
    undo: play ? play.canTakeBack : view.canUndo,
    redo: view.canRedo,
    promote: !view.onMainLine,
    delete: place.node !== 0,
  };
  for (const [id, isEnabled] of Object.entries(enabled))
    typed(id, HTMLButtonElement).disabled = !isEnabled;
  // A clock's reading brings a view too, and must not scroll the list from under its reader.
  const key = JSON.stringify([place, view.position.rows, isAway, language]);
  if (key === drawn) return;
  drawn = key;
  drawForks(view);
  drawTree(view);
});

/** @type {Direction[]} */
const DIRECTIONS = ["first", "back", "forward", "last", "up", "down", "mistake"];
for (const to of DIRECTIONS) {
  actions[to] = () => preferences.draft || command({ do: "step", to });
}

Object.assign(actions, {
  undo() {
    if (preferences.draft) return actions.undoDraft();
    return state.view.play || state.view.exercise
      ? command({ do: "takeBack" })
      : change({ kind: "undo" });
  },
  redo: () => isStudying() && change({ kind: "redo" }),
  promote: () => isStudying() && !state.view.onMainLine && change({ kind: "promote" }),
  async delete() {
    if (!isStudying() || state.view.place.node === 0) return;
    const view = await change({ kind: "delete" });
    if (!view) return;
    const restore = () => change({ kind: "restore", revision: view.place.revision });
    tell(t("move-deleted"), { offer: [t("undo"), restore] });
  },
});
