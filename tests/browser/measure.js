// Prints the figures of docs/site.md. It takes the folder of a release build, and needs dist/web.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { FileHost } from "./file-host.js";

const ROUNDS = 9;
const SEARCH_SECONDS = 3;
const POSITIONS = [
  ["freestyle", "b2c3d2c1"],
  ["renju", "h8i9f6i7"],
  ["standard", "h8g7m7i9"],
];

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const spread = (all) => `median ${median(all).toFixed()}, longest ${Math.max(...all).toFixed()} ms`;

/** Runs in the page: notes the first line's time, and what the workers say. */
function watch() {
  window.firstLine = new Promise((resolve) => {
    const look = () => document.querySelector("#lines .worth") && resolve(performance.now());
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  window.Worker = class extends Worker {
    constructor(...terms) {
      super(...terms);
      this.addEventListener("message", ({ data }) => data?.end && window.onEnd?.(data.end));
    }
  };
}

/** Runs in the page. The time is from the click to the worker's word that it has finished. */
async function stopAfter(wait) {
  const engine = document.getElementById("engine-switch");
  await new Promise((resolve) => setTimeout(resolve, wait));
  const ended = new Promise((resolve) => (window.onEnd = resolve));
  const start = performance.now();
  engine.click();
  if ((await ended) !== "done") throw new Error("the worker did not stop by itself");
  const taken = performance.now() - start;
  engine.click();
  return taken;
}

/** Runs in the page: the speed that an analysis of one line reports last. */
async function speedOf(seconds) {
  const [{ think }, { state }] = await Promise.all(
    ["server", "state"].map((name) => import(`./web/board/${name}.js`)),
  );
  const order = { job: "analyse", lines: 1, threat: false, seconds, place: state.view.place };
  let speed = 0;
  for await (const news of think(order, new AbortController().signal)) speed = news.speed ?? speed;
  return speed;
}

/** Each position's speed on the page at `address`. */
async function speeds(page, address) {
  const found = [];
  await page.addInitScript(() => location.host && (localStorage.pentad = '{"engine": false}'));
  for (const [rule, moves] of POSITIONS) {
    await page.goto("about:blank");
    await page.goto(`${address}#rule=${rule}&moves=${moves}`);
    await page.waitForSelector("body.ready");
    found.push(await page.evaluate(speedOf, SEARCH_SECONDS));
  }
  return found;
}

const folder = mkdtempSync(join(tmpdir(), "pentad-"));
const options = ["board", "--no-open", "--port", "0", "--data", join(folder, "data")];
const server = spawn(join(process.argv[2] ?? "target/release", "pentad"), options);
const [announced] = await once(createInterface(server.stdout), "line");
const { launchOptions } = config.projects[0].use;
const browser = await chromium.launchPersistentContext(join(folder, "profile"), launchOptions);
const host = new FileHost();
try {
  const [page, address] = [await browser.newPage(), await host.listen()];
  await page.addInitScript(watch);
  const load = async (moves) => {
    await page.goto("about:blank");
    await page.goto(`${address}#moves=${moves}`);
    return page.evaluate(() => window.firstLine);
  };
  await load("b2c3");
  const bytes = host.asked.reduce((sum, path) => sum + gzipSync(host.read(path)).length, 0);
  console.log(`First visit: ${(bytes / 1e6).toFixed(2)} MB with gzip`);

  const [loads, stops] = [[], []];
  // A new position each time, of which no analysis is kept.
  for (let round = 0; round < ROUNDS; round++) loads.push(await load(`b2c3a${4 + round}`));
  console.log(`Cached load to first line: ${spread(loads)}`);
  for (let round = 0; round < ROUNDS; round++)
    stops.push(await page.evaluate(stopAfter, 300 + 107 * round));
  console.log(`Stop: ${spread(stops)}`);

  const own = await speeds(page, address);
  const native = await speeds(page, announced.split(" ").at(-1));
  const share = own.reduce((sum, speed, index) => sum + speed / native[index], 0) / own.length;
  console.log(`Nodes a second: ${Math.round(100 * share)}% of native (${own} to ${native})`);
} finally {
  await Promise.all([browser.close(), host.close(), server.kill(), once(server, "exit")]);
  rmSync(folder, { recursive: true });
}
