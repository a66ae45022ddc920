// The card of a puzzle, or of a second try at a mistake.

import { disc } from "../board.js";
import { button, html, part, patch } from "../dom.js";
import { change, request } from "./session.js";
import { actions, onUpdate, preferences, state } from "./state.js";
import { hintButton, isPersonsTurn, remark } from "./turns.js";

/** @type {Record<Stage, string>} */
const VERDICTS = {
  asking: "",
  waiting: "Pentad is thinking…",
  winning: "Good.",
  doubtful: "Not proved.",
  open: "Not proved.",
  solved: "Solved!",
  failed: "Not this one.",
};

/** @type {(view: View, exercise: ExerciseView) => HTMLElement[]} */
const cardOf = (view, { retry, player, task, stage, feedback, tried, hasNext }) => {
  const puzzle = view.file.games > 1 ? `Puzzle ${view.place.game} of ${view.file.games}` : "Puzzle";
  const [isSolved, isStuck] = [stage === "solved", stage === "failed" || stage === "open"];
  return [
    html("h2", {}, retry ? "Learn from the mistakes" : puzzle),
    html("p", { class: "task" }, disc(player), html("strong", {}, task)),
    html(
      "p",
      { class: `words ${stage}`, role: "status" },
      VERDICTS[stage] && html("strong", {}, VERDICTS[stage]),
      remark(stage === "asking" ? "Play your move on the board." : feedback),
    ),
    html(
      "div",
      { class: "buttons" },
      button(isStuck ? "Try again" : "Undo", "undo", {
        disabled: tried === 0,
        class: isStuck && "primary",
      }),
      hintButton(view),
      button("Solution", "reveal", {
        disabled: !isPersonsTurn(view),
        "aria-pressed": String(Boolean(state.preview)),
      }),
    ),
    html(
      "div",
      { class: "buttons" },
      hasNext &&
        button(retry ? "Next mistake" : "Next puzzle", "nextExercise", {
          class: isSolved && "primary",
        }),
      button("Back to the analysis", "leave", { class: isSolved && !hasNext && "primary" }),
    ),
  ];
};

onUpdate((view) => {
  part("exercise").hidden = !view.exercise || Boolean(preferences.draft);
  if (view.exercise) patch(part("exercise"), cardOf(view, view.exercise));
});

Object.assign(actions, {
  puzzle: () => change({ kind: "puzzle" }),
  nextExercise: () =>
    state.view.exercise?.retry
      ? change({ kind: "nextMistake" })
      : request((place) => ({ ask: "nextPuzzle", place })),
});
