"""The diagram draws any graph in any state, and tells each state by more than hue."""

from collections import Counter
from itertools import pairwise
from math import dist

import networkx as nx
import pytest
from helpers import TEXTBOOK, bodies, illegible_at, picture, told
from internals import (
    Beat,
    Box,
    Details,
    Diagram,
    Label,
    Layer,
    MoverStyle,
    NodeMaker,
    NodeState,
    NodeText,
    Part,
    Rise,
    SideNote,
    Status,
    TreeLayouter,
    TreeState,
    Typeface,
    notation_of,
    scene_of,
    story_of,
)

import minimax_viz as mv


def layout_and_marks(graph, state):
    typeface = Typeface("DejaVu Sans")
    layout = TreeLayouter(NodeMaker(typeface), Box(0, 0, 800, 400)).layout(graph)
    return layout, Diagram(layout, typeface).draw(state)


def test_the_drawing_reads_the_role_and_the_value_of_the_graph():
    story, folded = story_of(mv.minimax([[3, 5], [2, 9]]))
    graph = story.tree.graph(folded)
    graph.nodes[(0,)].update(role="chance", value=77)
    _, marks = layout_and_marks(graph, story.state(Beat(story.last_step), folded))
    (body,) = (each.mark for each in marks if each.node == (0,) and each.layer == Layer.BODY)
    assert (body.form, body.stroke) == ("oval", "chance")
    assert {each.mark.text for each in marks if each.node == (0,) and isinstance(each.mark, Label)} == {"B", "77"}


def test_a_graph_and_a_state_that_no_search_made_are_drawn_and_two_values_rise_at_once():
    graph = nx.DiGraph([((), (0,)), ((), (1,))], root=(), depth_limit=None, has_windows=True)
    states = {
        (): NodeState(Status.OPEN, NodeText("7"), notes=(SideNote("[7, 9]", "max"),), best=(1,)),
        (0,): NodeState(Status.FINISHED, NodeText("4")),
        (1,): NodeState(Status.FINISHED, NodeText("7")),
    }
    for node, state in states.items():
        details = Details(frozenset({state.text}), notation_of(mv.minimax(0)), MoverStyle("US"))
        graph.add_node(node, depth=len(node), role="max", leaf=node != (), details=details)

    state = TreeState(states.get, focus=(), rises=(Rise((0,), "4", "−4"), Rise((1,), "7", "−7")))
    layout, marks = layout_and_marks(graph, state)
    texts = Counter((mark.node, mark.mark.text) for mark in marks if isinstance(mark.mark, Label))
    assert texts == Counter(
        [((), "7"), ((), "[7, 9]"), ((0,), "4"), ((1,), "7"), *((None, text) for text in ("US", "leaves", "−4", "−7"))]
    )
    assert [mark.node for mark in marks if mark.layer == Layer.RING] == [()]
    (bold,) = (mark for mark in marks if mark.layer == Layer.BOLD_EDGE)
    assert bold.x + bold.mark.lines[0][-1][0] == layout.placed[(1,)].x


def test_each_state_differs_in_more_than_hue():
    scene = scene_of(mv.alphabeta(TEXTBOOK))
    shapes = {node: placement.mark for node, placement in bodies(scene.frame(14)).items()}
    assert [shapes[node].fill for node in [(0,), (1,), (2,)]] == ["min-solid", "min-tint", "background"]
    assert [(shapes[n].stroke, shapes[n].dashed) for n in [(1, 0), (1, 1), (2, 0)]] == [
        ("ink", False),
        ("faint", True),
        ("faint", False),
    ]
    assert [shapes[node].form for node in [(), (0,), (0, 0)]] == ["up", "down", "box"]


def test_a_deep_cut_rings_the_ancestor_that_caused_it():
    search = mv.alphabeta([10, [[[4, 99], 1]]])
    frame = scene_of(search).frame([step.kind for step in search.steps].index("cutoff"))
    assert {p.node: p.mark.dashed for p in picture(frame) if p.layer == Layer.RING} == {(1, 0, 0): False, (): True}


def test_a_bold_edge_goes_once_a_node_is_known_to_be_only_a_bound():
    scene = scene_of(mv.alphabeta(TEXTBOOK))
    assert [
        sum(p.layer == Layer.BOLD_EDGE and p.mark.line > 4 for p in picture(scene.frame(step))) for step in (14, 15)
    ] == [3, 2]


@pytest.mark.parametrize("leaves", [16, 32])
def test_alpha_and_beta_stay_with_their_node_in_a_crowded_row(leaves):
    search = mv.alphabeta(mv.Tree.from_leaves([n * 7 % 10 for n in range(leaves)]))
    frames = told(search)
    for frame in frames:
        for mark in frame.marks_of(Part.DIAGRAM):
            if getattr(mark.mark, "text", "").startswith(("α =", "β =")):
                body = bodies(frame)[mark.node]
                assert dist((mark.x, mark.y), (body.x, body.y)) < 85
    assert illegible_at(search, [frame.step for frame in frames[::7]]) == []


@pytest.mark.parametrize(
    ("search", "look"),
    [
        (mv.minimax(mv.TicTacToe.from_board(".XO/OX./X.O")), {}),
        (mv.minimax(mv.TicTacToe.from_board("..O/XX./O..")), {}),
        (mv.minimax([[1, 2]] * 9), {}),
    ],
)
def test_a_rising_value_comes_to_rest_on_its_own_edge(search, look):
    for frame in told(search, **look):
        for glide in frame.motion.glides if frame.motion else ():
            lit = [mark for mark in frame.placements if mark.layer == Layer.GLOW]
            legs = [
                ((m.x + a[0], m.y + a[1]), (m.x + b[0], m.y + b[1])) for m in lit for a, b in pairwise(m.mark.lines[0])
            ]
            rest = glide.route[-1]
            assert min(distance_to_leg(rest, *leg) for leg in legs) < 5


def test_a_narrow_tree_of_boards_uses_the_slides_height_for_them():
    frame = scene_of(mv.minimax(mv.TicTacToe.from_board(".XO/OX./X.O"))).frame(-1)
    assert min(mark.mark.width for mark in frame.placements if mark.layer == Layer.GROUND) >= 90


def distance_to_leg(point, start, end):
    shares = (step / 500 for step in range(501))
    return min(dist(point, [a + share * (b - a) for a, b in zip(start, end, strict=True)]) for share in shares)
