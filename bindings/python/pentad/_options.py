"""The options of each call, for type checkers. The engine checks them again."""

from collections.abc import Sequence
from os import PathLike
from typing import Literal, TypeAlias, TypedDict

Color: TypeAlias = Literal["black", "white"]
Path: TypeAlias = str | PathLike[str]
Words: TypeAlias = str | Sequence[str]


class GameOptions(TypedDict, total=False):
    rule: str | None
    opening_rule: str | None
    size: int | str | None
    rows: Literal["top", "bottom"] | None
    encoding: str | None
    game: int | None
    variation: int | None
    black: Words | None
    white: Words | None
    to_move: Color | None


class SearchOptions(GameOptions, total=False):
    nodes: int | None
    time_ms: int | None
    threads: int | None


class AnalyseOptions(SearchOptions, total=False):
    ply: int | None
    swaps: Words | None
    offers: Words | None
    lines: int | None
    distinct: bool
    balance: bool


class SolveOptions(SearchOptions, total=False):
    ply: int | None
    mode: Literal["vcf", "vct", "any"]
    all: bool
    defend: bool
    hash_mb: int | None
    proof: Path | None


class ReviewOptions(SearchOptions, total=False):
    sgf: Path | None


class EngineOptions(TypedDict, total=False):
    strength: int | None
    seed: int | None
    book: bool
    contempt: int | None
    threads: int | None
    hash_mb: int | None
