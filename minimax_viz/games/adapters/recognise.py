"""Tells a position from the state of another library, and picks that library's adapter."""

import sys
from collections.abc import Callable
from numbers import Integral
from typing import Any

from minimax_viz.errors import InputError
from minimax_viz.games.adapters import aima, easy_ai, open_spiel, python_chess
from minimax_viz.games.position import MEMBERS, Position
from minimax_viz.words import listing, quote


def adapt(state: Any, game: Any = None) -> Position:
    """A position from a python-chess board, an OpenSpiel state, an easyAI game, or an aima-python state and `game`.

    The position holds a copy, so neither it nor your object can change the other; `position.state` is a copy too.
    An OpenSpiel or aima-python game alone stands for its initial state. A position is returned as it is.
    """
    if game is not None:
        return aima.from_state(state, game)
    position = recognise(state)
    if position is None:
        raise InputError(
            f"{quote(state)} is not a position: it lacks {listing(lacking(state))}. Nor is it from python-chess, "
            "OpenSpiel or easyAI. An aima-python state needs its game, as in adapt(state, game)."
        )
    return position


def recognise(start: Any) -> Position | None:
    """`start` as a position; None if it neither is one nor comes from a library that we know."""
    if isinstance(start, type):
        raise InputError(f"{start.__name__} is a class. Search one of its positions, as in {start.__name__}().")
    if easy_ai.is_game(start):  # It has a `player` and a `play`, but they mean something else.
        return easy_ai.from_game(start)
    if (adapter := _adapter(start)) and not _is_position(start):
        return adapter(start)
    if lacking(start):
        return None
    for member in MEMBERS:
        must_be_method = member != "player"
        if callable(getattr(start, member)) != must_be_method:
            wanted = "a method" if must_be_method else "a number, not a method"
            raise InputError(f"{type(start).__name__}.{member} must be {wanted}.")
    return start  # type: ignore[no-any-return]


def is_one_position(thing: object) -> bool:
    """Whether `adapt` takes something for a position as it stands. Only its class is asked, so none of it runs."""
    kind = type(thing)
    is_of_library = easy_ai.is_game(kind) or _is_a(thing, "chess", "Board") or _is_a(thing, "pyspiel", "State")
    return is_of_library or all(callable(getattr(kind, member, None)) for member in MEMBERS if member != "player")


def lacking(start: object) -> list[str]:
    """The members of a position that an object does not have."""
    return [member for member in MEMBERS if not hasattr(start, member)]


def _adapter(start: object) -> Callable[[Any], Position] | None:
    """The function that makes a position from `start`, if that is an object of a library that we know."""
    if _is_a(start, "chess", "Board"):
        return python_chess.from_board
    if _is_a(start, "pyspiel", "State"):
        return open_spiel.from_state
    if _is_a(start, "pyspiel", "Game"):
        return open_spiel.from_game
    return None if aima.lacking(start) else aima.from_game


def _is_a(start: object, module: str, name: str) -> bool:
    """Whether `start` is of a library's class. Whoever has such an object has imported the library, so we need not."""
    kind = getattr(sys.modules.get(module), name, None)
    return isinstance(kind, type) and isinstance(start, kind)


def _is_position(start: Any) -> bool:
    """Whether a subclass of a library's class follows our protocol itself, rather than sharing a few of its names."""
    methods = (getattr(start, member, None) for member in MEMBERS if member != "player")
    return all(map(callable, methods)) and isinstance(getattr(start, "player", None), Integral)
