// Draws a position into an <svg>. Row 1 is at the top, as in Piskvork and SGF.

const CELL = 40;
const STONE_RADIUS = 18;

function addShape(parent, tag, attributes, text = "") {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return parent.appendChild(shape);
}

const columnName = (x) => (x < 26 ? "" : "a") + String.fromCharCode(97 + (x % 26));
const pointName = ([x, y]) => columnName(x) + (y + 1);
const centreOf = ([x, y]) => ({ cx: x * CELL, cy: y * CELL });

function drawEmptyBoard(svg, [width, height]) {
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
    addShape(svg, "text", { x: -0.8 * CELL, y: y * CELL, class: "coordinate" }, y + 1);
  }
  addShape(svg, "circle", { ...centreOf([width >> 1, height >> 1]), r: 4, class: "star" });
}

// `ply` counts from 0 and decides the colour.
function drawStone(svg, point, ply, label, kind = "") {
  const stone = addShape(svg, "g", { class: `stone ${ply % 2 ? "white" : "black"} ${kind}` });
  const centre = centreOf(point);
  addShape(stone, "circle", { ...centre, r: STONE_RADIUS });
  addShape(stone, "text", { x: centre.cx, y: centre.cy }, label);
}

function drawRing(svg, point, kind) {
  addShape(svg, "circle", { ...centreOf(point), r: STONE_RADIUS, class: `ring ${kind}` });
}

function drawForbidden(svg, point) {
  const { cx, cy } = centreOf(point);
  addShape(svg, "path", { d: `M${cx - 7} ${cy - 7}l14 14m0 -14l-14 14`, class: "forbidden" });
}
