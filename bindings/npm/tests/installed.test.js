// The package that `scripts/package.sh npm` built, in a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import test, { after, before } from "node:test";
import { chromium } from "@playwright/test";

const ROOT = resolve(import.meta.dirname, "../../..");
const project = mkdtempSync(join(tmpdir(), "pentad-"));

/** @type {(program: string, ...words: string[]) => string} */
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8" });

/** @param {string} language */
function example(language) {
  const readme = readFileSync(join(project, "node_modules/pentad/README.md"), "utf8");
  return readme.split(`\`\`\`${language}\n`)[1].split("```")[0];
}

before(() => {
  const version = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.*)"/m)?.[1];
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", join(ROOT, `dist/pentad-${version}.tgz`));
});
after(() => rmSync(project, { recursive: true }));

test("the README's example fits the types, runs and ends", () => {
  writeFileSync(join(project, "example.ts"), example("js"));
  run(join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "example.ts");
  assert.match(run(process.execPath, "example.js"), /^[a-o]\d+ 0\.\d+\n/);
});

test("the README's page runs in a browser, which outlives a failed download", async (context) => {
  const server = createServer(async ({ url = "" }, response) => {
    const type = url === "/" ? "text/html" : url.endsWith(".js") ? "text/javascript" : "text/plain";
    const body = url === "/" ? example("html") : await readFile(project + url).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  }).listen(0, "127.0.0.1");
  context.after(() => server.close());
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const { projects } = (await import(join(ROOT, "playwright.config.js"))).default;
  const browser = await chromium.launch(projects[0].use.launchOptions);
  context.after(() => browser.close());

  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.getByText(/^[a-o]\d+$/).waitFor({ timeout: 120_000 });

  rmSync(join(project, "node_modules/pentad/engine/caro.weights"));
  const answers = await page.evaluate(async (address) => {
    /** @type {typeof import("pentad")} */
    const { analyse, bench } = await import(address);
    const failure = await bench({ nodes: 100 }).catch(String);
    return [failure, await analyse("h8 i9", { rule: "renju", nodes: 5000 })];
  }, "/node_modules/pentad/src/browser.js");
  assert.match(String(answers[0]), /cannot load .*caro.weights: status 404/);
  const { analyse } = await import("pentad");
  assert.deepEqual(answers[1], await analyse("h8 i9", { rule: "renju", nodes: 5000 }));
});
