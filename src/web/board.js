// The board of every page. It draws a scene into an <svg>, and knows no rule.

import { html, patch, shape } from "./dom.js";

const CELL = 40;
const STONE_RADIUS = 18.6;
/** From the outer lines to the edge of the wood, on the sides without coordinates and with them. */
const [MARGIN, LABELLED_MARGIN] = [26, 50];
/** No coordinate is drawn smaller than this many pixels. */
const LEGIBLE = 10;

export let COLOR_NAMES = ["Black", "White"];

/** For a page in another language. @param {string[]} names */
export const nameSides = (names) => void (COLOR_NAMES = names);

/** @param {Color} color */
export const colorClass = (color) => (color % 2 ? "white" : "black");

/** A small stone to stand beside text. @param {Color} color */
export const disc = (color) =>
  html("span", {
    class: `disc ${colorClass(color)}`,
    role: "img",
    "aria-label": COLOR_NAMES[color % 2],
  });

/** @param {string} meaning what the crosses mean */
export const crossLegend = (meaning) =>
  html("span", { class: "cross-legend" }, html("b", {}, "✕"), ` ${meaning}`);

/** @param {number} x */
const columnName = (x) => (x < 26 ? "" : "a") + String.fromCharCode(97 + (x % 26));

/** @type {(grid: Grid, y: number) => number} */
const rowNumber = (grid, y) => (grid.rows === "bottom" ? grid.size[1] - y : y + 1);

/** @type {(grid: Grid, move: Move) => string} */
export const pointName = (grid, move) =>
  move ? columnName(move[0]) + rowNumber(grid, move[1]) : "pass";

/** @type {(a: Move | undefined, b: Move | undefined) => boolean} */
export const samePoint = (a, b) => Boolean(a && b && a[0] === b[0] && a[1] === b[1]);

/** @type {(grid: Grid) => Point[]} */
export const allPoints = ({ size: [width, height] }) =>
  Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width)]);

/** A line that is only proposed, numbered from 1. @type {(first: Color, moves: Move[]) => Stone[]} */
export const proposedStones = (first, moves) =>
  moves.map((point, step) => ({ point, color: first + step, text: step + 1, kind: "proposed" }));

export class Board {
  #svg;
  #ground = shape("g");
  #pieces = shape("g");
  /** @type {Grid} */
  #grid = { size: [0, 0], rows: "top" };

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.#svg = svg;
    svg.classList.add("board");
    svg.append(
      shape("defs", {}, ...["wood", "black", "white"].map(gradient)),
      this.#ground,
      this.#pieces,
    );
    new ResizeObserver(() => this.#drawGround()).observe(svg);
  }

  /** The width over the height. */
  get ratio() {
    const { width, height } = frameOf(this.#grid);
    return width / height;
  }

  /** @param {Scene} scene */
  draw(scene) {
    if (`${scene.size} ${scene.rows}` !== `${this.#grid.size} ${this.#grid.rows}`) {
      this.#grid = { size: scene.size, rows: scene.rows };
      this.#svg.setAttribute("viewBox", Object.values(frameOf(scene)).join(" "));
      this.#drawGround();
    }
    /** @type {<T extends Piece>(pieces: T[], name: (piece: T) => string, draw: (piece: T) => SVGElement[]) => SVGElement} */
    const layer = (pieces, name, draw) =>
      shape(
        "g",
        {},
        ...pieces.map(
          (piece) =>
            piece.point &&
            shape(
              "g",
              {
                class: `${name(piece)} ${piece.kind ?? ""}`,
                transform: `translate(${piece.point[0] * CELL} ${piece.point[1] * CELL})`,
                "data-point": pointName(scene, piece.point),
              },
              ...draw(piece),
            ),
        ),
      );
    const crosses = (scene.forbidden ?? []).map((point) => ({ point }));
    patch(this.#pieces, [
      shape("path", { class: "shade", d: shading(scene) }),
      shape("path", {
        class: "five",
        d: scene.five && `M${scene.five.flat().map((value) => value * CELL)}`,
      }),
      layer(
        crosses,
        () => "forbidden",
        () => [shape("path", { d: "M-7-7L7 7M7-7L-7 7" })],
      ),
      layer(
        scene.stones,
        ({ color }) => `stone ${colorClass(color)}`,
        ({ text }) => [
          shape("circle", { class: "shadow", cx: 0.8, cy: 1.6, r: STONE_RADIUS }),
          shape("circle", { class: "face", r: STONE_RADIUS }),
          caption(text, 17),
        ],
      ),
      layer(
        scene.rings ?? [],
        () => "ring",
        () => [shape("circle", { r: STONE_RADIUS })],
      ),
      layer(
        scene.badges ?? [],
        () => "badge",
        ({ text }) => [
          shape("rect", { x: -18.5, y: -12.5, width: 37, height: 25, rx: 7 }),
          caption(text, 19),
        ],
      ),
    ]);
  }

  /**
   * The point under the pointer, if there is one.
   * @param {MouseEvent} event
   * @returns {Point | null}
   */
  pointAt(event) {
    const inside = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      this.#svg.getScreenCTM()?.inverse(),
    );
    const [x, y] = [inside.x, inside.y].map((value) => Math.floor(value / CELL + 0.5));
    const [width, height] = this.#grid.size;
    return x >= 0 && y >= 0 && x < width && y < height ? [x, y] : null;
  }

  #drawGround() {
    const grid = this.#grid;
    const [width, height] = grid.size;
    const [right, bottom] = [(width - 1) * CELL, (height - 1) * CELL];
    const frame = frameOf(grid);
    const fontSize = Math.max(13, LEGIBLE / (this.#svg.getScreenCTM()?.a || 1));
    // Where the names are too large for their rows, every second one is left out.
    const isNamed = (/** @type {number} */ index) => fontSize < 0.72 * CELL || index % 2 === 0;
    const [columns, rows] = grid.size.map((count) => [...Array(count).keys()]);
    const gap = (STONE_RADIUS + LABELLED_MARGIN) / 2;
    patch(this.#ground, [
      shape("rect", { ...frame, rx: 10, class: "wood" }),
      shape("path", {
        class: "grid",
        d: [
          ...columns.map((x) => `M${x * CELL} 0V${bottom}`),
          ...rows.map((y) => `M0 ${y * CELL}H${right}`),
        ].join(""),
      }),
      shape("path", { class: "grid rim", d: `M0 0H${right}V${bottom}H0Z` }),
      ...starPoints(grid).map(([x, y]) =>
        shape("circle", { cx: x * CELL, cy: y * CELL, r: 3.6, class: "star" }),
      ),
      shape(
        "g",
        { class: "coordinates", "font-size": fontSize },
        ...columns
          .filter(isNamed)
          .map((x) =>
            shape(
              "text",
              { x: x * CELL, y: grid.rows === "top" ? -gap : bottom + gap },
              columnName(x),
            ),
          ),
        ...rows
          .filter(isNamed)
          .map((y) => shape("text", { x: -gap, y: y * CELL }, rowNumber(grid, y))),
      ),
    ]);
  }
}

/** The letters stand beside row 1. @param {Grid} grid */
function frameOf({ size, rows }) {
  const [width, height] = size.map((count) => (count - 1) * CELL + MARGIN + LABELLED_MARGIN);
  return { x: -LABELLED_MARGIN, y: rows === "top" ? -LABELLED_MARGIN : -MARGIN, width, height };
}

/** @type {(grid: Grid) => Point[]} */
const starPoints = ({ size: [width, height] }) => {
  const corners =
    Math.min(width, height) < 13
      ? []
      : [3, width - 4].flatMap((x) => [
          [x, 3],
          [x, height - 4],
        ]);
  return /** @type {Point[]} */ ([[width >> 1, height >> 1], ...corners]);
};

/** Its colours are in board.css. @param {string} name */
function gradient(name) {
  const light = name === "wood" ? { cx: 0.4, cy: 0.3, r: 1 } : { cx: 0.36, cy: 0.3, r: 0.75 };
  return shape(
    "radialGradient",
    { id: `${name}-gradient`, ...light },
    shape("stop", { offset: 0 }),
    shape("stop", { offset: 1 }),
  );
}

/** Text that shrinks to fit a stone. @type {(text: Piece["text"], largest: number) => SVGElement} */
const caption = (text, largest) => {
  const size = Math.max(8, Math.min(largest, 46 / String(text ?? "").length));
  return shape("text", { "font-size": size }, text);
};

/** @param {Scene} scene */
function shading(scene) {
  const { allowed } = scene;
  const isOpen = new Set(
    [...(allowed ?? []), ...scene.stones.map(({ point }) => point)].map(String),
  );
  const shaded = allowed?.length
    ? allPoints(scene).filter((point) => !isOpen.has(String(point)))
    : [];
  return shaded
    .map(([x, y]) => `M${(x - 0.5) * CELL} ${(y - 0.5) * CELL}h${CELL}v${CELL}h-${CELL}z`)
    .join("");
}
