// Steps through the page's games. Users' text enters the page only through `textContent`.

const part = (name) => document.getElementById(`viewer-${name}`);
const control = (action) => part("controls").querySelector(`[data-action=${action}]`);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

const games = part("data").textContent.split("\n").filter(Boolean).map((line) => JSON.parse(line));
const view = { index: 0, ply: 0, numbers: true, better: false };

const currentGame = () => games[view.index];
const criticismAt = (ply) => currentGame().notes[ply]?.criticism;
const playerName = (game, side) => game.players[side] || ["Black", "White"][side];

function moveName(ply) {
  return `${ply}. ${pointName(currentGame(), currentGame().moves[ply - 1])}${criticismAt(ply)?.symbol ?? ""}`;
}

function showGame(index, ply) {
  view.index = clamp(index, 0, games.length - 1);
  const game = currentGame();
  const reviewed = game.notes.length > 0;
  part("games").selectedIndex = view.index;
  part("players").querySelectorAll(".player").forEach((label, side) => {
    label.textContent = playerName(game, side);
  });
  const facts = [`${game.rule} ${game.size.join("×")}`, `${game.moves.length} moves`, game.result];
  part("facts").textContent = facts.filter(Boolean).join(" · ");
  part("moves").replaceChildren(...game.moves.map((_, before) => moveButton(before + 1)));
  document.getElementById("viewer").classList.toggle("reviewed", reviewed);
  for (const element of [part("graph"), part("review-keys"), control("mistake"), control("better")]) {
    element.toggleAttribute("hidden", !reviewed);
  }
  const decisive = game.notes.findIndex((note) => note.criticism?.decisive);
  showPly(ply ?? (decisive < 0 ? game.moves.length : decisive));
}

function moveButton(ply) {
  const button = document.createElement("button");
  button.textContent = moveName(ply);
  button.tabIndex = -1;
  button.classList.toggle("opening", ply <= currentGame().opening);
  button.classList.toggle("criticised", Boolean(criticismAt(ply)));
  button.addEventListener("click", () => showPly(ply));
  return button;
}

function showPly(ply) {
  view.ply = clamp(ply, 0, currentGame().moves.length);
  view.better = false;
  render();
}

function render() {
  const game = currentGame();
  renderBoard(game);
  renderComment(game);
  renderMoveList();
  if (game.notes.length > 0) drawGraph(part("graph"), game.notes, view.ply);
  control("numbers").setAttribute("aria-pressed", view.numbers);
  control("better").setAttribute("aria-pressed", view.better);
  control("better").disabled = !criticismAt(view.ply);
  control("mistake").disabled = !game.notes.some((note) => note.criticism);
}

function renderBoard(game) {
  const svg = part("board");
  const criticism = criticismAt(view.ply);
  const played = game.moves.slice(0, view.better ? view.ply - 1 : view.ply);
  const numbered = view.numbers && !view.better;
  drawEmptyBoard(svg, game);
  game.setup.forEach((stones, side) => stones.forEach((point) => drawStone(svg, point, side, "")));
  played.forEach((point, ply) => drawStone(svg, point, game.first + ply, numbered ? ply + 1 : ""));
  if (view.better) {
    const turn = game.first + played.length;
    criticism.better.forEach((point, step) => drawStone(svg, point, turn + step, step + 1, "proposed"));
    return;
  }
  game.notes[view.ply]?.forbidden.forEach((point) => drawForbidden(svg, point));
  drawRing(svg, played.at(-1), criticism ? "bad" : "last");
  if (criticism) drawRing(svg, criticism.better[0], "good");
}

function renderComment(game) {
  const criticism = criticismAt(view.ply);
  const milliseconds = game.milliseconds[view.ply - 1];
  const time = milliseconds < 1000 ? `${milliseconds} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
  const origin = view.ply <= game.opening ? "opening" : milliseconds !== undefined && time;
  const details = [game.notes[view.ply]?.assessment, view.ply > 0 && origin];
  part("move").textContent = view.ply > 0 ? moveName(view.ply) : "Start";
  part("assessment").textContent = details.filter(Boolean).join(" · ");
  part("criticism").textContent = criticism
    ? `${criticism.comment}\nBetter: ${criticism.better.map((point) => pointName(game, point)).join(" ")}`
    : "";
}

function renderMoveList() {
  const list = part("moves");
  [...list.children].forEach((button, before) => button.setAttribute("aria-current", before + 1 === view.ply));
  // scrollIntoView would move the page as well as the list.
  list.scrollTop = (list.children[view.ply - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
}

function showNextMistake() {
  const plies = currentGame().notes.flatMap((note, ply) => (note.criticism ? [ply] : []));
  if (plies.length > 0) showPly(plies.find((ply) => ply > view.ply) ?? plies[0]);
}

function change(settings) {
  Object.assign(view, settings);
  render();
}

const ACTIONS = {
  first: () => showPly(0),
  back: () => showPly(view.ply - 1),
  forward: () => showPly(view.ply + 1),
  last: () => showPly(Infinity),
  numbers: () => change({ numbers: !view.numbers }),
  mistake: showNextMistake,
  better: () => change({ better: !view.better && Boolean(criticismAt(view.ply)) }),
  previousGame: () => view.index > 0 && showGame(view.index - 1),
  nextGame: () => view.index < games.length - 1 && showGame(view.index + 1),
};

const KEYS = {
  home: ACTIONS.first,
  arrowleft: ACTIONS.back,
  arrowright: ACTIONS.forward,
  end: ACTIONS.last,
  n: ACTIONS.numbers,
  m: ACTIONS.mistake,
  b: ACTIONS.better,
  "[": ACTIONS.previousGame,
  "]": ACTIONS.nextGame,
};

function onKey(event) {
  const action = KEYS[event.key.toLowerCase()];
  // Many layouts need AltGr, which Windows reports as Ctrl+Alt, to type a bracket.
  const shortcut = event.metaKey || event.ctrlKey !== event.altKey;
  if (!action || shortcut) return;
  event.preventDefault();
  action();
}

// Shows the position that an address such as `#game=3&move=12` names, if it names one.
function followLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const [game, move] = ["game", "move"].map((name) => Number.parseInt(fields.get(name), 10));
  if (Number.isNaN(game)) return;
  showGame(game - 1, Number.isNaN(move) ? undefined : move);
  document.getElementById("viewer").scrollIntoView({ block: "nearest" });
}

function start() {
  games.forEach((game, index) => {
    const title = `${index + 1}. ${playerName(game, 0)} – ${playerName(game, 1)}`;
    part("games").append(new Option([title, game.result].filter(Boolean).join(" · ")));
  });
  part("games").hidden = part("game-keys").hidden = games.length === 1;
  part("games").addEventListener("change", (event) => showGame(event.target.selectedIndex));
  part("controls").addEventListener("click", (event) => ACTIONS[event.target.dataset.action]?.());
  part("graph").addEventListener("click", (event) => {
    showPly(plyUnderPointer(part("graph"), event, currentGame().moves.length));
  });
  document.addEventListener("keydown", onKey);
  // A second click on the same link changes no hash, yet should return to its position.
  document.addEventListener("click", (event) => followLink(event.target.closest("a")?.hash ?? ""));
  window.addEventListener("hashchange", () => followLink(location.hash));
  document.getElementById("viewer").hidden = false;
  showGame(0);
  followLink(location.hash);
}

if (games.length > 0) start();
