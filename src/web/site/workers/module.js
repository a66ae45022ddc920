// Starts the WebAssembly module in a worker.

import init, { setHost } from "../engine/pentad.js";

/**
 * The module cannot wait for a promise, and a worker may block.
 * @param {string | URL} address
 * @returns {Uint8Array | undefined}
 */
export function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

/** @param {string} name */
export const engineFile = (name) => fetchNow(new URL(`../engine/${name}`, import.meta.url));

/**
 * The first message brings the module, and is answered with any cause of failure.
 * @param {Parameters<typeof setHost>[0]} host
 * @param {(data: any) => void} onMessage takes each later one
 */
export function start(host, onMessage) {
  onmessage = async ({ data }) => {
    try {
      await init({ module_or_path: data });
      setHost(host);
      onmessage = ({ data }) => onMessage(data);
      postMessage(null);
    } catch (error) {
      postMessage(String(error));
    }
  };
}
