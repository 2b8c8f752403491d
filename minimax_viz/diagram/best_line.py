"""Draws the best line from left to right, for a last frame in which it has no room to run downwards."""

from collections.abc import Sequence

from minimax_viz.canvas.marks import Box, Label, Layer, Placement, Stroke, moved
from minimax_viz.diagram.layout.path_layout import LEAST_GUTTER, line_up
from minimax_viz.diagram.nodes.labelled_node import LabelledNode
from minimax_viz.diagram.nodes.node_makers import NodeMaker
from minimax_viz.diagram.nodes.sizes import SHORT_NAME, RowStyle, Size
from minimax_viz.story.beat import NodeState, Status
from minimax_viz.story.vertex import Vertex, fold_text, node_id

Stop = tuple[Vertex, NodeState]
"""One node of the line."""

ARROW = Stroke((((-8, 0), (8, 0)), ((2, -6), (8, 0), (2, 6))), "ink", 3)
ARROW_ROOM = 26
MOST_BEFORE_FOLD = 12


def draw_best_line(line: Sequence[Stop], maker: NodeMaker, sizes: Sequence[Size], box: Box) -> list[Placement]:
    """The nodes of a line along the top of a box, with arrows between them, in the largest of `sizes` that fits."""
    left = box.left + LEAST_GUTTER
    stops, nodes = _fitted(line, maker, sizes, box.right - left)
    xs = line_up(nodes, (left + box.right) / 2, left, box.right)
    middle = box.top + round(min(node.body.shape.height for node in nodes) / 2)
    marks = [Placement(Layer.TEXT, Label("Best line", 16, bold=True, align="left"), box.left, middle)]
    for index, ((vertex, state), node, x) in enumerate(zip(stops, nodes, xs, strict=True)):
        marks += moved(node.draw(state), x, box.top, node_id(vertex))
        if index > 0:
            between = (xs[index - 1] + nodes[index - 1].right + x - node.left) / 2
            marks.append(Placement(Layer.BOLD_EDGE, ARROW, round(between), middle))
    return marks


def _fitted(
    line: Sequence[Stop], maker: NodeMaker, sizes: Sequence[Size], room: float
) -> tuple[Sequence[Stop], list[LabelledNode]]:
    """The whole line as large as fits, or else its two ends with a fold for the rest."""
    attempts = [(line, size) for size in reversed(sizes)]
    most_shown = min(len(line) - 3, MOST_BEFORE_FOLD)  # That leaves the last node, and at least two for the fold.
    for shown in range(most_shown, -1, -1):
        attempts.append(([*line[:shown], _fold(len(line) - shown - 1), line[-1]], sizes[0]))
    for stops, size in attempts:
        nodes = maker.row([vertex for vertex, _ in stops], RowStyle(size, SHORT_NAME, fixed=True))
        if sum(node.left + node.right + ARROW_ROOM for node in nodes) <= room:
            break
    return stops, nodes  # If none fits, this is the shortest.


def _fold(length: int) -> Stop:
    text = fold_text(length)
    return Vertex(("middle",), frozenset({text})), NodeState(Status.FINISHED, text)
