"""Guesses why a function fails. A guess is made only if it fits every tree that the function was tried on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf

from minimax_viz.teach.student_code.attempts import Attempt, Examiner, Fault, as_visited
from minimax_viz.teach.student_code.models import RIGHT, Model
from minimax_viz.teach.student_code.samples import leaves_of
from minimax_viz.teach.student_code.spies import Nested

UNCUT = replace(RIGHT, cuts=False)
ALL, FIRST = slice(None), slice(1)
VAST = 10**40
SMALL = 20
EARLY_RETURN = "Look for a `return` inside the loop, or a cut that always happens because α and β are mixed up."
WINDOW = "In negamax a child gets (-beta, -alpha)."
HALF_TURNED = f"the window is not both swapped and negated on its way down. {WINDOW}"
NOT_NEGATED = "a child's value is not negated. In negamax the sign flips at every level."

WRONG_VALUES = (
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
NEGAMAX_SLIPS = (
    (replace(UNCUT, negates=False), NOT_NEGATED),
    (Model(negates=False), NOT_NEGATED),
    (Model(hand_down=lambda alpha, beta, best: (-alpha, -beta)), HALF_TURNED),
    (Model(hand_down=lambda alpha, beta, best: (beta, alpha)), HALF_TURNED),
)
SHALLOW = Model(hand_down=lambda alpha, beta, best: (-inf, -best))
"""A child is told its parent's best value, and nothing from higher up."""


def guess(examiner: Examiner, attempts: Sequence[Attempt], failure: Attempt) -> str | None:
    """The likely cause of a failure, as the rest of a sentence that starts "A guess:"."""
    if failure.fault is Fault.ENDLESS_LOOP:
        return "a loop's condition never changes."
    if failure.fault is Fault.ENDLESS_RECURSION:
        return "it calls itself on the same node, and not on a child; or it does not stop at a leaf."
    if _remembers(examiner, attempts):
        return (
            "it keeps something from one call to the next, since the same tree gave two different results. "
            "Look for a global variable, or a default argument that is changed."
        )
    if failure.fault is Fault.NO_NUMBER:
        return _why_no_number(failure)
    if failure.fault is Fault.WASTEFUL:
        return _why_wasteful(attempts)
    causes = _why_wrong(examiner, attempts) if failure.fault is Fault.WRONG_VALUE else iter(())
    return next(causes, None) or _why_only_some_trees(attempts)


def _remembers(examiner: Examiner, attempts: Sequence[Attempt]) -> bool:
    """Whether the first few trees give other results now than they did."""
    return any(examiner.attempt(before.tree).value != before.value for before in attempts[:40])


def _why_no_number(failure: Attempt) -> str | None:
    if failure.seen and failure.seen.root.result == "None":
        return "a `return` is missing, after the loop or in front of a call."
    return None


def _conventions(model: Model) -> Iterator[Model]:
    """A model with each convention that a right function may follow."""
    for prune_on_equal in (True, False):
        for fail_hard in (False, True):
            yield replace(model, prune_on_equal=prune_on_equal, fail_hard=fail_hard)


def _returns_as(model: Model, attempts: Sequence[Attempt]) -> bool:
    variants = _conventions(model) if model.cuts else [model]
    return any(all(each.value == variant.search(each.tree).value for each in attempts) for variant in variants)


def _why_wrong(examiner: Examiner, attempts: Sequence[Attempt]) -> Iterator[str]:
    """The causes that would give the values that the function gave, the most exact first."""
    slips = (*NEGAMAX_SLIPS, *WRONG_VALUES) if is_negamax(attempts) else WRONG_VALUES
    yield from (cause for model, cause in slips if _returns_as(model, attempts))
    if all(map(_returns_last, attempts)):
        yield "each node returns the value of the last child that it visited, and not the best so far."
    if all(each.value in _best_moves(each.tree) for each in attempts):
        yield "it returns the index of the best move. Return the value, or a tuple (value, move)."
    yield from _poor_starts(examiner, attempts)
    wrong = [each for each in attempts if each.fault is Fault.WRONG_VALUE]
    if all(max(abs(score) for score, _ in leaves_of(each.tree)) > SMALL for each in wrong):
        yield "a stand-in for infinity is too small, since only trees with large leaves go wrong. Use math.inf."
    if all(each.seen and each.value == _value_of_visited(each) for each in wrong):
        yield (
            "it cuts too early. Each wrong value is right for the leaves that were read, but a leaf that mattered "
            "was never visited. MAX raises only α, MIN lowers only β, and a cut needs α ≥ β."
        )


def is_negamax(attempts: Sequence[Attempt]) -> bool:
    """Whether the function was ever seen to negate a leaf."""
    return any(each.seen and each.seen.flips_leaves for each in attempts)


def _returns_last(attempt: Attempt) -> bool:
    assert attempt.seen
    inner = (visit for _, visit in attempt.seen.root.walk() if visit.children)
    return all(visit.value == list(visit.children.values())[-1].value for visit in inner)


def _best_moves(tree: Nested) -> list[int]:
    values = [RIGHT.search([child]).value for child in tree]
    return [index for index, value in enumerate(values) if value == max(values)]


def _value_of_visited(attempt: Attempt) -> float:
    assert attempt.seen
    return UNCUT.search(as_visited(attempt.tree, attempt.seen.root, keep_rest=False)).value


def _poor_starts(examiner: Examiner, attempts: Sequence[Attempt]) -> Iterator[str]:
    """A node whose only child is as bad as can be returns the value that it started from."""
    low, high = examiner.attempt([-VAST]).value, examiner.attempt([[VAST]]).value
    if low is None or high is None:
        return
    starts = (-inf if low == -VAST else low, inf if high == VAST else high)
    if _returns_as(replace(UNCUT, starts=starts), attempts):
        sides = zip(("MAX", "MIN"), starts, ("-math.inf", "math.inf"), strict=True)
        slips = [f"{side} starts from {start}, not {right}" for side, start, right in sides if abs(start) != inf]
        yield f"{', and '.join(slips)}. A node must start from a value that any child can beat."


def _why_only_some_trees(attempts: Sequence[Attempt]) -> str | None:
    """What sets the trees that fail apart from those that pass."""
    depths = [({depth for _, depth in leaves_of(each.tree)}, each.fault > Fault.WASTEFUL) for each in attempts]
    if all(len(levels) > 1 for levels, failed in depths if failed):
        return "it expects all leaves to be at one depth, since it fails only where they are not."
    passed = {max(levels) for levels, failed in depths if not failed}
    if passed and all(failed or levels == {max(passed)} for levels, failed in depths):
        return f"it expects a fixed depth, since it works only where every leaf is at depth {max(passed)}."
    return None


def _why_wasteful(attempts: Sequence[Attempt]) -> str | None:
    cutters = {depth % 2 for each in attempts for depth in _cut_depths(each)}
    if not cutters:
        advice = (
            "it makes no cuts, since it read every leaf of every tree. Update α and β inside the loop, hand them "
            "down, and stop as soon as α ≥ β."
        )
        return f"{advice} {WINDOW}" if is_negamax(attempts) else advice
    if len(cutters) == 1:
        cuts, never, limit = ("MAX", "MIN", "α") if cutters == {0} else ("MIN", "MAX", "β")
        return (
            f"it cuts on one side only: at {cuts} nodes, but never at {never} nodes. Look at {never}'s test for a "
            f"cut, and at whether {cuts} updates {limit} and hands it down."
        )
    for model in _conventions(SHALLOW):
        if all(each.seen and each.seen.leaves == model.search(each.tree).leaves for each in attempts):
            return (
                "α and β are not handed all the way down, so deep cutoffs are missed. It cuts only on what the "
                "parent has found, but a limit from any node above counts too."
            )
    return None


def _cut_depths(attempt: Attempt) -> Iterator[int]:
    """The depth of each node where the function left a child unvisited."""
    for path, visit in attempt.seen.root.walk() if attempt.seen else ():
        node = attempt.tree
        for index in path:
            node = node[index]
        if isinstance(node, list) and len(visit.children) < len(node):
            yield len(path)
