// The position editor. Its board is a draft in this browser until it is done.

import { colorClass, pointName, samePoint } from "../board.js";
import { part, typed } from "../dom.js";
import { complain } from "./notice.js";
import { visit } from "./session.js";
import { actions, onUpdate, prefer, preferences, state } from "./state.js";

const form = typed("editor", HTMLFormElement);
const field = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {Partial<Draft>} changes */
const redraft = (changes) =>
  preferences.draft && prefer({ draft: { ...preferences.draft, ...changes } });

/**
 * Puts down the brush's stone, or takes it off again.
 * @param {Point} point
 * @param {boolean} isOtherColor
 */
export function paint(point, isOtherColor) {
  const { stones = [], brush = 0 } = preferences.draft ?? {};
  const color = isOtherColor && brush >= 0 ? 1 - brush : brush;
  const isErased =
    color < 0 || stones.some((stone) => samePoint(stone.point, point) && stone.color === color);
  redraft({
    stones: [
      ...stones.filter((stone) => !samePoint(stone.point, point)),
      ...(isErased ? [] : [{ point, color }]),
    ],
  });
}

form.onchange = () => {
  if (!form.reportValidity()) return;
  const [width, height] = ["width", "height"].map((name) => Number(field(name).value));
  redraft({
    size: [width, height],
    stones: preferences.draft?.stones.filter(({ point: [x, y] }) => x < width && y < height),
    rule: field("rule").value,
    brush: Number(field("brush").value),
    toMove: Number(field("turn").value),
  });
};

form.onsubmit = (event) => {
  event.preventDefault();
  const { draft } = preferences;
  if (!draft) return;
  const { rows } = state.view.position;
  const [black, white] = [0, 1].map((own) =>
    draft.stones
      .filter(({ color }) => color === own)
      .map(({ point }) => pointName({ ...draft, rows }, point))
      .join(" "),
  );
  const turn = draft.stones.length + draft.toMove > 0 ? colorClass(draft.toMove) : "";
  visit({ rule: draft.rule, size: draft.size.join("x"), rows, black, white, turn }).catch(complain);
};

/** @type {Draft | null} */
let drawn = null;

onUpdate(() => {
  const { draft } = preferences;
  part("editor").hidden = !draft;
  if (!draft || draft === drawn) return;
  drawn = draft;
  const values = {
    width: draft.size[0],
    height: draft.size[1],
    rule: draft.rule,
    brush: draft.brush,
    turn: draft.toMove,
  };
  for (const [name, value] of Object.entries(values)) field(name).value = String(value);
});

Object.assign(actions, {
  setUp() {
    const { size, rule, stones, toMove } = state.view.position;
    prefer({ draft: preferences.draft ?? { size, rule, stones, toMove, brush: 0 } });
  },
  clearDraft: () => redraft({ stones: [], toMove: 0 }),
  dropDraft: () => prefer({ draft: null }),
});
