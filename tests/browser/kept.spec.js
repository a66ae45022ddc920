import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./board.js";

/** Black has made a four, White has blocked it, and an open four follows. */
const FOURS = "h8 g8 i8 a1 j8 o1 k9 a15 k10 o15 k8 l8";
const CLAIMED =
  "(;GM[4];B[hh];W[gh];B[ih];W[aa];B[jh];W[oa];B[ki];W[ao];B[kj];W[oo];B[kh]" +
  ";W[lh]YX[l:29997:9:3]C[<b>won</b>]LB[bb:A])";

async function importFile(board, buffer) {
  await board.menu("Kept analysis…");
  await board.page.locator("#kept-file").setInputFiles({ name: "a.db", mimeType: "", buffer });
}

test("analysis is there at once after a crash, and when the board is turned", async ({
  board,
  page,
}) => {
  await board.start("h8 i9 j7 g9");
  const engine = page.getByRole("switch", { name: "Engine" });
  await engine.check();
  await expect(page.locator("#kept")).toHaveAttribute("data-lines", "3");
  await engine.uncheck();
  await board.kill();
  await board.serve();
  await board.reload();
  const caption = page.locator("#kept-line .caption");
  await expect(caption).toHaveText(/Kept: depth \d+ · Network [0-9a-f]{8}/);
  await page.evaluate(() => (location.hash = "moves=j9g7h8i7"));
  await board.shows("j9 g7 h8 i7");
  await expect(caption).toHaveText(/Kept: depth/);
});

test("a claim is imported, proved, carried back and exported", async ({ board, page }) => {
  await board.start();
  await board.opened("claimed.sgf", CLAIMED);
  const database = await board.save("db");
  await board.paste(FOURS);
  await board.settled();
  await expect(page.locator("#claim")).toBeHidden();
  await importFile(board, Buffer.from("junk"));
  await expect(page.locator("#kept-error")).toContainText("not a database");
  await board.press("Close");
  await importFile(board, database);
  await expect(page.locator("#notices")).toContainText("Positions imported: 12");
  await expect(page.locator("#claim")).toHaveText("Claim of a .db, not proved: Black wins in 2");
  await expect(page.locator("#kept-comment")).toHaveText("<b>won</b>");
  await board.shows("b2", page.locator("#board .badge.label"));

  await board.press("Solve");
  await expect(page.locator("#claim")).toHaveClass(/proved/);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#kept-line .worth")).toHaveText("Win 3");
  await expect(page.locator("#board .badge.kept")).toHaveText("W3");

  await board.menu("Kept analysis…");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    board.press("Export as .db"),
  ]);
  await board.opened("analysis.db", readFileSync(await download.path()));
  await expect(page.locator("#claim")).toHaveClass(/claimed/);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#claim")).toHaveClass(/proved/);
});

test("a damaged database does not stop the board @server", async ({ board, page, folder }) => {
  await board.start(FOURS);
  await board.kill();
  writeFileSync(join(folder, "data", "analysis.redb"), "junk");
  await board.serve();
  await board.reload();
  await expect(page.locator("#notices")).toContainText("analysis.1.damaged");
  await board.press("Solve");
  await expect(page.locator("#solution .worth")).toHaveText("Win 2");
  await board.reload();
  await expect(page.locator("#kept-line")).toContainText("proved by the solver");
});
