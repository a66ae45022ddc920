// The engine's card: its lines, the opponent's threat, and the solver.

import { disc } from "../board.js";
import { html, part, patch, percentOf, typed } from "../dom.js";
import { Job } from "./job.js";
import { network, origin } from "./kept-card.js";
import { hearKept, isKept, kept, withKept } from "./kept.js";
import { lineRow, worth } from "./line-row.js";
import { complain } from "./notice.js";
import { play, visit } from "./session.js";
import {
  actions,
  isStudying,
  onUpdate,
  positionKey,
  prefer,
  preferences,
  state,
  update,
} from "./state.js";
import { moveName, openingName, say, t } from "./words.js";

/** A position that is left open must not keep a core busy for ever. */
const SECONDS = 30;

const analysis = new Job();
const solver = new Job();
const prover = new Job();
let speed = 0;

/** @param {View} view */
function steer(view) {
  const key = positionKey(view) + view.place.id;
  const isFree = isStudying() && !view.position.ending && state.reviewProgress === null;
  if (!state.solution?.line) prover.cancel();
  if (!isFree || !state.isSolving) solver.cancel();
  else
    solver.run(
      key,
      { job: "solve" },
      (news) => {
        if (news.news === "kept") hearKept(news);
        if (news.news === "solution") update({ solution: news });
      },
      () => update({ isSolving: false }),
    );

  const { engine, threat, lineCount } = preferences;
  if (!isFree || !engine || state.isSolving || (document.hidden && analysis.isRunning))
    return analysis.cancel();
  if (document.hidden) return;
  // The position is about to change, and its successor's first line should have the processor.
  if (state.pending.length > 0) return analysis.cancel();
  /** @type {Thinking} */
  const thinking = {
    job: "analyse",
    lines: lineCount,
    threat,
    seconds: state.isUnlimited ? null : SECONDS,
  };
  analysis.run(key + JSON.stringify(thinking), thinking, (news) => {
    if (news.news === "threat") update({ threat: news.threat });
    if (news.news === "kept") hearKept(news);
    if (news.news !== "lines") return;
    speed = news.speed ?? speed;
    update({ lines: withKept(news.lines) });
  });
}

/** @param {BookMove} move */
function bookEntry(move) {
  const { point, opening, played } = move;
  return html(
    "button",
    {
      class: `chip ${played ? "played" : ""}`,
      title: opening ? openingName(opening) : t("book-proof"),
      onclick: () => play([point]),
    },
    moveName(state.view.position, point),
    html("span", { class: "muted" }, worth(move)),
  );
}

/** @param {View} view */
function headline({ position }) {
  const [best] = state.lines;
  if (!preferences.engine) return [t("engine"), t("engine-off")];
  if (position.ending) return [t("game-over"), say(position.ending)];
  if (!best) return ["…", t("engine-thinking")];
  const color = best.black >= 0.5 ? 0 : 1;
  const figure =
    best.winIn === null
      ? t("figure-chance", { color, percent: percentOf(Math.max(best.black, 1 - best.black)) })
      : t("figure-win", { color, moves: Math.abs(best.winIn) });
  const pace =
    analysis.isRunning && speed > 0
      ? ` · ${t("engine-speed", { thousands: Math.round(speed / 1000) })}`
      : "";
  const reply = kept();
  if (reply?.method && isKept(best)) return [figure, origin(reply), network(reply)];
  return [figure, t("engine-depth", { depth: best.depth }) + pace];
}

onUpdate((view) => {
  steer(view);
  const { position } = view;
  const isOn = preferences.engine && !position.ending;
  const { solution } = state;
  const [figure, detail, title = ""] = headline(view);
  part("engine").hidden = !isStudying();
  part("engine").classList.toggle("running", analysis.isRunning || solver.isRunning);
  typed("engine-switch", HTMLInputElement).checked = preferences.engine;
  part("figure").textContent = figure;
  Object.assign(part("depth"), { textContent: detail, title });
  part("deeper").hidden =
    !isOn ||
    analysis.isRunning ||
    state.isSolving ||
    state.lines.every(({ winIn }) => winIn !== null);
  part("threat").ariaPressed = String(preferences.threat && preferences.engine);
  part("solve").ariaPressed = String(state.isSolving);
  typed("solve", HTMLButtonElement).disabled = Boolean(position.ending);
  // Rows are kept for lines still to come, so that the moves below do not jump.
  const ranks = [...Array(preferences.engine ? preferences.lineCount : 0).keys()];
  patch(
    part("lines"),
    ranks.map((rank) => lineRow(() => state.lines[rank], rank === 0 ? "best" : "")),
  );
  const entries = isStudying() ? position.book.map(bookEntry) : [];
  patch(part("book"), [entries.length > 0 && html("span", {}, t("book")), ...entries]);
  patch(part("findings"), [
    isOn &&
      preferences.threat &&
      html(
        "div",
        { id: "threat-line" },
        html(
          "p",
          { class: "caption" },
          disc(1 - position.toMove),
          " ",
          t("threat-caption", { color: 1 - position.toMove }),
        ),
        lineRow(() => state.threat, "threat"),
      ),
    (solution || state.isSolving) &&
      html(
        "div",
        { id: "solution" },
        html(
          "p",
          { class: "caption", role: "status" },
          solution ? say(solution.text) : t("solving"),
          solution?.line &&
            html(
              "button",
              { class: "link", "data-action": "prove" },
              prover.isRunning ? t("proving") : t("open-proof"),
            ),
        ),
        solution?.line && lineRow(() => state.solution?.line, "best"),
      ),
  ]);
});

Object.assign(actions, {
  engine: () => prefer({ engine: !preferences.engine }),
  threat: () => prefer({ threat: !(preferences.threat && preferences.engine), engine: true }),
  solve: () => update({ isSolving: !state.isSolving, solution: null }),
  prove() {
    if (prover.isRunning) return;
    prover.cancel();
    prover.run(
      "proof",
      { job: "prove" },
      (news) => news.news === "opened" && visit({ id: news.id }).catch(complain),
    );
    update();
  },
  deeper: () => update({ isUnlimited: true }),
  playBest: () =>
    isStudying() &&
    preferences.engine &&
    state.lines[0] &&
    state.pending.length === 0 &&
    play([state.lines[0].moves[0]]),
});
