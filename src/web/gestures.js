// One gesture does one thing. A first click may close a dialog or change a button, so the second
// half of a double click would land on something that the user has not seen.

/** Two presses that lie further apart, in pixels, were each aimed. */
const DOUBLE_REACH = 24;
/** Not every browser counts taps. */
const DOUBLE_TAP_MS = 350;

const CONTROLS = "a, button, dialog, input, label, select, summary, svg[id], textarea";
/** What makes use of a second click: to step twice, or to select a word. */
const REPEATERS = "[data-repeats], textarea, input:not([type=checkbox], [type=radio])";

let lastPress = { control: /** @type {Element | null} */ (null), x: 0, y: 0, time: -Infinity };
let [isTouching, isSecond, isSpare] = [false, false, false];

/** Whether the latest press was a finger's. */
export const isTouch = () => isTouching;

/** Whether the latest press came on the heels of another, at about the same place. */
export const isSecondPress = () => isSecond;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onPress(event) {
  const { target, detail, clientX: x, clientY: y, timeStamp: time } = event;
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const isQuick = detail > 1 || (isTouching && time - lastPress.time < DOUBLE_TAP_MS);
  isSecond = isQuick && Math.hypot(x - lastPress.x, y - lastPress.y) <= DOUBLE_REACH;
  const isWanted = !control || (control === lastPress.control && control.matches(REPEATERS));
  isSpare = isSecond && !isWanted;
  lastPress = { control: isSpare ? lastPress.control : control, x, y, time };
  if (isSpare) swallow(event);
}

addEventListener("pointerdown", (event) => (isTouching = event.pointerType === "touch"), true);
addEventListener("mousedown", onPress, true);
// The click that a key makes has no count.
addEventListener("click", (event) => isSpare && event.detail > 0 && swallow(event), true);
// Enter, held down, would press whatever gets the focus next.
addEventListener(
  "keydown",
  (event) => {
    const isTyping = event.target instanceof HTMLTextAreaElement;
    if (event.repeat && event.key === "Enter" && !isTyping) swallow(event);
  },
  true,
);
