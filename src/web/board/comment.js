// The comment on the position, which is stored as it is typed.

import { part, typed } from "../dom.js";
import { notesPanel } from "./notes.js";
import { causeOf, copy, tell } from "./notice.js";
import { ask, leaveWord } from "./server.js";
import { enqueueFresh, isSameGame, show } from "./session.js";
import { actions, onUpdate, state, update } from "./state.js";
import { language, say, t } from "./words.js";

/** A pause this long ends a burst of typing, which Undo takes back as one edit. */
const PAUSE_MS = 5000;

const box = typed("comment", HTMLTextAreaElement);

/** What is typed but not yet stored. @type {Extract<Ask, {ask: "command"}> | null} */
let unsent = null;
let [burst, typedAt] = ["", -Infinity];

/** @type {(a: Place, b: Place) => boolean} */
const isSamePlace = (a, b) => isSameGame(a, b) && a.node === b.node;

/** A review's lines are stored in English, so in another language they stand outside the box. @param {View} view */
const verdictsOf = ({ verdicts }) => (language === "en" ? null : verdicts);

box.onfocus = () => (typedAt = -Infinity);

box.oninput = ({ timeStamp }) => {
  if (timeStamp - typedAt > PAUSE_MS) burst = crypto.getRandomValues(new Uint32Array(2)).join();
  typedAt = timeStamp;
  const [{ place }, own] = [state.view, burst];
  const text = [box.value, verdictsOf(state.view)?.english].filter(Boolean).join("\n");
  /** @type {typeof unsent} */
  const typing = {
    ask: "command",
    place,
    command: { do: "change", change: { kind: "comment", node: place.node, text, burst } },
  };
  unsent = typing;
  enqueueFresh(async () => {
    const isOvertaken = unsent && unsent !== typing && isSamePlace(unsent.place, place);
    if (isOvertaken && own === burst) return;
    const view = await ask(typing);
    if (unsent === typing) unsent = null;
    if (isSamePlace(place, state.view.place)) show(view);
  }).catch((error) => {
    if (unsent === typing) unsent = null;
    update();
    tell(causeOf(error), {
      isError: true,
      offer: [t("copy-comment"), () => copy(text, t("copied"))],
    });
  });
};

window.addEventListener("pagehide", () => unsent && leaveWord(unsent));

onUpdate((view) => {
  const [{ place }, verdicts] = [view, verdictsOf(view)];
  const comment = verdicts?.own ?? view.comment;
  part("verdicts").textContent = say(verdicts?.said);
  const isTyping = unsent && isSamePlace(unsent.place, place);
  if (!isTyping && box.value !== comment) box.value = comment;
});

actions.comment = () => {
  notesPanel.open();
  box.focus();
};
