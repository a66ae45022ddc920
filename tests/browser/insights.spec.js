// A player's insights: on the board, with the puzzles that they lead to, and as a page of their own.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, programs, test } from "./board.js";

/** Ann overlooks an open three, against somebody whose name looks like markup. */
const GAMES =
  "(;RU[0]PB[Ann]PW[<i>Bo</i>];B[dd];W[cc];B[ml];W[cd];B[ee];W[ce];B[oo];W[cf];B[cg];W[cb])" +
  "(;SZ[7]RU[0]PB[Cy]PW[Ann]RE[W+R];B[aa];W[dd])";

test("the board reviews a player's games, and brings back a failed puzzle", async ({
  board,
  page,
}) => {
  const [dialog, exercise] = ["#insights-dialog", "#exercise"].map((id) => page.locator(id));
  await board.start();
  await board.opened("games.sgf", GAMES);
  await expect(page.locator("#games-dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await board.menu("A player's insights…");
  await expect(dialog).toContainText("Games reviewed: 2 of 2.");
  await expect(dialog).toContainText("Game 1, against \u2068<i>Bo</i>");
  await board.press("7. o15");
  await board.shows("d4 c3 m12 c4 e5 c5 o15");

  await board.menu("A player's insights…");
  await board.press("Solve 1 puzzle");
  await expect(exercise).toContainText("Black to play, and stop White's forced win.");
  await board.click("o15");
  await expect(exercise).toContainText("White still has a forced win.");
  await expect(exercise).toContainText("This one will come back.");
  await board.reload();
  await board.press("Next puzzle");
  await expect(exercise).toContainText("This one is a repeat.");
  await board.click("c6");
  await expect(exercise).toContainText("Solved!");
  await expect(exercise.getByRole("button", { name: "Next puzzle" })).toBeHidden();
});

test("the page draws its plots, and its links lead to the moves @server", async ({
  folder,
  page,
}) => {
  writeFileSync(join(folder, "games.sgf"), GAMES);
  const command = ["insights", "games.sgf", "--player", "Ann", "--nodes", "500"];
  execFileSync(join(programs, "pentad"), command, { cwd: folder });
  await page.goto(pathToFileURL(join(folder, "insights.html")).href);
  await expect(page.getByRole("img", { name: "Won: 1, Drawn: 0, Lost: 1" })).toBeVisible();
  await page.getByRole("link", { name: "7. o15" }).click();
  await expect(page.locator("#criticism")).toContainText("Missed threat");
  await expect(page.locator(".lessons i")).toHaveCount(0);
});
