"""Lends a position to a user's function, which cannot then spoil it for anyone else."""

from contextlib import suppress
from copy import copy
from types import CodeType, FunctionType
from typing import Any

from minimax_viz.errors import InputError
from minimax_viz.games.adapters.adapted import deep_copy, fingerprint
from minimax_viz.games.game import Game
from minimax_viz.games.position import Position


class Loan:
    """A copy of a position, and a note of how that looked when it was handed over."""

    def __init__(self, original: Position) -> None:
        self.position = copy_of(original)
        self._before = _appearance(self.position)

    def change(self) -> str | None:
        """What has changed in the copy, such as "moves()", if anything has. To fill a cache is no change."""
        try:
            now = _appearance(self.position)
        except Exception:
            return "data"
        return next((feature for feature, was in self._before.items() if now.get(feature) != was), None)


def copy_of(position: Position) -> Position:
    """A copy that shares nothing with a position but its game's constants."""
    return copy(position) if isinstance(position, Game) else deep_copy(position, _constants(type(position)))


def require_playable(start: Position) -> None:
    """Refuse a start that has no move, or that copying or playing would spoil."""
    kind, moves = type(start).__name__, tuple(start.moves())
    if not moves:
        raise InputError("The game is over at the start, so there is nothing to play.")
    loan = Loan(start)
    if (loan.position.player, len(tuple(loan.position.moves()))) != (start.player, len(moves)):
        raise InputError(
            f"A deep copy of this {kind} has another player or other moves, perhaps since it compares objects with "
            "`is`. Use numbers, strings or an Enum for those, or give the class a __deepcopy__ method."
        )
    if loan.position.play(next(iter(loan.position.moves()))) is None or loan.change():
        raise InputError(f"{kind}.play must return a new position, and leave the old one unchanged.")


def _appearance(position: Any) -> dict[str, object]:
    """A position's attributes, but for those that may be a cache; and its mover, moves and text."""
    shown = {"player": position.player, "moves()": fingerprint(list(position.moves())), "text": str(position)}
    attributes = {}
    for name, held in getattr(position, "__dict__", {}).items():
        if not name.startswith("_") and not isinstance(held, dict | None):
            attributes[name] = fingerprint(held)
    return attributes | shown


def _constants(kind: type) -> list[object]:
    """The objects that a game's code names, such as `EMPTY` or `WHITE`. It may compare them by identity."""
    modules = {base.__module__ for base in kind.__mro__[:-1]}
    named: dict[int, Any] = {}
    waiting: list[Any] = list(kind.__mro__[:-1])
    while waiting:
        if id(each := waiting.pop()) not in named:
            named[id(each)] = each
            is_of_the_game = isinstance(each, type | FunctionType) and each.__module__ in modules
            waiting += _named_by(each) if is_of_the_game or isinstance(each, property | tuple) else ()
    return [each for each in named.values() if _has_no_equality(type(each)) and not isinstance(each, kind)]


def _named_by(thing: Any) -> list[object]:
    """A class's members, a function's globals and outer variables, a property's function, or a tuple's items."""
    if isinstance(thing, type):
        return list(vars(thing).values())
    if isinstance(thing, FunctionType):
        named = list(map(thing.__globals__.get, names_in(thing.__code__)))
        with suppress(ValueError):  # An outer variable may have no value yet.
            named += [cell.cell_contents for cell in thing.__closure__ or ()]
        return named
    return [thing.fget] if isinstance(thing, property) else list(thing)


def _has_no_equality(kind: Any) -> bool:
    return kind.__eq__ is object.__eq__


def names_in(code: CodeType) -> set[str]:
    """The globals, attributes and outer variables that some code names, in its comprehensions and lambdas too."""
    inner = (names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return {*code.co_names, *code.co_freevars}.union(*inner)
