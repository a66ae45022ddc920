"""The toolbox's JSON as objects. The annotations say which class each nested object gets."""

from typing import Any, ClassVar, Literal, TypeVar, get_args, get_type_hints

from ._options import Color

_KINDS: set[type] = set()


class Fields:
    """A JSON object whose fields are attributes. One that may be missing has a default."""

    _nested: ClassVar[list[tuple[str, type["Fields"]]]]

    def __init_subclass__(cls) -> None:
        cls._nested = [
            (name, inner)
            for name, hint in get_type_hints(cls).items()
            for inner in get_args(hint) or [hint]
            if inner in _KINDS
        ]
        _KINDS.add(cls)

    def to_dict(self) -> dict[str, Any]:
        """What the toolbox prints with `--json`."""
        return {name: _plain(value) for name, value in vars(self).items()}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


def _plain(value: object) -> object:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value.to_dict() if isinstance(value, Fields) else value


F = TypeVar("F", bound=Fields)


def build(kind: type[F], fields: dict[str, Any]) -> F:
    for name, inner in kind._nested:
        value = fields.get(name)
        if isinstance(value, list):
            fields[name] = [build(inner, item) for item in value]
        elif value is not None:
            fields[name] = build(inner, value)
    built = kind()
    built.__dict__ = fields
    return built


class Setup(Fields):
    """The stones that stood before the first move."""

    black: list[str]
    white: list[str]
    to_move: Color


class Result(Fields):
    """How a game ended. A draw has no winner."""

    winner: Color | None
    reason: str


class AboutGame(Fields):
    version: int
    rule: str
    rule_source: Literal["option", "file", "default"]
    size: str
    moves: list[str]
    rows: Literal["top", "bottom"] = "top"
    setup: Setup | None = None


class Score(Fields):
    """`eval` is such as `+35` or `+M7`. `win_chance` is the expected result, from 0 to 1."""

    eval: str
    win_chance: float


class Line(Score):
    """A move, its worth to its player, and the play expected from it on."""

    move: str
    draw_chance: float | None
    depth: int
    pv: list[str]


class Choice(Fields):
    actions: list[str]
    win_chance: float
    then: list[str]


class Decision(Fields):
    """What an opening rule asks now, with the choices, best first."""

    opening_rule: str
    taken: list[str]
    task: Literal["place", "swap", "swap-or-add", "swap-or-offer", "name", "offer", "keep"]
    color: Color
    choices: list[Choice]


class Analysis(AboutGame):
    ply: int
    to_move: Color
    best: str
    lines: list[Line]
    decision: Decision | None = None


class Solution(AboutGame):
    ply: int
    to_move: Color
    mode: Literal["vcf", "vct", "any"]
    attacker: Color
    result: Literal["win", "none", "unknown"]
    line: list[str]
    shortest: bool
    nodes: int
    time_ms: float
    wins: list[str] | None = None
    defences: list[str] | None = None
    undecided: list[str] | None = None


class Proof(Fields):
    """A proof that holds, and the most plies that its win takes."""

    version: int
    result: Literal["win"]
    attacker: Color
    rule: str
    plies: int


class Mistake(Fields):
    number: int
    color: Color
    move: str
    verdict: str
    symbol: str
    comment: str
    better: list[str]


class WeighedChoice(Fields):
    actions: str
    win_chance: float


class ReviewedDecision(Fields):
    ply: int
    color: Color
    taken: WeighedChoice
    best: WeighedChoice
    verdict: str | None
    symbol: str | None
    comment: str | None


class Review(AboutGame):
    """`positions` has Black's score at the start and after each move."""

    game: int
    black: str
    white: str
    result: Result | None
    positions: list[Score]
    mistakes: list[Mistake]
    unproved: list[Mistake]
    decisions: list[ReviewedDecision]
    losing_move: int | None


class Bench(Fields):
    nodes: int
    time_ms: float
    signature: str
