import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { defineConfig } from "@playwright/test";

/** The system's own browser: the one that `variable` names, or else the first on the path. */
function browser(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? paths.find(existsSync);
  if (!path) throw new Error(`install ${names[0]}, or set ${variable} to its path`);
  return path;
}

const chromium = {
  reducedMotion: "reduce",
  launchOptions: {
    executablePath: browser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu"],
  },
};

const firefox = {
  browserName: "firefox",
  // This channel speaks WebDriver BiDi, and so needs no patched build. Playwright is held at
  // 1.64, since later versions send a command that Firefox ESR 153 lacks.
  channel: "moz-firefox",
  launchOptions: {
    executablePath: browser("FIREFOX", ["firefox-esr", "firefox"]),
    // It announces no download that a script has made, so the tests look here.
    downloadsPath: resolve("target/browser-tests/downloads"),
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  },
};

// A test of the board runs against `pentad board` and against dist/web, unless a tag says which.
const server = { grepInvert: /@site/ };
const site = { grepInvert: /@server/, testIgnore: ["messages.spec.js", "pages.spec.js"] };

// No test waits for a time. The limits are only there to end one that hangs.
export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests",
  timeout: 240_000,
  expect: { timeout: 60_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: { viewport: { width: 1280, height: 800 } },
  projects: [
    { name: "chromium", ...server, use: chromium },
    { name: "firefox", ...server, grep: /@main/, use: firefox },
    { name: "site", ...site, use: { ...chromium, isSite: true } },
    { name: "site-firefox", ...site, grep: /@main/, use: { ...firefox, isSite: true } },
  ],
});
