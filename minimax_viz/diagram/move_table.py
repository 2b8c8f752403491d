"""A table of the moves at the root, for a last frame in which they have no room as nodes."""

from math import ceil

from minimax_viz.canvas.marks import Box, Label, Layer, Placement
from minimax_viz.canvas.typeface import SMALLEST
from minimax_viz.diagram.nodes.labelled_node import GlyphMaker
from minimax_viz.record.node import Node
from minimax_viz.words import one_line

LONGEST_MOVE = 14


def scoreboard(maker: GlyphMaker, root: Node, box: Box) -> list[Placement]:
    """Each move with its value or bound, in the order searched, and the chosen one lit."""
    entries = [
        (
            one_line(child.move, LONGEST_MOVE),
            "skipped" if child.visit is None else maker.narrator.arriving(child),
            child == root.best,
        )
        for child in root.children
    ]
    widths = [
        max(maker.typeface.width(text, 1, True) for text in texts) for texts in list(zip(*entries, strict=True))[:2]
    ]
    for font in (24, 22, 20, 18, 16, SMALLEST):
        width, leading = round((sum(widths) + 1.9) * font), round(font * (1.35 if font == SMALLEST else 1.6))
        lines, columns = int(box.height / leading) - 1, max(1, int(box.width / width))
        if lines * columns >= len(entries):
            break
    heading = f"All {len(entries):,} moves, in the order searched"
    if len(entries) > lines * columns:
        first = [entry for entry in entries[: lines * columns - 1] if not entry[2]]
        entries = first + [entry for entry in entries if entry[2]]
        heading = f"{len(entries)} of the {len(root.children):,} moves, with the chosen one"
    lines = ceil(len(entries) / min(columns, ceil(len(entries) / 4)))
    size = max(SMALLEST, min(font, int(0.98 * box.width / maker.typeface.width(heading, 1))))
    label = Label(maker.typeface.shorten(heading, box.width, size), size, "muted", align="left")
    marks = [Placement(Layer.TEXT, label, box.left, box.top + leading // 2)]
    for index, (move, value, chosen) in enumerate(entries):
        x, y = box.left + index // lines * width, box.top + (index % lines + 1) * leading + leading // 2
        right, color = x + width - round(1.3 * font), "on-highlight" if chosen else "ink"
        marks.append(Placement(Layer.TEXT, Label(move, font, color, align="left"), x, y))
        marks.append(Placement(Layer.TEXT, Label(value, font, color, True, "right"), right, y))
        plate = Box(x - 6, y - leading // 2 + 1, right + 6, y + leading // 2 - 1)
        marks.append(plate.filled("highlight" if chosen else "panel", Layer.PLATE, 5))
    return marks
