// The clocks of a game. The person's runs here, and only while the page is in sight.

import { part } from "../dom.js";
import { leaveWord } from "./server.js";
import { command } from "./session.js";
import { isPlaying, onUpdate, state } from "./state.js";

const TICK_MS = 100;
/** The most thinking time that a crash of the browser gives back. */
const REPORT_MS = 5000;
const LOW_MS = 10_000;

/** The person's milliseconds, then the engine's. */
let left = [0, 0];
/** Which of them is running, since when, and in which turn. */
let [running, since, turn] = [-1, 0, ""];
let reported = Infinity;

function advance() {
  const now = performance.now();
  if (running >= 0) left[running] = Math.max(0, left[running] - (now - since));
  since = now;
}

const reading = () => ({ milliseconds: Math.floor(left[0]) });

/** Tells the server the person's time, as must be done before each of their moves. */
export function reportClock() {
  if (running !== 0) return;
  advance();
  reported = left[0];
  command("clock", reading());
}

/** @param {number} milliseconds */
function format(milliseconds) {
  if (milliseconds < LOW_MS) return `0:0${(Math.floor(milliseconds / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function draw() {
  ["own-clock", "engine-clock"].map(part).forEach((clock, index) => {
    clock.hidden = !state.view.contest?.clocks;
    clock.className = `clock ${index === running ? "running" : ""} ${left[index] < LOW_MS ? "low" : ""}`;
    if (clock.textContent !== format(left[index])) clock.textContent = format(left[index]);
  });
}

onUpdate(({ contest, place, outline }) => {
  advance();
  const now = JSON.stringify([
    place.id,
    outline.length,
    contest?.acting,
    contest?.instruction,
    contest?.over,
  ]);
  if (contest?.clocks && now !== turn) [left, reported] = [[...contest.clocks], contest.clocks[0]];
  turn = now;
  const isRunning =
    contest?.clocks && isPlaying() && !document.hidden && state.pending.length === 0;
  running = isRunning ? Number(contest.acting !== contest.person) : -1;
  draw();
});

setInterval(() => {
  if (running < 0) return;
  // A server that is down cannot take the move, so the wait for it costs nothing.
  if (part("offline").hidden) advance();
  else since = performance.now();
  if (reported - left[0] >= REPORT_MS || (left[0] === 0 && reported > 0)) reportClock();
  draw();
}, TICK_MS);

window.addEventListener("pagehide", () => {
  advance();
  if (left[0] < reported && state.view?.contest?.clocks)
    leaveWord({ ask: "command", place: state.view.place, command: { do: "clock", ...reading() } });
});
