"""Draws a payoff as a row of cells, one for each player, or as a stack of them where a row is too wide."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from minimax_viz.canvas.marks import Box, Label, Layer, Placement, Shape, moved
from minimax_viz.diagram.nodes.shapes import Body, Paint, Size, State, Writing, paint
from minimax_viz.story.beat import Columns

INSET = 2


@dataclass(frozen=True)
class Cells:
    """The cells of one node, from their top left corner. The entry that counts is filled, and has the mover's mark."""

    columns: Columns
    size: Size
    entry_width: float
    mark: str
    stacked: bool = False

    @cached_property
    def boxes(self) -> list[Box]:
        """Where each entry goes."""
        font, players = self.size.font, range(len(self.columns.colors))
        plain = round(self.entry_width + (4 if self.stacked and font < 15 else 0.55 * font))
        widths = [plain + self._mark_width * (self.stacked or player == self.columns.own) for player in players]
        if self.stacked:
            line = 2 * round(0.63 * font)
            return [Box(0, player * line, max(widths[0], font), (player + 1) * line) for player in players]
        return [Box(left, 0, right, row_height(self.size)) for left, right in pairwise(accumulate(widths, initial=0))]

    @property
    def extent(self) -> tuple[float, float]:
        """The width and height of them all."""
        return self.boxes[-1].right, self.boxes[-1].bottom

    @property
    def _mark_width(self) -> int:
        return round(0.95 * self._mark_font) + 2 if self.mark else 0

    @property
    def _mark_font(self) -> int:
        return max(14, round(0.72 * self.size.font))

    def draw(self, state: State, writing: Writing) -> list[Placement]:
        """The entries that are known, on their cells."""
        marks, reached = [], state in (State.OPEN, State.FINISHED)
        entries = writing.entries or ("·" * reached,) * len(self.boxes)
        for player, (box, entry, color) in enumerate(zip(self.boxes, entries, self.columns.colors, strict=True)):
            own, ink = player == self.columns.own, color if reached else "dim"
            if player == writing.lit or (own and reached):
                fill, _, ink = paint(State.FINISHED, "highlight") if player == writing.lit else paint(state, color)
                marks.append(box.filled(fill, Layer.GROUND, 3))
            shift, y = self._mark_width * (own or self.stacked), box.top + box.height / 2
            if own and self.mark:
                marks.append(
                    Placement(Layer.TEXT, Label(self.mark, self._mark_font, ink, align="left"), box.left + 3, y)
                )
            if entry:
                label = Label(entry, self.size.font, ink, self.size.bold and reached and color != "muted")
                marks.append(Placement(Layer.TEXT, label, round(box.left + (box.width + shift) / 2), y))
        return marks


def row_height(size: Size) -> int:
    """The height of cells that are side by side."""
    return size.font + 8 if size.face else 2 * round(0.8 * size.font)


@dataclass(frozen=True)
class PayoffBox(Body):
    """A node that shows a whole payoff. A leaf has no mark, and an outline in ink."""

    cells: Cells

    @cached_property
    def shape(self) -> Shape:
        width, height = self.cells.extent
        return Shape("box", 2 * round(width / 2 + INSET), height + 2 * INSET, radius=5)

    def beside(self, lines: int) -> tuple[float, float] | None:
        return (self.shape.width / 2 + 0.5 * self.size.small_font, self.shape.height / 2) if self.cells.mark else None

    def colors(self, state: State) -> Paint:
        if state not in (State.OPEN, State.FINISHED):
            return super().colors(state)
        return Paint(
            "panel" if state is State.FINISHED else "background", self.color if self.cells.mark else "ink", "ink"
        )

    def draw(self, state: State, writing: Writing) -> list[Placement]:
        return super().draw(state, Writing("")) + moved(
            self.cells.draw(state, writing), -self.cells.extent[0] / 2, INSET
        )
