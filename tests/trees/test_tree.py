import copy
import gc
import itertools
import pickle
import tracemalloc
from decimal import Decimal
from fractions import Fraction
from math import inf, nan
from unittest.mock import MagicMock

import numpy as np
import pytest
from helpers import TEXTBOOK
from internals import progress

import minimax_viz as mv


def names(tree):
    return [name for _, name in sorted(mv.minimax(tree).graph.nodes(data="name"), key=lambda n: (len(n[0]), n[0]))]


def test_a_tree_copies_its_data_and_cannot_be_changed():
    data = [[3, 5], [2, 9]]
    tree = mv.Tree(data)
    data[0][0] = tree.to_list()[0][0] = 99
    assert tree.to_list() == [[3, 5], [2, 9]]
    with pytest.raises(AttributeError):
        tree.player = 1


def test_trees_are_equal_by_value():
    tree = mv.Tree(TEXTBOOK)
    assert len({tree, mv.Tree(tree), pickle.loads(pickle.dumps(tree)), copy.deepcopy(tree)}) == 1
    assert tree != mv.Tree(TEXTBOOK, roles=("min", "max")) == mv.Tree(tree, roles="MIN, MAX")
    assert mv.Tree([[1, 2], 3]) != mv.Tree([1, [2, 3]])


def test_letters_go_level_by_level_and_pass_over_names_in_use():
    assert names([[1, {"name": "B", "value": 2}], 3]) == ["A", "C", "D", "E", "B"]
    assert names(list(range(27)))[-3:] == ["Z", "AA", "AB"]


def test_a_move_is_the_move_else_the_name_else_the_index():
    tree = mv.Tree([{"move": "L", "name": "x", "value": 1}, {"name": "y", "value": 2}, 3])
    assert tree.moves() == ("L", "y", 2)


def test_siblings_with_one_name_are_told_apart_by_index():
    assert mv.minimax([{"name": "x", "value": 1}, {"name": "x", "value": 2}]).best_move == 1


def test_roles_repeat_and_a_nodes_own_role_wins():
    graph = mv.minimax(mv.Tree([[[[1]]], {"role": "MAX", "children": [2]}], roles=("max", "min", "min"))).graph
    assert [graph.nodes[(0,) * depth]["role"] for depth in range(5)] == ["max", "min", "min", "max", "min"]
    assert graph.nodes[(1,)]["role"] == "max"


def test_any_real_number_becomes_a_plain_one():
    leaves = mv.Tree([np.int64(3), np.float32(0.5), Fraction(1, 4), Fraction(4, 2), Decimal("2.5"), "−7"]).to_list()
    assert [(leaf, type(leaf)) for leaf in leaves] == [
        (3, int),
        (0.5, float),
        (0.25, float),
        (2, int),
        (2.5, float),
        (-7, int),
    ]


def test_tuples_are_children_unless_they_sit_in_a_list():
    assert mv.Tree(((3, 5), (2, 9))) == mv.Tree(np.array([[3, 5], [2, 9]])) == mv.Tree([[3, 5], [2, 9]])
    assert mv.Tree([(3, 5), (2, 9)]) == mv.Tree([[3, 5], [2, 9]], players=2) == mv.Tree([{"value": [3, 5]}, (2, 9)])


def test_rounded_probabilities_are_read_as_what_they_stand_for():
    die = mv.Tree({"role": "chance", "children": [{"value": n, "probability": 0.33} for n in range(3)]})
    assert die.probability(0) == pytest.approx(1 / 3)


def test_from_leaves_fills_a_uniform_tree():
    assert mv.Tree.from_leaves([3, 12, 8, 2, 4, 6, 14, 5, 2], 3).to_list() == TEXTBOOK
    with pytest.raises(mv.InputError, match=r"6 leaves.*4 or 8"):
        mv.Tree.from_leaves(range(6))


def test_a_seed_always_gives_the_same_tree():
    assert mv.Tree.random(2, 3, seed=7).to_list() == [[6, 3, 13], [1, 11, 7], [1, 10, 0]]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "the root is empty"),
        ([[1], []], r"tree\[1\] is empty"),
        ([1, [2, nan]], r"tree\[1\]\[1\] is nan"),
        ([1, None], "is None"),
        ([1, True], "is True"),
        ([1, Decimal("NaN")], "not a number"),
        ([1, "seven"], "'seven'"),
        ("[1, 2]", "Tree.parse"),
        ({"name": "A", "childen": [1]}, "Did you mean 'children'"),
        ({"name": "A"}, "needs a 'value'"),
        ({"children": 3}, "must be a list"),
        ({"role": "mix", "children": [1]}, "Unknown role 'mix'"),
        ([{"move": "a", "value": 1}, {"move": "a", "value": 2}], "move 'a' twice"),
        ([(1, 2), (1, 2, 3)], "Node C.*2 numbers"),
        ([{"value": 1, "probability": 1}], "not a chance node"),
        ({"role": "chance", "children": [{"value": 1, "probability": 0.5}, 2]}, "Only some"),
        ({"role": "chance", "children": [{"value": 1, "probability": 0.9}]}, "add up to 0.9"),
        ({"role": "chance", "children": [{"value": 1, "probability": p} for p in (1.5, -0.5)]}, "from 0 to 1"),
        ({"role": "chance", "children": [[inf]]}, "cannot weigh infinity"),
    ],
)
def test_bad_data_is_refused_with_its_place(data, message):
    with pytest.raises(mv.InputError, match=message):
        mv.Tree(data)


def test_a_list_that_holds_itself_is_refused_but_one_used_twice_is_not():
    part = [1, 2]
    assert mv.Tree([part, part]).to_list() == [[1, 2], [1, 2]]
    part.append(part)
    with pytest.raises(mv.InputError, match="holds itself"):
        mv.Tree(part)


@pytest.mark.parametrize("wrap", [lambda below: [below], lambda below: {"children": [below]}])
def test_200_levels_are_allowed_and_201_are_not(wrap):
    data = 7
    for _ in range(200):
        data = wrap(data)
    assert mv.alphabeta(data).value == 7
    assert mv.Tree.parse(repr(data)) == mv.Tree(data)
    with pytest.raises(mv.LimitError, match="200 levels"):
        mv.Tree(wrap(data))


def test_a_vast_tree_is_refused_without_being_built():
    data = 1
    for _ in range(100):
        data = [data, data]
    for build in (lambda: mv.Tree(data), lambda: mv.Tree.random(100, 2)):
        with pytest.raises(mv.LimitError, match="nodes"):
            build()


@pytest.mark.parametrize("leaves", [range(2**70), range(2**23), itertools.count()])
def test_too_many_leaves_are_refused_before_they_are_grouped(leaves):
    with pytest.raises(mv.LimitError, match="10,000,000 nodes"):
        mv.Tree.from_leaves(leaves)


def test_the_deepest_tree_can_be_copied_and_pickled():
    tree = mv.Tree.parse("[" * 199 + '{"L": 1, "R": 2}' + "]" * 199, roles=("min", "chance"))
    assert copy.deepcopy(tree) == copy.copy(tree) == pickle.loads(pickle.dumps(tree)) == tree


def test_a_leaf_of_thousands_of_digits_is_refused_as_such():
    for data in ([10**5000, 1], {"L": [-(10**5000)], "R": 1}, [(10**5000, 1)]):
        with pytest.raises(mv.InputError, match="over 4,000 digits"):
            mv.Tree(data)
    with pytest.raises(mv.InputError, match="too large a number"):
        mv.Tree.parse(f"[{'9' * 5000}, 1]")
    assert "5000" in str(mv.minimax(mv.Nim(1), evaluate=lambda position, player: 10**5000))


@pytest.mark.parametrize("make", [lambda lists: mv.Tree.random(13, 2, seed=1), mv.Tree])
def test_a_node_takes_about_200_bytes_even_while_the_tree_is_made(make):
    lists = mv.Tree.random(13, 2).to_list()
    tracemalloc.start()
    make(lists)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak / 2**14 < 230


def test_making_a_large_tree_shows_progress(monkeypatch):
    bars = []
    monkeypatch.setattr(progress, "progress_bar", lambda *labels: bars.append(labels) or MagicMock())
    mv.Tree.random(3, 2)
    assert not bars
    mv.Tree.parse(repr(mv.Tree.random(2, 150).to_list()))
    tasks = ["Choosing the leaves", "Making the tree", "Reading the text", "Reading the tree", "Making the tree"]
    assert [task for task, _, _ in bars] == tasks


@pytest.mark.parametrize("running", [True, False])
def test_the_garbage_collector_is_left_as_it_was_found(running):
    (gc.enable if running else gc.disable)()
    try:
        mv.Tree.random(2, 2)
        with pytest.raises(mv.InputError):
            mv.Tree.parse("[3, 5")
        assert gc.isenabled() == running
    finally:
        gc.enable()


def test_the_garbage_that_the_dot_parser_makes_is_collected_while_it_reads():
    text = "digraph { " + " ".join(f"R -> L{n}; L{n} [label={n}];" for n in range(40)) + " }"
    mv.Tree.parse(text)  # Importing the parser sets off collections too.
    collections, thresholds = [], gc.get_threshold()
    gc.set_threshold(700)  # As Python 3.11 has it. The tests collect less often.
    gc.callbacks.append(lambda phase, details: collections.append(phase))
    try:
        mv.Tree.parse(text)
    finally:
        gc.callbacks.pop()
        gc.set_threshold(*thresholds)
    assert collections.count("start") > 10
