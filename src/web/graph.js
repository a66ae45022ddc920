// Draws Black's win chance over a game: the dark area is Black's share.

import { clamp, patch, shape } from "./dom.js";

const GRAPH = { width: 400, height: 112, inset: 8, dotReach: 9 };

/**
 * @param {SVGSVGElement} svg
 * @param {string} caption
 * @param {{chance: number, isMistake: boolean}[]} positions the start first
 * @param {number} current the index of the position shown, or -1
 * @param {(index: number) => void} choose
 */
export function drawGraph(svg, caption, positions, current, choose) {
  const { width, height, inset, dotReach } = GRAPH;
  const last = positions.length - 1;
  const step = (width - 2 * inset) / Math.max(last, 1);
  const places = positions.map(({ chance }, index) => ({
    index,
    x: inset + index * step,
    y: height - inset - chance * (height - 2 * inset),
  }));
  const dots = places.filter(({ index }) => positions[index].isMistake);
  const outline = places.map(({ x, y }) => `L${x} ${y}`).join("");
  // The caption keeps out of the curve's way.
  const early = places.filter(({ x }) => x < width / 2).map(({ y }) => y);
  const isCaptionLow = Math.min(...early) < height - Math.max(...early);
  svg.classList.add("graph");
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  patch(svg, [
    shape("path", {
      d: `M0 ${height}V${places[0].y}${outline}H${width}V${height}Z`,
      class: "black-share",
    }),
    shape("path", { d: `M0 ${height / 2}H${width}`, class: "even" }),
    shape("text", { x: 6, y: isCaptionLow ? height - 7 : 16 }, caption),
    shape("path", { d: current >= 0 && `M${places[current].x} 0V${height}`, class: "cursor" }),
    ...dots.map(({ x, y }) => shape("circle", { cx: x, cy: y, r: 4.5, class: "mistake" })),
  ]);
  // In a long game a dot is wider than a move, and it is the dot that was meant.
  svg.onclick = (event) => {
    const pointer = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      svg.getScreenCTM()?.inverse(),
    );
    const distance = (/** @type {{x: number, y: number}} */ { x, y }) =>
      Math.hypot(x - pointer.x, y - pointer.y);
    const [dot] = dots
      .filter((one) => distance(one) <= dotReach)
      .sort((a, b) => distance(a) - distance(b));
    choose(dot?.index ?? clamp(Math.round((pointer.x - inset) / step), 0, last));
  };
}
