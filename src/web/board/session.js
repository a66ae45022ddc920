// Sends requests one after another, shows the view that each returns, and keeps the address.

import { addressFields, setAddress } from "../dom.js";
import { causeOf, complain, dropComplaint, dropNotices } from "./notice.js";
import { Stale, ask, leaveWord } from "./server.js";
import { PER_POSITION, positionKey, prefer, preferences, state, update } from "./state.js";

/** Stepping stores nothing until it has rested this long. */
const REST_MS = 400;

/** In the order in which they read best. @type {(keyof Address)[]} */
const FIELDS = ["id", "game", "node", "rule", "size", "rows", "black", "white", "turn", "moves"];

let queue = Promise.resolve();
let waiting = 0;
let restTimer = 0;
/** How many changes of the address have yet to be followed. */
let unfollowed = 0;
/** The latest refusal for another window's change. @type {Stale | null} */
let lastStale = null;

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

/** @type {(a: Place, b: Place) => boolean} */
export const isSameGame = (a, b) => a.id === b.id && a.game === b.game;

/**
 * @param {View} view
 * @param {boolean} isAddressed whether the address led here, so that Back has its entry already
 */
export function show(view, isAddressed = false) {
  /** @type {View | null} */
  const before = state.view;
  const isOtherWork = before && !isSameGame(before.place, view.place);
  const isSamePosition = before && !isOtherWork && positionKey(before) === positionKey(view);
  // The entry of the history would be that of an address still to come.
  if (unfollowed === 0) setAddress(addressOf(view), isOtherWork && !isAddressed);
  if (isOtherWork) dropNotices();
  else if (before && !isSamePosition) dropComplaint();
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

/**
 * Runs `task` in its turn. What was queued behind a request that proves stale is stale too, since
 * it was meant for the same view.
 * @type {<T>(task: () => Promise<T>) => Promise<T>}
 */
export const enqueueFresh = (task) => {
  const known = lastStale;
  return enqueue(async () => {
    if (lastStale !== known) throw lastStale;
    return task().catch((error) => {
      if (error instanceof Stale && isSameGame(error.view.place, state.view.place)) {
        lastStale = error;
        show(error.view);
      }
      throw error;
    });
  });
};

/**
 * Asks about the place that is shown when the request's turn comes. It may fail.
 * @param {(place: Place) => ViewAsk} question
 */
export const attempt = (question) =>
  enqueueFresh(async () => {
    const view = await ask(question(state.view.place));
    show(view);
    return view;
  });

/** Likewise, but a failure is told to the user. @param {(place: Place) => ViewAsk} question */
export const request = (question) => attempt(question).catch(complain);

/** @param {Command} command */
export const command = (command) => request((place) => ({ ask: "command", place, command }));

/** @param {Change} change */
export const change = (change) => command({ do: "change", change });

/** @param {number} node */
export const goTo = (node) => command({ do: "go", node });

/** @param {Partial<Address>} address */
export async function visit(address) {
  await attempt(() => ({ ask: "visit", address }));
  if (preferences.draft) prefer({ draft: null });
}

/** A bad address leaves the open work alone or, on a page that has none, leads to the last. */
export function followAddress() {
  const wanted = addressFields();
  const find = (/** @type {Partial<Address>} */ address) => ask({ ask: "visit", address });
  unfollowed++;
  return enqueue(async () => {
    let failure = null;
    const view = await find(wanted)
      .catch((error) => {
        failure = error;
        return state.view ?? find({}).catch(() => find({ rule: "freestyle" }));
      })
      .finally(() => unfollowed--);
    show(view, true);
    if (failure) complain(failure);
  }).catch(complain);
}

/** Shows the stones at once, and then what the server makes of them. @param {Move[]} moves */
export async function play(moves) {
  const first = state.view.position.toMove + state.pending.length;
  const stones = moves.map((point, step) => ({ point, color: first + step }));
  const others = () => state.pending.filter((stone) => !stones.includes(stone));
  update({ pending: [...state.pending, ...stones], preview: null, armed: null, refusal: null });
  await enqueueFresh(async () => {
    const { place } = state.view;
    const view = await ask({ ask: "command", place, command: { do: "play", moves } });
    state.pending = others();
    show(view);
  }).catch((error) => {
    // The card of a game says so itself, where a notice might cover its buttons.
    const hasCard = Boolean(state.view.play || state.view.exercise);
    update({ pending: others(), refusal: hasCard ? causeOf(error) : null });
    if (!hasCard) complain(error);
  });
}

window.addEventListener("hashchange", followAddress);
window.addEventListener("pagehide", () => restTimer && remember());
// Another tab may have changed the same work.
document.addEventListener(
  "visibilitychange",
  () => !document.hidden && state.view && command({ do: "show" }),
);
