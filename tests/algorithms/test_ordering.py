import re
from random import Random

import pytest
from helpers import ROLES, TEXTBOOK, Sticks, bodies, seeded_tree, told, trees
from hypothesis import given
from hypothesis import strategies as st
from internals import notes_of

import minimax_viz as mv


def backwards(position, moves):
    return reversed(moves)


@given(trees(), ROLES, st.sampled_from(["best", "worst", backwards]))
def test_any_order_gives_the_same_value_under_the_same_ids(data, roles, order):
    tree = mv.Tree(data, roles=roles)
    plain, ordered = mv.minimax(tree), mv.minimax(tree, order=order)
    assert dict(ordered.graph.nodes(data="value")) == dict(plain.graph.nodes(data="value"))
    assert mv.alphabeta(tree, order=order).value == plain.value


@pytest.mark.parametrize(
    "start",
    [mv.Othello.from_moves("f5d6c3"), mv.ConnectFour.from_moves("44"), mv.TicTacToe(), mv.Nim(2, 3)],
    ids=lambda p: p.title,
)
def test_any_order_gives_a_game_the_same_value(start):
    assert (
        len({mv.alphabeta(start, 3, order=order).value for order in (None, "estimate", "best", "worst", backwards)})
        == 1
    )


@pytest.mark.parametrize(("branching", "depth"), [(2, 6), (3, 4), (4, 3), (5, 2)])
@given(seed=st.integers(0, 9))
def test_the_best_order_reads_exactly_the_knuth_moore_minimum(branching, depth, seed):
    tree = mv.Tree.from_leaves(Random(seed).sample(range(999), branching**depth), branching)
    assert (
        mv.alphabeta(tree, order="best").stats.leaves
        == branching ** (depth - depth // 2) + branching ** (depth // 2) - 1
    )


def test_estimates_put_the_best_for_the_mover_first_and_ties_keep_their_order():
    graph = mv.minimax([{"value": 1, "children": [5, 2, 5]}, 9, 1], order="estimate").graph
    assert (list(graph[()]), list(graph[(0,)])) == ([(1,), (0,), (2,)], [(0, 1), (0, 0), (0, 2)])


def test_ordering_work_counts_towards_max_nodes_but_not_in_stats():
    assert mv.minimax(TEXTBOOK, order="best").stats == mv.minimax(TEXTBOOK).stats
    with pytest.raises(mv.LimitError, match="max_nodes"):
        mv.minimax(TEXTBOOK, order="best", max_nodes=13)


def test_moves_beyond_max_moves_are_not_in_the_graph_and_spoil_no_bound():
    search = mv.minimax(TEXTBOOK, order=backwards, max_moves=2)
    assert list(search.graph) == [(), (2,), (2, 2), (2, 1), (1,), (1, 2), (1, 1)]
    assert (search.value, search.graph.nodes[()]["bound"], search.position((1, 2)).to_list()) == (4, "exact", 6)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"order": "random"}, "'estimate', 'best', 'worst' or 'reverse'"),
        ({"order": "best", "max_moves": 1}, "cannot go with"),
        ({"max_moves": 0}, "max_moves"),
        ({"order": lambda position, moves: []}, r"returned \[\].*at least one"),
        ({"order": lambda position, moves: moves[:1] * 2}, "no more than once"),
        ({"order": lambda position, moves: [*moves[1:], "pass"]}, "nothing else"),
        ({"order": lambda position, moves: moves.sort()}, "returned None"),
        ({"order": "estimate", "evaluate": lambda p, _: None if p.left == 3 else 0}, "returned None.*led there: 2"),
    ],
)
def test_a_bad_order_is_refused(options, message):
    with pytest.raises(mv.InputError, match=message):
        mv.alphabeta(Sticks(5), **options)


def test_an_order_function_costs_comparisons_in_proportion_to_the_moves():
    comparisons = []

    class Counted(int):
        __hash__ = int.__hash__

        def __eq__(self, other):
            comparisons.append(None)
            return int(self) == other

    tree = mv.Tree({Counted(move): move for move in range(500)})
    comparisons.clear()
    assert mv.minimax(tree, order=lambda position, moves: [Counted(move) for move in moves[::-1]]).best_move == 499
    assert len(comparisons) < 5 * 500


def test_an_order_function_may_return_copies_of_moves_that_cannot_be_hashed():
    class Lists:
        player = 0

        def __init__(self, taken=None):
            self.taken = taken

        def moves(self):
            return [] if self.taken else [[1], [2], [1]]

        def play(self, move):
            return Lists(move)

        def score(self, player):
            return 0

    search = mv.minimax(Lists(), order=lambda position, moves: [[2], [1], [1]])
    assert list(search.graph) == [(), (1,), (0,), (2,)]


def test_reverse_does_what_a_search_of_the_mirrored_tree_does():
    def mirrored(data):
        return list(map(mirrored, reversed(data))) if isinstance(data, list) else data

    rng = Random(1)
    for data in (seeded_tree(rng) for _ in range(50)):
        backwards, forwards = mv.alphabeta(data, order="reverse"), mv.alphabeta(mirrored(data))
        assert [(step.kind, step.value) for step in backwards.steps] == [(s.kind, s.value) for s in forwards.steps]


def test_right_to_left_a_tree_is_drawn_printed_and_laid_out_as_written():
    search = mv.alphabeta([[[9, 8], 1], [7, 6]], order="reverse")
    assert not search.graph.nodes[(0, 0)]["visited"]
    drawn = {node: body.x for node, body in bodies(told(search, -1)[0]).items()}
    for xs in (drawn, {node: x for node, (x, _) in search.layout().items()}):
        assert xs[(0, 0, 0)] < xs[(0, 0, 1)] < xs[(0, 1)] < xs[(1, 0)] < xs[(1, 1)]
    assert re.findall(r"─ \w (\d)", str(search)) == ["9", "8", "1", "7", "6"]


def test_right_to_left_captions_count_leaves_as_the_picture_does():
    frames = told(mv.minimax(TEXTBOOK, order="reverse"), pace="leaf")
    assert frames[1].headline.startswith("D’s 3rd leaf is 2")
    assert "Right to left" in frames[1].heading.notes


def test_an_order_may_leave_moves_out_and_the_picture_says_so():
    def distinct(position, moves):
        return ["b2", "a1", "b1"] if len(moves) == 9 else moves

    search = mv.minimax(mv.TicTacToe(), 2, evaluate="lines", order=distinct)
    assert (list(search.graph[()]), search.stats.leaves) == ([(4,), (0,), (1,)], 24)
    assert "tries 3 of its 9 moves" in search.steps[1].text
    assert notes_of(search)[-1] == "Your order leaves some moves out"
