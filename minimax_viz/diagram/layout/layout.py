"""Where the items of a picture are. The tree view and the path view each make one of these."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from minimax_viz.canvas.marks import Box, Placement
from minimax_viz.diagram.nodes.labelled_node import Glyph, GlyphMaker
from minimax_viz.diagram.nodes.shapes import State
from minimax_viz.record.node import Node
from minimax_viz.story.excerpt import Item, Outline

WIDEST_PLAYER = 7.5
"""In sizes of the gutter's font."""
WIDEST_BAND = 170
"""The most spare room that goes between two rows."""


@dataclass(frozen=True)
class Row:
    """One level. Its bodies hang from `top`; the edges below it fan out from `bottom`."""

    items: Sequence[Item]
    top: float
    bottom: float


@dataclass(frozen=True)
class Spot:
    """A glyph with its place."""

    glyph: Glyph
    x: float
    row: Row

    @property
    def entry(self) -> tuple[float, float]:
        """Where the edge from the parent ends."""
        return self.x, self.row.top - self.glyph.above

    @property
    def exit(self) -> tuple[float, float]:
        """Where the edges to the children begin."""
        return self.x, self.row.top + self.glyph.body.shape.height


@dataclass(frozen=True)
class Gutter:
    """The column at the left, which labels the rows and may hold α and β."""

    font: int
    width: float


@dataclass(frozen=True, eq=False)
class Layout:
    """An outline with a spot for each item."""

    outline: Outline
    stage: Box
    gutter: Gutter
    rows: Sequence[Row]
    spots: dict[Item, Spot]
    elbows: bool
    """Whether edges have square corners. In long, low rows, straight ones would lie on top of each other."""
    extras: list[Placement] = field(default_factory=list)
    """Marks that belong to no item, such as a count of the levels that are out of sight."""
    branches: dict[tuple[tuple[object, ...], State, bool], list[Placement]] = field(default_factory=dict, init=False)
    """Kept from step to step: the marks of an item and its edge, by its path, state and whether it is best."""
    titles: list[tuple[Row, list[Placement], float | None]] = field(default_factory=list, init=False)
    """Kept from step to step: each row with its titles, and the y of its window if that goes under them."""


def make_gutter(maker: GlyphMaker, items: Iterable[Item], font: int, windows: bool) -> Gutter:
    """A gutter that is wide enough for all it will show of these items."""
    typeface, nodes = maker.typeface, [item for item in items if isinstance(item, Node)]
    seats = {maker.narrator.seat(node) for node in {(node.player, node.leaf): node for node in nodes}.values()}
    depth = maker.narrator.recording.depth
    widths = [typeface.width("leaves" if depth is None else f"depth {depth}", font)]
    widths += [min(WIDEST_PLAYER * font, typeface.width(seat.title, font + 3, True)) for seat in seats]
    details = [*(line for seat in seats for line in seat.details), *maker.narrator.leaf_details(nodes[-1:])]
    widths += [min(WIDEST_PLAYER * font, typeface.width(line, font)) for line in details]
    if windows:
        widths += [font * maker.window_width(node) for node in nodes]
    return Gutter(font, max(widths) + 0.5 * font)


def stack_rows(
    heights: Sequence[tuple[float, float]], bands: Sequence[float], stage: Box
) -> list[tuple[int, int]] | None:
    """The top and bottom of each row, given how far each reaches above and below its top; None if too tall.

    Spare room goes to the bands between the rows, up to a point, and then around the whole.
    """
    spare = stage.height - sum(map(sum, heights)) - sum(bands)
    if spare < 0:
        return None
    extra = min(0.88 * spare / len(bands), 0.25 * stage.height, WIDEST_BAND) if bands else 0
    y = stage.top + (spare - extra * len(bands)) / 2
    rows = []
    for (above, below), band in zip(heights, [*bands, 0], strict=True):
        rows.append((round(y + above), round(y + above + below)))
        y += above + below + band + extra
    return rows
