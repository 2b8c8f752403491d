"""Guesses why a function fails. A guess is made only if it fits every tree that the function was tried on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf

from minimax_viz.student_code.checking.attempts import Attempt, Examiner, Outcome, as_visited
from minimax_viz.student_code.checking.models import RIGHT, Model, best_moves
from minimax_viz.student_code.spies import Nested, branching_of, leaves_of

UNCUT = replace(RIGHT, cuts=False)
ALL, FIRST = slice(None), slice(1)
VAST = 10**40
"""Larger than any stand-in for infinity."""
SMALL = 20
"""Smaller than any stand-in for infinity."""
TRIED_AGAIN = 40
INCONSISTENT = (
    "it keeps something from one call to the next, or leaves something to chance, since the same {} gave two "
    "different results. Look for a global variable, or a default argument that is changed."
)
MISSING_RETURN = "a `return` is missing, after the loop or in front of a call."
EARLY_RETURN = "Look for a `return` inside the loop, or a cut that always happens because α and β are mixed up."
WINDOW = "In negamax a child gets (-beta, -alpha)."
WRONG_WINDOW = f"the window is not both swapped and negated on its way down. {WINDOW}"
INFINITY = "float('inf')"
LEAF_LIMITS = "If your assignment keeps its leaves within limits, give those, as in leaves=(-100, 100)."
NOT_NEGATED = "a child's value is not negated. In negamax the sign flips at every level."

# Wrong searches, each with the guess to make if a function returns what it does.
WRONG_MINIMAXES = (
    (replace(UNCUT, signs=(-1, 1)), "MAX and MIN are swapped. The root is MAX's, and takes the largest value."),
    (replace(UNCUT, signs=(1, 1)), "every level takes the largest value. The turn must pass to MIN, and back."),
    (replace(UNCUT, signs=(-1, -1)), "every level takes the smallest value. The root is MAX's, and turns alternate."),
    (replace(UNCUT, tried=(FIRST, FIRST)), f"each node returns after its first child. {EARLY_RETURN}"),
    (replace(UNCUT, tried=(FIRST, ALL)), f"MAX returns after its first child. {EARLY_RETURN}"),
    (replace(UNCUT, tried=(ALL, FIRST)), f"MIN returns after its first child. {EARLY_RETURN}"),
    (
        replace(UNCUT, signs_leaves=False),
        "it is a negamax that does not flip the sign of a leaf. Leaves are scored for MAX, so negate one where MIN "
        "would move.",
    ),
)
WRONG_NEGAMAXES = (
    (replace(UNCUT, negates=False), NOT_NEGATED),
    (Model(negates=False), NOT_NEGATED),
    (Model(hand_down=lambda alpha, beta, best: (-alpha, -beta)), WRONG_WINDOW),
    (Model(hand_down=lambda alpha, beta, best: (beta, alpha)), WRONG_WINDOW),
)
SHALLOW = Model(hand_down=lambda alpha, beta, best: (-inf, -best))
"""A search in which a child is told its parent's best value, and nothing from higher up."""


def guess(examiner: Examiner, attempts: Sequence[Attempt], failure: Attempt) -> str | None:
    """The likely cause of a failure, as the rest of a sentence that starts "A guess:"."""
    if failure.outcome is Outcome.ENDLESS_LOOP:
        return "a loop's condition never changes."
    if failure.outcome is Outcome.ENDLESS_RECURSION:
        return "it calls itself on the same node, and not on a child; or it does not stop at a leaf."
    if is_inconsistent(examiner, attempts):
        return INCONSISTENT.format("tree")
    if failure.outcome is Outcome.NO_NUMBER:
        return _why_no_number(examiner, failure)
    if failure.outcome is Outcome.WASTEFUL:
        return _why_wasteful(attempts)
    causes: Iterator[str] = iter(())
    if failure.outcome is Outcome.WRONG_VALUE:
        causes = _why_wrong_value(examiner, attempts)
    elif failure.outcome is Outcome.WRONG_MOVE:
        causes = _why_wrong_move(attempts)
    return next(causes, None) or _why_only_some_trees(examiner, attempts)


def is_inconsistent(examiner: Examiner, attempts: Sequence[Attempt]) -> bool:
    """Whether the function gives other results on the first few trees now than it did before."""
    again = ((before, examiner.attempt(before.tree)) for before in attempts[:TRIED_AGAIN])
    return any((before.value, before.outcome) != (now.value, now.outcome) for before, now in again)


def is_negamax(attempts: Sequence[Attempt]) -> bool:
    """Whether the function was ever seen to negate a leaf."""
    return any(each.seen.flips_leaves for each in attempts)


def _why_no_number(examiner: Examiner, failure: Attempt) -> str | None:
    if failure.seen.root.result == "None":
        return MISSING_RETURN
    return None if examiner.returns.places else f"the value is inside what it returns. {examiner.returns.advice()}"


# A wrong value


def _why_wrong_value(examiner: Examiner, attempts: Sequence[Attempt]) -> Iterator[str]:
    """The causes that would give the values that the function gave, the most exact first."""
    models = (*WRONG_NEGAMAXES, *WRONG_MINIMAXES) if is_negamax(attempts) else WRONG_MINIMAXES
    yield from (cause for model, cause in models if _has_values_of(model, attempts))
    if examiner.returns.has_move and all(each.move == RIGHT.search(each.tree).value for each in attempts):
        yield f"the value and the move come in the other order than returns={examiner.returns.name!r} says."
    if all(each.value in best_moves(each.tree) for each in attempts):
        yield 'it returns the index of the best move. Return the value, or check it with returns="move".'
    if not any(each.seen.leaves for each in attempts):
        if len({each.value for each in attempts}) == 1:
            yield "it never comes to a leaf, since it read none and returned the same for every tree."
        return
    if _returns_last(attempts):
        yield "each node returns the value of the last child that it visited, and not the best so far."
    yield from _wrong_starts(examiner, attempts)
    wrong = [each for each in attempts if each.outcome is Outcome.WRONG_VALUE]
    if any(map(_has_small_leaves, attempts)) and not any(map(_has_small_leaves, wrong)):
        yield (
            "a stand-in for infinity is too small, since only trees with large leaves go wrong. "
            f"Use {INFINITY}. {LEAF_LIMITS}"
        )
    if _why_only_some_trees(examiner, attempts) is None and all(map(_is_right_for_what_it_read, wrong)):
        yield (
            "it cuts too early. Each wrong value is right for the leaves that were read, but a leaf that mattered "
            "was never visited. MAX raises only α, MIN lowers only β, and a cut needs α ≥ β."
        )


def _has_values_of(model: Model, attempts: Sequence[Attempt]) -> bool:
    """Whether the function returned what a model does on every tree, by one of the usual conventions."""
    variants = _conventions(model) if model.cuts else [model]
    return any(all(each.value == variant.search(each.tree).value for each in attempts) for variant in variants)


def _conventions(model: Model) -> Iterator[Model]:
    """A model with each convention that a right function may follow."""
    for prune_on_equal in (True, False):
        for fail_hard in (False, True):
            yield replace(model, prune_on_equal=prune_on_equal, fail_hard=fail_hard)


def _returns_last(attempts: Sequence[Attempt]) -> bool:
    """Whether every node was seen to return its last child's value, and some had others to choose from."""
    inner = [visit for each in attempts for _, visit in each.seen.root.walk() if visit.children]
    values = [(visit.value, [child.value for child in visit.children.values()]) for visit in inner]
    had_choice = any(len(set(below)) > 1 for _, below in values)
    return had_choice and all(value is not None and value == below[-1] for value, below in values)


def _wrong_starts(examiner: Examiner, attempts: Sequence[Attempt]) -> Iterator[str]:
    """The guess that MAX or MIN starts from a finite or wrong value, if that explains every tree.

    A node whose children are as bad as can be returns the value that it started from.
    """
    limits = examiner.limits
    for_max = examiner.attempt(limits.filled_with(-VAST, 1))
    for_min = examiner.attempt(limits.filled_with(VAST, 2))
    low, high = for_max.value, for_min.value
    if low is None or high is None:
        return
    is_min_hidden = high == low  # MAX kept its own start, so only the call for MIN's node can tell of MIN's.
    child = for_min.seen.root.children.get(0)
    if is_min_hidden and child and child.value is not None:
        high = -child.value if is_negamax(attempts) else child.value
        is_min_hidden = False
    starts = (
        -inf if low == limits.filled_with(-VAST, 0) else low,
        inf if high == limits.filled_with(VAST, 0) else high,
    )
    wrong_starts = []
    if starts[0] != -inf:
        wrong_starts.append(f"MAX starts from {starts[0]}, not -{INFINITY}")
    if starts[1] != inf and not is_min_hidden:
        wrong_starts.append(f"MIN starts from {starts[1]}, not {INFINITY}")
    if wrong_starts and _has_values_of(replace(UNCUT, starts=starts), attempts):
        advice = f" {LEAF_LIMITS}" if starts[0] < -SMALL and starts[1] > SMALL else ""
        yield f"{', and '.join(wrong_starts)}. A node must start from a value that any child can beat.{advice}"


def _has_small_leaves(attempt: Attempt) -> bool:
    return all(abs(score) <= SMALL for score, _ in leaves_of(attempt.tree))


def _is_right_for_what_it_read(attempt: Attempt) -> bool:
    visited = as_visited(attempt.tree, attempt.seen.root, keep_rest=False)
    return bool(attempt.seen.leaves) and attempt.value == UNCUT.search(visited).value


# A wrong move


def _why_wrong_move(attempts: Sequence[Attempt]) -> Iterator[str]:
    if all(any(each.move == each.tree[index] for index in best_moves(each.tree)) for each in attempts):
        yield "it returns the best child itself, and not that child's index."
    if all(each.move == RIGHT.search(each.tree).value for each in attempts):
        yield "it returns the value in the move's place."
    if all(any(each.move == index + 1 for index in best_moves(each.tree)) for each in attempts):
        yield "it counts the moves from 1. The first child's index is 0."
    if all(map(_chose_last_move, attempts)):
        yield "it returns the last move that it tried. Note a move only when it beats the best so far."
    if all(_ties_with_a_bound(each) for each in attempts if each.outcome is Outcome.WRONG_MOVE):
        yield (
            "it takes a later move whose result only ties with the best. After a cut that result is a bound, and the "
            "move may be worse. Compare with >, not >=."
        )


def _chose_last_move(attempt: Attempt) -> bool:
    tried = list(attempt.seen.root.children)
    return bool(tried) and attempt.index == tried[-1]


def _ties_with_a_bound(attempt: Attempt) -> bool:
    """Whether the move that was chosen had the same result as a best one that came before it."""
    results = {index: visit.value for index, visit in attempt.seen.root.children.items()}
    if attempt.index is None or results.get(attempt.index) is None:
        return False
    earlier = list(results)[: list(results).index(attempt.index)]
    return any(results[index] == results[attempt.index] for index in best_moves(attempt.tree) if index in earlier)


# Too many leaves


def _why_wasteful(attempts: Sequence[Attempt]) -> str | None:
    cutting_parities = {depth % 2 for each in attempts for depth in _cut_depths(each)}
    if not cutting_parities:
        advice = (
            "it makes no cuts, since it read every leaf of every tree. Update α and β inside the loop, hand them "
            "down, and stop as soon as α ≥ β."
        )
        return f"{advice} {WINDOW}" if is_negamax(attempts) else advice
    if len(cutting_parities) == 1:
        cuts, never, limit = ("MAX", "MIN", "α") if cutting_parities == {0} else ("MIN", "MAX", "β")
        return (
            f"it cuts on one side only: at {cuts} nodes, but never at {never} nodes. Look at {never}'s test for a "
            f"cut, and at whether {cuts} updates {limit} and hands it down."
        )
    for model in _conventions(SHALLOW):
        if all(each.seen.leaves == model.search(each.tree).leaves for each in attempts):
            return (
                "α and β are not handed all the way down, so deep cutoffs are missed. It cuts only on what the "
                "parent has found, but a limit from any node above counts too."
            )
    return None


def _cut_depths(attempt: Attempt) -> Iterator[int]:
    """The depth of each node where the function left a child unvisited."""
    for path, visit in attempt.seen.root.walk():
        node = attempt.tree
        for index in path:
            node = node[index]
        if isinstance(node, list) and len(visit.children) < len(node):
            yield len(path)


# A failure on trees of some shapes only


def _why_only_some_trees(examiner: Examiner, attempts: Sequence[Attempt]) -> str | None:
    """What sets the trees that fail apart from those that pass."""
    failed = [each.tree for each in attempts if each.outcome > Outcome.WASTEFUL]
    passed = [each.tree for each in attempts if each.outcome <= Outcome.WASTEFUL]
    if all(len(_depths(tree)) > 1 for tree in failed):
        return "it expects all leaves to be at one depth, since it fails only where they are not."
    deepest = max((max(_depths(tree)) for tree in passed), default=None)
    if passed and all(_depths(tree) == {deepest} for tree in passed):
        return f"it expects a fixed depth, since it works only where every leaf is at depth {deepest}."
    if examiner.limits.branching is None and 2 not in map(branching_of, failed) and 3 in map(branching_of, failed):
        return (
            "it expects two children at each node, since it is right on every such tree that has its leaves at one "
            "depth. If your assignment promises that, give branching=2."
        )
    return None


def _depths(tree: Nested) -> set[int]:
    return {depth for _, depth in leaves_of(tree)}
