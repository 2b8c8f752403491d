"""Which steps end a beat, and what a beat shows."""

import re
from itertools import pairwise

import pytest
from helpers import AVERAGES, ROLES, TEXTBOOK, THREE, bodies, illegible, reading_time, told, trees, words_on
from hypothesis import given, settings
from hypothesis import strategies as st
from internals import Layer, scene_of
from students import textbook

import minimax_viz as mv

SEARCH = mv.alphabeta(TEXTBOOK)
DEEP = mv.Tree.random(4, 2, seed=2)
KINDS = {
    "nine leaves": lambda: mv.minimax(TEXTBOOK),
    "folded": lambda: mv.alphabeta(mv.Tree.random(5, 4, seed=1)),
    "othello": lambda: mv.alphabeta(mv.Othello.from_moves("f5 d6 c3 d3 c4"), 4),
    "negamax": lambda: mv.negamax(DEEP, prune=True),
    "maxn": lambda: mv.maxn(THREE),
    "chance": lambda: mv.expectiminimax(AVERAGES),
    "trace": lambda: mv.trace(textbook, DEEP),
    "comparison": lambda: mv.compare(mv.minimax(DEEP), mv.alphabeta(DEEP)),
    "deepening": lambda: mv.deepen(mv.Othello.from_moves("f5 d6 c3 d3 c4 f4"), 3),
}


def ends(drawable, step=None, **look):
    return [frame.step for frame in told(drawable, step, **look)]


def test_the_beats_of_the_textbook_search():
    assert ends(SEARCH, pace="step") == list(range(27))
    assert ends(SEARCH, pace="leaf") == [0, 4, 6, 8, 10, 13, 14, 16, 19, 21, 23, 25, 26]
    assert ends(SEARCH, pace="node") == [0, 9, 14, 15, 24, 26]


@pytest.mark.parametrize(("duration", "pace"), [(600, "step"), (60, "leaf"), (30, "node")])
def test_auto_takes_the_finest_pace_that_fits(duration, pace):
    assert ends(SEARCH, duration=duration) == ends(SEARCH, pace=pace)


def test_a_folded_root_move_has_a_beat_and_a_folded_cut_is_still_shown():
    search = mv.alphabeta(mv.Tree.random(3, 3, seed=1))
    assert [search.steps[step].child for step in ends(search, pace="node", levels=1)[1:-1]] == [(0,), (1,), (2,)]
    assert any(frame.is_cut for frame in told(search, duration=20, levels=1))


@pytest.mark.parametrize("stride", [2, -1])
def test_auto_thins_a_strided_slice_until_it_can_be_read(stride):
    frames = told(SEARCH, slice(None, None, stride), duration=20)
    assert {frames[0].step, frames[-1].step} == {0, 26}
    assert all(frame.timing.seconds >= reading_time(frame.caption) for frame in frames)


def test_a_pace_works_inside_a_slice():
    assert ends(SEARCH, slice(0, 21, 3), pace="node") == [0, 9, 15, 18]
    assert ends(SEARCH, slice(5, 21), pace="node") == [5, 9, 14, 15, 20]


@settings(max_examples=25)
@given(trees(most=10), ROLES, st.sampled_from([{"pace": "leaf"}, {"pace": "node"}, {"duration": 15}]))
def test_a_beat_shows_the_state_of_its_last_step(data, roles, look):
    search = mv.alphabeta(mv.Tree(data, roles=roles))
    plain = scene_of(search)
    for frame in told(search, **look):
        still = plain.frame(frame.step)
        assert bodies(frame) == bodies(still)
        assert [words_on(frame, node) for node in search.graph] == [words_on(still, node) for node in search.graph]


@pytest.mark.parametrize("name", KINDS)
def test_any_duration_is_kept_with_time_to_read_and_with_the_question_a_cut_and_the_result(name):
    drawable = KINDS[name]()
    searches = drawable if isinstance(drawable, mv.Comparison) else [drawable]
    has_cut = any(search.stats.cutoffs for search in searches)
    for duration in (10, 17.5, 30, 60):
        frames = told(drawable, duration=duration)
        assert duration / 2 <= round(sum(frame.timing.seconds for frame in frames), 2) <= duration
        assert all(frame.timing.seconds >= reading_time(frame.caption) for frame in frames)
        assert (frames[0].step, frames[-1].step) == (0, scene_of(drawable).schedule.last)
        assert any(frame.is_cut for frame in frames) == has_cut


@pytest.mark.parametrize("name", KINDS)
def test_a_quick_beat_is_legible(name):
    drawable = KINDS[name]()
    for frame in told(drawable, duration=20)[1:3]:
        assert illegible(drawable.plot(frame.step, duration=20)) == []


def test_a_hurried_animation_shows_one_subtree_and_the_best_line_and_then_whole_moves():
    search = mv.minimax(mv.Tree.random(3, 3, seed=1))
    steps = [search.steps[step] for step in ends(search, duration=35)[1:-1]]
    in_detail = [step.node for step in steps if step.kind == "finish"]
    best = tuple(search.principal_variation)
    assert {(0, 0), (0,), best[:1], best[:2]} <= set(in_detail) and (2, 0) not in in_detail
    assert best[:1] in [step.child for step in steps if step.kind == "update"]


def test_a_summary_opens_a_folded_node_whose_children_it_names():
    search = mv.minimax(mv.Tree.random(5, 4, seed=1))
    for frame in told(search, slice(60), pace="node")[1:-1]:
        assert set(search.graph[search.steps[frame.step].node]) <= set(bodies(frame))


def fills(marks):
    return [placement.mark.fill for placement in marks if placement.layer == Layer.TOKEN]


def test_values_rise_together_and_only_the_winner_arrives():
    frame = told(mv.minimax([[7, 2, 5]]), pace="node")[1]
    parent = bodies(frame)[(0,)]
    landed = {glide.leaving[1].mark.text: glide.at(1) for glide in frame.motion.glides}
    assert {value: fills(marks) for value, marks in landed.items()} == {
        "7": ["panel"],
        "2": ["highlight"],
        "5": ["panel"],
    }
    assert abs(landed["2"][0].y - parent.y) < parent.mark.height / 2 < landed["7"][0].y - parent.y
    assert "2" not in words_on(frame.during_motion(), (0,)) and "2" in words_on(frame, (0,))
    assert fills(frame.placements) == []


def test_chance_takes_every_value():
    frame = told(mv.expectiminimax(AVERAGES), pace="node")[1]
    assert [fills(glide.at(1)) for glide in frame.motion.glides] == [["highlight"]] * 3


def test_in_a_comparison_only_the_search_that_is_spoken_of_moves():
    frames = told(mv.compare(mv.minimax(TEXTBOOK), mv.alphabeta(TEXTBOOK)), pace="node")
    sides = {frame.step: {glide.route[0][0] > 640 for glide in frame.motion.glides} for frame in frames if frame.motion}
    assert (sides[9], sides[14], sides[18]) == ({False, True}, {True}, {False})


def test_the_default_animation_of_a_deep_cut_explains_it_and_takes_its_time():
    frames = told(mv.alphabeta(mv.Tree.from_leaves([8, 7, 3, 9, 9, 8, 2, 4, 1, 8, 8, 9, 9, 9, 3, 4])), pace="auto")
    (deep,) = [frame for frame in frames if frame.reason.startswith("A deep cut: α was passed down 3 levels.")]
    assert deep.headline == "L is at most 1, but MAX already has α = 7 at A: prune 1 move."
    assert deep.timing.seconds >= 7 and any("β is what MIN" in frame.reason for frame in frames)


def test_a_table_gets_time_for_its_rows():
    frames = told(mv.deepen(mv.Nim(1, 2, 3, 4, misere=True), 10), pace="auto")
    assert frames[-1].timing.seconds >= reading_time(frames[-1].caption) + 5 > frames[0].timing.seconds


def test_a_comparisons_caption_speaks_of_each_search_whose_picture_has_changed():
    searches = mv.minimax(DEEP), mv.alphabeta(DEEP)
    frames = told(mv.compare(*searches), pace="node")
    for before, frame in pairwise(frames[:-1]):
        for name, search in zip(("Minimax", "Alpha-beta"), searches, strict=True):
            assert (name in frame.caption or "Both" in frame.caption) == (before.step < len(search.steps) - 1)
            if found := re.search(rf"{name} reads (\d+) lea", frame.caption):
                steps = search.steps[before.step + 1 : frame.step + 1]
                assert int(found[1]) == sum(step.kind == "evaluate" for step in steps)
