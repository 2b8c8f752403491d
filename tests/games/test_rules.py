"""The built-in games, against published counts and their own invariants."""

import pickle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import minimax_viz as mv

RULES = [
    (mv.TicTacToe, {}),
    (mv.TicTacToe, {"size": 4, "players": 3}),
    (mv.TicTacToe, {"size": 11, "line": 4, "players": 4}),
    (mv.Othello, {}),
    (mv.Othello, {"size": 4}),
    (mv.Othello, {"size": 10}),
    (mv.ConnectFour, {}),
    (mv.Connect6, {}),
    (mv.Connect6, {"size": 7, "radius": None}),
]


def random_game(position, seed):
    rng = Random(seed)
    yield position
    while moves := position.moves():
        yield (position := position.play(rng.choice(moves)))


def test_othello_has_the_published_numbers_of_games():
    assert [mv.minimax(mv.Othello(), d).stats.leaves for d in range(1, 8)] == [4, 12, 56, 244, 1396, 8200, 55092]


def test_tic_tac_toe_is_a_draw_in_255_168_games():
    search = mv.minimax(mv.TicTacToe())
    assert (search.value, search.stats.leaves, search.stats.nodes) == (0, 255_168, 549_946)


@pytest.mark.parametrize(("game", "rules"), RULES)
@settings(max_examples=4)
@given(seed=st.integers())
def test_a_position_reads_back_from_its_text_and_play_leaves_it_alone(game, rules, seed):
    positions = list(random_game(game(**rules), seed))
    for position in [*positions[:12], *positions[-3:]]:
        text, copy = str(position), game.from_board(str(position), **rules)
        assert copy == position == eval(repr(position), vars(mv)) == pickle.loads(pickle.dumps(position))
        assert (hash(copy), copy.moves(), copy.score(0)) == (hash(position), position.moves(), position.score(0))
        for move in position.moves()[:3]:
            assert position.play(str(move).upper()) != position
        assert str(position) == text


@pytest.mark.parametrize(
    "start",
    [mv.TicTacToe(), mv.Othello(size=6), mv.ConnectFour(), mv.Connect6(size=8), mv.Nim(2, 3)],
    ids=lambda p: p.title,
)
def test_every_evaluation_is_zero_sum_and_favours_the_winner(start):
    for seed in range(5):
        *before, end = random_game(start, seed)
        assert start.evaluations
        for name in start.evaluations:
            for position in (*before[::3], end):
                ours, theirs = (mv.minimax(position, 0, evaluate=name, maximizer=player).value for player in (0, 1))
                assert ours == -theirs
            assert (ours > 0, ours < 0) == (end.winner == 0, end.winner == 1)


def test_positions_cannot_be_changed_and_differ_by_their_rules():
    with pytest.raises(AttributeError):
        mv.Othello().player = 1
    assert (
        len(
            {
                mv.Connect6(),
                mv.Connect6(radius=1),
                mv.TicTacToe(size=4),
                mv.TicTacToe(size=4, line=4),
                mv.Nim(1),
                mv.Nim(1, misere=True),
            }
        )
        == 6
    )


def test_othello_flips_in_all_eight_directions_and_not_around_an_edge():
    star = mv.Othello.from_board("X.X.X./.OOO../XO.OX./.OOO../X.X.X./......", size=6, player="Black")
    assert star.play("c3").score(0) == 17
    assert mv.Othello.from_board("...X/O.../..../....", size=4, player=0).moves() == []


def test_othello_passes_only_when_forced_and_ends_when_both_must():
    stuck = mv.Othello.from_board("OX../..../..../....", size=4, player="X")
    assert (stuck.moves(), stuck.play("pass").moves()) == (["pass"], ["c1"])
    end = stuck.play("pass").play("c1")
    assert (end.moves(), end.score(1), mv.minimax(end, evaluate="tournament", maximizer=1).value) == ([], 3, 16)
    with pytest.raises(mv.InputError, match="not a legal move"):
        mv.Othello().play("pass")


def test_othello_mobility_and_weights():
    position = mv.Othello.from_moves("f5 f6")
    assert mv.minimax(position, 0, evaluate="mobility").value == 4 - 5
    corner = mv.Othello.from_board("XO../.O../..../....", size=4, player=0)
    assert mv.minimax(corner, 0, evaluate="weights").value == 100 + 20 + 50


def test_tic_tac_toe_lines_and_fastest():
    assert mv.minimax(mv.TicTacToe.from_moves("b2 b1"), 0, evaluate="lines").value == 6 - 4
    position = mv.TicTacToe.from_board("..O/.X./.X.", player="X")
    assert [mv.alphabeta(position, evaluate=name).best_move for name in (None, "fastest")] == ["a1", "b1"]


def test_connect_four_drops_fills_and_wins_on_a_diagonal():
    assert mv.ConnectFour.from_moves("111111").moves() == [2, 3, 4, 5, 6, 7]
    won = mv.ConnectFour.from_moves("12233434474")
    assert (won.moves(), mv.minimax(won, evaluate="fastest", maximizer=0).value) == ([], 22 - 6)


@pytest.mark.parametrize("heaps", [(1,), (1, 1), (1, 1, 1), (2, 2), (1, 2, 3), (1, 2, 4), (3, 4)])
@pytest.mark.parametrize("misere", [False, True])
def test_nim_follows_boutons_rule(heaps, misere):
    xor = 0
    for heap in heaps:
        xor ^= heap
    wins = bool(xor) != (misere and max(heaps) == 1)
    assert mv.alphabeta(mv.Nim(*heaps, misere=misere)).value == (1 if wins else -1)


def test_connect6_turns_have_two_stones_and_moves_stay_near():
    assert [p.player for p, _ in zip(random_game(mv.Connect6(), 0), range(6), strict=False)] == [0, 1, 1, 0, 0, 1]
    assert (mv.Connect6().moves(), len(mv.Connect6(radius=None).moves())) == (["j10"], 361)
    assert mv.Connect6(radius=1).play("A1").moves() == ["a2", "b2", "b1"]


def connect6_turn(position):
    for move in mv.alphabeta(position, 4, order="estimate", max_moves=6).principal_variation[:2]:
        position = position.play(move)
    return position


@pytest.mark.parametrize("four", ["d4 {} e5f6 {} g7s10", "d4 {} d5d8 {} d9s10", "a1 {} b1c1 {} d1s10"])
def test_connect6_takes_a_two_stone_win_and_blocks_one(four):
    threatened = mv.Connect6.from_moves(four.format("p19r17", "a19c16"))
    assert connect6_turn(threatened.play("m1").play("p3")).winner == 0
    assert connect6_turn(connect6_turn(threatened)).winner is None


def test_connect6_counts_seven_in_a_row_and_prefers_a_sooner_win():
    moves = "a1 a19c19 b1c1 e19g19 e1f1 i19k19 "
    sooner, later = mv.Connect6.from_moves(moves + "d1"), mv.Connect6.from_moves(moves + "g1d1")
    assert sooner.score(0) > later.score(0) > mv.Connect6.from_moves(moves).score(0) > 0
    assert later.moves() == []


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: mv.Othello(size=5), "even"),
        (lambda: mv.Othello(size=28), "at most 26"),
        (lambda: mv.Othello(sise=6), "Did you mean 'size'"),
        (lambda: mv.TicTacToe(line=4), "does not fit"),
        (lambda: mv.Connect6(radius=0), "radius"),
        (lambda: mv.ConnectFour.from_moves("4", size=5), "Unknown rule 'size'"),
        (mv.Nim, "needs some heaps"),
        (lambda: mv.Nim(2).play((0, 3)), r"\(0, 1\) or \(0, 2\)"),
        (lambda: mv.minimax(mv.Othello(), 1, evaluate="corners"), "'discs', 'tournament', 'mobility' or 'weights'"),
    ],
)
def test_bad_rules_and_names_are_refused(make, message):
    with pytest.raises(mv.InputError, match=message):
        make()


def test_a_game_that_cannot_be_finished_asks_for_a_depth():
    with pytest.raises(mv.LimitError, match=r"42 empty cells.*depth"):
        mv.alphabeta(mv.ConnectFour())
    assert mv.minimax(mv.ConnectFour.from_moves("1212121")).stats.nodes == 1
