// One line of the engine, as a row.

import { html } from "../dom.js";
import { play } from "./session.js";
import { state, update } from "./state.js";
import { moveName, t } from "./words.js";

const LISTED_MOVES = 14;

/** @param {Line | BookMove} line */
export function worth({ winIn, chance }) {
  return winIn === null
    ? chance
    : winIn > 0
      ? t("worth-win", { moves: winIn })
      : t("worth-loss", { moves: -winIn });
}

/**
 * A row that previews its line under the pointer or the focus, and plays it up to the move clicked.
 * @param {() => Line | null | undefined} current the line as it stands when the row is used
 * @param {string} kind
 */
export function lineRow(current, kind) {
  const line = current();
  if (!line) return html("div", { class: "line" });
  const preview = (/** @type {number} */ length) =>
    state.preview?.length === length || update({ preview: { line: current, length } });
  const endPreview = () => update({ preview: null });
  /** @type {(length: number, shown?: number) => import("../dom.js").Attributes} */
  const handlers = (length, shown = length) => ({
    onpointermove: (/** @type {PointerEvent} */ event) =>
      event.pointerType !== "touch" && preview(shown),
    // The threat is the opponent's move, so it can be looked at but not played.
    onclick: () => (kind === "threat" ? preview(shown) : play(line.moves.slice(0, length))),
  });
  const name = (/** @type {Move} */ move) => moveName(state.view.position, move);
  const moves = line.moves
    .slice(0, line === state.solution?.line ? Infinity : LISTED_MOVES)
    .map((move, step) => html("button", { tabindex: -1, ...handlers(step + 1) }, name(move)));
  const first = { move: name(line.moves[0]), worth: worth(line) };
  const onfocus = (/** @type {FocusEvent} */ { target }) =>
    target instanceof Element && target.matches(":focus-visible") && preview(Infinity);
  return html(
    "div",
    {
      class: `line ${kind} ${(line.winIn ?? 0) < 0 ? "lost" : ""}`,
      onpointerleave: (/** @type {PointerEvent} */ event) =>
        event.pointerType !== "touch" && endPreview(),
    },
    html(
      "button",
      {
        class: "worth",
        "aria-label": kind === "threat" ? t("line-threat", first) : t("line-play", first),
        ...handlers(1, Infinity),
        onfocus,
        onblur: endPreview,
      },
      worth(line),
    ),
    html("span", { class: "moves" }, ...moves),
  );
}
