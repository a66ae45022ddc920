// The pages that `pentad review` and `pentad match` write.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, programs, test } from "./board.js";
import { SCREENS, fits } from "./fits.js";

async function write(page, folder, name, ...args) {
  execFileSync(join(programs, "pentad"), args, { cwd: folder, stdio: "pipe" });
  await page.goto(pathToFileURL(join(folder, name)).href);
}

const review = (page, folder, ...args) =>
  write(page, folder, "review.html", "review", ...args, "--nodes", "50", "--html");

test("a review's address follows the move, and Back works @main", async ({ page, folder }) => {
  const move = page.locator("#move");
  await review(page, folder, "h8 g8 i8 b2 j8 b3 b1 b4 k8 b5 o1 b6");
  await expect(page.locator("#legend")).toContainText("rule assumed");
  await page.keyboard.press("Home");
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/#game=1&move=3$/);
  await page.reload();
  await expect(move).toContainText("3. i8");
  await page.getByRole("link", { name: "11. o1??" }).first().click();
  await expect(move).toHaveText("11. o1??");
  await page.goBack();
  await expect(move).toContainText("3. i8");
});

test("a long review fits a phone, and a click lands on what was clicked", async ({
  page,
  folder,
}) => {
  // Pairs of columns alternate, so that no five comes about. Then Black misses one.
  const points = Array.from({ length: 160 }, (_, index) => [index % 20, Math.floor(index / 20)]);
  const sides = [0, 1].map((side) => points.filter(([x, y]) => ((x >> 1) + y) % 2 === side));
  const names = sides[0]
    .flatMap((point, index) => [point, sides[1][index]])
    .map(([x, y]) => String.fromCharCode(97 + x) + (y + 1));
  await page.setViewportSize(SCREENS.phone);
  await review(
    page,
    folder,
    `${names.join(" ")} a20 t20 b20 t18 c20 t16 d20 t14 j15 t12`,
    "--size",
    "20",
  );
  for (const viewport of [SCREENS.laptop, SCREENS["phone on its side"], SCREENS.phone]) {
    await page.setViewportSize(viewport);
    await fits(page);
  }
  await page.locator("#moves button").nth(99).dblclick();
  await expect(page.locator("#move")).toContainText("100. ");
  await page
    .locator("#graph .mistake")
    .last()
    .click({ position: { x: 2, y: 4 }, force: true });
  await expect(page.locator("#criticism")).toContainText("Better:");
});

test("names stand beside their own colours, and crosses have a legend", async ({
  page,
  folder,
}) => {
  writeFileSync(
    join(folder, "game.sgf"),
    "(;RU[renju]PB[أحمد]PW[דוד]RE[B+]GC[Black wins: crash];B[hh];W[aa];B[ih];W[ac];B[jg];W[ae];B[jf];W[ag])",
  );
  await review(page, folder, "game.sgf");
  await page.keyboard.press("End");
  const lefts = await page
    .locator("#players :is(.disc, bdi)")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().left));
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  await expect(page.locator("#board .forbidden")).toHaveAttribute("data-point", "j8");
  await expect(page.locator("#legend")).toContainText("Forbidden to Black");
  await expect(page.locator("#facts")).toContainText("White crashed");
});

test("a shard's report has the games' own numbers, a filter and a warning @main", async ({
  page,
  folder,
}) => {
  writeFileSync(join(folder, "openings.txt"), "h8 i9\n");
  const mock = `'${resolve("tests/arena/mock-engine.sh")}'`;
  const engines = [
    "--engine",
    `${mock} 0,0 1,0`,
    "--name",
    "steady",
    "--engine",
    `${mock} ERROR`,
    "--name",
    "shaky",
  ];
  await page.setViewportSize(SCREENS.phone);
  await write(
    page,
    folder,
    "out/report.html",
    "match",
    ...engines,
    "--games",
    "12",
    "--shard",
    "2/3",
    "--openings",
    "openings.txt",
    "--turn-ms",
    "60000",
    "--out",
    "out",
  );
  await expect(page.locator("#games option")).toHaveText([/^3\./, /^4\./, /^9\./, /^10\./]);
  await expect(page.locator(".warning")).toContainText("openings were repeated");
  await expect(page.getByRole("heading", { name: "Forfeits (4)" })).toBeVisible();
  await fits(page);

  await page
    .locator("tr", { hasText: "shaky" })
    .locator("[data-heading='As Black']")
    .getByRole("link", { name: "-2" })
    .click();
  await page.reload();
  await expect(page.locator("#games option")).toHaveText([/^4\..*Black refused to play/, /^10\./]);
  await page.getByRole("link", { name: "Game 9" }).click();
  await expect(page.locator("#games")).toHaveValue("9");
});
