import subprocess
import sys

import networkx as nx
import numpy as np
import pytest
from helpers import ROLES, THREE, trees
from hypothesis import given

import minimax_viz as mv

NAMED = mv.Tree(
    {"name": "A", "children": [{"name": "B", "children": [("E", 3), ("F", 5)]}, {"name": "C", "value": 4}]},
)


def graph_of(edges, **values):
    graph = nx.DiGraph([tuple(edge) for edge in edges.split()])
    nx.set_node_attributes(graph, values, "value")
    return graph


def test_a_dict_may_be_keyed_by_move():
    tree = mv.Tree({"roll": {"l": 3, (0, 1): 5}, "stop": {"value": 4}})
    assert (tree.to_list(), tree.moves(), tree.play("roll").moves()) == ([[3, 5], 4], ("roll", "stop"), ("l", (0, 1)))


def test_a_node_called_e_is_no_set_of_edges():
    for data in ({"A": ["E", 4], "E": [("l", 3), ("m", 5)]}, {"E": [("l", 3), ("m", 5)], "F": 4}):
        assert mv.Tree(data).to_list() == [[3, 5], 4]


def test_a_list_under_two_moves_keeps_both():
    part = [1, 2]
    assert mv.Tree({"L": part, "R": part}).moves() == ("L", "R")


@pytest.mark.parametrize(
    "data",
    [
        {"A": ["B", "C"], "B": ["E", "F"], "C": 4, "E": 3, "F": 5},
        {"C": 4, "B": [("E", 3), ("F", 5)], "A": ["B", "C"]},
        {"A": ("B", "C"), "B": (("E", 3), ("F", 5)), "C": {"value": 4}},
        ("A", [("B", [["E", 3], ("F", 5)]), ("C", 4)]),
        graph_of("AB AC BE BF", C=4, E=3, F=5),
    ],
)
def test_every_form_with_names_gives_the_same_tree(data):
    assert mv.Tree(data) == NAMED
    assert mv.minimax(data).best_move == "C"


def test_an_adjacency_dict_may_key_its_children_by_move():
    tree = mv.Tree({"A": {"a1": "B", "a2": "C"}, "B": {"b1": 3, "b2": 5}, "C": [2, 9]})
    assert (tree.name, tree.moves(), tree.play("a1").name) == ("A", ("a1", "a2"), "B")


def test_a_node_with_two_parents_appears_below_both():
    adjacency = {"A": ["B", "C"], "B": ["D"], "C": ["D", "E"], "D": 1, "E": 2}
    assert mv.Tree(adjacency).to_list() == [[1], [1, 2]]
    assert mv.Tree(adjacency) == mv.Tree(graph_of("AB AC BD CD CE", D=1, E=2))


def test_payoffs_work_in_every_form():
    for data in ({"L": (1, 2), "R": (3, 4)}, {"A": ["B", "C"], "B": (1, 2), "C": (3, 4)}, [("E", (1, 2)), (3, 4)]):
        assert mv.maxn(data).value == (3, 4)
    assert mv.Tree([np.array([1, 2]), np.array([3, 4])], players=2) == mv.Tree([(1, 2), (3, 4)])


def test_a_graph_gives_roles_moves_and_probabilities():
    graph = nx.DiGraph()
    graph.add_node(0, role="chance", colour="red")
    graph.add_nodes_from([(1, {"Value": 8}), (2, {"value": 0, "label": "bust"})])
    graph.add_edges_from([(0, 1, {"probability": 0.25, "move": "six"}), (0, 2, {"probability": 0.75})])
    assert (mv.Tree(graph).moves(), mv.expectiminimax(graph).value) == (("six", "bust"), 2)


@given(trees(), ROLES)
def test_the_graph_of_a_search_reads_back_whatever_was_skipped_or_reordered(data, roles):
    tree = mv.Tree(data, roles=roles)
    assert mv.Tree(mv.alphabeta(tree, order="best").graph) == mv.Tree(mv.negamax(tree).graph) == tree


def test_graphs_of_payoffs_and_of_chance_read_back():
    for tree in (mv.Tree(THREE), mv.Tree(THREE).play(1)):
        assert mv.Tree(mv.maxn(tree).graph) == mv.Tree(mv.paranoid(tree).graph) == tree
    dice = mv.Tree([[1, 2, 3], [4, 5]], roles=("max", "chance"))
    assert mv.Tree(mv.expectiminimax(dice).graph) == dice


def test_a_games_graph_reads_as_a_tree_unless_negamax_flipped_its_values():
    search = mv.minimax(mv.Nim(1, 2))
    assert mv.minimax(search.graph).principal_variation == search.principal_variation
    with pytest.raises(mv.InputError, match="negamax"):
        mv.Tree(mv.negamax(mv.Nim(1, 2)).graph)


def test_reading_a_tree_does_not_import_networkx():
    code = "import sys, minimax_viz as mv; mv.minimax({'L': 1, 'R': 2}); sys.exit('networkx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"move": 3, "stay": 4}, "one node, or be keyed by move"),
        ({"childen": [1, 2]}, "Did you mean 'children'"),
        ({0: [1, 2], 1: [3, 5], 2: [4, 9]}, "adjacency dict, or a move"),
        ((("1", 3), ("2", 5)), "a name, or two numbers"),
        ({"L": {"move": "R", "value": 1}, "M": 2}, "second move"),
        ({"L": {"l": None}, "R": 2}, r"tree\['L'\]\['l'\] is None"),
        ({}, "needs a 'value'"),
        ([["N/A", 3], [2, 9]], "'N/A', which is not a number"),
        ([{3, 5}], "no order"),
        ({"A": ["B"], "B": ["C"], "C": ["B"]}, "cycle, 'B' -> 'C' -> 'B'"),
        ({"A": ["A"]}, "cycle"),
        ({"A": ["B"], "B": [1], "C": [2]}, "2 roots: 'A' and 'C'"),
        ({"A": ["B", "C"], "B": ["D", 3], "C": [2]}, "'D' of 'B' is neither a key nor a number"),
        (graph_of("AB BC CB"), "cycle"),
        (graph_of("AC BC", C=1), "2 roots"),
        (graph_of("AB AC", B=1), "'C' of the graph has no 'value'"),
        (nx.DiGraph(), "empty"),
        (nx.path_graph(2), "undirected"),
    ],
)
def test_unclear_or_broken_data_is_refused_with_the_reason(data, message):
    with pytest.raises(mv.InputError, match=message):
        mv.minimax(data)


@pytest.mark.filterwarnings("ignore::minimax_viz.InputWarning")  # A lone outermost key names the root.
def test_every_form_stops_at_200_levels():
    def forms(levels):
        by_move, graph = 7, nx.path_graph(levels + 1, nx.DiGraph)
        graph.nodes[levels]["value"] = 7
        for _ in range(levels):
            by_move = {"on": by_move}
        return {"on": by_move}, graph, {**{f"N{n}": [f"N{n + 1}"] for n in range(levels)}, f"N{levels}": 7}

    assert [mv.minimax(data).value for data in forms(200)] == [7, 7, 7]
    for data in (*forms(201), *forms(5000)):
        with pytest.raises(mv.LimitError, match="200 levels"):
            mv.Tree(data)


def test_sharing_cannot_blow_a_small_graph_up():
    ladder = {f"N{n}": [f"N{n + 1}"] * 2 for n in range(22)}
    graph = nx.MultiDiGraph([(parent, child) for parent, children in ladder.items() for child in children])
    graph.nodes["N22"]["value"] = 1
    for data in ({**ladder, "N22": 1}, graph):
        with pytest.raises(mv.LimitError, match="several parents"):
            mv.Tree(data)
