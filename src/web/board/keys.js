// The keyboard, and the table of its keys.

import { html, isChord, latinKey, part, patch } from "../dom.js";
import { isDialogOpen } from "./dialogs.js";
import { actions, state } from "./state.js";

/** Keys as `event.key` has them, the action of each, and the message of their row. @type {[Record<string, string>, string][]} */
const KEYS = [
  [{ ArrowLeft: "back", ArrowRight: "forward" }, "key-step"],
  [{ ArrowUp: "up", ArrowDown: "down" }, "key-variation"],
  [{ Home: "first", End: "last" }, "key-ends"],
  [{ b: "focusBoard" }, "key-board"],
  [{ l: "engine" }, "key-engine"],
  [{ " ": "playBest" }, "key-best"],
  [{ x: "threat" }, "key-threat"],
  [{ s: "solve" }, "key-solve"],
  [{ h: "hint" }, "key-hint"],
  [{ u: "undo", "Ctrl+z": "undo", "Ctrl+y": "redo" }, "key-undo"],
  [{ Delete: "delete", p: "promote" }, "key-delete"],
  [{ c: "comment" }, "key-comment"],
  [{ m: "mistake" }, "key-mistake"],
  [{ n: "numbers", r: "rotate" }, "key-numbers"],
  [{ "[": "previousGame", "]": "nextGame" }, "key-games"],
  [{ "Ctrl+o": "open", "Ctrl+s": "save" }, "key-files"],
  [{ "?": "help" }, "key-help"],
];

/** @type {Record<string, string | undefined>} */
const SYMBOLS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", " ": "Space" };
/** @type {Record<string, string | undefined>} */
const ACTION_OF = Object.assign(
  { Escape: "dropTool", "Ctrl+Shift+z": "redo" },
  ...KEYS.map(([keys]) => keys),
);

/** @param {KeyboardEvent} event */
function nameOf(event) {
  const key = event.key.length === 1 ? latinKey(event).toLowerCase() : event.key;
  return isChord(event)
    ? `${event.altKey ? "Alt" : "Ctrl"}+${event.shiftKey ? "Shift+" : ""}${key}`
    : key;
}

/** What a key that is held down does again. */
const REPEATING = ["back", "forward", "up", "down", "previousGame", "nextGame"];
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio])";

/** Whether it was the keyboard that moved the focus last. */
let isTabbing = true;

/**
 * Whether a key is for the focused control. A list or a button that was merely clicked has none.
 * @type {(control: Element, key: string) => boolean}
 */
const isOwnKey = (control, key) => {
  if (["Ctrl+o", "Ctrl+s"].includes(key)) return false;
  if (control.matches(TEXT_FIELDS)) return true;
  if (!isTabbing) return false;
  if (control.matches("select")) return !["ArrowLeft", "ArrowRight"].includes(key);
  if (control.matches("[type=radio]") && key.startsWith("Arrow")) return true;
  return key === " " && control.matches("button, input");
};

addEventListener("pointerdown", () => (isTabbing = false), true);
document.addEventListener("keydown", (event) => {
  const [key, target] = [nameOf(event), /** @type {HTMLElement} */ (event.target)];
  isTabbing ||= key === "Tab";
  const action = ACTION_OF[key];
  if (!state.view || !action || isDialogOpen()) return;
  const isOwn = isOwnKey(target, key);
  // Some browsers let a focused control act on a key even if the page has taken it.
  if (isOwn ? key === "Escape" : !isTabbing || target.matches("select")) target.blur();
  if (isOwn) return;
  event.preventDefault();
  if (!event.repeat || REPEATING.includes(action)) actions[action]();
});

const keyCap = (/** @type {string} */ key) =>
  html("kbd", {}, SYMBOLS[key] ?? key.replace(/\b[a-z]$/, (letter) => letter.toUpperCase()));
patch(
  part("keys"),
  KEYS.map(([keys, message]) =>
    html(
      "tr",
      {},
      html("th", {}, ...Object.keys(keys).map(keyCap)),
      html("td", { "data-t": message }),
    ),
  ),
);
