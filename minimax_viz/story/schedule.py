"""A schedule makes the beats of an animation: it chooses their steps, words them, and gives each its time.

It needs only captions and counts, never a picture, and every format gets its beats from it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from minimax_viz.captions.caption import Caption
from minimax_viz.errors import InputError
from minimax_viz.story import timing
from minimax_viz.story.beat import Beat, Step, beat_for_each
from minimax_viz.story.pace import Pacer, beats_within
from minimax_viz.story.selection import Selection, by_step, select, thinned
from minimax_viz.story.timing import Need, Timing
from minimax_viz.words import one_line, quote

DEFAULT_DURATION = 60
"""The seconds for which the pace "auto" chooses beats, unless the user gives a duration."""

OwnCaptions = Mapping[Any, str | None] | Callable[[Step], str | None]


class Pacing(NamedTuple):
    """What the user asked of an animation's words and times. All but the last are the look options of these names."""

    pace: str
    duration: float | None
    seconds_per_step: float | None
    captions: OwnCaptions | bool | None
    pauses: Mapping[Any, float] | None
    caption_fits: Callable[[Caption], bool]
    """Says whether the page has room for a caption."""


@dataclass
class Schedule:
    """Makes the beats of one scene, whose steps run from 0 to `last`."""

    pacing: Pacing
    last: int
    shown: Sequence[int]
    """The steps that the picture can show without opening a fold. A pace chooses among them."""
    full_caption: Callable[[Beat], Caption]
    """Words a beat that is not brief."""
    pacer: Callable[[Sequence[int]], Pacer | None] | None = None
    """Gives what groups some steps into beats. Without one, each step is a beat."""
    step_of: Callable[[int], Step] | None = None
    """Gives a step as the user's own `captions` function takes it, in a scene whose steps are those of a search."""
    other_words: Callable[[Beat], str] | None = None
    """Gives whatever else there is to read in such a beat, beside its full caption."""
    things_to_see: Callable[[Beat], int] | None = None
    """Says how much is new in a beat's picture."""
    stop: int | None = None
    """A step at which the player stops of its own accord."""

    def __post_init__(self) -> None:
        captions = self.pacing.captions
        texts = by_step("captions", captions, self.last) if isinstance(captions, Mapping) else {}
        self._own_captions = {step: self._checked(text, step) for step, text in texts.items()}
        self._pauses = by_step("pauses", self.pacing.pauses or {}, self.last)
        self._full_caption = cache(self.full_caption)

    def beats(self, step: object = None, also: Iterable[int] = ()) -> list[Beat]:
        """The beats that a user's `step=` asks for, with captions and times. Each step in `also` ends a beat too."""
        selection = select(step, self.last, self.shown)
        beats = self._paced(selection.steps) if selection.run else self._picked(selection)
        beats = [replace(beat, is_asked_for=not selection.is_folded) for beat in beats]
        beats = [replace(beat, timing=time) for beat, time in zip(beats, self._timings(beats), strict=True)]
        for extra in sorted({*self._own_captions, *self._pauses, *also}):
            if selection.run and extra in selection.run:
                self._insert(Beat(extra, since=extra - 1, is_asked_for=not selection.is_folded), beats)
        return [self._finished(beat) for beat in beats]

    # Which steps end a beat

    def _paced(self, steps: Sequence[int]) -> list[Beat]:
        """The beats into which the pace groups an unbroken run of steps."""
        pace = self.pacing.pace
        pacer = self.pacer(steps) if self.pacer and pace != "step" else None
        if pacer is None:
            return beat_for_each(steps)
        if pace == "auto":
            return beats_within(self.pacing.duration or DEFAULT_DURATION, pacer, self._time_needed)
        return pacer.beats(pacer.ends(pace), pace)

    def _picked(self, selection: Selection) -> list[Beat]:
        """A beat for each step: the pace's own, if the step ends a brief one, and otherwise the step alone."""
        brief_beats = {beat.step: beat for beat in self._paced(self.shown) if beat.is_brief}
        if selection.is_list:
            return [brief_beats.get(step, Beat(step, since=step - 1)) for step in selection.steps]
        return self._thinned([brief_beats.get(beat.step, beat) for beat in beat_for_each(selection.steps)])

    def _thinned(self, beats: list[Beat]) -> list[Beat]:
        """What a pace keeps of a slice with a stride: the ends, and its own beats or as many as there is time for."""
        pace = self.pacing.pace
        if pace in ("leaf", "node"):
            return [beat for beat in beats if beat.is_brief or beat in (beats[0], beats[-1])]
        kept, seconds = beats, self.pacing.duration or DEFAULT_DURATION
        while pace == "auto" and len(kept) > 2 and sum(map(self._time_needed, kept)) > seconds:
            kept = list(thinned(beats, len(kept) - 1))
        return kept

    # Their captions and times

    def _caption(self, beat: Beat) -> Caption:
        """Our caption for a beat. A brief beat has it already."""
        return beat.caption if beat.is_brief else self._full_caption(Beat(beat.step, is_asked_for=beat.is_asked_for))

    def _need(self, beat: Beat) -> Need:
        other_words = self.other_words(beat) if self.other_words and not beat.is_brief else ""
        return Need.of(f"{self._caption(beat)} {other_words}", self.things_to_see(beat) if self.things_to_see else 0)

    def _time_needed(self, beat: Beat) -> float:
        return self._need(beat).seconds

    def _timings(self, beats: Sequence[Beat]) -> list[Timing]:
        pace, duration, seconds_per_step, *_ = self.pacing
        if seconds_per_step:
            return [timing.steady(seconds_per_step, is_last=number == len(beats) - 1) for number in range(len(beats))]
        needs = list(map(self._need, beats))
        if pace == "auto":
            has_every_step = not any(beat.is_brief for beat in beats)
            # Only the user's duration may hurry a viewer.
            seconds = duration or max(DEFAULT_DURATION, sum(need.seconds for need in needs))
            return timing.at_most(seconds, needs, may_end_early=has_every_step)
        return timing.exactly(duration, needs) if duration else timing.at_ease(needs)

    # The user's own captions and pauses. Their time comes on top of the duration.

    def _insert(self, beat: Beat, beats: list[Beat]) -> None:
        """Put a beat in its place among the others, unless its step already ends one."""
        step = beat.step
        place = sum(other.step < step for other in beats)
        is_last = place == len(beats)
        if not is_last:
            if beats[place].step == step:
                return
            beats[place] = replace(beats[place], since=step)
        if self.pacing.seconds_per_step:
            time = timing.steady(self.pacing.seconds_per_step, is_last=is_last)
        elif own := self._own_captions.get(step):
            time = timing.lasting(timing.reading_time(str(own)))
        else:
            time = timing.lasting(self._time_needed(beat))
        beats.insert(place, replace(beat, timing=time))

    def _finished(self, beat: Beat) -> Beat:
        """A beat with its caption, ours or the user's, and with the time that the user's caption or pause needs."""
        own, time = self._own_caption(beat.step), beat.timing
        if beat.step in self._pauses:
            time = time._replace(seconds=self._pauses[beat.step], follows_motion=True, is_pause=True)
        elif own and not self.pacing.seconds_per_step:
            time = time._replace(seconds=max(time.seconds, timing.reading_time(str(own))))
        if self.pacing.pace == "step":  # A reader who steps through a search should not be kept waiting.
            time = time._replace(glide_seconds=min(time.glide_seconds, timing.QUICK_GLIDE))
        if beat.step == self.stop:
            time = time._replace(is_pause=True)
        return replace(beat, caption=own or self._caption(beat), timing=time)

    def _own_caption(self, step: int) -> Caption | None:
        """The user's caption for the beat that ends on a step, if they have one."""
        function = self.pacing.captions
        if not callable(function):
            return self._own_captions.get(step)
        if self.step_of is None:
            raise InputError("A captions function takes the steps of a search, and here are none. Give {step: text}.")
        described = self.step_of(step)
        try:
            text = function(described)
        except Exception as error:
            error.add_note(f"The captions function raised this at step {step}, of kind {described.kind!r}.")
            raise
        return self._checked(text, step)

    def _checked(self, text: object, step: int) -> Caption | None:
        """A user's text as a caption. Its first line is the headline, and any others are the reason."""
        if text is None:
            return None
        if not isinstance(text, str):
            raise InputError(f"The caption for step {step} must be text, or None to keep ours; not {quote(text)}.")
        headline, _, reason = text.strip().partition("\n")
        caption = Caption(one_line(headline), one_line(reason))
        if not self.pacing.caption_fits(caption):
            raise InputError(
                f"The caption for step {step} is too long to fit: {quote(text)} has {len(text):,} characters. "
                "About 300 fit, in words of up to 60. Shorten it, or spread it over two steps."
            )
        return caption
