// The explorer's tab: what the added collections played in the position that is shown.

import { disc } from "../../board.js";
import { button, html, patch } from "../../dom.js";
import { addMarks, addPanel } from "../frame.js";
import { causeOf } from "../notice.js";
import { ask } from "../server.js";
import { enqueue, play, request } from "../session.js";
import { actions, isStudying, onUpdate, positionKey, state, update } from "../state.js";
import { languageTag, moveName, side, t } from "../words.js";
import { edition } from "./collections.js";
import { choose, clearFilter, conditions, drawFilter, filter, filterBox } from "./filter.js";

/** So many moves are listed and shown on the board, until all are asked for. */
const FIRST_MOVES = 8;
const GAMES_A_PAGE = 20;
/** Three results of this many games or more would not fit beside each other. */
const LONG = 10_000;
/** @type {Record<GameResult, string>} */
const RESULTS = { black: "1–0", white: "0–1", draw: "½–½", unknown: "?" };

const panel = addPanel({ id: "explorer", title: "explorer-title", isOffered: isStudying });
const [heading, content] = [html("div", { class: "heading" }), html("div", { class: "found" })];
panel.body.append(heading, filterBox, content);

/** The last answer, which stays in sight until the next one comes. */
let shown = {
  question: "",
  listed: 0,
  toMove: 0,
  found: /** @type {Explored | null} */ (null),
  failure: "",
};
/** What the user has unfolded in that answer. */
let unfolded = { question: "", listed: GAMES_A_PAGE, hasAllMoves: false };
let isAsking = false;
/** The move whose row the pointer is on. @type {Move} */
let pointed = null;

const question = () => JSON.stringify([positionKey(state.view), filter, edition]);
const isCurrent = () => shown.question === question();

/** One request waits at a time, and asks about whatever is shown when its turn comes. */
function refresh() {
  if (unfolded.question !== question())
    [unfolded, pointed] = [
      { question: question(), listed: GAMES_A_PAGE, hasAllMoves: false },
      null,
    ];
  if (isAsking || (isCurrent() && shown.listed === unfolded.listed)) return;
  isAsking = true;
  enqueue(async () => {
    if (panel.isOpen) {
      const [{ place, position }, { listed }] = [state.view, unfolded];
      const asked = { question: question(), listed, toMove: position.toMove };
      shown = await ask({ ask: "explorer", want: "moves", place, filter, listed }).then(
        (found) => ({ ...asked, found, failure: "" }),
        (error) => ({ ...asked, found: shown.found, failure: causeOf(error) }),
      );
    }
    isAsking = false;
    update();
  });
}

/** @param {Partial<typeof unfolded>} changes */
function unfold(changes) {
  Object.assign(unfolded, changes);
  update();
}

/** @param {Move} point */
function pointAt(point) {
  if (point === pointed) return;
  pointed = point;
  update();
}

/** @param {Explored} found */
const shownMoves = ({ moves }) => (unfolded.hasAllMoves ? moves : moves.slice(0, FIRST_MOVES));

/** @param {number} count */
const figure = (count) => count.toLocaleString(languageTag());

/** At most four signs, in any language. @param {number} count */
const brief = (count) =>
  count.toLocaleString("en", {
    notation: "compact",
    maximumSignificantDigits: count < 1000 ? 3 : 2,
  });

/** The cells of a tally and its bar, in which Black's wins always come first. @param {GameCounts} tally */
function figuresOf({ games, wins, draws, losses }) {
  const results = shown.toMove === 0 ? [wins, draws, losses] : [losses, draws, wins];
  const parts = results.map((count) => html("i", { "data-count": count }));
  return [
    html("b", {}, figure(games)),
    ...results.map((count) => html("span", {}, count < LONG ? figure(count) : brief(count))),
    html("span", { class: "shares" }, ...parts),
  ];
}

/** @param {PlayedMove} played */
function moveRow({ point, mirrors, tally }) {
  const names = [point, ...mirrors].map((move) => moveName(state.view.position, move));
  const hint = t("explorer-tally", { ...tally, color: shown.toMove, move: names.join(" = ") });
  return html(
    "button",
    {
      class: "tally",
      title: hint,
      "aria-label": hint,
      onclick: () => isCurrent() && state.pending.length === 0 && play([point]),
      onpointermove: () => pointAt(point),
      onpointerleave: () => pointAt(null),
    },
    html("strong", {}, names[0]),
    ...figuresOf(tally),
  );
}

/** @param {Explored} found */
function movesOf(found) {
  const winsOf = (/** @type {Color} */ color) =>
    html("span", { title: t("explorer-wins", { color }) }, disc(color));
  return html(
    "div",
    { id: "explorer-moves" },
    html(
      "div",
      { class: "tally muted" },
      html("span", {}, t("explorer-move")),
      html("span", {}, t("explorer-games")),
      winsOf(0),
      html("span", { title: t("explorer-draws") }, "½"),
      winsOf(1),
    ),
    ...shownMoves(found).map(moveRow),
    shownMoves(found).length < found.moves.length &&
      button(t("explorer-all-moves", { count: found.moves.length }), "allMoves", { class: "link" }),
    html(
      "div",
      { class: "tally total" },
      html("strong", {}, t("explorer-total")),
      ...figuresOf(found.tally),
    ),
  );
}

/** @type {(game: FoundGame, id: string) => HTMLElement} */
function gameRow({ number, players, event, date, result, next }, id) {
  const sides = players.map((name, color) =>
    html("span", {}, disc(color), " ", html("bdi", {}, name || side(color))),
  );
  const played = next !== undefined && moveName(state.view.position, next);
  const facts = [RESULTS[result], played, date, event || `#${number}`];
  const onclick = () =>
    isCurrent() && request((place) => ({ ask: "explorer", want: "game", place, id, number }));
  return html(
    "li",
    {},
    html(
      "button",
      { class: "entry", onclick },
      html("span", { class: "title" }, ...sides),
      html("span", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    ),
  );
}

/** @param {Explored} found */
function partsOf(found) {
  const { collections, unreadable, tally, games, ids, similarNames } = found;
  if (collections === 0)
    return [
      html("p", { class: "muted" }, t("explorer-welcome")),
      button(t("explorer-add"), "collections", { class: "primary" }),
    ];
  const chips = similarNames.map((player) =>
    html("button", { class: "chip", onclick: () => choose({ player }) }, html("bdi", {}, player)),
  );
  const hasMore = games.length < tally.games && games.length === shown.listed;
  return [
    conditions().length > 0 && button(t("explorer-clear"), "clearFilter", { class: "link" }),
    unreadable > 0 && html("p", { class: "warning" }, t("explorer-some-unreadable")),
    chips.length > 0 && html("div", { class: "chips" }, ...chips),
    ...(shown.failure ? [html("p", { class: "error" }, shown.failure)] : []),
    !shown.failure && tally.games > 0 && movesOf(found),
    !shown.failure &&
      html(
        "ul",
        { id: "explorer-games", class: "entries" },
        ...games.map((game) => gameRow(game, ids[game.collection])),
      ),
    !shown.failure && hasMore && button(t("show-more"), "moreGames"),
  ];
}

onUpdate(() => {
  if (!panel.isOpen) return;
  refresh();
  const { found, failure } = shown;
  heading.hidden = filterBox.hidden = !found?.collections && !failure;
  drawFilter();
  patch(heading, [
    html("span", {}, found && t("explorer-count", { count: found.tally.games, all: found.chosen })),
    button(t("explorer-collections"), "collections", { class: "chip" }),
  ]);
  patch(content, found ? partsOf(found) : [failure && html("p", { class: "error" }, failure)]);
  for (const part of content.querySelectorAll("i"))
    part.style.setProperty("flex-grow", part.dataset.count ?? "0");
});

addMarks(() => {
  if (!panel.isOpen || !shown.found || shown.failure || !isCurrent()) return {};
  return {
    badges: shownMoves(shown.found).map(({ point, tally }) => ({
      point,
      text: brief(tally.games),
      kind: brief(tally.games).length > 3 ? "explored long" : "explored",
    })),
    rings: [{ point: pointed, kind: "explored" }],
  };
});

Object.assign(actions, {
  clearFilter,
  allMoves: () => unfold({ hasAllMoves: true }),
  moreGames: () => unfold({ listed: 2 * unfolded.listed }),
});
