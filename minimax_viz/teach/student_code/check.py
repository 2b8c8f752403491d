"""`check`: tries a student's own function on many trees, and reports the smallest that it fails on."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

from minimax_viz.api.comparison import compare
from minimax_viz.api.drawable import Drawable
from minimax_viz.api.searches import alphabeta, minimax, negamax
from minimax_viz.console import fit_for_console
from minimax_viz.errors import checks_options, unknown
from minimax_viz.export.notebook import Interactive
from minimax_viz.teach.student_code.attempts import Attempt, Examiner, Fault
from minimax_viz.teach.student_code.calling import LEAF_ADVICE, require_function, wrapping_advice
from minimax_viz.teach.student_code.findings import finding
from minimax_viz.teach.student_code.guesses import guess, is_negamax
from minimax_viz.teach.student_code.samples import sample_trees
from minimax_viz.teach.student_code.shrinking import complexity, shrink
from minimax_viz.teach.student_code.trace import as_search
from minimax_viz.teach.student_code.watcher import Function
from minimax_viz.trees.tree import Tree

ALGORITHMS = ("alphabeta", "minimax", "negamax")
STARTING_POINTS = 3
"""Shrinking can get stuck, so it is tried from this many of the trees that failed."""


@dataclass(frozen=True, repr=False)
class Report(Interactive):
    """What `check` found. It is true if the function passed. In a notebook it also shows the failing run."""

    passed: bool
    message: str
    """What went wrong, and perhaps a guess at the cause."""
    counterexample: list[Any] | None = None
    """The smallest tree that the function was found to fail on, as nested lists."""
    _picture: Drawable | None = field(default=None, compare=False)

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return fit_for_console(self.message)

    def __repr__(self) -> str:
        return f"<Report: {self}>"

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        headline, *rest = map(escape, self.message.splitlines())
        html = "".join(f"<p>{line}</p>" for line in (f"<strong>{headline}</strong>", *rest))
        # Without these classes, a notebook would set the text between two dollar signs as mathematics.
        html = f'<div class="tex2jax_ignore mathjax_ignore">{html}</div>'
        picture = self._picture.show(step=-1)._repr_mimebundle_() if self._picture else {}
        return {**picture, "text/plain": self.message, "text/html": html + picture.get("text/html", "")}


@checks_options
def check(function: Function, algorithm: str = "alphabeta") -> Report:
    """Try `function(nested_lists)` on many trees, with MAX at the root. They are the same on every run.

    It must return each tree's value. With `algorithm="alphabeta"` it must also read no more leaves than alpha-beta
    does without cutting on ties; "minimax" and "negamax" ask only for the value.

    >>> check(lambda tree: 0, "minimax").counterexample
    [1]
    """
    require_function(function, "check")
    if algorithm not in ALGORITHMS:
        raise unknown("algorithm", algorithm, ALGORITHMS)
    if advice := wrapping_advice(function):
        return Report(False, advice)
    examiner = Examiner(function, needs_cuts=algorithm == "alphabeta")
    attempts = _try_samples(examiner)
    gravest = max(attempt.fault for attempt in attempts)
    if gravest is Fault.NONE:
        cuts = ", and read no more leaves than alpha-beta needs" if examiner.needs_cuts else ""
        return Report(True, f"Passed: the function returned the right value on all {len(attempts)} trees{cuts}.")
    failures = sorted((each for each in attempts if each.fault is gravest), key=lambda each: complexity(each.tree))
    shrunk = [shrink(examiner, each) for each in failures[:STARTING_POINTS]]
    failure = min(shrunk, key=lambda each: complexity(each.tree))
    message = _explain(examiner, attempts, failure)
    picture = _picture(failure, cuts=examiner.needs_cuts, negated=algorithm == "negamax" or is_negamax(attempts))
    return Report(False, message, Tree(failure.tree).to_list(), picture)


def _try_samples(examiner: Examiner) -> list[Attempt]:
    """An attempt at each sample tree, up to the first that has no end."""
    attempts = []
    for tree in sample_trees():
        attempts.append(examiner.attempt(tree))
        if attempts[-1].fault >= Fault.ENDLESS_LOOP:
            break
    return attempts


def _explain(examiner: Examiner, attempts: list[Attempt], failure: Attempt) -> str:
    tree = failure.tree
    if examiner.attempt(tree, plain=True).fault <= Fault.WASTEFUL < examiner.attempt(tree).fault:
        return (
            f"Not checked: the function is right on {tree} with ordinary leaves, but not when watched.\n{LEAF_ADVICE}"
        )
    cause = guess(examiner, attempts, failure)
    return finding(failure) + (f"\nA guess: {cause}" if cause else "")


def _picture(failure: Attempt, *, cuts: bool, negated: bool) -> Drawable:
    """The student's run beside the right one; or only the right one, if the student's never returned."""
    tree, seen = Tree(failure.tree), failure.seen
    if negated:
        right = negamax(tree, prune=True, prune_on_equal=False) if cuts else negamax(tree)
    else:
        right = alphabeta(tree, prune_on_equal=False) if cuts else minimax(tree)
    return compare(as_search(seen, tree, "Your function"), right) if seen else right
