// The games of a collection: their list, its search, and the steps from one to the next.

import { disc } from "../board.js";
import { html, part, patch, typed } from "../dom.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { complain } from "./notice.js";
import { ask } from "./server.js";
import { enqueue, request, visit } from "./session.js";
import { actions, state } from "./state.js";
import { playerName, say, sentence, t } from "./words.js";

const query = typed("query", HTMLInputElement);

/** @param {number} game */
const openGame = (game) => visit({ id: state.view.place.id, game: String(game) }).catch(complain);

/** @param {ListedGame} game */
function gameEntry({ number, players, details, moves, result, damage }) {
  const sides = [0, 1].map((color) =>
    html("span", {}, disc(color), " ", html("bdi", {}, playerName(players, color))),
  );
  const onclick = () => openGame(number).then(closeDialogs);
  return html(
    "li",
    {},
    html(
      "button",
      {
        class: "entry",
        disabled: Boolean(damage),
        "aria-current": number === state.view.place.game && "true",
        onclick,
      },
      html(
        "span",
        { class: "title" },
        html("span", { class: "muted" }, number),
        ...(damage ? [t("damaged")] : sides),
      ),
      html(
        "span",
        { class: "muted" },
        damage
          ? sentence(damage)
          : [!state.view.exercise && t("count-moves", { count: moves }), say(result), say(details)]
              .filter(Boolean)
              .join(" · "),
      ),
    ),
  );
}

/** Adds the next page of games to those `listed`. @param {ListedGame[]} listed */
const listGames = (listed = []) =>
  enqueue(async () => {
    const { count, games } = await ask({
      ask: "games",
      place: state.view.place,
      query: query.value,
      skip: listed.length,
    });
    const all = [...listed, ...games];
    part("found").textContent = t("count-games", { count });
    patch(part("game-list"), [
      ...all.map(gameEntry),
      all.length < count &&
        html(
          "li",
          {},
          html("button", { class: "entry", onclick: () => listGames(all) }, t("show-more")),
        ),
    ]);
  }).catch(complain);

query.oninput = () => listGames();

/** @param {boolean} forward */
const stepGame = (forward) =>
  state.view.file.games > 1 && request((place) => ({ ask: "stepGame", place, forward }));

Object.assign(actions, {
  games() {
    [query.value, part("found").textContent] = ["", t("games")];
    part("game-list").replaceChildren();
    openDialog("games-dialog");
    return listGames();
  },
  previousGame: () => stepGame(false),
  nextGame: () => stepGame(true),
});
