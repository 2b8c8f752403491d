"""A table of short texts, as large as fits a box."""

from collections.abc import Collection, Sequence

from minimax_viz.canvas.marks import Box, Label, Layer, Placement
from minimax_viz.canvas.typeface import SMALLEST, Typeface

WIDEST_COLUMN = 11
"""In sizes of the font. The last column takes whatever room is left."""


def table(
    typeface: Typeface, box: Box, headings: Sequence[str], rows: Sequence[Sequence[str]], lit: Collection[int]
) -> list[Placement]:
    """The rows under their headings, those numbered in `lit` on a plate. The middle of a long table is counted."""
    font = next((font for font in (28, 24, 20, 17) if 2 * font * (len(rows) + 1) <= box.height), SMALLEST)
    pitch = 2 * min(round(1.15 * font), max(11, int(box.height / (len(rows) + 1) / 2)))
    numbered, room = list(enumerate(rows)), int(box.height / pitch) - 1
    if len(rows) > room:
        numbered[room // 2 : room // 2 + len(rows) - room + 1] = [(-1, ["…", f"{len(rows) - room + 1} more"])]
    marks, x = [], box.left + font
    top = round(box.top + (box.height - pitch * (len(numbered) + 1)) / 3)
    for column, heading in enumerate(headings):
        texts = [heading, *(row[column] if column < len(row) else "" for _, row in numbered)]
        widest = min(max(typeface.width(text, font, True) for text in texts), WIDEST_COLUMN * font)
        width = box.right - font - x if column == len(headings) - 1 else widest
        for line, text in enumerate(texts):
            bold = bool(line) and column == 1
            label = Label(typeface.shorten(text, width + 1, font, bold), font, "ink" if line else "muted", bold, "left")
            marks += [Placement(Layer.TEXT, label, round(x), top + line * pitch + pitch // 2)] if text else []
        x += width + 1.4 * font
    for line, (number, _) in enumerate(numbered, 1):
        band = Box(box.left, top + line * pitch + 2, box.right, top + (line + 1) * pitch - 2)
        marks.append(band.filled("highlight-tint" if number in lit else "panel", radius=6))
    return marks
