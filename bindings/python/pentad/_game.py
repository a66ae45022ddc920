"""Games, and the files that hold them."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias, TypeVar, Union, cast

from . import _native
from ._options import Color, GameOptions, Path
from ._passing import encode, warn
from ._results import Result, Setup, build

if TYPE_CHECKING:
    from typing_extensions import Unpack

Move: TypeAlias = str | tuple[int, int]
"""`"h8"`, `"pass"`, or the column and the row from 0 at the top left."""

Position: TypeAlias = Union[str, Iterable[Move], "Game", os.PathLike[str], bytes]
"""Moves, a game, or a file by its path or its contents. A `str` is never a file's name."""

T = TypeVar("T")


class _Field(Generic[T]):
    """A read-only attribute that the engine works out."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, game: Game | None, owner: type | None = None) -> T:
        return cast(T, self if game is None else game._field(self._name))

    def __set__(self, game: Game, value: None) -> None:
        raise AttributeError(f"{self._name} cannot be set")


class Game:
    """A game that can be played on. It keeps the variations and comments of its file.

    >>> game = Game("h8 i9", rule="renju")
    >>> game.play("j10")
    >>> game.to_move
    'white'
    """

    rule = _Field[str]()
    size = _Field[str]()
    rows = _Field[Literal["top", "bottom"]]()
    moves = _Field[list[str]]()
    to_move = _Field[Color]()
    legal_moves = _Field[list[str]]()
    """Row by row, without the forbidden ones. `pass` is listed only if there is no other."""
    forbidden_moves = _Field[list[str]]()
    """The points on which Black, if it is to move under renju, would commit a foul."""
    is_over = _Field[bool]()
    """Whether the position ends the game. A resignation shows only in `result`."""
    board = _Field[list[list[Color | None]]]()
    """`board[row][column]`, from the top left."""
    details = _Field[dict[str, str]]()
    """What else its file says, by SGF property, such as `DT` for the date."""

    def __init__(self, position: Position = "", **options: Unpack[GameOptions]) -> None:
        self._native, warnings = _native.read(given(position), encode(options))
        warn(warnings)

    @classmethod
    def _of(cls, native: _native.Game) -> Game:
        game = cls.__new__(cls)
        game._native = native
        return game

    def _field(self, name: str) -> Any:
        return json.loads(self._native.field(name))

    @property
    def result(self) -> Result | None:
        """How the game ended, on the board or as its file says."""
        fields = self._field("result")
        return build(Result, fields) if fields else None

    @property
    def setup(self) -> Setup | None:
        fields = self._field("setup")
        return build(Setup, fields) if fields else None

    @property
    def players(self) -> tuple[str, str]:
        """Black's name and White's. An unknown name is empty."""
        black, white = self._field("players")
        return black, white

    @players.setter
    def players(self, names: tuple[str, str]) -> None:
        self._native.set_players(*names)

    def play(self, move: Move) -> None:
        """Plays a move. One that is not legal raises `Error`, and changes nothing."""
        self._native.play(_word(move))

    def undo(self) -> str:
        """Takes back the last move, with the variations that start there, and returns it."""
        return self._native.undo()

    def point(self, move: str) -> tuple[int, int]:
        """The column and the row of a move, from 0 at the top left."""
        return self._native.point(move)

    def copy(self) -> Game:
        return self._of(self._native.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __getstate__(self) -> str:
        return self._native.snapshot()

    def __setstate__(self, snapshot: str) -> None:
        self._native = _native.Game.restore(snapshot)

    def __repr__(self) -> str:
        options = {"rule": self.rule, "size": self.size, **(self._field("setup") or {})}
        if self.rows != "top":
            options["rows"] = self.rows
        words = ", ".join(f"{name}={value!r}" for name, value in options.items())
        return f"Game({' '.join(self.moves)!r}, {words})"


def _word(move: Move) -> str:
    if isinstance(move, str):
        return move
    try:
        column, row = move
    except (TypeError, ValueError):
        raise TypeError(f"a move is such as 'h8' or (7, 7), not {move!r}") from None
    return f"{column},{row}"


def given(position: Position) -> _native._Given:
    if isinstance(position, str):
        return position
    if isinstance(position, Game):
        return position._native
    if isinstance(position, os.PathLike | bytes):
        return file(position)
    if isinstance(position, Iterable):
        return " ".join(map(_word, position))
    raise TypeError(f"a position is moves, a Game, a Path or bytes, not {position!r}")


def file(source: Path | bytes, name: str | None = None) -> _native._Given:
    if isinstance(source, bytes):
        return name or "the file", source
    return os.fspath(source), None


def read(source: Path | bytes, *, name: str | None = None, **options: Unpack[GameOptions]) -> Game:
    """The first game of a file, or the one that `game` chooses.

    `source` is a path, or the contents. Those of a `.pos` file need its `name`.
    """
    game, warnings = _native.read(file(source, name), encode(options))
    warn(warnings)
    return Game._of(game)


def read_all(
    source: Path | bytes,
    *,
    name: str | None = None,
    skip_damaged: bool = False,
    **options: Unpack[GameOptions],
) -> list[Game]:
    """Every game of a collection. With `skip_damaged`, a bad game gets a warning, not an error."""
    encoded = encode({**options, "skip_damaged": skip_damaged})
    games, warnings = _native.read_all(file(source, name), encoded)
    warn(warnings)
    return [Game._of(game) for game in games]


def to_bytes(name: Path, games: Game | Iterable[Game], *, encoding: str | None = None) -> bytes:
    """What `write` would put in a file of this name."""
    natives = []
    for game in [games] if isinstance(games, Game | str) else games:
        if not isinstance(game, Game):
            raise TypeError(f"only a Game can be written, not {game!r}")
        natives.append(game._native)
    contents, warnings = _native.write(name, natives, encode({"encoding": encoding}))
    warn(warnings)
    return contents


def write(path: Path, games: Game | Iterable[Game], *, encoding: str | None = None) -> None:
    """Replaces a `.sgf`, `.lib`, `.db`, `.pos`, `.psq` or `.txt` file, whole or not at all.

    Whatever the format cannot hold gets a warning. `encoding` is that of a `.lib` or a `.psq`.
    """
    _native.replace(path, to_bytes(path, games, encoding=encoding))
