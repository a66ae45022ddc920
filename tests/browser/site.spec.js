// What only the static site does: fetching, keeping and updating itself, and stopping a worker.

import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { expect, test } from "./board.js";

const engineOn = (page) => page.getByRole("switch", { name: "Engine" }).check();
const large = ({ asked }) => asked.flatMap((path) => path.match(/\w+\.(weights|proof)/g) ?? []);

/** Changes a file as a new build would. */
function publish(host, path, addition) {
  const sum = () => createHash("sha256").update(host.read(path)).digest("hex");
  const before = sum();
  host.changes.set(path, host.read(path) + addition);
  const worker = String(host.read("service-worker.js"));
  host.changes.set("service-worker.js", worker.replace(before, sum()));
}

const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((go) => setTimeout(go, 20));
  });

test("a first visit is small, and then works offline @site @main", async ({ board, page }) => {
  await board.start("h8 i9");
  await engineOn(page);
  await expect(page.locator("#lines .worth")).toHaveCount(3);
  const { host } = board;
  expect(large(host)).toEqual(["freestyle.weights"]);
  const sizes = host.asked.map((path) => gzipSync(host.read(path)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_500_000);

  await board.kill();
  await board.reload();
  await board.click("g9");
  await expect(page.locator("#lines .worth")).toHaveCount(3);
  await page.locator("#rule").selectOption("renju");
  await expect(page.locator("#notices")).toContainText("needs renju.weights");

  await board.serve();
  await board.click("g7");
  await expect(page.locator("#lines .worth")).toHaveCount(3);
  expect(large(host)).toEqual(["freestyle.weights", "renju.weights"]);
});

test("the proof is fetched once Pentad plays from it @site", async ({ board, page }) => {
  await board.start();
  await board.newGame({ color: 0, strength: "100" });
  await board.click("h8");
  await expect(board.stones).toHaveCount(2);
  expect(large(board.host)).not.toContain("freestyle.proof");

  await board.newGame({ color: 1, strength: "100" });
  await board.shows("h8");
  await board.kill();
  await page.goto(`${board.address}#moves=h8a1`);
  await board.reload();
  await expect(page.locator("#book")).toContainText("Win");
});

test("everything can be fetched ahead @site", async ({ board, page }) => {
  await board.start("h8 a1");
  await board.menu("Download everything (4 MB)");
  await expect(page.locator("#notices")).toContainText("Every rule now works offline");
  await expect(page.locator("#book")).toContainText("Win");
  await board.kill();
  await board.reload();
  await page.locator("#rule").selectOption("caro-overline");
  await engineOn(page);
  await expect(page.locator("#lines .worth")).toHaveCount(3);
});

test("a search is stopped, not its worker ended @site @main", async ({ board, page }) => {
  await board.start("h8 i9");
  await page.evaluate(() => {
    window.ends = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      const note = ({ data }) => data?.end && window.ends.push(data.end);
      if (!this.isWatched) this.addEventListener("message", note);
      // A busy machine must not pass for a worker that is deaf.
      if (message.job) this.terminate = () => {};
      this.isWatched = true;
      postMessage.call(this, message, ...rest);
    };
  });
  await engineOn(page);
  // Without its time limit, nothing else can end the search.
  await page.locator("#deeper").dispatchEvent("click");
  await expect(page.locator("#lines .worth")).toHaveCount(3);
  await page.evaluate(() => (window.ends = []));
  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await expect.poll(() => page.evaluate(() => window.ends)).toContain("done");
});

test("a new version comes whole, or not at all @site", async ({ board, page }) => {
  const version = (one) => one.evaluate(() => window.version).catch(() => "loading");
  await board.start("h8 i9");
  const { host } = board;
  const other = await board.otherWindow();

  // The host has the new list, but not yet the file.
  publish(host, "web/dom.js", "window.version = 2;");
  const file = host.read("web/dom.js");
  host.changes.delete("web/dom.js");
  await checkForUpdate(page);
  await board.reload();
  await expect(page.locator("#notices")).toBeEmpty();

  host.changes.set("web/dom.js", file);
  host.asked = [];
  await checkForUpdate(page);
  // The browser itself looks at the service worker's own two files.
  expect(host.asked.filter((path) => !/service-worker|xz-/.test(path))).toEqual(["web/dom.js"]);
  await board.reload();
  expect(await version(page)).toBeUndefined();
  await page.locator("#notices").getByText("Reload").click();
  for (const one of [page, other.page]) await expect.poll(() => version(one)).toBe(2);
  await board.lists("h8 i9");

  // With no other window to disturb, a reload brings it at once.
  await other.page.close();
  publish(host, "web/dom.js", "window.version = 3;");
  await checkForUpdate(page);
  await board.kill();
  await page.evaluate(() => location.reload());
  await expect.poll(() => version(page)).toBe(3);
  await board.lists("h8 i9");
});

test("a full storage refuses an edit, and loses none @site", async ({ board, page }) => {
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(await board.host.listen());
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 12_000_000 });
  await board.start("h8 i9");
  await board.open("large.sgf", `(;B[aa])${" ".repeat(16_000_000)}`);
  await expect(page.locator("#open-error")).toContainText("storage is full");
  await page.keyboard.press("Escape");
  await board.click("j10");
  await board.reload();
  await board.lists("h8 i9 j10");
});

test("what a closing page has left is stored by the next @site @main", async ({ board, page }) => {
  await board.start("h8");
  await page.evaluate(() => {
    // No worker hears of anything from here on.
    Worker.prototype.postMessage = () => {};
  });
  await page.locator("#comment").fill("Last words");
  await page.reload();
  await board.settled();
  await expect(page.locator("#comment")).toHaveValue("Last words");
});

test("a host that will not serve the packed files has plain ones @site", async ({
  board,
  page,
}) => {
  for (const name of ["pentad_bg.wasm", "freestyle.weights"])
    board.host.changes.set(`web/site/engine/${name}.xz`, null);
  await board.start("h8 i9");
  await board.kill();
  await board.reload();
  await board.shows("h8 i9");
  expect(await page.evaluate(() => navigator.serviceWorker.controller.state)).toBe("activated");
});

test("the site can be installed @site", async ({ board, page }) => {
  await board.start();
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect([manifest.startUrl, manifest.scope]).toEqual([board.address, board.address]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
