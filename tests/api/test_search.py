import copy
import pickle
import subprocess
import sys
from dataclasses import astuple, dataclass
from io import StringIO
from itertools import count, pairwise
from math import inf, nan

import pytest
from helpers import TEXTBOOK, Sticks
from internals import (
    progress,
)

import minimax_viz as mv


def test_steps_tell_the_search_in_order():
    steps = mv.alphabeta([3, [2, 4]]).steps
    assert [(s.kind, s.node, s.child, s.value, s.alpha, s.beta) for s in steps] == [
        ("start", (), None, None, None, None),
        ("enter", (), None, -inf, -inf, inf),
        ("evaluate", (0,), None, 3, -inf, inf),
        ("update", (), (0,), 3, 3, inf),
        ("enter", (1,), None, inf, 3, inf),
        ("evaluate", (1, 0), None, 2, 3, inf),
        ("update", (1,), (1, 0), 2, 3, 2),
        ("cutoff", (1,), None, 2, 3, 2),
        ("finish", (1,), None, 2, 3, 2),
        ("update", (), (1,), 3, 3, inf),
        ("finish", (), None, 3, 3, inf),
    ]
    assert steps[-2:] == [steps[9], steps[10]]
    with pytest.raises(IndexError, match="0 to 10"):
        steps[11]


def test_a_search_prints_as_a_tree():
    assert str(mv.alphabeta([3, [2, 4]])).splitlines()[:5] == [
        "A MAX 3 *",
        "├─ B 3 *",
        "└─ C MIN ≤2",
        "   ├─ D 2",
        "   └─ E 4 (pruned)",
    ]


def test_a_large_search_prints_folded():
    text = str(mv.minimax(Sticks(20)))
    assert len(text.splitlines()) <= 72
    assert "visited)" in text


def test_a_users_game_is_searched_for_the_player_to_move():
    search = mv.alphabeta(Sticks(5, player=1))
    assert (search.value, search.best_move, search.position((1,))) == (1, 2, Sticks(3))
    assert mv.alphabeta(Sticks(5, player=1), maximizer=0).value == -1


def test_roles_follow_the_player_and_not_the_depth():
    class Greedy(Sticks):
        def play(self, move):
            return Greedy(self.left - move, self.player)

    assert {role for _, role in mv.minimax(Greedy(3)).graph.nodes(data="role")} == {"max"}


def test_depth_stops_at_estimates_and_evaluate_replaces_every_score():
    tree = [{"value": 1, "children": [9]}, {"value": 2, "children": [0]}]
    assert [mv.minimax(tree, depth).best_move for depth in (1, 2, 500)] == [1, 0, 0]
    assert mv.minimax(tree, evaluate=lambda position, player: -position.score(player)).best_move == 1
    assert astuple(mv.minimax(Sticks(9), 0).stats) == (1, 1, 0)


def test_max_nodes_is_exact():
    assert mv.minimax(TEXTBOOK, max_nodes=13).stats.nodes == 13
    with pytest.raises(mv.LimitError, match="max_nodes=12"):
        mv.minimax(TEXTBOOK, max_nodes=12)


def test_a_game_without_end_meets_the_level_limit():
    with pytest.raises(mv.LimitError, match="200 levels"):
        mv.minimax(Sticks(10**6))


def test_a_users_exception_passes_through_with_the_moves_that_led_there():
    with pytest.raises(ZeroDivisionError) as caught:
        mv.minimax(Sticks(9), 2, evaluate=lambda position, player: 1 / (position.left - 6))
    assert caught.value.__notes__ == ["The moves that led there: 1, 2."]


@dataclass(frozen=True)
class Forgetful(Sticks):
    def moves(self):
        return [1] if self.left else None


class InPlace(Sticks):
    def play(self, move):
        vars(self)["left"] -= move
        return self


class Silent(Sticks):
    def play(self, move):
        pass


@pytest.mark.parametrize(
    ("start", "options", "message"),
    [
        (TEXTBOOK, {"depth": -1}, "depth must be a whole number, 0 or more, not -1"),
        (TEXTBOOK, {"depth": 1.5}, "not 1.5"),
        (TEXTBOOK, {"depth": 1}, "node B, which has no estimate"),
        (TEXTBOOK, {"maximizer": 1}, "roles="),
        (TEXTBOOK, {"prune_on_equal": "no"}, "True or False"),
        (TEXTBOOK, {"prune_on_equl": False}, "Did you mean 'prune_on_equal'"),
        (TEXTBOOK, {"evaluate": 3}, "evaluate"),
        ([(3, 5), (2, 9)], {}, "square brackets.*maxn"),
        (mv.Tree(TEXTBOOK, roles=("max", "chance")), {}, "expectiminimax"),
        (Sticks(3), {"maximizer": 2}, "0 to 1"),
        (Sticks(3), {"evaluate": lambda position, player: nan}, "returned nan.*1, 1, 1"),
        (Sticks(3, player="X"), {}, "player is 'X'"),
        (Forgetful(1), {}, "moves returned None"),
        (InPlace(3), {}, "must return a new position"),
        (Silent(3), {"depth": 1}, "play returned None"),
        (Sticks, {}, r"Sticks\(\)"),
        (object(), {}, "lacks player, moves, play and score"),
    ],
)
def test_bad_input_is_refused_with_its_cause(start, options, message):
    with pytest.raises(mv.InputError, match=message):
        mv.alphabeta(start, **options)


def test_a_long_search_shows_progress_and_an_interrupt_takes_it_away(monkeypatch):
    def interrupt(position, player):
        if next(leaves) == 1000:
            raise KeyboardInterrupt
        return 0

    leaves, screen = count(), StringIO()
    screen.isatty = lambda: True
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(sys, "stderr", screen)
    with pytest.raises(KeyboardInterrupt):
        mv.minimax(mv.TicTacToe(), evaluate=interrupt)
    assert "Searching" in screen.getvalue()
    assert screen.getvalue().endswith(" \r")


def test_a_node_that_is_not_there_is_refused():
    with pytest.raises(mv.InputError, match=r"no node \(0, 7\)"):
        mv.minimax(TEXTBOOK).position((0, 7))


def test_searching_and_printing_load_no_drawing_library():
    code = (
        "import sys, minimax_viz as mv; str(mv.alphabeta([1, 2])); print({'matplotlib', 'networkx'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_layout_has_each_parent_over_its_children_and_no_two_nodes_closer_than_one():
    search = mv.alphabeta([*mv.Tree.random(4, 3, seed=1).to_list(), 5, [[1]]])
    places = search.layout()
    assert {node: y for node, (_, y) in places.items()} == {node: -len(node) for node in search.graph}
    for depth in range(5):
        row = [places[node][0] for node in sorted(places) if len(node) == depth]
        assert all(right - left > 0.999 for left, right in pairwise(row))
    for node, children in search.graph.adjacency():
        xs = [places[child][0] for child in children]
        assert not xs or places[node][0] == pytest.approx((xs[0] + xs[-1]) / 2)


def test_a_search_equals_its_copy_and_can_be_pickled():
    search = mv.alphabeta([[3, 5], [2, 9]])
    assert len({search, copy.copy(search)}) == 1 and search != mv.alphabeta([[3, 5], [2, 9]])
    assert pickle.loads(pickle.dumps(search)).steps == search.steps
