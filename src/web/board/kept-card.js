// Kept analysis in the engine's card, and on the board.

import { html, part, patch } from "../dom.js";
import { addMarks } from "./frame.js";
import { canStandIn, kept } from "./kept.js";
import { lineRow } from "./line-row.js";
import { play } from "./session.js";
import { onUpdate, preferences, state } from "./state.js";
import { joined, moveName, t } from "./words.js";

const box = part("engine").appendChild(html("div", { id: "kept" }));

/** How the kept lines were found. @param {KeptReply} reply */
export function origin({ method, lines }) {
  if (method?.by === "solver") return t("kept-solver");
  if (method?.by !== "search") return t("kept-carried");
  const args = { depth: lines[0].depth };
  if (lines[0].winIn !== null) return t("kept-proved");
  return method.isCurrent ? t("kept-search", args) : t("kept-other-search", args);
}

/** @param {KeptReply | null} reply */
export const network = (reply) =>
  reply?.method?.by === "search" ? t("kept-network", { weights: reply.method.weights }) : "";

/** For the player of a move. @param {KeptWorth} worth */
function brief(worth) {
  if (worth.is === "open") return worth.chance;
  if (worth.is === "draw") return t("kept-draw");
  const moves = worth.moves ?? "";
  return (worth.is === "win" ? t("worth-win", { moves }) : t("worth-loss", { moves })).trim();
}

/** @param {KeptWorth} worth */
function briefest(worth) {
  if (worth.is === "open") return worth.chance;
  if (worth.is === "draw") return "=";
  const moves = worth.moves ?? "";
  return worth.is === "win" ? t("badge-win", { moves }) : t("kept-badge-loss", { moves });
}

/** @type {(worth: KeptWorth, toMove: Color) => string} */
function spelledOut(worth, toMove) {
  if (worth.is === "open") return t("kept-chance", { color: toMove, chance: worth.chance });
  if (worth.is === "draw") return t("kept-draw");
  const [color, { moves }] = [worth.is === "win" ? toMove : 1 - toMove, worth];
  return moves ? t("kept-wins-in", { color, moves }) : t("kept-wins", { color });
}

/** @type {(claim: KeptClaim, toMove: Color) => HTMLElement} */
function claimRow({ worth, depth, holds }, toMove) {
  const claim = spelledOut(worth, toMove);
  const [standing, text] =
    worth.is === "open"
      ? ["", t("kept-imported-value", { claim, depth })]
      : holds === null
        ? ["claimed", t("kept-claim", { claim })]
        : holds
          ? ["proved", t("kept-claim-proved", { claim })]
          : ["refuted", t("kept-claim-refuted", { claim })];
  return html("p", { id: "claim", class: `caption ${standing}` }, text);
}

/** Only a result can be a claim, and then it ends in a question mark. @type {(move: KeptMove, word: typeof brief) => string} */
const noteOn = ({ worth, isClaim, mark }, word) =>
  joined([mark ?? "", worth ? word(worth) + (isClaim && worth.is !== "open" ? "?" : "") : ""], " ");

/** @param {KeptMove} move */
const chip = (move) =>
  html(
    "button",
    {
      class: `chip ${move.isClaim ? "claimed" : ""}`,
      title: move.isClaim ? t("kept-move-imported") : t("kept-move-own"),
      onclick: () => play([move.point]),
    },
    moveName(state.view.position, move.point),
    html("span", { class: "muted" }, noteOn(move, brief)),
  );

/** The moves that no line of the card starts with, or of which a .db says more. @param {KeptReply} reply */
function otherMoves({ moves, lines }) {
  const listed = preferences.engine ? state.lines : lines.slice(0, 1);
  const isListed = (/** @type {KeptMove} */ { point }) =>
    listed.some((line) => String(line.moves[0]) === String(point));
  return moves.filter((move) => move.isClaim || move.mark || !isListed(move));
}

onUpdate(({ position }) => {
  const reply = kept();
  box.dataset.lines = String(reply?.lines.length ?? 0);
  if (!reply) return patch(box, []);
  const isElsewhere = (preferences.engine && canStandIn(reply)) || state.solution?.line;
  const moves = otherMoves(reply);
  patch(box, [
    reply.lines.length > 0 &&
      !isElsewhere &&
      html(
        "div",
        { id: "kept-line" },
        html("p", { class: "caption" }, joined([origin(reply), network(reply)], " · ")),
        lineRow(() => kept()?.lines[0], "best"),
      ),
    reply.claim && claimRow(reply.claim, position.toMove),
    reply.comment !== "" && html("p", { id: "kept-comment", dir: "auto" }, reply.comment),
    moves.length > 0 &&
      html("div", { class: "chips" }, html("span", {}, t("kept-moves")), ...moves.map(chip)),
  ]);
});

/** A board text or a mark of a .db takes the place of its move's worth. */
function badges() {
  const { labels = [], moves = [] } = kept() ?? {};
  const texts = labels.map(([point, text]) => ({ point, text, kind: "label" }));
  const isBare = (/** @type {KeptMove} */ { point }) =>
    texts.every((text) => String(text.point) !== String(point));
  const worths = moves.filter(isBare).map((move) => ({
    point: move.point,
    text: move.mark ?? noteOn(move, briefest),
    kind: move.isClaim ? "kept claimed" : "kept",
  }));
  return { badges: [...texts, ...worths.filter(({ text }) => text)] };
}

addMarks(badges, { yields: true });
