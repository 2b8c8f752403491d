"""A layout gives each vertex of a graph its place. `tree_layout.py` and `path_layout.py` each make one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from minimax_viz.canvas.marks import Box, Placement, Point
from minimax_viz.diagram.layout.gutter import Gutter
from minimax_viz.diagram.nodes.labelled_node import LabelledNode
from minimax_viz.story.vertex import Vertex, VertexId

if TYPE_CHECKING:
    from networkx import DiGraph

WIDEST_BAND = 170
"""The most spare room that goes between two rows."""
SHARE_TO_BANDS = 0.88
"""How much of the spare height goes between the rows, rather than above and below them all."""


class RowHeight(NamedTuple):
    """How far a row reaches above and below the tops of its bodies."""

    above: float
    below: float


class Level(NamedTuple):
    """Where a row is. Its moves are written between `ceiling` and `top`, and its bodies hang from there to `bottom`."""

    ceiling: int
    top: int
    bottom: int


class Row(NamedTuple):
    """The vertices of one level, from left to right."""

    vertices: Sequence[Vertex]
    level: Level


class Spot(NamedTuple):
    """A node with its place."""

    node: LabelledNode
    x: float
    level: Level

    @property
    def box(self) -> Box:
        """All the room that the node takes, with its labels."""
        node, top = self.node, self.level.top
        return Box(self.x - node.left, top - node.above, self.x + node.right, top + node.height)

    @property
    def entry(self) -> Point:
        """Where the edge from the parent ends."""
        return self.x, self.level.top - self.node.above

    @property
    def middle(self) -> Point:
        """Where the node's value is written."""
        return self.x, self.level.top + self.node.body.text_y

    @property
    def exit(self) -> Point:
        """Where the edges to the children begin: under the body, or under the name of an estimate."""
        body = self.node.body
        return self.x, self.level.top + (self.node.height if body.shape.form == "torn" else body.shape.height)


@dataclass(frozen=True, eq=False)
class Layout:
    """A graph in a box, with a spot for each vertex."""

    graph: DiGraph[VertexId]
    box: Box
    gutter: Gutter
    rows: Sequence[Row]
    spots: dict[VertexId, Spot]
    elbows: bool
    """Whether edges have square corners. In long, low rows, straight ones would lie on top of each other."""
    extras: Sequence[Placement] = ()
    """Marks that belong to no vertex, such as a count of the levels that are out of sight."""

    @property
    def drops_names(self) -> bool:
        """Whether some node has a name that there was no room for."""
        return any(spot.node.lost_name for spot in self.spots.values())


def stack_rows(heights: Sequence[RowHeight], bands: Sequence[float], box: Box) -> list[Level] | None:
    """Where each row goes, with at least its band below it; None if they are too tall for the box.

    Spare room goes to the bands between the rows, up to a point, and then around the whole.
    """
    spare = box.height - sum(map(sum, heights)) - sum(bands)
    if spare < 0:
        return None
    extra = min(SHARE_TO_BANDS * spare / len(bands), box.height / 4, WIDEST_BAND) if bands else 0
    y = box.top + (spare - extra * len(bands)) / 2
    levels = []
    for (above, below), band in zip(heights, [*bands, 0], strict=True):
        levels.append(Level(round(y), round(y + above), round(y + above + below)))
        y += above + below + band + extra
    return levels
