"""`check` on a game."""

import re
import sys
from dataclasses import dataclass
from itertools import count
from math import inf

import chess
import pyspiel
import pytest
from helpers import Dice, Sticks, illegible, labels
from internals import picture_of
from own_games import Chase, Kalah
from planted import GAME_SLIPS, ONLY_WITH_CUTS, minimax_on_positions, negamax_on_positions

import minimax_viz as mv

SMALL_KALAH = Kalah((1, 2, 1, 0, 1, 2, 1, 0))
GAMES = {"Kalah": (Kalah(), None), "a chase": (Chase(), 4), "tic-tac-toe": (mv.TicTacToe(), None)}
BY_HAND = 30
"""The most nodes in a search that a student would work out."""
GUESSES = {
    "last of MAX": "MAX takes its last move",
    "last of MIN": "MIN takes its last move",
    "MIN copies MAX": "one side seems to choose at every level",
    "the turn never passes": "one side seems to choose at every level",
    "return in the loop": "each node takes its first move",
    "empty window": "each node takes its first move",
    "return in MIN's loop": "MIN takes its first move",
    "MAX starts from 0": "MAX starts from 0",
    "MIN starts from 0": "MIN starts from 0",
    "infinities swapped": "the infinities that nodes start from are swapped",
    "leaf for the wrong side": "it scores every leaf for the wrong player",
    "leaf for whoever would move": "it scores some leaves for the wrong player",
    "leaf for player 0": "it scores some leaves for the wrong player",
    "no extra turn": "it passes the turn after every move",
}

right = minimax_on_positions()


def guess(report):
    return report.message.partition("A guess: ")[2]


def best_move(position, value=right):
    return (min if position.player else max)(position.moves(), key=lambda move: value(position.play(move)))


# Right functions


@pytest.mark.parametrize("name", GAMES)
def test_right_searches_pass_with_a_value_for_either_player(name):
    game, depth = GAMES[name]
    assert "for player 0" in mv.check(minimax_on_positions(None, True, depth or inf), game=game, depth=depth).message
    report = mv.check(negamax_on_positions(None, depth or inf), "negamax", game=game, depth=depth)
    assert report and "for the player to move" in report.message and report.counterexample is None


@pytest.mark.parametrize(
    "function, returns",
    [
        (best_move, "move"),
        (lambda position: str(best_move(position)), "move"),
        (
            lambda position: max(
                reversed(position.moves()), key=lambda move: -abs(right(position.play(move)) - right(position))
            ),
            "move",
        ),
        (lambda position: (right(position), best_move(position)), "value, move"),
        (lambda position: [best_move(position), right(position)], "move, value"),
        (lambda position: (best_move(position), right(position)), "value"),
        (lambda position: {"score": right(position) + 1e-13}, lambda result: result["score"]),
        (mv.alphabeta, "value, move"),
    ],
)
def test_a_result_may_have_any_usual_form_and_any_best_move(function, returns):
    assert mv.check(function, game=Sticks(8), returns=returns)


@pytest.mark.parametrize(
    "game, depth",
    [(mv.Othello(4), None), (mv.ConnectFour(), 2), (mv.Nim(2, 3), None), (pyspiel.load_game("tic_tac_toe"), None)],
    ids=["Othello", "Connect Four", "Nim", "OpenSpiel"],
)
def test_built_in_and_adapted_games_are_checked(game, depth):
    assert mv.check(minimax_on_positions(None, True, depth or inf), game=game, depth=depth)
    report = mv.check(minimax_on_positions("last of MIN", depth=depth or inf), game=game, depth=depth)
    assert guess(report).startswith("MIN takes its last move")


def test_a_librarys_own_move_is_a_move():
    def greedy(position):
        board = position.state
        return max(board.legal_moves, key=lambda move: position.play(move).score(position.player))

    assert mv.check(greedy, game=chess.Board("7k/8/8/8/8/7p/6PP/K7 w - - 140 80"), depth=1, returns="move")


def averaging(position, depth=inf, is_random=lambda position: position.player == mv.CHANCE):
    moves = list(position.moves()) if depth else []
    values = [averaging(position.play(move), depth - 1, is_random) for move in moves]
    if values and is_random(position):
        odds = map(position.probability, moves) if position.player == mv.CHANCE else [1 / len(moves)] * len(moves)
        return sum(share * value for share, value in zip(odds, values, strict=True))
    return (min if position.player else max)(values) if values else position.score(0)


def test_averages_are_checked():
    assert mv.check(averaging, "expectiminimax", game=Dice())
    assert mv.check(
        lambda position: averaging(position, 3, lambda each: each.player), "expectimax", game=Chase(), depth=3
    )
    report = mv.check(minimax_on_positions(depth=3), "expectimax", game=Chase(), depth=3)
    assert "as minimax does" in guess(report) and "so the average counts" in report.message


def test_an_evaluation_that_is_not_zero_sum_may_be_for_any_usual_player():
    def store(position, player):
        return position.pits[position.row(player).stop]

    searches = [
        lambda position: mv.minimax(position, 2, evaluate=store, maximizer=0),
        lambda position: mv.minimax(position, 2, evaluate=store),
        lambda position: mv.negamax(position, 2, evaluate=store),
    ]
    assert all(mv.check(search, game=SMALL_KALAH, depth=2, evaluate=store) for search in searches)


def test_a_score_that_ignores_its_player_excuses_no_slip():
    def lead(position, player):
        return position.score(0)

    assert mv.check(minimax_on_positions(depth=2), game=SMALL_KALAH, depth=2, evaluate=lead)
    assert not mv.check(negamax_on_positions("leaf for player 0", 2), game=SMALL_KALAH, depth=2, evaluate=lead)


# Planted slips


@pytest.mark.parametrize("slip", GAME_SLIPS)
@pytest.mark.parametrize("name", GAMES)
def test_each_slip_in_minimax_is_found_on_a_small_position(name, slip):
    game, depth = GAMES[name]
    function = minimax_on_positions(slip, slip in ONLY_WITH_CUTS, depth or inf)
    report = mv.check(function, game=game, depth=depth)
    if (name, slip) == ("tic-tac-toe", "no extra turn"):
        assert report.passed
        return
    ours = mv.minimax(report.counterexample, depth, maximizer=0)
    assert function(report.counterexample) != ours.value and ours.stats.nodes <= BY_HAND
    assert guess(report).startswith(GUESSES[slip]) if slip in GUESSES else not guess(report)


@pytest.mark.parametrize("slip", ["no extra turn", "leaf for player 0", "window flipped on an extra turn"])
def test_each_slip_in_negamax_is_found_on_a_small_position(slip):
    report = mv.check(function := negamax_on_positions(slip), game=Kalah())
    ours = mv.negamax(report.counterexample)
    assert function(report.counterexample) != ours.value and ours.stats.nodes <= BY_HAND
    assert guess(report).startswith(GUESSES[slip]) if slip in GUESSES else not guess(report)


@pytest.mark.parametrize(
    "function, options, words",
    [
        (lambda position: -right(position), {}, "its value is for player 1"),
        (lambda position: -negamax_on_positions()(position), {}, "its value is for the player who is not to move"),
        (minimax_on_positions(depth=2), {"depth": 3}, "it looks one ply less far"),
        (minimax_on_positions(depth=3), {"depth": 2}, "it looks one ply further"),
        (
            minimax_on_positions(depth=2),
            {"depth": 2, "evaluate": lambda position, player: 3 * position.score(player)},
            "it uses the game's own `score`",
        ),
        (lambda position: best_move(position, lambda child: -right(child)), {"returns": "move"}, ""),
        (lambda position: position.moves()[0], {"returns": "move"}, "each node takes its first move"),
        (lambda position, calls=count(): right(position) + (next(calls) < 9), {}, "it keeps something"),  # noqa: B008
        (lambda position: None, {}, "a `return` is missing"),
        (lambda position: 10**400, {}, ""),
        (best_move, {}, "it returns a move"),
        (lambda position: (right(position), best_move(position)), {"returns": "move"}, "it returns its value too"),
        (
            lambda position: max(position.moves(), key=lambda move: right(position.play(move))),
            {"returns": "move"},
            "it chooses the largest value even where MIN",
        ),
    ],
)
def test_a_guess_is_made_only_where_it_fits(function, options, words):
    report = mv.check(function, game=SMALL_KALAH, **options)
    assert not report and guess(report).startswith(words) and bool(guess(report)) == bool(words)


def test_a_function_must_keep_to_one_convention():
    def mixed(position):
        return -right(position) if position.player and position.left == 4 else right(position)

    report = mv.check(mixed, game=Sticks(9))
    assert report.counterexample == Sticks(4, 1) and "must keep to one" in report.message


def test_every_run_tries_the_same_positions_and_all_can_be_reached():
    first, second = [], []
    for seen in (first, second):
        mv.check(lambda position, seen=seen: seen.append(position) or right(position), game=SMALL_KALAH)
    whole = mv.minimax(SMALL_KALAH)
    assert first == second and len(set(first)) == len(first) > 50 and all(position.moves() for position in first)
    assert set(first) <= set(map(whole.position, whole.graph))


# The report


def test_the_report_has_the_board_the_answer_and_the_reason():
    report = mv.check(lambda position: position.moves()[0], game=mv.TicTacToe(), returns="move")
    position = report.counterexample
    assert report.message.startswith("Wrong move: on this position, the function chose b1, but the best is c1.")
    assert all(line in report.message for line in str(position).splitlines())
    assert "For X (player 0), move c1 is worth −1 and move b1 is worth 0." in report.message
    assert mv.TicTacToe.from_moves(re.search(r"position after (.+)\.", report.message)[1]) == position
    html = report._repr_html_()
    assert html.index("Wrong move") < html.index("<img") < html.index("worth") and "minimax-viz-" in html


@pytest.mark.parametrize(
    "function, title",
    [
        (minimax_on_positions("no extra turn", depth=4), "Your function and Alpha-beta"),
        (negamax_on_positions("no extra turn", 4), "Your function and Negamax with cuts"),
        (lambda position: 1, "Alpha-beta"),
    ],
)
def test_the_report_shows_both_runs_if_the_function_can_be_traced(function, title):
    report = mv.check(function, game=Chase(), depth=4)
    words = labels(figure := picture_of(report))
    right_value = re.search(r"the value for player \d is (−?\d+)", report.message)[1]
    assert title in words and not illegible(figure) and not any("mv.check" in text for text in words)
    assert any(f"which is worth {right_value}" in text for text in words)


def test_a_users_text_stays_text():
    class Marked(Sticks):
        player_names = ("<b>$a$", "<i>")

        def __str__(self):
            return f"<script>{self.left}"

    html = mv.check(lambda position: 7, game=Marked(4))._repr_html_()
    assert (
        "<pre>&lt;script&gt;1</pre>" in html and "&lt;b&gt;$a$" in html and "<b>$" not in html.partition("<script")[0]
    )


# Functions that misbehave


def test_the_rest_goes_on_after_an_exception_or_nonsense(capsys):
    def fickle(position):
        print("thinking")
        if position.left == 3:
            raise KeyError("oops")
        return sys.exit(2) if position.left == 4 else "soon" if position.left == 5 else right(position)

    report = mv.check(fickle, game=Sticks(9))
    assert (
        report.counterexample.left == 3
        and "raised KeyError: 'oops'" in report.message
        and "in fickle" in report.message
    )
    assert "It failed on 6 of 16 positions" in report.message and "There was no value on 2" in report.message
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("nonsense", [None, 3, True, "x", [1, 2], object()])
def test_what_is_no_move_is_said_to_be_none(nonsense):
    assert mv.check(lambda position: nonsense, game=Sticks(3), returns="move").message.startswith("No move:")


@dataclass
class Pile:
    coins: list
    player: int = 0

    def moves(self):
        return [1, 2][: len(self.coins)]

    def play(self, take):
        return Pile(self.coins[take:], 1 - self.player)

    def score(self, player):
        return 0 if self.coins else -1 if player == self.player else 1


def test_a_function_that_changes_its_position_spoils_only_its_copy():
    def spoiling(position):
        value = right(position)
        position.coins.pop()
        return value

    report = mv.check(spoiling, game=(start := Pile([1, 2, 3, 4])))
    assert report.message.startswith(
        "Changed position: the function changed the `coins`"
    ) and report.counterexample.coins == [4]
    assert start == Pile([1, 2, 3, 4])


def test_a_cache_or_a_note_on_the_position_is_no_change():
    def noting(position):
        position.note = right(position)
        return position.note

    assert mv.check(noting, game=Pile([1, 2, 3, 4]))


def test_a_game_that_plays_in_place_is_refused_and_left_whole():
    class InPlace(Pile):
        def play(self, take):
            del self.coins[:take]
            return self

    with pytest.raises(mv.InputError, match="must return a new position"):
        mv.check(right, game=(start := InPlace([1, 2, 3])))
    assert start.coins == [1, 2, 3]


EMPTY = object()


def test_a_game_may_compare_its_constants_by_identity():
    class Side:
        pass

    white, black = Side(), Side()

    class Row:
        def __init__(self, cells=(EMPTY,) * 4, turn=white):
            self.cells, self.turn = cells, turn

        player = property(lambda self: 0 if self.turn is white else 1)

        def moves(self):
            return [index for index, cell in enumerate(self.cells) if cell is EMPTY]

        def play(self, index):
            return Row((*self.cells[:index], self.turn, *self.cells[index + 1 :]), white if self.player else black)

        def score(self, player):
            return sum(index for index, cell in enumerate(self.cells) if cell is white) * (-1) ** player

    assert mv.check(right, game=Row())
    assert "fault" not in str(mv.tournament(Row(), {"a": best_move, "b": mv.alphabeta}))


def test_wide_boards_give_way_to_the_whole_trees():
    report = mv.check(minimax_on_positions("no extra turn", depth=4), game=Kalah(((4,) * 6 + (0,)) * 2), depth=4)
    assert not any(re.search(r"\d (below|visited|more)", text) for text in labels(picture_of(report)))


def for_ever(position):
    while True:
        try:
            position.moves()
        except:  # noqa: E722
            continue


def deeper(position):
    return deeper(position)


@pytest.mark.parametrize("function, words", [(for_ever, "No end:"), (deeper, "Endless recursion:")])
def test_a_function_without_an_end_is_stopped(function, words):
    hook = sys.gettrace()
    report = mv.check(function, game=Sticks(5))
    assert report.message.startswith(words) and report.counterexample.left == 1 and sys.gettrace() is hook


def test_a_function_that_needs_more_is_told_how_to_get_it():
    def search(state, depth, maximizing):
        return 0

    message = mv.check(search, game=Sticks(5), depth=3).message
    assert message.endswith("lambda position: search(position, depth=3, maximizing=position.player == 0)")


@dataclass(frozen=True)
class Endless(Sticks):
    def moves(self):
        return [0, -1]


@pytest.mark.parametrize(
    "options, error, words",
    [
        ({"game": [[1, 2], [3, 4]]}, mv.InputError, "not the tree"),
        ({"game": mv.TicTacToe}, mv.InputError, "is a class"),
        ({"game": Sticks(0)}, mv.InputError, "over at the start"),
        ({"game": Sticks(3), "depth": 0}, mv.InputError, "depth must be"),
        ({"game": Sticks(3), "branching": 2}, mv.InputError, "leave them out"),
        ({"game": Sticks(3), "algorithm": "mcts"}, mv.InputError, "Unknown algorithm"),
        ({"game": Dice()}, mv.InputError, "Use expectiminimax"),
        ({"game": Endless(3)}, mv.LimitError, "Give check the depth"),
        ({"depth": 2}, mv.InputError, "are for a game"),
        ({"algorithm": "expectimax"}, mv.InputError, "give its start"),
    ],
)
def test_bad_options_are_refused(options, error, words):
    with pytest.raises(error, match=words):
        mv.check(right, **options)
