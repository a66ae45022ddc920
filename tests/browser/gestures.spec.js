// One gesture does one thing, and every button acts or says why not.

import { expect, test } from "./board.js";

const TWICE = { clickCount: 2 };

// A test cannot make a double click in Firefox: each of its clicks counts as a first.
test("a double click acts once, whatever comes to lie beneath it", async ({ board, page }) => {
  /** The page has time to change between the clicks. */
  const doubleClick = async (name) => {
    await page.getByRole("button", { name, exact: true }).filter({ visible: true }).last().hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await board.settled();
    }
  };
  const words = page.locator("#game-words");
  await board.start();
  await doubleClick("Play");
  await expect(page.locator("#new-game")).toBeVisible();
  await doubleClick("Start the game");
  await expect(words).toContainText("Your move.");
  await board.shows("");

  await board.newGame({ color: 1, opening_rule: "swap2" });
  await doubleClick("Keep White");
  await expect(words).toContainText(/Your move|Place move 4/);
  await doubleClick("Resign");
  await board.press("Sure?");
  await doubleClick("Review");
  await expect(page.locator("#review-start")).toHaveText(/Stop the review|Review again/);
});

test("a double click steps twice, but paints once", async ({ board, page }) => {
  await board.start("h8 i9 j10");
  await page.locator("#back").click(TWICE);
  await board.shows("h8");
  await board.press("Set up");
  await board.click("a1", TWICE);
  await board.shows("h8 a1");
});

test("a click that closes the menu or a dialog plays no stone @main", async ({ board, page }) => {
  await board.start();
  const { x, y } = await page.locator("#board").boundingBox();
  for (const [button, dialog] of [
    ["More", "#menu"],
    ["Save", "#save-dialog"],
  ]) {
    await board.press(button);
    await page.mouse.click(x + 60, y + 60);
    await expect(page.locator(dialog)).toBeHidden();
    await board.settled();
    await board.shows("");
  }
});

test("keys go to the game after a list or a button was clicked @main", async ({ board, page }) => {
  await board.start("h8 i9 j10 k11");
  const rule = page.locator("#rule");
  await board.press("Back");
  await rule.focus();
  await rule.selectOption("standard");
  await page.keyboard.press("ArrowRight");
  await board.shows("h8 i9 j10 k11");
  await expect(rule).toHaveValue("standard");

  await page.locator("#delete").click();
  await page.keyboard.press("Space");
  await board.settled();
  await board.lists("h8 i9 j10");
  // The second of these is the key's repeat.
  await page.keyboard.down("Delete");
  await page.keyboard.down("Delete");
  await board.settled();
  await board.lists("h8 i9");
});

test("the editor loses no stone, and Done always ends it", async ({ board, page }) => {
  const resize = async (width) => {
    await page.locator("[name=width]").fill(width);
    await page.locator("[name=width]").blur();
  };
  await board.start("h8 o9");
  await board.press("Set up");
  await board.press("Done");
  await expect(page.locator("#editor")).toBeHidden();
  await board.lists("h8 o9");

  await board.press("Set up");
  await resize("10");
  await board.shows("h8");
  await expect(page.locator("#outside")).toContainText("leaves out 1 stone");
  await resize("15");
  await board.shows("h8 o9");
  await board.press("Clear");
  await board.shows("");
  await board.press("Undo");
  await board.click("a1");
  await board.press("Cancel");
  await board.shows("h8 o9");
  await page.locator("#notices").getByText("Undo").click();
  await board.shows("h8 o9 a1");
});

test("a clock that is not wanted does not hold up the start", async ({ board, page }) => {
  await board.start();
  await board.press("Play");
  await page.locator("[name=timed]").selectOption("yes");
  await page.locator("[name=minutes]").fill("0");
  await page.locator("[name=timed]").selectOption("no");
  await board.press("Start the game");
  await expect(page.locator("#game-words")).toContainText("Your move.");
});
