"""The calls that search. Each releases the GIL, and stops on Ctrl-C."""

from __future__ import annotations

import json
import os
import threading
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._game import Game, Position, file, given
from ._options import (
    AnalyseOptions,
    EngineOptions,
    GameOptions,
    Path,
    ReviewOptions,
    SearchOptions,
    SolveOptions,
)
from ._passing import encode, warn
from ._results import Analysis, Bench, Proof, Review, Solution, build

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack


class _PerThread(threading.local):
    """An engine takes longer to set up than a short search takes, so each thread keeps one."""

    def __init__(self) -> None:
        self.engine = _native.Engine(None)


_own = _PerThread()


def _call(
    engine: _native.Engine,
    name: str,
    position: _native._Given,
    options: Mapping[str, object],
    output: Path | None = None,
) -> Any:
    if output is not None:
        _check_output(output, position)
    answer, contents, warnings = engine.call(name, position, encode(options))
    if output is not None and contents is not None:
        _native.replace(output, contents)
    warn(warnings)
    return json.loads(answer)


def _check_output(output: Path, position: _native._Given) -> None:
    """Fails before the search if the output cannot be written, or is the input itself."""
    match position:
        case (path, None) if os.path.realpath(path) == os.path.realpath(output):
            raise _native.Error(f"writing {output} would replace the input: choose another name")
    _native.check_writable(output)


def analyse(position: Position = "", **options: Unpack[AnalyseOptions]) -> Analysis:
    """The best moves, as `pentad analyse` finds them, in 2 seconds unless a limit is given.

    Options: `nodes` or `time_ms`, `threads`, `lines`, `ply`, `distinct`, `balance`, `swaps`,
    `offers`, and those of a game, such as `rule` and `size`.
    """
    return build(Analysis, _call(_own.engine, "analyse", given(position), options))


def solve(position: Position = "", **options: Unpack[SolveOptions]) -> Solution:
    """Proves a forced win, or that there is none, in 30 seconds unless a limit is given.

    Options: `mode`, `all`, `defend`, `nodes`, `time_ms`, `threads`, `hash_mb`, `ply`, `proof` (an
    `.sgf` or `.lib` file to write), and those of a game.
    """
    answer = _call(_own.engine, "solve", given(position), options, options.get("proof"))
    return build(Solution, answer)


def check(proof: Path | bytes | Game, **options: Unpack[GameOptions]) -> Proof:
    """Verifies a proof with the plain referee. One that does not hold raises `Error`."""
    source = given(proof) if isinstance(proof, Game) else file(proof)
    return build(Proof, _call(_own.engine, "check", source, options))


def review(position: Position, **options: Unpack[ReviewOptions]) -> Review:
    """Evaluates every move of a game, and names the mistakes.

    Options: `nodes` or `time_ms` for each position, `threads`, `sgf` (a file for the annotated
    game), and those of a game.
    """
    return build(Review, _call(_own.engine, "review", given(position), options, options.get("sgf")))


def bench(*, nodes: int | None = None) -> Bench:
    """The fixed searches of `pentad bench`, whose signature is the same on every platform."""
    return build(Bench, _call(_own.engine, "bench", "", {"nodes": nodes}))


class Evaluations(NamedTuple):
    value: NDArray[np.float32]
    """For each position, the expected result of the side to move, from 0 to 1."""
    policy: NDArray[np.float32]
    """`policy[position, row, column]`, from the top left: the chance that this move is best."""


def evaluate(positions: Iterable[Position], **options: Unpack[GameOptions]) -> Evaluations:
    """The network's value and policy, with no search, for positions on boards of one size."""
    import numpy as np  # It takes longer to import than all the rest.

    if isinstance(positions, str | bytes | Game | os.PathLike):
        raise TypeError("evaluate takes a list of positions: put this one in brackets")
    batch = [given(position) for position in positions]
    values, policies, shape, warnings = _own.engine.evaluate(batch, encode(options))
    warn(warnings)
    policy = np.frombuffer(policies, np.float32).reshape(len(batch), *shape)
    return Evaluations(np.frombuffer(values, np.float32), policy)


class Engine:
    """A player that keeps its hash table from call to call.

    Options: `strength` from 0 to 100, `seed`, `book`, `contempt`, `threads` and `hash_mb`.
    """

    def __init__(self, **options: Unpack[EngineOptions]) -> None:
        self._native = _native.Engine(encode(options))

    def move(self, position: Position = "", **options: Unpack[SearchOptions]) -> str:
        """The move that it plays at its strength, within `nodes` or `time_ms` (2 seconds)."""
        move: str = _call(self._native, "move", given(position), options)
        return move

    def analyse(self, position: Position = "", **options: Unpack[AnalyseOptions]) -> Analysis:
        """As `pentad.analyse`, at full strength, but building on its earlier searches."""
        return build(Analysis, _call(self._native, "analyse", given(position), options))

    def stop(self) -> None:
        """Makes the search that another thread is waiting for answer now."""
        self._native.stop()

    def clear(self) -> None:
        """Forgets all earlier searches."""
        _call(self._native, "clear", "", {})
