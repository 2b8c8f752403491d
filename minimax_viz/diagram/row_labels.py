"""Draws the gutter: who moves in each row, and the α and β of the row's open node."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from minimax_viz.canvas.marks import Label, Layer, Placement, moved
from minimax_viz.canvas.typeface import SMALLEST, Typeface
from minimax_viz.diagram.layout.gutter import TITLE_EXTRA, WIDEST_LABEL
from minimax_viz.diagram.layout.layout import Layout, Row
from minimax_viz.diagram.side_notes import draw_notes
from minimax_viz.story.beat import NodeState
from minimax_viz.story.vertex import Vertex, VertexId

NOTE_LINES = 2
"""One for α and one for β."""


class RowLabels:
    """The labels of one layout's rows."""

    def __init__(self, layout: Layout, typeface: Typeface) -> None:
        self.layout, self.typeface, self.font = layout, typeface, layout.gutter.font
        self.leading = _leading(self.font)
        middles = [self._first_line(row, span=0) for row in layout.rows]
        pitch = min((below - above for above, below in pairwise(middles)), default=layout.box.height)
        self._rows = [(row, *self._place_titles(row, int(pitch / self.leading))) for row in layout.rows]

    def draw(self, states: Mapping[VertexId, NodeState]) -> list[Placement]:
        """Each row's titles; and the notes of its open node, unless those stand beside the node."""
        marks: list[Placement] = []
        for row, titles, notes_y in self._rows:
            marks += titles
            if notes_y is None:
                continue
            for vertex in row.vertices:
                if notes := states[vertex.id].notes:
                    marks += moved(
                        draw_notes(notes, self.font, self.leading, self.typeface), self.layout.box.left, notes_y
                    )
        return marks

    def _place_titles(self, row: Row, most_lines: int) -> tuple[list[Placement], float | None]:
        """A row's titles, and the y of its notes if they go under them."""
        nodes = [vertex for vertex in row.vertices if not vertex.is_fold]
        can_have_notes = self.layout.graph.graph["has_windows"] and not all(
            each.is_leaf or each.is_beyond for each in nodes
        )
        notes_are_beside = self.layout.spots[row.vertices[0].id].node.notes_x is not None
        note_lines = NOTE_LINES if can_have_notes and not notes_are_beside else 0
        lines = self._titles(nodes)[: max(1, most_lines - note_lines)]
        top = self._first_line(row, span=self.leading * (len(lines) + note_lines - 1))
        left, top = self.layout.box.left, max(top, self.layout.box.top + self.font // 2)
        titles = [Placement(Layer.TEXT, line, left, top + self.leading * n) for n, line in enumerate(lines)]
        return titles, top + self.leading * len(lines) if note_lines else None

    def _first_line(self, row: Row, span: float) -> float:
        """The y of the first line, so that lines which span this much are level with the row's bodies."""
        height = max(self.layout.spots[vertex.id].node.body.shape.height for vertex in row.vertices)
        return round(row.level.top + (height - span) / 2)

    def _titles(self, nodes: Sequence[Vertex]) -> list[Label]:
        movers = list(dict.fromkeys(vertex.mover for vertex in nodes if vertex.mover and not vertex.is_leaf))
        if not movers:
            return [Label(line, self.font, "muted", align="left") for line in self._words_for_leaves(nodes)]
        colors: dict[str, str] = {}
        for mover in movers:
            # A traced call that is drawn in ink, since it breaks a rule, leaves its row's colour alone.
            if colors.get(mover.title, "ink") == "ink":
                colors[mover.title] = mover.color
        lines = [Label(title, self.font + TITLE_EXTRA, color, True, "left") for title, color in colors.items()]
        if len(movers) == 1:
            lines += [Label(line, self.font, "muted", align="left") for line in movers[0].details]
        width = min(WIDEST_LABEL * self.font, self.layout.gutter.width)
        return [line._replace(text=self.typeface.shorten(line.text, width, line.size, line.bold)) for line in lines]

    def _words_for_leaves(self, leaves: Sequence[Vertex]) -> list[str]:
        if not leaves:
            return []
        one, many = ("estimate", "estimates") if all(leaf.is_estimate for leaf in leaves) else ("leaf", "leaves")
        graph, words = self.layout.graph, [many if len(leaves) > 1 else one]
        note = leaves[0].leaf_note
        if note and all(leaf.leaf_note == note for leaf in leaves):
            words.append(note)
        if (depth := graph.nodes[leaves[0].id]["depth"]) == graph.graph["depth_limit"]:
            words.append(f"depth {depth}")
        return words


def _leading(font: int) -> int:
    """The distance between lines. Small text means crowded rows, so it is set tighter."""
    return font + min(6, 2 + 2 * (font - SMALLEST))
