"""The last frame of the path view: the moves at the root, and the whole best line."""

from collections.abc import Sequence
from dataclasses import replace

from minimax_viz.canvas.marks import Box, Label, Layer, Placement, Stroke, moved
from minimax_viz.diagram.layout.layout import Layout
from minimax_viz.diagram.layout.path_layout import FEWEST_ROWS, PathView, line_up
from minimax_viz.diagram.move_table import scoreboard
from minimax_viz.diagram.nodes.labelled_node import NAME_WIDTHS, Glyph, RowStyle
from minimax_viz.diagram.nodes.shapes import State
from minimax_viz.record.node import Node
from minimax_viz.story.excerpt import Gap, Item, Outline

ARROW = 26


def summary(view: PathView, levels: int | None) -> Layout:
    """The best line as a path if it has room; or else the root's moves, with the line laid across below them."""
    line = view.root.best_line[: None if levels is None else levels + 1]
    if len(line) <= len(view.levels):
        layout = view.layout(line[-1], len(line) == 1 and levels != 0)
        if len(line) == 1 or not hides_root_moves(layout.outline):
            return layout
    view = PathView(view.maker, view.stage, view.root, FEWEST_ROWS)
    if len(view.levels) < FEWEST_ROWS:  # The boards are so tall that only the caption can tell the line.
        layout = view.layout(line[1], False)
        return _with_table(view, view.stage.bottom) if hides_root_moves(layout.outline) else layout
    layout = view.layout(line[1], False)
    if hides_root_moves(layout.outline):
        layout = _with_table(view, view.levels[-1][0] - 30)
    return replace(layout, extras=[*layout.extras, *_strip(view, line[1:])])


def hides_root_moves(outline: Outline) -> bool:
    """Whether some of a game's moves at the root are folded away, which a last frame must not do."""
    return not outline.root.written and any(isinstance(item, Gap) for item in outline.below(outline.root))


def _with_table(view: PathView, bottom: float) -> Layout:
    """The root at the left, and beside it a table of its moves."""
    layout = view.layout(view.root, False)
    spot = layout.spots[view.root]
    spot = replace(spot, x=round(view.stage.left + layout.gutter.width + 20 + spot.glyph.left))
    table = Box(round(spot.x + spot.glyph.body.shape.width / 2) + 50, spot.row.top, view.stage.right, bottom)
    return replace(layout, spots={view.root: spot}, extras=scoreboard(view.maker, view.root, table))


def _strip(view: PathView, line: Sequence[Node]) -> list[Placement]:
    """The line from left to right in the bottom row."""
    stage, top = view.stage, view.levels[-1][0]
    left = stage.left + 96
    items, glyphs = _fit_strip(view, line, stage.right - left)
    xs = line_up(glyphs, (left + stage.right) / 2, left, stage.right)
    middle = top + round(min(glyph.body.shape.height for glyph in glyphs) / 2)
    marks = [Placement(Layer.TEXT, Label("Best line", 16, bold=True, align="left"), stage.left, middle)]
    for index, (item, glyph, x) in enumerate(zip(items, glyphs, xs, strict=True)):
        writing = view.maker.writing(item, view.root.last)
        node = item.path if isinstance(item, Node) else None
        marks += moved([*glyph.body.draw(State.FINISHED, writing), *glyph.words, *glyph.later], x, top, node)
        if index:
            between = (xs[index - 1] + glyphs[index - 1].right + x - glyph.left) / 2
            arrow = Stroke((((-8, 0), (8, 0)), ((2, -6), (8, 0), (2, 6))), "ink", 3)
            marks.append(Placement(Layer.BOLD_EDGE, arrow, round(between), middle))
    return marks


def _fit_strip(view: PathView, line: Sequence[Node], room: float) -> tuple[Sequence[Item], list[Glyph]]:
    """The whole line as large as fits, or else its two ends with a count of the rest."""
    attempts: list[tuple[Sequence[Item], RowStyle]] = []
    for size in reversed(view.sizes):
        attempts.append((line, RowStyle(size, NAME_WIDTHS[1], fixed=True)))
    for shown in range(min(len(line) - 3, 12), -1, -1):
        attempts.append(([*line[:shown], Gap.of(line[shown:-1]), line[-1]], attempts[-1][1]))
    for items, style in attempts:
        glyphs = view.maker.row(items, [False] * len(items), style)
        if sum(glyph.left + glyph.right + ARROW for glyph in glyphs) <= room:
            break
    return items, glyphs
