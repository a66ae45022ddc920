// Games, and the files that hold them. None of this searches, so it needs no worker.

/** @import * as api from "./index.js" */
/** @import { Given } from "./passing.js" */
import * as native from "../engine/pentad.js";
import { encode, file, unpack, warn, word } from "./passing.js";

/** @type {(game: api.Game) => native.Game} */
let nativeOf;

/** @implements {api.Game} */
export class Game {
  #native;

  static {
    nativeOf = (game) => {
      if (game instanceof Game) return game.#native;
      throw new TypeError("only a Game will do here");
    };
  }

  /**
   * @param {api.Position | native.Game} position
   * @param {api.GameOptions} options
   */
  constructor(position = "", options = {}) {
    this.#native =
      position instanceof native.Game ? position : load(native.read, given(position), options)[0];
  }

  /** @param {string} name */
  #field(name) {
    return JSON.parse(this.#native.field(name));
  }

  get rule() {
    return this.#field("rule");
  }
  get size() {
    return this.#field("size");
  }
  get rows() {
    return this.#field("rows");
  }
  get setup() {
    return this.#field("setup");
  }
  get moves() {
    return this.#field("moves");
  }
  get to_move() {
    return this.#field("to_move");
  }
  get legal_moves() {
    return this.#field("legal_moves");
  }
  get forbidden_moves() {
    return this.#field("forbidden_moves");
  }
  get is_over() {
    return this.#field("is_over");
  }
  get result() {
    return this.#field("result");
  }
  get board() {
    return this.#field("board");
  }
  get details() {
    return this.#field("details");
  }
  /** @returns {api.Game["players"]} */
  get players() {
    return this.#field("players");
  }
  set players([black, white]) {
    this.#native.set_players(String(black), String(white));
  }

  /** @param {api.Move} move */
  play(move) {
    this.#native.play(word(move));
  }

  undo() {
    return this.#native.undo();
  }

  /** @type {api.Game["point"]} */
  point(move) {
    const [column, row] = this.#native.point(word(move));
    return [column, row];
  }

  copy() {
    return new Game(this.#native.copy());
  }
}

/**
 * A position as plain data, which can go to a worker.
 * @param {api.Position} position
 * @returns {Given}
 */
export function given(position) {
  if (typeof position === "string") return { moves: position };
  if (Array.isArray(position)) return { moves: position.map(word).join(" ") };
  if (position instanceof Game) return { snapshot: nativeOf(position).snapshot() };
  if (position instanceof Uint8Array || position instanceof ArrayBuffer) return file(position);
  throw new TypeError("a position is moves, a Game, or the bytes of a file");
}

/**
 * @param {typeof native.read} reader
 * @param {Given} input
 * @param {api.GameOptions} options
 */
function load(reader, input, options) {
  const { games, warnings } = unpack(reader(input, encode(options)));
  warn(warnings, options);
  return games;
}

/** @type {typeof api.read} */
export const read = (contents, { name, ...options } = {}) =>
  new Game(load(native.read, file(contents, name), options)[0]);

/** @type {typeof api.read_all} */
export const read_all = (contents, { name, ...options } = {}) =>
  load(native.read_all, file(contents, name), options).map((game) => new Game(game));

/** @type {typeof api.to_bytes} */
export const to_bytes = (name, games, options = {}) => {
  const copies = [games].flat().map((game) => nativeOf(game).copy());
  const { file, warnings } = unpack(native.write(String(name), copies, encode(options)));
  warn(warnings, options);
  return /** @type {Uint8Array} */ (file);
};
