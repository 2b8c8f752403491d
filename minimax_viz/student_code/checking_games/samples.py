"""The positions that a function is tried on. They come from seeded random games, so every run has the same."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from minimax_viz.algorithms.budget import OverBudget
from minimax_viz.errors import InputError, LimitError
from minimax_viz.games.adapters.adapted import Adapted, fingerprint
from minimax_viz.games.game import Game
from minimax_viz.games.moves import random_move, random_move_that_goes_on
from minimax_viz.games.position import Move, Position
from minimax_viz.limits import MAX_LEVELS, MAX_NODES, MAX_PLAYOUT
from minimax_viz.student_code.checking_games.answers import Assignment, Sample

MOST_GAMES, MOST_PLIES, MOST_POSITIONS = 60, 3_000, 250
ALL_NODES, ALL_ADAPTED_NODES = 80_000, 20_000
"""The nodes that the searches of all samples may take. Another library's positions are slower to make."""
NODES_BELOW = 40_000
"""The nodes that may be spent on the positions below one that has failed."""
QUICK = 1_000
"""Without a depth, the most nodes in the search of one sample."""
FEWEST_OF_A_LARGE_GAME = 10
"""To pass on fewer last moves than this would show nothing."""
FEWEST_AT_FULL_DEPTH = 5
"""With a depth, at least so many samples reach it, whatever that costs."""

Wanted = Callable[[Position], bool]


class Reached(NamedTuple):
    """A position in a random game, and the moves that led there."""

    position: Position
    line: tuple[Move, ...]


def sample_positions(assignment: Assignment, start: Position, is_wanted: Wanted) -> list[Sample]:
    """Positions that can be reached from the start and are wanted, with the smallest search first."""
    nodes = ALL_ADAPTED_NODES if isinstance(start, Adapted) else ALL_NODES
    choose = _near_the_end if assignment.depth is None else _from_any_stage
    samples = choose(assignment, start, is_wanted, nodes)
    if not samples and assignment.depth is None:
        raise LimitError(
            f"Random games came to too few positions that can be searched to the end in {QUICK:,} nodes. "
            "Give check the depth that the function searches to, such as depth=2."
        )
    if not samples:
        raise InputError("Random games came to no position in which the function would have a move to choose.")
    return sorted(samples, key=lambda sample: sample.size)


def _near_the_end(assignment: Assignment, start: Position, is_wanted: Wanted, nodes: int) -> list[Sample]:
    """From the end of each game backwards, for as long as a search to the end is quick."""
    samples: list[Sample] = []
    seen: set[object] = set()
    is_large = False
    for game in _random_games(start, MAX_PLAYOUT):
        for position, line in reversed(game):
            has_room = nodes > 0 and len(samples) < MOST_POSITIONS
            if has_room and is_wanted(position) and _is_new(position, seen):
                try:
                    samples.append(Sample(assignment, position, line, QUICK))
                except LimitError:
                    nodes, is_large = nodes - QUICK, True
                    break
                nodes -= samples[-1].size
        if nodes <= 0 or len(samples) == MOST_POSITIONS:
            break
    return [] if is_large and len(samples) < FEWEST_OF_A_LARGE_GAME else samples


def _from_any_stage(assignment: Assignment, start: Position, is_wanted: Wanted, nodes: int) -> list[Sample]:
    """Positions from all through the games. If there are not nodes enough for all, those with few moves are kept."""
    seen: set[object] = set()
    games = _random_games(start, MAX_LEVELS)
    found = [each for game in games for each in game if is_wanted(each.position) and _is_new(each.position, seen)]
    draw = Random(0).random
    chosen = [*found[:1], *sorted(found[1:], key=lambda _: draw())][:MOST_POSITIONS]
    samples, at_full_depth = [], 0
    for position, line in sorted(chosen, key=lambda each: _breadth(each.position)):
        if nodes <= 0 and at_full_depth >= FEWEST_AT_FULL_DEPTH:
            break
        try:
            samples.append(Sample(assignment, position, line))
        except OverBudget:
            raise LimitError(
                f"A search to depth {assignment.depth} takes over {MAX_NODES:,} positions. Check at a smaller depth."
            ) from None
        nodes -= samples[-1].size
        at_full_depth += samples[-1].root.height == assignment.depth
    return samples


def samples_below(sample: Sample, is_wanted: Wanted) -> Iterator[Sample]:
    """The positions in a sample's tree whose own search is smaller. Of a large tree, only the highest are looked at."""
    nodes = list(sample.root.children)
    for node in islice(nodes, 1 + NODES_BELOW // sample.size):
        nodes += node.children
        if tuple(node.position.moves()) and is_wanted(node.position):
            line = (*sample.line, *(each.move for each in node.line[1:]))
            try:
                yield Sample(sample.assignment, node.position, line, sample.size - 1)
            except OverBudget:
                continue


def _random_games(start: Position, most_plies: int) -> Iterator[list[Reached]]:
    """The unfinished positions of each game. Every second game puts off its end, and so fills the board."""
    plies = 0
    for seed in range(MOST_GAMES):
        draw, choose = Random(seed).random, random_move_that_goes_on if seed % 2 else random_move
        game: list[Reached] = []
        position, line = Reached(start, ())
        while len(game) < most_plies and tuple(position.moves()):
            game.append(Reached(position, line))
            move = choose(position, draw)
            position, line = position.play(move), (*line, move)
        yield game
        plies += len(game)
        if plies >= MOST_PLIES:
            return


def _is_new(position: Position, seen: set[object]) -> bool:
    """Whether a position has not been seen before. From now on it has."""
    key = position if isinstance(position, Game) else fingerprint(position)
    is_new = key not in seen
    seen.add(key)
    return is_new


def _breadth(position: Position) -> int:
    """About how many lines of two moves there are."""
    moves = tuple(position.moves())
    return len(moves) * max(len(tuple(position.play(move).moves())) for move in (moves[0], moves[-1]))
