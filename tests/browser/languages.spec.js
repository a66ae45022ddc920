// The main flows in each language but English, which the other tests speak.

import { readdirSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { expect, test } from "./board.js";
import { MESSAGES, read } from "./catalogue.js";
import { SCREENS, fits } from "./fits.js";

const LOCALES = { zh: "zh-CN", ja: "ja-JP", ru: "ru-RU", vi: "vi-VN" };
/** Black has a four, misses the five, and loses. */
const MISSED = "(;RU[renju]AB[ba][hh:kh]AW[gh][bb:be]PL[B];B[oa];W[bf])";
/** Names of programs, formats and keys, which every language keeps. */
const NAMES =
  "pentad sgf lib psq svg png renlib piskvork yixin rapfi renju net playok rif vcf vct gbk big utf " +
  "ctrl enter esc home end delete space english";

const messagesOf = (language) =>
  readdirSync(`${MESSAGES}/${language}`)
    .map((file) => read(`${MESSAGES}/${language}/${file}`))
    .join("\n");

/** Runs of three letters or more, in any alphabet that has words. */
const wordsOf = (text) => text.toLowerCase().match(/\p{sc=Latin}{3,}/gu) ?? [];

/** Runs in the page: all that a person or a screen reader is given. */
function everythingSaid() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const shown = [...root.querySelectorAll("*")].filter((one) => one.checkVisibility());
  const extras = shown.flatMap((one) => [
    ...["title", "aria-label", "placeholder"].map((name) => one.getAttribute(name)),
    one.matches("textarea, input:not([type], [name])") && one.value,
    one.matches("text") && one.textContent,
  ]);
  return [document.title, root.innerText, ...extras].filter(Boolean).join("\n");
}

/** A player of one language, who finds each button by that language's words. */
function playerOf(language, board) {
  const { page } = board;
  const messages = messagesOf(language);
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(messages));
  const t = (key, args) => bundle.formatPattern(bundle.getMessage(key).value, args);
  const prose = messages.replace(/^(#.*|\s*[\w.-]+ =)|\{[^{}\n]*(\}|->)|\[\w+\]/gm, " ");
  const date = new Date().toLocaleString(language, { dateStyle: "medium" });
  const known = new Set(wordsOf(`${NAMES} Tiếng Việt ${date} ${prose}`));
  const foreign = async () =>
    wordsOf(await page.evaluate(everythingSaid)).filter((word) => !known.has(word));
  return {
    t,
    press: (key, args) => board.press(t(key, args)),
    async paste(text) {
      await this.press("open");
      await page.locator("#pasted").fill(text);
      await this.press("open-text");
    },
    /** Once `selector` shows, there is no English, and all fits. */
    async sees(selector) {
      await expect(page.locator(selector).first()).toBeVisible();
      await board.settled();
      expect(await foreign()).toEqual([]);
      await fits(page);
    },
  };
}

for (const [language, locale] of Object.entries(LOCALES)) {
  test.describe(`in ${language}`, () => {
    // Russian's words are the longest, and a phone has the least room for them.
    test.use({ locale, viewport: language === "ru" ? SCREENS.phone : SCREENS.laptop });

    // The static site has the same messages, so one language does for it.
    const tag = language === "ja" ? [] : "@server";

    test("a game, a study and their errors have no English", { tag }, async ({ board, page }) => {
      const player = playerOf(language, board);
      await board.start();
      await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${language}`));
      await player.sees("#welcome");
      await player.press("more-button");
      await player.sees("#model-made");

      await page.keyboard.press("Escape");
      await player.press("play");
      await page.locator("#terms [name=strength]").fill("0");
      await page.locator("#terms [name=opening_rule]").selectOption("yamaguchi");
      await player.sees("#swap-note");
      await player.press("start-game");
      await board.click("a1");
      await player.sees(".refusal");
      await board.click("h8 h9 i9");
      await player.sees("#choices button");
      await player.press("resign");
      await player.press("resign-sure");
      await player.sees(".outcome");

      await player.paste("h8 i9 h8");
      await player.sees("#open-error");
      await page.keyboard.press("Escape");
      await player.paste(MISSED);
      await player.press("review-game");
      await page.locator("button.mistake").click();
      await player.sees("#board .ring.good");
      await page.locator("#comment").fill("123");
      await board.reload();
      await expect(page.locator("#comment")).toHaveValue("123");
      await expect(page.locator("#verdicts")).toContainText("100% → 0%");
      await player.press("solve");
      await player.sees("#solution .line");
      await player.press("save-button");
      await page.locator("[name=format][value=psq]").check();
      await player.sees("#save-form");
      await page.locator("[name=format][value=lib]").check();
      await player.press("save-file");
      await player.sees("#notices .notice");

      await player.press("retry-mistakes", { count: 1 });
      await board.click("o15");
      await player.sees(".words.failed");
    });
  });
}

test("the menu changes the language at once, and the choice is kept", async ({ board, page }) => {
  await board.start("h8", "h9", "i9", "--rule", "renju");
  await board.press("More");
  await expect(page.locator("#model-made")).toBeHidden();
  await page.getByLabel("Language").selectOption({ label: "日本語" });
  await expect(page.locator("#model-made")).toContainText("AI モデル");
  await expect(page.locator("#legend")).toHaveText(/白番.*花月 · 連珠 15×15/);
  await board.reload();
  await expect(page.locator("#review-start")).toHaveText("対局を振り返る");
  await board.press("その他");
  await page.getByLabel("言語").selectOption("auto");
  await expect(page.locator("#review-start")).toHaveText("Review the game");
});

test.describe("with a Russian keyboard", () => {
  test.use({ locale: "ru" });

  test("a key is the Latin one in its place", async ({ board, page }) => {
    await board.start("h8");
    const stone = page.locator("#board .stone text");
    await expect(stone).toHaveText("1");
    await page.locator("body").dispatchEvent("keydown", { key: "т", code: "KeyN" });
    await expect(stone).toHaveText("");
  });
});
