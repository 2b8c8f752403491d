"""Turns the first mistake into a message, and looks for one misunderstanding behind them all."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from minimax_viz.api.search import Search
from minimax_viz.console import fit_for_console
from minimax_viz.record.node import Node
from minimax_viz.teach.exercises.answers import Answers
from minimax_viz.teach.exercises.grading import Grader
from minimax_viz.teach.exercises.marks import Marker
from minimax_viz.teach.exercises.seeded_trees import Solver
from minimax_viz.trees.tree import Tree, has_payoffs
from minimax_viz.words import count


@dataclass(frozen=True)
class Grade:
    """The verdict on some answers."""

    correct: bool
    """Whether all that was given is right."""
    message: str
    """The first mistake, with its reason."""
    score: float = field(default=0.0, compare=False)
    """From 0 to 1: the mean, over the kinds of answer given, of the share of that kind's blanks that are right."""
    mistakes: list[str] = field(default_factory=list, compare=False)
    """A message for each slip, in order. An answer that only follows from an earlier slip has none."""

    def __bool__(self) -> bool:
        return self.correct

    def __str__(self) -> str:
        return fit_for_console(self.message)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self.message)


def verdict(solution: Search, solve: Solver, answers: Answers) -> Grade:
    """The grade of some answers."""
    grader = Grader(solution._narrator)
    marker, wrong = Marker(grader, answers), grader.mistakes(answers)
    messages = [*map(str, wrong), *answers.unreadable]
    if not messages:
        return Grade(True, "Correct.", marker.score())
    message = messages[0]
    if not answers.unreadable and (words := _misunderstanding(solution, solve, answers)):
        message += f" All that you gave would be right {words}."
    elif later := messages[1:]:
        message += f" {count(len(later), 'later answer differs', 'later answers differ')} too."
    return Grade(False, message, marker.score(), [*map(str, marker.slips(wrong)), *answers.unreadable])


def _misunderstanding(solution: Search, solve: Solver, answers: Answers) -> str | None:
    """The one wrong rule by which all the answers would be right, if there is one."""
    for words, search in _misunderstandings(solution, solve):
        if not Grader(search._narrator).mistakes(answers):
            return words
    return None


def _misunderstandings(solution: Search, solve: Solver) -> Iterator[tuple[str, Search]]:
    """The searches of someone who has one rule wrong."""
    tree = solution.position(())
    if rules := solution._recording.cut_rules:
        on_ties = "goes on" if rules.prune_on_equal else "cuts"
        words = f"by the other convention on ties, which {on_ties} when α = β"
        yield words, solve(tree, prune_on_equal=not rules.prune_on_equal)
        when = "only after" if rules.update_first else "before"
        words = f"if α or β were updated {when} the test for a cut"
        yield words, solve(tree, update_first=not rules.update_first)
    if not has_payoffs(tree):
        yield "with MAX and MIN swapped", solve(Tree(_swapped(solution._recording.root)))


def _swapped(node: Node) -> dict[str, Any]:
    """A tree in the full form, with MAX for MIN and MIN for MAX."""
    role = {"max": "min", "min": "max"}.get(node.role, node.role)
    probability = node.written.probability if node.written and node.parent else None
    below = {"value": node.score} if node.leaf else {"children": list(map(_swapped, node.children))}
    return {"role": role, "probability": probability, **below}
