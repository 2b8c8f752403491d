"""Puts the pictures of a value in motion between the frames of an animation."""

from collections.abc import Iterable, Iterator

from minimax_viz.canvas.frame import Frame
from minimax_viz.canvas.marks import Placement

GLIDE_TICK = 0.04
"""Seconds between the pictures of a value in motion."""


def shots(frames: Iterable[Frame]) -> Iterator[tuple[list[Placement], float]]:
    """Each picture of an animation, with its time in seconds."""
    for frame in frames:
        seconds, glide_seconds, follows_motion, _ = frame.timing
        ticks = int(glide_seconds / GLIDE_TICK) if frame.motion else 0
        if frame.motion and ticks:
            backdrop = frame.during_motion().placements
            for tick in range(ticks):
                time = tick / ticks
                eased = time * time * (3 - 2 * time)
                yield [*backdrop, *(mark for glide in frame.motion.glides for mark in glide.at(eased))], GLIDE_TICK
        yield frame.placements, seconds if follows_motion else seconds - ticks * GLIDE_TICK
