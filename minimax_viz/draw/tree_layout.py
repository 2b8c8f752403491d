"""Places a whole graph in one box, so that every node keeps its place for the whole animation."""

from __future__ import annotations

from collections.abc import Container, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from minimax_viz.draw.layout import Gutter, Layout, PlacedNode, Row, RowHeight, RowSpan, gutter_for, stack_rows
from minimax_viz.draw.marks import Box
from minimax_viz.draw.nodes import LabelledNode, NodeMaker
from minimax_viz.draw.reingold_tilford import Reach, tidy_positions
from minimax_viz.draw.shapes import PayoffBox
from minimax_viz.draw.sizes import NARROW, SHORT_NAME, USUAL_NAME, RowStyle, Size
from minimax_viz.story.folding import GraphId
from minimax_viz.story.graph import Details, ShownNode, rows_of

if TYPE_CHECKING:
    from networkx import DiGraph

MOST_STRETCH = 2.2
"""A narrow tree is spread out to use the box, but by no more than this."""
SHARE_TO_STRETCH = 0.92
"""How much of the spare width goes between the nodes, rather than to either side of the tree."""
MOST_SIZES_APART = 2
"""How many sizes smaller a row may be than the one above it."""
SIDE_BY_SIDE = 0.75
"""The share of the box that a row's payoffs may take before they are stacked."""
SIBLING_MARGIN, COUSIN_MARGIN = 0.5, 1.3
"""The room that a node keeps free towards a sibling, and towards a cousin, in gaps of its size."""


class _Packed(NamedTuple):
    """A tree that has room in its box, with its nodes as close together as they can be."""

    styles: list[RowStyle]
    nodes: list[list[LabelledNode]]
    spans: list[RowSpan]
    gutter: Gutter
    reaches: dict[GraphId, Reach]
    xs: dict[GraphId, float]
    spare: float
    """The width that is left over."""


class TreeLayouter:
    """Fits graphs into one box. If it `keeps_columns_clear`, no node stands below one that has no children."""

    def __init__(self, maker: NodeMaker, box: Box, *, keeps_columns_clear: bool = False) -> None:
        self.keeps_columns_clear = keeps_columns_clear
        self.maker = maker
        self.box = box
        # One attempt differs from the last in only a row or two.
        self._row = cache(self._make_row)
        self._gutter = lru_cache(maxsize=16)(gutter_for)

    def fits(self, graph: DiGraph[GraphId], style: RowStyle) -> bool:
        """Whether the graph has room, with every row in this style."""
        rows = rows_of(graph)
        return self._pack(graph, rows, [style] * len(rows)) is not None

    def layout(self, graph: DiGraph[GraphId]) -> Layout | None:
        """The best-looking layout: start from the plainest, and keep each improvement that still fits.

        Room for remarks beside the nodes is worth more than larger text.
        """
        rows = rows_of(graph)
        plainest = (self._pack(graph, rows, [style] * len(rows)) for style in self.maker.plainest_styles)
        best = next(filter(None, plainest), None)
        if best is None:
            return None
        every_row = range(len(rows))
        for change in _improvements(self.maker, [shown.details for row in rows for shown in row]):
            for changed_rows in [every_row, *([row] for row in every_row)]:
                tried = _changed(best.styles, changed_rows, change)
                if tried == best.styles or not _is_balanced(tried, self.maker.sizes):
                    continue
                best = self._pack(graph, rows, tried) or best
        return self._spread_out(graph, rows, best)

    def _pack(
        self, graph: DiGraph[GraphId], rows: Sequence[tuple[ShownNode, ...]], styles: list[RowStyle]
    ) -> _Packed | None:
        """The tree with each row in its style, or None if that is too tall or too wide. The quick tests come first."""
        nodes = []
        for shown_nodes, style in zip(rows, styles, strict=True):
            nodes.append(self._row(shown_nodes, style))
            if sum(node.left + node.right for node in nodes[-1]) > self.box.width:
                return None
        heights = [RowHeight(max(node.above for node in row), max(node.height for node in row)) for row in nodes]
        spans = stack_rows(heights, [style.size.edge_room for style in styles[:-1]], self.box)
        if spans is None:
            return None
        reaches = _reaches(graph, rows, nodes, styles)
        gutter = self._gutter(graph, self.maker, min(style.size.small_font for style in styles))
        xs = tidy_positions(graph, graph.graph["root"], reaches, len(rows) if self.keeps_columns_clear else 0)
        low, high = _extent(xs, reaches)
        spare = self.box.right - (self.box.left + gutter.width) - (high - low)
        return _Packed(styles, nodes, spans, gutter, reaches, xs, spare) if spare >= 0 else None

    def _spread_out(self, graph: DiGraph[GraphId], rows: Sequence[tuple[ShownNode, ...]], packed: _Packed) -> Layout:
        """The layout of a packed tree that is stretched to fill the box, and centred in it."""
        width = max(packed.xs.values()) - min(packed.xs.values())
        stretch = min(MOST_STRETCH, 1 + SHARE_TO_STRETCH * packed.spare / width) if width else 1
        xs = {id: x * stretch for id, x in packed.xs.items()}
        shift = (self.box.left + packed.gutter.width + self.box.right - sum(_extent(xs, packed.reaches))) / 2
        placed = {}
        for row, span in zip(packed.nodes, packed.spans, strict=True):
            for node in row:
                placed[node.shown.id] = PlacedNode(node, round(xs[node.shown.id] + shift), span)
        placed_rows = list(map(Row, rows, packed.spans))
        return Layout(graph, self.box, packed.gutter, placed_rows, placed, elbows=self.maker.makes_cards)

    def _make_row(self, shown_nodes: tuple[ShownNode, ...], style: RowStyle) -> list[LabelledNode]:
        """The nodes of a row. Payoffs are stacked if they would crowd it side by side."""
        nodes = self.maker.row(shown_nodes, style)
        payoffs = [node.body.shape.width + 2 * style.size.gap for node in nodes if isinstance(node.body, PayoffBox)]
        is_crowded = sum(payoffs) > SIDE_BY_SIDE * self.box.width
        return self.maker.row(shown_nodes, style._replace(stacked=True)) if is_crowded else nodes


def _reaches(
    graph: DiGraph[GraphId],
    rows: Sequence[Sequence[ShownNode]],
    nodes: Sequence[Sequence[LabelledNode]],
    styles: Sequence[RowStyle],
) -> dict[GraphId, Reach]:
    """The room that each node takes. In an even row there is some to spare, and cousins stand further apart."""
    child_lists = [list(children) for _, children in graph.adjacency() if children]
    leftmost = {children[0] for children in child_lists}
    rightmost = {children[-1] for children in child_lists}
    reaches = {}
    for shown_nodes, row, style in zip(rows, nodes, styles, strict=True):
        near = style.size.gap * SIBLING_MARGIN
        far = style.size.gap * COUSIN_MARGIN if style.even else near
        for shown, node in zip(shown_nodes, row, strict=True):
            left_margin = far if shown.id in leftmost else near
            right_margin = far if shown.id in rightmost else near
            reaches[shown.id] = (-node.left - left_margin, node.right + right_margin)
    return reaches


def _improvements(maker: NodeMaker, nodes: Sequence[Details]) -> list[dict[str, Any]]:
    """Changes to a row's style, the most wanted first. Steps up in size take turns with the other changes."""
    early_notes = [{"notes_beside": True}] if any(node.remarks for node in nodes) else []
    larger = [{"size": size} for size in maker.sizes[1:]]
    enough = maker.name_width_for(nodes)
    return [
        {"name_width": SHORT_NAME},
        *larger[0:1],
        *early_notes,
        {"name_width": min(USUAL_NAME, enough)},
        *larger[1:2],
        {"even": True},
        *larger[2:3],
        {"name_width": enough},
        *larger[3:4],
        {"notes_beside": True},
        *larger[4:],
    ]


def _changed(styles: Sequence[RowStyle], rows: Container[int], change: dict[str, Any]) -> list[RowStyle]:
    """The styles of all rows, with a change made in some of the rows."""
    return [style._replace(**change) if row in rows else style for row, style in enumerate(styles)]


def _is_balanced(styles: Sequence[RowStyle], sizes: Sequence[Size]) -> bool:
    """Whether no row is larger than the one above it, nor much smaller."""
    ranks = [0 if style.size == NARROW else sizes.index(style.size) for style in styles]
    return all(0 <= above - below <= MOST_SIZES_APART for above, below in pairwise(ranks))


def _extent(xs: dict[GraphId, float], reaches: dict[GraphId, Reach]) -> Reach:
    """How far the nodes reach, all together, from these places."""
    return min(x + reaches[id][0] for id, x in xs.items()), max(x + reaches[id][1] for id, x in xs.items())
