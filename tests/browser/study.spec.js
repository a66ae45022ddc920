import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./board.js";

test("a tree is grown, annotated, reordered and pruned @main", async ({ board, page }) => {
  await board.start();
  await board.click("h8 i9 j10");
  await board.press("Back");
  await board.press("Back");
  await board.click("g7 f6");
  await board.lists("h8 i9", "(g7 f6", "j10");
  await page.locator("#comment").fill("An idea ] of mine");
  await board.press("Label");
  await board.click("a1 b1");
  await board.click("c1", { button: "right" });
  await expect(page.locator("#board .badge.label")).toHaveText(["A", "B"]);

  await board.press("Main line");
  await board.lists("h8 g7", "(i9 j10", "f6");
  await page.locator("[data-move=i9]").click();
  await board.press("Delete");
  await board.lists("h8 g7 f6");
  await page.keyboard.press("Control+z");
  await board.lists("h8 g7", "(i9 j10", "f6");
  expect(String(await board.save("sgf"))).toContain(
    "(;W[gg]\n;B[ff]C[An idea \\] of mine]LB[aa:A][ba:B]MA[ca])",
  );
});

test("the board is turned, renumbered and set up", async ({ board, page }) => {
  await board.start("a1 b3", "--size", "9x7");
  await board.menu("Rotate");
  await board.shows("g1 e2");
  await board.menu("Mirror");
  await board.menu("Row 1 at the bottom");
  await board.shows("a9 c8");
  await page.keyboard.press("Escape");

  await board.press("Set up");
  await board.click("a9 d4 d5");
  await board.click("e5", { button: "right" });
  await page.locator("[name=turn]").selectOption("White");
  await board.reload();
  await board.press("Done");
  await expect(page).toHaveURL(/size=7x9&rows=bottom&black=d4d5&white=c8e5&turn=white$/);
  await expect(page.locator("#status")).toHaveText("White to move");
});

test("what is saved in each format opens again @main", async ({ board, page }) => {
  await board.start();
  await board.opened("mine.sgf", "(;RU[renju];B[hh]C[First](;W[ii])(;W[gg]))");
  const [lib, psq] = [await board.save("lib"), await board.save("psq")];
  await expect(page.locator("#notices")).toContainText(".psq cannot hold variations, comments");
  await board.opened("mine.lib", lib);
  await board.lists("h8 i7", "(g9");
  await expect(page.locator("#comment")).toHaveValue("First");
  await board.opened("mine.psq", psq);
  await board.lists("h8 i9");
});

test("a collection is searched, and keeps each game's edits", async ({ board, page }) => {
  await board.start();
  await board.opened("club.sgf", "(;PB[Ann];B[aa])(;B[bb];W[bb])(;PB[Bo];B[cc])");
  await expect(page.locator("#game-list")).toContainText("move 2: b2 is already occupied");
  await page.locator("#query").fill("bo");
  await expect(page.locator("#found")).toHaveText("1 game");
  await page.locator("#game-list button").click();
  await expect(page.locator("#games-dialog")).toBeHidden();
  await board.click("d4");
  await page.goBack();
  await board.shows("a1");
  // The arrow passes over the damaged game.
  await board.press("Next game");
  await expect(page.locator("#game-number")).toHaveText("Game 3 of 3");
  expect(String(await board.save("sgf", true))).toMatch(/Ann.*Bo.*W\[dd\]/s);
});

test("a bad file names its cause and leaves the work alone; a hostile one stays text", async ({
  board,
  page,
}) => {
  await board.start("h8 i9");
  await board.open("cut.sgf", "(;B[hh];W[zz])");
  await expect(page.locator("#open-error")).toContainText(
    "cut.sgf: line 1, move 2: z26 is off the 15x15 board",
  );
  await page.keyboard.press("Escape");
  await board.shows("h8 i9");

  const markup = "<img src=x onerror=alert(1)>";
  await board.opened(
    `${markup}.sgf`,
    `(;PB[${markup}]EV[${markup}];B[hh]C[${markup}]LB[aa:${markup}])`,
  );
  await expect(page.locator("#tree")).toContainText(markup);
  await expect(page.locator("#board .label")).toHaveText(markup);
  await expect(page.locator("#black-name")).toHaveValue(markup);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a large library is listed one line at a time", async ({ board, page, folder }) => {
  const letters = [..."abcdefg"];
  const points = letters.flatMap((x) => letters.map((y) => x + y));
  const answers = (first) =>
    points
      .filter((point) => point !== first)
      .map((point) => `(;W[${point}])`)
      .join("");
  writeFileSync(
    join(folder, "large.sgf"),
    `(;${points.map((point) => `(;B[${point}]${answers(point)})`).join("")})`,
  );
  await board.start("large.sgf");
  await expect(page.locator("#board .stone.next")).toHaveCount(49);
  await board.click("c3 g7");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Home");
  await board.lists("c3 g6");
});

test("pasted text is text already, whatever it says of its encoding", async ({ board, page }) => {
  await board.start();
  await board.paste("(;CA[gb2312]SZ[15]PB[张三];B[hh]C[黑胜])");
  await expect(page.locator("#black-name")).toHaveValue("张三");
  await expect(page.locator("#comment")).toHaveValue("黑胜");
});

test("garbled text is warned of, in no flag's name, until that is dismissed", async ({
  board,
  page,
}) => {
  const warning = page.locator("#facts .warning");
  await board.start();
  await board.opened("odd.sgf", Buffer.from("(;B[hh]C[caf\xe9])", "latin1"));
  await expect(warning).toContainText("choose its encoding");
  await expect(warning).not.toContainText("--");
  await board.press("Hide these warnings");
  await board.reload();
  await expect(warning).toHaveCount(0);
  await expect(page.locator("#encoding")).toBeVisible();
});

test("the address alone holds the position", async ({ board, page }) => {
  await board.start();
  await page.goto(`${board.address}#id=0123abcd&rule=renju&size=19&moves=j10k11`);
  await board.shows("j10 k11");
  await expect(page.locator("#legend")).toContainText("renju 19×19");
  await page.goto(`${board.address}#moves=h8h8`);
  await expect(page.locator("#notices")).toContainText("h8 is already occupied");
  await expect(page).toHaveURL(/moves=j10k11$/);
});
