// Every screen of the board, with long names, at each size.

import { expect, test } from "./board.js";
import { SCREENS, fits, inSight } from "./fits.js";

const LONG = "Wolfeschlegelsteinhausenbergerdorff, Hubert Blaine";
const GAME = `(;RU[renju]PB[${LONG}]PW[${LONG} the Younger]EV[${LONG} Memorial]
  AB[ba][hh:kh]AW[gh][bb:be]PL[B];B[oa]C[${LONG}];W[bf])`;

for (const [name, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a ${name}`, () => {
    test.use({ viewport, hasTouch: name !== "laptop" });

    test("a study and its dialogs fit", async ({ board, page }) => {
      await board.start();
      await fits(page);
      await board.opened(`${LONG} and his games.sgf`, GAME + GAME);
      await expect(page.locator("#found")).toHaveText("2 games");
      await fits(page);
      await board.press("Close");

      await board.press("Review the game");
      await page.getByRole("button", { name: /^1\. o1\?\?/ }).click();
      await board.shows("l8", page.locator("#board .ring.good"));
      await inSight(page.locator("#board"));
      await board.press("Threat");
      await expect(page.locator("#figure")).toHaveText("White wins in 1");
      await fits(page);

      for (const dialog of ["Play", "Open", "Save", "More"]) {
        await board.press(dialog);
        await fits(page);
        await page.keyboard.press("Escape");
      }
      await board.press("Delete");
      await expect(page.locator("#notices")).toContainText("deleted");
      await fits(page);
      await board.press("Undo");
      await board.press("Retry 1 mistake");
      await fits(page);
      await board.press("Set up");
      await inSight(page.locator("#board"));
      await fits(page);
    });

    test("a refusal leaves in sight the buttons that it asks for", async ({ board, page }) => {
      await board.start();
      await board.newGame({ color: 1, opening_rule: "swap2", timed: "yes", minutes: "600" });
      await expect(page.locator("#choices button")).toHaveCount(3);
      await board.clickEmpty();
      await inSight(page.getByRole("alert").filter({ visible: true }));
      for (const choice of await page.locator("#choices button").all()) await inSight(choice);
      await inSight(page.locator("#board"));
      await fits(page);
    });
  });
}

test("a label and the engine's figure share their point", async ({ board, page }) => {
  await board.start();
  await board.opened("win.sgf", "(;AB[hh:kh]AW[gh][aa][ac][ae]PL[B]LB[lh:A])");
  await page.getByRole("switch", { name: "Engine" }).check();
  await expect(page.locator("#board .best text")).toHaveText("W1");
  await inSight(page.locator("#board"));
  // In one step, since the next lines may reuse these elements for other badges.
  const [upper, lower] = await page.evaluate(() =>
    ["label", "best"].map((kind) =>
      document.querySelector(`#board .${kind} text`).getBoundingClientRect().toJSON(),
    ),
  );
  expect(upper.y + upper.height / 2).toBeLessThan(lower.y);
});
