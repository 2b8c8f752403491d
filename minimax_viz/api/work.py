"""Measures the work of searches at one depth after another, for `growth`."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from minimax_viz.algorithms.budget import OverBudget
from minimax_viz.algorithms.ordering import Order
from minimax_viz.api.search import Search
from minimax_viz.api.searches import alphabeta, minimax
from minimax_viz.games.position import Position


class Work(NamedTuple):
    """What one search to one depth did."""

    leaves: int
    ordering: int
    """The positions that it looked at only to put moves in order."""
    movers: Counter[int]
    """How many of its nodes are each player's."""


class Series(NamedTuple):
    """One way to search, at each depth from 1."""

    searches: list[Work]
    is_over_budget: bool


def measure_all(start: Position, depth: int, order: Order, options: dict[str, Any]) -> list[Series]:
    """Minimax, alpha-beta, and alpha-beta with ordering. None goes on past the end of the game."""
    plain_options = {name: given for name, given in options.items() if name not in ("prune_on_equal", "update_first")}
    plain = _measure(partial(minimax, start, **plain_options), depth, sees_all=True)
    if not plain.is_over_budget:
        depth = len(plain.searches)
    pruned = _measure(partial(alphabeta, start, **options), depth, sees_all=False)
    return [plain, pruned, _measure(partial(alphabeta, start, order=order, **options), depth, sees_all=False)]


def _measure(search: Callable[[int], Search], deepest: int, *, sees_all: bool) -> Series:
    """A search at each depth, until `max_nodes` runs out; or, if it `sees_all` moves, until the game ends."""
    searches: list[Work] = []
    for depth in range(1, deepest + 1):
        try:
            result = search(depth)
        except OverBudget:
            return Series(searches, is_over_budget=True)
        if sees_all and searches and result._recording.root.height < depth:
            break
        ordering = result._narrator.problem.budget.spent - result.stats.nodes
        searches.append(Work(result.stats.leaves, ordering, Counter(result._recording.log.players)))
    return Series(searches, is_over_budget=False)
