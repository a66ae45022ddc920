// The audit's tab: it makes a marked copy of the library, and lists the marks of such a copy.

import { disc } from "../board.js";
import { html, patch } from "../dom.js";
import { addPanel } from "./frame.js";
import { Job } from "./job.js";
import { complain, tell } from "./notice.js";
import { ask } from "./server.js";
import { enqueue, goTo, isSameGame, visit } from "./session.js";
import { isStudying, onUpdate, state, update } from "./state.js";
import { t } from "./words.js";

const PAGE = 30;
/** A mark is named by so many of the last moves of its line. */
const SHOWN_MOVES = 4;
/** Each effort's nodes for a look at one position. */
const efforts = () =>
  /** @type {const} */ ([
    [2_000, t("audit-quick")],
    [20_000, t("audit-usual")],
    [200_000, t("audit-deep")],
  ]);

const auditor = new Job();
let nodes = 20_000;
/** The audit under way. @type {{place: Place, progress: number} | null} */
let running = null;
let most = PAGE;
/** The marks, and the question that they answer. @type {{key: string, reply: AuditReply | null}} */
let listed = { key: "", reply: null };

const panel = addPanel({
  id: "audit",
  title: "audit-title",
  isOffered: ({ large, outline }) =>
    isStudying() && (Boolean(running) || large || outline.some(({ level }) => level > 0)),
});

/** @type {(id: string, from: Place) => unknown} */
function showCopy(id, from) {
  const open = () => visit({ id }).catch(complain);
  // A long audit must not take the board from whatever is being done meanwhile.
  if (isStudying() && isSameGame(from, state.view.place)) return open();
  return tell(t("audit-done"), { offer: [t("audit-open"), open] });
}

/** Without `searches`, the copy gets what has been found so far. @param {boolean} searches */
const start = (searches) =>
  enqueue(async () => {
    const own = { place: state.view.place, progress: running?.progress ?? 0 };
    running = own;
    auditor.cancel();
    auditor.run(
      "audit",
      { job: "audit", nodes, searches },
      (news) => {
        if (news.news === "progress") own.progress = news.progress;
        if (news.news === "opened") showCopy(news.id, own.place);
        update();
      },
      () => {
        running = null;
        update();
      },
    );
    update();
  });

function stop() {
  if (running && isSameGame(running.place, state.view.place)) return start(false);
  auditor.cancel();
  running = null;
  return update();
}

/** @param {Place} place */
async function list(place) {
  const game = `${place.id} ${place.game} `;
  if (!listed.key.startsWith(game)) most = PAGE;
  const key = `${game}${place.revision} ${most}`;
  if (key === listed.key) return;
  const own = { key, reply: listed.key.startsWith(game) ? listed.reply : null };
  listed = own;
  own.reply = await ask({ ask: "audit", place, most });
  update();
}

/** @param {AuditMark} mark */
function rowOf({ node, isMissing, color, line, chances: [chance, other] }) {
  const before = `${line.length > SHOWN_MOVES ? "… " : ""}${line.slice(-SHOWN_MOVES, -1).join(" ")}`;
  return html(
    "button",
    {
      class: `audit-mark ${isMissing ? "missing" : "refuted"}`,
      title: line.join(" "),
      "aria-current": node === state.view.place.node && "true",
      onclick: () => goTo(node),
    },
    disc(color ? 1 : 0),
    html("span", {}, `${before} `, html("b", {}, `${line.length}. ${line.at(-1)}`)),
    html(
      "span",
      { class: "muted" },
      isMissing
        ? t("audit-missing-row", { chance, other })
        : t("audit-refuted-row", { chance, other }),
    ),
  );
}

function controls() {
  if (running) {
    return html(
      "div",
      { class: "audit-controls" },
      html("progress", { value: running.progress, "aria-label": t("audit-title") }),
      html("button", { onclick: stop }, t("audit-stop")),
    );
  }
  /** @param {Event} event */
  const onchange = ({ target }) => {
    if (target instanceof HTMLSelectElement) nodes = Number(target.value);
  };
  const options = efforts().map(([value, name]) =>
    html("option", { value, selected: value === nodes }, name),
  );
  return html(
    "div",
    { class: "audit-controls" },
    html("select", { "aria-label": t("audit-effort"), onchange }, ...options),
    html("button", { onclick: () => start(true) }, t("audit-start")),
  );
}

function showMore() {
  most += PAGE;
  update();
}

onUpdate(({ place, file }) => {
  if (!panel.isOpen) return;
  list(place).catch(complain);
  const { refuted = 0, missing = 0, marks = [] } = listed.reply ?? {};
  const isClean = listed.reply && /-audited\.\w+$/.test(file.name);
  const summary =
    marks.length > 0 || isClean ? t("audit-counts", { refuted, missing }) : t("audit-about");
  patch(panel.body, [
    controls(),
    html("p", { class: "muted" }, running ? t("audit-running") : summary),
    html(
      "div",
      { class: "audit-marks" },
      ...marks.map(rowOf),
      marks.length < refuted + missing &&
        html("button", { class: "link", onclick: showMore }, t("show-more")),
    ),
  ]);
});
