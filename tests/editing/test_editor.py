"""The editor's messages: each change to the tree, and what is said of it."""

import random
import re

import pytest
from helpers import AVERAGES, TEXTBOOK, THREE, seeded_tree

import minimax_viz as mv

SMALL = [[3, 5], [2, 9]]


class Hands:
    """Works an editor as its page does."""

    def __init__(self, *arguments, **options):
        self.editor = mv.edit(*arguments, **options)
        self.widget = self.editor._display_()

    def do(self, action, node=(), value=""):
        self.widget.receive({"action": action, "node": "".join(f"{index}/" for index in node), "value": value})
        return self.widget.state


def test_it_starts_from_its_tree_and_options_or_from_a_tree_with_a_cut():
    editor = mv.edit([[3, 5], [3, 9]], prune_on_equal=False)
    assert (editor.tree, editor.search.stats.leaves) == (mv.Tree([[3, 5], [3, 9]]), 4)
    assert mv.edit().search.stats.cutoffs == 1


@pytest.mark.parametrize(
    ("action", "node", "value", "tree", "news"),
    [
        (
            "value",
            (1, 0),
            "4",
            [[3, 5], [4, 9]],
            "Now both leaves of C are read. A is now worth 4, and MAX moves to C.",
        ),
        ("value", (1, 1), " −1/2", [[3, 5], [2, -0.5]], "A is still worth 3. The search reads 3 leaves, as before."),
        ("add", (1,), "", [[3, 5], [2, 9, 0]], "Now C’s 3rd leaf is pruned. A is still worth 3."),
        ("add", (0, 1), "", [[3, [5]], [2, 9]], "A is still worth 3. The search reads 3 leaves, as before."),
        ("remove", (0, 1), "", [[3], [2, 9]], "A is still worth 3. The search reads 2 leaves, where it read 3."),
        (
            "left",
            (1,),
            "",
            [[2, 9], [3, 5]],
            "The nodes are named afresh. Now both leaves of B are read. A is still worth 3.",
        ),
        ("right", (1, 0), "", [[3, 5], [9, 2]], "Now both leaves of C are read. A is still worth 3."),
    ],
)
def test_a_change_gives_its_tree_and_its_news_and_is_undone(action, node, value, tree, news):
    hands = Hands(SMALL)
    state = hands.do(action, node, value)
    assert (hands.editor.tree, state["text"], state["news"]) == (mv.Tree(tree), str(tree), news)
    assert hands.editor.search.stats == mv.alphabeta(tree).stats
    assert not hands.do("undo")["undo"]
    assert hands.editor.tree == mv.Tree(SMALL)


def test_the_news_names_the_topmost_nodes_that_are_pruned_or_searched():
    hands = Hands([[[4, 6], [7, 9]], [[1, 2], [8, 5]]])
    assert hands.do("value", (1, 0, 0), "7")["news"].startswith("Now G is searched.")
    assert hands.do("value", (1, 0, 0), "1")["news"].startswith("Now G is pruned.")
    hands = Hands(TEXTBOOK)
    assert hands.do("value", (2, 0), "1")["news"].startswith("Now 2 of the 3 leaves of D are pruned.")
    assert hands.do("algorithm", value="minimax")["news"].startswith("Now C’s 2nd leaf, C’s 3rd leaf, D’s 2nd leaf")


@pytest.mark.parametrize("text", ["seven", "1,5", "nan", "1e999", "3 4", "<b>"])
def test_what_is_no_number_is_refused_and_nothing_is_lost(text):
    hands = Hands(SMALL)
    before = hands.do("value", (1, 0), "4")
    after = hands.do("value", (0, 0), text)
    assert after["error"].startswith(f"{text!r} is ")
    assert {key for key in after if after[key] != before[key]} == {"error", "version"}
    assert hands.do("undo")["text"] == str(SMALL)


def test_a_change_that_cannot_be_made_or_searched_leaves_all_as_it_was():
    hands = Hands([{"value": 1, "children": [3, 5]}, 4], depth=1, order="best")
    assert "has no estimate" in hands.do("text", value=str(SMALL))["error"]
    assert "root" in hands.do("remove")["error"]
    assert "order decides" in hands.do("right", (0,))["error"]
    assert "nothing to undo" in hands.do("undo")["error"]
    assert hands.editor.tree.to_list() == [[3, 5], 4]
    assert "first of its siblings" in Hands(SMALL).do("left", (0,))["error"]


def test_a_leaf_at_the_depth_limit_keeps_its_value_as_its_estimate():
    hands = Hands(SMALL, depth=2)
    hands.do("add", (0, 0))
    assert (hands.editor.tree.to_list(), hands.editor.search.value) == ([[[3], 5], [2, 9]], 3)


def test_the_page_is_told_the_new_id_of_each_node_that_is_left():
    hands = Hands([[3], 2, [6]])
    assert hands.do("remove", (0,))["newIds"] == {"": "", "1/": "0/", "2/": "1/", "2/0/": "1/0/"}
    assert hands.do("undo")["newIds"] == {"": "", "0/": "1/", "1/": "2/", "1/0/": "2/0/"}


def test_typing_a_leafs_own_value_gives_nothing_to_undo():
    assert not Hands(SMALL).do("value", (0, 0), "3")["undo"]


def test_a_node_that_loses_its_last_child_becomes_a_leaf_with_that_value():
    hands = Hands([[[7, 8]], 2])
    assert (hands.do("remove", (0, 0))["selected"], hands.editor.tree) == ("0/", mv.Tree([7, 2]))


def test_swapping_lets_min_start_and_keeps_chance_where_it_is():
    hands = Hands(SMALL)
    assert hands.do("swap")["text"] == "MIN: [[3, 5], [2, 9]]"
    hands.do("add", (0, 0))
    assert hands.editor.tree == mv.Tree([[[3], 5], [2, 9]], roles=("min", "max"))
    hands = Hands(mv.Tree([[[1, 2]]], roles=("max", "chance", "min")), "expectiminimax")
    hands.do("swap")
    assert hands.editor.tree == mv.Tree([[[1, 2]]], roles=("min", "chance", "max"))


def test_names_and_moves_go_with_their_nodes():
    hands = Hands({"L": {"name": "safe", "children": [3, 5]}, "R": {"name": "bold", "children": [4, 9]}})
    hands.do("left", (1,))
    assert (hands.editor.tree.moves(), hands.editor.tree.play("R").name) == (("R", "L"), "bold")
    hands = Hands({1: 5, 2: 6})
    hands.do("add")
    assert hands.editor.tree.moves() == (1, 2, 3)


def test_probabilities_keep_their_proportions():
    outcomes = [{"probability": 0.75, "value": 4}, {"probability": 0.25, "value": 8}]
    hands = Hands({"role": "chance", "children": outcomes}, "expectiminimax")
    hands.do("add")
    assert list(map(hands.editor.tree.probability, range(3))) == pytest.approx([1 / 2, 1 / 6, 1 / 3])
    hands.do("remove", (0,))
    assert list(map(hands.editor.tree.probability, range(2))) == pytest.approx([1 / 3, 2 / 3])


def test_a_payoff_is_typed_as_its_numbers():
    hands = Hands(THREE, "maxn")
    assert hands.widget.state["nodes"]["0/0/"]["value"] == "6, 3, 1"
    assert "Type 3 numbers" in hands.do("value", (0, 0), "5")["error"]
    for text in ("9 8 7", "(9, 8, 7)"):
        assert hands.do("value", (0, 0), text)["error"] == ""
        assert hands.editor.search.value == (9, 8, 7)
    hands.do("swap")
    assert hands.editor.tree.player == 1


def test_an_algorithm_gets_the_options_that_it_takes_and_they_come_back():
    hands = Hands([[3, 5], [3, 9], [2, 1]], prune_on_equal=False, shapes="circles")
    leaves = {}
    for algorithm in reversed(hands.widget.state["algorithms"]):
        assert hands.do("algorithm", value=algorithm)["error"] == ""
        leaves[algorithm] = hands.editor.search.stats.leaves
    assert leaves == {"alphabeta": 5, "minimax": 6, "negamax": 6, "expectimax": 6}


def test_negamax_says_whose_value_is_typed_and_calls_no_value_new_that_is_not():
    state = Hands(mv.Tree(SMALL, roles=("min", "max"))).do("algorithm", value="negamax")
    assert state["nodes"]["0/0/"]["name"] == "B’s 1st leaf, for MAX"
    assert "A is worth −5 for MIN." in state["news"]


def test_a_text_replaces_the_tree_and_brings_the_algorithm_that_it_needs():
    hands = Hands(SMALL)
    assert "column 10" in hands.do("text", value="[[1, 2], x]")["error"]
    assert hands.do("text", value=str(THREE))["algorithm"] == "maxn"
    assert "the root is MIN" in hands.do("text", value='{"role": "min", "children": [[1, 2], [3, 4]]}')["warning"]
    assert (hands.do("undo")["warning"], hands.editor.tree) == ("", mv.Tree(THREE))
    assert hands.do("undo")["algorithm"] == "alphabeta"


STARTS = [
    (seeded_tree(random.Random(1)), "alphabeta"),
    (mv.Tree(TEXTBOOK, roles=("min", "max")), "alphabeta"),
    ({"L": {"l": 3, "r": 5}, "R": {"name": "MIN", "children": [("E", 2), 7]}}, "alphabeta"),
    (AVERAGES, "expectiminimax"),
    (THREE, "maxn"),
]


@pytest.mark.parametrize(("start", "algorithm"), STARTS)
def test_after_any_changes_the_text_is_the_tree_and_undo_leads_back(start, algorithm):
    hands, rng, trees = Hands(start, algorithm), random.Random(0), []
    for action in rng.choices(["add", "add", "remove", "left", "right", "swap"], k=14):
        before = hands.editor.tree
        state = hands.do(action, rng.choice(list(hands.editor.search.graph)))
        assert re.fullmatch("|The root .*|That is the .*", state["error"])
        assert mv.edit(state["text"], algorithm).tree == hands.editor.tree
        if hands.editor.tree != before:
            trees.append(before)
    assert len(trees) > 5
    for tree in reversed(trees):
        hands.do("undo")
        assert hands.editor.tree == tree


def test_the_news_speaks_of_pruning_just_when_a_new_value_changes_what_is_read():
    def unread():
        return {node for node, visited in hands.editor.search.graph.nodes(data="visited") if not visited}

    hands, rng, kinds = Hands([[[4, 6], [7, 9]], [[1, 2], [8, 5]]]), random.Random(0), set()
    for _ in range(30):
        before, value = unread(), hands.editor.search.value
        news = hands.do("value", rng.choices(range(2), k=3), str(rng.randrange(10)))["news"]
        assert bool(re.search("(is|are) (read|searched)", news)) == bool(before - unread())
        assert ("pruned" in news) == bool(unread() - before)
        assert ("still worth" in news) == (hands.editor.search.value == value)
        kinds.add((bool(before - unread()), bool(unread() - before)))
    assert len(kinds) >= 3


def test_the_still_has_the_last_tree_and_its_text_as_text():
    hands = Hands([("<i>", 3), 5])
    hands.do("value", (1,), "1")
    still = hands.editor._repr_mimebundle_()
    assert mv.Tree.parse(still["text/plain"]) == mv.Tree([("<i>", 3), 1])
    assert "&lt;i&gt;" in still["text/html"]
    assert "<i>" not in still["text/html"]
    assert still["image/png"] == hands.editor.search.show(step=-1, code=False).still


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        ([mv.Othello()], {}, "not a game of Othello"),
        ([mv.minimax(SMALL)], {}, "not a search"),
        ([SMALL, "mcts"], {}, "alphabeta"),
        ([SMALL, "minimax"], {"prune_on_equal": False}, "prune_on_equal"),
        ([SMALL], {"shapes": "stars"}, "stars"),
        ([THREE], {}, "Use maxn|use maxn"),
        (["week4.json"], {}, "week4.json"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, options, cause):
    with pytest.raises(mv.InputError, match=cause):
        mv.edit(*arguments, **options)
