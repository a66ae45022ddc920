// The calls that search.

/** @import * as api from "./index.js" */
/** @import { Given } from "./passing.js" */
import * as native from "../engine/pentad.js";
import { Game, given } from "./game.js";
import { encode, file, warn } from "./passing.js";
import { Queue } from "./queue.js";

const shared = new Queue();

/**
 * @param {Queue} queue
 * @param {string} name
 * @param {Given[]} inputs
 * @param {api.Abortable & api.WarningOptions} options
 */
async function call(queue, name, inputs, options) {
  const request = { name, inputs, options: encode(options) };
  const { json, warnings, parts } = await queue.add(request, options.signal);
  warn(warnings, options);
  const answer = JSON.parse(json);
  return Object.keys(parts).length > 0 ? { ...answer, ...parts } : answer;
}

/** @type {typeof api.analyse} */
export const analyse = async (position = "", options = {}) =>
  call(shared, "analyse", [given(position)], options);

/** @type {typeof api.solve} */
export const solve = async (position = "", options = {}) =>
  call(shared, "solve", [given(position)], options);

/** @type {typeof api.check} */
export const check = async (proof, { name, ...options } = {}) => {
  const contents = /** @type {api.Contents} */ (proof);
  return call(
    shared,
    "check",
    [proof instanceof Game ? given(proof) : file(contents, name)],
    options,
  );
};

/** @type {typeof api.review} */
export const review = async (position, options = {}) =>
  call(shared, "review", [given(position)], options);

/** @type {typeof api.evaluate} */
export const evaluate = async (positions, options = {}) => {
  if (!Array.isArray(positions)) throw new TypeError("evaluate takes a list of positions");
  return call(shared, "evaluate", positions.map(given), options);
};

/** @type {typeof api.bench} */
export const bench = (options = {}) => call(shared, "bench", [{}], options);

/** Frees the worker of an engine that was dropped without `close`, once it has answered. */
const dropped = new FinalizationRegistry((/** @type {Queue} */ queue) => queue.closeWhenIdle());

/** @implements {api.Engine} */
export class Engine {
  #queue;

  /** @param {api.EngineOptions} options */
  constructor(options = {}) {
    const player = encode(options);
    // Bad options are refused now, and not by the first search.
    new native.Engine(player).free();
    this.#queue = new Queue(player);
    dropped.register(this, this.#queue);
  }

  /** @type {api.Engine["move"]} */
  async move(position = "", options = {}) {
    return call(this.#queue, "move", [given(position)], options);
  }

  /** @type {api.Engine["analyse"]} */
  async analyse(position = "", options = {}) {
    return call(this.#queue, "analyse", [given(position)], options);
  }

  async clear() {
    await call(this.#queue, "clear", [{}], {});
  }

  close() {
    this.#queue.close();
  }
}
