"""The captions and pictures of negamax, paranoid, max^n and expectiminimax."""

import re
from fractions import Fraction
from math import prod

import pytest
from helpers import ROLES, TEXTBOOK, THREE, Dice, illegible, scene_of, trees, words_on
from hypothesis import given
from hypothesis import strategies as st

import minimax_viz as mv
from minimax_viz.canvas.marks import Label, Layer

NUMBER = r"−?(?:∞|\d+(?:\.\d+)?)"
AVERAGES = mv.Tree([[3, 12, 9], [2, 4, 7]], roles=("max", "chance"))


def read(text):
    return float(text.replace("−", "-").replace("∞", "inf"))


def texts(search, kind):
    return [step.text for step in search.steps if step.kind == kind]


@given(trees(), ROLES, st.booleans(), st.booleans())
def test_negamaxs_comparisons_are_true_and_its_cuts_blame_the_opponent(data, roles, on_equal, first):
    search = mv.negamax(mv.Tree(data, roles=roles), prune=True, prune_on_equal=on_equal, update_first=first)
    facts, held = search.graph.nodes, {}
    ids = {name: node for node, name in facts(data="name")}
    for step in search.steps:
        held[step.node] = step.value
        for left, sign, right in re.findall(f"({NUMBER}) ([<>≥]) (?:β = )?({NUMBER})", step.text):
            assert {"<": read(left) < read(right), ">": read(left) > read(right), "≥": read(left) >= read(right)}[sign]
        if step.kind == "update":
            assert ("becomes" in step.text) == (facts[step.child]["role"] != facts[step.node]["role"])
        if blame := re.search(f"already has ({NUMBER}) at (\\w+)", step.text):
            assert facts[ids[blame[2]]]["role"] != facts[step.node]["role"]
            assert held[ids[blame[2]]] == read(blame[1]) == -step.beta


@pytest.mark.parametrize(("roles", "looks"), [(("max", "min"), ["−3", "3"]), (("max",), ["12", "12"])])
def test_the_sign_flips_on_the_way_up_only_if_the_turn_passes(roles, looks):
    *_, frame = scene_of(mv.negamax(mv.Tree(TEXTBOOK, roles=roles))).frames([9, 10])
    (glide,) = frame.glides
    assert [marks[-1].mark.text for marks in (glide.leaving, glide.arriving)] == looks


def test_negamax_shows_its_window_swapped_and_negated():
    text = mv.negamax(TEXTBOOK, prune=True).steps[11].text
    assert text.endswith("The window (3, ∞) comes down from A swapped and negated: α = −∞ and β = −3.")


@pytest.mark.parametrize(
    ("first", "caption", "line"),
    [(True, "α = 3 ≥ β = 2,", "if α ≥ β: skip the rest"), (False, "v = 2 ≤ α = 3,", "if v ≤ α: skip the rest")],
)
def test_caption_and_pseudocode_follow_the_courses_rule(first, caption, line):
    search = mv.alphabeta(TEXTBOOK, update_first=first)
    cues = search._narrator.cues(search._recording.event(14))
    assert texts(search, "cutoff")[0].startswith(caption)
    assert [each.text.strip() for each in search._narrator.code if each.cue in cues] == [line]


def test_maxn_lights_the_entry_that_the_mover_compares():
    frame = scene_of(mv.maxn(THREE)).frame(5)
    lit = {p.node: p.x for p in frame.picture if p.layer == Layer.GROUND and p.mark.fill == "highlight-solid"}
    entries = [p for p in frame.picture if isinstance(p.mark, Label) and abs(p.x - lit.get(p.node, -9)) < 2]
    assert [p.mark.text for p in entries] == ["3", "2"]
    assert mv.maxn(THREE).steps[6].text.endswith("For Player 2, 2 < 3, so it keeps (6, 3, 1).")


def test_paranoid_shows_whole_payoffs_at_the_leaves_and_one_entry_above():
    search = mv.paranoid(THREE, maximizer=2)
    frame = scene_of(search).frame(-1)
    assert (words_on(frame, (0, 1)), words_on(frame, (0,))) == (["1", "2", "7"], ["1", "B"])
    assert "only the 3rd entry counts, which is Player 3’s" in texts(search, "evaluate")[0]
    assert "moves for the alliance" in texts(search, "enter")[0]


def test_a_partial_sum_is_not_shown_as_a_value():
    scene = scene_of(mv.expectiminimax(AVERAGES))
    assert [words_on(scene.frame(step), (0,))[0] for step in (2, 4, 6, 8)] == ["0+…", "1+…", "5+…", "8"]
    assert "1/3" in words_on(scene.frame(0), (0, 0))


@given(st.lists(st.lists(st.integers(-20, 20), min_size=1, max_size=9), min_size=1, max_size=7))
def test_every_sum_in_a_caption_adds_up(data):
    search = mv.expectiminimax(mv.Tree(data, roles=("chance",)))
    for text in texts(search, "update"):
        terms, sign, total = re.search(
            r"(?:So far,|complete:) (.*) ([=≈]) (\S+?)\.(?: |$)", text.replace("−", "-")
        ).groups()
        value = sum(prod(Fraction(factor.strip("()")) for factor in term.split(" × ")) for term in terms.split(" + "))
        assert value == Fraction(total) if sign == "=" else abs(value - Fraction(total)) < 0.02


BOARD = mv.TicTacToe(size=4, players=3).play("b2")


@pytest.mark.parametrize(
    "search",
    [
        lambda: mv.negamax(mv.Tree.random(3, 3, seed=1), prune=True),
        lambda: mv.negamax(mv.Othello(), 2),
        lambda: mv.maxn(mv.Tree.random(3, 3, seed=1, players=3)),
        lambda: mv.maxn(mv.Tree.random(6, 3, seed=1, players=5)),
        lambda: mv.maxn(BOARD, 2),
        lambda: mv.paranoid(mv.Tree.random(4, 2, seed=1, players=4), prune=True),
        lambda: mv.paranoid(BOARD, 2, prune=True),
        lambda: mv.expectiminimax(AVERAGES),
        lambda: mv.expectiminimax(Dice()),
    ],
)
def test_each_algorithm_is_legible(search):
    search = search()
    for step in (0, len(search.steps) // 3, -1):
        assert illegible(search.plot(step)) == []


def test_negamax_says_whose_each_value_is_and_when_a_score_is_not_zero_sum():
    assert "a leaf worth −6 for MIN" in mv.negamax([[1, 2], 6]).steps[-1].text
    for evaluate, warned in ((None, False), (lambda position, player: 4, True)):
        assert ("not zero-sum" in " ".join(mv.negamax(mv.Othello(), 1, evaluate=evaluate)._narrator.notes())) == warned
