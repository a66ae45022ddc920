// The cards of a game against the engine and of a drill, and the engine's turns in both.

import { disc } from "../board.js";
import { html, part, patch } from "../dom.js";
import { reportClock } from "./clock.js";
import { Job } from "./server.js";
import { command, change, goTo, request } from "./session.js";
import {
  actions,
  isPlaying,
  isStudying,
  onUpdate,
  positionKey,
  preferences,
  state,
  update,
} from "./state.js";

const answer = new Job();
const adviser = new Job();
/** Resigning takes a second click. */
let isResigning = false;

/** @param {View} view */
function letEngineAnswer({ contest, drill, place, outline }) {
  const isAwaited = drill
    ? drill.stage === "waiting"
    : contest && !contest.over && contest.acting !== contest.person;
  if (!isAwaited) return answer.cancel();
  let { node } = place;
  const key = JSON.stringify([place.id, place.game, outline.length, contest?.offers, drill?.tried]);
  answer.run(
    key,
    { job: "answer", place },
    (news) => ({ node } = news),
    async (succeeded) => {
      if (!succeeded) return;
      await goTo(node);
      // If it is still the engine's turn, the answer was dropped, and is asked for again.
      if (!answer.isRunning) answer.cancel();
      update();
    },
  );
}

/** @param {boolean} showsLine */
function hint(showsLine) {
  const { view } = state;
  if (!mayAskHint(view)) return;
  const key = positionKey(view);
  adviser.cancel();
  adviser.run(
    key,
    { job: "hint", place: view.place },
    (/** @type {Hint} */ found) => {
      if (positionKey(state.view) !== key) return;
      update({
        hint: found,
        preview: showsLine ? { line: () => found.line, length: Infinity } : null,
      });
    },
    () => update(),
  );
  update();
}

/** @param {View} view */
function mayAskHint({ contest, drill, place }) {
  if (drill) return ["asking", "winning", "doubtful"].includes(drill.stage);
  return isPlaying() && contest?.acting === contest?.person && place.node === place.end;
}

/** @type {(text: string, action: string, attributes?: import("../dom.js").Attributes) => HTMLElement} */
const button = (text, action, attributes = {}) =>
  html("button", { "data-action": action, ...attributes }, text);

/** The lesser line of a card's words. @param {string} text */
const remark = (text) =>
  state.refusal
    ? html("span", { class: "refusal", role: "alert" }, state.refusal)
    : html("span", { class: "muted" }, state.hint?.text ?? text);

/** @param {View} view */
function hintButton(view) {
  return button(adviser.isRunning ? "Thinking…" : "Hint", "hint", {
    disabled: !mayAskHint(view),
    title: "Hint (H)",
  });
}

/** @type {(view: View, contest: Contest) => void} */
const drawContest = (view, contest) => {
  const { person, acting, over, winner, news, instruction, choices, canTakeBack } = contest;
  for (const [id, color] of /** @type {const} */ ([
    ["own-name", person],
    ["engine-name", 1 - person],
  ])) {
    patch(part(id), [disc(color), html("bdi", {}, view.file.players[color])]);
    part(id).classList.toggle("acting", !over && acting === color);
  }
  const outcome = winner === null ? "A draw" : winner === person ? "You win!" : "Pentad wins";
  const task = acting === person ? (instruction ?? "Your move.") : "Pentad is thinking…";
  const isBehind = view.place.node !== view.place.end;
  patch(part("contest-words"), [
    html(
      "strong",
      { class: over && "outcome" },
      over ? outcome : isBehind ? "This is an earlier position." : task,
    ),
    remark(over ? `${view.file.result}.` : news),
  ]);
  const decide = (/** @type {string} */ word) => {
    reportClock();
    command("decide", { word });
  };
  patch(
    part("choices"),
    choices.map(({ word, text }) =>
      html("button", { class: "primary", onclick: () => decide(word) }, text),
    ),
  );
  const takeBack = button("Undo", "undo", {
    disabled: !canTakeBack,
    title: "Take back your move (U)",
  });
  patch(
    part("contest-buttons"),
    over
      ? [
          button("Review", "review", { class: "primary", disabled: view.outline.length === 0 }),
          button("Rematch", "rematch"),
          takeBack,
        ]
      : [
          takeBack,
          hintButton(view),
          button(isResigning ? "Sure?" : "Resign", "resign", {
            class: isResigning && "danger",
            onblur: keepPlaying,
          }),
          button("Analyse", "leave", { title: "Leave the game, and analyse it" }),
        ],
  );
};

function keepPlaying() {
  isResigning = false;
  update();
}

/** @type {(view: View, drill: Drill) => void} */
const drawDrill = (view, { retry, player, task, stage, feedback, tried, hasNext }) => {
  const verdict = {
    asking: "",
    waiting: "Pentad is thinking…",
    winning: "Good.",
    doubtful: "Hmm.",
    solved: "Solved!",
    failed: "Not this one.",
  }[stage];
  patch(part("drill"), [
    html(
      "h2",
      {},
      retry
        ? "Learn from the mistakes"
        : view.file.games > 1
          ? `Puzzle ${view.place.game} of ${view.file.games}`
          : "Puzzle",
    ),
    html("p", { class: "task" }, disc(player), html("strong", {}, task)),
    html(
      "p",
      { class: `words ${stage}`, role: "status" },
      verdict && html("strong", {}, verdict),
      remark(feedback),
    ),
    html(
      "div",
      { class: "buttons" },
      button(stage === "failed" ? "Try again" : "Undo", "undo", {
        disabled: tried === 0,
        class: stage === "failed" && "primary",
      }),
      hintButton(view),
      button("Solution", "reveal", {
        disabled: !mayAskHint(view),
        "aria-pressed": String(Boolean(state.preview)),
      }),
    ),
    html(
      "div",
      { class: "buttons" },
      hasNext &&
        button(retry ? "Next mistake" : "Next puzzle", "nextDrill", {
          class: stage === "solved" && "primary",
        }),
      button("Back to the analysis", "leave", {
        class: stage === "solved" && !hasNext && "primary",
      }),
    ),
  ]);
};

onUpdate((view) => {
  const { contest, drill, position, outline, file } = view;
  letEngineAnswer(view);
  if (!mayAskHint(view)) adviser.cancel();
  part("contest").hidden = !contest || Boolean(preferences.draft);
  part("drill").hidden = !drill || Boolean(preferences.draft);
  part("welcome").hidden =
    !isStudying() ||
    Boolean(contest) ||
    outline.length + position.stones.length > 0 ||
    file.games > 1;
  if (contest) drawContest(view, contest);
  if (drill) drawDrill(view, drill);
});

Object.assign(actions, {
  hint: () => hint(false),
  reveal: () => (state.preview ? update({ preview: null }) : hint(true)),
  leave: () => command("leave"),
  puzzle: () => change("puzzle"),
  nextDrill: () =>
    state.view.drill?.retry ? change("nextMistake") : request({ ask: "nextPuzzle" }),
  resign() {
    isResigning = !isResigning;
    return isResigning ? update() : command("resign");
  },
  rematch() {
    const terms = state.view.contest?.terms;
    return (
      terms && request({ ask: "newGame", place: null, terms: { ...terms, color: 1 - terms.color } })
    );
  },
});
