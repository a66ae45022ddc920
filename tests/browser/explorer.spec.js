// The explorer's tab and its collections.

import { expect, test } from "./board.js";

const CLUB = `
(;GM[4]PB[<b>Ann</b>]PW[Bo]RE[B+]DT[2020-01-02]EV[Cup];B[hh];W[ii];B[jh];W[aa])
(;GM[4];B[hh];W[hh])
(;GM[4]PB[Bo Li]PW[Anna]RE[0]DT[2021];B[fh];W[gg];B[hh];W[gh];B[oo])`;

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a collection is added, followed, filtered, opened, kept and removed", async ({
  board,
  page,
}) => {
  await board.start("h8 i9");
  await page.getByRole("tab", { name: "Explorer" }).click();
  await board.press("Add games…");
  const files = [file("club.sgf", CLUB), file("copy.sgf", CLUB), file("empty.sgf", "")];
  await page.locator("#explorer-files").setInputFiles(files);
  const dialog = page.locator("#explorer-dialog");
  await expect(dialog).toContainText("Added 2 games from club.sgf.");
  await expect(dialog).toContainText("copy.sgf was here already");
  await expect(dialog).toContainText("the file is empty");
  await dialog.getByText("1 damaged game is left out").click();
  await expect(dialog.getByText("game 2: line 3, move 2")).toBeVisible();
  await board.press("Close");

  const [panel, badges] = [page.locator("#explorer"), page.locator("#board .badge.explored")];
  await expect(panel).toContainText("1 of 2 games");
  await board.shows("j8", badges);
  await panel.getByRole("button", { name: "j8 = h10. For Black: 1 won, 0 drawn" }).click();
  await expect(panel).toContainText("2 of 2 games");
  await expect(panel.locator(".entry")).toContainText(["Bo Li", "<b>Ann</b>"]);

  await panel.getByText("Filter").click();
  await panel.getByLabel("Player", { exact: true }).fill("li");
  await board.press("Bo Li");
  await expect(panel).toContainText("1 of 1 game");
  await board.shows("i8", badges);
  await panel.locator(".entry").click();
  await expect(page.locator("#file-name")).toHaveText("Bo Li – Anna");
  await board.lists("j8 i9 h8 i8 a1");
  await expect(board.stones).toHaveCount(3);

  await board.kill();
  await board.serve();
  await board.reload();
  await board.press("Clear the filter");
  await expect(panel).toContainText("2 of 2 games");
  await board.press("Collections");
  await dialog.getByRole("checkbox").uncheck();
  await expect(panel).toContainText("0 of 0 games");
  await board.press("Remove");
  await board.press("Really remove?");
  await board.reload();
  await expect(panel.getByRole("button", { name: "Add games…" })).toBeVisible();
});
