"""A layout gives each node of a graph its place. `tree_layout.py` and `path_layout.py` each make one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist
from typing import TYPE_CHECKING, NamedTuple

from networkx import dfs_preorder_nodes

from minimax_viz.draw.marks import Box, Placement, Point
from minimax_viz.draw.nodes import LabelledNode, NodeMaker
from minimax_viz.story.folding import GraphId
from minimax_viz.story.graph import ShownNode, node_at

if TYPE_CHECKING:
    from networkx import DiGraph


@dataclass(frozen=True, eq=False)
class Layout:
    """A graph in a box, with a place for each node and fold."""

    graph: DiGraph[GraphId]
    box: Box
    gutter: Gutter
    rows: Sequence[Row]
    placed: dict[GraphId, PlacedNode]
    elbows: bool
    """Whether edges have square corners. In long, low rows, straight ones would lie on top of each other."""
    extras: Sequence[Placement] = ()
    """Marks that belong to no node, such as a count of the levels that are out of sight."""

    @property
    def drops_names(self) -> bool:
        """Whether some node has a name that there was no room for."""
        return any(placed.node.lost_name for placed in self.placed.values())


class PlacedNode(NamedTuple):
    """A node with its place."""

    node: LabelledNode
    x: float
    span: RowSpan

    @property
    def box(self) -> Box:
        """All the room that the node takes, with its labels."""
        node, top = self.node, self.span.top
        return Box(self.x - node.left, top - node.above, self.x + node.right, top + node.height)

    @property
    def entry(self) -> Point:
        """Where the edge from the parent ends."""
        return self.x, self.span.top - self.node.above

    @property
    def middle(self) -> Point:
        """Where the node's value is written."""
        return self.x, self.span.top + self.node.body.text_y

    @property
    def exit(self) -> Point:
        """Where the edges to the children begin: under the body, or under the name of an estimate."""
        body = self.node.body
        return self.x, self.span.top + (self.node.height if body.shape.form == "torn" else body.shape.height)


# Rows

MOST_SPARE_BETWEEN = 170
"""The most spare room that goes between two rows."""
SHARE_BETWEEN = 0.88
"""How much of the spare height goes between the rows, rather than above and below them all."""


class Row(NamedTuple):
    """The nodes and folds of one depth, from left to right."""

    nodes: Sequence[ShownNode]
    span: RowSpan


class RowSpan(NamedTuple):
    """The y's of a row. Its moves are written from `ceiling` to `top`, and its nodes hang from there to `bottom`."""

    ceiling: int
    top: int
    bottom: int


class RowHeight(NamedTuple):
    """How far a row reaches above and below the tops of its bodies."""

    above: float
    below: float


def stack_rows(heights: Sequence[RowHeight], edge_rooms: Sequence[float], box: Box) -> list[RowSpan] | None:
    """Where each row goes, with at least its room for edges below it; None if they are too tall for the box.

    Spare room goes between the rows, up to a point, and then around the whole.
    """
    spare = box.height - sum(map(sum, heights)) - sum(edge_rooms)
    if spare < 0:
        return None
    extra = min(SHARE_BETWEEN * spare / len(edge_rooms), box.height / 4, MOST_SPARE_BETWEEN) if edge_rooms else 0
    y = box.top + (spare - extra * len(edge_rooms)) / 2
    spans = []
    for (above, below), edge_room in zip(heights, [*edge_rooms, 0], strict=True):
        spans.append(RowSpan(round(y), round(y + above), round(y + above + below)))
        y += above + below + edge_room + extra
    return spans


# The gutter: the column at the left of a tree, which labels the rows

WIDEST_LABEL = 7.5
"""The most room for a player's name, in sizes of the gutter's font."""
TITLE_EXTRA = 3
"""How much larger a row's title is than the gutter's font."""


class Gutter(NamedTuple):
    """The size of the gutter's text, and its width."""

    font: int
    width: float


def gutter_for(graph: DiGraph[GraphId], maker: NodeMaker, font: int) -> Gutter:
    """A gutter that is wide enough for all it will show of a graph."""
    typeface = maker.typeface
    nodes = [node_at(graph, node) for node in dfs_preorder_nodes(graph, graph.graph["root"])]
    movers = {shown.mover for shown in nodes if not shown.is_fold}
    leaf_notes = [shown.details.leaf_note for shown in nodes if not shown.is_fold]
    small_lines = [*(line for mover in movers for line in mover.subtitles), leaf_notes[-1]]  # Any note will do.
    labels = [typeface.width(mover.title, font + TITLE_EXTRA, True) for mover in movers]
    labels += [typeface.width(line, font) for line in small_lines]
    limit = graph.graph["depth_limit"]
    widths = [
        min(max(labels), WIDEST_LABEL * font),
        typeface.width("leaves" if limit is None else f"depth {limit}", font),
    ]
    if any(shown.details.is_estimate for shown in nodes):
        widths.append(typeface.width("estimates", font))
    return Gutter(font, max(widths) + 0.5 * font)


# The routes that edges take from a parent down to a child

DROP = 17
"""How far above a row its rail runs, if there is room. The rail is the flat part of edges with square corners."""


@dataclass(frozen=True)
class Route:
    """An edge that ends in a slanting line."""

    corners: tuple[Point, ...]

    @property
    def height(self) -> float:
        """The height of the room that the edge has to itself."""
        return self.corners[-1][1] - self.corners[-2][1]

    def near_child(self, least: float) -> Point:
        """A point low on the edge, at least so far above the child."""
        return _along(self.corners[-1], self.corners[-2], max(0.3, least / self.height))

    def way_up(self, font: int) -> tuple[Point, ...]:
        """The way of a rising value of this size. It comes to rest on this edge, just clear of the parent."""
        *_, start, end = self.corners
        share = max(2.6 * font / dist(start, end), (font + 4) / self.height)
        return end, _along(start, end, min(0.5, share))


class Elbow(Route):
    """An edge that runs down to a rail, along it, and down again."""

    @property
    def height(self) -> float:
        return self.corners[-1][1] - self.corners[0][1]

    def near_child(self, least: float) -> Point:
        *_, (_, rail_y), (x, child_y) = self.corners
        return x, round((rail_y + child_y) / 2)

    def way_up(self, font: int) -> tuple[Point, ...]:
        (x, parent_y), (_, rail_y), rail_end, child = self.corners
        return child, rail_end, (x, max(rail_y, parent_y + round(0.6 * font)))  # It rests at its parent's foot.


def fan(parent: PlacedNode, child: PlacedNode) -> Route:
    """A straight edge, which first drops clear of any words in the parent's row."""
    x, y = parent.exit
    turn = [(x, parent.span.bottom)] if parent.span.bottom > y + 1 else []
    return Route(((x, y), *turn, child.entry))


def elbow(parent: PlacedNode, child: PlacedNode) -> Route:
    """An edge with square corners."""
    ceiling = child.span.ceiling  # All the edges into a row share their rail.
    rail = ceiling - min(DROP, round(0.7 * (ceiling - parent.span.bottom)))
    return Elbow((parent.exit, (parent.x, rail), (child.x, rail), child.entry))


def _along(start: Point, end: Point, share: float) -> Point:
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share)
