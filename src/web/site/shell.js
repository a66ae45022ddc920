// The static site's stand-in for `board/shell.js`: workers answer what a server would.

import { runJob } from "./jobs.js";
import { callSession } from "./session.js";

/** Several copies of the site may share an origin, and so its storage. */
const WORD = `pentad word ${new URL(".", location.href).pathname} `;

/** @type {(route: string, query: string, body: ArrayBuffer) => Promise<SessionResponse>} */
const respond = (route, query, body) => callSession({ call: "respond", route, query, body });

/** @param {string | ArrayBuffer} body */
const bytesOf = (body) => (typeof body === "string" ? new TextEncoder().encode(body).buffer : body);

/** The words that this page has passed on, and that have yet to be stored. @type {Set<string>} */
const passed = new Set();

/** Passes on what any page has left, this one included, in the order of its leaving. */
function passWords() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(WORD) && !passed.has(key));
  for (const key of keys.sort()) {
    passed.add(key);
    respond("ask", "", bytesOf(localStorage.getItem(key) ?? ""))
      // If it cannot be stored now, the next page tries again.
      .then(() => {
        localStorage.removeItem(key);
        passed.delete(key);
      }, console.error);
  }
}

let wordsLeft = 0;

/** A closing page's workers end with it, so the word waits for the next. @param {string} body */
export function beacon(body) {
  localStorage.setItem(`${WORD}${Date.now()} ${String(wordsLeft++).padStart(9, "0")}`, body);
  passWords();
}

/** @type {typeof import("../board/shell.js").send} */
export async function send(path, body, signal) {
  passWords();
  if (path === "think") return new Response(runJob(String(body), signal));
  const [route, query = ""] = path.split("?");
  const { status, remarks, bytes } = await respond(route, query, bytesOf(body));
  return new Response(bytes, { status, headers: { "pentad-remarks": remarks } });
}
