// Where a feature joins the page: a tab, an item of the menu, a dialog, or marks on the board.

import { html, part, patch } from "../dom.js";
import { watchDialog } from "./dialogs.js";
import { onUpdate, prefer, preferences, state } from "./state.js";
import { t } from "./words.js";

/** A tab of the card beside the board. */
class Panel {
  /** @param {PanelTerms} terms */
  constructor({ id, title, isOffered, body = html("div", { id }) }) {
    this.id = id;
    this.title = title;
    this.isOffered = isOffered;
    this.body = body;
  }

  /** @returns {boolean} */
  get isOpen() {
    return this === openPanel();
  }

  open() {
    prefer({ panel: this.id });
  }
}

/** @type {Panel[]} */
const panels = [];

const offeredPanels = () => (state.view ? panels.filter((one) => one.isOffered(state.view)) : []);

function openPanel() {
  const offered = offeredPanels();
  return offered.find(({ id }) => id === preferences.panel) ?? offered.at(0);
}

/** @param {PanelTerms} terms */
export function addPanel(terms) {
  const panel = new Panel(terms);
  panel.body.role = "tabpanel";
  panel.body.setAttribute("aria-labelledby", `${panel.id}-tab`);
  part("panels").append(panel.body);
  // The one that is in the page's own markup comes first.
  if (terms.body) panels.unshift(panel);
  else panels.push(panel);
  return panel;
}

/** @param {Panel} panel */
const tabOf = (panel) =>
  html(
    "button",
    {
      id: `${panel.id}-tab`,
      role: "tab",
      "aria-selected": String(panel.isOpen),
      onclick: () => panel.open(),
    },
    t(panel.title),
  );

/** @type {[HTMLElement, (view: View) => boolean][]} */
const menuItems = [];

/** @type {(key: string, action: string, isEnabled?: (view: View) => boolean) => void} */
export const addMenuItem = (key, action, isEnabled = () => true) => {
  const item = html("button", { "data-t": key, "data-action": action });
  part("turnings").before(item);
  menuItems.push([item, isEnabled]);
};

/** Its name is that of the heading in `content`. @type {(id: string, content: HTMLElement) => HTMLElement} */
export const addDialog = (id, content) => {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  Object.assign(dialog, { id, className: "card" }).append(content);
  const heading = content.querySelector("h2");
  if (heading) dialog.setAttribute("aria-labelledby", (heading.id ||= `${id}-heading`));
  watchDialog(dialog);
  return dialog;
};

/** @type {{marks: (view: View) => Marks, yields: boolean}[]} */
const markers = [];

/**
 * Adds to the board while it is studied. A badge takes the place of the engine's figure, unless it
 * `yields`.
 * @param {(view: View) => Marks} marks
 */
export function addMarks(marks, { yields = false } = {}) {
  markers.push({ marks, yields });
}

/** @param {View} view */
export function addedMarks(view) {
  const all = markers.map(({ marks, yields }) => ({ ...marks(view), yields }));
  const badges = (/** @type {boolean} */ yielding) =>
    all.flatMap(({ badges = [], yields }) => (yields === yielding ? badges : []));
  return {
    rings: all.flatMap(({ rings = [] }) => rings),
    badges: badges(false),
    yielding: badges(true),
  };
}

onUpdate((view) => {
  const offered = offeredPanels();
  part("panels").hidden = offered.length === 0;
  part("tabs").hidden = offered.length < 2;
  patch(part("tabs"), offered.map(tabOf));
  for (const panel of panels) panel.body.hidden = !panel.isOpen;
  for (const [item, isEnabled] of menuItems) item.toggleAttribute("disabled", !isEnabled(view));
});
