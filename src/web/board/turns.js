// What a game against the engine and an exercise share: the engine's turns, and hints.

import { button, html } from "../dom.js";
import { Job } from "./job.js";
import { command } from "./session.js";
import { actions, isPlaying, onUpdate, positionKey, preferences, state, update } from "./state.js";
import { say, t } from "./words.js";

const answer = new Job();
const adviser = new Job();

/** @param {View} view */
function letEngineAnswer({ enginesTurn, place }) {
  if (!enginesTurn) return answer.cancel();
  const key = JSON.stringify([place.id, place.game, place.revision]);
  const showAnswer = async () => {
    await command({ do: "show" });
    // If it is still the engine's turn, the answer was dropped, and is asked for again.
    if (!answer.isRunning) answer.cancel();
    update();
  };
  answer.run(
    key,
    { job: "answer" },
    () => {},
    (succeeded) => (succeeded ? showAnswer() : update()),
  );
}

/** Whether a game or an exercise waits for the person's move, in the position shown. @param {View} view */
export function isPersonsTurn({ play, exercise, place }) {
  if (exercise) return ["asking", "winning", "doubtful"].includes(exercise.stage);
  return isPlaying() && play?.acting === play?.person && place.node === place.end;
}

/** @param {boolean} showsLine */
function hint(showsLine) {
  if (!isPersonsTurn(state.view) || preferences.draft) return;
  const key = positionKey(state.view);
  adviser.cancel();
  adviser.run(key, { job: "hint" }, (news) => {
    if (news.news !== "hint" || positionKey(state.view) !== key) return;
    const preview = showsLine ? { line: () => news.line, length: Infinity } : null;
    update({ hint: news, preview, refusal: null });
  });
  update();
}

/** @param {View} view */
export const hintButton = (view) =>
  button(adviser.isRunning ? t("hint-thinking") : t("hint"), "hint", {
    disabled: !isPersonsTurn(view),
    title: t("hint.title"),
  });

/** The lesser line of a card's words, which gives way to a refusal or a hint. @param {string} text */
export const remark = (text) =>
  state.refusal
    ? html("span", { class: "refusal", role: "alert" }, state.refusal)
    : html("span", { class: "muted" }, say(state.hint?.text) || text);

onUpdate((view) => {
  letEngineAnswer(view);
  if (!isPersonsTurn(view)) adviser.cancel();
});

Object.assign(actions, {
  hint: () => hint(false),
  reveal: () => (state.preview ? update({ preview: null }) : hint(true)),
  leave: () => command({ do: "leave" }),
});
