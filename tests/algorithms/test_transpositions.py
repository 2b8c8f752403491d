import random
import re
from dataclasses import dataclass
from functools import partial
from itertools import product
from math import inf

import pytest
from helpers import Sticks, all_words, bodies, illegible_at, labels, run, told
from internals import Layer, lit_code, scene_of

import minimax_viz as mv

DIAMOND = {"A": ["B", "C"], "B": ["D", "E"], "C": ["F", "D"], "D": [6, 1], "E": [3, 9], "F": [8, 2]}
SWITCHES = ("prune_on_equal", "fail_soft")
SEARCHES = [mv.minimax, mv.negamax] + [
    partial(search, **dict(zip(SWITCHES, rules, strict=True)))
    for search in (mv.alphabeta, partial(mv.negamax, prune=True))
    for rules in product((True, False), repeat=2)
]


@dataclass(frozen=True)
class Maze:
    """A seeded game with few positions, reached in many ways and at many depths, with ties and extra turns."""

    seed: int
    room: int = 0
    player: int = 0

    def dice(self):
        return random.Random(f"{self.seed} {self.room} {self.player}")

    def moves(self):
        dice = self.dice()
        return dice.sample("abcd", dice.choice([1, 2, 3, 3])) if self.room < 7 else []

    def play(self, move):
        return Maze(self.seed, self.room + 1 + "abcd".index(move) % 3, self.player if move == "d" else 1 - self.player)

    def score(self, player):
        return self.dice().choice([-inf, inf, *range(-3, 4), *range(-3, 4)]) * (-1) ** player


def cases(how_many):
    for seed in range(how_many):
        yield Maze(seed), [None, 3, 4][seed % 3], {"order": [None, "estimate", "reverse", "best"][seed % 4]}


@pytest.mark.parametrize("search", SEARCHES)
def test_a_table_changes_no_value_and_no_move(search):
    recalls = 0
    for start, depth, options in cases(60):
        plain, tabled = search(start, depth, **options), search(start, depth, table=True, **options)
        assert (tabled.value, tabled.best_move) == (plain.value, plain.best_move)
        end = start
        for move in tabled.principal_variation:
            end = end.play(move)
        assert end.score(0) == tabled.value
        assert len(tabled.principal_variation) == depth or not end.moves()
        recalls += sum(step.kind == "recall" for step in tabled.steps)
    assert recalls > 100


@pytest.mark.parametrize(("prune_on_equal", "fail_soft"), list(product((True, False), repeat=2)))
def test_a_position_is_searched_again_only_if_what_is_known_does_not_settle_it(prune_on_equal, fail_soft):
    crossed = (lambda a, b: a >= b) if prune_on_equal else (lambda a, b: a > b)
    for start, depth, _ in cases(60):
        search = mv.alphabeta(start, depth, table=True, prune_on_equal=prune_on_equal, fail_soft=fail_soft)
        nodes, known = search.graph.nodes, {}
        for step in search.steps:
            facts, key = nodes[step.node], (search.position(step.node), depth and len(step.node))
            if step.kind in ("enter", "evaluate", "recall") and key in known:
                value, bound = nodes[known[key]]["value"], nodes[known[key]]["bound"]
                settles = {"exact": True, "upper": crossed(step.alpha, value), "lower": crossed(value, step.beta)}
                assert facts.get("same_as") == (known[key] if settles[bound] else None)
                if settles[bound]:
                    assert facts["value"] == (value if fail_soft else max(step.alpha, min(value, step.beta)))
                    assert facts["bound"] == bound or facts["value"] != value
                    assert not search.graph[step.node]
            if step.kind in ("evaluate", "finish"):
                known[key] = step.node
            if step.kind in ("recall", "finish"):
                truth = mv.minimax(key[0], depth and depth - len(step.node), maximizer=0).value
                value = facts["value"]
                assert {"exact": truth == value, "upper": truth <= value, "lower": truth >= value}[facts["bound"]]


def test_a_caption_gives_two_ways_that_do_lead_to_one_position():
    start = mv.TicTacToe.from_board("X../.O./...")
    search = mv.alphabeta(start, table=True)
    recalls = [step for step in search.steps if step.kind == "recall"]
    for step in recalls:
        ways = re.match(r"(.*) reaches the same position as (.*)\.\n", step.text).groups()
        one, other = (mv.TicTacToe.from_moves(f"a1 b2 {way.replace('→', '')}") for way in ways)
        assert one == other == search.position(step.node)
        assert ways[0] != ways[1]
    assert f"the table answered for {len(recalls)} nodes" in search.steps[-1].text


def test_tic_tac_toe_has_5478_positions():
    search = mv.minimax(mv.TicTacToe(), table=True)
    recalled = sum("same_as" in facts for facts in search.graph.nodes.values())
    assert (search.stats.nodes - recalled, search.stats.leaves, len(search.principal_variation)) == (5478, 958, 9)


def named(name, *children):
    return {"name": name, "children": list(children)}


@pytest.mark.parametrize(
    ("first", "second", "is_same"),
    [
        (named("D", 6, 1), named("D", 6, 1), True),
        (named("D", ("x", 6), ("y", 1)), named("D", ("p", 6), ("q", 1)), True),
        (named("D", 6, 1), named("D", 6, 2), False),
        (named("D", 6, 1), named("E", 6, 1), False),
        (named("D", [6, 1], 2), named("D", 6, [1, 2]), False),
        ([6, 1], [6, 1], False),
        (("D", 6), ("D", 6), False),
    ],
)
def test_in_a_tree_a_position_is_a_given_name_and_the_leaves_below(first, second, is_same):
    tree = mv.Tree([[first, 0], [second, 9]])
    search = mv.minimax(tree, table=True)
    assert search.graph.nodes[1, 0].get("same_as") == ((0, 0) if is_same else None)
    assert search.principal_variation == mv.minimax(tree).principal_variation


@pytest.mark.parametrize("search", [mv.minimax, SEARCHES[3], SEARCHES[-1]])
@pytest.mark.parametrize(
    "look", [{}, {"view": "path"}, {"view": "board", "bounds": "intervals"}, {"grow": True}], ids=str
)
def test_every_pace_and_view_can_tell_it(search, look):
    for start, depth in ((Maze(1), 4), (DIAMOND, None), (mv.Nim(1, 2, 2), None)):
        result = search(start, depth, table=True)
        for pace in ("step", "leaf", "node", "auto"):
            frames = told(result, pace=pace, **look)
            recalls = [frame.step for frame in frames if result.steps[frame.step].kind == "recall"]
            assert recalls
        assert illegible_at(result, [recalls[0], -1], **look) == []


@pytest.mark.parametrize(
    "search",
    [
        partial(mv.alphabeta, mv.Connect6.from_moves("d4", size=7), 3, max_moves=5),
        partial(mv.minimax, mv.ConnectFour.from_moves("4453"), 3),
        partial(mv.alphabeta, mv.TicTacToe.from_board("X../.O./..."), 4, evaluate="lines"),
    ],
)
def test_a_games_table_of_moves_is_the_same_with_a_table(search, tmp_path):
    def moves(result):
        frame = scene_of(result, captions=False, view="board").frame(-1)
        return [word for word in all_words(frame) if not re.search("table|step|read|Score|·", word)]

    assert moves(search(table=True)) == moves(search())
    assert search(table=True).save(tmp_path / "a.html").stat().st_size


def test_the_value_comes_over_from_the_node_that_was_searched():
    search = mv.minimax(DIAMOND, table=True)
    frame = next(frame for frame in told(search) if search.steps[frame.step].kind == "recall")
    (glide,) = frame.motion.glides
    assert [glide.route[0][0], glide.route[-1][0]] == [bodies(frame)[node].x for node in ((0, 0), (1, 1))]
    assert [mark.node for mark in frame.placements if mark.layer == Layer.CALLOUT] == [None]
    assert lit_code(search, frame.step) == ["if the table settles it:", "return what it says"]
    assert "seen under B" in all_words(scene_of(search, view="path").frame(frame.step))
    with pytest.raises(mv.InputError, match="table"):
        search.plot(pace="level")


def test_deepen_growth_compare_and_the_command_line_take_it():
    start = mv.ConnectFour.from_moves("44")
    assert [each.best_move for each in mv.deepen(start, 4, table=True)] == [
        each.best_move for each in mv.deepen(start, 4)
    ]
    figure = mv.growth(mv.TicTacToe(), 3, table=True)
    curves = {line.get_label(): list(line.get_ydata()) for line in figure.axes[0].lines}
    assert (curves["Minimax"], curves["Minimax with a table"]) == ([9, 72, 504], [9, 72, 252])
    assert "Alpha-beta with a table" in labels(figure)
    assert "8 (Without a table) and 6 (With a table)" in str(
        mv.compare(mv.minimax(DIAMOND), mv.minimax(DIAMOND, table=True))
    )
    assert "same as" in run("search", "nim", "--rule", "heaps=1,2", "--table").stdout


def test_open_spiels_board_games_transpose():
    pyspiel = pytest.importorskip("pyspiel")
    for name in (
        "tic_tac_toe",
        "connect_four",
        "mnk(m=3,n=4,k=3)",
        "nim(pile_sizes=1;2;3)",
        "othello",
        "breakthrough(rows=4,columns=3)",
    ):
        if name.partition("(")[0] not in pyspiel.registered_names():  # The oldest OpenSpiel that we allow has no mnk.
            continue
        start, depth = pyspiel.load_game(name).new_initial_state(), 4 if name == "othello" else 3
        search = mv.minimax(start, depth, table=True)
        pairs = [(node, first) for node, first in search.graph.nodes(data="same_as") if first is not None]
        assert pairs
        assert all(search.position(node).moves() == search.position(first).moves() for node, first in pairs)


@dataclass
class Loose:
    left: int
    player: int = 0
    moves, play, score = Sticks.moves, Sticks.play, Sticks.score


def test_positions_that_cannot_be_found_again_are_refused_or_warned_of():
    with pytest.raises(mv.InputError, match=r"Loose cannot be hashed.*frozen=True"):
        mv.minimax(Loose(3), table=True)
    unequal = type("Unequal", (Loose,), {"__eq__": object.__eq__, "__hash__": object.__hash__})
    with pytest.warns(mv.InputWarning, match="__eq__"):
        assert mv.minimax(unequal(4), table=True).value == mv.minimax(Sticks(4)).value
    with pytest.raises(mv.InputError, match="True or False"):
        mv.minimax(Sticks(3), table="yes")


def test_the_longest_game_has_room_on_the_stack():
    assert mv.alphabeta(Sticks(200), table=True, fail_soft=False).principal_variation[0] == 2


def test_chess_transposes_unless_a_repetition_could_end_the_game():
    chess = pytest.importorskip("chess")
    board = chess.Board("8/8/8/4k3/8/8/8/KR6 w - - 0 1")
    assert mv.minimax(board, 3, table=True).stats.leaves < mv.minimax(board, 3).stats.leaves
    for move in ["Rc1", "Ke6", "Rb1", "Ke5"] * 3 + ["Rc1"]:
        board.push_san(move)
    search = mv.minimax(board, 3, table=True)
    recalled = [search.position(node).state for node, first in search.graph.nodes(data="same_as") if first]
    assert {each.halfmove_clock for each in recalled} == {0}  # Only a capture has made the past of no account.


def test_a_game_whose_past_may_matter_is_warned_of():
    pyspiel = pytest.importorskip("pyspiel")
    with pytest.warns(mv.InputWarning, match="finds nothing"):
        mv.minimax(pyspiel.load_game("dots_and_boxes"), 1, table=True)


def test_a_later_position_that_cannot_be_hashed_is_refused_too():
    class Growing(Sticks):
        def play(self, move):
            return Loose(self.left - move, 1)

    with pytest.raises(mv.InputError, match="Loose cannot be hashed"):
        mv.minimax(Growing(3), table=True)


def test_a_caption_says_why_a_remembered_position_is_searched_again():
    x, y = named("X", 4, 6), named("Y", 1, 9)
    search = mv.alphabeta([[x, y], [7, y]], table=True, fail_soft=False)
    (again,) = [step for step in search.steps if "The table has only ≥6 for it" in step.text]
    assert (again.kind, again.node) == ("enter", (1, 1))
