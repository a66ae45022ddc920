// Messages that float above the page.

import { html, part } from "../dom.js";
import { sentence, t } from "./words.js";

const SHOWN_MS = 7000;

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
    html("button", { class: "quiet", "aria-label": t("dismiss"), onclick: close }, "✕"),
  );
  part("notices").replaceChildren(notice);
  if (!stays && !isError && !offer) setTimeout(close, SHOWN_MS);
}

/** @param {unknown} error */
export function complain(error) {
  // Refusals are plain errors. Any other kind is a fault of the page's own.
  if (error instanceof Error && error.name !== "Error") reportError(error);
  tell(causeOf(error), { isError: true });
}

/** @type {(text: string, news: string) => Promise<void>} */
export const copy = (text, news) =>
  // A page on plain HTTP has no clipboard.
  (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
    () => tell(news),
    () => tell(t("copy-refused", { text }), { stays: true }),
  );

export const dropNotices = () => part("notices").replaceChildren();

/** An error stays until it is dismissed, or the user has gone on to another position. */
export const dropComplaint = () => part("notices").querySelector(".error")?.remove();
