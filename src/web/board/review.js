// The review's card: its progress, then the graph and each player's mistakes.

import { COLOR_NAMES, disc } from "../board.js";
import { counted, html, part, patch, typed } from "../dom.js";
import { drawGraph } from "../graph.js";
import { Job } from "./server.js";
import { change, command, enqueue, goTo } from "./session.js";
import { actions, isStudying, onUpdate, state, update } from "./state.js";

const reviewer = new Job();

/** @type {(view: View, color: Color) => HTMLElement} */
const mistakesOf = ({ review, file, place }, color) => {
  const own = review.flatMap(({ node, mistake }) =>
    mistake?.color === color ? [{ node, ...mistake }] : [],
  );
  return html(
    "div",
    { class: "mistakes" },
    html(
      "div",
      { class: "heading" },
      html("span", {}, disc(color), html("bdi", {}, file.players[color] || COLOR_NAMES[color])),
      own.length === 0
        ? html("span", { class: "muted" }, "No mistakes")
        : html(
            "button",
            { class: "chip", onclick: () => change("retry", { color }) },
            `Retry ${counted(own.length, "mistake")}`,
          ),
    ),
    ...own.map(({ node, name, label }) =>
      html(
        "button",
        {
          class: "mistake",
          "aria-current": node === place.node && "true",
          onclick: () => goTo(node),
        },
        html("b", {}, name),
        html("span", {}, label),
      ),
    ),
  );
};

onUpdate((view) => {
  const { review, place, outline } = view;
  const progress = state.reviewProgress;
  if (progress === null) reviewer.cancel();
  const isShown = review.length > 1 && progress === null;
  part("review").hidden = !isStudying() || outline.length === 0;
  part("review-results").hidden = !isShown;
  part("review-progress").hidden = progress === null;
  typed("review-progress", HTMLProgressElement).value = progress ?? 0;
  const isCurrent = review.at(-1)?.node === place.end;
  part("review-start").textContent =
    progress !== null
      ? "Stop the review"
      : isCurrent
        ? "Review again"
        : `Review ${view.onMainLine && !view.large ? "the game" : "this line"}`;
  if (!isShown) return;
  const positions = review.map(({ chance, mistake }) => ({ chance, isMistake: Boolean(mistake) }));
  drawGraph(
    typed("graph", SVGSVGElement),
    positions,
    review.findIndex(({ node }) => node === place.node),
    (index) => goTo(review[index].node),
  );
  patch(
    part("mistakes"),
    [0, 1].map((color) => mistakesOf(view, color)),
  );
});

actions.review = () =>
  enqueue(async () => {
    if (state.reviewProgress !== null) return update({ reviewProgress: null });
    update({ reviewProgress: 0 });
    part("review").scrollIntoView({ block: "nearest", behavior: "smooth" });
    reviewer.run(
      "review",
      { job: "review", place: state.view.place },
      ({ progress }) => update({ reviewProgress: progress }),
      async () => {
        await command("show");
        update({ reviewProgress: null });
      },
    );
  });
