// Steps through the page's games. The address names the game and the move, as `#game=3&move=12`.

import { Board, crossLegend, disc, pointName, proposedStones } from "./board.js";
import {
  addressFields,
  clamp,
  counted,
  html,
  isChord,
  part,
  patch,
  reveal,
  setAddress,
  typed,
} from "./dom.js";
import { filterFields, games, listGames, playerName } from "./games.js";
import "./gestures.js";
import { drawGraph } from "./graph.js";

const board = new Board(typed("board", SVGSVGElement));
const gameBox = typed("games", HTMLSelectElement);
const view = {
  listed: games,
  game: games[0],
  ply: 0,
  numbers: true,
  better: false,
  isStepping: false,
};

const control = (/** @type {string} */ action) =>
  /** @type {HTMLButtonElement} */ (document.querySelector(`[data-action=${action}]`));
const criticismAt = (/** @type {number} */ ply) => view.game.notes[ply]?.criticism;
/** A criticism without a symbol is of a move whose verdict stays open. @param {number} ply */
const isMistake = (ply) => Boolean(criticismAt(ply)?.symbol);
const hasBetter = (/** @type {number} */ ply) => Boolean(criticismAt(ply)?.better.length);
const mistakePlies = () => [...view.game.notes.keys()].filter(isMistake);
const moveName = (/** @type {number} */ ply) =>
  `${ply}. ${pointName(view.game, view.game.moves[ply - 1])}${criticismAt(ply)?.symbol ?? ""}`;

/** Without a `ply`, a game opens at the move that lost, or at its end. @type {(game?: Replay, ply?: number) => void} */
const show = (game, ply) => {
  part("viewer").hidden = !game;
  if (!game) return;
  const decisive = game.notes.findIndex((note) => note.criticism?.decisive);
  Object.assign(view, {
    game,
    better: false,
    ply: clamp(ply ?? (decisive < 0 ? Infinity : decisive), 0, game.moves.length),
  });
  render();
};

/** Back undoes each jump, and each run of steps as one. */
function record(isStep = false) {
  const place = part("viewer").hidden
    ? {}
    : { game: String(view.game.number), move: String(view.ply) };
  const before = location.hash;
  setAddress({ game: "", move: "", ...place, ...filterFields() }, !(isStep && view.isStepping));
  if (location.hash !== before) view.isStepping = isStep;
}

/** @type {(ply: number, isStep?: boolean) => void} */
const goTo = (ply, isStep) => {
  show(view.game, ply);
  record(isStep);
};

/** @param {Record<string, string>} fields */
function follow(fields) {
  view.listed = listGames(fields);
  const game = view.listed.find(({ number }) => String(number) === fields.game);
  const ply = Number.parseInt(fields.move, 10);
  show(game ?? view.listed[0], game && !Number.isNaN(ply) ? ply : undefined);
  view.isStepping = false;
}

function render() {
  const { game } = view;
  const hasGraph = game.notes.length > 0;
  const isReviewed = game.notes.some((note) => note.criticism);
  gameBox.value = String(game.number);
  patch(
    part("players"),
    [0, 1].map((color) =>
      html("span", { class: "player" }, disc(color), html("bdi", {}, playerName(game, color))),
    ),
  );
  patch(part("facts"), [
    [counted(game.moves.length, "move"), game.result].filter(Boolean).join(" · "),
  ]);
  patch(part("legend"), [
    html(
      "span",
      {},
      `${game.rule} ${game.size.join("×")}`,
      game.assumed && html("strong", {}, " (rule assumed; --rule sets another)"),
    ),
    game.forbidden.length > 0 && crossLegend("Forbidden to Black"),
  ]);
  board.draw(scene());
  renderComment();
  renderMoves();
  const graph = typed("graph", SVGSVGElement);
  part("viewer").classList.toggle("reviewed", isReviewed);
  for (const element of [part("review-keys"), control("mistake"), control("better")])
    element.toggleAttribute("hidden", !isReviewed);
  graph.toggleAttribute("hidden", !hasGraph);
  if (hasGraph)
    drawGraph(
      graph,
      "Black's win chance",
      game.notes.map(({ chance }, ply) => ({ chance, isMistake: isMistake(ply) })),
      view.ply,
      goTo,
    );
  control("numbers").ariaPressed = String(view.numbers);
  control("better").ariaPressed = String(view.better);
  control("better").disabled = !hasBetter(view.ply);
  control("mistake").disabled = mistakePlies().length === 0;
}

/** @returns {Scene} */
function scene() {
  const { size, rows, setup, first, moves, forbidden } = view.game;
  const criticism = criticismAt(view.ply);
  const played = moves.slice(0, view.better ? view.ply - 1 : view.ply);
  const stones = [
    ...setup.flatMap((points, color) => points.map((point) => ({ point, color }))),
    ...played.map((point, ply) => ({
      point,
      color: first + ply,
      text: view.numbers && !view.better ? ply + 1 : "",
    })),
  ];
  if (criticism && view.better) {
    return {
      size,
      rows,
      stones: [...stones, ...proposedStones(first + played.length, criticism.better)],
      forbidden: criticism.forbidden,
    };
  }
  const rings = [
    { point: played.at(-1) ?? null, kind: isMistake(view.ply) ? "bad" : "last" },
    { point: (isMistake(view.ply) && criticism?.better[0]) || null, kind: "good" },
  ];
  return { size, rows, stones, rings, forbidden: forbidden[view.ply] };
}

function renderComment() {
  const { game, ply } = view;
  const criticism = criticismAt(ply);
  const milliseconds = game.milliseconds[ply - 1];
  const time = milliseconds < 1000 ? `${milliseconds} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
  const origin = ply <= game.opening ? "opening" : milliseconds !== undefined && time;
  part("move").textContent = ply > 0 ? moveName(ply) : "Start";
  part("assessment").textContent = [game.notes[ply]?.assessment, ply > 0 && origin]
    .filter(Boolean)
    .join(" · ");
  const better = criticism?.better.map((point) => pointName(game, point)).join(" ");
  part("criticism").textContent = [
    criticism?.comment,
    better && `${isMistake(ply) ? "Better" : "Or"}: ${better}`,
  ]
    .filter(Boolean)
    .join("\n");
}

function renderMoves() {
  const entry = (/** @type {number} */ ply) =>
    html(
      "button",
      {
        class: isMistake(ply) ? "criticised" : ply <= view.game.opening && "muted",
        tabindex: -1,
        "aria-current": ply === view.ply && "true",
        onclick: () => goTo(ply),
      },
      moveName(ply),
    );
  patch(
    part("moves"),
    view.game.moves.map((_, before) => entry(before + 1)),
  );
  reveal(part("moves"), part("moves").children[Math.max(view.ply - 1, 0)]);
}

function showNextMistake() {
  const plies = mistakePlies();
  if (plies.length > 0) goTo(plies.find((ply) => ply > view.ply) ?? plies[0]);
}

/** @param {number} index */
function showListed(index) {
  if (!view.listed[index]) return;
  show(view.listed[index]);
  record();
}

/** @param {Partial<typeof view>} settings */
function change(settings) {
  Object.assign(view, settings);
  render();
}

/** @type {Record<string, () => void>} */
const ACTIONS = {
  first: () => goTo(0),
  back: () => goTo(view.ply - 1, true),
  forward: () => goTo(view.ply + 1, true),
  last: () => goTo(Infinity),
  numbers: () => change({ numbers: !view.numbers }),
  mistake: showNextMistake,
  better: () => change({ better: !view.better && hasBetter(view.ply) }),
};

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  home: ACTIONS.first,
  arrowleft: ACTIONS.back,
  arrowright: ACTIONS.forward,
  end: ACTIONS.last,
  n: ACTIONS.numbers,
  m: ACTIONS.mistake,
  b: ACTIONS.better,
  "[": () => showListed(gameBox.selectedIndex - 1),
  "]": () => showListed(gameBox.selectedIndex + 1),
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const action = KEYS[event.key.toLowerCase()];
  if (!action || isChord(event) || part("viewer").hidden) return;
  event.preventDefault();
  action();
}

function arrive() {
  follow(addressFields());
  if (location.hash) scrollToGames();
}

const scrollToGames = () =>
  part(games.length > 1 ? "chooser" : "viewer").scrollIntoView({
    block: games.length > 1 ? "start" : "nearest",
  });

/** A second click on a link changes no address, yet should return to its position. @param {MouseEvent} event */
function onLink(event) {
  const hash = event.target instanceof Element && event.target.closest("a")?.hash;
  if (!hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  follow(addressFields(hash));
  record();
  scrollToGames();
}

if (games.length > 0) {
  part("chooser").hidden = part("game-keys").hidden = games.length === 1;
  for (const action of Object.keys(ACTIONS)) control(action).onclick = ACTIONS[action];
  gameBox.onchange = () => showListed(gameBox.selectedIndex);
  part("filter").onchange = () => {
    follow(filterFields());
    record();
  };
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", onLink);
  window.addEventListener("hashchange", arrive);
  arrive();
}
