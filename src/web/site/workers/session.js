// The worker that has the session. Each call is one transaction of the browser's database.

import { Session } from "../engine/pentad.js";
import { transact } from "./files.js";
import { engineFile, start } from "./module.js";

/** @type {{files: import("./files.js").Files, session: Session} | undefined} */
let open;
let hasProof = false;

/** New files mean that another tab has written, and all in memory may be out of date. */
function sessionOn(/** @type {import("./files.js").Files} */ files) {
  if (open?.files !== files) {
    open?.session.free();
    open = { files, session: new Session(files) };
  }
  return open.session;
}

/** @param {Session} session @param {SessionCall} call */
function perform(session, call) {
  if (call.call === "apply") return call.results.map((found) => session.apply(found, Date.now()));
  if (call.call === "plan") {
    const plan = session.plan(call.order);
    return plan[0] === "job" ? { job: plan[1] } : { news: plan[1] };
  }
  const response = session.respond(call.route, call.query, new Uint8Array(call.body), Date.now());
  return { status: response.status, remarks: response.remarks, bytes: response.intoBytes() };
}

/** @param {SessionCall} call @returns {Promise<SessionAnswer>} */
async function answer(call) {
  try {
    return { value: await transact((files) => perform(sessionOn(files), call)) };
  } catch (error) {
    if (!(error instanceof DOMException)) return { failure: "crash", cause: String(error) };
    return {
      failure: error.name === "QuotaExceededError" ? "full" : "storage",
      cause: error.message,
    };
  }
}

// The book shows the proof's moves once it is here, but no view waits for its download.
const file = (/** @type {string} */ name) => (hasProof ? engineFile(name) : undefined);

start({ file, isStopped: () => false }, async (call) => {
  hasProof = call.hasProof;
  postMessage(await answer(call));
});
