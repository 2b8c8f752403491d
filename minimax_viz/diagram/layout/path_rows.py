"""Decides how many rows a path has in a box, and how high they are. They stay so for the whole animation."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from minimax_viz.canvas.marks import Box
from minimax_viz.diagram.layout.layout import Level, RowHeight, stack_rows
from minimax_viz.diagram.nodes.labelled_node import room_above
from minimax_viz.diagram.nodes.node_makers import NodeMaker
from minimax_viz.diagram.nodes.sizes import Size
from minimax_viz.errors import LimitError
from minimax_viz.story.vertex import TreeFacts

MOST_ROWS = 20
LABEL_LINE = 21
"""The height of a count or a visit number under a node."""
SHARE_OF_BAND = 0.8
"""Edges with square corners need less room between the rows than slanting ones."""
ROOT_MARGIN = 2


class PathRows(NamedTuple):
    """Where the rows are, and the sizes that fit into them, from the smallest."""

    levels: Sequence[Level]
    sizes: Sequence[Size]


def fit_rows(maker: NodeMaker, tree: TreeFacts, box: Box, wanted: int) -> PathRows:
    """As many of the `wanted` rows as have room, as large as they can be."""
    rows = _row_count(maker, tree, box, wanted)
    stacks = {size: levels for size in maker.sizes if (levels := _stack(maker, tree, box, size, rows))}
    largest = list(stacks)[-1]
    return PathRows(stacks[largest], maker.sizes[: maker.sizes.index(largest) + 1])


def has_room(maker: NodeMaker, tree: TreeFacts, box: Box, rows: int) -> bool:
    """Whether so many rows fit, at the smallest size."""
    return _stack(maker, tree, box, maker.sizes[0], rows) is not None


def smallest_of(sizes: Sequence[Size], is_good: Callable[[Size], bool]) -> Size:
    """The smallest of these sizes that is good enough, or else the largest."""
    return next(filter(is_good, sizes), sizes[-1])


def _row_count(maker: NodeMaker, tree: TreeFacts, box: Box, wanted: int) -> int:
    """All the rows if they fit; or else fewer at a comfortable size; or else very few at the smallest."""
    comfortable = smallest_of(maker.sizes, maker.is_comfortable)
    fewer = range(min(wanted - 1, MOST_ROWS), 1, -1)
    plans = [(wanted, smallest_of(maker.sizes, maker.suits_whole_path))]
    plans += [(rows, comfortable) for rows in fewer if rows >= maker.fewest_rows]
    plans += [(rows, maker.sizes[0]) for rows in (wanted, *fewer) if rows <= maker.fewest_rows]
    for rows, size in plans:
        if _stack(maker, tree, box, size, rows):
            return rows
    raise LimitError("The picture has no room for a node and its children. Give it a taller resolution.")


def _stack(maker: NodeMaker, tree: TreeFacts, box: Box, size: Size, rows: int) -> list[Level] | None:
    """Where so many rows of this size go, whatever they will hold; None if they are too tall."""
    above = room_above(size.small_font) if tree.has_chance or tree.has_moves else 0
    body = maker.tallest(size, tree.has_payoffs)
    number_line, count_line = LABEL_LINE if maker.numbers else 0, LABEL_LINE if maker.counts else 0
    # The top row holds one node, which is unfolded and so has no count under it. Of two rows, it may not be the root.
    top_has_move = tree.is_subtree or (rows == 2 and tree.height > 1)
    top_number_line = number_line if maker.makes_cards else 0  # A shape has its number beside it.
    top = RowHeight(above if top_has_move else 0, body + maker.root_margin + top_number_line + ROOT_MARGIN)
    lower = [RowHeight(above, body + number_line + count_line)] * (rows - 1)
    return stack_rows([top, *lower], [SHARE_OF_BAND * size.band] * (rows - 1), box)
