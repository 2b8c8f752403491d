"""Places a path and its siblings in rows that keep their heights, so that only what the search changes moves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from minimax_viz.canvas.marks import Box, Label, Layer, Placement
from minimax_viz.canvas.typeface import SMALLEST, Typeface
from minimax_viz.diagram.layout.gutter import Gutter, gutter_for
from minimax_viz.diagram.layout.layout import Layout, Level, Row, RowHeight, Spot, stack_rows
from minimax_viz.diagram.nodes.labelled_node import LabelledNode, room_above
from minimax_viz.diagram.nodes.node_makers import NodeMaker
from minimax_viz.diagram.nodes.sizes import RowStyle, Size
from minimax_viz.errors import LimitError
from minimax_viz.story.vertex import TreeFacts, Vertex, VertexId, rows_of
from minimax_viz.words import count

if TYPE_CHECKING:
    from networkx import DiGraph

FEWEST_ROWS, MOST_ROWS = 3, 20
"""How many rows are shown of a path that does not fit whole. Nodes shrink before the rows become fewer still."""
LABEL_LINE = 21
"""The height of a count or a visit number under a node."""
GUTTER_FONT, LEAST_GUTTER = 15, 96
WIDEST_GAP = 110
"""The most room between two siblings."""
NARROW_BOX = 700
"""In a box no wider than this, the count of the levels out of sight would touch the top node."""
TOP_NODE_SHIFT = 70
"""How far the top node of a narrow box moves left, to make way for that count."""


class PathLayouter:
    """Fits the paths of one tree into one box, in as many of the `wanted` rows as have room."""

    def __init__(self, maker: NodeMaker, typeface: Typeface, box: Box, tree: TreeFacts, wanted: int) -> None:
        self.maker, self.typeface, self.box, self.tree = maker, typeface, box, tree
        row_count = self._row_count(wanted)
        stacks = {size: levels for size in maker.sizes if (levels := self._stack(size, row_count))}
        largest = list(stacks)[-1]
        self.sizes = maker.sizes[: maker.sizes.index(largest) + 1]
        """The sizes that a row may use, from the smallest."""
        self.levels = stacks[largest]

    def with_rows(self, wanted: int) -> PathLayouter:
        """A layouter of the same box, for another number of rows."""
        return PathLayouter(self.maker, self.typeface, self.box, self.tree, wanted)

    def comfortable(self, sizes: Sequence[Size]) -> Size:
        """The smallest of these sizes that is easy to read, or else the largest."""
        return next((size for size in sizes if self.maker.is_comfortable(size)), sizes[-1])

    def _row_count(self, wanted: int) -> int:
        """All the rows if they fit; or else fewer at a comfortable size; or else very few at the smallest."""
        smallest, comfortable = self.maker.sizes[0], self.comfortable(self.maker.sizes)
        fewer = range(min(wanted - 1, MOST_ROWS), 1, -1)
        plans = [(wanted, comfortable if self.maker.makes_cards else smallest)]
        plans += [(rows, comfortable) for rows in fewer if rows >= FEWEST_ROWS]
        plans += [(rows, smallest) for rows in (wanted, *fewer) if rows <= FEWEST_ROWS]
        for rows, size in plans:
            if self._stack(size, rows):
                return rows
        raise LimitError("The picture has no room for a node and its children. Give it a taller resolution.")

    def _stack(self, size: Size, rows: int) -> list[Level] | None:
        """Where so many rows of this size go, whatever they will hold; None if they are too tall."""
        tree, makes_cards = self.tree, self.maker.makes_cards
        has_edge_labels = tree.has_chance or (tree.has_moves and not makes_cards)
        above = room_above(size.small_font) if has_edge_labels else 0
        below = _height_with_labels(self.maker, size, tree)
        # The top row holds one node, which is unfolded and so has no count under it.
        top_below = below - LABEL_LINE if makes_cards or rows == 1 else size.height
        hides_levels_above = rows <= tree.height
        top_has_move = tree.is_subtree or hides_levels_above
        heights = [RowHeight(above if top_has_move else 0, top_below + 2)] + [RowHeight(above, below)] * (rows - 1)
        return stack_rows(heights, [0.8 * size.band] * (rows - 1), self.box)

    def gutter(self, path: DiGraph[VertexId]) -> Gutter:
        """The gutter for the nodes of a path. Only they can be open, so their siblings do not matter."""
        return gutter_for(path, self.maker, self.typeface, GUTTER_FONT, holds_notes=True)

    def holds(self, vertices: Sequence[Vertex], style: RowStyle, gutter: Gutter) -> bool:
        """Whether a row in this style has room beside the gutter."""
        width = sum(node.left + node.right + style.size.gap for node in self.maker.row(vertices, style))
        return width <= self.box.right - self._left(gutter)

    def layout(self, graph: DiGraph[VertexId], styles: Sequence[RowStyle], gutter: Gutter, levels_above: int) -> Layout:
        """The layout with each row in its style, centred below its parent as far as the box allows."""
        left, right = self._left(gutter), self.box.right
        middle = (left + right) / 2 - (TOP_NODE_SHIFT if self.box.width <= NARROW_BOX else 0)
        rows, spots = [], {}
        for vertices, style, level in zip(rows_of(graph), styles, self.levels, strict=False):
            nodes = self.maker.row(vertices, style)
            rows.append(Row(vertices, level))
            for vertex, node, x in zip(vertices, nodes, line_up(nodes, middle, left, right), strict=True):
                spots[vertex.id] = Spot(node, x, level)
                if graph.out_degree(vertex.id):
                    middle = x
        return Layout(graph, self.box, gutter, rows, spots, elbows=True, extras=self._count_above(levels_above))

    def _left(self, gutter: Gutter) -> float:
        return self.box.left + max(gutter.width, LEAST_GUTTER)

    def _count_above(self, levels: int) -> list[Placement]:
        """The words in the top right corner for the levels that are out of sight."""
        if levels == 0:
            return []
        is_narrow = self.box.width <= NARROW_BOX
        lines = [f"↑ {levels} more", "above"] if is_narrow else [f"↑ {count(levels, 'more level')} above"]
        labels, top = [Label(line, 16, "muted", align="right") for line in lines], self.levels[0].top + 12
        return [Placement(Layer.TEXT, label, self.box.right, top + 20 * n) for n, label in enumerate(labels)]


def least_height(maker: NodeMaker, tree: TreeFacts) -> float:
    """The room that a parent and its children need."""
    size = maker.sizes[0]
    above = room_above(SMALLEST) if tree.has_chance or not maker.makes_cards else 0
    return 2 * (above + _height_with_labels(maker, size, tree)) + size.band - LABEL_LINE


def _height_with_labels(maker: NodeMaker, size: Size, tree: TreeFacts) -> int:
    """The height of the tallest node, with a line under it for its count, and one for its number if it has one."""
    return maker.tallest(size, tree.has_payoffs) + LABEL_LINE * (2 if maker.numbers else 1)


def line_up(nodes: Sequence[LabelledNode], middle: float, left: float, right: float) -> list[int]:
    """The x of each node in a row that is centred on `middle`, as far as its ends allow."""
    taken = sum(node.left + node.right for node in nodes)
    gap = min(WIDEST_GAP, (right - left - taken) / len(nodes))
    xs, x = [], 0.0
    for node in nodes:
        xs.append(x + node.left)
        x += node.left + node.right + gap
    row_width, centred = x - gap, middle - (xs[0] + xs[-1]) / 2
    shift = max(left, min(centred, right - row_width))
    return [round(each + shift) for each in xs]
