"""Options on their way to the engine, and warnings on their way back."""

import json
import operator
import os
import sys
import warnings
from collections.abc import Mapping
from typing import SupportsIndex

from ._native import Error


class InputWarning(UserWarning):
    """A doubt about a file, or something that a format cannot hold."""


def _plain(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, SupportsIndex):
        return operator.index(value)
    raise TypeError(f"no option takes a {type(value).__name__}")


_encode = json.JSONEncoder(default=_plain, allow_nan=False).encode


def encode(options: Mapping[str, object]) -> str:
    try:
        return _encode(options)
    except (TypeError, ValueError):
        for name, value in options.items():
            try:
                _encode(value)
            except (TypeError, ValueError):
                raise Error(f"{name} cannot be {value!r}") from None
        raise


def warn(sentences: list[str]) -> None:
    """Blames the first line outside this package."""
    for sentence in sentences:
        level = 1
        while sys._getframe(level - 1).f_globals.get("__package__") == __package__:
            level += 1
        warnings.warn(sentence, InputWarning, stacklevel=level)
