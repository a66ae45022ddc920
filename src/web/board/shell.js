// Carries requests to `pentad board`. The static site has `site/shell.js` in this file's place.
// Addresses are relative, and so carry the secret that is in the page's own.

/**
 * Gives nothing if the server is down.
 * @param {string} path
 * @param {string | ArrayBuffer} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response | null>}
 */
export const send = (path, body, signal) =>
  fetch(path, { method: "POST", body, signal }).catch(() => null);

/** Asks without waiting for the answer, even from a page that is closing. @param {string} body */
export const beacon = (body) => void navigator.sendBeacon("ask", body);
