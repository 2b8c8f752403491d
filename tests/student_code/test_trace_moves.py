"""A trace's edges are moves, and the positions that its calls were given are drawn."""

from copy import deepcopy
from dataclasses import dataclass
from enum import Enum

import chess
import pyspiel
import pytest
from easyAI.games import Nim
from helpers import Sticks, illegible_at, labels, picture, told
from internals import Layer, scene_of
from own_games import Chase, Kalah

import minimax_viz as mv

BOARD = mv.TicTacToe.from_board(".XO/OX./X.O")
ENDING = "7k/8/8/8/8/7p/7P/K7 w - - 0 1"


def moves_of(traced, node=()):
    return [str(move) for _, _, move in traced.graph.out_edges([node], data="move")]


def run(body, **names):
    """The trace of `search(0, 2)`, whose calls come from these lines."""
    lines = "\n    ".join(body.strip().splitlines())
    source = (
        f"def search(world, depth):\n    if not depth: return world\n    found = []\n    {lines}\n    return max(found)"
    )
    exec(compile(source, "a search", "exec"), names)
    return mv.trace(lambda: names["search"](0, 2))


class Way(Enum):
    UP = 1
    DOWN = 2


@dataclass
class Jump:
    source: str
    target: str


CALL = "search(world + len(found) + 5, depth - 1)"
LOOPS = {
    f"for take in (1, 2): found.append({CALL})": ["1", "2"],
    f"found = [{CALL} for way in ('north', 'east')]": ["north", "east"],
    f"found.extend({CALL} for way in Way)": ["UP", "DOWN"],
    f"for row in (1, 2):\n  for column in (3, 4): found.append({CALL})": ["(1, 3)", "(1, 4)", "(2, 3)", "(2, 4)"],
    f"for row in (1, 2): found += [{CALL} for column in (3,)]": ["(1, 3)", "(2, 3)"],
    f"for (row, column), weight in [((0, 1), 0.5), ((2, 3), 0.5)]: found.append({CALL})": ["(0, 1)", "(2, 3)"],
    f"for i, m in enumerate('xy'): found.append({CALL})": ["x", "y"],
    f"for rank, move in [(9, 'x'), (7, 'y')]: found.append({CALL})": ["x", "y"],
    f"for jump in [Jump('a1', 'c3'), Jump('a1', 'e5')]: found.append({CALL})": ["(a1, c3)", "(a1, e5)"],
    f"for unrelated in 'pq': pass\nfor way in 'xy': found.append({CALL})": ["x", "y"],
    f"if depth == 1:\n  for a in 'pq': found.append({CALL})\nelse:\n  for b in 'xy': found.append({CALL})": ["x", "y"],
    f"sorted('xy', key=lambda way: found.append({CALL}) or 0)": ["x", "y"],
    f"for way in 'xy': found.append((lambda: way and {CALL})())": ["x", "y"],
    f"for count, m in enumerate('xy', 1): found.append({CALL})": ["x", "y"],
    f"for i, cell in enumerate('x.o.'):\n  if cell == '.': found.append({CALL})": ["1", "3"],
    f"for r, row in enumerate([(1, 0), (0, 0)]):\n  for c, x in enumerate(row):\n   if not x: found.append({CALL})": [
        "(0, 1)",
        "(1, 0)",
        "(1, 1)",
    ],
    f"for guess in (7, 7): found.append({CALL})": ["world=5", "world=6"],
    "for later in (world + 5, world + 6): found.append(search(later, depth - 1))": ["world=5", "world=6"],
    f"for i in range(2): found.append({CALL})": ["world=5", "world=6"],
}


@pytest.mark.parametrize("body", LOOPS)
def test_an_edge_has_what_the_callers_loop_held(body):
    assert moves_of(run(body, Way=Way, Jump=Jump)) == LOOPS[body]


def test_a_loop_round_the_whole_trace_is_no_move():
    def halve(number):
        return max(map(halve, (number - 2, number - 3))) if number > 0 else number

    for start in (4, 5):
        assert moves_of(mv.trace(lambda: halve(start) + halve(start - 1))) == [f"number={start}", f"number={start - 1}"]  # noqa: B023


def test_a_node_keeps_its_name_and_its_edge_has_the_move():
    below = {"A": {"left": "B", "right": "C"}, "B": {"x": "D", "y": "E"}}

    def search(name):
        return max(search(child) for action, child in below[name].items()) if name in below else ord(name)

    traced = mv.trace(lambda: search("A"))
    assert moves_of(traced) == ["left", "right"] and traced.graph.nodes[0, 1]["name"] == "E"


def by_moves(position, depth=9):
    values = [by_moves(position.play(move), depth - 1) for move in position.moves() if depth]
    return (min if position.player else max)(values) if values else position.score(0)


def by_children(position, depth=9):
    children = [position.play(move) for move in position.moves() if depth]
    values = [by_children(child, depth - 1) for child in children]
    return (min if position.player else max)(values) if values else position.score(0)


def by_index(position, depth=9):
    moves = list(position.moves()) if depth else []
    values = [by_index(position.play(moves[i]), depth - 1) for i in range(len(moves))]
    return (min if position.player else max)(values) if values else position.score(0)


def by_number(position, depth=9):
    children = [position.play(move) for move in position.moves() if depth]
    values = [by_number(child, depth - 1) for number, child in enumerate(children, 2)]
    return (min if position.player else max)(values) if values else position.score(0)


@pytest.mark.parametrize("search", [by_moves, by_children, by_index, by_number])
@pytest.mark.parametrize("start", [BOARD, Kalah(), Chase(), Sticks(4), mv.adapt(chess.Board(ENDING))], ids=type)
def test_every_edge_of_a_game_has_the_games_own_move(search, start):
    traced, ours = mv.trace(lambda: search(start, 3)), mv.minimax(start, 3)
    assert {node: moves_of(traced, node) for node in traced.graph} == {
        node: moves_of(ours, node) for node in ours.graph
    }


def pieces(search, step):
    """The pieces of the large board, from its middle."""
    marks = picture(told(search, [step], view="board")[0])
    (ground,) = (each for each in marks if each.layer == Layer.GROUND)
    on_it = (each for each in marks if each.layer in (Layer.PIECE, Layer.DOT))
    side = ground.mark.width
    return sorted((round((each.x - ground.x) / side, 2), round((each.y - ground.y) / side, 2)) for each in on_it)


def made_and_unmade(board, depth):
    found = []
    for move in board.legal_moves if depth else ():
        board.push(move)
        found.append(made_and_unmade(board, depth - 1))
        board.pop()
    return max(found, default=0)


@pytest.mark.parametrize(
    "call, start",
    [
        (lambda: by_moves(BOARD, 2), BOARD),
        (lambda: by_children(Chase(), 2), Chase()),
        (lambda: max(BOARD.moves(), key=lambda move: by_moves(BOARD.play(move), 1)), BOARD),
        (lambda: made_and_unmade(chess.Board(ENDING), 2), chess.Board(ENDING)),
    ],
    ids=["built in", "tiles", "a root without a call", "one board that is changed"],
)
def test_each_call_has_the_board_that_our_own_search_has(call, start):
    traced, ours = mv.trace(call), mv.minimax(start, 2)
    for step in range(5):
        assert pieces(traced, step) == pieces(ours, step) != []
    assert not illegible_at(traced, [0, 3, -1]) and not any("from_" in step.text for step in traced.steps)
    assert "Trace of" in scene_of(mv.compare(traced, ours)).title


def test_the_states_of_other_libraries_are_drawn_as_their_text():
    def on_spiel(state, depth):
        return max(
            (on_spiel(state.child(action), depth - 1) for action in state.legal_actions()[:2] if depth), default=0
        )

    def on_easy(game, depth):
        found = []
        for move in game.possible_moves()[:2] if depth else ():
            game.make_move(move)
            game.switch_player()
            found.append(on_easy(game, depth - 1))
            game.switch_player()
            game.unmake_move(move)
        return max(found, default=0)

    class Counting:
        initial = (0, 0)
        actions = staticmethod(lambda state: [1, 2] if state[1] < 2 else [])
        result = staticmethod(lambda state, action: (state[0] + action, state[1] + 1))
        utility = staticmethod(lambda state, player: state[0])
        to_move = staticmethod(lambda state: "AB"[state[1] % 2])
        display = staticmethod(lambda state: print(f"sum\n<{state[0]}>"))

    def on_aima(game, state):
        return max((on_aima(game, game.result(state, action)) for action in game.actions(state)), default=state[0])

    spiel = pyspiel.load_game("tic_tac_toe").new_initial_state()
    assert "x o ." in labels(mv.trace(lambda: on_spiel(spiel, 2)).plot())
    assert {"3 3", "2 3", "1 3"} <= set(labels(mv.trace(lambda: on_easy(Nim(piles=[3, 3]), 1)).plot()))
    assert {"<0>", "<4>"} <= set(labels(mv.trace(lambda: on_aima(Counting(), (0, 0))).plot()))


def test_a_position_that_never_changes_is_not_drawn_for_every_call():
    def search(start, line):
        return max((search(start, (*line, move)) for move in "ab" if len(line) < 2), default=len(line))

    assert not any(each.layer == Layer.GROUND for each in picture(told(mv.trace(lambda: search(BOARD, ())))[-1]))


def test_a_board_that_is_not_the_calls_own_is_not_drawn():
    def with_parent(parent, position):
        return max((with_parent(position, position.play(move)) for move in position.moves()), default=0)

    def playing_on_entry(position, move):
        position = position.play(move) if move else position
        return max((playing_on_entry(position, move) for move in position.moves()), default=0)

    assert pieces(mv.trace(lambda: with_parent(BOARD, BOARD)), 3) == pieces(mv.minimax(BOARD), 3)
    late = mv.trace(lambda: playing_on_entry(BOARD, None))
    assert moves_of(late) == BOARD.moves() and not any(each.layer == Layer.GROUND for each in picture(told(late)[-1]))


def test_a_trace_plays_no_move_on_the_students_own_object():
    class InPlace:
        left, player, score = 4, 0, abs

        def moves(self):
            return [1, 2][: self.left]

        def play(self, take):
            self.left -= take
            return self

    def search(position):
        children = [deepcopy(position).play(move) for move in position.moves()]
        return max((search(child) for child in children), default=0)

    start = InPlace()
    assert moves_of(mv.trace(lambda: search(start))) == ["1", "2"] and start.left == 4


def test_a_finding_in_a_game_names_the_moves():
    def from_zero(position, maximizing):
        values = [from_zero(position.play(move), not maximizing) for move in position.moves()]
        return position.score(0) if not values else max(values) if maximizing else min(-1, *values)

    assert (
        mv.trace(lambda: from_zero(BOARD, True)).findings[0].startswith("The call for the position after c2 returned")
    )
