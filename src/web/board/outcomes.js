// How often the best line ends in a win for each side, and in a draw.

import { html, part, patch } from "../dom.js";
import { onUpdate, preferences, state } from "./state.js";
import { t } from "./words.js";

/** Black's wins, the draws and White's wins, in percent. A chance counts half a draw. @param {Line} line */
function sharesOf({ black, draw, winIn }) {
  const drawn = winIn === null ? draw : 0;
  if (drawn === null) return null;
  const percent = (/** @type {number} */ chance) =>
    Math.max(0, Math.round(100 * (chance - drawn / 2)));
  // Only a proof shows as certain.
  const wins = [black, 1 - black].map((chance) =>
    Math.min(percent(chance), winIn === null ? 99 : 100),
  );
  const whites = Math.min(wins[1], 100 - wins[0]);
  return [wins[0], 100 - wins[0] - whites, whites];
}

onUpdate(({ position }) => {
  const row = part("outcomes");
  // It keeps its room while a line is awaited, so that the rows below do not jump.
  row.hidden = !preferences.engine || Boolean(position.ending);
  const shares = state.lines[0] && sharesOf(state.lines[0]);
  row.classList.toggle("unknown", !shares);
  if (!shares) return patch(row, []);
  const [black, draws, white] = shares;
  row.style.setProperty("--black-wins", `${black}%`);
  row.style.setProperty("--white-wins", `${white}%`);
  const texts = [
    t("outcome-wins", { color: 0, percent: black }),
    t("outcome-draws", { percent: draws }),
    t("outcome-wins", { color: 1, percent: white }),
  ];
  patch(
    row,
    texts.map((text) => html("span", {}, text)),
  );
});
