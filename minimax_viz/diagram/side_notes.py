"""Draws the words beside a node: its α over its β, or its remark."""

from collections.abc import Sequence
from typing import NamedTuple

from minimax_viz.canvas.marks import Box, Label, Layer, Placement, moved
from minimax_viz.canvas.typeface import Typeface
from minimax_viz.story.beat import SideNote

REMARK_LEADING = 1.45


def draw_notes(notes: Sequence[SideNote], font: int, leading: float, typeface: Typeface) -> list[Placement]:
    """A line for each note, from (0, 0). One that is lit is bold, on a plate."""
    marks = []
    for line, note in enumerate(notes):
        marks += moved(_draw_note(note, font, leading, typeface, bold=note.is_lit), 0, round(line * leading))
    return marks


class RemarkPlace(NamedTuple):
    """Where a node's remark starts, and how large it is."""

    x: int
    y: int
    font: int
    typeface: Typeface

    def draw(self, remark: SideNote) -> list[Placement]:
        """The remark in bold, since it stands in for the node's value."""
        marks = _draw_note(remark, self.font, REMARK_LEADING * self.font, self.typeface, bold=True)
        return moved(marks, self.x, self.y)


def _draw_note(note: SideNote, font: int, leading: float, typeface: Typeface, *, bold: bool) -> list[Placement]:
    marks = [Placement(Layer.TEXT, Label(note.text, font, note.color, bold, "left"), 0, 0)]
    if note.is_lit:
        pad, half = round(0.3 * font), int(leading / 2 - 0.5)
        plate = Box(-pad, -half, round(typeface.width(note.text, font, True)) + pad, half)
        marks.append(plate.filled("highlight-tint", Layer.PLATE, radius=4))
    return marks
