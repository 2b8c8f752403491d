"""Draws a payoff as a row of cells, one for each player, or as a stack of them where a row is too wide."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from minimax_viz.canvas.marks import Box, Label, Layer, Placement, Shape, moved
from minimax_viz.canvas.typeface import SMALLEST
from minimax_viz.diagram.nodes.shapes import TORN_FOOT, Body, Paint, paint
from minimax_viz.diagram.nodes.sizes import Size
from minimax_viz.story.beat import NodeState, Status
from minimax_viz.story.vertex import PayoffColumns

INSET = 2
"""From a node's border to its cells."""
UNKNOWN = "·"
"""An entry of an open node that has no payoff yet."""


@dataclass(frozen=True)
class Cells:
    """The cells of one node, from their top left corner. The entry that counts is filled, with the mover's emblem."""

    columns: PayoffColumns
    size: Size
    entry_width: float
    emblem: str = ""
    stacked: bool = False

    @cached_property
    def boxes(self) -> list[Box]:
        """Where each entry goes."""
        font, players = self.size.font, range(len(self.columns.colors))
        padding = 4 if self.stacked and self.size.is_smallest else 0.55 * font
        widths = [round(self.entry_width + padding) + self._indent(player) for player in players]
        if self.stacked:
            line = 2 * round(0.63 * font)
            return [Box(0, player * line, max(widths[0], font), (player + 1) * line) for player in players]
        return [Box(left, 0, right, cell_height(self.size)) for left, right in pairwise(accumulate(widths, initial=0))]

    @property
    def width(self) -> float:
        return self.boxes[-1].right

    @property
    def height(self) -> float:
        return self.boxes[-1].bottom

    @property
    def _emblem_font(self) -> int:
        return max(SMALLEST, round(0.72 * self.size.font))

    def _indent(self, player: int) -> int:
        """The room for the emblem in a player's cell. In a stack every cell has it, so that the entries line up."""
        has_room = self.emblem and (self.stacked or player == self.columns.own)
        return round(0.95 * self._emblem_font) + 2 if has_room else 0

    def draw(self, state: NodeState) -> list[Placement]:
        """The entries that are known, on their cells."""
        return [mark for player in range(len(self.boxes)) for mark in self._cell(player, state)]

    def _cell(self, player: int, state: NodeState) -> list[Placement]:
        box, color, is_own = self.boxes[player], self.columns.colors[player], player == self.columns.own
        is_reached, y = state.status.is_reached, box.top + box.height / 2
        fill, ink = None, color if is_reached else "dim"
        if player == state.lit_entry:
            fill, _, ink = paint(Status.FINISHED, "highlight")
        elif is_own and is_reached:
            fill, _, ink = paint(state.status, color)
        marks = [box.filled(fill, Layer.GROUND, 3)] if fill else []
        if is_own and self.emblem:
            emblem = Label(self.emblem, self._emblem_font, ink, align="left")
            marks.append(Placement(Layer.TEXT, emblem, box.left + 3, y))
        if state.text.entries or is_reached:
            entry = state.text.entries[player] if state.text.entries else UNKNOWN
            label = Label(entry, self.size.font, ink, self.size.bold and is_reached and color != "muted")
            marks.append(Placement(Layer.TEXT, label, round(box.left + (box.width + self._indent(player)) / 2), y))
        return marks


def cell_height(size: Size) -> int:
    """The height of cells that are side by side."""
    return size.font + 8 if size.thumbnail else 2 * round(0.8 * size.font)


@dataclass(frozen=True)
class PayoffBox(Body):
    """A node that shows a whole payoff. A leaf has no emblem, and a border in ink."""

    cells: Cells
    is_estimate: bool = False

    @cached_property
    def shape(self) -> Shape:
        width, height = 2 * round(self.cells.width / 2 + INSET), self.cells.height + 2 * INSET
        return Shape("torn", width, height + TORN_FOOT) if self.is_estimate else Shape("box", width, height, radius=5)

    def beside(self, lines: int) -> tuple[float, float] | None:
        if not self.cells.emblem:
            return None
        return self.shape.width / 2 + 0.5 * self.size.small_font, self.shape.height / 2

    def colors(self, status: Status) -> Paint:
        if not status.is_reached:
            return super().colors(status)
        fill = "panel" if status is Status.FINISHED else "background"
        return Paint(fill, self.color if self.cells.emblem else "ink", "ink")

    def draw(self, state: NodeState) -> list[Placement]:
        return [self.draw_empty(state.status), *moved(self.cells.draw(state), -self.cells.width / 2, INSET)]
