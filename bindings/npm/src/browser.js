// The package in a browser. Every address is written out, so that a bundler copies its file.

import init from "../engine/pentad.js";
import { useWorkers } from "./queue.js";

export * from "./calls.js";
export { Game, read, read_all, to_bytes } from "./game.js";

const files = {
  "freestyle.weights": new URL("../engine/freestyle.weights", import.meta.url).href,
  "standard.weights": new URL("../engine/standard.weights", import.meta.url).href,
  "renju.weights": new URL("../engine/renju.weights", import.meta.url).href,
  "caro.weights": new URL("../engine/caro.weights", import.meta.url).href,
  "freestyle.proof": new URL("../engine/freestyle.proof", import.meta.url).href,
};

const response = await fetch(new URL("../engine/pentad_bg.wasm", import.meta.url));
if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
// Compiling the stream would need the host to know the file's type.
const module = await WebAssembly.compile(await response.arrayBuffer());
await init({ module_or_path: module });

useWorkers((player, hear) => {
  const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) =>
    hear({ error: message ?? "the worker cannot be loaded", isFatal: true });
  worker.postMessage({ module, player, files });
  return {
    send: (request) => worker.postMessage(request),
    keepAlive() {},
    end: () => worker.terminate(),
  };
});
