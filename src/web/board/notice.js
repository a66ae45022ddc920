// Messages that float above the page.

import { html, part } from "../dom.js";

const SHOWN_MS = 7000;

/** The readers' messages name the command line's options, which are fields here. @param {string} text */
export function sentence(text) {
  const named = text.replace(
    /--(rule|size|encoding|rows)\b/g,
    (_, option) => `the ${option} option`,
  );
  // A point keeps its small letter.
  const capitalised = /^[a-z]{1,2}\d/.test(named)
    ? named
    : named.charAt(0).toUpperCase() + named.slice(1);
  return /[.!?]$/.test(capitalised) ? capitalised : `${capitalised}.`;
}

/** @param {unknown} error */
export const causeOf = (error) => sentence(error instanceof Error ? error.message : String(error));

/**
 * @param {string} text
 * @param {{isError?: boolean, stays?: boolean, offer?: [string, () => unknown]}} options
 */
export function tell(text, { isError = false, stays = false, offer } = {}) {
  const close = () => notice.remove();
  const accept = () => {
    close();
    offer?.[1]();
  };
  const notice = html(
    "div",
    { class: `notice ${isError ? "error" : ""}`, role: isError ? "alert" : "status" },
    html("span", {}, text),
    offer && html("button", { onclick: accept }, offer[0]),
    html("button", { class: "quiet", "aria-label": "Dismiss", onclick: close }, "✕"),
  );
  part("notices").replaceChildren(notice);
  if (!stays && !isError) setTimeout(close, SHOWN_MS);
}

/** @param {unknown} error */
export function complain(error) {
  // Refusals are plain errors. Any other kind is a fault of the page's own.
  if (error instanceof Error && error.name !== "Error") reportError(error);
  tell(causeOf(error), { isError: true });
}

export const dropNotices = () => part("notices").replaceChildren();

/** An error stays until it is dismissed, or the user has gone on to another position. */
export const dropComplaint = () => part("notices").querySelector(".error")?.remove();
