// Requests. Their addresses are relative, and so carry the secret that is in the page's own.

import { part } from "../dom.js";
import { complain } from "./notice.js";

const RETRY_MS = 1000;

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/**
 * Waits for a server that is down, so that what was done meanwhile reaches it after a restart.
 * @param {string} route
 * @param {BodyInit} body
 * @param {RequestInit} options
 * @returns {Promise<Response>}
 */
export async function post(route, body, options = {}) {
  for (;;) {
    const response = await fetch(route, { method: "POST", body, ...options }).catch(() => null);
    options.signal?.throwIfAborted();
    part("offline").hidden = Boolean(response);
    if (response?.ok) return response;
    if (response) throw new Error(await response.text());
    await pause();
  }
}

/** @param {object} request */
export const ask = async (request) => (await post("ask", JSON.stringify(request))).json();

/** For a page that is closing. @param {object} request */
export const leaveWord = (request) => navigator.sendBeacon("ask", JSON.stringify(request));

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

/** One of the engine's jobs at a time. Closing its stream is what stops the engine. */
export class Job {
  /** @type {string | null} */
  #key = null;
  #controller = new AbortController();
  isRunning = false;

  /**
   * Starts the job, unless it is the one that was started last.
   * @param {string} key
   * @param {object} order
   * @param {(news: any) => void} onNews
   * @param {(succeeded: boolean) => void} onEnd not called for a job that is cancelled
   */
  run(key, order, onNews, onEnd = () => {}) {
    if (key === this.#key) return;
    this.cancel();
    [this.#key, this.isRunning] = [key, true];
    const { signal } = (this.#controller = new AbortController());
    listen(order, onNews, signal)
      .then(
        () => true,
        (error) => void (signal.aborted || complain(error)),
      )
      .then((succeeded) => {
        if (signal.aborted) return;
        this.isRunning = false;
        onEnd(Boolean(succeeded));
      });
  }

  cancel() {
    this.#controller.abort();
    [this.#key, this.isRunning] = [null, false];
  }
}

/** @type {(order: object, onNews: (news: any) => void, signal: AbortSignal) => Promise<void>} */
const listen = async (order, onNews, signal) => {
  try {
    for await (const news of linesOf(await post("think", JSON.stringify(order), { signal }))) {
      signal.throwIfAborted();
      if (news.error) throw new Error(news.error);
      onNews(news);
    }
  } catch (error) {
    // A stream that breaks off is a `TypeError`: the server has gone, and may come back.
    if (!(error instanceof TypeError)) throw error;
    await pause();
    await listen(order, onNews, signal);
  }
};
