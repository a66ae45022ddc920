// The review's card: its progress, then the graph and each player's mistakes.

import { disc } from "../board.js";
import { html, part, patch, typed } from "../dom.js";
import { drawGraph } from "../graph.js";
import { Job } from "./job.js";
import { change, command, enqueue, goTo } from "./session.js";
import { actions, isStudying, onUpdate, state, update } from "./state.js";
import { playerName, say, t } from "./words.js";

const reviewer = new Job();

/** @type {(view: View, color: Color) => HTMLElement} */
const mistakesOf = ({ review, file, place }, color) => {
  const own = review.flatMap(({ node, remarks }) =>
    remarks.filter((remark) => remark.color === color).map((remark) => ({ node, ...remark })),
  );
  const retriable = own.filter(({ canRetry }) => canRetry).length;
  const retry = () => change({ kind: "retry", color });
  return html(
    "div",
    { class: "mistakes" },
    html(
      "div",
      { class: "heading" },
      html("span", {}, disc(color), html("bdi", {}, playerName(file.players, color))),
      own.length === 0 && html("span", { class: "muted" }, t("no-mistakes")),
      retriable > 0 &&
        html(
          "button",
          { class: "chip", onclick: retry },
          t("retry-mistakes", { count: retriable }),
        ),
    ),
    ...own.map(({ node, name, label, isMistake }) =>
      html(
        "button",
        {
          class: `mistake ${isMistake ? "" : "open"}`,
          "aria-current": node === place.node && "true",
          onclick: () => goTo(node),
        },
        html("b", {}, say(name)),
        html("span", {}, say(label)),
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
      ? t("review-stop")
      : isCurrent
        ? t("review-again")
        : view.onMainLine && !view.large
          ? t("review-game")
          : t("review-line");
  if (!isShown) return;
  const positions = review.map(({ chance, remarks }) => ({
    chance,
    isMistake: remarks.some(({ isMistake }) => isMistake),
  }));
  drawGraph(
    typed("graph", SVGSVGElement),
    t("black-chance"),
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
      { job: "review" },
      (news) => news.news === "progress" && update({ reviewProgress: news.progress }),
      async () => {
        await command({ do: "show" });
        update({ reviewProgress: null });
      },
    );
  });
