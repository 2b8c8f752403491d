"""The right answers for a position, by our own search, under each convention on whose value is meant."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isclose
from sys import float_info
from typing import Any, NamedTuple

from minimax_viz.algorithms.problem import Evaluate, Problem
from minimax_viz.api.run import Request, make_problem
from minimax_viz.api.search import DepthFirstSearch
from minimax_viz.api.searches import DEPTH_FIRST
from minimax_viz.games.position import Move, Position, player_count
from minimax_viz.limits import MAX_NODES

ALGORITHMS = ("alphabeta", "minimax", "negamax", "expectimax", "expectiminimax", "paranoid")
FOR_TWO_SIDES = ("alphabeta", "minimax", "negamax")
"""These find the same values, and minimax finds that of every move exactly."""


class Convention(NamedTuple):
    """Whose value a function returns, and for whom it scores a leaf. A function must keep to one."""

    is_for_mover: bool
    """Whether the value is for the player to move, rather than for player 0."""
    mover_is_max: bool = False
    """Whether the search is the mover's own. Otherwise it is player 0's, and only the sign of its value may differ."""
    is_negamax: bool = False
    """Whether a leaf is scored for whoever would move there."""

    def whose(self, position: Position) -> int:
        """The player whom a position's value is for."""
        return position.player if self.is_for_mover else 0

    def maximizer(self, position: Position) -> int:
        """The player who is MAX in the search of a position."""
        return position.player if self.mover_is_max else 0


FOR_PLAYER_0, FOR_MOVER, MOVER_IS_MAX = Convention(False), Convention(True), Convention(True, True)
NEGAMAXES = (Convention(True, True, True), Convention(False, True, True))


class Answer(NamedTuple):
    """What a position is worth, and what each of its moves is."""

    value: float
    moves: list[Move]
    worths: list[float]

    def best_moves(self) -> list[Move]:
        """The moves that are worth what the position is."""
        return [move for move, worth in zip(self.moves, self.worths, strict=True) if is_close(worth, self.value)]


@dataclass(frozen=True)
class Assignment:
    """The search that a function is to do."""

    algorithm: str
    depth: int | None
    evaluate: Evaluate | str | None

    def search(self, position: Position, maximizer: int, algorithm: str = "", **options: Any) -> DepthFirstSearch:
        """Our own search of a position. By default it makes no cuts."""
        name = algorithm or ("minimax" if self.algorithm in FOR_TWO_SIDES else self.algorithm)
        return DEPTH_FIRST[name](position, self.depth, evaluate=self.evaluate, maximizer=maximizer, **options)

    def problem(self, position: Position) -> Problem:
        """What scores the leaves below a position."""
        return make_problem(position, Request(self.depth, self.evaluate, maximizer=0))


class Sample:
    """A position to try, with the `line` of moves that leads there from the start."""

    def __init__(self, assignment: Assignment, position: Position, line: Sequence[Move], most_nodes: int = MAX_NODES):
        self.assignment = assignment
        self.position = position
        self.line = line
        search = assignment.search(position, 0, max_nodes=most_nodes)
        self.root = search._recording.root
        """The root of player 0's search."""
        self.size = search.stats.nodes
        self._searches = {(0, False): search}

    def search(self, convention: Convention) -> DepthFirstSearch:
        """The search that a convention goes by."""
        key = maximizer, is_negamax = convention.maximizer(self.position), convention.is_negamax
        if key not in self._searches:
            self._searches[key] = self.assignment.search(self.position, maximizer, "negamax" if is_negamax else "")
        return self._searches[key]

    def answer(self, convention: Convention) -> Answer:
        """The right answer under a convention."""
        root = self.search(convention)._recording.root
        sign = 1 if convention.whose(self.position) == convention.maximizer(self.position) else -1
        worths = [sign * child.value_for_parent for child in root.children]
        return Answer(sign * root.value, [child.move for child in root.children], worths)


def conventions_for(samples: Sequence[Sample]) -> list[Convention]:
    """The conventions that a right function may keep, less those that these samples' scores make alike or absurd."""
    assignment, start = samples[0].assignment, samples[0].position
    if assignment.algorithm == "expectimax" or player_count(start) != 2:
        return [FOR_PLAYER_0, MOVER_IS_MAX]
    score = assignment.problem(start).score
    leaves = [sample.root.main_line[-1].position for sample in samples]
    scores = [(score(leaf, 0), score(leaf, 1)) for leaf in leaves]
    is_zero_sum = all(is_close(first, -second) for first, second in scores)
    ignores_its_player = all(is_close(first, second) for first, second in scores)
    if is_zero_sum or ignores_its_player:
        return [FOR_PLAYER_0, FOR_MOVER]
    return [FOR_PLAYER_0, MOVER_IS_MAX, FOR_MOVER, *(NEGAMAXES if assignment.algorithm in FOR_TWO_SIDES else ())]


def is_close(one: float, other: float) -> bool:
    """Whether two numbers are equal, but for the rounding of floats that were added in another order."""
    are_whole = isinstance(one, int) and isinstance(other, int)
    is_vast = max(abs(one), abs(other)) > float_info.max
    return one == other if are_whole or is_vast else isclose(one, other, rel_tol=1e-9, abs_tol=1e-12)
