"""`check`: tries a student's own function on many trees, or on a game, and reports the smallest that it fails on."""

from collections.abc import Callable
from typing import Any

from minimax_viz.algorithms.problem import Evaluate
from minimax_viz.api.drawable import Drawable
from minimax_viz.api.searches import alphabeta, minimax, negamax
from minimax_viz.comparing.compare import compare
from minimax_viz.errors import InputError, checks_options, unknown, whole_number
from minimax_viz.student_code.calling import (
    LEAF_ADVICE,
    OWN_DATA_ADVICE,
    WATCHED_LEAVES,
    asks_for_exact_type,
    require_function,
    wrapping_advice,
)
from minimax_viz.student_code.checking.attempts import MOST_DEPTH, Attempt, Examiner, Outcome, complexity, shrink
from minimax_viz.student_code.checking.guesses import guess, is_inconsistent, is_negamax
from minimax_viz.student_code.checking.models import RIGHT, best_moves
from minimax_viz.student_code.checking.samples import TreeLimits, sample_trees
from minimax_viz.student_code.checking_games import answers
from minimax_viz.student_code.checking_games.check import check_on_game
from minimax_viz.student_code.nested_lists.watcher import Function
from minimax_viz.student_code.report import Report
from minimax_viz.student_code.returns import FOR_CHECK, Returns
from minimax_viz.student_code.spies import Nested, Spy
from minimax_viz.student_code.trace import as_search
from minimax_viz.tracebacks import described
from minimax_viz.trees.tree import Tree
from minimax_viz.words import count, listing, one_line, quote

ALGORITHMS = ("alphabeta", "minimax", "negamax")
STARTING_POINTS = 3
"""Shrinking can get stuck, so it is tried from this many of the trees that failed."""
LONGEST_TREE = 160
"""The most characters of a counterexample that a message quotes whole."""


@checks_options
def check(
    function: Function,
    algorithm: str = "alphabeta",
    *,
    game: Any = None,
    depth: int | None = None,
    evaluate: Evaluate | str | None = None,
    returns: str | Callable[[Any], Any] = "value",
    branching: int | None = None,
    leaves: tuple[float, float] | None = None,
) -> Report:
    """Try `function(nested_lists)` on many trees, with MAX at the root. They are the same on every run.

    It must return each tree's value. With `algorithm="alphabeta"` it must also read no more leaves than alpha-beta
    does without cutting on ties; "minimax" and "negamax" ask only for the value.

    `returns` is "value", "value, move", "move, value", "alpha, beta" or "move"; or a function that finds the number in
    a result. A move is the index of one of the root's best children. With `branching`, only uniform trees of that
    branching are tried, and with `leaves=(low, high)`, only whole numbers from low to high.

    >>> check(lambda tree: 0, "minimax").counterexample
    [1]

    With `game`, a starting position, `function(position)` is tried on positions that can be reached from it, and held
    against our own search of each, with `depth` and `evaluate`. Its value may be for player 0 or for the mover, if it
    is so throughout, and its move is any best one of `position.moves()`. Its work is not counted.

    >>> from minimax_viz import Nim
    >>> check(lambda position: position.moves()[0], game=Nim(3), returns="move").counterexample.heaps
    (2,)
    """
    require_function(function, "check", example="mv.check(search)")
    if game is not None:
        if branching is not None or leaves is not None:
            raise InputError("branching and leaves choose the trees to try. With a game, leave them out.")
        if algorithm not in answers.ALGORITHMS:
            raise unknown("algorithm", algorithm, answers.ALGORITHMS)
        assignment = answers.Assignment(algorithm, None if depth is None else whole_number("depth", depth, 1), evaluate)
        return check_on_game(function, game, assignment, Returns(returns, FOR_CHECK))
    if depth is not None or evaluate is not None:
        raise InputError("depth and evaluate are for a game. Give its starting position too, as in game=mv.Othello().")
    if algorithm not in ALGORITHMS:
        needs_game = not isinstance(algorithm, str) or algorithm in answers.ALGORITHMS
        for_games = " For a game, and its algorithms, give its start, as in game=mv.TicTacToe()." if needs_game else ""
        raise InputError(f"{unknown('algorithm', algorithm, ALGORITHMS)}{for_games}")
    limits = TreeLimits.from_options(branching, leaves)
    examiner = Examiner(function, algorithm == "alphabeta", Returns(returns, FOR_CHECK), limits)
    if advice := wrapping_advice(function):
        return Report(False, advice)
    attempts = _try_samples(examiner)
    worst = max(attempt.outcome for attempt in attempts)
    if worst is Outcome.PASSED:
        return Report(True, _message_of_pass(examiner, attempts))
    failures = sorted((each for each in attempts if each.outcome is worst), key=lambda each: complexity(each.tree))
    shrunk = [shrink(examiner, each) for each in failures[:STARTING_POINTS]]
    failure = min(shrunk, key=lambda each: complexity(each.tree))
    message = _message_of_failure(examiner, attempts, failure)
    picture = _picture(failure, cuts=examiner.needs_cuts, negated=algorithm == "negamax" or is_negamax(attempts))
    return Report(False, message, Tree(failure.tree).to_list(), picture)


def _try_samples(examiner: Examiner) -> list[Attempt]:
    """An attempt at each sample tree, up to the first on which the function does not end."""
    attempts = []
    for tree in sample_trees(examiner.limits):
        attempts.append(examiner.attempt(tree))
        if attempts[-1].outcome >= Outcome.ENDLESS_LOOP:
            break
    return attempts


def _picture(failure: Attempt, *, cuts: bool, negated: bool) -> Drawable:
    """The student's run beside the right one; or only the right one, if the student's had no end."""
    tree = Tree(failure.tree)
    if negated:
        right = negamax(tree, prune=True, prune_on_equal=False) if cuts else negamax(tree)
    else:
        right = alphabeta(tree, prune_on_equal=False) if cuts else minimax(tree)
    if failure.outcome >= Outcome.ENDLESS_LOOP:
        return right
    return compare(as_search(failure.seen, tree, "Your function"), right)


# The message


def _message_of_pass(examiner: Examiner, attempts: list[Attempt]) -> str:
    returns = examiner.returns
    returned = "a best move"
    if returns.has_value:
        returned = "the right value and a best move" if returns.has_move else "the right value"
    cuts = ", and read no more leaves than alpha-beta needs" if examiner.needs_cuts else ""
    return f"Passed: the function returned {returned} on all {len(attempts)} trees{cuts}."


def _message_of_failure(examiner: Examiner, attempts: list[Attempt], failure: Attempt) -> str:
    if _fails_only_when_watched(examiner, attempts, failure):
        headline = f"Not checked: the function is right on {failure.tree} with ordinary leaves, but not when watched."
        if asks_for_exact_type(examiner.routines):
            return f"{headline}\n{LEAF_ADVICE}"
        return f"{headline}\n{WATCHED_LEAVES}, and something in the function tells that from a plain one."
    lines = [_what_went_wrong(failure, examiner.returns)]
    if cause := guess(examiner, attempts, failure):
        lines.append(f"A guess: {cause}")
    if all(each.outcome >= Outcome.RAISED and not each.seen.leaves for each in attempts):
        lines.append(OWN_DATA_ADVICE)
    return "\n".join(lines)


def _fails_only_when_watched(examiner: Examiner, attempts: list[Attempt], failure: Attempt) -> bool:
    """Whether the function is right with ordinary leaves, and wrong with the spies that stand in for them.

    Each kind of run is made twice, since a function that keeps state may be right only now and then.
    """
    plain = [examiner.attempt(failure.tree, plain=True).outcome for _ in range(2)]
    watched = [examiner.attempt(failure.tree).outcome for _ in range(2)]
    return max(plain) <= Outcome.WASTEFUL < min(watched) and not is_inconsistent(examiner, attempts)


def _what_went_wrong(failure: Attempt, returns: Returns) -> str:
    """The first line of a report: how the function failed, and on which tree."""
    where = f"on {_briefly(failure.tree)}, the function"
    right = RIGHT.search(failure.tree)
    if failure.outcome is Outcome.ENDLESS_RECURSION:
        return f"Endless recursion: {where} went more than {MOST_DEPTH} calls deep."
    if failure.outcome is Outcome.ENDLESS_LOOP:
        return f"No end: {where} ran far longer than any search needs, and was stopped."
    if failure.error is not None:
        return f"Exception: {where} raised {described(failure.error)}"
    if failure.outcome is Outcome.NO_NUMBER:
        return f"No value: {where} returned {failure.seen.root.result}, but it should return the number {right.value}."
    if failure.outcome is Outcome.WRONG_VALUE:
        whole = f" in {failure.seen.root.result}" if failure.seen.root.result else ""
        return f"Wrong value: {where} returned {failure.value}{whole}, but the value for MAX is {right.value}."
    if failure.outcome is Outcome.WRONG_MOVE:
        return f"Wrong move: {where} {_wrong_move(failure)}"
    returned = f"the right value, {right.value}," if returns.has_value else "a best move,"
    return (
        f"Too many leaves: {where} returned {returned} but read "
        f"{count(len(failure.seen.leaves), 'leaf', 'leaves')}. Alpha-beta needs only {len(right.leaves):,}."
    )


def _wrong_move(failure: Attempt) -> str:
    """The words after "the function": which move it returned, and which is right."""
    tree = failure.tree
    best = listing(best_moves(tree), "or")
    rule = f"A move is the index of one of the root's children, and here the best is {best}."
    if failure.move is None:
        return f"returned no move. {rule}"
    if isinstance(failure.move, Spy):
        return f"gave the leaf {failure.move} as its move. {rule}"
    if failure.index is None:
        return f"gave {one_line(quote(failure.move), 40)} as its move. {rule}"
    worth = RIGHT.search([tree[failure.index]]).value
    most = RIGHT.search(tree).value
    return f"chose the root's child {failure.index}, which is worth {worth}. Child {best} is worth {most}."


def _briefly(tree: Nested) -> str:
    """A counterexample as Python writes it, or the start of a long one."""
    text = str(tree)
    if len(text) <= LONGEST_TREE:
        return text
    return f"{one_line(text, LONGEST_TREE // 2)} (all of it is in `counterexample`)"
