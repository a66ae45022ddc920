// Options on their way to the engine, and replies on their way back.

/** @import * as api from "./index.js" */
/** @import * as native from "../engine/pentad.js" */
/** @typedef {Parameters<typeof native.read>[0]} Given */

/**
 * The options that are the engine's, as JSON.
 * @param {object} options
 */
export function encode(options) {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError("the options must be an object");
  }
  return JSON.stringify(options, (name, value) => {
    if (name === "signal" || name === "on_warning") return undefined;
    // JSON would make it null, which asks for the default.
    if (typeof value === "number" && !Number.isFinite(value)) {
      throw new RangeError(`${name} cannot be ${value}`);
    }
    return value;
  });
}

/**
 * @param {string[]} warnings
 * @param {api.WarningOptions} options
 */
export function warn(warnings, { on_warning = (sentence) => console.warn(`pentad: ${sentence}`) }) {
  for (const sentence of warnings) on_warning(sentence);
}

/**
 * Copies a reply out of the module's memory, and frees it there.
 * @param {native.Reply} reply
 */
export function unpack(reply) {
  const { json, warnings, file, games, value, policy } = reply;
  reply.free();
  return { json, warnings, file, games, value, policy };
}

/** @param {api.Move} move */
export function word(move) {
  if (typeof move === "string") return move;
  if (Array.isArray(move) && move.length === 2) return move.join(",");
  throw new TypeError(`a move is such as "h8" or [7, 7], not ${JSON.stringify(move)}`);
}

/**
 * @param {api.Contents} contents
 * @returns {Given}
 */
export function file(contents, name = "the file") {
  if (typeof contents === "string") {
    // A byte order mark says that it is text already, whatever encoding it names.
    return { name, bytes: new TextEncoder().encode(contents.replace(/^\ufeff?/, "\ufeff")) };
  }
  if (contents instanceof Uint8Array || contents instanceof ArrayBuffer) {
    return { name, bytes: new Uint8Array(contents) };
  }
  throw new TypeError("a file's contents are a Uint8Array, an ArrayBuffer or text");
}
