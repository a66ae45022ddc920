// The card of a puzzle, or of a second try at a mistake.

import { disc } from "../board.js";
import { button, html, part, patch } from "../dom.js";
import { complain } from "./notice.js";
import { ask } from "./server.js";
import { change, enqueue, request } from "./session.js";
import { actions, onUpdate, preferences, state, update } from "./state.js";
import { hintButton, isPersonsTurn, remark } from "./turns.js";
import { joined, say, t } from "./words.js";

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

/** How the person stands with the file's puzzles, and the state of the card that was asked about. */
const practice = { key: "", known: /** @type {Practice | null} */ (null) };

/** @type {(want: {want: "players" | "practice" | "solution"} | {want: "insights", player: string}) => Promise<unknown>} */
export const askTraining = (want) =>
  enqueue(() => ask({ ask: "training", place: state.view.place, ...want }));

/** @param {"practice" | "solution"} want */
const askPractice = (want) =>
  askTraining({ want }).then((known) => {
    practice.known = /** @type {Practice} */ (known);
    update();
  }, complain);

/** A hint names the move, so its puzzle comes back as a failed one does. @param {View} view */
function followPractice({ exercise, place }) {
  const isPuzzle = exercise && !exercise.retry;
  const isOver = ["solved", "failed"].includes(exercise?.stage ?? "");
  const want = state.hint ? "solution" : "practice";
  const key = isPuzzle ? JSON.stringify([place.id, place.game, place.node, isOver, want]) : "";
  if (key === practice.key) return;
  practice.key = key;
  if (isPuzzle) askPractice(want);
  else practice.known = null;
}

/** @param {Stage} stage */
function standing(stage) {
  if (!practice.known) return "";
  const { isRepeat, learnt, repeats } = practice.known;
  const own = ["solved", "failed"].includes(stage) ? t("training-returns") : t("training-repeat");
  const counts = learnt + repeats > 0 ? t("training-standing", { learnt, repeats }) : "";
  return joined([isRepeat ? own : "", counts], " ");
}

/** @type {(view: View, exercise: ExerciseView) => (HTMLElement | "")[]} */
const cardOf = (view, { retry, player, task, stage, feedback, tried, ...exercise }) => {
  const hasNext = retry ? exercise.hasNext : Boolean(practice.known?.hasNext);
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
      remark(say(feedback) || (stage === "asking" ? t("try-prompt") : "")),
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
    standing(stage) && html("p", { class: "muted" }, standing(stage)),
  ];
};

onUpdate((view) => {
  followPractice(view);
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
