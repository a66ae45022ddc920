// Calls that take turns on one worker. A busy worker hears no message, so stopping replaces it.

/** @import { Answer, Outcome, Request } from "./serving.js" */
import { setHost } from "../engine/pentad.js";

/**
 * @typedef {object} Worker What Node's workers and a browser's have in common.
 * @property {(request: Request) => void} send
 * @property {(isBusy: boolean) => void} keepAlive Whether the program must wait for it.
 * @property {() => void} end
 *
 * @typedef {(player: string | undefined, hear: (outcome: Outcome) => void) => Worker} Start
 *
 * @typedef {object} Call
 * @property {Request} request
 * @property {(answer: Answer) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/** @type {Start} */
let startWorker;

/** @param {Start} start How this platform starts a worker. */
export function useWorkers(start) {
  startWorker = start;
  // The caller's own thread never searches.
  setHost({ file: () => undefined, isStopped: () => false });
}

export class Queue {
  #player;
  /** @type {Worker | undefined} */
  #worker;
  /** The first is running. @type {Set<Call>} */
  #calls = new Set();
  #isClosed = false;

  /** @param {string} [player] The options of an engine that keeps its table. */
  constructor(player) {
    this.#player = player;
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<Answer>}
   */
  async add(request, signal) {
    signal?.throwIfAborted();
    if (this.#isClosed) throw new Error("the engine is closed");
    let abort = () => {};
    try {
      return await new Promise((resolve, reject) => {
        const call = { request, resolve, reject };
        abort = () => this.#abandon(call, signal?.reason);
        signal?.addEventListener("abort", abort);
        if (this.#calls.add(call).size === 1) this.#runFirst();
      });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  close() {
    for (const call of this.#calls) call.reject(new Error("the engine is closed"));
    this.#calls.clear();
    this.closeWhenIdle();
  }

  closeWhenIdle() {
    this.#isClosed = true;
    if (this.#calls.size === 0) this.#endWorker();
  }

  #runFirst() {
    const [call] = this.#calls;
    if (!call) return this.#isClosed ? this.#endWorker() : this.#worker?.keepAlive(false);
    try {
      const worker = (this.#worker ??= startWorker(this.#player, (outcome) => {
        if (worker === this.#worker) this.#hear(outcome);
      }));
      worker.keepAlive(true);
      worker.send(call.request);
    } catch (error) {
      this.#abandon(call, error);
    }
  }

  /** @param {Outcome} outcome */
  #hear(outcome) {
    const [call] = this.#calls;
    this.#calls.delete(call);
    if ("answer" in outcome) {
      call.resolve(outcome.answer);
    } else {
      call?.reject(new Error(outcome.error));
      if (outcome.isFatal) this.#endWorker();
    }
    this.#runFirst();
  }

  /**
   * @param {Call} call
   * @param {unknown} reason
   */
  #abandon(call, reason) {
    const [running] = this.#calls;
    this.#calls.delete(call);
    call.reject(reason);
    if (call !== running) return;
    this.#endWorker();
    this.#runFirst();
  }

  #endWorker() {
    this.#worker?.end();
    this.#worker = undefined;
  }
}
