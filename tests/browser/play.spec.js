import { expect, test } from "./board.js";
import { SCREENS, fits } from "./fits.js";

test("a game is played, hinted at, taken back and resigned @main", async ({ board, page }) => {
  const words = page.locator("#game-words");
  await board.start();
  await board.newGame({ color: 1, rule: "caro", size: "20x12" });
  await expect(words).toContainText("Your move.");
  await expect(page.locator("#legend")).toContainText("caro 20×12");
  await expect(page.locator("#engine")).toBeHidden();
  await board.clickEmpty();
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
  await expect(page.locator("#game-words")).toContainText("j8 is forbidden (double three)");
  await expect(board.stones).toHaveCount(10);
  await board.click("a5");
  await expect(page.locator("#game-words")).toContainText("You win!");
  await expect(page.locator("#board .five")).toHaveAttribute("d", "M0,160,0,0");
});

test("an opening rule bounds the stones, and a swap changes the colours", async ({
  board,
  page,
}) => {
  const words = page.locator("#game-words");
  await board.start();
  await board.newGame({ opening_rule: "taraguchi-10" });
  await expect(page.locator("#legend")).toContainText("renju");
  await board.click("a1");
  await expect(page.locator("#game-words")).toContainText("Move 1 must be in the centre");

  await board.newGame({ color: 1, opening_rule: "swap2" });
  await expect(words).toContainText("Choose your colour");
  await expect(board.stones).toHaveCount(3);
  await board.press("Swap: take Black");
  await expect(board.stones).toHaveCount(4);
  await expect(page.locator("#own-name .disc")).toHaveClass(/black/);
});

test("a clock runs out, and a late click joins no game", async ({ board, page }) => {
  const words = page.locator("#game-words");
  await board.start();
  await board.newGame({ timed: "yes", minutes: "0.05" });
  await expect(words).toContainText("Black ran out of time");
  await board.click("h8");
  await expect(words).toContainText("The game is over");
  await board.shows("");
});

test("the clock stops while the game is out of sight", async ({ board, page }) => {
  const said = (running) =>
    page.waitForEvent("console", (message) => message.text().includes(`"running":${running}`));
  await board.start();
  // Either shell is handed its requests as JSON.
  await page.evaluate(() => {
    const { stringify } = JSON;
    JSON.stringify = (value) => {
      if (value?.ask) console.debug(stringify(value));
      return stringify(value);
    };
  });
  await board.newGame({ timed: "yes", minutes: "600" });
  await expect(page.locator("#own-clock")).toHaveText(/^59\d:/);
  for (const button of ["Set up", "Save"]) {
    await Promise.all([said(false), board.press(button)]);
    await expect(page.locator("#own-clock")).not.toHaveClass(/running/);
    await Promise.all([said(true), board.press("Cancel")]);
  }
});

test("a finished game outlives its review, and Undo takes back only the resignation", async ({
  board,
  page,
}) => {
  await board.start("--black", "b1 h8 i8 j8 k8", "--white", "a1 a3 a5 a7 a9", "o1 o3");
  await board.newGame({ here: true });
  await board.press("Resign");
  await board.press("Sure?");
  await board.press("Review");
  await expect(page.locator("#review-start")).toHaveText("Review again");
  await expect(page.locator("#game-buttons")).toContainText("Rematch");
  await page.locator("#game-buttons").getByText("Undo").click();
  await expect(page.locator("#game-words")).toContainText("Your move.");
  await expect(board.stones).toHaveCount(12);
});

test("a game that is set aside is taken up on its own terms", async ({ board, page }) => {
  const words = page.locator("#game-words");
  await board.start();
  await board.newGame({ opening_rule: "taraguchi-10", timed: "yes", minutes: "300" });
  await board.click("h8");
  // Either way, Pentad's decision stays to be read when the turn is the person's again.
  await expect(words).toContainText(/(Place move|Choose your colour).*Pentad/);
  const before = await words.textContent();
  await board.press("Analyse");
  await board.menu("Play from this position");
  await expect(page.locator("#terms [name=opening_rule]")).toHaveValue("taraguchi-10");
  await expect(page.locator("#terms [name=minutes]")).toHaveValue("300");
  await board.press("Cancel");
  await board.press("Back to the game");
  await expect(words).toHaveText(before);
  await expect(page.locator("#own-clock")).toBeVisible();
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
