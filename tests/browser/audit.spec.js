import { expect, test } from "./board.js";

// Black has an open three, which neither of White's replies stops.
const LIBRARY = "(;GM[4]SZ[15];B[ca];W[hh];B[da];W[hi];B[ea](;W[aa]C[Mine])(;W[oo]))";

test("an audit opens a marked copy, whose marks lead to their moves", async ({ board, page }) => {
  await board.start();
  await board.opened("three.sgf", LIBRARY);
  await page.getByRole("tab", { name: "Audit" }).click();
  await page.getByLabel("Effort").selectOption("Quick");
  await board.press("Audit the tree");
  await expect(page.locator("#file-name")).toHaveText("three-audited.sgf");
  await page.locator(".audit-mark.refuted", { hasText: "6. a1" }).click();
  await board.shows("c1 h8 d1 h9 e1 a1");
  await expect(page.locator("#board .badge.label")).toHaveText(["!*"]);
  expect(String(await board.save("sgf"))).toContain("Mine\nAudit: refuted. White's chance is 0%");
});
