// A worker that runs one job after another, and keeps its hash table between them.

import { Engines } from "../engine/pentad.js";
import { engineFile, fetchNow, start } from "./module.js";

/** A look at the lifeline takes a fraction of a millisecond. */
const POLL_MS = 20;
/** Tells a lifeline that was cut from a browser that lets none be read. */
const UNCUT = URL.createObjectURL(new Blob());

/** @type {(message: EngineMessage) => void} */
const post = (message) => postMessage(message);

/** @type {Engines | undefined} */
let engines;
let current = { lifeline: "", nextPoll: 0, isStopped: false, unfetched: "" };

function isStopped() {
  if (!current.isStopped && performance.now() >= current.nextPoll) {
    current.isStopped = !fetchNow(current.lifeline) && Boolean(fetchNow(UNCUT));
    current.nextPoll = performance.now() + POLL_MS;
  }
  return current.isStopped;
}

/** The engine plays without the proof, but not without weights. @param {string} name */
function file(name) {
  const bytes = engineFile(name);
  if (bytes) post({ fetched: name });
  else if (name.endsWith(".weights")) throw new Error((current.unfetched = name));
  return bytes;
}

start({ file, isStopped }, ({ job, lifeline }) => {
  current = { lifeline, nextPoll: performance.now() + POLL_MS, isStopped: false, unfetched: "" };
  try {
    (engines ??= new Engines()).work(job, {
      tell: (news) => post({ news }),
      keep: (found) => post({ found }),
    });
    post({ end: "done" });
  } catch (error) {
    const file = current.unfetched;
    post(file ? { end: "unfetched", file } : { end: "crashed", cause: String(error) });
  }
});
