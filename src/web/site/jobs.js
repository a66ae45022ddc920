// Runs each job in a worker, between the session's planning and applying.

import { t } from "../board/words.js";
import { noteFetched, startWorker, weightsFetched } from "./engine-files.js";
import { callSession } from "./session.js";

/** A worker that has not heeded its stop by then, as during a download, is ended. */
const PATIENCE_MS = 500;

/** The last to have finished, with its hash table. @type {Worker | null} */
let idle = null;
/** The jobs that have been stopped, until their workers are free. @type {Set<Promise<unknown>>} */
const stopping = new Set();

// The first job need not wait for a worker. If none starts, that job finds out why.
const firstStarted = startWorker("engine").then(giveBack, () => {});

async function takeWorker() {
  await Promise.all([firstStarted, weightsFetched(), ...stopping]);
  const taken = idle;
  idle = null;
  return taken ?? startWorker("engine");
}

/** One is enough to keep, and only a worker's end gives its memory back. @param {Worker} worker */
function giveBack(worker) {
  if (idle) worker.terminate();
  else idle = worker;
}

/**
 * A busy worker gets no messages, and shared memory needs headers that file hosts do not send. But
 * it can ask whether a blob's address still leads anywhere, so revoking one is the stop.
 * @param {string} job
 * @param {AbortSignal} signal
 * @param {(output: JobOutput) => void} onOutput
 */
async function work(job, signal, onOutput) {
  const worker = await takeWorker();
  if (signal.aborted) return giveBack(worker);
  const lifeline = URL.createObjectURL(new Blob());
  let timer = 0;
  /** @type {(end: JobEnd) => void} */
  let finish = () => {};
  /** @type {Promise<JobEnd>} */
  const ended = new Promise((resolve) => (finish = resolve));
  const stop = () => {
    URL.revokeObjectURL(lifeline);
    stopping.add(freed);
    timer = setTimeout(() => finish({ end: "deaf" }), PATIENCE_MS);
  };
  const freed = ended.then((end) => {
    signal.removeEventListener("abort", stop);
    clearTimeout(timer);
    URL.revokeObjectURL(lifeline);
    stopping.delete(freed);
    if (end.end === "done") giveBack(worker);
    else worker.terminate();
    return end;
  });
  signal.addEventListener("abort", stop);
  worker.onmessage = (/** @type {MessageEvent<EngineMessage>} */ { data }) => {
    if ("end" in data) finish(data);
    else if ("fetched" in data) noteFetched(data.fetched);
    else onOutput(data);
  };
  worker.postMessage({ job, lifeline });
  const end = await freed;
  if (end.end === "unfetched") throw new Error(t("site-unfetched", { file: end.file }));
  if (end.end === "crashed") throw new Error(t("site-crashed", { cause: end.cause }));
}

/**
 * Has the session apply what a job finds, and tells all news in order. What piles up during one
 * commit goes into the next, so a quick job does not keep the session from the user.
 * @param {(news: string) => void} tell
 * @param {() => void} stop
 */
function outlet(tell, stop) {
  /** @type {JobOutput[]} */
  const waiting = [];
  let drained = Promise.resolve();
  async function drain() {
    while (waiting[0] && "news" in waiting[0]) {
      tell(waiting[0].news);
      waiting.shift();
    }
    const outputs = waiting.splice(0);
    const results = outputs.flatMap((output) => ("found" in output ? [output.found] : []));
    if (results.length === 0) return;
    const answers = await callSession({ call: "apply", results });
    for (const output of outputs) {
      const news = "news" in output ? output.news : answers.shift();
      if (news) tell(news);
    }
  }
  return {
    /** @param {JobOutput} output */
    take(output) {
      waiting.push(output);
      drained = drained.then(drain);
      drained.catch(stop);
    },
    drained: () => drained,
  };
}

/**
 * A line of JSON for each thing that the job has to tell, as the server streams them.
 * @param {string} order
 * @param {AbortSignal | undefined} signal
 */
export function runJob(order, signal) {
  const controller = new AbortController();
  const stop = () => controller.abort();
  let isRead = true;

  /** @param {(news: string) => void} tell */
  async function run(tell) {
    const plan = await callSession({ call: "plan", order });
    if ("news" in plan) return tell(plan.news);
    const { take, drained } = outlet(tell, stop);
    await work(plan.job, controller.signal, take).finally(drained);
  }

  return new ReadableStream({
    start(stream) {
      const abort = () => {
        isRead = false;
        stream.error(signal?.reason);
        stop();
      };
      if (signal?.aborted) return abort();
      signal?.addEventListener("abort", abort);
      /** @param {string} news */
      const tell = (news) => {
        if (isRead) stream.enqueue(new TextEncoder().encode(`${news}\n`));
        if (JSON.parse(news).news === "error") stop();
      };
      run(tell)
        .catch((error) => tell(JSON.stringify({ news: "error", error: error.message })))
        .finally(() => isRead && stream.close());
    },
    cancel() {
      isRead = false;
      stop();
    },
  });
}
