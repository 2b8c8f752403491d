"""Times an animation, and puts the pictures of a value in motion between its frames."""

from collections.abc import Iterable, Iterator

from minimax_viz.canvas.frame import Frame
from minimax_viz.canvas.marks import Placement
from minimax_viz.scenes.look import Look

GLIDE_TICK = 0.04
"""Seconds between the pictures of a value in motion."""


def shots(frames: Iterable[Frame], total: int, look: Look) -> Iterator[tuple[list[Placement], float]]:
    """Each picture of an animation, with its time in seconds. A value glides over the frame before its own."""
    ticks = int(look.glide_seconds / GLIDE_TICK)
    before: list[Placement] = []
    for number, frame in enumerate(frames, 1):
        moving = ticks if frame.glides else 0
        for tick in range(moving):
            time = tick / moving
            eased = time * time * (3 - 2 * time)
            yield [*before, *(mark for glide in frame.glides for mark in glide.at(eased))], GLIDE_TICK
        before = frame.placements
        yield before, look.hold_seconds if number == total else look.seconds - moving * GLIDE_TICK
