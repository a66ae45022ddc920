import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import test from "node:test";
import * as pentad from "pentad";

const TARGET = resolve(import.meta.dirname, "../../..", process.env.CARGO_TARGET_DIR ?? "target");
const FOURS = "h8 g8 i8 a1 j8 a3 k9 a5 k10 o1";
const WON = "h8 a1 i8 a2 j8 a3 k8 g8 l8";
const HOUR_MS = 3_600_000;

/** @param {string[]} words */
const toolbox = (...words) => execFileSync(`${TARGET}/debug/pentad`, words, { encoding: "utf8" });

test("a call answers as the toolbox does", async () => {
  const cases = /** @type {const} */ ([
    ["analyse", "h8 i9", { rule: "renju", lines: 2 }],
    ["analyse", "h8 h9 j10 i9", { opening_rule: "soosorv-8", swaps: "stay,5" }],
    ["solve", FOURS, { mode: "vct" }],
    ["review", WON, { rule: "caro", size: 20 }],
  ]);
  for (const [call, moves, options] of cases) {
    const flags = Object.entries(options).map(([name, it]) => `--${name.replace("_", "-")}=${it}`);
    const expected = JSON.parse(toolbox(call, moves, "--json", "--nodes=3000", ...flags));
    const answer = await pentad[call](moves, { nodes: 3000, ...options });
    assert.deepEqual({ ...answer, time_ms: 0 }, { ...expected, time_ms: 0 });
  }
});

test("the bench has the toolbox's signature", async () => {
  const { signature } = await pentad.bench({ nodes: 20_000 });
  assert.ok(toolbox("bench", "--nodes=20000").includes(signature));
});

test("every kind of position gives the same lines", async () => {
  const game = new pentad.Game(["h8", [8, 8]]);
  const expected = await pentad.analyse("h8 i9", { nodes: 500 });
  assert.deepEqual(await pentad.analyse(game, { nodes: 500 }), expected);
  const fromFile = await pentad.analyse(pentad.to_bytes("game.sgf", game), { nodes: 500 });
  assert.deepEqual(fromFile.lines, expected.lines);
});

test("a signal ends its own search, and those behind it go on", async () => {
  const signal = AbortSignal.timeout(100);
  const [running, waiting, behind] = await Promise.allSettled([
    pentad.analyse("h8 i9", { time_ms: HOUR_MS, signal }),
    pentad.review("h8 i9", { time_ms: HOUR_MS, signal }),
    pentad.analyse(WON, { ply: 8, nodes: 100 }).then(({ best }) => best),
  ]);
  assert.deepEqual(running, { status: "rejected", reason: signal.reason });
  assert.deepEqual(waiting, running);
  assert.deepEqual(behind, { status: "fulfilled", value: "l8" });
});

test("an engine keeps its table until it is cleared, and through a refusal", async () => {
  const engine = new pentad.Engine({ hash_mb: 4 });
  /** @param {number} nodes */
  const depth = async (nodes) =>
    (await engine.analyse("h8 i9", { nodes, lines: 1 })).lines[0].depth;
  const first = await depth(1000);
  await depth(50_000);
  await assert.rejects(engine.move(WON), /the game is over/);
  assert.ok((await depth(1000)) > first);
  await engine.clear();
  assert.equal(await depth(1000), first);
  const endless = engine.analyse("h8", { time_ms: HOUR_MS });
  engine.close();
  await assert.rejects(endless, /closed/);
  await assert.rejects(engine.move("h8"), /closed/);
});

test("a proof comes as a file that can be checked", async () => {
  const { file } = await pentad.solve(FOURS, { proof: "win.lib" });
  assert.ok(file);
  assert.equal((await pentad.check(file)).attacker, "black");
});

test("the network rates a batch", async () => {
  const { value, policy, width, height } = await pentad.evaluate([WON, "h8 g8 i8 a1 j8 a3 k8"]);
  assert.equal(value[0], 0);
  assert.equal(policy[(1 * height + 7) * width + 11], 1);
});

test("a game lists and refuses a foul", () => {
  const game = new pentad.Game("h8 a1 i8 a3 j9 a5 j10 a7", { rule: "renju" });
  assert.deepEqual(game.forbidden_moves, ["j8"]);
  assert.equal(game.legal_moves.length, 225 - 8 - 1);
  assert.throws(() => game.play("j8"), /forbidden/);
  const copy = game.copy();
  copy.play([1, 0]);
  assert.deepEqual([copy.board[0][1], game.board[0][1]], ["black", null]);
  assert.deepEqual(copy.point(copy.undo()), [1, 0]);
});

test("files are read and written, with their warnings", () => {
  /** @type {string[]} */
  const heard = [];
  const on_warning = (/** @type {string} */ sentence) => heard.push(sentence);
  const text = "(;GM[4]CA[gbk]PB[五];B[aa])(;GM[4];B[bb];W[bb])(;GM[4];B[cc])";
  const games = pentad.read_all(text, { skip_damaged: true, on_warning });
  assert.deepEqual(games[0].players, ["五", ""]);
  assert.deepEqual(pentad.read(pentad.to_bytes("all.sgf", games), { game: 2 }).moves, ["c3"]);
  const bytes = pentad.to_bytes("one.pos", games[0], { on_warning });
  assert.deepEqual(pentad.read(bytes, { name: "one.pos" }).board, games[0].board);
  assert.match(heard.join("\n"), /game 2.*occupied\n.*players' names/);
});

test("bad input names its cause", async () => {
  await assert.rejects(pentad.analyse("h8 h8"), /h8 is already occupied/);
  await assert.rejects(pentad.analyse("h8", { nodes: NaN }), /nodes cannot be NaN/);
  // @ts-expect-error The types refuse it too.
  await assert.rejects(pentad.analyse("h8", { timeMs: 5 }), /no option "timeMs"/);
  // @ts-expect-error Likewise.
  await assert.rejects(pentad.analyse(7), /a position is/);
  assert.throws(() => new pentad.Engine({ strength: 101 }), /strength must be/);
});
