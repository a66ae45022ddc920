// What a worker does, in Node and in a browser alike.

/** @import { Given } from "./passing.js" */
import { Engine, initSync, setHost } from "../engine/pentad.js";
import { unpack } from "./passing.js";

/**
 * @typedef {{ name: string, inputs: Given[], options: string }} Request
 * @typedef {{ json: string, warnings: string[], parts: object }} Answer
 * @typedef {{ answer: Answer } | { error: string, isFatal: boolean }} Outcome
 */

/**
 * @param {{ module: WebAssembly.Module, player?: string }} setup
 * @param {(name: string) => Uint8Array} load Gives the proof or a rule's weights.
 * @returns {(request: Request) => Outcome}
 */
export function serve({ module, player }, load) {
  // The wait for a file must not come out of a search's time, so such a search is begun again.
  let [isTimed, isLate, isLoading] = [false, false, false];
  initSync({ module });
  setHost({
    file(name) {
      [isLoading, isLate] = [true, isTimed];
      const bytes = load(name);
      isLoading = false;
      return bytes;
    },
    isStopped: () => isLate,
  });
  const engine = new Engine(player);

  /**
   * @param {Request} request
   * @returns {Outcome}
   */
  function attempt({ name, inputs, options }) {
    isLate = false;
    try {
      const reply =
        name === "evaluate"
          ? engine.evaluate(inputs, options)
          : engine.call(name, inputs[0], options);
      const { json, warnings, file, value, policy } = unpack(reply);
      return {
        answer: { json, warnings, parts: value ? { value, policy } : file ? { file } : {} },
      };
    } catch (thrown) {
      // Only a refusal leaves the module in order. A trap or a failed load tears through it.
      const error = /** @type {Error} */ (thrown);
      return { error: error.message, isFatal: isLoading || error.constructor !== Error };
    }
  }

  return (request) => {
    const { nodes, time_ms } = JSON.parse(request.options);
    isTimed = request.name !== "evaluate" && (nodes == null || time_ms != null);
    for (;;) {
      const outcome = attempt(request);
      if (!isLate || ("error" in outcome && outcome.isFatal)) return outcome;
    }
  };
}
