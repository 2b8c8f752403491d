"""The tree view, in which every node keeps its place for the whole animation."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from minimax_viz.canvas.marks import Box
from minimax_viz.diagram.layout.layout import Layout, Row, Spot, make_gutter, stack_rows
from minimax_viz.diagram.layout.reingold_tilford import Reach, tidy
from minimax_viz.diagram.nodes.labelled_node import NAME_WIDTHS, Glyph, GlyphMaker, RowStyle
from minimax_viz.diagram.nodes.payoff_cells import PayoffBox
from minimax_viz.diagram.nodes.shapes import NARROW, Size
from minimax_viz.record.node import Node
from minimax_viz.story.excerpt import Item, Outline
from minimax_viz.story.folding import best_line, fold, spine, whole

MOST_STEPS = 400
MOST_STRETCH = 2.2
MOST_SIZES_APART = 2
SIDE_BY_SIDE = 0.75
"""The share of the stage that a row's payoffs may take before they are stacked."""


class TreeView:
    """Fits outlines into one stage."""

    def __init__(self, maker: GlyphMaker, stage: Box, most_steps: int = MOST_STEPS) -> None:
        self.maker, self.stage, self.sizes, self.most_steps = maker, stage, maker.sizes, most_steps
        self.plainest = [RowStyle(self.sizes[0]), *([] if maker.faces else [RowStyle(NARROW)])]
        """The style that takes the least height, and the one that takes the least width."""
        self._row = cache(self._make_row)  # One attempt differs from the last in only a row or two.
        self.comfortable = RowStyle(self.sizes[:4][-1], NAME_WIDTHS[2])

    def fits(self, outline: Outline, style: RowStyle) -> bool:
        """Whether the outline has room, with every row in this style."""
        return self._arrange(outline, [style] * len(outline.rows)) is not None

    def holds_whole(self, root: Node, levels: int | None, style: RowStyle) -> Outline | None:
        """The unfolded outline, if it has room."""
        outline = whole(root, levels)
        return outline if outline and self.fits(outline, style) and len(outline.steps()) <= self.most_steps else None

    def unfolded(self, root: Node, levels: int | None) -> Outline | None:
        """The unfolded outline, if it has room in any style."""
        return next(filter(None, (self.holds_whole(root, levels, style) for style in self.plainest)), None)

    def folded(self, root: Node, levels: int | None) -> Outline:
        """What has room. A tree that must fold anyway is not also squeezed, unless its best line needs that."""
        if outline := self.unfolded(root, levels):
            return outline
        length = len(spine(root, levels))
        for style in [*(RowStyle(size, NAME_WIDTHS[1], even=True) for size in self.sizes[3::-1]), self.plainest[0]]:

            def fits(outline: Outline, style: RowStyle = style) -> bool:
                return self.fits(outline, style) and len(outline.steps()) <= self.most_steps

            if len(best_line(root, fits, levels).rows) > length:
                break
        return fold(root, fits, levels)

    def layout(self, outline: Outline, *, windows_early: bool = False) -> Layout | None:
        """The best-looking layout: start from the plainest, and keep each improvement that still fits."""
        plainest = next((style for style in self.plainest if self.fits(outline, style)), None)
        if plainest is None:
            return None
        styles = [plainest] * len(outline.rows)
        best = self._arrange(outline, styles)
        for change in _improvements(self.sizes, windows_early):
            for rows in [range(len(styles)), *([row] for row in range(len(styles)))]:
                tried = _changed(styles, rows, change)
                if tried != styles and _balanced(tried, self.sizes) and (layout := self._arrange(outline, tried)):
                    styles, best = tried, layout
        return best

    def _make_row(self, items: tuple[Item, ...], folded: tuple[bool, ...], style: RowStyle) -> list[Glyph]:
        """The glyphs of a row. Payoffs are stacked if they would crowd it side by side."""
        glyphs = self.maker.row(items, folded, style)
        payoffs = [glyph.body.shape.width + 2 * style.size.gap for glyph in glyphs if isinstance(glyph.body, PayoffBox)]
        crowded = sum(payoffs) > SIDE_BY_SIDE * self.stage.width
        return self.maker.row(items, folded, style._replace(stacked=True)) if crowded else glyphs

    def _arrange(self, outline: Outline, styles: Sequence[RowStyle]) -> Layout | None:
        glyphs = [
            self._row(tuple(items), tuple(map(outline.is_folded, items)), style)
            for items, style in zip(outline.rows, styles, strict=True)
        ]
        heights = [(max(g.above for g in row), max(g.height for g in row)) for row in glyphs]
        levels = stack_rows(heights, [style.size.band for style in styles[:-1]], self.stage)
        if levels is None:
            return None
        reach = {
            item.path: _reach(item, glyph, style, outline)
            for items, row, style in zip(outline.rows, glyphs, styles, strict=True)
            for item, glyph in zip(items, row, strict=True)
        }
        font = min(style.size.small_font for style in styles)
        gutter = make_gutter(self.maker, outline, font, not all(style.windows for style in styles))
        xs = _spread(
            tidy(outline.graph, outline.root.path, reach), reach, self.stage.left + gutter.width, self.stage.right
        )
        if xs is None:
            return None
        rows = [Row(items, *level) for items, level in zip(outline.rows, levels, strict=True)]
        spots = {
            item: Spot(glyph, xs[item.path], row)
            for row, row_glyphs in zip(rows, glyphs, strict=True)
            for item, glyph in zip(row.items, row_glyphs, strict=True)
        }
        return Layout(outline, self.stage, gutter, rows, spots, elbows=bool(self.maker.faces))


def _reach(item: Item, glyph: Glyph, style: RowStyle, outline: Outline) -> Reach:
    """The room that an item takes. Where there is some to spare, cousins stand further apart than siblings."""
    siblings = outline.below(item.parent) if item.parent and style.even else ()
    left, right = (style.size.gap * (1.3 if siblings and item is siblings[end] else 0.5) for end in (0, -1))
    return -glyph.left - left, glyph.right + right


def _improvements(ladder: Sequence[Size], windows_early: bool) -> list[dict[str, Any]]:
    """Changes to a row's style, the most wanted first."""
    names, sizes = [{"name_width": width} for width in NAME_WIDTHS[1:]], [{"size": size} for size in ladder[1:]]
    return [
        names[0],
        *sizes[:1],
        *[{"windows": True}] * windows_early,
        names[1],
        *sizes[1:2],
        {"even": True},
        *sizes[2:3],
        names[2],
        *sizes[3:4],
        {"windows": True},
        *sizes[4:],
    ]


def _changed(styles: Sequence[RowStyle], rows: Iterable[int], change: dict[str, Any]) -> list[RowStyle]:
    return [style._replace(**change) if row in rows else style for row, style in enumerate(styles)]


def _balanced(styles: Sequence[RowStyle], ladder: Sequence[Size]) -> bool:
    """Whether no row is larger than the one above it, nor much smaller."""
    ranks = [0 if style.size == NARROW else ladder.index(style.size) for style in styles]
    return all(0 <= above - below <= MOST_SIZES_APART for above, below in pairwise(ranks))


def _spread(xs: dict[Any, float], reach: dict[Any, Reach], left: float, right: float) -> dict[Any, int] | None:
    """The places stretched to fill the room from `left` to `right`, and centred in it; None if too wide."""

    def extent(stretch: float) -> tuple[float, float]:
        return min(x * stretch + reach[n][0] for n, x in xs.items()), max(
            x * stretch + reach[n][1] for n, x in xs.items()
        )

    low, high = extent(1)
    spare = right - left - (high - low)
    if spare < 0:
        return None
    span = max(xs.values()) - min(xs.values())
    stretch = min(MOST_STRETCH, 1 + 0.92 * spare / span) if span else 1
    shift = (left + right - sum(extent(stretch))) / 2
    return {node: round(x * stretch + shift) for node, x in xs.items()}
