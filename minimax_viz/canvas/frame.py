"""A frame is all the marks of one moment, and whatever moves on the way to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from math import dist

from minimax_viz.canvas.marks import Placement, Point, moved


class Part(Enum):
    """What some marks of a frame are for. A format may treat each part in its own way."""

    DIAGRAM = auto()
    """The tree with its row labels, or the board or table that takes its place."""
    SURROUNDINGS = auto()
    """The heading, and whatever stands beside the diagram, such as pseudocode."""
    COMMENTARY = auto()
    """The caption, the counts and the progress bar. The player shows them as text instead."""


Parts = Sequence[tuple[Part, Sequence[Placement]]]
"""Marks in reading order, which is the order of the text in a PDF."""


@dataclass(frozen=True)
class Glide:
    """A value on its way up an edge. It may change its look halfway, as in negamax."""

    route: tuple[Point, ...]
    leaving: tuple[Placement, ...]
    arriving: tuple[Placement, ...]

    def at(self, progress: float) -> list[Placement]:
        """The value's marks, when it has gone this share of the way."""
        legs = list(pairwise(self.route))
        ahead = progress * sum(dist(*leg) for leg in legs)
        for (x0, y0), (x1, y1) in legs:
            if ahead < (length := dist((x0, y0), (x1, y1))):
                share = ahead / length
                marks = self.leaving if progress < 0.5 else self.arriving
                return moved(marks, x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            ahead -= length
        return moved(self.arriving, *self.route[-1])


@dataclass(frozen=True)
class Frame:
    """All that one step shows."""

    step: int
    parts: Parts
    headline: str
    reason: str = ""
    """With the headline, the caption as text."""
    status: str = ""
    is_cut: bool = False
    glides: tuple[Glide, ...] = ()
    """What travels over the previous frame before this one appears."""

    @property
    def caption(self) -> str:
        """The headline, and on a second line the reason."""
        return f"{self.headline}\n{self.reason}"

    def marks_of(self, *wanted: Part) -> list[Placement]:
        """The marks of these parts."""
        return [placement for part, placements in self.parts if part in wanted for placement in placements]

    @property
    def placements(self) -> list[Placement]:
        """Everything, from back to front."""
        return sorted(self.marks_of(*Part), key=lambda placement: placement.layer)
