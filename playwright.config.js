import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ??
  execFileSync(
    "sh",
    ["-c", "command -v chromium || command -v chromium-browser || command -v google-chrome"],
    { encoding: "utf8" },
  ).trim();

// No test waits for a time. The limits are only there to end one that hangs.
export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests",
  timeout: 240_000,
  expect: { timeout: 60_000 },
  workers: 1,
  retries: 1,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    launchOptions: { executablePath: chromium, args: ["--disable-gpu"] },
  },
});
