// Requests and their answers, whichever shell carries them.

import { part } from "../dom.js";
import { beacon, send } from "./shell.js";
import { Refusal, t } from "./words.js";

const RETRY_MS = 1000;
const CONFLICT = 409;
const REFUSED = 422;

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** A refusal because another window has changed the game. */
export class Stale extends Error {
  /** @param {View} view the game as it is now */
  constructor(view) {
    super(t("stale"));
    this.view = view;
  }
}

export const isOffline = () => !part("offline").hidden;

/**
 * Waits for a server that is down, so that what was done meanwhile reaches it after a restart.
 * @param {string} route
 * @param {string | ArrayBuffer} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export async function post(route, body, signal) {
  for (;;) {
    const response = await send(route, body, signal);
    signal?.throwIfAborted();
    part("offline").hidden = Boolean(response);
    if (response?.ok) return response;
    if (response?.status === CONFLICT) throw new Stale(await response.json());
    if (response?.status === REFUSED) throw new Refusal(await response.json());
    if (response) throw new Error(await response.text());
    await pause();
  }
}

/**
 * @template {Ask} T
 * @param {T} request
 * @returns {Promise<Reply<T>>}
 */
export const ask = async (request) => (await post("ask", JSON.stringify(request))).json();

/** For a page that is closing. @param {Ask} request */
export const leaveWord = (request) => beacon(JSON.stringify(request));

/** @param {Response} response */
async function* linesOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (
    let rest = "", read = await reader?.read();
    read && !read.done;
    read = await reader?.read()
  ) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/**
 * What a job of the engine has to tell. Closing its stream is what stops the engine.
 * @param {Order} order
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<News>}
 */
export async function* think(order, signal) {
  for (;;) {
    try {
      return yield* linesOf(await post("think", JSON.stringify(order), signal));
    } catch (error) {
      // A stream that breaks off is a `TypeError`: the server has gone, and may come back.
      if (!(error instanceof TypeError)) throw error;
      await pause();
    }
  }
}
