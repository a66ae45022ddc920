// The keyboard, and the table of its keys.

import { html, isChord, part, patch } from "../dom.js";
import { isDialogOpen } from "./dialogs.js";
import { actions, state } from "./state.js";

/** Keys as `event.key` has them, the action of each, and what the table says. @type {[Record<string, string>, string][]} */
const KEYS = [
  [{ ArrowLeft: "back", ArrowRight: "forward" }, "One move back or forward"],
  [{ ArrowUp: "up", ArrowDown: "down" }, "The variation above or below"],
  [{ Home: "first", End: "last" }, "The start, or the end of the line"],
  [
    { b: "focusBoard" },
    "Use the board: choose a point with the arrows, or type it, then Enter. Esc leaves.",
  ],
  [{ l: "engine" }, "The engine on or off"],
  [{ " ": "playBest" }, "Play the best move"],
  [{ x: "threat" }, "Show the opponent's threat"],
  [{ s: "solve" }, "Run the solver"],
  [{ h: "hint" }, "A hint, in a game or a puzzle"],
  [{ u: "undo", "Ctrl+z": "undo", "Ctrl+y": "redo" }, "Undo, and redo"],
  [{ Delete: "delete", p: "promote" }, "Delete the move, or make it the main line"],
  [{ c: "comment" }, "Write a comment"],
  [{ m: "mistake" }, "The next mistake of a review"],
  [{ n: "numbers", r: "rotate" }, "Move numbers on or off, and rotate"],
  [{ "[": "previousGame", "]": "nextGame" }, "The previous or next game of a collection"],
  [
    { "Ctrl+o": "open", "Ctrl+s": "save" },
    "Open and save. Paste or drop a game anywhere to open it.",
  ],
  [{ "?": "help" }, "This table"],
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
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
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
  KEYS.map(([keys, text]) =>
    html("tr", {}, html("th", {}, ...Object.keys(keys).map(keyCap)), html("td", {}, text)),
  ),
);
