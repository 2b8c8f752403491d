"""Places a path and its siblings in rows that keep their heights, so that only what the search changes moves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from minimax_viz.draw.layout import Gutter, Layout, PlacedNode, Row, RowHeight, RowSpan, gutter_for, stack_rows
from minimax_viz.draw.marks import Box, Label, Layer, Placement, Shape, Stroke, moved
from minimax_viz.draw.nodes import LabelledNode, NodeMaker, room_above
from minimax_viz.draw.sizes import SHORT_NAME, RowStyle, Size
from minimax_viz.draw.text import SMALLEST
from minimax_viz.errors import LimitError
from minimax_viz.story.folding import GraphId
from minimax_viz.story.graph import Details, ShownNode, TreeOutline, fold_text, rows_of
from minimax_viz.story.state import NodeState, Status
from minimax_viz.words import count

if TYPE_CHECKING:
    from networkx import DiGraph

GUTTER_FONT, LEAST_GUTTER = 15, 88
COLUMNS_GUTTER = 104
"""Where moves stand in columns, the gutter must be the same in every picture."""
WIDEST_GAP = 110
"""The most room between two siblings."""
MOST_FOLDS = 3
"""The most folds in a row that shows only some of its siblings."""
NARROW_BOX = 700
"""In a box no wider than this, the count of the levels out of sight would touch the top node."""
TOP_NODE_SHIFT = 120
"""How far the top node of a narrow box moves left, to make way for that count."""
PILL_HEIGHT = 20


class RowPlan(NamedTuple):
    """How one row of a path is set out."""

    style: RowStyle
    notes_room: float = 0
    """What α and β take beside a node. The row keeps it free once, since only one of its nodes can be open."""
    entered: GraphId | None = None
    """The node that has that room beside it."""
    levels_skipped: int = 0
    """How many levels are left out just above the row."""
    in_columns: bool = False
    """Whether the row is divided equally, so that it lines up with another picture of the same moves."""


class PathLayouter:
    """Fits the paths of one tree into one box, in as many of the `wanted` rows as have room.

    `sample` is any one path. With `columns`, the gutter suits rows that are set out `in_columns`.
    """

    def __init__(
        self,
        maker: NodeMaker,
        box: Box,
        tree: TreeOutline,
        sample: DiGraph[GraphId],
        wanted: int,
        *,
        columns: bool = False,
    ) -> None:
        self.maker = maker
        self.box = box
        self.tree = tree
        self.spans, self.sizes = _fit_rows(maker, tree, box, wanted)
        needed = gutter_for(sample, maker, GUTTER_FONT).width
        self.gutter = Gutter(GUTTER_FONT, max(needed, COLUMNS_GUTTER if columns else LEAST_GUTTER))
        self.left = box.left + self.gutter.width
        self.width = box.right - self.left

    # How much a row holds

    def notes_room(self, siblings: Sequence[ShownNode], size: Size) -> float:
        """The most room that α and β take beside any of these siblings."""
        return max(self.maker.notes_room(shown, size) for shown in siblings)

    def holds(self, shown_nodes: Sequence[ShownNode], plan: RowPlan) -> bool:
        """Whether a row has room beside the gutter."""
        if not plan.in_columns:
            return sum(self._widths(shown_nodes, plan.style)) + plan.notes_room <= self.width
        reach = max(max(node.left, node.right) for node in self.maker.row(shown_nodes, plan.style))
        return len(shown_nodes) * (2 * (reach + plan.notes_room) + plan.style.size.gap) <= self.width

    def places(self, siblings: Sequence[ShownNode], fold: ShownNode, plan: RowPlan) -> int:
        """How many of these siblings a row has room for, whichever they are, if some places hold such a fold."""
        node_width = max(self._widths(siblings, plan.style))
        (fold_width,) = self._widths([fold], plan.style)
        return int((self.width - plan.notes_room - MOST_FOLDS * max(0, fold_width - node_width)) / node_width)

    def _widths(self, shown_nodes: Sequence[ShownNode], style: RowStyle) -> list[float]:
        return [node.left + node.right + style.size.gap for node in self.maker.row(shown_nodes, style)]

    # Where it all goes

    def layout(self, graph: DiGraph[GraphId], plans: Sequence[RowPlan]) -> Layout:
        """The layout with each row as planned, centred below its parent as far as the box allows."""
        shifts_top = len(self.spans) == 2 and self.box.width <= NARROW_BOX
        middle = self.left + self.width / 2 - (TOP_NODE_SHIFT if shifts_top else 0)
        rows: list[Row] = []
        placed = {}
        extras = self._count_above(plans[0].levels_skipped)
        for shown_nodes, plan, span in zip(rows_of(graph), plans, self.spans, strict=False):
            if rows and plan.levels_skipped:
                extras += self._count_between(plan.levels_skipped, middle, rows[-1].span, span)
            nodes = self.maker.row(shown_nodes, plan.style)
            xs = self._xs(shown_nodes, nodes, plan, middle)
            rows.append(Row(shown_nodes, span))
            for shown, node, x in zip(shown_nodes, nodes, xs, strict=True):
                placed[shown.id] = PlacedNode(node, x, span)
                if graph.out_degree(shown.id):
                    middle = x
        if self.maker.names_empty_rows:
            extras += self._empty_rows(len(rows), rows[0].nodes[0].depth)
        return Layout(graph, self.box, self.gutter, rows, placed, elbows=True, extras=extras)

    def _xs(
        self, shown_nodes: Sequence[ShownNode], nodes: Sequence[LabelledNode], plan: RowPlan, middle: float
    ) -> list[int]:
        """The x of each node of a row. The nodes right of the entered one make way for its α and β, if they must."""
        if plan.in_columns:
            return [round(self.left + (place + 0.5) * self.width / len(nodes)) for place in range(len(nodes))]
        xs = _line_up(nodes, middle, self.left, self.box.right - plan.notes_room)
        ids = [shown.id for shown in shown_nodes]
        if plan.entered not in ids[:-1]:
            return xs
        place = ids.index(plan.entered)
        gap = xs[place + 1] - nodes[place + 1].left - (xs[place] + nodes[place].right)
        push = max(0, round(plan.notes_room - gap))
        return xs[: place + 1] + [x + push for x in xs[place + 1 :]]

    def _count_above(self, levels: int) -> list[Placement]:
        """The words in the top right corner for the levels that are out of sight."""
        if levels == 0:
            return []
        is_narrow = self.box.width <= NARROW_BOX
        lines = [f"↑ {levels} more", "above"] if is_narrow else [f"↑ {count(levels, 'more level')} above"]
        labels = [Label(line, 16, "muted", align="right") for line in lines]
        top = self.spans[0].top + 12
        return [Placement(Layer.TEXT, label, self.box.right, top + 20 * n) for n, label in enumerate(labels)]

    def _count_between(self, levels: int, x: float, above: RowSpan, below: RowSpan) -> list[Placement]:
        """A pill that breaks the edge between two rows, and counts the levels which are left out there."""
        is_cramped = below.ceiling - above.bottom < PILL_HEIGHT + 4  # A long pill would run into α and β.
        label = Label(f"⋮ {levels}" if is_cramped else f"⋮ {count(levels, 'level')}", SMALLEST, "ink")
        width = round(self.maker.typeface.width(label.text, SMALLEST) + PILL_HEIGHT)
        pill = Shape("box", width, PILL_HEIGHT, "panel", "ink", 1.5, radius=PILL_HEIGHT / 2)
        x, y = round(min(x, self.box.right - width / 2)), round((above.bottom + below.ceiling) / 2)
        return [Placement(Layer.VEIL, pill, x, y), Placement(Layer.TEXT, label, x, y)]

    def _empty_rows(self, rows_shown: int, root_depth: int) -> list[Placement]:
        """A faint label for each row that the search is not down to, if every depth has a row of its own."""
        if len(self.spans) <= self.tree.height:
            return []
        marks = []
        for row, span in list(enumerate(self.spans))[rows_shown:]:
            label = Label(f"depth {root_depth + row}", GUTTER_FONT, "dim", align="left")
            marks.append(Placement(Layer.TEXT, label, self.box.left, (span.top + span.bottom) // 2))
        return marks


def _line_up(nodes: Sequence[LabelledNode], middle: float, left: float, right: float) -> list[int]:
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


# How many rows a path has in a box, and how high they are. They stay so for the whole animation.

MOST_ROWS = 20
LABEL_LINE = 21
"""The height of a count or a visit number under a node."""
SHARE_OF_EDGE_ROOM = 0.8
"""Edges with square corners need less room between the rows than slanting ones."""
ROOT_MARGIN = 2


def has_room(maker: NodeMaker, tree: TreeOutline, box: Box, rows: int) -> bool:
    """Whether so many rows fit, at the smallest size."""
    return _stack(maker, tree, box, maker.sizes[0], rows) is not None


def smallest_of(sizes: Sequence[Size], is_good: Callable[[Size], bool]) -> Size:
    """The smallest of these sizes that is good enough, or else the largest."""
    return next(filter(is_good, sizes), sizes[-1])


def _fit_rows(maker: NodeMaker, tree: TreeOutline, box: Box, wanted: int) -> tuple[list[RowSpan], Sequence[Size]]:
    """As many of the `wanted` rows as have room, as tall as they can be; and the sizes that fit into them."""
    rows = _row_count(maker, tree, box, wanted)
    for size in reversed(maker.sizes):
        if spans := _stack(maker, tree, box, size, rows):
            break
    assert spans
    return spans, maker.sizes[: maker.sizes.index(size) + 1]


def _row_count(maker: NodeMaker, tree: TreeOutline, box: Box, wanted: int) -> int:
    """How many rows to show: all if they fit; or else fewer at a comfortable size; or else very few at the smallest."""
    comfortable = smallest_of(maker.sizes, maker.is_comfortable)
    fewer = range(min(wanted - 1, MOST_ROWS), 1, -1)
    plans = [(wanted, smallest_of(maker.sizes, maker.suits_whole_path))]
    plans += [(rows, comfortable) for rows in fewer if rows >= maker.fewest_rows]
    plans += [(rows, maker.sizes[0]) for rows in (wanted, *fewer) if rows <= maker.fewest_rows]
    for rows, size in plans:
        if _stack(maker, tree, box, size, rows):
            return rows
    raise LimitError("The picture has no room for a node and its children. Give it a taller resolution.")


def _stack(maker: NodeMaker, tree: TreeOutline, box: Box, size: Size, rows: int) -> list[RowSpan] | None:
    """Where so many rows of this size go, whatever they will hold; None if they are too tall."""
    above = room_above(size.small_font) if tree.has_chance or tree.has_moves else 0
    body = maker.tallest(size, tree.has_payoffs)
    number_line = LABEL_LINE if maker.numbers else 0
    count_line = LABEL_LINE if maker.counts else 0
    # The top row holds one node, which is unfolded and so has no count under it. Of two rows, it may not be the root.
    top_has_move = tree.is_subtree or (rows == 2 and tree.height > 1)
    top_number_line = number_line if maker.makes_cards else 0  # A shape has its number beside it.
    top = RowHeight(above if top_has_move else 0, body + maker.root_margin + top_number_line + ROOT_MARGIN)
    lower = [RowHeight(above, body + number_line + count_line)] * (rows - 1)
    return stack_rows([top, *lower], [SHARE_OF_EDGE_ROOM * size.edge_room] * (rows - 1), box)


# The best line from left to right, for a last frame in which it has no room to run downwards

NodeInState = tuple[ShownNode, NodeState]
ARROW = Stroke((((-8, 0), (8, 0)), ((2, -6), (8, 0), (2, 6))), "ink", 3)
ARROW_ROOM = 26
MOST_BEFORE_FOLD = 12


def draw_best_line(line: Sequence[NodeInState], maker: NodeMaker, sizes: Sequence[Size], box: Box) -> list[Placement]:
    """The nodes of a line along the top of a box, with arrows between them, in the largest of `sizes` that fits."""
    left = box.left + LEAST_GUTTER
    kept, nodes = _fitted(line, maker, sizes, box.right - left)
    xs = _line_up(nodes, (left + box.right) / 2, left, box.right)
    middle = box.top + round(min(node.body.shape.height for node in nodes) / 2)
    marks = [Placement(Layer.TEXT, Label("Best line", 16, bold=True, align="left"), box.left, middle)]
    for index, ((shown, state), node, x) in enumerate(zip(kept, nodes, xs, strict=True)):
        marks += moved(node.draw(state), x, box.top, shown.node_id)
        if index > 0:
            between = (xs[index - 1] + nodes[index - 1].right + x - node.left) / 2
            marks.append(Placement(Layer.BOLD_EDGE, ARROW, round(between), middle))
    return marks


def _fitted(
    line: Sequence[NodeInState], maker: NodeMaker, sizes: Sequence[Size], room: float
) -> tuple[Sequence[NodeInState], list[LabelledNode]]:
    """The whole line as large as fits, or else its two ends with a fold for the rest."""
    attempts = [(line, size) for size in reversed(sizes)]
    most_before = min(len(line) - 3, MOST_BEFORE_FOLD)  # That leaves the last node, and at least two for the fold.
    for before in range(most_before, -1, -1):
        attempts.append(([*line[:before], _fold(len(line) - before - 1), line[-1]], sizes[0]))
    for kept, size in attempts:
        nodes = maker.row([shown for shown, _ in kept], RowStyle(size, SHORT_NAME, in_path=True))
        if sum(node.left + node.right + ARROW_ROOM for node in nodes) <= room:
            break
    return kept, nodes  # If none fits, this is the shortest.


def _fold(length: int) -> NodeInState:
    text = fold_text(length)
    shown = ShownNode.read(("middle",), {"depth": 0, "details": Details(frozenset({text}))})
    return shown, NodeState(Status.FINISHED, text)
