import { spawnSync } from "node:child_process";
import { expect, test } from "./board.js";

/** Black has an open three. */
const THREE = "h8 a1 i8 a3 j8 o15";

test("lines are shown on the board, previewed and played @main", async ({ board, page }) => {
  await board.start(THREE);
  await page.getByRole("switch", { name: "Engine" }).check();
  await expect(page.locator("#figure")).toHaveText("Black wins in 2");
  await expect(page.locator("#bar")).toHaveAttribute("aria-valuenow", "100");
  await expect(page.locator("#board .badge.best")).toHaveText("W2");
  await expect(page.locator("#engine")).not.toHaveClass(/running/);

  const best = page.locator("#lines .best");
  await best.locator(".worth").hover();
  await expect(page.locator("#board .proposed")).toHaveCount(3);
  await best.locator(".moves button").nth(1).hover();
  await expect(page.locator("#board .proposed")).toHaveCount(2);
  await best.locator(".moves button").nth(2).click();
  await expect(page.locator("#status")).toHaveText("Black wins: five in a row");
});

test("the opponent's threat is shown", async ({ board, page }) => {
  await board.start("h8 g8 i8 a1 j8 a3 k8");
  await board.press("Threat");
  await board.shows("l8", page.locator("#board .ring.threat"));
  await expect(page.locator("#threat-line .worth")).toHaveText("Win 1");
});

test("the book's moves are listed and played", async ({ board, page }) => {
  await board.start("h8 h9", "--rule", "renju");
  await page.locator("#book button").first().click();
  await expect(board.stones).toHaveCount(3);
  await expect(page.locator("#opening")).toContainText(/setsu|getsu|sei/);
});

test("the solver finds a win and opens its proof, or says that there is none", async ({
  board,
  page,
}) => {
  await board.start(THREE);
  await board.press("Solve");
  await expect(page.locator("#solution")).toContainText("Black wins by fours, in 2 moves at best.");
  await board.press("Open the proof");
  await expect(page.locator("#file-name")).toHaveText("Proof");
  await expect(page.locator("#comment")).toHaveValue(/Black wins under freestyle/);

  await page.goto(`${board.address.split("#")[0]}#size=5&moves=a1c3`);
  await board.shows("a1 c3");
  await board.press("Solve");
  await expect(page.locator("#solution")).toContainText("Black has no forced win");
});

test("analysis stops when its page is gone @server", async ({ board, page }) => {
  test.skip(process.platform !== "linux", "it reads /proc");
  await board.start("h8 i9");
  // A thread may end between the listing and the reading.
  const states = () =>
    spawnSync(`cat /proc/${board.server.pid}/task/*/stat`, { shell: true }).stdout;
  const isSearching = () => states().includes(") R ");
  await page.getByRole("switch", { name: "Engine" }).check();
  // Without its time limit, nothing else can end the search.
  await page.locator("#deeper").dispatchEvent("click");
  await expect(page.locator("#lines .worth")).toHaveCount(3);
  await expect.poll(isSearching).toBe(true);
  await page.close();
  await expect.poll(isSearching).toBe(false);
});

test("a game is reviewed in place, and its mistake retried @main", async ({ board, page }) => {
  await board.start("--black", "b1 h8 i8 j8 k8", "--white", "g8 b2 b3 b4 b5", "o1 b6");
  await board.press("Review the game");
  await page.getByRole("button", { name: "1. o1?? the move that lost" }).click();
  await expect(page.locator("#comment")).toHaveValue(/Black missed five in a row/);
  await board.shows("l8", page.locator("#board .ring.good"));
  await board.lists("o1", "(l8", "b6");

  await board.press("Retry 1 mistake");
  await board.click("a15");
  await expect(page.locator("#exercise")).toContainText("Not this one.");
  await board.press("Try again");
  await board.click("l8");
  await expect(page.locator("#exercise")).toContainText("Solved!");
  await board.press("Back to the analysis");
  await board.lists("o1", "(l8", "b6");
});

test("puzzles are answered by the best defence", async ({ board, page }) => {
  const exercise = page.locator("#exercise");
  await board.start();
  await board.paste(
    "(;AB[hh:jh][kf:kg]AW[gh][aa][ac]PL[B])(;AB[aa][ac]AW[hh:kh]PL[W];W[lh])(;SZ[5]AB[aa][ca][ea]AW[bb][dd]PL[B])",
    true,
  );
  await expect(exercise).toContainText("Black to play and win.");
  await board.click("k8");
  await expect(exercise).toContainText("You still win");
  await board.reload();
  await board.click("k9");
  await expect(board.stones).toHaveCount(12);
  await board.press("Hint");
  await board.click(await page.locator("#board .ring.good").getAttribute("data-point"));
  await expect(exercise).toContainText("Solved!");

  await board.press("Next game");
  await expect(exercise).toContainText("White to play and win.");
  await page.goBack();
  await expect(exercise).toContainText("Puzzle 1 of 3");
  await board.press("Next puzzle");
  await expect(exercise).toContainText("White to play and win.");
  await expect(page.locator("#moves")).toBeHidden();

  // This one has no solution.
  await board.press("Next puzzle");
  await expect(exercise).toContainText("no forced win");
  await board.click("c5");
  await expect(exercise.locator(".doubtful")).toContainText("Not proved.");
});
