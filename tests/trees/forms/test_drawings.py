"""DOT and GraphML give the tree that their drawing shows. Each order here is the one that Graphviz 2.43 drew."""

import pytest

import minimax_viz as mv

NESTED = [[3, 5], [2, 9]]
SWAPPED = [[2, 9], [3, 5]]
BELOW = "B -> {3 5}; C -> {2 9};"
EDGES = f"A -> {{B C}}; {BELOW}"


def parse(statements):
    return mv.Tree.parse(f"digraph {{ {statements} }}")


@pytest.mark.parametrize(
    ("statements", "leaves"),
    [
        (f"A; B; C; A -> C; A -> B; {BELOW}", NESTED),
        ("C -> {2 9}; B -> {3 5}; A -> B; A -> C", SWAPPED),
        (f"9; 2; 5; 3; {EDGES}", [[5, 3], [9, 2]]),
    ],
)
def test_children_go_in_the_order_in_which_they_are_first_named(statements, leaves):
    with pytest.warns(mv.InputWarning, match="as Graphviz draws them.*ordering=out"):
        assert parse(statements).to_list() == leaves


@pytest.mark.parametrize(
    ("statements", "leaves"),
    [
        (f"ordering=out; A; B; C; A -> C; A -> B; {BELOW}", SWAPPED),
        (f"graph [ordering=out]; A; B; C; A -> C; A -> B; {BELOW}", SWAPPED),
        (f"A [ordering=out]; B; C; A -> C; A -> B; {BELOW}", SWAPPED),
        (f"{EDGES} {{rank=same; C -> B [style=invis]}}", SWAPPED),
        (f"{EDGES} {{rank=same; C; B}}", NESTED),
        (f"ordering=out; A; B; C; A -> {{C B}}; {BELOW}", NESTED),
        (f"A:se -> B; A:sw -> C; {BELOW}", SWAPPED),
        (f"{EDGES} {{rank=same; 9 -> 2 -> 5 -> 3 [style=invis]}}", [[9, 2], [5, 3]]),
        ('A -> {3 5}; A [pos="60,90"]; 3 [pos="99,18"]; 5 [pos="27,18"]', [5, 3]),
        ('A -> {3 5}; A [pos="27,50"]; 3 [pos="99,18"]; 5 [pos="99,72"]', [5, 3]),
    ],
)
def test_what_fixes_the_order_of_a_drawing_is_followed_in_silence(statements, leaves):
    assert parse(statements).to_list() == leaves


def test_a_cluster_that_parts_siblings_is_reported():
    with pytest.warns(mv.InputWarning, match="children of 'A' in another order.*dot -Tdot"):
        parse(f"{EDGES} subgraph cluster0 {{ C; 2; 9 }}")


def test_a_value_that_two_nodes_share_keeps_its_place_below_each():
    assert parse("A -> {B C}; B -> {3 5}; C -> {9 3}").to_list() == [[3, 5], [9, 3]]


def test_yeds_coordinates_give_the_order():
    def node(name, x, y):
        shape = f'<y:ShapeNode><y:Geometry x="{x}" y="{y}"/><y:NodeLabel>{name}</y:NodeLabel></y:ShapeNode>'
        return f'<node id="n{name}"><data key="d0">{shape}</data></node>'

    def read(*places):
        nodes = "".join(node(name, *place) for name, place in zip("A35", places, strict=True))
        return mv.Tree.parse(
            '<graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml">'
            f'<key for="node" id="d0" yfiles.type="nodegraphics"/><graph edgedefault="directed">{nodes}'
            '<edge source="nA" target="n3"/><edge source="nA" target="n5"/></graph></graphml>'
        ).to_list()

    assert read((50, 0), (100, 80), (9, 80)) == read((0, 50), (80, 100), (80, 9)) == [5, 3]
    assert read((50, 0), (9, 80), (100, 80)) == [3, 5]


@pytest.mark.parametrize("again", ["A -> B", "A -> B [color=red]", "edge [color=red]; A -> B -> 3"])
def test_an_edge_that_is_written_again_is_one_move(again):
    assert parse(f"{EDGES} {again}").to_list() == NESTED


def test_an_edge_with_another_label_is_another_move():
    assert parse("A -> B [label=l]; A -> B [label=r]; A -> B [color=red]; B [label=3]").moves() == ("l", "r")


@pytest.mark.parametrize(
    "shapes",
    [
        "node [shape=triangle]; A [orientation=180]; B; C",
        "node [shape=invtriangle]; A; B [orientation=180]; C [orientation=180]",
        "node [shape=polygon, sides=3]; A [orientation=60]; B; C",
        "node [shape=plaintext]; MAX; MIN; node [shape=oval]; {rank=same; MIN; A} {rank=same; MAX; B; C}",
        "{rank=same; a [label=MIN]; A} {rank=same; b [label=MAX]; B; C} a -> b",
        "subgraph cluster0 { label=MIN; A } subgraph cluster1 { label=MAX; B; C }",
    ],
)
def test_shapes_and_the_labels_of_rows_give_roles(shapes):
    assert mv.minimax(parse(f"{shapes}; {EDGES}")).value == 5


def test_a_circle_among_both_kinds_of_triangle_is_chance():
    with pytest.warns(mv.InputWarning, match="'B' is a circle among triangles, and is read as a chance node"):
        tree = parse(f"A [shape=triangle]; B [shape=circle]; C [shape=invtriangle]; {EDGES}")
    assert mv.expectiminimax(tree).value == 4


@pytest.mark.parametrize(
    "text",
    [
        f"/* Week 4 */ digraph {{ {EDGES} }}",
        f"/* Week 4\n * Games\n */ digraph /* a tree */ G {{ {EDGES} }}",
        f"digraph {{ {EDGES} node [shape=plaintext]; MAX -> MIN -> Leaves; {{rank=same; MAX; A}} }}",
    ],
)
def test_comments_and_the_labels_of_rows_are_no_part_of_the_tree(text):
    assert mv.Tree.parse(text).to_list() == NESTED
