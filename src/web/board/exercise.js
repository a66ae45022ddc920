// The card of a puzzle, or of a second try at a mistake.

import { disc } from "../board.js";
import { button, html, part, patch } from "../dom.js";
import { change, request } from "./session.js";
import { actions, onUpdate, preferences, state } from "./state.js";
import { hintButton, isPersonsTurn, remark } from "./turns.js";
import { say, t } from "./words.js";

/** The key of what each stage says first. @type {Record<Stage, string>} */
const VERDICTS = {
  asking: "",
  waiting: "pentad-thinking",
  winning: "try-good",
  doubtful: "try-unproved",
  open: "try-unproved",
  solved: "try-solved",
  failed: "try-failed",
};

/** @type {(view: View, exercise: ExerciseView) => HTMLElement[]} */
const cardOf = (view, { retry, player, task, stage, feedback, tried, hasNext }) => {
  const puzzle =
    view.file.games > 1
      ? t("puzzle-number", { number: view.place.game, count: view.file.games })
      : t("puzzle");
  const [isSolved, isStuck] = [stage === "solved", stage === "failed" || stage === "open"];
  return [
    html("h2", {}, retry ? t("retry-heading") : puzzle),
    html("p", { class: "task" }, disc(player), html("strong", {}, say(task))),
    html(
      "p",
      { class: `words ${stage}`, role: "status" },
      VERDICTS[stage] && html("strong", {}, t(VERDICTS[stage])),
      remark(stage === "asking" ? t("try-prompt") : say(feedback)),
    ),
    html(
      "div",
      { class: "buttons" },
      button(isStuck ? t("try-again") : t("undo"), "undo", {
        disabled: tried === 0,
        class: isStuck && "primary",
      }),
      hintButton(view),
      button(t("solution"), "reveal", {
        disabled: !isPersonsTurn(view),
        "aria-pressed": String(Boolean(state.preview)),
      }),
    ),
    html(
      "div",
      { class: "buttons" },
      hasNext &&
        button(retry ? t("next-mistake") : t("next-puzzle"), "nextExercise", {
          class: isSolved && "primary",
        }),
      button(t("back-to-analysis"), "leave", { class: isSolved && !hasNext && "primary" }),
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
