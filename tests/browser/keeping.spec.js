// No edit is lost, and none lands on another move.

import { readdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./board.js";

test("nothing is lost to a reload, a closed tab or a killed server", async ({
  board,
  page,
  isSite,
}) => {
  await board.start();
  await board.click("h8 i9");
  await board.press("Back");
  await board.click("g7");
  await page.locator("#comment").fill("Kept");
  await board.reload();
  await board.shows("h8 g7");
  await expect(page.locator("#comment")).toHaveValue("Kept");

  // A move made while the server is down shows at once, and is stored when it is back.
  await board.kill();
  await page.locator("#board").click({ position: await board.place("f6") });
  await board.shows("h8 g7 f6");
  await expect(page.locator("#offline")).toBeVisible({ visible: !isSite });
  await board.serve();
  await board.lists("h8 i9", "(g7 f6");

  await page.goto("about:blank");
  await page.goto(board.address);
  await board.shows("h8 g7 f6");
  await board.lists("h8 i9", "(g7 f6");
});

test("Undo brings back a comment that was replaced after a restart", async ({ board, page }) => {
  const comment = page.locator("#comment");
  await board.start("h8");
  await comment.fill("The first text");
  await board.settled();
  await board.kill();
  await board.serve();
  await board.reload();
  await comment.fill("x");
  await board.press("Undo");
  await expect(comment).toHaveValue("The first text");
});

test("a notice undoes what it names, and no later edit", async ({ board, page }) => {
  await board.start("h8 i9 j10");
  await board.press("Delete");
  await page.locator("#comment").fill("Later");
  await page.locator("#notices").getByText("Undo").click();
  await board.lists("h8 i9 j10");
  await expect(page.locator("#tree")).toContainText("Later");
});

test("a window that has missed a change does nothing until it has seen it", async ({
  board,
  page,
}) => {
  await board.start("h8 i9 j10");
  const other = await board.otherWindow();
  await other.press("Delete");
  await other.click("a1");
  await board.press("Delete");
  await expect(page.locator("#notices")).toContainText("Another window has changed this game");
  await board.lists("h8 i9 a1");
});

test("deleted work comes back", async ({ board, page }) => {
  await board.start();
  await board.opened("first.sgf", "(;B[aa])");
  await board.click("b2");
  await board.opened("second.sgf", "(;B[cc])");
  await board.press("Open");
  await page.getByLabel("Delete first.sgf").dblclick();
  await board.press("Undo deleting first.sgf");
  await board.press("Delete first.sgf");
  await board.press("Close");
  await page.locator("#notices").getByText("Undo").click();
  await page.locator("#recent .entry", { hasText: "first.sgf" }).click();
  await board.lists("a1 b2");
});

test("edits stay with their file, whatever its encoding", async ({ board, page }) => {
  const file = Buffer.from("(;SZ[15];B[hh]C[\xba\xda\xca\xa4])", "latin1");
  await board.start();
  await board.opened("gbk.sgf", file);
  await board.click("i9");
  await page.locator("#encoding").selectOption("GBK");
  await expect(page.locator("#tree")).toContainText("黑胜");
  await expect(page.locator("#facts .warning")).toHaveCount(0);
  await board.opened("other.sgf", "(;B[aa])");
  await board.opened("gbk.sgf", file);
  await board.lists("h8 i9");
  await expect(page.locator("#tree")).toContainText("黑胜");
});

test("Save takes the edits of every game, or says what it leaves out", async ({ board, page }) => {
  await board.start();
  await board.opened("two.sgf", "(;B[aa])(;B[bb])");
  await board.press("Close");
  await page.locator("#comment").fill("One");
  await board.press("Next game");
  await page.locator("#comment").fill("Two");
  await board.settled();
  expect(String(await board.save("sgf"))).toMatch(/One.*Two/s);
  await board.press("Save");
  await page.getByLabel("Every game").uncheck();
  await expect(page.locator("#left-out")).toContainText("changes to 1 other game");
});

test("a damaged copy is listed, and named as the cause @server", async ({
  board,
  page,
  folder,
}) => {
  writeFileSync(join(folder, "mine.sgf"), "(;B[aa])");
  await board.start("mine.sgf");
  await page.goto("about:blank");
  await board.kill();
  const [copy] = readdirSync(join(folder, "data")).filter((name) => name.endsWith(".json"));
  truncateSync(join(folder, "data", copy), 20);
  await board.serve("h8");
  await page.goto(board.address);
  await board.settled();
  await board.press("Open");
  await expect(page.locator("#recent .damage")).toContainText(copy);
});
