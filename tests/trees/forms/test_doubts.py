"""Input that may have been meant otherwise. Everywhere else in the tests, an `InputWarning` is an error."""

import re

import networkx as nx
import pytest

import minimax_viz as mv

NESTED = [[3, 5], [2, 9]]
OUTLINE = "A\n  B\n    3\n    5\n  C\n    2\n    9"


def outline(root, left, right):
    return f"{root}\n  {left}\n    3\n    5\n  {right}\n    2\n    9"


def indented(text):
    return "".join(f"  {line}\n" for line in text.splitlines())


@pytest.mark.parametrize(
    ("text", "documented", "message"),
    [
        ("Exercise 1\n" + indented(OUTLINE), [NESTED], "'Exercise 1' is read as the root.*a title"),
        ("tree:\n" + indented(OUTLINE), [NESTED], "'tree:' is read as the root"),
        ("MIN starts\n" + indented(OUTLINE), [NESTED], "is read as the root|role is for one node"),
        ('{"A": {"B": [3, 5], "C": [2, 9]}}', [NESTED], "key 'A' is read as a move"),
        ('{"depth": 2, "tree": [[3, 5], [2, 9]]}', [2, NESTED], "key 'tree' is read as a move"),
        ('{"Tiefe": 2, "Baum": [[3, 5], [2, 9]]}', [2, NESTED], "key 'Baum' is read as a move"),
        ('[{"score": 3, "prob": 0.5}, {"score": 5, "prob": 0.5}]', [[3, 0.5], [5, 0.5]], "key 'score' at tree.0."),
        ('[{"Wert": 3, "W": 0.5}, {"Wert": 5, "W": 0.5}]', [[3, 0.5], [5, 0.5]], "key 'Wert'"),
        ('[{"B": [3, 5]}, {"C": [2, 9]}]', [[[3, 5]], [[2, 9]]], "key 'B'"),
        ('{"L": {"utility": 3}, "R": {"utility": 5}}', [[3], [5]], "key 'utility'"),
        ("{0.25: 3, 0.75: 5}", [3, 5], "key 0.25"),
        ("9 (best)\n5\n2\n3", [5, 2, 3], r"line 1, column 1: '9 \(best\)' is passed over"),
        ("9 (best)\n\n5\n2\n3", [5, 2, 3], "passed over as a heading"),
        ("D 3\n5\n2\n9", [5, 2, 9], "'D 3' is passed over"),
        ("D 3\n\n5\n\n2", [5, 2], "'D 3' is passed over"),
        ("D 3\nE 5\n9", 9, "'E 5' is passed over"),
        ("x, 5, 8\n2, 4, 6", [2, 4, 6], "'x, 5, 8' is passed over"),
        ("a,b,c\n3,5,", [3, 5], "3 headings, but 2 leaves"),
        ("x 5\n2 4", [2, 4], "'x 5' is passed over"),
        ("a 3 5 b: 2 9", [2, 9], "passed over as a label"),
        ("L: 3\nR: [2, 9]", [2, 9], "'L: 3' is passed over"),
        ("# A\n## B\n- 3\n- 5\n## C\n- 2\n- 9", [3, 5, 2, 9], "line 5.*'## C' is passed over as a comment"),
        ("# A\n## 4\n- 3\n- 5", [3, 5], "'## 4' is passed over as a comment"),
        ("3 12 8/2 4 6/14 5 2", [3, 12, 4, 4, 6 / 14, 5, 2], "column 6: '8/2' is read as a fraction"),
        ("[3,5/2,9]", [3, 2.5, 9], "'5/2' is read as a fraction"),
        ("[3 [3 [3] [5]] [2 [2] [9]]]", [3, [3, [3], [5]], [2, [2], [9]]], "forest"),
        ("MIN starts\n[[3, 5], [2, 9]]", NESTED, r"so MAX starts.*roles=\('min', 'max'\)"),
        ("# The minimiser is at the root\n" + OUTLINE, NESTED, "so MAX starts"),
        ("MAX moves second\n3 5", [3, 5], "so MAX starts"),
        ("The opponent is to move\n3\n5", [3, 5], "so MAX starts"),
        ("[[3, 5],\n [2, 9]]\n// MIN first", NESTED, "line 3.*so MAX starts"),
        ("min_tree = [[3, 5], [2, 9]]", NESTED, "so MAX starts"),
        (outline("A  # min", "B", "C"), NESTED, "so MAX starts"),
        ("MAX, then chance\n[[3, 5], [2, 9]]", NESTED, "no node is a chance node"),
        ("Three players\n[[1, 2, 3], [3, 2, 1]]", [[1, 2, 3], [3, 2, 1]], "players=3"),
        ("branching = 2\nleaves = [3, 5, 2, 9]", [3, 5, 2, 9], "branching=2"),
        (outline("A (min)", "B", "C"), NESTED, "role is for one node"),
        (outline("Minimiser", "B", "C"), NESTED, "'Minimiser' is read as only a name, and that node is MAX"),
        ('{"name": "MIN", "children": [3, 5]}', [3, 5], "'MIN' is read as only a name"),
        ("A\n  depth: 2\n  B\n    3", [2, [3]], "line 2.*'depth' is read as the name of a node"),
        ('["x", 5, 8]', [5, 8], "'x' is read as the root's name"),
        ('["A", 3, ["B", ["D", 3]], ["C", 2]]', [3, [3], 2], "If it is the value of 'A' itself"),
        ('{"start": "A", "A": ["B", "C"], "B": [3, 5], "C": [2, 9]}', [NESTED], "'start' is read as the root"),
        ('{"B (chance)": [3, 5], "C (chance)": [2, 9]}', NESTED, r"key 'B .chance.' at the root is read as a move"),
        ('{"d": 2, "utilities": [3, 5]}', [2, [3, 5]], "key 'utilities'"),
        ('{"A": [("B", 0.9), ("C", 0.1)], "B": 3, "C": 5}', [[3, 0.9], [5, 0.1]], "For a probability"),
        ("A\nB C\n3 5 2 9", [3, 5, 2, 9], "'A' is passed over as a title"),
        ("A: B C\nB: D E\nD: 3", 3, "'A: B C' is passed over as a title"),
        ("A -> B, C\n3 5", [3, 5], "'A -> B, C' is passed over as a title"),
        ("isMax = false\ntree = [[3, 5], [2, 9]]", NESTED, "so MAX starts"),
        ("If MAX starts it wins, but MIN starts\n[3, 5]", [3, 5], "so MAX starts"),
        ("A binary tree\n3 5 2 9", [3, 5, 2, 9], "branching=2"),
        ("depth = 2\nvalues = [3, 5, 2, 9]", [3, 5, 2, 9], "branching=2"),
        (",a,b\n0,3,5", [0, 3, 5], "'0' is read as the first leaf"),
        ("id,a,b\n1,3,5", [1, 3, 5], "'1' is read as the first leaf"),
        ("[\n  [3, 5],  # chance\n  [2, 9],\n]", NESTED, "no node is a chance node"),
        (outline("▽ A", "B", "C"), NESTED, "'▽ A' is read as only a name"),
        ("digraph { A -> {1 2}; 1 [utility=7]; 2 [utility=4] }", [1, 2], "read as 1, though its 'utility' is 7"),
        ("digraph { A -> B; B [label=3, value=7] }", [7], "read as 7, though its 'label' is 3"),
        ("digraph { A -> {3 5}; A [maximizing=false] }", [3, 5], "'maximizing=false' is passed over"),
        ("digraph { subgraph cluster0 { label=MIN; A } A -> {3 5} }", [3, 5], "so MAX starts"),
        ("digraph { A -> {3 5}; key [label=MIN, shape=plaintext] }", [3, 5], "so MAX starts"),
        ("digraph { A -> B -> 3; A [shape=invtriangle]; B [shape=circle] }", [[3]], "'B' is a circle among triangles"),
        ('digraph { A -> 3 [label="25%"]; A -> 5 [label="75%"] }', [3, 5], "is not read as a probability"),
    ],
)
def test_a_documented_reading_is_kept_with_a_warning(text, documented, message):
    with pytest.warns(mv.InputWarning) as caught:
        assert mv.Tree.parse(text).to_list() == documented
    assert re.search(message, str(caught[0].message))


@pytest.mark.parametrize(
    ("text", "leaves"),
    [
        ("Week 4\n[[3, 5], [2, 9]]", NESTED),
        ("Week 4\n" + OUTLINE, NESTED),
        ("Week 4\n3, 5", [3, 5]),
        ("Week 4\n3 5 2 9", [3, 5, 2, 9]),
        ("Week 4\n\n3\n5", [3, 5]),
        ("Week 4\nvalue\n3\n5", [3, 5]),
        ("leaf 1,leaf 2\n3,5", [3, 5]),
        ("# Course\n## Week 4\n- 3\n- 5  # the best", [3, 5]),
        ("Min-max search, in 10 min\nMAX moves first\n[[3, 5], [2, 9]]", NESTED),
        ("[\n  [3, 5],  # a MIN node\n  [2, 9],  # another\n]", NESTED),
        (outline("A", "B  # min", "C  # min"), NESTED),
        (outline("max1", "min1", "min2"), NESTED),
        ("A\n  B\n    3\n    5", [[3, 5]]),
        ("A\n  value: 3\n  value: 5", [3, 5]),
        ("[1, 1/2, 3]", [1, 0.5, 3]),
        ("1/4 1/2 3/4", [0.25, 0.5, 0.75]),
        ("1. 3. 5.", [1, 3, 5]),
        ("[3, [3, [5]]]", [3, [3, [5]]]),
        ('{"L": {"l": 3}, "R": 4}', [[3], 4]),
        ('[{"l": 3, "r": 5}, {"l": 2, "r": 9}]', NESTED),
        ('[{"move": "score", "value": 3}, 5]', [3, 5]),
        ("# MAX moves first, then MIN\n[[3, 5], [2, 9]]", NESTED),
        ("Root is MAX, and its children are MIN\n[[3, 5], [2, 9]]", NESTED),
        ("Which is the best move to play?\n[[3, 5], [2, 9]]", NESTED),
        ("Last chance (max. 5 points, do not prune)\n[[3, 5], [2, 9]]", NESTED),
        ('{"L": [[3, 5], [1, 2]], "R": 4}', [[[3, 5], [1, 2]], 4]),
        ('[{"a": 3, "b": [1, 2]}, 4]', [[3, [1, 2]], 4]),
        ("depth = 2\ntree = [  # to depth two\n [3, 5],\n [2, 9]]", NESTED),
        ("A\n  take=1: 3\n  take=2: 5", [3, 5]),
    ],
)
def test_what_cannot_be_data_is_passed_over_in_silence(text, leaves):
    assert mv.Tree.parse(text).to_list() == leaves


def test_an_option_settles_the_doubt():
    for roles, value in ((("min", "max"), 5), (("max", "min"), 3)):
        assert mv.minimax(mv.Tree.parse("MIN starts\n[[3, 5], [2, 9]]", roles=roles)).value == value
    assert mv.Tree.parse("3\n5\n# right\n2\n9", branching=2).to_list() == NESTED


@pytest.mark.parametrize("role", ["{0} {1}", "{1} {0}", "{1}: {0}", "{0}: {1}", "{1} ({0} node)", "{1} - {0} player"])
@pytest.mark.parametrize("spell", [str.title, str.lower, str.upper])
def test_a_role_beside_a_short_name_is_used(role, spell):
    labels = [role.format(spell(word), name) for word, name in [("min", "A"), ("max", "B"), ("max", "C")]]
    search = mv.minimax(mv.Tree.parse(outline(*labels)))
    assert (search.value, search.best_move[0]) == (5, "B")


@pytest.mark.parametrize("label", ["MIN: ", "min = ", "(min) ", "Min node: "])
def test_a_role_before_the_brackets_says_who_starts(label):
    assert mv.Tree.parse(label + "[[3, 5], [2, 9]]") == mv.Tree(NESTED, roles=("min", "max"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1. 3 5 2 9", "number of an exercise, or a leaf"),
        ("1.\n3\n5", "number of an exercise, or a leaf"),
        ("A\n  E: 3, F: 5\n  4", "more than one value"),
        ('["A", ["x", 5, 8], [2, 4, 6]]', "a name, or a leaf"),
        ('[["x", 5, 8], [2, 4, 6]]', "'x', which is not a number"),
        ("\\begin{forest}\n[3 [3] [5]]\n\\end{forest}", "LaTeX, which is not read. Keep only"),
        ("[A [B [3] [5]] [C [2] [9]]]", "forest, which is not read"),
        ("graph TD\n  A --> B\n  A --> C", "Mermaid.*in DOT"),
        ("A -> B\nA -> C\nB = 3\nC = 5", "list of edges.*in DOT"),
        ("((3,5)B,(2,9)C)A;", "Newick"),
        ('<node name="A"><leaf value="3"/></node>', "XML"),
        ('EFG 2 R "Game" { "One" "Two" }\np "" 1 1 "" { "L" "R" } 0', "Gambit"),
    ],
)
def test_what_has_no_documented_reading_is_refused(text, message):
    with pytest.raises(mv.InputError, match=message):
        mv.Tree.parse(text)


def test_a_graphs_other_attributes_give_roles_and_raise_doubts():
    graph = nx.DiGraph([("A", "B", {"weight": 0.25}), ("A", "C", {"weight": 0.75})])
    graph.add_nodes_from([("A", {"type": "MIN"}), ("B", {"value": 3}), ("C", {"value": 5})])
    with pytest.warns(mv.InputWarning, match="'weight' of the edges below 'A' is not read as a probability"):
        assert mv.minimax(graph).value == 3


def test_a_warning_comes_once_and_points_at_the_users_line_and_file(tmp_path):
    (path := tmp_path / "tree.json").write_text('[{"score": 3}, {"score": 5}]')
    with pytest.warns(mv.InputWarning, match="tree.json: At line 1, column 2") as caught:
        mv.Tree.load(path)
    assert [each.filename for each in caught] == [__file__]
    assert issubclass(mv.InputWarning, UserWarning)
