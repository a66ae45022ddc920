// The clocks of a game. The server keeps them. The page counts down between its readings, and tells
// it whether the person can see the board.

import { part } from "../dom.js";
import { isDialogOpen } from "./dialogs.js";
import { isOffline, leaveWord } from "./server.js";
import { command } from "./session.js";
import { isPlaying, onUpdate, preferences, state } from "./state.js";

const TICK_MS = 100;
/** The server stops a clock that it has not heard of for three times as long. */
const REPORT_MS = 1000;
const LOW_MS = 10_000;
const [NOBODY, PERSON, ENGINE] = [-1, 0, 1];

/** The milliseconds left to the person and to the engine, and the readings that they run from. */
const [left, readings] = [
  [0, 0],
  ["", ""],
];
let [running, since] = [NOBODY, 0];
let [reportedAt, unanswered] = [0, 0];

function advance() {
  const now = performance.now();
  if (running !== NOBODY && !isOffline())
    left[running] = Math.max(0, left[running] - (now - since));
  since = now;
}

/** @param {boolean} isRunning */
async function report(isRunning) {
  [reportedAt, unanswered] = [performance.now(), unanswered + 1];
  await command({ do: "clock", running: isRunning });
  unanswered--;
}

/** @param {number} milliseconds */
function format(milliseconds) {
  if (milliseconds < LOW_MS) return `0:0${(Math.floor(milliseconds / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function draw() {
  ["own-clock", "engine-clock"].map(part).forEach((clock, owner) => {
    clock.hidden = !state.view.play?.clocks;
    clock.className = `clock ${owner === running ? "running" : ""} ${left[owner] < LOW_MS ? "low" : ""}`;
    if (clock.textContent !== format(left[owner])) clock.textContent = format(left[owner]);
  });
}

onUpdate(({ play, place }) => {
  advance();
  play?.clocks?.forEach((milliseconds, owner) => {
    const reading = JSON.stringify([place.id, place.revision, milliseconds]);
    if (reading !== readings[owner]) [left[owner], readings[owner]] = [milliseconds, reading];
  });
  const acting = play?.clocks && isPlaying() ? Number(play.acting !== play.person) : NOBODY;
  const isInSight = !document.hidden && !preferences.draft && !isDialogOpen();
  const wasRunning = running === PERSON;
  running = acting === ENGINE || (isInSight && state.pending.length === 0) ? acting : NOBODY;
  if (acting === PERSON && wasRunning !== (running === PERSON)) report(!wasRunning);
  draw();
});

setInterval(() => {
  if (running === NOBODY) return;
  advance();
  const isDue = left[PERSON] === 0 || since - reportedAt >= REPORT_MS;
  if (running === PERSON && isDue && unanswered === 0) report(true);
  draw();
}, TICK_MS);

window.addEventListener("pagehide", () => {
  if (state.view?.play?.clocks)
    leaveWord({
      ask: "command",
      place: state.view.place,
      command: { do: "clock", running: false },
    });
});
