// A `pentad board` or a file host of its own for each test, and a page on it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { test as base, expect } from "@playwright/test";
import { FileHost } from "./file-host.js";

export const programs = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug");

class Board {
  constructor(page, folder, downloads) {
    Object.assign(this, {
      page,
      folder,
      downloads,
      stones: page.locator("#board .stone:not(.ghost, .next, .offer, .proposed)"),
    });
  }

  async serve(...args) {
    const options = [
      "--no-open",
      "--port",
      this.address ? new URL(this.address).port : "0",
      "--data",
      "data",
    ];
    this.server = spawn(join(programs, "pentad"), ["board", ...options, ...args], {
      cwd: this.folder,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await once(createInterface(this.server.stdout), "line");
    this.address = line.split(" ").at(-1);
  }

  /** As a crash would. */
  async kill() {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
    this.server = null;
  }

  /** The engine is off unless a test turns it on, to spare the machine. */
  async start(...args) {
    await this.serve(...args);
    await this.page.context().addInitScript(() => {
      if (location.host) localStorage.pentad ??= '{"engine": false}';
    });
    await this.page.goto(this.address);
    await this.settled();
  }

  /** Another window on the same work. */
  async otherWindow() {
    const other = new Board(await this.page.context().newPage());
    await other.page.goto(this.page.url());
    await other.settled();
    return other;
  }

  /** Until every request has been answered. */
  settled() {
    return expect(this.page.locator("body.ready")).toHaveAttribute("data-waiting", "0");
  }

  async reload() {
    await this.settled();
    await this.page.reload();
    await this.settled();
  }

  /** Where a point is in the board's element, by the coordinates that are drawn. */
  async place(name) {
    const [, column, row] = /(\D+)(\d+)/.exec(name);
    return this.page.locator("#board").evaluate(
      (svg, texts) => {
        const labels = [...svg.querySelectorAll(".coordinates text")];
        const [x, y] = texts.map((text) =>
          labels.find((label) => label.textContent === text).getBoundingClientRect(),
        );
        const { left, top } = svg.getBoundingClientRect();
        return { x: x.left + x.width / 2 - left, y: y.top + y.height / 2 - top };
      },
      [column, row],
    );
  }

  async click(names, options = {}) {
    for (const name of names.split(" ")) {
      await this.page.locator("#board").click({ position: await this.place(name), ...options });
      await this.settled();
    }
  }

  /** Wherever the engine has played, one of these is empty. */
  async clickEmpty() {
    const taken = await this.stones.evaluateAll((all) => all.map((stone) => stone.dataset.point));
    await this.click(["a1", "a5", "e1", "e5"].find((point) => !taken.includes(point)));
  }

  async press(name) {
    await this.page
      .getByRole("button", { name, exact: true })
      .filter({ visible: true })
      .last()
      .click();
    await this.settled();
  }

  async menu(name) {
    if (await this.page.locator("#menu").isHidden()) await this.press("More");
    await this.page.locator("#menu").getByText(name, { exact: true }).click();
    await this.settled();
  }

  shows(names, pieces = this.stones) {
    const points = () =>
      pieces.evaluateAll((all) => all.map((piece) => piece.dataset.point).join(" "));
    return expect.poll(points).toBe(names);
  }

  /** The tree's rows, each variation after a `(` for each level. */
  lists(...rows) {
    const text = (row) =>
      "(".repeat(row.dataset.level) +
      [...row.querySelectorAll(".move")].map((move) => move.dataset.move).join(" ");
    return expect
      .poll(() => this.page.evaluate(`[...document.querySelectorAll("#tree .row")].map(${text})`))
      .toEqual(rows);
  }

  async open(name, contents) {
    await this.press("Open");
    await this.page
      .locator("#file")
      .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  }

  async opened(name, contents) {
    await this.open(name, contents);
    await expect(this.page.locator("#file-name")).toHaveText(name);
    await expect(this.page.locator("#open-dialog")).toBeHidden();
    await this.settled();
  }

  async paste(text, isPuzzle = false) {
    await this.press("Open");
    await this.page.getByLabel("Open as puzzles").setChecked(isPuzzle);
    await this.page.locator("#pasted").fill(text);
    await this.press("Open the text");
    await expect(this.page.locator("#open-dialog")).toBeHidden();
  }

  async save(format, isWhole = false) {
    await this.press("Save");
    await this.page.locator(`[name=format][value=${format}]`).check();
    if (isWhole) await this.page.getByLabel("Every game").check();
    if (this.downloads) {
      const path = join(
        this.downloads,
        `${await this.page.locator("#save-name").inputValue()}.${format}`,
      );
      rmSync(path, { force: true });
      await this.press("Save the file");
      // Firefox holds the name with an empty file, and then renames the whole one to it.
      await expect.poll(() => existsSync(path) && readFileSync(path).length).toBeTruthy();
      return readFileSync(path);
    }
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.press("Save the file"),
    ]);
    return readFileSync(await download.path());
  }

  async newGame(fields) {
    await this.press("Play");
    for (const [name, value] of Object.entries({ strength: "0", ...fields })) {
      const field = this.page.locator(`#terms [name=${name}]`);
      if (name === "color") await field.nth(value).check();
      else if (name === "here") await field.check();
      else if (["rule", "opening_rule", "timed"].includes(name)) await field.selectOption(value);
      else await field.fill(value);
    }
    await this.press("Start the game");
  }
}

/** The static site, which is given in its address or its Open dialog what the command is given. */
class Site extends Board {
  host = new FileHost();
  #file = null;

  async serve(...args) {
    const names = ["rule", "size", "rows", "black", "white", "to-move"];
    const options = Object.fromEntries(names.map((name) => [name, { type: "string" }]));
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const { "to-move": turn, ...fields } = values;
    const words = positionals.join(" ");
    this.#file = words && existsSync(resolve(this.folder, words)) ? words : null;
    const given = Object.entries({ ...fields, turn, moves: this.#file ? "" : words });
    const fragment = given.flatMap(([name, text]) => (text ? [`${name}=${text}`] : [])).join("&");
    this.address = (await this.host.listen()) + (fragment && `#${fragment.replaceAll(" ", "")}`);
  }

  kill() {
    return this.host.close();
  }

  async start(...args) {
    await super.start(...args);
    if (!this.#file) return;
    await this.opened(basename(this.#file), readFileSync(resolve(this.folder, this.#file)));
    await this.page.keyboard.press("Escape");
    await this.page.evaluate(() => document.activeElement.blur());
  }
}

export const test = base.extend({
  isSite: [false, { option: true }],

  // Playwright reads a fixture's needs from this pattern.
  // eslint-disable-next-line no-empty-pattern
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), "pentad-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  async page({ page }, use) {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },

  async board({ page, folder, launchOptions, isSite }, use) {
    const board = new (isSite ? Site : Board)(page, folder, launchOptions.downloadsPath);
    await use(board);
    await board.kill();
  },
});

export { expect };
