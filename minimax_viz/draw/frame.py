"""A frame is the picture of one beat: all its marks, and any values that move before it comes to rest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import pairwise
from math import dist
from typing import Literal, NamedTuple

from minimax_viz.draw.marks import Box, Layer, Placement, Point, moved
from minimax_viz.story.timing import Timing


@dataclass(frozen=True)
class Frame:
    """All that one beat shows."""

    step: int
    parts: Parts
    headline: str
    reason: str = ""
    """The caption as text is the headline and this reason."""
    status: str = ""
    """The line at the foot, as text: "4 of 9 leaves read · step 12 of 30"."""
    is_cut: bool = False
    motion: Motion | None = None
    timing: Timing = field(default_factory=Timing)
    heading: Heading | None = None
    """The words at the frame's top, as text."""
    regions: Sequence[Region] = ()
    """The frame's diagram and pseudocode, piece by piece in reading order."""

    @property
    def caption(self) -> str:
        """The headline, and on a second line any reason."""
        return f"{self.headline}\n{self.reason}" if self.reason else self.headline

    def without_motion(self) -> Frame:
        """This frame, at rest from the start."""
        return replace(self, motion=None)

    def during_motion(self) -> Frame:
        """This frame as it is while its values travel, but without those values."""
        assert self.motion
        others = [(part, placements) for part, placements in self.parts if part is not Part.DIAGRAM]
        return replace(self, parts=[(Part.DIAGRAM, self.motion.diagram), *others], motion=None)

    def marks_of(self, *wanted: Part) -> list[Placement]:
        """The marks of these parts."""
        return [placement for part, placements in self.parts if part in wanted for placement in placements]

    @property
    def placements(self) -> list[Placement]:
        """All the marks that are painted, from back to front."""
        painted = (placement for placement in self.marks_of(*Part) if placement.layer != Layer.TARGET)
        return sorted(painted, key=lambda placement: placement.layer)


class Part(Enum):
    """What some marks of a frame are for. A format may treat each part in its own way."""

    DIAGRAM = auto()
    """The tree with its row labels, or the board or table that takes its place."""
    SURROUNDINGS = auto()
    """The heading, and whatever stands beside the diagram, such as pseudocode."""
    COMMENTARY = auto()
    """The caption, the counts and the progress bar. The player shows them as text instead."""


Parts = Sequence[tuple[Part, Sequence[Placement]]]
"""The parts of a frame with their marks, in reading order, which is the order of the text in a PDF."""


class Heading(NamedTuple):
    """The words over a picture, or over a region of it."""

    title: str
    notes: str


class Region(NamedTuple):
    """A piece of a frame that makes sense by itself. A narrow screen shows a frame in such pieces."""

    kind: Literal["tree", "board", "table", "code"]
    box: Box
    gutter: float = 0
    """The width of the row labels at the region's left, which must stay in sight."""
    focus: tuple[Box, ...] = ()
    """What the caption speaks of, the most important first. A small screen shows as many of these as fit."""
    heading: Heading | None = None
    """The region's own heading, in a frame that has several trees."""


# Motion

GLIDE_TICK = 0.04
"""Seconds between the pictures of a value in motion."""


class Motion(NamedTuple):
    """The values that travel up their edges before a frame comes to rest."""

    glides: tuple[Glide, ...]
    diagram: Sequence[Placement]
    """The tree over which they travel. The rest of the frame is there already, so its caption is read meanwhile."""


@dataclass(frozen=True)
class Glide:
    """A value that travels up an edge. On the way, its `leaving` marks become its `arriving` ones, as in negamax.

    With a route of one point it stays where it is, and only changes.
    """

    route: tuple[Point, ...]
    leaving: tuple[Placement, ...]
    arriving: tuple[Placement, ...]
    arrival: float = 1
    """The share of the motion's time that the value takes to reach the end of its route."""
    turn: float = 0.5
    """The share of that time after which its marks change."""

    def at(self, progress: float) -> list[Placement]:
        """The value's marks, when this share of the motion is over."""
        marks = self.leaving if progress < self.turn else self.arriving
        legs = list(pairwise(self.route))
        to_go = progress / self.arrival * sum(dist(*leg) for leg in legs)
        for (x0, y0), (x1, y1) in legs:
            length = dist((x0, y0), (x1, y1))
            if to_go < length:
                share = to_go / length
                return moved(marks, x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            to_go -= length
        return moved(self.arriving if legs else marks, *self.route[-1])


def timed_pictures(frames: Iterable[Frame]) -> Iterator[tuple[list[Placement], float]]:
    """Each picture of a film, and for how many seconds it shows: the pictures of a frame's motion, then the frame."""
    for frame in frames:
        seconds, glide_seconds, follows_motion, _ = frame.timing
        ticks = int(glide_seconds / GLIDE_TICK) if frame.motion else 0
        if frame.motion and ticks:
            backdrop = frame.during_motion().placements
            for tick in range(ticks):
                time = tick / ticks
                eased = time * time * (3 - 2 * time)  # The values start slowly, and slow down again to stop.
                yield [*backdrop, *(mark for glide in frame.motion.glides for mark in glide.at(eased))], GLIDE_TICK
        yield frame.placements, seconds if follows_motion else seconds - ticks * GLIDE_TICK
