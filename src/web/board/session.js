// Sends requests one after another, shows the view that each returns, and keeps the address.

import { addressFields, setAddress } from "../dom.js";
import { causeOf, complain, dropComplaint } from "./notice.js";
import { ask, leaveWord } from "./server.js";
import { PER_POSITION, positionKey, prefer, preferences, state, update } from "./state.js";

/** Stepping stores nothing until it has rested this long. */
const REST_MS = 400;

/** In the order in which they read best. */
const FIELDS = ["id", "game", "node", "rule", "size", "rows", "black", "white", "turn", "moves"];

let queue = Promise.resolve();
let waiting = 0;
let restTimer = 0;

/** Runs `task` once all earlier ones are done. @type {<T>(task: () => Promise<T>) => Promise<T>} */
export const enqueue = (task) => {
  document.body.dataset.waiting = String(++waiting);
  const done = queue.then(task).finally(() => {
    document.body.dataset.waiting = String(--waiting);
  });
  queue = done.then(
    () => {},
    () => {},
  );
  return done;
};

/** @param {View} view */
const addressOf = ({ address }) => Object.fromEntries(FIELDS.map((name) => [name, address[name]]));

/**
 * @param {View} view
 * @param {boolean} isAddressed whether the address led here, so that Back has its entry already
 */
export function show(view, isAddressed = false) {
  /** @type {View | null} */
  const before = state.view;
  const isOtherWork =
    before && (before.place.id !== view.place.id || before.place.game !== view.place.game);
  const isSamePosition = before && !isOtherWork && positionKey(before) === positionKey(view);
  setAddress(addressOf(view), isOtherWork && !isAddressed);
  if (before && !isSamePosition) dropComplaint();
  update({
    ...(isSamePosition ? {} : PER_POSITION),
    ...(isOtherWork ? { tool: "stone", reviewProgress: null } : {}),
    view,
  });
  if (isOtherWork && preferences.draft) prefer({ draft: null });
  if (before?.place.node === view.place.node) return;
  clearTimeout(restTimer);
  restTimer = setTimeout(remember, REST_MS);
}

function remember() {
  restTimer = 0;
  leaveWord({ ask: "remember", place: state.view.place });
}

/** Asks about the place shown when the request's turn comes. It may fail. @param {object} request */
export const attempt = (request) =>
  enqueue(async () => show(await ask({ place: state.view?.place, ...request })));

/** Likewise, but a failure is told to the user. @param {object} request */
export const request = (request) => attempt(request).catch(complain);

/** @type {(name: string, details?: object) => Promise<void>} */
export const command = (name, details = {}) =>
  request({ ask: "command", command: { do: name, ...details } });

/** @type {(kind: string, details?: object) => Promise<void>} */
export const change = (kind, details = {}) => command("change", { change: { kind, ...details } });

/** @param {number} node */
export const goTo = (node) => command("go", { node });

/** @param {Record<string, string>} address */
export async function visit(address) {
  await attempt({ ask: "visit", address });
  if (preferences.draft) prefer({ draft: null });
}

/** A bad address leaves the open work alone or, on a page that has none, leads to the last. */
export function followAddress() {
  return enqueue(async () => {
    const arrive = async (/** @type {object} */ address) =>
      show(await ask({ ask: "visit", address }), true);
    await arrive(addressFields()).catch((error) => {
      complain(error);
      if (state.view) return setAddress(addressOf(state.view), false);
      return arrive({}).catch(() => arrive({ rule: "freestyle" }));
    });
  }).catch(complain);
}

/** The card of a game says so itself, where a notice might cover its buttons. @param {unknown} error */
function refuse(error) {
  if (state.view.contest || state.view.drill) state.refusal = causeOf(error);
  else complain(error);
}

/** Shows the stones at once, and then what the server makes of them. @param {Move[]} moves */
export function play(moves) {
  const first = state.view.position.toMove + state.pending.length;
  const stones = moves.map((point, step) => ({ point, color: first + step }));
  update({ pending: [...state.pending, ...stones], preview: null, armed: null, refusal: null });
  return enqueue(async () => {
    const answer = ask({ ask: "command", place: state.view.place, command: { do: "play", moves } });
    const view = await answer.catch(refuse);
    state.pending = state.pending.slice(stones.length);
    show(view ?? state.view);
  });
}

window.addEventListener("hashchange", followAddress);
window.addEventListener("pagehide", () => restTimer && remember());
// Another tab may have changed the same work.
document.addEventListener(
  "visibilitychange",
  () => !document.hidden && state.view && command("show"),
);
