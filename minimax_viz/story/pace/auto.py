"""The pace "auto": the fullest telling that leaves time to read every caption."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from minimax_viz.story.captions.summaries.summariser import Explanations
from minimax_viz.story.pace.pacer import Pacer, one_by_one
from minimax_viz.story.passage import Passage

SECONDS_A_WORD, SHORTEST_READING = 0.25, 1.2
GLANCE = 0.5
"""The seconds that a hurried telling leaves for each picture, since it jumps further from one to the next."""

ReadingTime = Callable[[Passage], float]


def reading_time(text: str) -> float:
    """The seconds that it takes to read a caption."""
    return max(SHORTEST_READING, SECONDS_A_WORD * len(text.split()))


def telling_within(seconds: float, pacer: Pacer, time_to_read: ReadingTime) -> list[Passage]:
    """The finest pace that fits; or else the essentials, with as many highlights as there is time for."""

    def fits(passages: Sequence[Passage], glance: float = 0) -> bool:
        is_hopeless = len(passages) * SHORTEST_READING > seconds  # This spares the wording of a long telling.
        return not is_hopeless and round(sum(time_to_read(each) + glance for each in passages), 2) <= seconds

    essentials = pacer.essentials()
    if fits(every_step := one_by_one(sorted(essentials.union(pacer.steps)))):
        return every_step
    for pace in ("leaf", "node"):
        ends = sorted(essentials | pacer.ends(pace))
        if fits(passages := pacer.tell(ends, pace, Explanations())):
            return passages

    highlights = [step for step in pacer.highlights() if step not in essentials]

    def hurried(how_many: int, *, terse: bool) -> list[Passage]:
        return pacer.tell(sorted(essentials.union(highlights[:how_many])), "auto", Explanations(terse=terse))

    # One worked example teaches more than all the reasons without one.
    terse = not fits(hurried(1, terse=False))
    more = range(1, len(highlights) + 1)
    how_many = bisect_right(more, False, key=lambda number: not fits(hurried(number, terse=terse), GLANCE))
    if how_many == 0 and fits(hurried(1, terse=terse)):
        how_many = 1
    return hurried(how_many, terse=terse)
