// What the page knows. Every change goes through `update`, after which all parts draw themselves.

/** What belongs to one position, and is dropped with it. */
export const PER_POSITION = {
  lines: /** @type {Line[]} */ ([]),
  threat: /** @type {Line | null} */ (null),
  hint: /** @type {Hint | null} */ (null),
  solution: /** @type {Solution | null} */ (null),
  /** The line drawn on the board, and how many of its moves. The analysis may replace it. */
  preview: /** @type {{line: () => Line | null | undefined, length: number} | null} */ (null),
  /** The point that a first tap chose. */
  armed: /** @type {Move} */ (null),
  /** Why a move in a game or an exercise was not played. */
  refusal: /** @type {string | null} */ (null),
  isUnlimited: false,
  isSolving: false,
};

export const state = {
  ...PER_POSITION,
  /** Nothing is drawn before the first one has come. */
  view: /** @type {View} */ (/** @type {unknown} */ (null)),
  /** Stones that are shown while the server has yet to confirm them. */
  pending: /** @type {Stone[]} */ ([]),
  hover: /** @type {Move} */ (null),
  /** The keyboard's point. */
  cursor: /** @type {Move} */ (null),
  /** What a click on the board does. */
  tool: /** @type {"stone" | "label" | "mark"} */ ("stone"),
  /** From 0 to 1, while a review runs. */
  reviewProgress: /** @type {number | null} */ (null),
};

/** What this browser remembers. The work itself is with the server. */
export const preferences = {
  engine: true,
  threat: false,
  lineCount: 3,
  numbers: true,
  confirmTaps: false,
  theme: "auto",
  language: "auto",
  /** The tab that was opened last. */
  panel: "notes",
  /** The last new game's form. */
  terms: /** @type {Record<string, string> | null} */ (null),
  /** The position editor's board, while it is open. */
  draft: /** @type {Draft | null} */ (null),
};
Object.assign(preferences, JSON.parse(localStorage.getItem("pentad") ?? "{}"));

/** @type {((view: View) => void)[]} */
const painters = [];

/** @param {(view: View) => void} paint */
export function onUpdate(paint) {
  painters.push(paint);
}

let [isPainting, isOutdated] = [false, false];

/** @param {Partial<typeof state>} changes */
export function update(changes = {}) {
  Object.assign(state, changes);
  isOutdated = true;
  // Painting can itself bring an update, as when it removes the button that has the focus.
  if (isPainting || !state.view) return;
  isPainting = true;
  try {
    while (isOutdated) {
      isOutdated = false;
      painters.forEach((paint) => paint(state.view));
    }
  } finally {
    isPainting = false;
  }
}

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  localStorage.setItem("pentad", JSON.stringify(Object.assign(preferences, changes)));
  update();
}

export const isPlaying = () => Boolean(state.view.play && !state.view.play.over);

/** Whether the tree can be edited, and the engine may show what it sees. */
export const isStudying = () => !isPlaying() && !state.view.exercise && !preferences.draft;

/** Equal for views whose analysis is the same. @param {View} view */
export const positionKey = ({ position: { rule, size, toMove, stones }, play }) =>
  JSON.stringify([rule, size, toMove, stones, play?.instruction, play?.over]);

/** What a button's `data-action`, or a key, does. @type {Record<string, () => unknown>} */
export const actions = {};

document.addEventListener("visibilitychange", () => update());
