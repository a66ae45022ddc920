// Draws a position into an <svg>. A point is [x, y] from the top left, and a pass is null.

const CELL = 40;
const STONE_RADIUS = 18;

function addShape(parent, tag, attributes, text = "") {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return parent.appendChild(shape);
}

const columnName = (x) => (x < 26 ? "" : "a") + String.fromCharCode(97 + (x % 26));
const rowNumber = (game, y) => (game.rows === "bottom" ? game.size[1] - y : y + 1);
const pointName = (game, point) => (point ? columnName(point[0]) + rowNumber(game, point[1]) : "pass");
const centreOf = ([x, y]) => ({ cx: x * CELL, cy: y * CELL });

function drawEmptyBoard(svg, game) {
  const [width, height] = game.size;
  const [right, bottom] = [(width - 1) * CELL, (height - 1) * CELL];
  const frame = { x: -1.2 * CELL, y: -1.2 * CELL, width: right + 2 * CELL, height: bottom + 2 * CELL };
  svg.replaceChildren();
  svg.setAttribute("viewBox", Object.values(frame).join(" "));
  addShape(svg, "rect", { ...frame, rx: 8, class: "wood" });
  for (let x = 0; x < width; x++) {
    addShape(svg, "path", { d: `M${x * CELL} 0V${bottom}`, class: "grid" });
    addShape(svg, "text", { x: x * CELL, y: -0.8 * CELL, class: "coordinate" }, columnName(x));
  }
  for (let y = 0; y < height; y++) {
    addShape(svg, "path", { d: `M0 ${y * CELL}H${right}`, class: "grid" });
    addShape(svg, "text", { x: -0.8 * CELL, y: y * CELL, class: "coordinate" }, rowNumber(game, y));
  }
  addShape(svg, "circle", { ...centreOf([width >> 1, height >> 1]), r: 4, class: "star" });
}

// An even `turn` is Black's.
function drawStone(svg, point, turn, label, kind = "") {
  if (!point) return;
  const stone = addShape(svg, "g", { class: `stone ${turn % 2 ? "white" : "black"} ${kind}` });
  const centre = centreOf(point);
  addShape(stone, "circle", { ...centre, r: STONE_RADIUS });
  addShape(stone, "text", { x: centre.cx, y: centre.cy }, label);
}

function drawRing(svg, point, kind) {
  if (!point) return;
  addShape(svg, "circle", { ...centreOf(point), r: STONE_RADIUS, class: `ring ${kind}` });
}

function drawForbidden(svg, point) {
  const { cx, cy } = centreOf(point);
  addShape(svg, "path", { d: `M${cx - 7} ${cy - 7}l14 14m0 -14l-14 14`, class: "forbidden" });
}
