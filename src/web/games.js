// The page's games, and the filter that narrows their list.

import { COLOR_NAMES, colorClass } from "./board.js";
import { counted, part, typed } from "./dom.js";

/** @type {Replay[]} */
export const games = (part("data").textContent ?? "")
  .split("\n")
  .filter(Boolean)
  .map((line) => JSON.parse(line));

/** Those that the page's table names come first, so that its links can give them by number. */
const players = [
  ...new Set([
    ...[...document.querySelectorAll("[data-player]")].map((name) => name.textContent ?? ""),
    ...games.flatMap((game) => game.players),
  ]),
].filter(Boolean);

const FILTERS = ["player", "color", "result"];
const filterBox = (/** @type {string} */ name) => typed(`filter-${name}`, HTMLSelectElement);

/** The filter as fields of the address. */
export const filterFields = () =>
  Object.fromEntries(FILTERS.map((name) => [name, filterBox(name).value]));

/** @type {(game: Replay, color: Color) => string} */
export const playerName = (game, color) => game.players[color] || COLOR_NAMES[color];

/** @type {(game: Replay, filter: Record<string, string>) => boolean} */
const passes = (game, { player, color, result }) =>
  [0, 1].some((side) => {
    const outcome =
      game.winner === null ? game.result && "drawn" : game.winner === side ? "won" : "lost";
    const isPlayer = !player || game.players[side] === players[Number(player) - 1];
    return isPlayer && (!color || color === colorClass(side)) && (!result || result === outcome);
  });

/** @param {Replay} game */
function gameTitle(game) {
  // An option cannot hold a <bdi>. Unisolated, two right-to-left names would change places.
  const [black, white] = [0, 1].map((color) => `\u2068${playerName(game, color)}\u2069`);
  return [`${game.number}. ${black} – ${white}`, game.result].filter(Boolean).join(" · ");
}

/**
 * Sets the filter, and returns the games that pass it.
 * @param {Record<string, string>} fields
 */
export function listGames(fields) {
  for (const box of FILTERS.map(filterBox)) {
    box.value = fields[box.id.replace("filter-", "")] ?? "";
    box.selectedIndex = Math.max(box.selectedIndex, 0);
  }
  const filter = filterFields();
  const listed = games.filter((game) => passes(game, filter));
  part("games").replaceChildren(
    ...listed.map((game) => new Option(gameTitle(game), String(game.number))),
  );
  part("games").hidden = listed.length === 0;
  part("filter-count").textContent =
    `${listed.length.toLocaleString("en")} of ${counted(games.length, "game")}`;
  return listed;
}

filterBox("player").append(...players.map((name, index) => new Option(name, String(index + 1))));
