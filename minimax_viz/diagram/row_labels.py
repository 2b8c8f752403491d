"""The labels at the start of each row, and the α and β of its open node."""

from itertools import pairwise

from minimax_viz.canvas.marks import Box, Label, Layer, Placement, moved
from minimax_viz.diagram.layout.layout import WIDEST_PLAYER, Layout, Row
from minimax_viz.diagram.nodes.labelled_node import GlyphMaker
from minimax_viz.record.node import Node
from minimax_viz.story.beat import Stress


def label_rows(maker: GlyphMaker, layout: Layout, step: int, stress: Stress) -> list[Placement]:
    """Who moves in each row; and its open node's window, unless that is beside the node."""
    font, marks = layout.gutter.font, []
    if not layout.titles:
        layout.titles.extend(_titled_rows(maker, layout))
    for row, titles, y in layout.titles:
        marks += titles
        if y is None:
            continue
        for node in row.items:
            if isinstance(node, Node) and node.first <= step < node.last:
                marks += moved(window_marks(maker, node, step, stress, font, _leading(font)), layout.stage.left, y)
    return marks


def _titled_rows(maker: GlyphMaker, layout: Layout) -> list[tuple[Row, list[Placement], float | None]]:
    font, leading, rows = layout.gutter.font, _leading(layout.gutter.font), []
    middles = [_first_line(layout, row, 0) for row in layout.rows]
    pitch = min((below - above for above, below in pairwise(middles)), default=layout.stage.height)
    for row in layout.rows:
        nodes = [item for item in row.items if isinstance(item, Node)]
        holds_window = layout.spots[row.items[0]].glyph.window_x is None and maker.narrator.recording.has_windows
        holds_window = holds_window and not all(node.leaf for node in nodes)
        lines = _titles(maker, nodes, font)[: max(1, int(pitch / leading) - 2 * holds_window)]
        y = _first_line(layout, row, leading * (len(lines) + 2 * holds_window - 1))
        titles = [Placement(Layer.TEXT, line, layout.stage.left, y + leading * n) for n, line in enumerate(lines)]
        rows.append((row, titles, y + leading * len(lines) if holds_window else None))
    return rows


def _leading(font: int) -> int:
    return font + 2 if font < 15 else font + 4 if font < 16 else font + 6


def _first_line(layout: Layout, row: Row, span: float) -> float:
    """The y of the first line, so that lines which span this much are level with the row's bodies."""
    height = max(layout.spots[item].glyph.body.shape.height for item in row.items)
    return round(row.top + (height - span) / 2)


def _titles(maker: GlyphMaker, nodes: list[Node], font: int) -> list[Label]:
    movers = list({node.player: node for node in nodes if not node.leaf}.values())
    if not movers:
        at_limit = [f"depth {node.depth}" for node in nodes[:1] if node.depth == node.recording.depth]
        words = (
            ["leaves" if len(nodes) > 1 else "leaf", *maker.narrator.leaf_details(nodes), *at_limit] if nodes else []
        )
        return [Label(word, font, "muted", align="left") for word in words]
    seats = [maker.narrator.seat(node) for node in movers]
    lines = [Label(title, font + 3, color, True, "left") for title, color in dict(seat[:2] for seat in seats).items()]
    lines += [Label(line, font, "muted", align="left") for line in seats[0].details if len(seats) == 1]
    shorten = maker.typeface.shorten
    return [line._replace(text=shorten(line.text, WIDEST_PLAYER * font, line.size, line.bold)) for line in lines]


def window_marks(
    maker: GlyphMaker, node: Node, step: int, stress: Stress, font: int, leading: float
) -> list[Placement]:
    """An open node's α over its β, from (0, 0). One that matters at this step is lit."""
    marks = []
    colors = maker.narrator.limit_colors(node)
    for line, (letter, color, limit) in enumerate(zip("αβ", colors, node.window_at(step), strict=False)):
        text, y, lit = maker.window_text(letter, limit), round(line * leading), (node, letter) in stress.limits
        marks.append(Placement(Layer.TEXT, Label(text, font, color, lit, "left"), 0, y))
        if lit:
            pad, half = round(0.3 * font), int(leading / 2 - 0.5)
            plate = Box(-pad, y - half, round(maker.typeface.width(text, font, True)) + pad, y + half)
            marks.append(plate.filled("highlight-tint", Layer.PLATE, radius=4))
    return marks
