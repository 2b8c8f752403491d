"""A card is a node that shows its position, under a heading with the move and the value."""

from dataclasses import dataclass
from functools import cached_property

from minimax_viz.canvas.marks import Box, Label, Layer, Placement, Shape, moved
from minimax_viz.diagram.nodes.payoff_cells import Cells
from minimax_viz.diagram.nodes.shapes import Body, Paint, State, Writing, paint
from minimax_viz.diagram.nodes.thumbnails import Faces, heading_height
from minimax_viz.record.node import Node

BORDER, PADDING = 2, 5
VEIL = 0.6
"""How much a board fades while the search has not reached it."""


@dataclass(frozen=True)
class Card(Body):
    """The heading takes the colours that the node's plain shape would have."""

    faces: Faces
    node: Node
    form: str | None
    """The little mark of the mover, as in a `Seat`. A leaf has none."""
    move: str
    move_width: float
    cells: Cells | None
    """A whole payoff goes under the board, rather than in the heading."""

    @cached_property
    def shape(self) -> Shape:
        font = self.size.font
        cells_width, cells_height = self.cells.extent if self.cells else (0, 0)
        heading = 2 * PADDING + self._move_x + self.move_width + (0 if self.cells else 0.45 * font + self.text_width)
        width = max(heading, max(cells_width, self.faces.extent(self.node, self.size)[0]) + 2 * BORDER)
        height = heading_height(font) + self.size.face + cells_height + BORDER
        return Shape("box", 2 * round(width / 2), height, radius=4)

    @property
    def text_y(self) -> float:
        return heading_height(self.size.font) // 2

    @property
    def _move_x(self) -> int:
        return round(0.95 * self.size.font) + 2 * (len(self._mark) == 1) if self._mark else 0

    @property
    def _mark(self) -> str:
        """A letter is left out, since beside the move it would seem to say who played it."""
        return "" if self.form is None or (len(self.form) == 1 and self.form.isalnum()) else self.form

    def colors(self, state: State) -> Paint:
        return paint(state, self.color if self.form else "ink")

    def draw(self, state: State, writing: Writing) -> list[Placement]:
        half, top = self.shape.width / 2, heading_height(self.size.font)
        marks = super().draw(state, Writing("")) + self._heading(self.colors(state).text, writing.text)
        window = Box(BORDER - half, top, half - BORDER, self.shape.height - BORDER)
        marks.append(window.filled("background", Layer.MAT))
        marks += moved(self.faces.draw(self.node, self.size), -self.faces.extent(self.node, self.size)[0] / 2, top)
        if self.cells:
            marks += moved(self.cells.draw(state, writing), -self.cells.extent[0] / 2, top + self.size.face)
        if state not in (State.OPEN, State.FINISHED) and self.node.parent:  # The start is known from the first.
            veil = Shape("box", window.width, window.height, "background", opacity=VEIL)
            marks.append(Placement(Layer.VEIL, veil, 0, top + window.height / 2))
            marks = list(map(_unveiled, marks))
        return marks

    def _heading(self, color: str, text: str) -> list[Placement]:
        font, left, y = self.size.font, PADDING - self.shape.width / 2, self.text_y
        marks = []
        if len(self._mark) == 1:
            marks.append(Placement(Layer.TEXT, Label(self._mark, font, color, align="left"), left, y))
        elif self._mark:
            mark = Shape(self._mark.replace("barred", "up"), 0.75 * font, 0.7 * font, color)
            marks.append(Placement(Layer.TEXT, mark, round(left + 0.375 * font), y))
        if self.move:
            marks.append(Placement(Layer.TEXT, Label(self.move, font, color, align="left"), left + self._move_x, y))
        if text and not self.cells:
            marks.append(Placement(Layer.TEXT, Label(text, font, color, True, "right"), -left, y))
        return marks


def _unveiled(placement: Placement) -> Placement:
    """Text is dimmed instead, which keeps it legible."""
    mark = placement.mark
    return (
        placement._replace(layer=Layer.TEXT, mark=mark._replace(color="dim")) if isinstance(mark, Label) else placement
    )
