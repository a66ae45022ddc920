// The package under Node.

import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { initSync } from "../engine/pentad.js";
import { useWorkers } from "./queue.js";

export * from "./calls.js";
export { Game, read, read_all, to_bytes } from "./game.js";

const bytes = readFileSync(new URL("../engine/pentad_bg.wasm", import.meta.url));
const module = new WebAssembly.Module(bytes);
initSync({ module });

useWorkers((player, hear) => {
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), {
    workerData: { module, player },
    // A worker would inherit flags such as --input-type, and refuse them.
    execArgv: [],
    resourceLimits: { stackSizeMb: 16 },
  });
  worker.on("message", hear);
  worker.on("error", (error) => hear({ error: String(error), isFatal: true }));
  return {
    send: (request) => worker.postMessage(request),
    keepAlive: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => worker.terminate(),
  };
});
