"""The captions of negamax, paranoid, max^n and expectiminimax."""

import re
from fractions import Fraction
from math import inf, prod

import pytest
from helpers import BOUND, NUMBER, ROLES, TEXTBOOK, THREE, comparisons, read_number, trees
from hypothesis import example, given
from hypothesis import strategies as st
from internals import (
    lit_code,
    notes_of,
)

import minimax_viz as mv


def texts(search, kind):
    return [step.text for step in search.steps if step.kind == kind]


@given(trees(), ROLES, st.booleans(), st.booleans())
@example(TEXTBOOK, ["max", "min"], True, True)
@example([inf, 1], ["max"], True, False)
def test_negamaxs_comparisons_are_true_and_its_cuts_blame_the_opponent(data, roles, on_equal, first):
    search = mv.negamax(mv.Tree(data, roles=roles), prune=True, prune_on_equal=on_equal, update_first=first)
    facts, held = search.graph.nodes, {}
    ids = {name: node for node, name in facts(data="name")}
    for step in search.steps:
        must_compare = step.kind == "cutoff"
        if step.kind == "update":
            flips = facts[step.child]["role"] != facts[step.node]["role"]
            assert ("becomes" in step.text) == flips
            arriving = -facts[step.child]["value"] if flips else facts[step.child]["value"]
            must_compare = step.child[-1] > 0 and arriving != held[step.node] and not re.search(BOUND, step.text)
        assert comparisons(step.text) == ([True] if must_compare else []), step
        held[step.node] = step.value
        if step.kind == "cutoff" and step.beta == inf:
            assert "has found ∞, and nothing can be better" in step.text
        elif step.kind == "cutoff":
            side, value, name = re.search(f"(MAX|MIN) already has ({NUMBER}) at (\\w+)", step.text).groups()
            assert step.node[: len(ids[name])] == ids[name]
            assert side.lower() == facts[ids[name]]["role"] != facts[step.node]["role"]
            assert held[ids[name]] == read_number(value) == -step.beta


def test_negamax_shows_its_window_swapped_and_negated():
    text = mv.negamax(TEXTBOOK, prune=True).steps[11].text
    assert text.endswith("The window (3, ∞) comes down from A swapped and negated: α = −∞ and β = −3.")


@pytest.mark.parametrize(
    ("first", "caption", "line"),
    [(True, "α = 3 ≥ β = 2,", "if α ≥ β: prune the rest"), (False, "v = 2 ≤ α = 3,", "if v ≤ α: prune the rest")],
)
def test_caption_and_pseudocode_follow_the_courses_rule(first, caption, line):
    search = mv.alphabeta(TEXTBOOK, update_first=first)
    assert texts(search, "cutoff")[0].startswith(caption)
    assert lit_code(search, 14) == [line]


@given(st.lists(st.lists(st.integers(-20, 20), min_size=1, max_size=9), min_size=1, max_size=7))
def test_every_sum_in_a_caption_adds_up(data):
    search = mv.expectiminimax(mv.Tree(data, roles=("chance",)))
    assert len(texts(search, "update")) == len(search.graph) - 1
    for text in texts(search, "update"):
        terms, sign, total = re.search(
            r"(?:So far,|complete:) (.*) ([=≈]) (\S+?)\.(?: |$)", text.replace("−", "-")
        ).groups()
        value = sum(prod(Fraction(factor.strip("()")) for factor in term.split(" × ")) for term in terms.split(" + "))
        assert value == Fraction(total) if sign == "=" else abs(value - Fraction(total)) < 0.02


def test_negamax_says_whose_each_value_is_and_when_a_score_is_not_zero_sum():
    assert "a leaf worth −6 for MIN" in mv.negamax([[1, 2], 6]).steps[-1].text
    for evaluate, warned in ((None, False), (lambda position, player: 4, True)):
        assert ("not zero-sum" in " ".join(notes_of(mv.negamax(mv.Othello(), 1, evaluate=evaluate)))) == warned


def test_paranoid_says_which_entry_counts_and_who_is_allied():
    search = mv.paranoid(THREE, maximizer=2)
    assert "only the 3rd entry counts, which is Player 3’s" in texts(search, "evaluate")[0]
    assert "moves for the alliance" in texts(search, "enter")[0]
