"""The paces of several searches side by side. A beat ends wherever one of them would end its own."""

from collections.abc import Sequence

from minimax_viz.story.beat import Caption
from minimax_viz.story.captions.comparison import ComparisonWords
from minimax_viz.story.captions.summaries.explanations import Explanations
from minimax_viz.story.captions.summaries.summariser import Summariser
from minimax_viz.story.folding import by_turns
from minimax_viz.story.pace.pacer import Pacer, one_by_one
from minimax_viz.story.pace.search import SearchPacer
from minimax_viz.story.passage import Passage


class ComparisonPacer(Pacer):
    """`pacers` has one for each search that takes any of the steps, under the number of the search."""

    def __init__(self, steps: Sequence[int], pacers: dict[int, SearchPacer], words: ComparisonWords, verdict: int):
        super().__init__(steps)
        self.pacers, self.words, self.verdict_step = pacers, words, verdict

    def ends(self, pace: str) -> set[int]:
        return {self.steps[0], self.steps[-1]}.union(*(pacer.ends(pace) for pacer in self.pacers.values()))

    def first_cut(self) -> int | None:
        cuts = [pacer.first_cut() for pacer in self.pacers.values()]
        return min((cut for cut in cuts if cut is not None), default=None)

    def highlights(self) -> list[int]:
        queues = [pacer.highlights() for pacer in self.pacers.values()]
        firsts, finishes = [queue[:1] for queue in queues], [pacer.steps[-1] for pacer in self.pacers.values()]
        return list(dict.fromkeys([*by_turns(*firsts), *sorted(finishes), *by_turns(*queues)]))

    def tell(self, ends: Sequence[int], pace: str, explanations: Explanations) -> list[Passage]:
        summarisers = {number: pacer.summariser(explanations) for number, pacer in self.pacers.items()}
        own_ends = {number: _own_ends(pacer, pace) for number, pacer in self.pacers.items()}
        passages = []
        for passage in one_by_one(ends):
            if passage.step in (0, self.verdict_step):
                headline, reason = self.words.question() if passage.step == 0 else self.words.verdict()
                passages.append(passage._replace(summary=Caption(headline, explanations.if_time(reason))))
            else:
                actors = [number for number in self.pacers if passage.step in own_ends[number]]
                passages.append(self._with_summary(passage, {number: summarisers[number] for number in actors}))
        return passages

    def _with_summary(self, passage: Passage, summarisers: dict[int, Summariser]) -> Passage:
        """The passage, with what these searches do in it. One that cuts is spoken of first."""
        cutters_first = sorted(summarisers, key=lambda number: not self.pacers[number].story.cuts_at(passage.step))
        summaries = {}
        for number in cutters_first:
            if summary := self.pacers[number].summary(passage, summarisers[number]):
                summaries[number] = summary
        if not summaries:
            return passage
        caption, actors = self.words.side_by_side(summaries)
        return passage._replace(summary=caption, actors=actors)


def _own_ends(pacer: SearchPacer, pace: str) -> set[int]:
    """The steps at which one search has something to say."""
    return pacer.essentials().union(pacer.highlights() if pace == "auto" else pacer.ends(pace))
