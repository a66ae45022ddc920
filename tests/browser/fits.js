// Checks that a page shows all that it holds.

import { expect } from "@playwright/test";

export const SCREENS = {
  laptop: { width: 1280, height: 800 },
  phone: { width: 390, height: 720 },
  "phone on its side": { width: 667, height: 330 },
};

/** Runs in the page. Each fault is a few words. */
function findFaults() {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const blame = (element, fault) =>
    faults.push(`${element.id || element.textContent.slice(0, 40) || element.tagName} ${fault}`);
  // An engine's line shows as many of its moves as there is room for.
  const shown = [
    ...root.querySelectorAll(":not(svg *, option, #announcer, .line .moves *)"),
  ].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  for (const element of shown) {
    const { left, right } = element.getBoundingClientRect();
    const frame = element.parentElement.closest(".card")?.getBoundingClientRect();
    const isOutside =
      left < (frame?.left ?? 0) - 1 || right > (frame?.right ?? window.innerWidth) + 1;
    if (isOutside && !element.closest(".cross")) blame(element, "sticks out");
    const holdsText = [...element.childNodes].some((node) => node.nodeValue?.trim());
    // Text that flows inline has no width of its own, and a link's padding may overhang a little.
    const overflow = element.clientWidth && element.scrollWidth - element.clientWidth;
    if (holdsText && overflow > 2) blame(element, "is cut off");
    if (element.matches("#steps button, #controls button, nav button") && element.offsetHeight < 36)
      blame(element, "is too small for a finger");
  }
  const scrolled = [document.documentElement, root, ...shown].map((one) => [one, one.scrollTop]);
  for (const control of shown.filter((one) => one.matches("button, input, select, textarea"))) {
    const isHit = (block) => {
      control.scrollIntoView({ block });
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    if (!["nearest", "center", "start"].some(isHit)) blame(control, "is covered");
  }
  for (const [element, top] of scrolled) element.scrollTop = top;
  if (document.documentElement.scrollWidth > window.innerWidth) faults.push("the page is too wide");
  const labels = document.querySelector("#board .coordinates");
  if (labels.getAttribute("font-size") * labels.getScreenCTM().a < 9.5)
    faults.push("the coordinates are too small");
  return faults;
}

/** Nothing is cut off or sticks out, and every control can be scrolled to and pressed. */
export const fits = (page) => expect.poll(() => page.evaluate(findFaults)).toEqual([]);

/** All of the element is on the screen as it stands, with nothing on top. */
export function inSight(locator) {
  const isClear = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [0.05, 0.5, 0.95].every((share) =>
      element.contains(document.elementFromPoint(x + width / 2, y + share * height)),
    );
  };
  return expect.poll(() => locator.evaluate(isClear)).toBe(true);
}
