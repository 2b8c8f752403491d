"""The path view: the way down to one node, with the siblings of each node on it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product

from minimax_viz.canvas.marks import Box, Label, Layer, Placement
from minimax_viz.canvas.typeface import SMALLEST
from minimax_viz.diagram.layout.layout import Layout, Row, Spot, make_gutter, stack_rows
from minimax_viz.diagram.nodes.labelled_node import NAME_WIDTHS, Glyph, GlyphMaker, RowStyle
from minimax_viz.diagram.nodes.shapes import Size
from minimax_viz.errors import LimitError
from minimax_viz.games.position import CHANCE
from minimax_viz.record.node import Node
from minimax_viz.story.excerpt import Item, Outline, with_gaps
from minimax_viz.story.folding import chosen_child, spine
from minimax_viz.words import count

FEWEST_ROWS = 3
MOST_SIBLINGS = 40
LINE_OF_WORDS = 21
GUTTER_FONT = 15
NARROW = 700
"""On a stage no wider than this, the top node makes way for the count of the levels above it."""


class PathView:
    """Rows keep their heights from step to step, so that only what the search changes moves."""

    def __init__(self, maker: GlyphMaker, stage: Box, root: Node, rows: int) -> None:
        self.maker, self.stage, self.root = maker, stage, root
        self._sample = (chosen_child(spine(root, None)[-1]) if root.children else root).line
        """One way from the root to a leaf."""
        children = (child for node in self._sample for child in node.children[:MOST_SIBLINGS])
        self._has_edge_words = CHANCE in root.recording.log.players or any(maker.edge_words(c, 99, 1) for c in children)
        self.sizes, self.levels = self._plan_rows(rows)
        self.layout = lru_cache(maxsize=4)(self._layout)

    def _plan_rows(self, wanted: int) -> tuple[Sequence[Size], list[tuple[int, int]]]:
        """The sizes that a row may use, and where the rows are: all of them, or else a comfortable few."""
        sizes = self.maker.sizes
        comfortable = next((size for size in sizes if _is_comfortable(size, self.maker)), sizes[-1])
        fewer = range(min(wanted - 1, 20), 1, -1)
        plans = [(wanted, comfortable if self.maker.faces else sizes[0])]
        plans += [(rows, comfortable) for rows in fewer if rows >= FEWEST_ROWS]
        plans += [(rows, sizes[0]) for rows in (wanted, *fewer) if rows <= FEWEST_ROWS]
        if not (rows := next((rows for rows, least in plans if self._stack(least, rows)), 0)):
            raise LimitError("The picture has no room for a node and its children. Give it a taller resolution.")
        size, levels = next((size, levels) for size in reversed(sizes) if (levels := self._stack(size, rows)))
        return sizes[: sizes.index(size) + 1], levels

    def _stack(self, size: Size, rows: int) -> list[tuple[int, int]] | None:
        above = round(size.small_font * 1.25) + 7 if self._has_edge_words else 0
        below = self.maker.tallest(size, self._sample[-1]) + LINE_OF_WORDS * (1 + self.maker.look.numbers)
        # The top row holds one node, which is unfolded and so has no count under it.
        under = below - LINE_OF_WORDS if self.maker.faces or rows == 1 else size.height
        top = (above if self.root.parent or rows <= self.root.height else 0, under + 2)
        return stack_rows([top] + [(above, below)] * (rows - 1), [0.8 * size.band] * (rows - 1), self.stage)

    def _layout(self, focus: Node, unfolded: bool) -> Layout:
        """The path to `focus`, and its children if it is `unfolded`."""
        path = focus.line[self.root.depth :]
        families = list(pairwise(path))
        if unfolded and focus.children:
            families.append((focus, focus.latest_child(focus.last - 1) or focus.children[0]))
        families = families[max(0, len(families) + 1 - len(self.levels)) :]
        top = families[0][0] if families else focus
        gutter = make_gutter(self.maker, [top, *(child for _, child in families)], GUTTER_FONT, True)
        left = self.stage.left + max(gutter.width, 96)
        outline, spots = Outline(top), {}
        parents = {parent for parent, _ in families}
        rows: list[Row] = []
        x = (left + self.stage.right) / 2 - 70 * (self.stage.width <= NARROW)
        for (parent, child), level in zip([(None, top), *families], self.levels, strict=False):
            siblings = parent.children if parent else [top]
            items, glyphs = self._fill_row(siblings, child, parents, self.stage.right - left)
            rows.append(Row(items, *level))
            for item, glyph, at in zip(items, glyphs, line_up(glyphs, x, left, self.stage.right), strict=True):
                spots[item] = Spot(glyph, at, rows[-1])
            if parent:
                outline.unfolded[parent] = items
            x = spots[child].x
        return Layout(outline, self.stage, gutter, rows, spots, elbows=True, extras=self._levels_above(top, rows[0]))

    def _fill_row(
        self, siblings: Sequence[Node], on_path: Node, parents: set[Node], room: float
    ) -> tuple[Sequence[Item], list[Glyph]]:
        """All the siblings, as large as fits; or else the page of them that holds the one on the path."""

        def attempt(items: Sequence[Item], size: Size, name_width: int, windows: bool = False) -> list[Glyph] | None:
            folded = [item not in parents and item.below > 0 for item in items]
            glyphs = self.maker.row(items, folded, RowStyle(size, name_width, even=True, windows=windows, fixed=True))
            return glyphs if sum(g.left + g.right + size.gap for g in glyphs) <= room else None

        if len(siblings) <= MOST_SIBLINGS:
            for size in reversed(self.sizes):
                for windows, name_width in product((True, False), NAME_WIDTHS[:1:-1]):
                    if glyphs := attempt(siblings, size, name_width, windows):
                        return siblings, glyphs
        size = next((size for size in self.sizes if _is_comfortable(size, self.maker)), self.sizes[-1])
        for page in (20, 16, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1):
            start = on_path.rank - on_path.rank % page
            items = with_gaps(siblings, range(start, start + page))
            if glyphs := attempt(items, size, NAME_WIDTHS[2]):
                return items, glyphs
        if glyphs := attempt(items, self.sizes[0], 0):
            return items, glyphs
        return [on_path], self.maker.row([on_path], [False], RowStyle(self.sizes[0]))

    def _levels_above(self, top: Node, row: Row) -> list[Placement]:
        if top == self.root:
            return []
        levels = top.depth - self.root.depth
        lines = (
            [f"↑ {count(levels, 'more level')} above"] if self.stage.width > NARROW else [f"↑ {levels} more", "above"]
        )
        labels = [Label(line, 16, "muted", align="right") for line in lines]
        return [Placement(Layer.TEXT, label, self.stage.right, row.top + 12 + 20 * n) for n, label in enumerate(labels)]


def least_height(maker: GlyphMaker) -> float:
    """The room that a parent and its children need."""
    size, root = maker.sizes[0], maker.narrator.recording.root
    row = maker.tallest(size, root.best_line[-1]) + LINE_OF_WORDS * (1 + maker.look.numbers)
    edge_words = not maker.faces or CHANCE in root.recording.log.players
    return 2 * (row + 25 * edge_words) + size.band - LINE_OF_WORDS


def _is_comfortable(size: Size, maker: GlyphMaker) -> bool:
    """Whether a size is worth showing fewer rows for."""
    return maker.faces.is_roomy(size) if maker.faces else size.font > SMALLEST


def line_up(glyphs: Sequence[Glyph], middle: float, left: float, right: float) -> list[int]:
    """The x of each glyph in a row that is centred on `middle`, as far as its ends allow."""
    taken = sum(glyph.left + glyph.right for glyph in glyphs)
    gap = min(110, (right - left - taken) / len(glyphs))
    xs, x = [], 0.0
    for glyph in glyphs:
        xs.append(x + glyph.left)
        x += glyph.left + glyph.right + gap
    shift = max(left, min(middle - (xs[0] + xs[-1]) / 2, right - (x - gap)))
    return [round(each + shift) for each in xs]
