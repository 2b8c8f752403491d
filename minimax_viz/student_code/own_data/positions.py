"""Finds the positions among a traced call's arguments: those of a game that can be searched, or of a library."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from minimax_viz.games.adapters import aima
from minimax_viz.games.adapters.adapted import deep_copy
from minimax_viz.games.adapters.recognise import adapt, is_one_position
from minimax_viz.games.position import Position
from minimax_viz.student_code.own_data.frozen import SIMPLE

Kept = Any
"""A position as it was when a call began, or a `partial` that will make it."""
Keeper = Callable[[Any], Kept]
"""Makes the `Kept` of an argument. Another library's state is copied, since moves are made and unmade on it."""


def keepers(arguments: Mapping[str, object], variables: Iterable[object]) -> dict[str, Keeper]:
    """The parameters that hold a position in a function's first call, each with the way to keep it.

    An aima-python state is only a position with its game, which is looked for among the function's `variables`.
    """
    found: dict[str, Keeper] = {name: adapt for name, each in arguments.items() if is_one_position(each)}
    for game in (each for each in variables if not found and not aima.lacking(type(each))):
        for name, state in arguments.items():
            if type(state) is type(getattr(game, "initial", None)) and type(state) not in SIMPLE:
                return {name: partial(_keep_aima_state, game)}
    return found


def _keep_aima_state(game: object, state: object) -> Kept:
    return partial(adapt, deep_copy(state), game)


def keep(keeper: Keeper, argument: object) -> Kept:
    """An argument as a position; None if it is none after all."""
    try:
        return keeper(argument)
    except Exception:
        return None


def opened(kept: Kept) -> Position:
    """The position that was kept."""
    position: Position = kept() if isinstance(kept, partial) else kept
    return position
