"""Draws a tree as it stands in one beat: its nodes, its edges, and the values that rise.

The layout says where each node is, and the state what it shows. A node's *body* is its shape or its small board,
without the labels around it. Its *side notes* are its α and β. In a crowded row they go on a *callout* above it.
The *gutter* is the column of row labels at the left. Each mark goes on a `Layer`, which says what
covers what; a *plate* is a small patch that covers an edge.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import cache
from itertools import pairwise

from minimax_viz.draw.frame import Glide, Region
from minimax_viz.draw.layout import TITLE_EXTRA, WIDEST_LABEL, Layout, PlacedNode, Route, Row, elbow, fan
from minimax_viz.draw.marks import ALIGNMENTS, Box, Label, Layer, Placement, Shape, Stroke, moved
from minimax_viz.draw.nodes import draw_notes
from minimax_viz.draw.sizes import Size
from minimax_viz.draw.text import SMALLEST, Typeface
from minimax_viz.draw.ties import arc, draw_arc, draw_badge, has_clear_way
from minimax_viz.story.folding import GraphId
from minimax_viz.story.graph import ShownNode
from minimax_viz.story.state import NodeState, Rise, RiseEnd, SideNote, Status, TreeState

NOTE_LEADING, TIGHT_NOTE_LEADING = 1.45, 1.15
"""The distance from the line of α down to that of β, for text of size 1: beside most nodes, and beside a low one."""
CALLOUT_PADDING, CALLOUT_POINT = 5, 5
"""Around the words on a callout, and the height of the point that ties it to its node."""
MOST_TIES = 4
HEAVIEST_EDGE = 14
"""What an edge gains in width if every visit of a Monte Carlo search has gone down it."""
HORIZON, HORIZON_DROP = "horizon", 0.4
"""The name of the line at the depth limit, and how far it is on the way from the estimates down to the next row."""


class EdgeKind(Enum):
    """What has become of the move that an edge stands for."""

    UNTRIED = auto()
    TRIED = auto()
    BEST = auto()
    CUT = auto()
    """The parent was cut, and skipped this move."""
    BELOW_CUT = auto()
    """The parent itself was skipped."""


class Diagram:
    """Turns one layout into marks, in any state. With `grow`, a node appears only when the search has come to it."""

    def __init__(self, layout: Layout, typeface: Typeface, *, grow: bool = False) -> None:
        self.layout = layout
        self.graph = layout.graph
        self.typeface = typeface
        self.grow = grow
        self._horizon = _draw_horizon(layout, typeface)
        self._row_labels = RowLabels(layout, typeface).draw()
        # From one beat to the next, most of the tree stays as it is.
        self._node_marks = cache(self._draw_node)
        self._edge_marks = cache(self._draw_edge)

    def draw(self, state: TreeState) -> list[Placement]:
        """The marks of the whole tree, once any rising values have come to rest."""
        states = {id: self._state_of(id, state) for id in self.graph}

        def marks_of(id: GraphId) -> list[Placement]:
            return self._node_marks(id, states[id], id == state.focus, id == state.cause, id in state.lit_path)

        marks = list(self.layout.extras)  # Marks that belong to no node, such as a count of the levels out of sight.
        marks += self._horizon
        for row, labels in zip(self.layout.rows, self._row_labels, strict=True):
            may_be_hidden = self.grow and row is not self.layout.rows[0]
            if not may_be_hidden or any(states[each.id].status is not Status.WAITING for each in row.nodes):
                marks += labels
        marks += marks_of(self.graph.graph["root"])
        for parent, child in self.graph.edges:
            kind = _edge_kind(states[parent], states[child], child)
            if self.grow and kind in (EdgeKind.UNTRIED, EdgeKind.BELOW_CUT):
                continue
            marks += self._edge_marks(child, kind, child in state.lit_path, states[child].share)
            marks += marks_of(child)
        marks += self._ties(states, state.focus)
        for id, words in state.callouts.items():
            if id in states:
                callout = self._callout(id, [words])
                marks = [*self._not_under(callout, marks), *callout]
        for rise in state.rises:
            if rise.end is RiseEnd.BESIDE_PARENT:
                marks += self._glide(rise, state).at(progress=1)  # The value, at the end of its way.
        return marks

    def node_marks(self, id: GraphId, state: NodeState) -> list[Placement]:
        """The marks of one node in a state, with no ring or light."""
        return self._node_marks(id, state, False, False, False)

    def glides(self, state: TreeState) -> tuple[Glide, ...]:
        """The way up of each rising value. Dropped values come first, so that the winner is drawn on top."""
        dropped = [rise for rise in state.rises if rise.end is RiseEnd.DROPPED]
        others = [rise for rise in state.rises if rise.end is not RiseEnd.DROPPED]
        return tuple(self._glide(rise, state) for rise in dropped + others)

    def _ties(self, states: Mapping[GraphId, NodeState], focus: GraphId | None) -> list[Placement]:
        """The arcs between nodes of the same position. Any but the current node's must be few, and in the clear."""
        placed, marks = self.layout.placed, []
        ties = {id: own.same_as for id, own in states.items() if own.same_as is not None and own.same_as in placed}
        for id, original in ties.items():
            if id == focus or (len(ties) <= MOST_TIES and has_clear_way(placed[original], placed[id], self.layout)):
                marks += draw_arc(arc(placed[original], placed[id], self.layout), is_lit=id == focus)
        return marks

    def region(self, state: TreeState, *, is_result: bool = False) -> Region:
        """The diagram's box. Its focus is the current node and those around it; but in a result, first the root."""
        layout, root = self.layout, self.graph.graph["root"]
        current = state.focus if state.focus in layout.placed else root
        children = list(self.graph.successors(current))
        if state.is_cut:
            below = [child for child in children if self._state_of(child, state).status is Status.SKIPPED]
        else:
            below = [child for child in children if child in state.lit_path]
        ids = [root] if is_result else []
        ids += [current, *below[:1], state.cause, *self.graph.predecessors(current), *children[:1], *children[-1:]]
        boxes = {id: layout.placed[id].box for id in ids if id in layout.placed}
        boxes |= {id: self._box_with_notes(id, state) for id in (current, state.cause) if id in layout.placed}
        return Region("tree", layout.box, layout.gutter.width, tuple(boxes.values()))

    def _box_with_notes(self, id: GraphId, state: TreeState) -> Box:
        """The room that a node takes, together with the α and β beside it."""
        placed, notes = self.layout.placed[id], self._state_of(id, state).notes
        if not notes or placed.node.notes_x is None:
            return placed.box
        widest = max(self.typeface.width(note.text, placed.node.body.size.small_font, bold=True) for note in notes)
        left = placed.x + placed.node.notes_x
        return placed.box.joined(placed.box._replace(left=left, right=left + widest))

    def _state_of(self, id: GraphId, state: TreeState) -> NodeState:
        """A node's state. A node below the depth limit is no part of the search, so it is always `WAITING`."""
        details = self.layout.placed[id].node.shown.details
        if not details.is_beyond:
            return state.of_node(id)
        (text,) = details.texts
        return NodeState(Status.WAITING, text)

    def _draw_node(
        self, id: GraphId, state: NodeState, is_focus: bool, is_cause: bool, is_lit: bool
    ) -> list[Placement]:
        """A node in its place, with a ring if it is the current node or the cause of a cut, and with any α and β."""
        placed = self.layout.placed[id]
        node = placed.node
        marks = node.draw(state, is_lit=is_lit)
        if is_focus or is_cause:
            marks.append(node.body.ring(dashed=not is_focus))
        if state.notes and node.notes_x is not None:
            font, middle = node.body.size.small_font, node.body.shape.height / 2
            leading = font * (NOTE_LEADING if middle > NOTE_LEADING * font else TIGHT_NOTE_LEADING)
            marks += moved(draw_notes(state.notes, font, leading, self.typeface), node.notes_x, middle - leading / 2)
        marks = moved(marks, placed.x, placed.span.top, node.shown.node_id)
        if state.notes and node.notes_x is None:
            marks += self._callout(id, state.notes)
        if state.same_as is not None:
            marks += draw_badge(placed, self.layout.box)
        if node.shown.is_fold:  # A fold's marks depict no one node, so the pointer needs a mark of its own.
            marks.append(placed.box.target(id))
        return marks

    def _callout(self, id: GraphId, notes: Sequence[SideNote]) -> list[Placement]:
        """Notes on a plate that points down at their node: one above another if there is room, and else in a line.

        The plate lies between two rows, where it covers only edges. The root's goes beside it.
        """
        placed, font = self.layout.placed[id], self.layout.placed[id].node.body.size.small_font
        parents = [self.layout.placed[parent] for parent in self.graph.predecessors(id)]
        room = placed.span.ceiling - parents[0].span.bottom if parents else placed.node.height
        is_stacked = room >= len(notes) * (font + 3) + CALLOUT_POINT + 2
        font = font if room >= font + 3 + CALLOUT_POINT else SMALLEST
        words, size = _callout_words(notes, font, self.typeface, is_stacked=is_stacked)
        if parents:
            least, most = round(self.layout.box.left + self.layout.gutter.width), self.layout.box.right - size.width
            left = min(max(placed.x - size.width // 2, least), most)
            top = placed.span.ceiling - size.height - max(0, min(CALLOUT_POINT, room - size.height))
            point = Shape("down", 2 * CALLOUT_POINT + 2, CALLOUT_POINT + 1, "muted")
            marks = [Placement(Layer.CALLOUT, point, placed.x, top + size.height + CALLOUT_POINT / 2)]
        else:
            left, top, marks = round(placed.box.right) + CALLOUT_PADDING, placed.span.top, []
        plate = Shape("box", size.width, size.height, "background", "muted", 1, radius=4)
        marks.append(Placement(Layer.CALLOUT, plate, left + size.width / 2, top + size.height / 2))
        return moved([*marks, *moved(words, left, top)], 0, 0, placed.node.shown.node_id)

    def _not_under(self, callout: Sequence[Placement], marks: Sequence[Placement]) -> list[Placement]:
        """The marks, less any words that a callout covers. In a crowded path, it may cover the count under a node."""
        plates = [Box.around(x, y, mark.width, mark.height) for _, mark, x, y, _ in callout if isinstance(mark, Shape)]
        covered = max(plates, key=lambda plate: plate.width)
        kept = []
        for each in marks:
            if isinstance(label := each.mark, Label):
                width = self.typeface.width(label.text, label.size, label.bold)
                middle = each.x + width * (0.5 - ALIGNMENTS[label.align])
                if Box.around(middle, each.y, width, 0.8 * label.size).overlaps(covered):
                    continue
            kept.append(each)
        return kept

    def _draw_edge(self, child: GraphId, kind: EdgeKind, is_lit: bool, share: float) -> list[Placement]:
        return _edge(self._route(child), self.layout.placed[child].node.body.size, kind, is_lit, share)

    def _glide(self, rise: Rise, state: TreeState) -> Glide:
        placed = self.layout.placed
        if rise.end is RiseEnd.RECALLED and state.cause is not None:
            original, recalled = placed[state.cause], placed[rise.child]
            way = (original.middle, *arc(original, recalled, self.layout), recalled.middle)
            font = recalled.node.body.size.small_font
            return Glide(way, pill(rise.leaving, font, self.typeface), pill(rise.arriving, font, self.typeface))
        (parent,) = self.graph.predecessors(rise.child)
        return _glide_up(rise, placed[rise.child], placed[parent], self._route(rise.child), self.typeface)

    def _route(self, child: GraphId) -> Route:
        """The way that the edge into a node takes."""
        (parent,) = self.graph.predecessors(child)
        make_route = elbow if self.layout.elbows else fan
        return make_route(self.layout.placed[parent], self.layout.placed[child])


def _callout_words(
    notes: Sequence[SideNote], font: int, typeface: Typeface, *, is_stacked: bool
) -> tuple[list[Placement], Box]:
    """The words of a callout, from its top left corner; and the box of its plate."""
    marks, plate, leading = [], Box(0, 0, 0, 0), font + 3
    for number, note in enumerate(notes):
        left, top = (0, number * leading) if is_stacked else (plate.right, 0)
        width = 2 * round(typeface.width(note.text, font, True) / 2 + CALLOUT_PADDING)
        marks += moved(draw_notes([note], font, leading, typeface), left + CALLOUT_PADDING, top + leading // 2)
        plate = plate.joined(Box(left, top, left + width, top + leading))
    return marks, plate


# Edges, and the values that rise along them


def _edge_kind(parent: NodeState, child: NodeState, child_id: GraphId) -> EdgeKind:
    """The kind of the edge between two nodes in these states."""
    if child.status is Status.WAITING:
        return EdgeKind.UNTRIED
    if child.status is Status.SKIPPED:
        return EdgeKind.BELOW_CUT if parent.status is Status.SKIPPED else EdgeKind.CUT
    return EdgeKind.BEST if parent.best == child_id else EdgeKind.TRIED


def _edge(route: Route, size: Size, kind: EdgeKind, is_lit: bool, share: float) -> list[Placement]:
    """The marks of an edge into a node of this size, with this share of all visits. A lit edge has a glow under it."""
    x, y = route.corners[0]
    lines = (tuple((corner_x - x, corner_y - y) for corner_x, corner_y in route.corners),)
    weight = round(2 * HEAVIEST_EDGE * share) / 2
    thin, thick, glow = 0.8 * size.line + weight, 1.4 * size.line + 2, 4 * size.line + 4 + weight
    if kind is EdgeKind.CUT:
        layer, stroke = Layer.EDGE, Stroke(lines, "muted", thin, dashed=True)
    elif kind in (EdgeKind.UNTRIED, EdgeKind.BELOW_CUT):
        layer, stroke = Layer.FAINT_EDGE, Stroke(lines, "faint", thin, dashed=kind is EdgeKind.BELOW_CUT)
    elif kind is EdgeKind.BEST:
        layer, stroke = Layer.BOLD_EDGE, Stroke(lines, "on-highlight" if is_lit else "ink", thick)
    elif is_lit:
        layer, stroke = Layer.BOLD_EDGE, Stroke(lines, "on-highlight", thin)
    else:
        layer, stroke = Layer.EDGE, Stroke(lines, "muted", thin)
    marks = [Placement(layer, stroke, x, y)]
    if kind is EdgeKind.CUT:
        marks.append(_cross(route, size.font))
    if is_lit:
        marks.append(Placement(Layer.GLOW, Stroke(lines, "highlight", glow), x, y))
    return marks


def _cross(route: Route, font: int) -> Placement:
    """The cross on a cut edge, near the child, where the edges are furthest apart."""
    arm = min(0.3 * font, 0.25 * route.height)
    cross = Stroke((((-arm, -arm), (arm, arm)), ((-arm, arm), (arm, -arm))), "ink", 0.3 * arm + 0.8)
    return Placement(Layer.PLATE, cross, *route.near_child(arm + 4))


def _glide_up(rise: Rise, child: PlacedNode, parent: PlacedNode, route: Route, typeface: Typeface) -> Glide:
    """A value's way from inside a child up its edge. Its text is smaller than the child's, and fits between rows."""
    font = max(SMALLEST, min(round(0.85 * child.node.body.size.font), int(0.42 * route.height)))
    leaving = pill(rise.leaving, font, typeface)
    if rise.end is RiseEnd.DROPPED:  # It keeps up with the winner for half of the time, and then turns pale.
        way = (child.middle, child.entry, route.near_child(1.3 * font))
        return Glide(way, leaving, pill(rise.arriving, font, typeface, is_pale=True), arrival=0.5)
    way_up = route.way_up(font) if rise.end is RiseEnd.BESIDE_PARENT else (*reversed(route.corners), parent.middle)
    return Glide((child.middle, *way_up), leaving, pill(rise.arriving, font, typeface))


def pill(text: str, font: int, typeface: Typeface, *, is_pale: bool = False) -> tuple[Placement, ...]:
    """A value in a box with round ends, centred on (0, 0)."""
    height = round(font * (1.6 if font == SMALLEST else 1.9))
    width = max(height, round(typeface.width(text, font, True) + 0.9 * font))
    if is_pale:
        plate, label = Shape("box", width, height, "panel", "faint", 2, radius=height / 2), Label(text, font, "muted")
    else:
        plate = Shape("box", width, height, "highlight", "ink", 2, radius=height / 2)
        label = Label(text, font, "on-highlight", True)
    return Placement(Layer.TOKEN, plate, 0, 0), Placement(Layer.TOKEN_TEXT, label, 0, 0)


# The gutter: who moves in each row


class RowLabels:
    """Draws the gutter of one layout."""

    def __init__(self, layout: Layout, typeface: Typeface) -> None:
        self.layout = layout
        self.typeface = typeface
        self.font = layout.gutter.font
        self.leading = self.font + min(6, 3 + 2 * (self.font - SMALLEST))  # Crowded rows have small, tight text.

    def draw(self) -> list[list[Placement]]:
        """Each row's titles, or as many of them as have room."""
        rows, box = self.layout.rows, self.layout.box
        middles = [self._first_line(row, spread=0) for row in rows]
        row_distance = min((below - above for above, below in pairwise(middles)), default=box.height)
        marks = []
        for row in rows:
            lines = self._titles([shown for shown in row.nodes if not shown.is_fold])
            lines = lines[: max(1, int(row_distance / self.leading))]
            spread = self.leading * (len(lines) - 1)
            top = max(min(self._first_line(row, spread), round(box.bottom) - spread), box.top + self.font // 2)
            marks.append(
                [Placement(Layer.TEXT, line, box.left, top + self.leading * n) for n, line in enumerate(lines)]
            )
        return marks

    def _first_line(self, row: Row, spread: float) -> float:
        """The y of the first line, so that lines with this much from first to last are centred on the row's bodies."""
        height = max(self.layout.placed[shown.id].node.body.shape.height for shown in row.nodes)
        return round(row.span.top + (height - spread) / 2)

    def _titles(self, nodes: Sequence[ShownNode]) -> list[Label]:
        """The lines that say who moves at these nodes; or, if they are all leaves, that say so."""
        movers = list(dict.fromkeys(shown.mover for shown in nodes if not shown.is_leaf))
        if not movers:
            return [Label(line, self.font, "muted", align="left") for line in self._words_for_leaves(nodes)]
        colors: dict[str, str] = {}
        for mover in movers:
            # A title is in ink only if all of its nodes are; otherwise it takes the first other colour among them.
            if colors.get(mover.title, "ink") == "ink":
                colors[mover.title] = mover.color
        lines = [Label(title, self.font + TITLE_EXTRA, color, True, "left") for title, color in colors.items()]
        if len(movers) == 1:
            lines += [Label(line, self.font, "muted", align="left") for line in movers[0].subtitles]
        width = min(WIDEST_LABEL * self.font, self.layout.gutter.width)
        return [line._replace(text=self.typeface.shorten(line.text, width, line.size, line.bold)) for line in lines]

    def _words_for_leaves(self, leaves: Sequence[ShownNode]) -> list[str]:
        if not leaves:
            return []
        are_estimates = all(leaf.details.is_estimate for leaf in leaves)
        one, many = ("estimate", "estimates") if are_estimates else ("leaf", "leaves")
        words = [many if len(leaves) > 1 else one]
        note = leaves[0].details.leaf_note  # In negamax, whose the values are: "for MIN".
        if note and all(leaf.details.leaf_note == note for leaf in leaves):
            words.append(note)
        if leaves[0].depth == self.layout.graph.graph["depth_limit"]:
            words.append(f"depth {leaves[0].depth}")
        return words


# The horizon: the line at the depth limit, below which a tree goes on unseen


def _draw_horizon(layout: Layout, typeface: Typeface) -> list[Placement]:
    """The horizon and its name, if the layout has nodes below the depth limit."""
    for above, below in pairwise(layout.rows):
        if below.nodes[0].details.is_beyond:
            box, font = layout.box, layout.gutter.font
            room_between_rows = below.span.ceiling - above.span.bottom  # The ceiling is above a row's move labels.
            y = round(above.span.bottom + HORIZON_DROP * room_between_rows)
            start = round(box.left + typeface.width(HORIZON, font, True) + font / 2)
            line = Stroke((((0, 0), (box.right - start, 0)),), "ink", 2, dashed=True)
            return [
                Placement(Layer.BOLD_EDGE, line, start, y),
                Placement(Layer.TEXT, Label(HORIZON, font, bold=True, align="left"), box.left, y),
            ]
    return []
