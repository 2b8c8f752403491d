"""Checks what a user asked for, and makes a `Problem` of it."""

import numbers
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from minimax_viz.algorithms.budget import Budget
from minimax_viz.algorithms.ordering import ORDERS, Order, Ordering
from minimax_viz.algorithms.problem import Evaluate, Problem
from minimax_viz.errors import InputError, LimitError, unknown, whole_number, yes_or_no
from minimax_viz.games.adapters.recognise import lacking, recognise
from minimax_viz.games.board_game import BoardGame
from minimax_viz.games.game import Game
from minimax_viz.games.position import CHANCE, MEMBERS, NodeId, Position, player_count
from minimax_viz.limits import MAX_EMPTY_CELLS, MAX_LEVELS, MAX_NODES
from minimax_viz.record.log import Recorder, Value
from minimax_viz.trees.forms.digraph import is_graph
from minimax_viz.trees.tree import Tree, has_payoffs
from minimax_viz.words import listing, quote


class Request(NamedTuple):
    """The options that every search takes, as the user gave them."""

    depth: int | None
    evaluate: Evaluate | str | None = None
    order: Order = None
    max_moves: int | None = None
    maximizer: int | None = None
    max_nodes: int = MAX_NODES
    lead: NodeId = ()
    """A line that iterative deepening wants tried first."""


def as_position(start: Any) -> Position:
    """A position as it is, another library's state adapted, and anything else as a `Tree`."""
    if (position := recognise(start)) is not None:
        return position
    is_data = isinstance(start, list | tuple | range | Mapping | numbers.Number | str) or hasattr(start, "tolist")
    if hasattr(start, "to_move") and not callable(start.to_move):
        advice = " If it is an aima-python state, search adapt(state, game)."
    elif (is_data or is_graph(start)) and len(lacking(start)) == len(MEMBERS):
        return Tree(start)
    else:
        advice = ""
    raise InputError(
        f"{quote(start)} is neither a tree, such as [[3, 5], [2, 9]], nor a position: "
        f"it lacks {listing(lacking(start))}.{advice}"
    )


def chosen_rules(rules: Mapping[str, object]) -> dict[str, bool]:
    """The rules for cuts that were not left out, checked."""
    return {name: yes_or_no(name, given) for name, given in rules.items() if given is not None}


def make_problem(start: Position, request: Request, ordering: Ordering | None = None) -> Problem:
    """The problem that a request describes."""
    depth = None if request.depth is None else whole_number("depth", request.depth, 0)
    problem = Problem(
        start,
        depth=MAX_LEVELS if depth is None else min(depth, MAX_LEVELS),
        limited=depth is not None and depth <= MAX_LEVELS,
        maximizer=_maximizer(start, request.maximizer),
        evaluate=_evaluate(start, request.evaluate),
        budget=Budget(whole_number("max_nodes", request.max_nodes, 1)),
        players=range(player_count(start)),
        arrange=ordering.arrange if ordering else None,
    )
    if depth is None and isinstance(start, BoardGame) and start.empty_cells > MAX_EMPTY_CELLS and start.moves():
        raise LimitError(
            f"This {start.title} position has {start.empty_cells} empty cells, and with more than {MAX_EMPTY_CELLS} "
            "a search would never reach the end. Give it a depth, such as depth=3."
        )
    return problem


def _evaluate(start: Position, given: Evaluate | str | None) -> Evaluate | None:
    if given is None or callable(given):
        return given
    if not isinstance(start, Game):
        raise InputError(
            f"evaluate must be a function of a position and a player, not {quote(given)}. "
            "Only the built-in games have evaluations with names."
        )
    if (name := str(given).lower()) not in start.evaluations:
        raise unknown(f"{start.title} evaluation", given, start.evaluations)
    return start.evaluations[name].score


def make_ordering(request: Request, solve: Callable[[Problem, Recorder], Value]) -> Ordering | None:
    """The ordering that a request asks for, if any. `solve` finds true values, in case that needs them."""
    order, max_moves, lead = request.order, request.max_moves, request.lead
    if not (order is None or callable(order) or (isinstance(order, str) and order in ORDERS)):
        raise InputError(f"{unknown('order', order, ORDERS)} It may also be a function of a position and its moves.")
    if max_moves is None:
        return Ordering(order, None, solve, lead) if order or lead else None
    if order in ("best", "worst"):
        raise InputError(
            f"max_moves cannot go with order={order!r}, which must search every move to rank them. "
            "Use order='estimate', or leave max_moves out."
        )
    return Ordering(order, whole_number("max_moves", max_moves, 1), solve, lead)


def _maximizer(start: Position, given: int | None) -> int:
    if isinstance(start, Tree) and not has_payoffs(start):
        if given is not None:
            raise InputError(
                f"maximizer={quote(given)} does not apply to a tree of plain numbers, whose leaves are MAX's. "
                "To let MIN move first, use Tree(data, roles=('min', 'max'))."
            )
        return 0
    if given is None:
        if start.player == CHANCE:
            raise InputError("The game starts at a chance node, so say which player is MAX, as in maximizer=0.")
        return start.player
    if whole_number("maximizer", given, 0) >= (players := player_count(start)):
        raise InputError(f"maximizer={given} is no player of this game. They are numbered from 0 to {players - 1}.")
    return int(given)
