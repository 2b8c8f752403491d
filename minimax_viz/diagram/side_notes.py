"""Draws the notes of an open node, its α over its β."""

from collections.abc import Sequence

from minimax_viz.canvas.marks import Box, Label, Layer, Placement
from minimax_viz.canvas.typeface import Typeface
from minimax_viz.story.beat import SideNote


def draw_notes(notes: Sequence[SideNote], font: int, leading: float, typeface: Typeface) -> list[Placement]:
    """A line for each note, from (0, 0). One that is lit is bold, on a plate."""
    marks = []
    for line, note in enumerate(notes):
        y = round(line * leading)
        marks.append(Placement(Layer.TEXT, Label(note.text, font, note.color, note.is_lit, "left"), 0, y))
        if note.is_lit:
            pad, half = round(0.3 * font), int(leading / 2 - 0.5)
            plate = Box(-pad, y - half, round(typeface.width(note.text, font, True)) + pad, y + half)
            marks.append(plate.filled("highlight-tint", Layer.PLATE, radius=4))
    return marks
