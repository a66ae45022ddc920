import json
import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np
import pytest

import pentad
from pentad._results import Fields

ROOT = Path(__file__).parents[3]
TOOLBOX = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug/pentad"
FOURS = "h8 g8 i8 a1 j8 a3 k9 a5 k10 o1"
WON = "h8 a1 i8 a2 j8 a3 k8 g8 l8"
HOUR_MS = 3_600_000


def toolbox(*words: str) -> str:
    return subprocess.run([TOOLBOX, *words], check=True, capture_output=True, text=True).stdout


def assert_declared(value: object) -> None:
    """The types name every field of the JSON, and no other unless it has a default."""
    assert not isinstance(value, dict)
    if isinstance(value, Fields):
        declared = get_type_hints(type(value))
        assert set(vars(value)) <= set(declared)
        value = [getattr(value, name) for name in declared]
    if isinstance(value, list):
        for item in value:
            assert_declared(item)


@pytest.mark.parametrize(
    ("call", "moves", "options"),
    [
        ("analyse", "h8 i9", {"rule": "renju", "lines": 2}),
        ("analyse", "h8 i9 j10", {"ply": 1, "distinct": True, "size": 20, "rows": "bottom"}),
        ("analyse", "g7", {"black": "h8 i8", "white": "a1", "balance": True}),
        ("analyse", "h8 h9 j10 i9", {"opening_rule": "soosorv-8", "swaps": "stay,5"}),
        ("solve", FOURS, {"mode": "vcf", "all": True}),
        ("solve", f"{FOURS} o3", {"defend": True}),
        ("review", WON, {"rule": "standard"}),
        ("review", "h8 h10 a1 g7", {"opening_rule": "swap"}),
    ],
)
def test_a_call_answers_as_the_toolbox_does(call: str, moves: str, options: dict[str, Any]) -> None:
    flags = [
        f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
        for name, value in options.items()
    ]
    expected = json.loads(toolbox(call, moves, "--json", "--nodes=3000", *flags))
    answer = getattr(pentad, call)(moves, nodes=3000, **options)
    assert_declared(answer)
    assert answer.to_dict() | {"time_ms": 0} == expected | {"time_ms": 0}


def test_the_bench_has_the_toolbox_signature() -> None:
    assert pentad.bench(nodes=20_000).signature in toolbox("bench", "--nodes=20000")


def test_the_example_of_the_readme_runs(tmp_path: Path) -> None:
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
    subprocess.run([sys.executable, "-c", examples[0]], cwd=tmp_path, check=True)
    assert pentad.read(tmp_path / "game.sgf").is_over


def test_every_kind_of_position_gives_the_same_lines(tmp_path: Path) -> None:
    game, path = pentad.Game("h8 i9"), tmp_path / "game.sgf"
    pentad.write(path, game)
    expected = pentad.analyse("h8 i9", nodes=500).lines
    positions: list[pentad.Position] = [["h8", (8, 8)], game, path, path.read_bytes()]
    for position in positions:
        assert pentad.analyse(position, nodes=500).lines == expected
    assert pentad.analyse(game, rule="renju", nodes=500).rule == "renju"


def test_threads_get_the_answers_that_one_thread_gets() -> None:
    def ask(moves: str) -> pentad.Analysis:
        return pentad.analyse(moves, nodes=2000)

    positions = [f"h8 {column}9" for column in "abcdefghij"]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(ask, positions)) == [ask(moves) for moves in positions]


@pytest.mark.parametrize(
    "search",
    [
        lambda: pentad.analyse("h8 i9", time_ms=HOUR_MS, threads=2),
        lambda: pentad.solve("h8 i9", mode="any", time_ms=HOUR_MS),
        lambda: pentad.review("h8 i9", time_ms=HOUR_MS),
        lambda: pentad.Engine(book=False).move("h8 i9", time_ms=HOUR_MS),
    ],
)
def test_ctrl_c_ends_a_search(search: Callable[[], object]) -> None:
    # A shell starts a background job with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer can ring only if the search has released the GIL.
    threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        search()
    assert pentad.analyse(WON, ply=8, nodes=100).best == "l8"


def test_another_thread_can_make_an_engine_move_now() -> None:
    engine, game = pentad.Engine(book=False), pentad.Game("h8 i9")
    with ThreadPoolExecutor(1) as pool:
        move = pool.submit(engine.move, game, time_ms=HOUR_MS)
        while not wait([move], timeout=0.02).done:
            engine.stop()
    assert move.result() in game.legal_moves


def test_an_engine_keeps_its_table_until_it_is_cleared() -> None:
    engine = pentad.Engine(hash_mb=4)
    first = engine.analyse("h8 i9", nodes=1000, lines=1).lines[0]
    engine.analyse("h8 i9", nodes=50_000, lines=1)
    assert engine.analyse("h8 i9", nodes=1000, lines=1).lines[0].depth > first.depth
    engine.clear()
    assert engine.analyse("h8 i9", nodes=1000, lines=1).lines[0] == first


def test_the_stronger_engine_wins_with_white() -> None:
    game = pentad.Game(opening_rule="pro")
    engines = {"black": pentad.Engine(strength=0, seed=1), "white": pentad.Engine(seed=1)}
    while game.result is None:
        game.play(engines[game.to_move].move(game, nodes=5000))
    assert game.result.winner == "white"


def test_a_proof_and_a_review_are_written(tmp_path: Path) -> None:
    proof, annotated = tmp_path / "win.lib", tmp_path / "review.sgf"
    assert pentad.solve(FOURS, proof=proof).result == "win"
    assert pentad.check(proof).attacker == "black"
    with pytest.raises(pentad.Error, match="no proof"):
        pentad.check(pentad.Game("h8 i9"))
    with pytest.warns(pentad.InputWarning, match="no win"):
        pentad.solve("h8", mode="vcf", proof=tmp_path / "none.sgf")
    assert not (tmp_path / "none.sgf").exists()

    review = pentad.review(WON, nodes=1000, sgf=annotated)
    assert review.mistakes[0].comment in annotated.read_text()
    with pytest.raises(pentad.Error, match="replace the input"):
        pentad.review(annotated, sgf=annotated)


def test_the_network_rates_a_batch() -> None:
    positions = ["", "h8 a1 i8 a3 i9 a5", "h8 g8 i8 a1 j8 a3 k8", "h8 a1 i8 a3 j8 a5", WON]
    value, policy = pentad.evaluate(positions, size="16x15")
    assert value.dtype == np.float32
    assert policy.shape == (5, 15, 16)
    assert 0.9 < value[1] < 1
    assert list(value[3:]) == [1, 0]
    assert policy[2, 7, 11] == 1
    assert np.allclose(policy.sum(axis=(1, 2)), [1, 1, 1, 1, 0])
    assert pentad.evaluate([]).policy.shape == (0, 15, 15)
    with pytest.raises(pentad.Error, match=r"positions\[1\].*occupied"):
        pentad.evaluate(["h8", "h8 h8"])


@pytest.mark.parametrize(
    ("position", "options", "kind", "cause"),
    [
        ("h8 h8", {}, pentad.Error, "h8 is already occupied"),
        ("h8 z9", {}, pentad.Error, "z9 is off the 15x15 board"),
        (WON, {}, pentad.Error, "up to ply 8"),
        ("game.sgf", {}, pentad.Error, "open a file with read"),
        (Path("missing.sgf"), {}, FileNotFoundError, "missing.sgf"),
        (7, {}, TypeError, "not 7"),
        ("h8", {"rule": "go"}, pentad.Error, 'unknown rule "go"'),
        ("h8", {"size": 99}, pentad.Error, "size"),
        ("h8", {"nodes": -1}, pentad.Error, "nodes must be a whole number"),
        ("h8", {"nodes": float("nan")}, pentad.Error, "nodes cannot be nan"),
        ("h8", {"nodes": 1, "time_ms": 1}, pentad.Error, "not both"),
        ("h8", {"swaps": "swap"}, pentad.Error, "need an opening_rule"),
        ("h8", {"node": 1}, TypeError, 'no option "node"'),
    ],
)
def test_bad_input_names_its_cause(
    position: Any, options: dict[str, Any], kind: type[Exception], cause: str
) -> None:
    with pytest.raises(kind, match=cause):
        pentad.analyse(position, **options)
