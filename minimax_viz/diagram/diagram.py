"""Draws a laid-out graph as it stands in one beat: its nodes, its edges, and the values that rise."""

from functools import cache

from minimax_viz.canvas.frame import Glide
from minimax_viz.canvas.marks import Box, Placement, moved
from minimax_viz.canvas.regions import Region
from minimax_viz.canvas.typeface import Typeface
from minimax_viz.diagram.edges import EdgeKind, draw_edge, edge_kind, glide_up
from minimax_viz.diagram.horizon import draw_horizon
from minimax_viz.diagram.layout.edge_routes import Route, elbow, fan
from minimax_viz.diagram.layout.layout import Layout
from minimax_viz.diagram.row_labels import RowLabels
from minimax_viz.diagram.side_notes import draw_notes
from minimax_viz.story.beat import Beat, Fate, NodeState, Rise, Status
from minimax_viz.story.vertex import VertexId, node_id, vertex_at

NOTE_LEADING, TIGHT_NOTE_LEADING = 1.45, 1.15
"""The distance between α and β beside a node, for text of size 1; and beside a low one."""
WIDEST_FOCUS, FOCUS_MARGIN = 270, 30
"""With its margins, that is about as much of a tree as a phone shows at once."""


class Diagram:
    """Draws one layout in any beat. With `grow`, a node appears only when the search has come to it."""

    def __init__(self, layout: Layout, typeface: Typeface, *, grow: bool = False) -> None:
        self.layout, self.graph, self.typeface, self.grow = layout, layout.graph, typeface, grow
        self.row_labels, self.horizon = RowLabels(layout, typeface), draw_horizon(layout, typeface)
        # From one beat to the next, most of the tree stays as it is.
        self._node = cache(self._draw_node)
        self._edge = cache(self._draw_edge)

    def draw(self, beat: Beat) -> list[Placement]:
        """All the marks, when any motion is over."""
        states = {vertex: self._state(vertex, beat) for vertex in self.graph}

        def node(vertex: VertexId) -> list[Placement]:
            is_lit = vertex in beat.lit_path
            return self._node(vertex, states[vertex], vertex == beat.focus, vertex == beat.cause, is_lit)

        marks = [*self.layout.extras, *self.horizon, *self.row_labels.draw(states), *node(self.graph.graph["root"])]
        for parent, child in self.graph.edges:
            kind = edge_kind(states[parent], states[child], child)
            if self.grow and kind in (EdgeKind.UNTRIED, EdgeKind.BELOW_CUT):
                continue
            marks += self._edge(child, kind, child in beat.lit_path)
            marks += node(child)
        for rise in beat.rises:
            if rise.fate is Fate.WAITS:
                marks += self._glide(rise).at(1)
        return marks

    def region(self, beat: Beat) -> Region:
        """The diagram's box. Its focus is the current node, with the next on the lit path if that is near."""
        layout, current = self.layout, beat.focus
        if current is None or current not in layout.spots:
            current = self.graph.graph["root"]
        focus = self._box_with_notes(current, beat)
        for child in beat.lit_path.intersection(self.graph.successors(current)):
            both = focus.joined(layout.spots[child].box)
            focus = both if both.width <= WIDEST_FOCUS else focus
        return Region("tree", layout.box, layout.gutter.width, focus.grown(FOCUS_MARGIN))

    def _box_with_notes(self, vertex: VertexId, beat: Beat) -> Box:
        """A node's room, and that of the α and β beside it, which a layout may leave out."""
        spot, notes = self.layout.spots[vertex], self._state(vertex, beat).notes
        if not notes or spot.node.notes_x is None:
            return spot.box
        widest = max(self.typeface.width(note.text, spot.node.body.size.small_font, bold=True) for note in notes)
        left = spot.x + spot.node.notes_x
        return spot.box.joined(spot.box._replace(left=left, right=left + widest))

    def _state(self, vertex: VertexId, beat: Beat) -> NodeState:
        """What lies below the depth limit is in no beat, and waits for ever."""
        facts = vertex_at(self.graph, vertex)
        if not facts.is_beyond:
            return beat.state(vertex)
        (text,) = facts.texts
        return NodeState(Status.WAITING, text)

    def glides(self, beat: Beat) -> tuple[Glide, ...]:
        """The way of each value that rises in a beat."""
        dropped_first = sorted(beat.rises, key=lambda rise: rise.fate is not Fate.DROPPED)  # So the winner is on top.
        return tuple(map(self._glide, dropped_first))

    def _glide(self, rise: Rise) -> Glide:
        (parent,) = self.graph.predecessors(rise.child)
        spots = self.layout.spots
        return glide_up(rise, spots[rise.child], spots[parent], self._route(rise.child), self.typeface)

    def _draw_node(
        self, vertex: VertexId, state: NodeState, is_focus: bool, is_cause: bool, is_lit: bool
    ) -> list[Placement]:
        node, x, level = self.layout.spots[vertex]
        marks = node.draw(state, is_lit=is_lit)
        if is_focus or is_cause:
            marks.append(node.body.ring(dashed=not is_focus))
        if state.notes and node.notes_x is not None:
            font, middle = node.body.size.small_font, node.body.shape.height / 2
            leading = font * (NOTE_LEADING if middle > NOTE_LEADING * font else TIGHT_NOTE_LEADING)
            marks += moved(draw_notes(state.notes, font, leading, self.typeface), node.notes_x, middle - leading / 2)
        facts = vertex_at(self.graph, vertex)
        marks = moved(marks, x, level.top, node_id(facts))
        return [*marks, self.layout.spots[vertex].box.target(vertex)] if facts.is_fold else marks

    def _draw_edge(self, child: VertexId, kind: EdgeKind, is_lit: bool) -> list[Placement]:
        return draw_edge(self._route(child), self.layout.spots[child].node.body.size, kind, is_lit)

    def _route(self, child: VertexId) -> Route:
        """The way of the edge into a vertex."""
        (parent,) = self.graph.predecessors(child)
        route = elbow if self.layout.elbows else fan
        return route(self.layout.spots[parent], self.layout.spots[child])
