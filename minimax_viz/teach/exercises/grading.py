"""Finds the mistakes in a student's answers, in the order of the search."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from minimax_viz.api.searches import minimax
from minimax_viz.games.position import NodeId
from minimax_viz.record.log import Value
from minimax_viz.record.node import Node
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import findable_name
from minimax_viz.teach.exercises import mistakes
from minimax_viz.teach.exercises.mistakes import (
    cut_slip,
    inherited_slips,
    likeliest,
    limit_slips,
    slack,
    swap_slip,
    value_slips,
)


@dataclass
class Answers:
    """What a student said, by the ids of nodes, so that it can be held against any search of the tree."""

    values: dict[NodeId, tuple[Value, str | None]] = field(default_factory=dict)
    windows: dict[NodeId, tuple[float, float]] = field(default_factory=dict)
    skipped: set[NodeId] | None = None
    """Leaves."""
    choice: NodeId | None = None


class Mistake(NamedTuple):
    """One wrong answer. `step` is when the search settles it."""

    step: int
    kind: str
    fact: str
    reason: str


class Grader:
    """Holds answers against one search."""

    def __init__(self, narrator: Narrator) -> None:
        self.narrator, self.notation, self.find = narrator, narrator.notation, narrator.recording.find

    def mistakes(self, answers: Answers) -> list[Mistake]:
        """All that is wrong, earliest first."""
        found = [self._value(self.find(node), *answer) for node, answer in answers.values.items()]
        found += [self._window(self.find(node), window) for node, window in answers.windows.items()]
        found += self._cuts(answers.skipped) if answers.skipped is not None else []
        found += [self._choice(self.find(answers.choice))] if answers.choice else []
        return sorted(filter(None, found), key=lambda mistake: mistake.step)

    def _value(self, node: Node, value: Value, claim: str | None) -> Mistake | None:
        if node.visit is None:
            return self._never_visited(node, "a value")
        write, here = self.notation.write, findable_name(node)
        fact = f"{here} returns {self.notation.final(node)}, not {write(value, claim)}."
        if self._same(value, node.value):
            if claim in (None, node.bound):
                return None
            if node.bound == "exact":
                return Mistake(node.last, mistakes.BOUND, fact, "The leaves that were read settle its value exactly.")
            way = "lower" if node.bound == "upper" else "raise"
            return Mistake(node.last, mistakes.BOUND, fact, f"The leaves that were skipped below it could {way} that.")
        if node.bound != "exact" and value == minimax(node.position).value:
            reason = "That is its true value, but it rests on a leaf which is skipped. The search learns only a bound."
            return Mistake(node.last, mistakes.BOUND, fact, reason)
        if node.leaf:
            return Mistake(
                node.last, mistakes.WRONG_VALUE, fact, self.narrator.how_read(node) or "A leaf returns its score."
            )
        if isinstance(node.value, tuple):
            reason = f"{self.notation.side(node)} takes the first payoff in which its own entry is largest."
            return Mistake(node.last, mistakes.WRONG_ENTRY, fact, reason)
        slip = likeliest(value_slips(self.notation, node, [c for c in node.children if c.visit is not None]), value)
        if slip.answer is None and node.bound == "exact":  # No slip explains it, so show how the value comes about.
            return Mistake(node.last, slip.kind, fact, self.narrator.finish(node.recording.event(node.last)).reason)
        return Mistake(node.last, slip.kind, fact, slip.reason)

    def _same(self, given: Value, right: Value) -> bool:
        near = slack(self.notation, right)
        return bool(given == right or (near and not isinstance(given, tuple) and abs(given - right) < near))

    def _window(self, node: Node, window: tuple[float, float]) -> Mistake | None:
        if node.visit is None:
            return self._never_visited(node, "α and β")
        for letter, given, right in zip("αβ", window, node.window_at(node.last), strict=True):
            if given != right:
                step = node.changed_at(node.last)
                slips = (
                    inherited_slips(self.notation, node, letter)
                    if node.leaf
                    else limit_slips(self.notation, node, step, letter)
                )
                swap, write = swap_slip(node), self.notation.write
                slip = swap if node.leaf and window == swap.answer else likeliest(slips, given)
                fact = f"{findable_name(node)} ends with {letter} = {write(right)}, not {write(given)}."
                return Mistake(node.first if slip.kind == mistakes.WINDOW else step, slip.kind, fact, slip.reason)
        return None

    def _cuts(self, skipped: set[NodeId]) -> Iterator[Mistake]:
        """A mistake for each topmost node that is skipped by the search or by the student, but not by both."""
        nodes = [self.narrator.recording.root]
        for node in nodes:
            claimed = [leaf.path in skipped for leaf in node.walk() if leaf.leaf]
            if node.visit is None and not all(claimed):
                yield self._never_visited(node, "")
            elif node.visit is not None and all(claimed):
                yield self._early(node)
            elif node.visit is not None:
                nodes.extend(node.children)

    def _never_visited(self, node: Node, what: str) -> Mistake:
        cut = next(each for each in reversed(node.line) if each.visit is not None)
        slip = cut_slip(self.notation, cut, cut.last - 2)
        fact = f"the search skips {findable_name(node)}" + (
            f", so that never gets {what}." if what else ", and you did not."
        )
        return Mistake(cut.last - 1, slip.kind, fact, slip.reason)

    def _early(self, node: Node) -> Mistake:
        fact = f"you skipped {findable_name(node)}, but the search visits it."
        if not node.recording.cut_rules:
            return Mistake(node.first, mistakes.EARLY, fact, f"{self.narrator.title} makes no cuts.")
        if node.parent is None or node.rank == 0:
            return Mistake(node.first, mistakes.EARLY, fact, "A node has to try one move before it can skip any.")
        slip = cut_slip(self.notation, node.parent, node.first - 1)
        return Mistake(node.first, slip.kind, fact, slip.reason)

    def _choice(self, child: Node) -> Mistake | None:
        root, arriving = self.narrator.recording.root, self.notation.arriving
        if child == root.best:
            return None
        if root.best is None:
            return Mistake(root.last, mistakes.WEIGHTS, "there is no best move.", "Chance moves at the root.")
        fact = f"the best move leads to {findable_name(root.best)}, not {findable_name(child)}."
        if child.visit is None:
            return Mistake(root.last, mistakes.MISSED, fact, "That move is skipped, since nothing could be better.")
        given, best = findable_name(child, opens_sentence=True), findable_name(root.best)
        worth = f"{given} is worth {arriving(child)}, and {best} {arriving(root.best)}"
        if child.offer == root.value and child.bound == "exact":
            return Mistake(
                root.last, "A tie", fact, "They are equally good, and a tie goes to the move searched first."
            )
        if child.offer == root.value:
            return Mistake(
                root.last, mistakes.BOUND, fact, f"{worth}. That is only a bound: the move may be far worse."
            )
        return Mistake(root.last, mistakes.WRONG_VALUE, fact, f"{worth}.")
