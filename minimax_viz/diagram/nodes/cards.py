"""Draws a node as a card: a thumbnail of its position, under a heading with the move and the value."""

from dataclasses import dataclass
from functools import cached_property

from minimax_viz.canvas.marks import Box, Label, Layer, Placement, Shape, moved
from minimax_viz.diagram.nodes.payoff_cells import Cells
from minimax_viz.diagram.nodes.shapes import Body, Paint, paint
from minimax_viz.diagram.nodes.thumbnails import Thumbnails, heading_height
from minimax_viz.story.beat import NodeState, Status
from minimax_viz.story.vertex import Snapshot

BORDER, PADDING = 2, 5
VEIL = 0.6
"""How much a board fades while the search has not reached it."""


@dataclass(frozen=True)
class Card(Body):
    """The heading takes the colours that the node's plain shape would have."""

    thumbnails: Thumbnails
    snapshot: Snapshot
    form: str | None
    """The mover's shape or emblem, as in a `MoverStyle`. A leaf has none."""
    move: str
    move_width: float
    cells: Cells | None
    """A whole payoff goes under the board, rather than in the heading."""

    @cached_property
    def shape(self) -> Shape:
        font = self.size.font
        heading_width = 2 * PADDING + self._icon_width + self.move_width
        inner_width, height = self._thumbnail_width, heading_height(font) + self.size.thumbnail + BORDER
        if self.cells:
            inner_width = max(inner_width, self.cells.width)
        else:
            heading_width += 0.45 * font + self.text_width
        width = max(heading_width, inner_width + 2 * BORDER)
        return Shape("box", 2 * round(width / 2), height + (self.cells.height if self.cells else 0), radius=4)

    @property
    def text_y(self) -> float:
        return heading_height(self.size.font) // 2

    @cached_property
    def _thumbnail_width(self) -> float:
        return self.thumbnails.width(self.snapshot, self.size)

    @property
    def _icon(self) -> str:
        """The mover's form. A letter is left out, since beside the move it would seem to say who played it."""
        is_letter = self.form is not None and len(self.form) == 1 and self.form.isalnum()
        return "" if self.form is None or is_letter else self.form

    @property
    def _icon_is_character(self) -> bool:
        """Whether the icon is a player's emblem, rather than the name of a shape."""
        return len(self._icon) == 1

    @property
    def _icon_width(self) -> int:
        if not self._icon:
            return 0
        width = round(0.95 * self.size.font)
        return width + 2 if self._icon_is_character else width

    def colors(self, status: Status) -> Paint:
        return paint(status, self.color if self.form else "ink")

    def draw(self, state: NodeState) -> list[Placement]:
        half, top = self.shape.width / 2, heading_height(self.size.font)
        inside = Box(BORDER - half, top, half - BORDER, self.shape.height - BORDER)
        marks = [self.draw_empty(state.status), *self._heading(state), inside.filled("background", Layer.MAT)]
        marks += moved(self.thumbnails.draw(self.snapshot, self.size), -self._thumbnail_width / 2, top)
        if self.cells:
            marks += moved(self.cells.draw(state), -self.cells.width / 2, top + self.size.thumbnail)
        if state.status.is_reached or self.snapshot.before is None:  # The start is known from the first.
            return marks
        veil = Shape("box", inside.width, inside.height, "background", opacity=VEIL)
        return [*map(_dimmed_if_text, marks), Placement(Layer.VEIL, veil, 0, top + inside.height / 2)]

    def _heading(self, state: NodeState) -> list[Placement]:
        font, left, y = self.size.font, PADDING - self.shape.width / 2, self.text_y
        color, marks = self.colors(state.status).text, []
        if self._icon_is_character:
            marks.append(Placement(Layer.TEXT, Label(self._icon, font, color, align="left"), left, y))
        elif self._icon:
            icon = Shape("up" if self._icon == "barred" else self._icon, 0.75 * font, 0.7 * font, color)
            marks.append(Placement(Layer.TEXT, icon, round(left + icon.width / 2), y))
        if self.move:
            marks.append(Placement(Layer.TEXT, Label(self.move, font, color, align="left"), left + self._icon_width, y))
        if state.text.value and not self.cells:
            marks.append(Placement(Layer.TEXT, Label(state.text.value, font, color, True, "right"), -left, y))
        return marks


def _dimmed_if_text(placement: Placement) -> Placement:
    """Text is dimmed and lifted above a card's veil, which keeps it legible. Any other mark stays as it is."""
    if not isinstance(placement.mark, Label):
        return placement
    return placement._replace(layer=Layer.TEXT, mark=placement.mark._replace(color="dim"))
