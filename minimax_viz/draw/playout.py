"""Draws what only Monte Carlo search has: a playout below the tree, its result's way up, and the row of phases."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import dist, pi, sin

from minimax_viz.draw.diagram import Diagram, pill
from minimax_viz.draw.frame import Glide, Motion
from minimax_viz.draw.layout import Layout
from minimax_viz.draw.marks import Box, Label, Layer, Placement, Point, Shape, Stroke, moved
from minimax_viz.draw.text import Typeface
from minimax_viz.story.folding import GraphId
from minimax_viz.story.state import NodeText, Playout, Rise, Status, TreeState

FONT, WORDS_FONT = 19, 17
ROOM_BELOW, ROOM_BELOW_LEAF = 84, 50
"""What a playout needs under the lowest row: with its wavy line and its words, and where it ends at a drawn leaf."""
WAVE_LENGTH, WAVE_HEIGHT = 26, 6


def draw_playout(playout: Playout, layout: Layout, room_below: float, typeface: Typeface) -> list[Placement]:
    """A wavy line for the random moves, and at its end their result."""
    placed = [layout.placed[id] for id in playout.line]
    x, y = placed[-1].x, placed[-1].box.bottom
    end = _result_place(playout, layout, room_below, typeface)
    marks = [_line(above.exit, below.entry, is_wavy=True) for above, below in pairwise(placed)]
    marks += [
        _line((x, y), (x, end[1]), is_wavy=bool(playout.words)),
        *moved(pill(playout.result, FONT, typeface), *end),
    ]
    if playout.words:
        has_room_at_right = x + 16 + typeface.width(playout.words, WORDS_FONT) < layout.box.right
        label = Label(playout.words, WORDS_FONT, "muted", align="left" if has_room_at_right else "right")
        marks.append(Placement(Layer.TEXT, label, x + (16 if has_room_at_right else -16), end[1] - 2 * FONT))
    return marks


def result_box(playout: Playout, layout: Layout, room_below: float, typeface: Typeface) -> Box:
    """The room that a playout's result takes."""
    width = typeface.width(playout.result, FONT, True) + FONT
    return Box.around(*_result_place(playout, layout, room_below, typeface), width, 2 * FONT)


def _result_place(playout: Playout, layout: Layout, room_below: float, typeface: Typeface) -> Point:
    """The middle of the result: under the playout's last node, below all the rows, and inside the box."""
    half = typeface.width(playout.result, FONT, True) / 2 + FONT / 2
    x = min(max(layout.placed[playout.line[-1]].x, layout.box.left + half), layout.box.right - half)
    return round(x), round(layout.rows[-1].span.bottom + room_below - FONT)


def _line(start: Point, end: Point, *, is_wavy: bool) -> Placement:
    """A line that swings from side to side a whole number of times, or else a straight one."""
    length = dist(start, end)
    along = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    waves = max(1, round(length / WAVE_LENGTH))
    points = []
    for number in range(12 * waves + 1 if is_wavy else 0):
        far, aside = length * number / (12 * waves), WAVE_HEIGHT * sin(number * pi / 6)
        points.append((round(far * along[0] - aside * along[1], 1), round(far * along[1] + aside * along[0], 1)))
    corners = tuple(points) or ((0, 0), (end[0] - start[0], end[1] - start[1]))
    return Placement(Layer.BOLD_EDGE, Stroke((corners,), "ink", 2.5), *start)


def backpropagation(diagram: Diagram, before: TreeState, after: TreeState, rise: Rise, room_below: float) -> Motion:
    """A result's way from the end of its playout up to the root. Each node's counts change as it passes."""
    layout, typeface, playout = diagram.layout, diagram.typeface, before.playout
    assert playout
    way = [_result_place(playout, layout, room_below, typeface)]
    way += [layout.placed[id].middle for id in reversed(playout.line[1:])]
    passed: dict[GraphId, int] = {}
    for id in _line_up_from(rise.child, layout):
        passed[id] = len(way)
        way.append(layout.placed[id].middle)
        way += [layout.placed[id].entry] if layout.graph.pred[id] else []
    distances = list(accumulate((dist(*leg) for leg in pairwise(way)), initial=0.0))

    glides, changing = [], set()
    for id, corner in passed.items():
        old, new = before.of_node(id), after.of_node(id)
        if old.status is Status.OPEN and old.text != new.text and not layout.placed[id].node.shown.is_fold:
            blank = set(diagram.node_marks(id, old._replace(text=NodeText())))
            x, y = way[corner]
            old_text, new_text = (
                [mark for mark in diagram.node_marks(id, each) if mark not in blank] for each in (old, new)
            )
            turn = min(0.99, distances[corner] / distances[-1])
            glides.append(Glide(((x, y),), tuple(moved(old_text, -x, -y)), tuple(moved(new_text, -x, -y)), turn=turn))
            changing.update(old_text)
    result = pill(rise.leaving, FONT, typeface)
    still = draw_playout(playout, layout, room_below, typeface)
    backdrop = [mark for mark in diagram.draw(before) if mark not in changing]
    return Motion((*glides, Glide(tuple(way), result, result)), [*backdrop, *still])


def _line_up_from(id: GraphId, layout: Layout) -> list[GraphId]:
    line = [id]
    while parents := list(layout.graph.predecessors(line[-1])):
        line += parents
    return line


# The phases, in a row at the top right

PHASE_FONT, PHASE_HEIGHT, PHASE_PADDING, PHASE_GAP = 18, 34, 10, 8


def phases_width(phases: Sequence[str], typeface: Typeface) -> int:
    """The room that the row takes."""
    return sum(_phase_width(phase, typeface) + PHASE_GAP for phase in phases)


def draw_phases(
    phases: Sequence[str], lit: Sequence[str], right: float, y: float, typeface: Typeface
) -> list[Placement]:
    """Each phase on a plate, of which some are lit."""
    marks, left = [], right - phases_width(phases, typeface) + PHASE_GAP
    for phase in phases:
        width, is_lit = _phase_width(phase, typeface), phase in lit
        plate = Shape("box", width, PHASE_HEIGHT, "panel", radius=8)
        label = Label(phase, PHASE_FONT, "muted")
        if is_lit:
            plate = plate._replace(fill="highlight", stroke="ink", line=1.5)
            label = Label(phase, PHASE_FONT, "on-highlight", bold=True)
        marks += moved([Placement(Layer.PLATE, plate, 0, 0), Placement(Layer.TEXT, label, 0, 0)], left + width // 2, y)
        left += width + PHASE_GAP
    return marks


def _phase_width(phase: str, typeface: Typeface) -> int:
    return 2 * round(typeface.width(phase, PHASE_FONT, True) / 2 + PHASE_PADDING)
