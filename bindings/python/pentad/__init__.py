"""Pentad, a Gomoku and Renju engine.

>>> import pentad
>>> pentad.analyse("h8 a1 i8 a2 j8 a3 k8 g8", nodes=10_000).best
'l8'

Options and results have the names of the `pentad` toolbox's options and JSON.
"""

from ._calls import Engine, Evaluations, analyse, bench, check, evaluate, review, solve
from ._game import Game, Position, read, read_all, to_bytes, write
from ._native import VERSION, Error
from ._passing import InputWarning
from ._results import (
    Analysis,
    Bench,
    Choice,
    Decision,
    Line,
    Mistake,
    Proof,
    Result,
    Review,
    ReviewedDecision,
    Score,
    Setup,
    Solution,
    WeighedChoice,
)

__version__ = VERSION

__all__ = [
    "Analysis",
    "Bench",
    "Choice",
    "Decision",
    "Engine",
    "Error",
    "Evaluations",
    "Game",
    "InputWarning",
    "Line",
    "Mistake",
    "Position",
    "Proof",
    "Result",
    "Review",
    "ReviewedDecision",
    "Score",
    "Setup",
    "Solution",
    "WeighedChoice",
    "analyse",
    "bench",
    "check",
    "evaluate",
    "read",
    "read_all",
    "review",
    "solve",
    "to_bytes",
    "write",
]
