import { serve } from "./serving.js";

/**
 * The engine asks for a file in the middle of a call, and a worker may wait.
 * @param {string} url
 */
function download(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`cannot load ${url}: status ${request.status}`);
  return new Uint8Array(request.response);
}

self.onmessage = ({ data: setup }) => {
  const answer = serve(setup, (name) => download(setup.files[name]));
  self.onmessage = ({ data }) => self.postMessage(answer(data));
};
