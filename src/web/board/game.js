// The card of a game against the engine, and the smaller one of a game that is set aside.

import { disc } from "../board.js";
import { button, html, part, patch } from "../dom.js";
import { command, request } from "./session.js";
import { actions, isStudying, onUpdate, preferences, state, update } from "./state.js";
import { hintButton, remark } from "./turns.js";
import { playerName, say, sentence, t } from "./words.js";

/** Resigning takes a second click, before the game has gone on. @type {number | null} */
let resigningAt = null;

const isResigning = () => resigningAt === state.view.place.revision;

function keepPlaying() {
  resigningAt = null;
  update();
}

/** @type {(view: View, play: PlayView) => string} */
const headline = ({ place }, { person, acting, over, winner, instruction }) => {
  if (over)
    return winner === null ? t("game-drawn") : winner === person ? t("game-won") : t("game-lost");
  if (place.node !== place.end) return t("earlier-position");
  return acting === person ? say(instruction) || t("your-move") : t("pentad-thinking");
};

/** @type {(view: View, play: PlayView) => HTMLElement[]} */
const buttonsOf = (view, { over, canTakeBack }) => {
  const takeBack = button(t("take-back"), "undo", {
    disabled: !canTakeBack,
    title: t("take-back.title"),
  });
  const leave = button(t("leave"), "leave", { title: t("leave.title") });
  if (over) {
    const disabled = view.outline.length === 0 || state.reviewProgress !== null;
    const review = button(t("review"), "review", { class: "primary", disabled });
    return [review, button(t("rematch"), "rematch"), takeBack, leave];
  }
  const resign = button(isResigning() ? t("resign-sure") : t("resign"), "resign", {
    class: isResigning() && "danger",
    onblur: keepPlaying,
  });
  return [takeBack, hintButton(view), resign, leave];
};

/** @type {(view: View, play: PlayView) => void} */
const drawGame = (view, play) => {
  const { person, acting, over, news, choices } = play;
  const seats = { "own-name": person, "engine-name": 1 - person };
  for (const [id, color] of Object.entries(seats)) {
    patch(part(id), [disc(color), html("bdi", {}, playerName(view.file.players, color))]);
    part(id).classList.toggle("acting", !over && acting === color);
  }
  patch(part("game-words"), [
    html("strong", { class: over && "outcome" }, headline(view, play)),
    remark(over && view.file.result ? sentence(view.file.result) : say(news)),
  ]);
  const choice = (/** @type {Choice} */ { word, text }) =>
    html("button", { class: "primary", onclick: () => decide(word) }, say(text));
  patch(part("choices"), choices.map(choice));
  patch(part("game-buttons"), buttonsOf(view, play));
};

/** A second click before the answer would take the next decision, unseen. @param {string} word */
async function decide(word) {
  const choices = part("choices");
  if (choices.ariaBusy) return;
  choices.ariaBusy = "true";
  await command({ do: "decide", word });
  choices.ariaBusy = null;
}

onUpdate((view) => {
  const { play, keptGame, position, outline, file } = view;
  part("game").hidden = !play || Boolean(preferences.draft);
  part("kept-game").hidden = !keptGame || !isStudying();
  part("kept-rematch").hidden = !keptGame?.over;
  const isEmpty = outline.length + position.stones.length === 0 && file.games === 1;
  part("welcome").hidden = !isStudying() || Boolean(play || keptGame) || !isEmpty;
  if (play) drawGame(view, play);
});

Object.assign(actions, {
  resign() {
    const isSure = isResigning();
    resigningAt = isSure ? null : state.view.place.revision;
    return isSure ? command({ do: "resign" }) : update();
  },
  resume: () => command({ do: "resume" }),
  rematch() {
    const last = (state.view.play ?? state.view.keptGame)?.terms;
    const terms = last && { ...last, color: 1 - last.color };
    return terms && request(() => ({ ask: "newGame", place: null, terms }));
  },
});
