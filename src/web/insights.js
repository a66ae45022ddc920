// Draws a player's insights: plots of the scores, the misses and the losses, and the games to look at.

import { disc } from "./board.js";
import { html, percentOf, shape } from "./dom.js";

/**
 * What differs between the board and a page of its own.
 * @typedef {object} InsightsHost
 * @property {(key: string, args?: Record<string, string | number>) => string} t
 * @property {(message: Message) => string} say
 * @property {(name: string) => string} openingName
 * @property {(index: number) => string} fileName
 * @property {(lesson: Lesson, move: number | null, ...content: (Node | string)[]) => HTMLElement} link
 */

/** A part of a bar: its class, its name and its count. @typedef {[string, string, number]} Share */

/** A list shows so many rows at first, and then so many more at each click. */
const ROWS_SHOWN = { first: 8, more: 40 };

/**
 * A bar whose full width stands for `whole`.
 * @param {Share[]} shares
 * @param {number} whole
 */
function barOf(shares, whole) {
  const words = shares.map(([, name, count]) => `${name}: ${count}`).join(", ");
  const percent = (/** @type {number} */ count) => `${(100 * count) / Math.max(whole, 1)}%`;
  let start = 0;
  const parts = shares.map(([kind, , count]) => {
    const x = percent((start += count) - count);
    return shape("rect", { class: kind, x, width: percent(count), height: "100%" });
  });
  return shape("svg", { role: "img", "aria-label": words }, shape("title", {}, words), ...parts);
}

/** @param {Share[]} shares */
const keyTo = (shares) =>
  html(
    "p",
    { class: "key muted" },
    ...shares.map(([kind, name]) => html("span", {}, html("i", { class: kind }), name)),
  );

/** @type {(name: (Node | string)[], figure: string, bar: SVGElement, detail?: string) => HTMLElement} */
const plotRow = (name, figure, bar, detail) =>
  html(
    "li",
    {},
    html("span", { class: "name" }, ...name),
    html("b", {}, figure),
    bar,
    detail && html("small", { class: "muted" }, detail),
  );

/**
 * A list that grows on demand, so that thousands of games cost nothing until they are wanted.
 * @type {<T>(host: InsightsHost, kind: string, items: T[], row: (item: T) => HTMLElement) => HTMLElement[]}
 */
const growingList = ({ t }, kind, items, row) => {
  const list = html("ol", { class: kind });
  const more = html("button", { onclick: () => grow(ROWS_SHOWN.more) }, t("insights-more"));
  const grow = (/** @type {number} */ count) => {
    list.append(...items.slice(list.children.length, list.children.length + count).map(row));
    more.hidden = list.children.length === items.length;
  };
  grow(ROWS_SHOWN.first);
  return [list, more];
};

/** @type {(title: string, ...content: (HTMLElement | false)[]) => HTMLElement} */
const plotCard = (title, ...content) => html("section", {}, html("h3", {}, title), ...content);

/** @type {(host: InsightsHost, title: string, rows: [(Node | string)[], Tally][]) => HTMLElement | false} */
const scoresCard = (host, title, rows) => {
  const { t } = host;
  /** @type {(tally: Tally) => Share[]} */
  const sharesOf = ({ wins, draws, losses }) => [
    ["good", t("insights-won"), wins],
    ["level", t("insights-drawn"), draws],
    ["bad", t("insights-lost"), losses],
  ];
  const most = rows.reduce((most, [, { games }]) => Math.max(most, games), 0);
  const row = (/** @type {(typeof rows)[0]} */ [name, tally]) => {
    const { games, wins, draws, losses, score, chance } = tally;
    const detail = [
      t("insights-games", { count: games }),
      `+${wins} =${draws} −${losses}`,
      chance !== null && t("insights-chance", { percent: percentOf(chance) }),
    ];
    const figure = score === null ? "–" : `${percentOf(score)}%`;
    return plotRow(name, figure, barOf(sharesOf(tally), most), detail.filter(Boolean).join(" · "));
  };
  return (
    most > 0 &&
    plotCard(title, keyTo(sharesOf(rows[0][1])), ...growingList(host, "plot", rows, row))
  );
};

/** @type {(host: InsightsHost, tactics: MotifCount[]) => HTMLElement} */
const tacticsCard = ({ t, say }, tactics) => {
  /** @type {(count: MotifCount) => Share[]} */
  const sharesOf = ({ found, unproved, missed }) => [
    ["bad", t("insights-missed"), missed],
    ["level", t("insights-unproved"), unproved],
    ["good", t("insights-found"), found],
  ];
  const row = (/** @type {MotifCount} */ count) => {
    const { title, found, unproved, missed } = count;
    const all = found + unproved + missed;
    const figure = all === 0 ? "–" : `${Math.round((1000 * missed) / all) / 10}%`;
    const detail = t("insights-tactic", { count: all, missed, unproved });
    return plotRow([say(title)], figure, barOf(sharesOf(count), all), detail);
  };
  return plotCard(
    t("insights-tactics"),
    keyTo(sharesOf(tactics[0])),
    html("ol", { class: "plot" }, ...tactics.map(row)),
    html("p", { class: "muted" }, t("insights-tactics-note")),
  );
};

/** @type {(host: InsightsHost, phases: Phase[]) => HTMLElement} */
const lossesCard = ({ t, say }, phases) => {
  const most = Math.max(...phases.map(({ losses }) => losses));
  const row = (/** @type {Phase} */ { phase, losses }) =>
    plotRow([say(phase)], String(losses), barOf([["bad", t("insights-lost"), losses]], most));
  return plotCard(
    t("insights-losses"),
    most > 0 && html("ol", { class: "plot brief" }, ...phases.map(row)),
    html("p", { class: "muted" }, most > 0 ? t("insights-losses-note") : t("insights-no-losses")),
  );
};

/** @type {(host: InsightsHost, lessons: Lesson[]) => HTMLElement} */
const lessonsCard = (host, lessons) => {
  const { t, say, link, fileName } = host;
  const results = { won: t("insights-won"), drawn: t("insights-drawn"), lost: t("insights-lost") };
  const row = (/** @type {Lesson} */ lesson) => {
    const { file, game, opponent, color, result, details, lapses } = lesson;
    const facts = [result && results[result], fileName(file), details].filter(Boolean);
    const title = opponent
      ? t("insights-game-against", { number: String(game), opponent: `\u2068${opponent}\u2069` })
      : t("insights-game", { number: String(game) });
    return html(
      "li",
      {},
      link(lesson, lapses.at(0)?.number ?? null, disc(color === "black" ? 0 : 1), title),
      html("small", { class: "muted" }, facts.join(" · ")),
      ...lapses.map(({ number, move, verdict }) =>
        html("span", {}, link(lesson, number, `${number}. ${move}`), " ", say(verdict)),
      ),
    );
  };
  return plotCard(
    t("insights-lessons"),
    ...(lessons.length > 0
      ? growingList(host, "lessons", lessons, row)
      : [html("p", { class: "muted" }, t("insights-no-lessons"))]),
  );
};

/**
 * @param {HTMLElement} parent
 * @param {Insights} insights
 * @param {InsightsHost} host
 */
export function drawInsights(parent, insights, host) {
  const { t, say, openingName } = host;
  const { black, white, openings, decisions, tactics, phases, lessons } = insights;
  const cards = [
    scoresCard(host, t("insights-by-color"), [
      [[t("insights-all")], insights],
      [[disc(0), t("insights-as-black")], black],
      [[disc(1), t("insights-as-white")], white],
    ]),
    tacticsCard(host, tactics),
    scoresCard(
      host,
      t("insights-by-decision"),
      decisions.map((row) => [[say(row.decision)], row]),
    ),
    lossesCard(host, phases),
    scoresCard(
      host,
      t("insights-by-opening"),
      openings.map((row) => [[row.name ? `${openingName(row.name)} · ` : "", row.moves], row]),
    ),
    lessonsCard(host, lessons),
  ];
  parent.replaceChildren(...cards.filter((card) => card !== false));
}
