import { expect, test } from "./board.js";

test("the best line's wins and draws add up, and a proof is certain", async ({ board, page }) => {
  await board.start("h8", "i9");
  await page.getByRole("switch", { name: "Engine" }).check();
  const outcomes = page.locator("#outcomes");
  await expect(outcomes).toHaveText(/^Black wins \d+%Draw \d+%White wins \d+%$/);
  const shares = (await outcomes.textContent()).match(/\d+/g).map(Number);
  expect(shares.reduce((sum, share) => sum + share)).toBe(100);

  await board.paste("(;AB[hh:kh]AW[gh][aa][ac][ae]PL[B])");
  await expect(outcomes).toHaveText("Black wins 100%Draw 0%White wins 0%");
});
