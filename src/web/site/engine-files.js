// The WebAssembly module, and the weights and the proof, which are fetched only when needed.

const PROOF = "freestyle.proof";
const RULES = ["freestyle", "standard", "renju", "caro"];

/** @param {string} name */
const addressOf = (name) => new URL(`engine/${name}`, import.meta.url);

/** @param {string} name */
async function download(name) {
  const response = await fetch(addressOf(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** Not every host knows the type that compiling from a stream needs. */
async function compile() {
  const response = await download("pentad_bg.wasm");
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** All workers share one. @type {Promise<WebAssembly.Module> | null} */
let compiled = null;

/** @param {"session" | "engine"} kind @returns {Promise<Worker>} */
export async function startWorker(kind) {
  const worker = new Worker(new URL(`workers/${kind}.js`, import.meta.url), { type: "module" });
  const started = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data ? reject(new Error(data)) : resolve(worker));
    worker.onerror = () => reject(new Error(`${kind}.js`));
  });
  const supplied = (compiled ??= compile()).then((module) => worker.postMessage(module));
  await Promise.all([started, supplied, proofSought]).catch((error) => {
    worker.terminate();
    compiled = null;
    throw error;
  });
  return worker;
}

/** The files that need no download. @type {Set<string>} */
const fetched = new Set();

/** @param {string} name */
export const noteFetched = (name) => void fetched.add(name);

export const hasProof = () => fetched.has(PROOF);

const proofSought = globalThis.caches
  ?.match(addressOf(PROOF), { ignoreSearch: true })
  .then((kept) => kept && noteFetched(PROOF), console.error);

/** The service worker keeps whatever passes through it. @param {string} name */
async function keep(name) {
  if (!fetched.has(name)) await (await download(name)).blob();
  noteFetched(name);
}

let weights = { name: "", fetching: Promise.resolve() };

/** Fetches a rule's weights before a search, whose time they would take. @param {string} rule */
export function expectRule(rule) {
  const name = `${RULES.find((known) => rule.startsWith(known))}.weights`;
  // The search that needs them tries again, and says so if it fails.
  if (name !== weights.name) weights = { name, fetching: keep(name).catch(() => {}) };
}

export const weightsFetched = () => weights.fetching;

export const keepEverything = () =>
  Promise.all([PROOF, ...RULES.map((rule) => `${rule}.weights`)].map(keep));
