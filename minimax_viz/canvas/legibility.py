"""Checks that what is placed on a page can all be read."""

from collections.abc import Sequence
from itertools import combinations

from minimax_viz.canvas.marks import ALIGNMENTS, Box, Label, Placement, Shape
from minimax_viz.canvas.page import Page

HALF_LINE = 0.5
"""How far text of size 1 reaches above and below its point."""


def is_legible(page: Page, placements: Sequence[Placement]) -> bool:
    """Whether every text and shape is on the page, and no two texts overlap."""
    texts = [_text_box(page, mark, x, y) for _, mark, x, y, _ in placements if isinstance(mark, Label) and mark.text]
    shapes = [_shape_box(mark, x, y) for _, mark, x, y, _ in placements if isinstance(mark, Shape)]
    paper = Box(0, 0, page.width, page.height).grown(1)
    if any(paper.joined(box) != paper for box in (*texts, *shapes)):
        return False
    return not any(one.overlaps(other) for one, other in combinations(texts, 2))


def _text_box(page: Page, label: Label, x: float, y: float) -> Box:
    width = page.typeface.width(label.text, label.size, label.bold, label.mono)
    left = x - width * ALIGNMENTS[label.align]
    return Box(left, y - HALF_LINE * label.size, left + width, y + HALF_LINE * label.size)


def _shape_box(shape: Shape, x: float, y: float) -> Box:
    return Box(x - shape.width / 2, y - shape.height / 2, x + shape.width / 2, y + shape.height / 2)
