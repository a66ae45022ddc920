// The worker that has the session. It never searches, so it answers at once.

import { t } from "../board/words.js";
import { hasProof, startWorker } from "./engine-files.js";

/** @type {Promise<Worker> | null} */
let worker = startWorker("session");
// The first call meets any failure.
worker.catch(() => {});
let queue = Promise.resolve();

/** @param {SessionCall} call */
async function exchange(call) {
  const current = await (worker ??= startWorker("session")).catch((error) => {
    worker = null;
    throw new Error(t("site-unloaded", { cause: error.message }));
  });
  /** @type {SessionAnswer} */
  const answer = await new Promise((resolve) => {
    current.onmessage = ({ data }) => resolve(data);
    current.postMessage({ ...call, hasProof: hasProof() }, "body" in call ? [call.body] : []);
  });
  if ("value" in answer) return answer.value;
  // What it holds in memory may be ahead of the storage, from which the next one starts.
  current.terminate();
  worker = null;
  const { cause } = answer;
  if (answer.failure === "full") throw new Error(t("site-storage-full"));
  throw new Error(
    answer.failure === "storage" ? t("site-no-storage", { cause }) : t("site-crashed", { cause }),
  );
}

/**
 * Calls are answered in their order, each once all that it changed is stored.
 * @template {SessionCall} T
 * @param {T} call
 * @returns {Promise<SessionValues[T["call"]]>}
 */
export function callSession(call) {
  const done = queue.then(() => exchange(call));
  queue = done.then(
    () => {},
    () => {},
  );
  return /** @type {Promise<SessionValues[T["call"]]>} */ (done);
}
