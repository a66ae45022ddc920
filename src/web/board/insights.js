// The dialog that reviews one player's games in the open file, and shows what they add up to.

import { html } from "../dom.js";
import { drawInsights } from "../insights.js";
import { closeDialogs, openDialog, showError } from "./dialogs.js";
import { askTraining } from "./exercise.js";
import { addDialog, addMenuItem } from "./frame.js";
import { Job } from "./job.js";
import { complain } from "./notice.js";
import { attempt, goTo, visit } from "./session.js";
import { actions, isStudying, state } from "./state.js";
import { joined, openingName, say, t } from "./words.js";

/** While games are being reviewed, the plots are redrawn this often at most. */
const REDRAW_MS = 2000;
/** So many damaged games are named. */
const MOST_NAMED = 20;

const playerBox = document.createElement("select");
const progress = document.createElement("progress");
const toggle = html("button", { onclick: () => (reviewer.isRunning ? pause() : review()) });
const solve = html("button", { class: "primary", onclick: openPuzzles });
const status = html("p", { class: "muted", role: "status" });
const error = html("p", { id: "insights-error", class: "error", role: "alert" });
const plots = html("div", { class: "insights" });
const controls = html(
  "div",
  { class: "insights-controls" },
  html("label", {}, html("span", { "data-t": "insights-player" }), playerBox),
  toggle,
  solve,
);
const heading = html(
  "h2",
  {},
  html("span", { "data-t": "insights-title" }),
  html("button", { class: "quiet", "data-action": "close", "data-t": "close-button" }, "✕"),
);
const dialog = addDialog(
  "insights-dialog",
  html("div", {}, heading, controls, progress, status, error, plots),
);

const reviewer = new Job();
let redrawTimer = 0;
/** The player who was chosen in each file. @type {Map<string, string>} */
const chosen = new Map();

const fail = (/** @type {unknown} */ cause) => showError(error.id, cause);

/** @type {(lesson: Lesson, number: number | null) => Promise<void>} */
const showGame = async ({ game }, number) => {
  closeDialogs();
  await visit({ id: state.view.place.id, game: String(game) });
  const move = state.view.outline.find((item) => item.level === 0 && item.number === number);
  if (move) await goTo(move.node);
};

/** Shows what is known of the chosen player, and returns whether any game is left to review. */
async function redraw() {
  clearTimeout(redrawTimer);
  redrawTimer = 0;
  const player = playerBox.value;
  const reply = /** @type {InsightsView} */ (await askTraining({ want: "insights", player }));
  if (player !== playerBox.value) return false;
  const { insights, total, damaged } = reply;
  const named = damaged.slice(0, MOST_NAMED).join(", ") + (damaged.length > MOST_NAMED ? "…" : "");
  Object.assign(progress, { max: total, value: insights.games });
  progress.hidden = toggle.hidden = insights.games === total;
  toggle.textContent = reviewer.isRunning ? t("insights-stop") : t("insights-go-on");
  solve.hidden = insights.puzzles === 0;
  solve.textContent = t("insights-solve", { count: insights.puzzles });
  status.textContent = joined(
    [
      t("insights-progress", { done: insights.games, count: total }),
      damaged.length > 0 ? t("insights-damaged", { numbers: named }) : "",
    ],
    " ",
  );
  plots.hidden = insights.games === 0;
  drawInsights(plots, insights, {
    t,
    say,
    openingName,
    fileName: () => "",
    link: (lesson, number, ...content) =>
      html("button", { onclick: () => showGame(lesson, number).catch(complain) }, ...content),
  });
  return insights.games < total;
}

function review() {
  const onGame = () => {
    progress.value++;
    redrawTimer ||= setTimeout(() => redraw().catch(fail), REDRAW_MS);
  };
  reviewer.cancel();
  reviewer.run("insights", { job: "training", player: playerBox.value }, onGame, pause);
  toggle.textContent = t("insights-stop");
}

/** What has been reviewed is kept, so the review goes on where it stopped. */
function pause() {
  reviewer.cancel();
  redraw().catch(fail);
}

async function choosePlayer() {
  reviewer.cancel();
  chosen.set(state.view.place.id, playerBox.value);
  error.textContent = "";
  if ((await redraw()) && dialog.hasAttribute("open")) review();
}

function openPuzzles() {
  const player = playerBox.value;
  reviewer.cancel();
  attempt((place) => ({ ask: "training", place, want: "puzzles", player })).then(
    closeDialogs,
    fail,
  );
}

async function open() {
  for (const element of [controls, progress, plots]) element.hidden = true;
  status.textContent = error.textContent = "";
  openDialog(dialog.id);
  const players = /** @type {[string, number][]} */ (await askTraining({ want: "players" }));
  if (players.length === 0) return void (status.textContent = t("insights-no-players"));
  playerBox.replaceChildren(
    ...players.map(([name, games]) => new Option(`\u2068${name}\u2069 (${games})`, name)),
  );
  playerBox.value = chosen.get(state.view.place.id) ?? players[0][0];
  controls.hidden = false;
  toggle.hidden = solve.hidden = true;
  await choosePlayer();
}

playerBox.onchange = () => choosePlayer().catch(fail);
dialog.addEventListener("close", () => {
  reviewer.cancel();
  clearTimeout(redrawTimer);
});
actions.insights = () => open().catch(fail);
addMenuItem("insights-menu", "insights", () => isStudying());
