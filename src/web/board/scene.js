// The board and the evaluation bar: what they show, and what a click or a key on the board does.

import {
  Board,
  allPoints,
  colorClass,
  crossLegend,
  disc,
  pointName,
  proposedStones,
  samePoint,
} from "../board.js";
import { clamp, html, isChord, latinKey, part, patch, percentOf, typed } from "../dom.js";
import { isSecondPress, isTouch } from "../gestures.js";
import { paint, stonesWithin } from "./editor.js";
import { addedMarks } from "./frame.js";
import { toggleLabel } from "./notes.js";
import { change, command, play } from "./session.js";
import { actions, isPlaying, isStudying, onUpdate, preferences, state, update } from "./state.js";
import { isPersonsTurn } from "./turns.js";
import { openingName, say, side, t } from "./words.js";

const svg = typed("board", SVGSVGElement);
const board = new Board(svg);

const grid = () => ({
  ...state.view.position,
  size: (preferences.draft ?? state.view.position).size,
});
const stoneAt = (/** @type {Move} */ point) =>
  [...state.view.position.stones, ...state.pending].find((stone) => samePoint(stone.point, point));
const isBehind = () => isPlaying() && state.view.place.node !== state.view.place.end;

/** Whether a click on an empty point is a move. */
function mayMove() {
  const { view, pending } = state;
  if (view.position.ending) return false;
  return isPlaying() || view.exercise ? pending.length === 0 && isPersonsTurn(view) : true;
}

/** @returns {Scene} */
function scene() {
  const rings = [{ point: state.cursor, kind: "cursor" }];
  const { draft } = preferences;
  if (draft) {
    const isFree =
      draft.brush >= 0 && !draft.stones.some(({ point }) => samePoint(point, state.hover));
    return {
      size: draft.size,
      rows: state.view.position.rows,
      rings,
      stones: [
        ...stonesWithin(draft),
        { point: isFree ? state.hover : null, color: draft.brush, kind: "ghost" },
      ],
    };
  }
  const { position, play: game } = state.view;
  const line = state.preview?.line();
  const stones = position.stones.map(({ point, color, number }) => ({
    point,
    color,
    text: preferences.numbers && !line ? number : null,
  }));
  if (line && state.preview) {
    const moves = line.moves.slice(0, state.preview.length);
    const forbidden = line.forbidden[moves.length];
    return {
      size: position.size,
      rows: position.rows,
      stones: [...stones, ...proposedStones(line.first, moves)],
      forbidden,
    };
  }
  const isSettled = state.pending.length === 0;
  const added = isSettled && isStudying() ? addedMarks(state.view) : null;
  const badges = added ? badgesOf(state.view, added) : [];
  const isFree = (/** @type {Piece} */ { point }) =>
    !badges.some((badge) => samePoint(badge.point, point));
  const isAllowed = (/** @type {Move} */ point) =>
    game?.allowed?.some((allowed) => samePoint(allowed, point)) ?? true;
  const hoverable =
    mayMove() && state.tool === "stone"
      ? [state.armed ?? state.hover].filter((point) => !stoneAt(point) && isAllowed(point))
      : [];
  return {
    ...position,
    stones: [
      ...stones,
      ...state.pending,
      ...(isBehind() ? [] : (game?.offers ?? [])).map((point) => ({
        point,
        color: 0,
        kind: "offer",
        text: "?",
      })),
      ...(isSettled && isStudying() && state.view.next.length > 1 ? state.view.next : [])
        .filter(isFree)
        .map((next) => ({ ...next, kind: "next" })),
      ...hoverable.map((point) => ({
        point,
        color: position.toMove + state.pending.length,
        kind: "ghost",
      })),
    ],
    badges,
    rings: [...(added?.rings ?? []), ...ringsOf(state.view), ...rings],
    allowed: isSettled && !isBehind() ? game?.allowed : null,
  };
}

/** @type {(view: View) => Piece[]} */
const ringsOf = ({ position, review, place }) => {
  const newest = state.pending.at(-1);
  if (newest) return [{ point: newest.point, kind: "last" }];
  const reviewed = isStudying() ? review.find(({ node }) => node === place.node) : null;
  const mistake = reviewed?.remarks.find(({ isMistake }) => isMistake);
  const good = state.hint?.points ?? [mistake?.better?.point ?? null];
  const book =
    isStudying() && preferences.engine ? position.book.filter(({ played }) => played) : [];
  const threat = isStudying() && preferences.engine && preferences.threat ? state.threat : null;
  return [
    { point: position.last, kind: mistake ? "bad" : "last" },
    ...book.map(({ point }) => ({ point, kind: "book" })),
    { point: threat?.moves[0] ?? null, kind: "threat" },
    ...good.map((point) => ({ point, kind: "good" })),
  ];
};

/** @type {(pieces: Piece[], others: Piece[]) => Piece[]} */
const apartFrom = (pieces, others) =>
  pieces.filter((piece) => !others.some(({ point }) => samePoint(point, piece.point)));

/**
 * A label and a figure that fall on one point share it.
 * @type {(view: View, added: ReturnType<typeof addedMarks>) => Piece[]}
 */
const badgesOf = ({ labels, marks }, added) => {
  const isAdvising = preferences.engine && state.tool === "stone";
  const candidates = (isAdvising ? state.lines : []).map((line, rank) => ({
    point: line.moves[0],
    text: (line.winIn ?? 0) > 0 ? t("badge-win", { moves: line.winIn ?? 0 }) : line.chance,
    kind: (line.winIn ?? 0) < 0 ? "losing" : rank === 0 ? "best" : "candidate",
  }));
  const written = labels.map(({ point, text }) => {
    const under = stoneAt(point);
    return { point, text, kind: `label ${under ? `on-${colorClass(under.color)}` : ""}` };
  });
  /** @type {(pieces: Piece[], others: Piece[], half: string) => Piece[]} */
  const beside = (pieces, others, half) =>
    pieces.map((piece) =>
      others.some(({ point }) => samePoint(point, piece.point))
        ? { ...piece, kind: `${piece.kind} ${half}` }
        : piece,
    );
  const figures = [...added.badges, ...apartFrom(candidates, added.badges)];
  return [
    ...apartFrom(added.yielding, [...figures, ...written]),
    ...beside(figures, written, "lower"),
    ...beside(written, figures, "upper"),
    ...marks.map((point) => ({ point, kind: "mark" })),
  ];
};

function drawBoard() {
  const shown = scene();
  // A label on a stone takes the place of its number.
  const isLabelled = (/** @type {Stone} */ stone) =>
    shown.badges?.some(({ point, text }) => text && samePoint(point, stone.point));
  board.draw({
    ...shown,
    stones: shown.stones.map((stone) => (isLabelled(stone) ? { ...stone, text: null } : stone)),
  });
}

/** @param {View} view */
function drawBar({ position, review, place }) {
  const isLive = preferences.engine && !position.ending;
  const ended = position.ending ? ([1, 0][position.winner ?? -1] ?? 0.5) : undefined;
  const chance =
    ended ??
    (isLive ? state.lines[0]?.black : undefined) ??
    review.find(({ node }) => node === place.node)?.chance;
  const bar = part("bar");
  bar.classList.toggle("off", !isStudying() || (chance === undefined && !isLive));
  // Until the first line comes the bar stays where it was, so that it does not jump to the middle.
  if (chance === undefined) return;
  bar.style.setProperty("--share", String(chance));
  bar.ariaValueNow = String(percentOf(chance));
  bar.title = t("bar-chance", { percent: percentOf(chance) });
}

/** @param {View} view */
function drawLegend({ position, file }) {
  const { draft } = preferences;
  const { rule, size, toMove } = draft ?? position;
  const ending = !draft && say(position.ending);
  const advice =
    isStudying() &&
    state.tool !== "stone" &&
    (state.tool === "label" ? t("click-to-label") : t("click-to-mark"));
  const terms = { rule, size: size.join("×") };
  const status = ending
    ? [html("strong", {}, ending)]
    : [disc(toMove), " ", t("to-move", { color: toMove })];
  patch(part("legend"), [
    html("span", { id: "status" }, ...(advice ? [html("strong", {}, advice)] : status)),
    !draft && position.forbidden.length > 0 && crossLegend(t("forbidden-to-black")),
    html(
      "span",
      {},
      !draft &&
        position.opening &&
        html("span", { id: "opening" }, `${openingName(position.opening)} · `),
      file.assumed && !draft ? t("legend-assumed", terms) : t("legend-rule", terms),
    ),
  ]);
}

onUpdate((view) => {
  drawBoard();
  drawBar(view);
  drawLegend(view);
  document.body.style.setProperty("--ratio", String(board.ratio));
  const pass = typed("pass", HTMLButtonElement);
  pass.hidden = view.position.rule !== "renju" || Boolean(preferences.draft);
  pass.disabled = !view.position.canPass || !mayMove() || Boolean(view.play?.instruction);
});

/** @type {(point: Point, needsSecondTap?: boolean) => unknown} */
const choose = (point, needsSecondTap = false) => {
  if (preferences.draft) return paint(point, false);
  if (isStudying() && state.tool === "label") return toggleLabel(point);
  if (isStudying() && state.tool === "mark") return change({ kind: "mark", point });
  if (isBehind()) return command({ do: "step", to: "last" });
  if (!mayMove() || stoneAt(point)) return null;
  return needsSecondTap && !samePoint(point, state.armed)
    ? update({ armed: point })
    : play([point]);
};

/** @param {Move} point */
function hoverOver(point) {
  if (String(point) === String(state.hover) || !state.view) return;
  state.hover = point;
  drawBoard();
}

/** @type {Move} */
let lastClicked = null;

svg.onpointermove = (event) =>
  hoverOver(event.pointerType === "touch" ? null : board.pointAt(event));
svg.onpointerleave = () => hoverOver(null);
// Only the keyboard focuses the board. After a click, the arrow keys still step through the game.
svg.onmousedown = (event) => {
  event.preventDefault();
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
};
svg.onclick = (event) => {
  const point = board.pointAt(event);
  const isSpare = isSecondPress() && samePoint(point, lastClicked) && !state.armed;
  lastClicked = point;
  if (point && !isSpare) choose(point, isTouch() && preferences.confirmTaps);
};
svg.oncontextmenu = (event) => {
  const point = board.pointAt(event);
  if (!point || isTouch()) return;
  event.preventDefault();
  if (preferences.draft) paint(point, true);
  else if (isStudying()) change({ kind: "mark", point });
};

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** The name of a point, as far as it has been typed. */
let typedName = "";

/** @param {Point} cursor */
function moveCursor(cursor) {
  const stone = stoneAt(cursor);
  part("announcer").textContent =
    `${pointName(grid(), cursor)} ${stone ? side(stone.color) : t("point-empty")}`;
  update({ cursor });
}

svg.addEventListener("focus", () => {
  const [width, height] = grid().size;
  moveCursor((!preferences.draft && state.view.position.last) || [width >> 1, height >> 1]);
});
svg.addEventListener("blur", () => update({ cursor: null }));
svg.onkeydown = (event) => {
  const key = latinKey(event);
  const [{ cursor }, step, [width, height]] = [state, ARROWS[key], grid().size];
  if (!cursor || isChord(event)) return;
  if (step)
    moveCursor([
      clamp(cursor[0] + step[0], 0, width - 1),
      clamp(cursor[1] + step[1], 0, height - 1),
    ]);
  else if (key === "Enter" || key === " ") event.repeat || choose(cursor);
  else if (key === "Escape") svg.blur();
  else if (/^[a-z\d]$/i.test(key)) {
    typedName = (typedName + key.toLowerCase()).slice(-4);
    const named = (/** @type {number} */ length) =>
      allPoints(grid()).find((point) => pointName(grid(), point) === typedName.slice(-length));
    moveCursor(named(4) ?? named(3) ?? named(2) ?? cursor);
  } else return;
  event.preventDefault();
  event.stopPropagation();
};

Object.assign(actions, { pass: () => play([null]), focusBoard: () => svg.focus() });
