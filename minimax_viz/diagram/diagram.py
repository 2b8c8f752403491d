"""Draws a laid-out tree as it stands at one step: nodes, edges, α and β, and the rising value."""

from collections.abc import Iterator

from minimax_viz.canvas.marks import Glide, Label, Layer, Placement, Shape, Stroke, moved
from minimax_viz.canvas.typeface import SMALLEST
from minimax_viz.diagram.layout.edge_routes import Route, elbow, fan
from minimax_viz.diagram.layout.layout import Layout
from minimax_viz.diagram.nodes.labelled_node import GlyphMaker
from minimax_viz.diagram.nodes.shapes import State
from minimax_viz.diagram.row_labels import label_rows, window_marks
from minimax_viz.record.log import Kind
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event
from minimax_viz.story.excerpt import Gap, Item, stands_for


def state_at(item: Item, step: int) -> State:
    """How far the search has come with an item once `step` is done."""
    if item.skipped_at is not None:
        return State.SKIPPED if step >= item.skipped_at else State.WAITING
    return State.FINISHED if step >= item.last else State.OPEN if step >= item.first else State.WAITING


class Diagram:
    """One layout at one step."""

    def __init__(self, maker: GlyphMaker, layout: Layout, event: Event) -> None:
        self.maker, self.narrator, self.layout = maker, maker.narrator, layout
        self.event, self.step = event, event.step
        self.stress = self.narrator.stress(event)
        recording = self.narrator.recording
        is_last = event.step == len(recording) - 1
        lit = recording.root.best_line if is_last else (event.child or event.node).line
        self.ringed = None if event.kind == Kind.START else lit[:2][-1] if is_last else event.node
        """The current node, or in the end the chosen move."""
        self.lit = {node.depth: node for node in lit}
        """The path whose edges glow: to the current node, or in the end the best line."""

    def placements(self) -> list[Placement]:
        """All the marks."""
        marks = [*self.layout.extras, *label_rows(self.maker, self.layout, self.step, self.stress)]
        marks += self._item(self.layout.outline.root)
        for parent, items in self.layout.outline.unfolded.items():
            assert isinstance(parent, Node)
            best = parent.best_at(self.step)
            for item in filter(self._appears, items):
                marks += self._branch(parent, item, stands_for(item, best))
        if glide := self.glide():
            marks += glide.at(1)
        return marks

    def _branch(self, parent: Node, item: Item, best: bool) -> list[Placement]:
        """An item and the edge into it. Away from the action, they look as they did the last time in this state."""
        state = state_at(item, self.step)
        if state is State.OPEN or stands_for(item, self.lit.get(item.depth)) or parent == self.stress.chooser:
            return [*self._edge(parent, item, best), *self._item(item)]
        key = item.path, state, best
        if key not in self.layout.branches:
            self.layout.branches[key] = [*self._edge(parent, item, best), *self._item(item)]
        return self.layout.branches[key]

    def _appears(self, item: Item) -> bool:
        if not self.maker.look.grow:
            return True
        return state_at(item, self.step) is not State.WAITING and bool(item.parent and item.parent.visit is not None)

    # Nodes

    def _item(self, item: Item) -> list[Placement]:
        spot, state = self.layout.spots[item], state_at(item, self.step)
        glyph = spot.glyph
        marks = [*glyph.body.draw(state, self.maker.writing(item, self.step, self.stress.chooser)), *glyph.words]
        marks += glyph.later if state in (State.OPEN, State.FINISHED) else glyph.sooner
        if item == self.ringed:
            marks.append(glyph.body.halo())
        elif item == self.stress.cause:
            marks.append(glyph.body.halo(dashed=True))
        if isinstance(item, Gap):
            return moved(marks, spot.x, spot.row.top)
        if state is State.OPEN and glyph.window_x is not None:
            font, middle = glyph.body.size.small_font, glyph.body.shape.height / 2
            window = window_marks(self.maker, item, self.step, self.stress, font, 1.45 * font)
            marks += moved(window, glyph.window_x, middle - 0.72 * font)
        return moved(marks, spot.x, spot.row.top, item.path)

    # Edges

    def _route(self, parent: Node, item: Item) -> Route:
        return (elbow if self.layout.elbows else fan)(self.layout.spots[parent], self.layout.spots[item])

    def _edge(self, parent: Node, item: Item, best: bool) -> Iterator[Placement]:
        spot = self.layout.spots[item]
        route = self._route(parent, item)
        x, y = route.corners[0]
        lines = (tuple((px - x, py - y) for px, py in route.corners),)
        weight, state = spot.glyph.body.size.line, state_at(item, self.step)
        lit = stands_for(item, self.lit.get(item.depth))
        if state is State.SKIPPED and parent.visit is not None:
            yield Placement(Layer.EDGE, Stroke(lines, "muted", 0.8 * weight, dashed=True), x, y)
            yield _cross(route, spot.glyph.body.size.font)
        elif state in (State.WAITING, State.SKIPPED):
            yield Placement(Layer.FAINT_EDGE, Stroke(lines, "faint", 0.8 * weight, state is State.SKIPPED), x, y)
        elif best:
            yield Placement(Layer.BOLD_EDGE, Stroke(lines, "on-highlight" if lit else "ink", 1.4 * weight + 2), x, y)
        else:
            yield Placement(
                Layer.BOLD_EDGE if lit else Layer.EDGE,
                Stroke(lines, "on-highlight" if lit else "muted", 0.8 * weight),
                x,
                y,
            )
        if lit:
            yield Placement(Layer.GLOW, Stroke(lines, "highlight", 4 * weight + 4), x, y)

    # The rising value

    def glide(self) -> Glide | None:
        """The value that this step carries up an edge, if the edge is in the picture."""
        node, child = self.event.node, self.event.child
        item = next((item for item in self.layout.outline.below(node) if stands_for(item, child)), None)
        if item is None or child is None:
            return None
        spot = self.layout.spots[item]
        route = self._route(node, item)
        font = max(SMALLEST, min(round(0.85 * spot.glyph.body.size.font), int(0.42 * route.band)))
        way = ((spot.x, spot.row.top + spot.glyph.body.text_y), *route.way_up(font))
        return Glide(
            way, self._token(self.narrator.final(child), font), self._token(self.narrator.arriving(child), font)
        )

    def _token(self, text: str, font: int) -> tuple[Placement, ...]:
        height = round(font * (1.6 if font == SMALLEST else 1.9))
        width = max(height, round(self.maker.typeface.width(text, font, True) + 0.9 * font))
        pill = Shape("box", width, height, "highlight", "ink", 2, radius=height / 2)
        return Placement(Layer.TOKEN, pill, 0, 0), Placement(
            Layer.TOKEN_TEXT, Label(text, font, "on-highlight", True), 0, 0
        )


def _cross(route: Route, font: int) -> Placement:
    """The cross on a cut edge, near the child, where the edges are furthest apart."""
    arm = min(0.3 * font, 0.25 * route.band)
    cross = Stroke((((-arm, -arm), (arm, arm)), ((-arm, arm), (arm, -arm))), "ink", 0.3 * arm + 0.8)
    return Placement(Layer.PLATE, cross, *route.near_child(arm + 4))
