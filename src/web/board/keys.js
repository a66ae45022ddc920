// The keyboard, and the table of its keys.

import { html, isChord, part, patch } from "../dom.js";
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

document.addEventListener("keydown", (event) => {
  const [key, target] = [nameOf(event), /** @type {HTMLElement} */ (event.target)];
  if (!state.view || document.querySelector("dialog[open], :popover-open")) return;
  if (target.matches("input:not([type=checkbox]), textarea, select")) {
    if (key === "Escape") target.blur();
    if (!["Ctrl+o", "Ctrl+s"].includes(key)) return;
  }
  const action = ACTION_OF[key];
  // Space presses a control that the keyboard has reached.
  if (!action || (key === " " && target.matches("button, input"))) return;
  event.preventDefault();
  actions[action]();
});

const keyCap = (/** @type {string} */ key) =>
  html("kbd", {}, SYMBOLS[key] ?? key.replace(/\b[a-z]$/, (letter) => letter.toUpperCase()));
patch(
  part("keys"),
  KEYS.map(([keys, text]) =>
    html("tr", {}, html("th", {}, ...Object.keys(keys).map(keyCap)), html("td", {}, text)),
  ),
);
