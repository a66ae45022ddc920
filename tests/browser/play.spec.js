import { expect, test } from "./board.js";
import { SCREENS, fits } from "./fits.js";

test("a game is played, hinted at, taken back and resigned @main", async ({ board, page }) => {
  const words = page.locator("#contest-words");
  await board.start();
  await board.newGame({ color: 1, rule: "caro", size: "20x12" });
  await expect(words).toContainText("Your move.");
  await expect(page.locator("#legend")).toContainText("caro 20×12");
  await expect(page.locator("#engine")).toBeHidden();
  await board.click("t12");
  await expect(board.stones).toHaveCount(3);

  await board.reload();
  await expect(board.stones).toHaveCount(3);
  await board.press("Undo");
  await expect(board.stones).toHaveCount(1);
  await board.press("Hint");
  await expect(page.locator("#board .ring.good")).toHaveCount(1);
  await board.press("Resign");
  await board.press("Sure?");
  await expect(words).toContainText("White resigned");
  expect(String(await board.save("sgf"))).toContain("PB[Pentad 0]PW[You]RE[B+R]");
});

test("a foul is refused, and a five wins", async ({ board, page }) => {
  await board.start(
    "--rule",
    "renju",
    "--black",
    "h8 i8 j7 j6 a1 a2 a3 a4",
    "--white",
    "o1 o3",
    "--to-move",
    "black",
  );
  await board.newGame({ here: true });
  await board.shows("j8", page.locator("#board .forbidden"));
  await board.click("j8");
  await expect(page.locator("#contest-words")).toContainText("j8 is forbidden (double three)");
  await expect(board.stones).toHaveCount(10);
  await board.click("a5");
  await expect(page.locator("#contest-words")).toContainText("You win!");
  await expect(page.locator("#board .five")).toHaveAttribute("d", "M0,160,0,0");
});

test("an opening rule bounds the stones, and a swap changes the colours", async ({
  board,
  page,
}) => {
  const words = page.locator("#contest-words");
  await board.start();
  await board.newGame({ opening_rule: "taraguchi-10" });
  await expect(page.locator("#legend")).toContainText("renju");
  await board.click("a1");
  await expect(page.locator("#contest-words")).toContainText("Move 1 must be in the centre");

  await board.newGame({ color: 1, opening_rule: "swap2" });
  await expect(words).toContainText("Choose your colour");
  await expect(board.stones).toHaveCount(3);
  await board.press("Swap: take Black");
  await expect(board.stones).toHaveCount(4);
  await expect(page.locator("#own-name .disc")).toHaveClass(/black/);
});

test("a clock runs out", async ({ board, page }) => {
  await page.clock.install();
  await board.start();
  await board.newGame({ timed: "yes", minutes: "60" });
  await page.clock.fastForward("30:00");
  await expect(page.locator("#own-clock")).toHaveText(/^2\d:/);
  await board.reload();
  await expect(page.locator("#own-clock")).toHaveText(/^2\d:/);
  await page.clock.fastForward("31:00");
  await expect(page.locator("#contest-words")).toContainText("Black ran out of time");
});

test("the keyboard alone can play", async ({ board, page }) => {
  await board.start();
  for (const key of [
    "b",
    "Enter",
    "ArrowRight",
    "Enter",
    "k",
    "1",
    "2",
    "Enter",
    "Escape",
    "ArrowLeft",
  ]) {
    await page.keyboard.press(key);
  }
  await board.lists("h8 i8 k12");
  await board.shows("h8 i8");
});

test.describe("on a phone", () => {
  test.use({ viewport: SCREENS.phone, hasTouch: true, colorScheme: "dark" });

  test("everything fits, and a move can take two taps", async ({ board, page }) => {
    const tap = async (name) => page.locator("#board").tap({ position: await board.place(name) });
    await board.start("--size", "20");
    await tap("k11");
    await board.shows("k11");
    await board.menu("Tap twice to move");
    await page.keyboard.press("Escape");
    for (const name of ["a1", "t20", "t20"]) await tap(name);
    await board.shows("k11 t20");
    await fits(page);
  });
});
