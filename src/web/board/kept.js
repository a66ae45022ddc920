// What is kept about the position shown: Pentad's own results, and what a .db claims.

import { complain, tell } from "./notice.js";
import { ask } from "./server.js";
import { enqueue } from "./session.js";
import { isStudying, onUpdate, positionKey, preferences, state, update } from "./state.js";
import { joined, sentence } from "./words.js";

/** @type {{position: string, reply: KeptReply} | null} */
let latest = null;
/** Where the page stood when it last asked. */
let asked = "";
let isAsking = false;
/** A full disk fails every write, and is told of once. */
let lastTrouble = "";
/** @type {WeakSet<Line>} */
const keptLines = new WeakSet();

/** @returns {KeptReply | null} */
export const kept = () =>
  isStudying() && latest?.position === positionKey(state.view) ? latest.reply : null;

/** @param {Line | undefined} line */
export const isKept = (line) => Boolean(line && keptLines.has(line));

/** A proof outranks an evaluation, a shorter proof a longer one, and then the deeper search. @param {Line} line */
const rank = ({ winIn, depth }) => (winIn === null ? depth : 1e6 - Math.abs(winIn));

/** An evaluation of another network does not stand in for this one's. @param {KeptReply} reply */
export const canStandIn = ({ method, lines }) =>
  method?.by !== "search" || method.isCurrent || lines[0].winIn !== null;

/** The search's lines, behind the kept ones until it has caught up with those. @param {Line[]} lines */
export function withKept(lines) {
  const reply = kept();
  const own = reply && canStandIn(reply) ? reply.lines : [];
  if (own.length === 0 || (lines.length > 0 && rank(lines[0]) >= rank(own[0]))) return lines;
  const isOther = (/** @type {Line} */ line) =>
    own.every(({ moves }) => String(moves[0]) !== String(line.moves[0]));
  return [...own, ...lines.filter(isOther)].slice(0, preferences.lineCount);
}

/** @param {Message[]} messages */
function tellTrouble(messages) {
  const text = joined(messages.map(sentence), " ");
  if (text && text !== lastTrouble) tell(text, { stays: true });
  lastTrouble = text || lastTrouble;
}

export function askAgain() {
  asked = "";
  update();
}

/** @param {KeptNews} news */
export const hearKept = ({ trouble }) => (trouble ? tellTrouble([trouble]) : askAgain());

/** @param {View} view */
const whereabouts = (view) => JSON.stringify(view.place) + positionKey(view);

/** However many steps were taken while it waited for its turn, it asks about the last. */
async function lookUp() {
  const { view } = state;
  [asked, isAsking] = [whereabouts(view), false];
  const reply = await ask({ ask: "kept", want: "position", place: view.place });
  reply.lines.forEach((line) => keptLines.add(line));
  latest = { position: positionKey(view), reply };
  tellTrouble(reply.notices);
  update({ lines: withKept(state.lines) });
}

onUpdate((view) => {
  if (isAsking || !isStudying() || state.pending.length > 0 || asked === whereabouts(view)) return;
  isAsking = true;
  enqueue(lookUp).catch(complain);
});
