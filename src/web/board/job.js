// Runs the engine's jobs on the position shown.

import { complain, tell } from "./notice.js";
import { think } from "./server.js";
import { command } from "./session.js";
import { state, update } from "./state.js";
import { Refusal, t } from "./words.js";

/** One job at a time. */
export class Job {
  /** @type {string | null} */
  #key = null;
  #controller = new AbortController();
  isRunning = false;

  /**
   * Starts the job, unless it is the one that was started last.
   * @param {string} key
   * @param {Thinking} thinking
   * @param {(news: News) => void} onNews
   * @param {(succeeded: boolean) => void} onEnd not called for a job that is cancelled
   */
  async run(key, thinking, onNews, onEnd = () => update()) {
    if (key === this.#key) return;
    this.cancel();
    [this.#key, this.isRunning] = [key, true];
    const { signal } = (this.#controller = new AbortController());
    let succeeded = true;
    try {
      for await (const news of think({ ...thinking, place: state.view.place }, signal)) {
        signal.throwIfAborted();
        if (news.news === "error") throw new Refusal(news.error);
        if (news.news !== "stale") onNews(news);
        else {
          succeeded = false;
          await catchUp(thinking);
          if (!signal.aborted) this.#key = null;
        }
      }
    } catch (error) {
      succeeded = false;
      if (!signal.aborted) complain(error);
    }
    if (signal.aborted) return;
    this.isRunning = false;
    onEnd(succeeded);
  }

  cancel() {
    this.#controller.abort();
    [this.#key, this.isRunning] = [null, false];
  }
}

/** @param {Thinking} refused */
async function catchUp(refused) {
  await command({ do: "show" });
  if (refused.job !== "answer") tell(t("changed-elsewhere"));
}
