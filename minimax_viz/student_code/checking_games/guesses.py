"""Guesses why a function fails on a game. A guess is made only if it fits every position that was tried.

Each guess is a wrong search. The game's tree is written as nested lists, as that search would see it, and one of the
models that serve for trees searches those.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import inf
from typing import NamedTuple

from minimax_viz.games.position import CHANCE, Move, Position, player_count
from minimax_viz.student_code.checking.guesses import ALL, EARLY_RETURN, FIRST, INFINITY, NOT_NEGATED, UNCUT
from minimax_viz.student_code.checking.models import Model
from minimax_viz.student_code.checking_games.answers import FOR_MOVER, FOR_PLAYER_0, Sample, is_close
from minimax_viz.student_code.checking_games.attempts import Attempt
from minimax_viz.student_code.returns import Places
from minimax_viz.student_code.spies import Nested

LAST = slice(-1, None)


class Leaf(NamedTuple):
    """The players for whom a leaf might be scored."""

    maximizer: int
    mover: int


@dataclass(frozen=True)
class Slip:
    """A way to search a game. The defaults are right."""

    cause: str
    model: Model = UNCUT
    scored_for: Callable[[Leaf], int] = lambda leaf: leaf.maximizer
    always_passes_turn: bool = False
    more_depth: int = 0
    ignores_evaluate: bool = False
    root_takes_largest: bool = False
    """Whether the move is chosen by the largest of MAX's values, whoever is to move."""


EXTRA_TURN = "it passes the turn after every move, but in this game a player may move again."
START = "A node must start from a value that any child can beat."
WRONG_PLAYER = "it scores {} for the wrong player."
WHOSE_SCORE = "Minimax scores each leaf for MAX; negamax scores it for whoever would move there."
ALWAYS_WRONG, OFTEN_WRONG = (f"{WRONG_PLAYER.format(which)} {WHOSE_SCORE}" for which in ("every leaf", "some leaves"))
SCORING_SLIPS = (  # A slip in minimax may give the very values of another in negamax, so the words suit both.
    Slip(ALWAYS_WRONG, scored_for=lambda leaf: 1 - leaf.maximizer),
    Slip(OFTEN_WRONG, scored_for=lambda leaf: leaf.mover),
    Slip(OFTEN_WRONG, scored_for=lambda leaf: 1 - leaf.mover),
    Slip(
        "it takes whoever moves first for MAX, but always scores for player 0, who is the wrong player half the time.",
        scored_for=lambda leaf: 0,
    ),
)
SLIPS = (
    Slip(f"{EXTRA_TURN} Ask each position whose turn it is.", always_passes_turn=True),
    Slip(
        f"{EXTRA_TURN} In negamax, flip the sign and the window only where the player changes.",
        replace(UNCUT, signs_leaves=False),
        scored_for=lambda leaf: leaf.mover,
        always_passes_turn=True,
    ),
    *SCORING_SLIPS,
    Slip(
        "MAX and MIN are swapped. The player whom the scores are for takes the largest.", replace(UNCUT, signs=(-1, 1))
    ),
    Slip(
        "one side seems to choose at every level. The turn must pass, and MIN take the smallest value.",
        replace(UNCUT, signs=(1, 1)),
    ),
    Slip("both players take the smallest value. MAX must take the largest.", replace(UNCUT, signs=(-1, -1))),
    Slip(NOT_NEGATED.replace("at every level", "with the turn"), replace(UNCUT, negates=False)),
    Slip("it chooses the largest value even where MIN is to move.", root_takes_largest=True),
    Slip(f"each node takes its first move. {EARLY_RETURN}", replace(UNCUT, tried=(FIRST, FIRST))),
    Slip(f"MAX takes its first move. {EARLY_RETURN}", replace(UNCUT, tried=(FIRST, ALL))),
    Slip(f"MIN takes its first move. {EARLY_RETURN}", replace(UNCUT, tried=(ALL, FIRST))),
    Slip("each node takes its last move, and not the best so far.", replace(UNCUT, tried=(LAST, LAST))),
    Slip("MAX takes its last move, and not the best so far.", replace(UNCUT, tried=(LAST, ALL))),
    Slip("MIN takes its last move, and not the best so far.", replace(UNCUT, tried=(ALL, LAST))),
    Slip(f"MAX starts from 0, not -{INFINITY}. {START}", replace(UNCUT, starts=(0, inf))),
    Slip(f"MIN starts from 0, not {INFINITY}. {START}", replace(UNCUT, starts=(-inf, 0))),
    Slip(f"each node starts from 0. {START}", replace(UNCUT, starts=(0, 0))),
    Slip(f"the infinities that nodes start from are swapped. {START}", replace(UNCUT, starts=(inf, -inf))),
)
AT_A_DEPTH = (
    Slip("it looks one ply less far than `depth`. Every move is a ply, an extra one too.", more_depth=-1),
    Slip("it looks one ply further than `depth`. A position at depth 0 is scored.", more_depth=1),
)
OWN_SCORE = Slip("it uses the game's own `score` at the leaves, and not `evaluate`.", ignores_evaluate=True)
AS_MINIMAX = Slip("it takes the opponent's worst move for MAX, as minimax does, and not the average of all.")


def guess(attempts: Sequence[Attempt], places: Places) -> str | None:
    """The likely cause of wrong values or moves, as the rest of a sentence that starts "A guess:"."""
    if any(each.mishap for each in attempts) or player_count(attempts[0].sample.position) != 2:
        return None
    if attempts[0].returns.has_value:
        for convention, whose in ((FOR_PLAYER_0, "player 1"), (FOR_MOVER, "the player who is not to move")):
            if all(_has_value(each, places, -each.sample.answer(convention).value) for each in attempts):
                return f"its value is for {whose}. Negate it, or score the leaves for the other player."
    if any(each.sample.root.recording.has_chance for each in attempts):
        has_dice = any(CHANCE in each.sample.root.recording.log.players for each in attempts)
        slips = [] if has_dice else [AS_MINIMAX]
    else:
        slips = list(_slips_for(attempts[0].sample))
    for slip, mover_is_max in product(slips, (False, True)):
        if _fits(slip, mover_is_max, attempts, places):
            is_like_a_swap = slip is SCORING_SLIPS[0] and not attempts[0].returns.has_value
            return f"MAX and MIN are swapped, or {slip.cause}" if is_like_a_swap else slip.cause
    return None


def _slips_for(sample: Sample) -> Iterator[Slip]:
    """The slips to try, those with one cause first."""
    yield from SLIPS
    if sample.assignment.depth is not None:
        yield from AT_A_DEPTH
    if sample.assignment.evaluate is not None:
        yield OWN_SCORE
    for slip in SCORING_SLIPS:
        yield replace(slip, cause=f"{EXTRA_TURN} Also, {slip.cause}", always_passes_turn=True)


def _fits(slip: Slip, mover_is_max: bool, attempts: Sequence[Attempt], places: Places) -> bool:
    """Whether the function gave what a slip would on every position, with its values for one side or for the other."""
    habits = {"as MAX sees it", "as the mover sees it", "first best move", "last best move"}
    for each in attempts:
        position = each.sample.position
        try:
            value, best = _search(slip, each.sample, position.player if mover_is_max else 0)
        except Exception:  # The game cannot be searched in that way, so the function did not.
            return False
        if each.returns.has_value:
            fit = {
                "as MAX sees it": _has_value(each, places, value),
                "as the mover sees it": _has_value(each, places, -value if position.player else value),
            }
        else:
            fit = {"first best move": each.chose_one_of(best[:1]), "last best move": each.chose_one_of(best[-1:])}
        habits = {habit for habit in habits if fit.get(habit)}
        if not habits:
            return False
    return True


def _has_value(attempt: Attempt, places: Places, value: float) -> bool:
    returned = attempt.value(places)
    return returned is not None and is_close(returned, value)


def _search(slip: Slip, sample: Sample, maximizer: int) -> tuple[float, list[Move]]:
    """The value for MAX that a search with this slip finds, and the moves that it takes for the best."""
    root, assignment = sample.position, sample.assignment
    problem = (replace(assignment, evaluate=None) if slip.ignores_evaluate else assignment).problem(root)

    def nested(position: Position, depth: float, side: int) -> Nested:
        """The tree below a position, for a level that is MAX's (side 0) or MIN's (side 1)."""
        is_first = position is root
        if (is_first or not slip.always_passes_turn) and (position.player != maximizer) != side:
            return (nested(position, depth, 1 - side),)
        if moves := tuple(position.moves()) if depth else ():
            return [nested(position.play(move), depth - 1, 1 - side) for move in moves]
        return problem.score(position, slip.scored_for(Leaf(maximizer, position.player)))

    tree = nested(root, (assignment.depth or inf) + slip.more_depth, 0)
    value, side = slip.model.search(tree).value, int(isinstance(tree, tuple))
    options = list(zip(root.moves(), tree[0] if side else tree, strict=True))[slip.model.tried[side]]
    worths = [slip.model.search(([child],) if side else [child]).value for _, child in options]
    if slip.root_takes_largest:
        value = max(worths)
    return value, [move for (move, _), worth in zip(options, worths, strict=True) if worth == value]
