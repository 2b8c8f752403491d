"""The paces of iterative deepening: those of each depth's search, one after another."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from minimax_viz.story.beat import Caption
from minimax_viz.story.captions import deepening
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.summaries.explanations import Explanations
from minimax_viz.story.folding import by_turns
from minimax_viz.story.pace.pacer import Pacer, one_by_one
from minimax_viz.story.pace.search import SearchPacer
from minimax_viz.story.passage import Passage


class Round(NamedTuple):
    """The search to one depth."""

    depth: int
    first_step: int
    """The number that its own step 0 has in the whole."""
    pacer: SearchPacer

    def in_whole(self, own_steps: Iterable[int]) -> list[int]:
        """Some of its steps, by their numbers in the whole."""
        return [self.first_step + step for step in own_steps]


class DeepeningPacer(Pacer):
    """`rounds` has one for each depth that takes any of the steps. A step after them all is the table's."""

    def __init__(self, steps: Sequence[int], rounds: Sequence[Round], narrators: Sequence[Narrator]) -> None:
        super().__init__(steps)
        self.rounds, self.narrators = rounds, narrators

    def ends(self, pace: str) -> set[int]:
        return {self.steps[-1]}.union(*(each.in_whole(each.pacer.ends(pace)) for each in self.rounds))

    def first_cut(self) -> int | None:
        for each in self.rounds:
            if (cut := each.pacer.first_cut()) is not None:
                return each.first_step + cut
        return None

    def highlights(self) -> list[int]:
        results = [each.first_step + each.pacer.steps[-1] for each in self.rounds]
        starts = [each.first_step + each.pacer.steps[0] for each in self.rounds]
        details = by_turns(*(each.in_whole(each.pacer.highlights()) for each in self.rounds))
        return list(dict.fromkeys([*results[:-1], *details[:1], *starts, *results[-1:], *details]))

    def tell(self, ends: Sequence[int], pace: str, explanations: Explanations) -> list[Passage]:
        return [passage._replace(summary=self._summary(passage, explanations)) for passage in one_by_one(ends)]

    def _summary(self, passage: Passage, explanations: Explanations) -> Caption | None:
        for depth, first_step, pacer in self.rounds:
            own, so_far = passage.counted_from(first_step), self.narrators[:depth]
            if own.step not in pacer.span:
                continue
            if own.step == 0:
                return Caption(deepening.opening(so_far), explanations.once("deepening", deepening.IDEA))
            # The table says what the deepest search found.
            if own.step == pacer.story.last_step and pacer.root.parent is None and depth < len(self.narrators):
                return Caption(deepening.finding(so_far), "")
            summary = pacer.summary(own, pacer.summariser(explanations))
            if summary and own.since is not None and own.since < 0:  # Nothing has told of this depth yet.
                return summary._replace(headline=f"Depth {depth}. {summary.headline}")
            return summary
        headline, reason = deepening.conclusion(self.narrators)
        return Caption(headline, explanations.if_time(reason))
