// The position editor. Its board is a draft in this browser until it is done.

import { colorClass, pointName, samePoint } from "../board.js";
import { part, typed } from "../dom.js";
import { onSubmit } from "./dialogs.js";
import { tell } from "./notice.js";
import { visit } from "./session.js";
import { actions, onUpdate, prefer, preferences, state } from "./state.js";
import { t } from "./words.js";

const form = typed("editor", HTMLFormElement);
const field = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** What Undo brings back, the latest last. @type {Draft[]} */
let earlier = [];

/**
 * A draft keeps the stones that a smaller board leaves out, in case the board grows again.
 * @param {Draft} draft
 */
export const stonesWithin = ({ stones, size: [width, height] }) =>
  stones.filter(({ point: [x, y] }) => x < width && y < height);

/** @param {Draft} draft */
function addressOf(draft) {
  const { rows } = state.view.position;
  const [black, white] = [0, 1].map((own) =>
    stonesWithin(draft)
      .filter(({ color }) => color === own)
      .map(({ point }) => pointName({ ...draft, rows }, point))
      .sort()
      .join(" "),
  );
  const turn = black || white || draft.toMove ? colorClass(draft.toMove) : "";
  return { rule: draft.rule, size: draft.size.join("x"), rows, black, white, turn };
}

/** @returns {Draft} */
function draftOfView() {
  const { size, rule, stones, toMove } = state.view.position;
  return { size, rule, stones, toMove, brush: 0 };
}

/** @param {Draft} draft */
const isChanged = (draft) =>
  JSON.stringify(addressOf(draft)) !== JSON.stringify(addressOf(draftOfView()));

/** @param {Partial<Draft>} changes */
function redraft(changes) {
  const { draft } = preferences;
  if (!draft) return;
  if (!("brush" in changes)) earlier.push(draft);
  part("editor-error").textContent = "";
  prefer({ draft: { ...draft, ...changes } });
}

/**
 * Puts down the brush's stone, or takes it off again.
 * @param {Point} point
 * @param {boolean} isOtherColor
 */
export function paint(point, isOtherColor) {
  const { stones = [], brush = 0 } = preferences.draft ?? {};
  const color = isOtherColor && brush >= 0 ? 1 - brush : brush;
  const old = stones.find((stone) => samePoint(stone.point, point));
  if (color < 0 && !old) return;
  const others = stones.filter((stone) => stone !== old);
  redraft({ stones: color < 0 || old?.color === color ? others : [...others, { point, color }] });
}

/** @type {Record<string, (value: string, draft: Draft) => Partial<Draft>>} */
const CHANGE_OF = {
  width: (value, { size }) => ({ size: [Number(value), size[1]] }),
  height: (value, { size }) => ({ size: [size[0], Number(value)] }),
  rule: (rule) => ({ rule }),
  brush: (value) => ({ brush: Number(value) }),
  turn: (value) => ({ toMove: Number(value) }),
};

form.onchange = ({ target }) => {
  const changed = /** @type {HTMLInputElement} */ (target);
  if (preferences.draft && changed.reportValidity())
    redraft(CHANGE_OF[changed.name](changed.value, preferences.draft));
};

onSubmit(form, "editor-error", async () => {
  const { draft } = preferences;
  if (draft && isChanged(draft)) await visit(addressOf(draft));
  prefer({ draft: null });
});

/** @type {Draft | null} */
let drawn = null;

onUpdate(() => {
  const { draft } = preferences;
  part("editor").hidden = !draft;
  part("set-up").ariaPressed = String(Boolean(draft));
  if (!draft) return;
  const outside = draft.stones.length - stonesWithin(draft).length;
  part("outside").hidden = outside === 0;
  part("outside").textContent = t("stones-outside", { count: outside });
  if (draft === drawn) return;
  drawn = draft;
  const [width, height] = draft.size;
  const values = { width, height, rule: draft.rule, brush: draft.brush, turn: draft.toMove };
  for (const [name, value] of Object.entries(values)) field(name).value = String(value);
  typed("undo-draft", HTMLButtonElement).disabled = earlier.length === 0;
  typed("clear-draft", HTMLButtonElement).disabled = draft.stones.length === 0;
});

function dropDraft() {
  const { draft } = preferences;
  prefer({ draft: null });
  if (draft && isChanged(draft))
    tell(t("set-up-dropped"), { offer: [t("undo"), () => prefer({ draft })] });
}

Object.assign(actions, {
  setUp() {
    if (preferences.draft) return dropDraft();
    [earlier, part("editor-error").textContent] = [[], ""];
    prefer({ draft: draftOfView() });
  },
  undoDraft() {
    const [last, brush] = [earlier.pop(), preferences.draft?.brush ?? 0];
    if (last) prefer({ draft: { ...last, brush } });
  },
  clearDraft: () => redraft({ stones: [], toMove: 0 }),
  dropDraft,
});
