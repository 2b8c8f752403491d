import json
from math import inf

import pytest
from helpers import trees
from hypothesis import given

import minimax_viz as mv

CLEAN = [[3, -5], [2, 9]]


@given(trees())
def test_json_and_python_literals_read_back(data):
    for text in (repr(data), json.dumps(data, indent=2)):
        assert mv.Tree.parse(text).to_list() == data


@pytest.mark.parametrize(
    "text",
    [
        "[[+3, −5,], [2, 9,],]",
        "((3, -5), (2, 9))",
        "tree = [[3, -5],  # left\n [2, 9]];  # week 4",
        "Exercise 2 (week 4)\n\n[[3,\u00a0-5], [2, 9]]\n",
        "```python\n[[3, -5], [2, 9]]\n```",
        "{“name”: “A”, 'children': [[3, -5], [2, 9]], \"value\": null}",
        "((3 −5)\n (2 9))",
        "{{3,-5},{2,9}}",
        "[[3;-5];[2;9]]",
        "[[3 -5], [2 9]]",
        "/* week 4\n * [[1, 2], [3, 4]]\n */\nexport const tree: number[][] = [[3, -5], /* right */ [2, 9]];",
        "let tree = {name: 'A', children: [{children: [{value: 3}, -5]}, [2, 9]]}; // done",
        "static final int[][] TREE = new int[][] {{3, -5}, new int[]{2, 9}};",
        "double tree[2][2] =\n{\n  {3.0f, -5d},\n  {2L, 9}\n};",
        "List<List<Integer>> tree = List.of(List.of(3, -5), Arrays.asList(2, 9));",
        "import numpy as np\ntree = np.array([[3, -5], [np.int64(2), Fraction(18, 2)]])",
        "Tree([[3, -5], [2, 9]])",
        "def tree():\n    return [[3, -5], [2, 9]]",
        "1. Minimax [5 marks]\n=====\n(a) Find the value (week 4)\n    [[3, -5], [2, 9]]",
        "Week: 4\n(b) Tree: `[[3, -5], [2, 9]]`.",
        '"[[3, -5], [2, 9]]",,',
        '[[["E", 3], ("F", -5)], [2, 9]]',
        "{L: {0: 3, (1, 2): -5}, R: [2, 9]}",
        '{"A": ["B", "C"], "B": [3, -5], "C": [2, 9]}',
        "A\n  B\n    3\n    -5\n  C\n    2\n    9",
        "Exercise 2\n\n* A:\n\t• B  # left\n\t\t- 3\n\t\t- -5\n\n\t• C\n\t\t1. G = 2\n\t\t2. H: 9",
        "A\n├── B\n│   ├── 3\n│   └── −5\n└── C\n    ├── 2\n    └── 9",
        "A,,\n,B,\n,,3\n,,-5\n,C,\n,,2\n,,9",
    ],
)
def test_text_as_people_paste_it_reads_like_the_clean_one(text):
    assert mv.Tree.parse(text).to_list() == CLEAN


def test_infinity_has_many_spellings():
    assert mv.Tree.parse("[inf, -Infinity, ∞, -math.inf, float('-inf')]").to_list() == [inf, -inf, inf, -inf, -inf]


def test_escapes_in_names_are_read():
    assert mv.Tree.parse(json.dumps({"name": 'é"😀', "value": 1})).name == 'é"😀'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no tree"),
        ("[[3, 5],\n [2, 9]", "line 1, column 1.*never closed"),
        ("[[3, 5],\n [2, 9)]", r"line 2, column 7.*cannot close"),
        ("[3, 5]]", "column 7.*after the tree"),
        ("[3, 5] [2, 9]", "column 8.*one tree"),
        ("[1,000, 2]", "new leaf, or part of the number"),
        ("[3,, 5]", "column 4"),
        ("[3, five]", "column 5: 'five' is not a number"),
        ("[1, nan]", "'nan' is not a number"),
        ("[1, __import__('os')]", "'__import__' is not a number"),
        ('{"value": 1, "value": 2}', "twice"),
        ("Exercise 2\n", "no tree"),
        ("a = [1, 2]\nb = [3, 4]", "line 2, column 1.*one tree"),
        ("First [[1, 2], 3]\n[[3, 5], 2]", "line 1, column 1.*before the tree"),
        ("3\n[1, 2]", "line 2, column 1"),
        ("3 4 [1, 2]", "one tree|before the tree"),
        ("[1, #N/A\n 2]", "line 1, column 5"),
        ("[[3, 5],\n []]", r"line 2, column 2: the list at tree\[1\] is empty"),
        ("[[3, 5],\n [2, None]]", "line 2, column 6.*is None"),
        ("[1, true]", "column 5.*is True"),
        ("[(1, 2),\n (1, 2, 3)]", "line 2, column 2.*2 numbers"),
        ('{"children": [1],\n "role": "mix"}', "line 2, column 2.*Unknown role"),
        ('[1,\n {"role": "chance", "children": [{"value": 1, "probability": 0.9}]}]', "line 2, column 2.*up to 0.9"),
        ('{"role": "chance", "children": [1,\n inf]}', "line 2, column 2.*infinity"),
        ('{"A": ["B"],\n "B": ["A"]}', "line [12].*cycle"),
        ('{"A": ["B"], "B": 1,\n "C": 2}', "line 2, column 2.*2 roots"),
        ("A\n  B\n  3", "line 2, column 3.*no children"),
        ("A\n  3\nB\n  5", "line 3, column 1.*second root"),
        ("A\n    3\n  5", "line 3, column 3.*lines up with no node"),
        ("A\n\t3\n    5", "line 3.*Tabs|line 3.*tabs"),
        ("A\n  3 5", "line 2, column 3.*one leaf a line"),
        ("NaN\n3\n5", "line 1, column 1.*not a number"),
        ("3\n#DIV/0!\n5", "line 2, column 1.*not a number"),
        ("x 5 2 9\n1 2 3 4", "line 1, column 1.*several lines"),
        ("x,5,2,9", "column 1: 'x' is not a number"),
        ("3,,5", "column 3.*leaf is missing"),
        ("3,#DIV/0!,2", "column 3"),
        ("3,checked\n5\n2", "line 1, column 1"),
        ('value\n""\n5\n2', "line 2, column 1"),
        ("3 5 x", "column 5.*not a number"),
    ],
)
def test_bad_text_is_refused_with_its_line_and_column(text, message):
    with pytest.raises(mv.InputError, match=message):
        mv.Tree.parse(text)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("[3,5;2,9]", "rows.*decimal commas"),
        ("3,5 2,9", "rows.*decimal commas"),
        ("[3 5; 2 9]", "rows.*children of one node"),
        ("3 5\n2 9", "each row a node.*flat leaves"),
        ("3\n2,5\n9", "line 2.*decimal comma"),
        ("[1 000 2]", "new leaf.*part of the number"),
        ("[1\u202f500]", "new leaf.*part of the number"),
        ("tree = ([[3, 5], [2, 9]])", "only group.*one child"),
        ("value\nabout 3\n5\n2", "a title, or the first leaf"),
        ("3\n- 5\n2", "bullet, or a minus"),
        ("3\n  5\n  2", "next leaf, or on another level"),
        ("A\n  3\n   5", "sibling.*or its child"),
        ("A\n  E: 3\n   F: 5", "sibling.*or its child"),
        ("A (chance)\n  0.2: 3\n  0.8: 5", "a name.*a probability"),
    ],
)
def test_text_with_two_readings_is_refused_with_both(text, readings):
    with pytest.raises(mv.InputError, match=readings):
        mv.Tree.parse(text)


def test_an_outline_gives_names_roles_and_estimates():
    tree = mv.Tree.parse("A (min)\n  B MAX: 4\n    E: 3\n    5\n  chance\n    2\n    9")
    left = {"name": "B", "role": "max", "value": 4, "children": [("E", 3), 5]}
    assert tree == mv.Tree({"name": "A", "role": "min", "children": [left, {"role": "chance", "children": [2, 9]}]})


def test_an_outline_may_hold_payoffs():
    assert mv.Tree.parse("A\n  E: (1, 2)\n  (3 4)") == mv.Tree([("E", (1, 2)), (3, 4)])
    assert mv.Tree.parse("A\n  E: (1, 2)").to_list() == [(1, 2)]


@pytest.mark.parametrize(
    "text",
    [
        "3 -5 2 9",
        "3,-5,2,9,",
        "3; -5; 2; 9",
        "a\tb\tc\td\r\n3\t-5\t2\t9\t\r\n",
        '"3","-5","2","9"',
        "leaves = 3, −5, 2, 9  # week 4",
        "3\n-5\n\n2\n9\n",
        "Leaves,\n3,\n-5,\n2,\n9,\n,\n",
        'Week 4\n""\nvalue\n３．０\n－５\n2\n9',
        " 3\n-5\n 2\n 9",
        "- 3\n- -5\n- 2\n- 9",
        "int leaves[] = {3, -5, 2, 9};",
    ],
)
def test_flat_leaves_are_one_roots_children_unless_there_is_a_branching(text):
    assert mv.Tree.parse(text) == mv.Tree([3, -5, 2, 9])
    assert mv.Tree.parse(text, branching=2, roles="min max") == mv.Tree(CLEAN, roles=("min", "max"))


@pytest.mark.parametrize(
    ("text", "branching", "message"),
    [("1 2 3", 2, "3 leaves.*2 or 4"), ("[[1, 2], [3, 4]]", 2, "for flat leaves"), ("1 2", 1, "2 or more")],
)
def test_a_branching_that_does_not_fit_is_refused(text, branching, message):
    with pytest.raises(mv.InputError, match=message):
        mv.Tree.parse(text, branching=branching)


def test_text_is_never_run(tmp_path):
    with pytest.raises(mv.InputError):
        mv.Tree.parse(f"[1, open({str(tmp_path / 'ran')!r}, 'w')]")
    assert list(tmp_path.iterdir()) == []


def test_an_outline_may_have_200_levels_but_not_201():
    def chain(levels):
        return "".join(f"{' ' * level}N{level}\n" for level in range(levels)) + " " * levels + "7"

    assert mv.minimax(mv.Tree.parse(chain(200))).value == 7
    with pytest.raises(mv.LimitError, match="200 levels"):
        mv.Tree.parse(chain(201))


def test_brackets_in_names_and_comments_are_no_levels():
    assert mv.Tree.parse(f'{{"name": "{"[" * 500}", "value": 1}}  # {"(" * 500}').to_list() == 1


@pytest.mark.parametrize(
    "text", ["[" * 100_000, "(" * 201 + "1" + ")" * 201, " " * 20_000_001], ids=["deep", "just too deep", "long"]
)
def test_text_beyond_the_limits_is_refused(text):
    with pytest.raises(mv.LimitError):
        mv.Tree.parse(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    (path := tmp_path / "tree.txt").write_bytes("Übung\n[[3, –5],\n\n[2, 9]]\n".replace("\n", newline).encode(encoding))
    assert mv.Tree.load(path).to_list() == CLEAN


def test_a_missing_or_binary_file_is_named(tmp_path):
    with pytest.raises(mv.InputError, match=r"nowhere\.json"):
        mv.Tree.load(tmp_path / "nowhere.json")
    (path := tmp_path / "a.png").write_bytes(b"\x89PNG\0\0")
    with pytest.raises(mv.InputError, match="not plain text"):
        mv.Tree.load(path)
