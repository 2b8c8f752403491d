"""Groups the searches for several x into cases."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from minimax_viz.games.position import NodeId
from minimax_viz.record.node import Node
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.cases.ranges import Range, X


class Outcome(NamedTuple):
    """What tells one case from the next."""

    value: float | str
    """The root's: a number, or "x"."""
    best: NodeId | None
    pruned: tuple[NodeId, ...]
    """The topmost skipped nodes, in the order written."""


@dataclass(frozen=True)
class Trial:
    """The search for one x, which stands for all of a range."""

    x: float
    range: Range
    narrator: Narrator

    @property
    def root(self) -> Node:
        """That of its search."""
        return self.narrator.recording.root

    def node(self, path: NodeId) -> Node:
        """The node with this id, as this search left it."""
        return self.narrator.recording.find(path)

    @cached_property
    def outcome(self) -> Outcome:
        """In a gap no other leaf equals x, so a root that does has its value from x."""
        root = self.root
        value = X if root.value == self.x and not self.range.is_point else root.value
        return Outcome(value, root.best.path if root.best else None, tuple(sorted(_topmost_skipped(root))))

    def fits(self, outcome: Outcome) -> bool:
        """Whether an outcome is true of this search. That of a single x may also give its value as "x"."""
        if self.range.is_point and outcome.value == X:
            outcome = outcome._replace(value=self.x)
        return self.outcome == outcome


def _topmost_skipped(node: Node) -> Iterator[NodeId]:
    for child in node.children:
        if child.visit is None:
            yield child.path
        else:
            yield from _topmost_skipped(child)


@dataclass(frozen=True)
class CaseTrials:
    """A case: neighbouring trials that have one outcome."""

    trials: Sequence[Trial]

    @property
    def range(self) -> Range:
        """All the x that it covers."""
        return self.trials[0].range.up_to(self.trials[-1].range)

    @cached_property
    def typical(self) -> Sequence[Trial]:
        """The trials in which x ties with no other leaf, unless the case is just such a tie."""
        return [trial for trial in self.trials if not trial.range.is_point] or self.trials

    @property
    def example(self) -> Trial:
        """One of them."""
        return self.typical[0]

    @property
    def outcome(self) -> Outcome:
        """What is true of them all."""
        return self.example.outcome


def into_cases(trials: Iterable[Trial]) -> list[CaseTrials]:
    """The cases of some trials, which come in order of x. A single x that fits both neighbours joins the lower."""
    cases: list[CaseTrials] = []
    for trial in trials:
        if cases and _belong_together(cases[-1], trial):
            cases[-1] = CaseTrials([*cases[-1].trials, trial])
        else:
            cases.append(CaseTrials([trial]))
    return cases


def _belong_together(case: CaseTrials, trial: Trial) -> bool:
    return case.example.fits(trial.outcome) if case.range.is_point else trial.fits(case.outcome)


class Variation(NamedTuple):
    """A leaf that is unknown, and all its cases in order of x."""

    leaf: NodeId
    cases: Sequence[CaseTrials]

    @property
    def narrator(self) -> Narrator:
        """That of any one search, for what they all share: the tree, the algorithm and its rules."""
        return self.cases[0].example.narrator

    def condition(self, case: CaseTrials) -> str:
        """A case's range as text: "3 < x ≤ 6"."""
        return case.range.condition(self.narrator.notation.write)

    def is_above_x(self, path: NodeId) -> bool:
        """Whether a node is the unknown leaf, or one of its ancestors."""
        return self.leaf[: len(path)] == path
