"""Which narrator tells a search in a course's notation, and which notations do not fit it."""

from copy import copy

from minimax_viz.errors import InputError
from minimax_viz.games.position import CHANCE
from minimax_viz.story.captions.intervals import IntervalNarrator, NegamaxIntervalNarrator, ParanoidIntervalNarrator
from minimax_viz.story.captions.maxn import MaxnNarrator
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.negamax import NegamaxNarrator
from minimax_viz.story.captions.paranoid import ParanoidNarrator
from minimax_viz.story.captions.trace import TraceNarrator
from minimax_viz.story.notation.style import Style


def in_style(narrator: Narrator, style: Style) -> Narrator:
    """A narrator of the same search, whose notation has this style."""
    if narrator.notation.style == style:
        return narrator
    if style.shapes == "circles" and isinstance(narrator, MaxnNarrator):
        raise InputError(
            "shapes='circles' tells MAX from MIN, and max^n has neither: each player has an emblem. Leave it out."
        )
    notation = narrator.notation.in_style(style)
    if not style.has_intervals:
        restyled = copy(narrator)
        restyled.notation = notation
        return restyled
    if reason := _why_no_intervals(narrator):
        raise InputError(f"bounds='intervals' does not fit this search: {reason}. Leave it out.")
    if isinstance(narrator, NegamaxNarrator):
        return NegamaxIntervalNarrator(notation, narrator)
    if isinstance(narrator, ParanoidNarrator):
        return ParanoidIntervalNarrator(notation, narrator)
    return IntervalNarrator(notation, narrator)


def _why_no_intervals(narrator: Narrator) -> str | None:
    if isinstance(narrator, MaxnNarrator):
        return "a value in max^n is a whole payoff, and payoffs have no one order from low to high"
    if isinstance(narrator, TraceNarrator):
        return "a trace shows only what a function did, and proves nothing of a node"
    if CHANCE in narrator.recording.log.players:
        return "at a chance node, one unread outcome could make the average anything, so nothing is proved early"
    return None
