"""Shares out an animation's time among its beats. It counts in hundredths of a second, as a GIF does."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from minimax_viz.errors import InputError

SECONDS_A_WORD, SHORTEST_READING = 0.25, 1.2
SECONDS_A_THING = 0.25
"""The time to take in one new thing in a picture, such as a number."""
THINGS_IN_A_ROW, MOST_ROWS_READ = 2, 12
"""What a row of a table counts for, and how many rows anybody reads."""

SHORTEST_BEAT = 2
"""The fewest hundredths that a GIF can show."""

SPARE_TIME, LAST_BEAT = 100, 400
"""In hundredths, if there is time: what each beat gets beyond its needs, and the least that the last gets."""

MOTION_SHARE = 0.4
"""The most of a beat that its values spend on their way up."""

LONGEST_GLIDE, QUICK_GLIDE = 1.2, 0.6
"""The most seconds that they spend: usually, and where beats follow each other step by step or at a fixed rate."""


class Timing(NamedTuple):
    """How long a beat is on the screen."""

    seconds: float = 0
    glide_seconds: float = 0
    """How long its values take to rise, if any do."""
    follows_motion: bool = False
    """Whether the `seconds` begin when the values have risen. Otherwise they include that time."""
    is_pause: bool = False
    """Whether a player stops here."""


class Need(NamedTuple):
    """The seconds that a beat needs: to read its words, and to look at what is new in its picture."""

    reading: float
    looking: float = 0

    @classmethod
    def of(cls, words: str, things_to_see: int) -> "Need":
        return cls(reading_time(words), SECONDS_A_THING * things_to_see)

    @property
    def seconds(self) -> float:
        return self.reading + self.looking


def things_in_table(rows: int) -> int:
    """How much there is to see in a table."""
    return THINGS_IN_A_ROW * min(rows, MOST_ROWS_READ)


def reading_time(text: str) -> float:
    """The seconds that it takes to read a caption."""
    return max(SHORTEST_READING, SECONDS_A_WORD * len(text.split()))


def lasting(seconds: float) -> Timing:
    """A beat of this length, its motion included."""
    return Timing(seconds, min(LONGEST_GLIDE, MOTION_SHARE * seconds))


def steady(seconds: float, *, is_last: bool) -> Timing:
    """A beat of `seconds_per_step`, whatever its words. The last one stays longer."""
    glide = min(QUICK_GLIDE, MOTION_SHARE * seconds)
    return Timing(max(4.0, 2.5 * seconds), glide, follows_motion=True) if is_last else Timing(seconds, glide)


def at_ease(needs: Sequence[Need]) -> list[Timing]:
    """Beats that each have the time that they need, and a moment to spare."""
    times = [_hundredths(need.seconds) + SPARE_TIME for need in needs]
    return _timings([*times[:-1], max(times[-1], LAST_BEAT)])


def exactly(duration: float, needs: Sequence[Need]) -> list[Timing]:
    """Beats that are stretched or squeezed to a duration, each in proportion to the time that it needs."""
    return _timings(_scaled([_hundredths(need.seconds) for need in needs], _whole_hundredths(duration)))


def at_most(duration: float, needs: Sequence[Need], *, may_end_early: bool) -> list[Timing]:
    """Beats as near to `at_ease` as a duration allows. Unless they `may_end_early`, they fill at least half of it.

    If time is short, the time to read comes before the time to look.
    """
    times, most = [_hundredths(need.reading) for need in needs], _whole_hundredths(duration)
    if sum(times) > most:
        return exactly(duration, needs)
    looking = [_hundredths(need.looking) for need in needs]
    share = min(1, (most - sum(times)) / max(1, sum(looking)))
    times = [time + int(share * more) for time, more in zip(times, looking, strict=True)]
    times[-1] += min(most - sum(times), max(0, LAST_BEAT - times[-1]))
    spare = min(SPARE_TIME, (most - sum(times)) // len(times))
    times = [time + spare for time in times]
    half = most // 2 + 1
    return _timings(times if may_end_early or sum(times) >= half else _scaled(times, half))


def _scaled(times: Sequence[int], total: int) -> list[int]:
    """Times in the same proportions, none too short to show, that add up to the total."""
    spare, whole = total - SHORTEST_BEAT * len(times), sum(times)
    if spare < 0:
        least = SHORTEST_BEAT * len(times) / 100
        raise InputError(f"{len(times):,} beats need a duration of at least {least:g}. Give that, or fewer steps.")
    ends = [spare * so_far // whole for so_far in accumulate(times, initial=0)]
    return [SHORTEST_BEAT + end - start for start, end in pairwise(ends)]


def _timings(times: Sequence[int]) -> list[Timing]:
    return [lasting(time / 100) for time in times]


def _hundredths(seconds: float) -> int:
    return round(100 * seconds)


def _whole_hundredths(seconds: float) -> int:
    """Hundredths, rounded down so that a duration is never passed."""
    return int(round(100 * seconds, 6))
