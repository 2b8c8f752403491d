"""What frames show, read from their marks."""

from collections import Counter
from itertools import pairwise
from math import inf

import pytest
from helpers import ROLES, TEXTBOOK, Sticks, all_words, bodies, scene_of, trees, words_on
from hypothesis import given, settings

import minimax_viz as mv
from minimax_viz.canvas.marks import Label, Layer, Shape


def written(value):
    return f"{value:g}".replace("inf", "∞").replace("-", "−")


@settings(max_examples=30)
@given(trees(most=12), ROLES)
def test_each_frame_shows_its_steps_value_and_the_last_shows_the_graph(data, roles):
    search = mv.alphabeta(mv.Tree(data, roles=roles))
    scene = scene_of(search)
    for frame in scene.frames(scene.shown):
        step = search.steps[frame.step]
        if step.kind in ("enter", "update", "cutoff"):
            assert written(step.value) in words_on(frame, step.node)
            assert {f"α = {written(step.alpha)}", f"β = {written(step.beta)}"} <= set(all_words(frame))
    for node in bodies(frame):
        if (facts := search.graph.nodes[node])["visited"]:
            sign = {"exact": "", "upper": "≤", "lower": "≥"}[facts["bound"]]
            assert sign + written(facts["value"]) in words_on(frame, node)


@settings(max_examples=30)
@given(trees())
def test_depth_fixes_the_row_and_parents_sit_over_their_children_in_order(data):
    search = mv.minimax(data)
    layout = scene_of(search, view="tree").panel.views.tree
    for row in layout.rows:
        assert len({item.depth for item in row.items}) == 1
        assert all(layout.spots[a].x < layout.spots[b].x for a, b in pairwise(row.items))
    for parent, items in layout.outline.unfolded.items():
        assert abs(2 * layout.spots[parent].x - layout.spots[items[0]].x - layout.spots[items[-1]].x) <= 2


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
    assert {p.node: p.mark.dashed for p in frame.picture if p.layer == Layer.HALO} == {(1, 0, 0): False, (): True}


def test_a_bold_edge_goes_once_a_node_is_known_to_be_only_a_bound():
    scene = scene_of(mv.alphabeta(TEXTBOOK))
    assert [
        sum(p.layer == Layer.BOLD_EDGE and p.mark.line > 4 for p in scene.frame(step).picture) for step in (14, 15)
    ] == [3, 2]


def test_the_lit_pseudocode_follows_the_step():
    scene = scene_of(mv.alphabeta(TEXTBOOK, prune_on_equal=False))

    def lit(step):
        marks = scene.frame(step).picture
        rows = {
            p.y for p in marks if isinstance(p.mark, Shape) and p.mark.fill == "highlight-tint" and p.mark.width > 200
        }
        return [p.mark.text for p in marks if isinstance(p.mark, Label) and p.mark.mono and p.y in rows]

    assert [lit(step) for step in (0, 13, 14)] == [[], ["v = min(v, x)", "β = min(β, v)"], ["if α > β: skip the rest"]]


@pytest.mark.parametrize(("depth", "branching"), [(3, 3), (5, 2)])
@pytest.mark.parametrize("leaf", [-19, 999, -inf])
def test_27_and_32_leaves_are_drawn_whole(depth, branching, leaf):
    search = mv.alphabeta(mv.Tree.from_leaves([leaf] * branching**depth, branching))
    scene = scene_of(search, numbers=leaf == 999)
    assert set(bodies(scene.frame(-1))) == set(search.graph)
    assert list(scene.shown) == list(range(len(search.steps)))


@pytest.mark.parametrize("start", [mv.Tree.random(6, 3, seed=1), mv.Tree.random(2, 60, seed=2)])
def test_a_folded_tree_keeps_still_keeps_the_best_line_and_counts_the_rest(start):
    search = mv.alphabeta(start)
    scene = scene_of(search)
    places = {tuple((node, p.x, p.y) for node, p in bodies(frame).items()) for frame in scene.frames(scene.shown)}
    last = scene.frame(-1)
    hidden = sum(
        int(text.split()[0].replace(",", "")) for text in all_words(last) if text.endswith((" below", " more"))
    )
    assert len(places) == 1
    assert tuple(search.principal_variation) in bodies(last)
    assert len(bodies(last)) + hidden == len(search.graph)


def test_a_step_inside_a_fold_is_drawn_with_its_path_and_siblings():
    search = mv.minimax(mv.Tree.random(5, 3, seed=1))
    scene = scene_of(search)
    step = next(n for n, s in enumerate(search.steps) if s.kind == "evaluate" and n not in scene.shown)
    shown = bodies(scene.frame(step))
    assert search.steps[step].node in shown
    assert Counter(map(len, shown)) == {0: 1, 1: 3, 2: 3, 3: 3, 4: 3, 5: 3}


def test_a_best_line_too_deep_for_the_rows_is_laid_across_the_last_frame():
    search = mv.alphabeta(mv.Tree.random(11, 2, seed=1))
    assert tuple(search.principal_variation) in bodies(scene_of(search).frame(-1))


@pytest.mark.parametrize("view", ["tree", "path"])
def test_no_animation_has_more_than_400_steps(view):
    assert 10 < len(scene_of(mv.minimax(Sticks(18)), view=view).shown) <= 400


def test_look_options_change_what_they_name():
    search = mv.minimax(TEXTBOOK)
    assert "#5" in words_on(scene_of(search, numbers=True).frame(-1), (1,))
    assert set(bodies(scene_of(search, grow=True).frame(3))) == {(), (0,), (0, 0)}
    assert set(bodies(scene_of(search, levels=1).frame(-1))) == {(), (0,), (1,), (2,)}
    assert set(bodies(scene_of(search, root="C").frame(-1))) == {(1,), (1, 0), (1, 1), (1, 2)}
    assert list(scene_of(search, root=(1,)).shown) == list(range(11, 19))
    plain = all_words(scene_of(search, title="Week 4", code=False, captions=False).frame(-1))
    assert "Week 4" in plain
    assert not any("return" in text or "Best line" in text for text in plain)


def test_an_unread_leaf_shows_no_score_that_the_search_would_not_find():
    frame = scene_of(mv.alphabeta(TEXTBOOK, evaluate=lambda position, player: 10 * position.score(player))).frame(-1)
    assert (words_on(frame, (1, 0)), words_on(frame, (1, 1))) == (["20"], [])


def test_a_step_outside_the_shown_subtree_says_so():
    scene = scene_of(mv.alphabeta(TEXTBOOK), root="C")
    assert [scene.frame(step).caption.startswith("Outside") for step in (3, 12)] == [True, False]


def test_after_the_shown_subtree_the_caption_sums_it_up():
    assert scene_of(mv.alphabeta(TEXTBOOK), root="C").frame(-1).caption.startswith("The value of C is ≤2.\nOutside")
