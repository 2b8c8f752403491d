"""Draws a node as a card: a thumbnail of its position, under a heading with the mover and the value."""

from dataclasses import dataclass
from functools import cached_property

from minimax_viz.canvas.marks import Box, Label, Layer, Placement, Shape, Stroke, moved
from minimax_viz.diagram.nodes.payoff_cells import Cells
from minimax_viz.diagram.nodes.shapes import TORN_FOOT, Body, Paint, paint
from minimax_viz.diagram.nodes.thumbnails import Thumbnails, heading_height
from minimax_viz.story.beat import NodeState, Status
from minimax_viz.story.vertex import Snapshot

BORDER, PADDING = 2, 5
VEIL = 0.6
"""How much a board fades while the search has not reached it."""
ICON_FORMS = {"barred": "up", "square": "box"}
"""The movers' forms that a mark knows by another name."""


@dataclass(frozen=True)
class Card(Body):
    """The heading takes the colours that the node's plain shape would have."""

    thumbnails: Thumbnails
    snapshot: Snapshot
    form: str | None
    """The mover's shape or emblem, as in a `MoverStyle`. A leaf has none."""
    cells: Cells | None
    """A whole payoff goes under the board, rather than in the heading."""
    is_estimate: bool
    margin: int
    """The room for coordinates above the board and to its left. Only the root's card has any."""

    @cached_property
    def shape(self) -> Shape:
        heading_width: float = 2 * PADDING + self._icon_width
        inner_width = self.margin + self._thumbnail_width
        height: float = self._board_top + self.size.thumbnail + BORDER
        if self.cells:
            inner_width, height = max(inner_width, self.cells.width), height + self.cells.height
        else:
            heading_width += self.text_width
        width = 2 * round(max(heading_width, inner_width + 2 * BORDER) / 2)
        return Shape("torn", width, height + TORN_FOOT) if self.is_estimate else Shape("box", width, height, radius=4)

    @property
    def _board_top(self) -> int:
        return heading_height(self.size.font) + self.margin

    @property
    def text_y(self) -> float:
        return heading_height(self.size.font) // 2

    @cached_property
    def _thumbnail_width(self) -> float:
        return self.thumbnails.width(self.snapshot, self.size)

    @property
    def _icon(self) -> str:
        """The mover's form. A letter is left out, since over a board it would seem to say who has just played."""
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
        foot = BORDER + TORN_FOOT if self.is_estimate else BORDER
        inside = Box(BORDER - half, top, half - BORDER, self.shape.height - foot)
        marks = [self.draw_empty(state.status), *self._heading(state), inside.filled("background", Layer.MAT)]
        names = self.thumbnails.coordinates(self.snapshot, self.size) if self.margin else []
        board = [*self.thumbnails.draw(self.snapshot, self.size), *names]
        marks += moved(board, (self.margin - self._thumbnail_width) / 2, self._board_top)
        if self.cells:
            marks += moved(self.cells.draw(state), -self.cells.width / 2, self._board_top + self.size.thumbnail)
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
            icon = Shape(ICON_FORMS.get(self._icon, self._icon), 0.75 * font, 0.7 * font, color)
            marks.append(Placement(Layer.TEXT, icon, round(left + icon.width / 2), y))
        if self._icon == "barred":
            bar = Stroke((((0, 0), (0.75 * font, 0)),), color, 0.12 * font)
            marks.append(Placement(Layer.TEXT, bar, left, round(y - 0.35 * font)))
        text = state.remark.text if state.remark else state.text.value
        if text and not self.cells:
            marks.append(Placement(Layer.TEXT, Label(text, font, color, True, "right"), -left, y))
        return marks


def _dimmed_if_text(placement: Placement) -> Placement:
    """Text is dimmed and lifted above a card's veil, which keeps it legible. Any other mark stays as it is."""
    if not isinstance(placement.mark, Label):
        return placement
    return placement._replace(layer=Layer.TEXT, mark=placement.mark._replace(color="dim"))
