"""The search as an opponent, with a depth and an evaluation that suit each game unless the user gives them."""

import time
from collections.abc import Callable
from inspect import signature
from typing import Any, NamedTuple
from warnings import catch_warnings

from minimax_viz.algorithms.budget import OverBudget
from minimax_viz.api.monte_carlo import mcts
from minimax_viz.api.search import DepthFirstSearch, Search
from minimax_viz.api.searches import DEPTH_FIRST, SEARCHES, expectimax
from minimax_viz.errors import InputError, InputWarning, check_options, one_of, whole_number
from minimax_viz.games.connect6 import Connect6
from minimax_viz.games.connect_four import ConnectFour
from minimax_viz.games.nim import Nim
from minimax_viz.games.othello import Othello
from minimax_viz.games.position import Move, Position
from minimax_viz.games.tictactoe import TicTacToe
from minimax_viz.limits import MAX_LEVELS, MAX_NODES
from minimax_viz.record.reasons import whole_line
from minimax_viz.trees.tree import Tree, has_payoffs

SECONDS = 0.6
"""In a game that we do not know, no depth is given much longer than this."""
LEAST_GROWTH = 2.5
"""A depth is not begun unless there is room for it to cost this many times the one before."""
MONTE_CARLO_NODES, TRIAL_ITERATIONS = 40_000, 10


class Opponent:
    """Chooses moves with one algorithm."""

    def __init__(self, algorithm: str, depth: int | None, options: dict[str, Any]) -> None:
        self.function = SEARCHES[one_of("algorithm", algorithm, SEARCHES)]
        self.depth = None if depth is None else whole_number("depth", depth, 1)
        if self.depth and not self.has_depth:
            raise InputError("mcts has no depth. Leave it out; to set its strength, give iterations.")
        check_options(self.function, options)
        if "maximizer" in options:
            raise InputError("In a match, whoever is searching is MAX. To choose your own player, use side.")
        can_prune = "prune" in signature(self.function).parameters
        self.options = {"prune": True} | options if can_prune else options

    @property
    def has_depth(self) -> bool:
        """Whether the search looks so many plies ahead, as all do but Monte Carlo search."""
        return self.function is not mcts

    def check(self, start: Position, player: int) -> None:
        """Raise now any error that the first search would raise for its options, by searching as little as can be."""
        options = self._options(start, player)
        if not self.has_depth:
            whole_number("iterations", options.get("iterations", 1), 1)
            mcts(start, **options | {"iterations": 1})
            return
        if self.function is expectimax and "maximizer" not in options and player != 0:
            raise InputError(
                "expectimax takes MIN for chance, so it cannot play MIN in a tree. Play MIN yourself: side=1."
            )
        trial = {"evaluate": lambda position, player: 0} if isinstance(start, Tree) else {}
        self.function(start, 0, **options | trial)

    def reply(self, position: Position) -> Search:
        """The search whose best move is played."""
        with catch_warnings(action="ignore", category=InputWarning):  # `check` has given those that hold of the game.
            return self._reply(position, self._options(position, position.player))

    def _reply(self, position: Position, options: dict[str, Any]) -> Search:
        if not self.has_depth:
            if "iterations" not in options:
                options["iterations"] = _iterations_for(position, options)
            return mcts(position, **options)
        function, defaults = DEPTH_FIRST[self.function.__name__], _defaults_for(position, self.depth)
        if self.depth or defaults.deepest is None:
            return function(position, self.depth, **options)
        nodes = options.pop("max_nodes", defaults.nodes)

        def search(depth: int, max_nodes: int) -> DepthFirstSearch:
            return function(position, depth, max_nodes=max_nodes, **options)

        return _deepest(search, nodes, defaults.deepest)

    def _options(self, position: Position, player: int) -> dict[str, Any]:
        """The options of a search for this player: the game's defaults, overruled by the user's own."""
        options = _defaults_for(position, self.depth).options if self.has_depth else {}
        if self.options.get("order") in ("best", "worst"):
            options.pop("max_moves", None)
        plain_tree = isinstance(position, Tree) and not has_payoffs(position)
        if not plain_tree:
            options["maximizer"] = player
        return options | self.options


# The defaults for each game


class _Defaults(NamedTuple):
    """The search options and the limits that suit one game."""

    options: dict[str, Any]
    nodes: int | None = None
    """The most positions to spend on one depth. Counting them, and not seconds, gives every machine the same game."""
    deepest: int | None = MAX_LEVELS
    """The greatest depth to try. None means one search to the end of the game."""


def _defaults_for(position: Position, depth: int | None) -> _Defaults:
    """The options that play this position well."""
    match position:
        case Tree():
            return _Defaults({}, deepest=None)
        case TicTacToe() if position.empty_cells <= 9 and position.players == 2:
            return _Defaults({"evaluate": "fastest"}, deepest=None)
        case TicTacToe() if position.empty_cells > 64:  # However large the board, it must see your reply.
            return _Defaults({"evaluate": "lines"}, MAX_NODES, 2)
        case TicTacToe():
            return _Defaults({"evaluate": "lines", "order": "estimate"}, 25_000)
        case Othello():
            return _Defaults({"evaluate": "weights", "order": "estimate"}, 12_000)
        case ConnectFour():
            return _Defaults({"order": "estimate"}, 14_000)
        case Connect6():
            return _Defaults({"order": "estimate", "max_moves": 8}, 40_000, 4)
        case Nim() if depth is None:
            return _Defaults({"evaluate": "nim-sum", "order": _decisive_first}, 20_000, 2)
        case Nim():
            return _Defaults({"order": lambda _, moves: sorted(moves, key=lambda move: -move[1])})
    return _Defaults({})


def _decisive_first(position: Nim, moves: list[Move]) -> list[Move]:
    """Nim's moves, largest first for a winner and smallest first for a loser, since a tie goes to the first move."""
    winning = position.evaluations["nim-sum"].score(position, position.player) > 0
    return sorted(moves, key=lambda move: move[1], reverse=winning)


# Choosing a depth, or a number of iterations


def _iterations_for(position: Position, options: dict[str, Any]) -> int:
    """About a second's worth of Monte Carlo search, judged by a few iterations.

    In a game that we know, it goes by the positions that those look at, so that every machine plays the same game.
    """
    began = time.perf_counter()
    trial = mcts(position, TRIAL_ITERATIONS, **options)._recording.log
    positions = TRIAL_ITERATIONS + len(trial.random_moves)
    most = min(MONTE_CARLO_NODES, options.get("max_nodes", MAX_NODES) // 2)
    if not isinstance(position, Tree | TicTacToe | Othello | ConnectFour | Connect6 | Nim):
        most = min(most, SECONDS * positions / max(time.perf_counter() - began, 1e-6))
    return max(TRIAL_ITERATIONS, int(float(f"{most * TRIAL_ITERATIONS / positions:.1g}")))


def _deepest(search: Callable[[int, int], DepthFirstSearch], nodes: int | None, deepest: int) -> Search:
    """Search one ply deeper each time, until the result is settled or a depth costs too much."""
    began = time.perf_counter()
    found = search(1, MAX_NODES)
    spent = _cost(found)
    for depth in range(2, deepest + 1):
        if _ending(found) > 0 or found._recording.root.height < depth - 1 or len(found._recording.root.children) == 1:
            break  # It has the quickest win, or has seen the whole game, or has no choice.
        seconds = time.perf_counter() - began
        most = nodes or int(SECONDS * spent / max(seconds, 1e-6))
        if LEAST_GROWTH * _cost(found) > most or (nodes is None and seconds > SECONDS):
            break
        try:
            deeper = search(depth, most)
        except OverBudget:
            break
        if _ending(deeper) < 0 <= _ending(found):
            break  # Every move loses. The last depth's move holds out longest.
        found, spent = deeper, spent + _cost(deeper)
    return found


def _cost(search: DepthFirstSearch) -> int:
    """The positions that a search looked at, those for ordering included."""
    return search._narrator.problem.budget.spent


def _ending(search: DepthFirstSearch) -> float:
    """The mover's own score at the end of the best line, if the game ends there; otherwise 0."""
    root = search._recording.root
    end = whole_line(root)[-1].position
    return 0 if tuple(end.moves()) else end.score(root.player)
