// Draws Black's win chance over a game: the dark area is Black's share.

const GRAPH = { width: 480, height: 120, inset: 6 };

function drawGraph(svg, notes, currentPly) {
  const { width, height, inset } = GRAPH;
  const x = (ply) => (ply / Math.max(notes.length - 1, 1)) * width;
  const y = (ply) => height - inset - notes[ply].chance * (height - 2 * inset);
  const outline = notes.map((_, ply) => `L${x(ply)} ${y(ply)}`).join("");
  svg.replaceChildren();
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  addShape(svg, "path", { d: `M0 ${height}${outline}V${height}Z`, class: "black-share" });
  addShape(svg, "path", { d: `M0 ${height / 2}H${width}`, class: "even" });
  addShape(svg, "text", { x: 6, y: 15 }, "Black's win chance");
  addShape(svg, "path", { d: `M${x(currentPly)} 0V${height}`, class: "cursor" });
  notes.forEach((note, ply) => {
    if (note.criticism) addShape(svg, "circle", { cx: x(ply), cy: y(ply), r: 4.5, class: "mistake" });
  });
}

function plyUnderPointer(svg, event, plies) {
  const { left, width } = svg.getBoundingClientRect();
  return Math.round(((event.clientX - left) / width) * plies);
}
