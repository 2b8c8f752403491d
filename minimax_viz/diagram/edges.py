"""Draws an edge, and the value that rises along it."""

from enum import Enum, auto

from minimax_viz.canvas.frame import Glide
from minimax_viz.canvas.marks import Label, Layer, Placement, Shape, Stroke
from minimax_viz.canvas.typeface import SMALLEST, Typeface
from minimax_viz.diagram.layout.edge_routes import Route
from minimax_viz.diagram.layout.layout import Spot
from minimax_viz.diagram.nodes.sizes import Size
from minimax_viz.story.beat import Fate, NodeState, Rise, Status
from minimax_viz.story.vertex import VertexId


class EdgeKind(Enum):
    """What has become of the move that an edge stands for."""

    UNTRIED = auto()
    TRIED = auto()
    BEST = auto()
    CUT = auto()
    """Its parent skipped it."""
    BELOW_CUT = auto()
    """Its parent was skipped too."""


def edge_kind(parent: NodeState, child: NodeState, child_id: VertexId) -> EdgeKind:
    """The kind of the edge between two nodes in these states."""
    if child.status is Status.WAITING:
        return EdgeKind.UNTRIED
    if child.status is Status.SKIPPED:
        return EdgeKind.BELOW_CUT if parent.status is Status.SKIPPED else EdgeKind.CUT
    return EdgeKind.BEST if parent.best == child_id else EdgeKind.TRIED


def draw_edge(route: Route, size: Size, kind: EdgeKind, is_lit: bool) -> list[Placement]:
    """An edge into a node of this size. One that is lit has a glow under it."""
    x, y = route.corners[0]
    lines = (tuple((corner_x - x, corner_y - y) for corner_x, corner_y in route.corners),)
    thin, thick, glow = 0.8 * size.line, 1.4 * size.line + 2, 4 * size.line + 4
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
    arm = min(0.3 * font, 0.25 * route.band)
    cross = Stroke((((-arm, -arm), (arm, arm)), ((-arm, arm), (arm, -arm))), "ink", 0.3 * arm + 0.8)
    return Placement(Layer.PLATE, cross, *route.near_child(arm + 4))


def glide_up(rise: Rise, child: Spot, parent: Spot, route: Route, typeface: Typeface) -> Glide:
    """A value's way from inside a child up its edge. Its text is smaller than the child's, and fits the band."""
    font = max(SMALLEST, min(round(0.85 * child.node.body.size.font), int(0.42 * route.band)))
    leaving = _token(rise.leaving, font, typeface)
    if rise.fate is Fate.DROPPED:  # It keeps up with the winner for half of the time, and then turns pale.
        way = (child.middle, child.entry, route.near_child(1.3 * font))
        return Glide(way, leaving, _token(rise.arriving, font, typeface, is_pale=True), arrival=0.5)
    way_up = route.way_up(font) if rise.fate is Fate.WAITS else (*reversed(route.corners), parent.middle)
    return Glide((child.middle, *way_up), leaving, _token(rise.arriving, font, typeface))


def _token(text: str, font: int, typeface: Typeface, *, is_pale: bool = False) -> tuple[Placement, ...]:
    """A value on a pill, centred on (0, 0)."""
    height = round(font * (1.6 if font == SMALLEST else 1.9))
    width = max(height, round(typeface.width(text, font, True) + 0.9 * font))
    if is_pale:
        pill, label = Shape("box", width, height, "panel", "faint", 2, radius=height / 2), Label(text, font, "muted")
    else:
        pill = Shape("box", width, height, "highlight", "ink", 2, radius=height / 2)
        label = Label(text, font, "on-highlight", True)
    return Placement(Layer.TOKEN, pill, 0, 0), Placement(Layer.TOKEN_TEXT, label, 0, 0)
