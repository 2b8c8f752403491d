"""The pieces into which a frame comes apart, for a screen that is too narrow to show it as a slide."""

from typing import Literal, NamedTuple

from minimax_viz.canvas.marks import Box


class Heading(NamedTuple):
    """Words that stand over a picture or a piece of it."""

    title: str
    notes: str


class Region(NamedTuple):
    """A box of a frame that makes sense by itself."""

    kind: Literal["tree", "board", "table", "code"]
    box: Box
    gutter: float = 0
    """How much of its width, from the left, labels its rows, and so must stay in sight."""
    focus: Box | None = None
    """What to show if there is no room for all of it."""
    heading: Heading | None = None
    """What a slide writes around it, where several searches share one."""
