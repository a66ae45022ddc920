import { readFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { serve } from "./serving.js";

const answer = serve(workerData, (name) =>
  readFileSync(new URL(`../engine/${name}`, import.meta.url)),
);
parentPort?.on("message", (request) => parentPort?.postMessage(answer(request)));
