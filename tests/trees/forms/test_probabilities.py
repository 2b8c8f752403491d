"""Probabilities that are written outside the full form are used below a chance node, and refused below any other."""

import pytest

import minimax_viz as mv

CHANCE = ("max", "chance")


def dot(edge="", leaf=""):
    """Two lotteries, worth 9 and 2.6. `edge` and `leaf` write the attributes from a probability."""
    outcomes = [("B", 10, 0.9), ("B", 0, 0.1), ("C", 2, 0.4), ("C", 3, 0.6)]
    lines = (f"{a} -> {b} [{edge.format(p)}]; {b} [{leaf.format(p)}]" for a, b, p in outcomes)
    return f"digraph {{ A -> {{B C}}; {'; '.join(lines)} }}"


WRITTEN = [
    *(dot(edge) for edge in ('label="{:.0%}"', 'label="p = {}"', "prob={}", "P={}", 'probability="{:.0%}"')),
    dot("weight={}"),
    dot("taillabel={}"),
    dot(leaf="prob={}"),
    "[{0.9: 10, 0.1: 0}, {'2/5': 2, '3/5': 3}]",
    "[[{0.9: 10}, {0.1: 0}], [{0.4: 2}, {0.6: 3}]]",
]


def averages(tree):
    return [mv.expectiminimax(tree.play(move)).value for move in tree.moves()]


@pytest.mark.filterwarnings("ignore:.*is read as that node's own name")
@pytest.mark.parametrize("text", WRITTEN)
def test_probabilities_are_used_below_chance_and_refused_below_min(text):
    assert averages(mv.Tree.parse(text, roles=CHANCE)) == [9, 2.6]
    with pytest.raises(mv.InputError, match=r"probabilities.*role 'chance'"):
        mv.Tree.parse(text)


def test_a_label_may_hold_a_move_beside_its_probability():
    tree = mv.Tree.parse(dot('label="side ({:.0%})"'), roles=CHANCE)
    assert (averages(tree), tree.play("B").moves()) == ([9, 2.6], ("side (90%)", "side (10%)"))


@pytest.mark.parametrize(("low", "high"), [("0,25", "0,75"), ("¼", "¾")])
def test_a_probability_may_have_a_decimal_comma_or_be_one_character(low, high):
    assert mv.expectiminimax(mv.Tree({low: 4, high: 8}, roles=("chance",))).value == 7


def test_the_faces_of_a_die_are_no_probabilities():
    assert mv.expectiminimax(mv.Tree({0: 4, 1: 8}, roles=("chance",))).value == 6


@pytest.mark.parametrize(
    "data",
    [
        [[[0.9, 10], [0.1, 0]], [[0.4, 2], [0.6, 3]]],
        [[[10, 0.9], [0, 0.1]], [[2, 0.4], [3, 0.6]]],
        [[[1.0, 9]], [[0.4, 2], [0.6, 3]]],
        [[[0.9, [10, 7]], [0.1, 0]], [[0.4, 2], [0.6, [3, 1]]]],
    ],
)
def test_pairs_below_chance_are_probabilities_with_values(data):
    with pytest.warns(mv.InputWarning, match="pairs below chance node B are read as probabilities with values"):
        assert averages(mv.Tree(data, roles=CHANCE)) == [9, 2.6]
    assert mv.Tree(data).to_list() == data


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('digraph { A -> 4 [label="90%"]; A -> 8 [label="20%"] }', "add up to 1.1"),
        ('digraph { A -> 4 [label="90%"]; A -> 8 }', "Only some moves"),
        ("digraph { A -> 4 [prob=90]; A -> 8 [prob=10] }", "from 0 to 1"),
        ("[[0.9, 0.3], [0.1, 0.8]]", "nodes, or probabilities with values"),
        ("[[0.9, 10], [0.2, 0]]", "must add up to 1"),
        ("{10: 0.9, 0: 0.1}", "the entries their probabilities"),
        ("[(0.9, 10), (0.1, 0)]", "For an outcome of chance"),
        ('{"A": [("B", 0.9), ("C", 0.1)], "B": 3, "C": 5}', "a node and its probability"),
    ],
)
def test_what_may_be_probabilities_is_never_dropped(text, message):
    with pytest.raises(mv.InputError, match=message):
        mv.Tree.parse(text, roles=("chance", "max"))
