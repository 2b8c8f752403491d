"""Draws the line at the depth limit, below which a tree goes on unseen."""

from itertools import pairwise

from minimax_viz.canvas.marks import Label, Layer, Placement, Stroke
from minimax_viz.canvas.typeface import Typeface
from minimax_viz.diagram.layout.layout import Layout

WORD = "horizon"
SHARE_OF_BAND = 0.4
"""How far the line is on the way from the estimates down to the next row."""


def draw_horizon(layout: Layout, typeface: Typeface) -> list[Placement]:
    """The line and its name, if the layout has nodes below the depth limit."""
    for above, below in pairwise(layout.rows):
        if below.vertices[0].is_beyond:
            box, font = layout.box, layout.gutter.font
            y = round(above.level.bottom + SHARE_OF_BAND * (below.level.ceiling - above.level.bottom))
            start = round(box.left + typeface.width(WORD, font, True) + font / 2)
            line = Stroke((((0, 0), (box.right - start, 0)),), "ink", 2, dashed=True)
            return [
                Placement(Layer.BOLD_EDGE, line, start, y),
                Placement(Layer.TEXT, Label(WORD, font, bold=True, align="left"), box.left, y),
            ]
    return []
