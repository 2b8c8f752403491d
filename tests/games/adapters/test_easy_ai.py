"""easyAI games as positions."""

import threading

import pytest
from easyAI import AI_Player, Human_Player, Negamax, TwoPlayerGame
from easyAI.games import ConnectFour, Knights, Nim, ThreeMusketeers, TicTacToe
from helpers import illegible, labels

import minimax_viz as mv


class Bare(TwoPlayerGame):
    """Take one or two sticks. It has only what easyAI insists on."""

    def __init__(self, sticks):
        self.players, self.sticks, self.current_player = None, sticks, 1

    def possible_moves(self):
        return [1, 2][: self.sticks]

    def make_move(self, move):
        self.sticks -= move

    def is_over(self):
        return not self.sticks


class LastWins(Bare):
    def lose(self):
        return not self.sticks


def people():
    return [Human_Player(), Human_Player()]


def tic_tac_toe(*moves):
    game = TicTacToe(people())
    for move in moves:
        game.play_move(move)
    return game


def test_scoring_speaks_for_the_player_to_move():
    won = mv.adapt(tic_tac_toe(1, 4, 2, 5, 3))
    assert (won.player, won.winner, won.score(0), won.score(1), won.moves()) == (1, 0, 100, -100, [])


@pytest.mark.parametrize(
    "game",
    [tic_tac_toe(1, 2), tic_tac_toe(1, 5, 2), Nim(piles=(1, 2)), Knights(people(), (4, 4)), ConnectFour(people())],
    ids=lambda game: type(game).__name__,
)
def test_the_value_is_that_of_easy_ais_own_search(game):
    search, theirs = mv.alphabeta(game, 3), Negamax(3)
    theirs(game.copy())
    assert search.value == pytest.approx(theirs.alpha, rel=0.004)  # easyAI adds a thousandth for each ply to spare.


def test_a_game_without_scoring_is_scored_by_who_has_lost():
    assert [mv.minimax(LastWins(sticks)).value for sticks in (2, 3, 4)] == [1, -1, 1]


def test_a_game_with_no_result_at_all_needs_an_evaluation():
    with pytest.raises(mv.InputError, match="no scoring, win or lose"):
        mv.minimax(Bare(3))
    assert mv.minimax(Bare(5), 1, evaluate=lambda position, player: position.state.sticks).value == 4


def test_players_are_copied_for_their_pieces_but_their_algorithms_are_not():
    algorithm = Negamax(2, tt=threading.Lock())  # A lock cannot be copied.
    game = Knights([AI_Player(algorithm), AI_Player(algorithm)], (4, 4))
    search = mv.alphabeta(game, 3)
    assert list(game.players[0].pos) == [0, 0] and game.board.sum() == 3
    assert list(search.position((0,)).state.players[0].pos) != [0, 0]


def test_a_game_that_cannot_be_copied_is_refused():
    game = LastWins(3)
    game.lock = threading.Lock()
    with pytest.raises(mv.InputError, match="own copy of the game"):
        mv.adapt(game)


def test_later_moves_do_not_change_a_search():
    search = mv.alphabeta(game := tic_tac_toe(5), 2)
    game.play_move(1)
    assert str(search.position(())) == ". . .\n. O .\n. . ."


def test_positions_are_equal_when_the_games_hold_the_same_data():
    assert mv.adapt(tic_tac_toe(1, 2, 3)) == mv.adapt(tic_tac_toe(3)).play(2).play("1") != mv.adapt(tic_tac_toe(1))
    assert mv.adapt(Nim(piles=(2,))) != mv.adapt(Nim(piles=(3,))).play("1,1")  # Their ttentry() is the same.
    game = ThreeMusketeers(people())  # Its moves are lists, and it takes notes on itself.
    assert len(mv.compare(mv.minimax(game, 2), mv.alphabeta(game, 2, order="best"))) == 2


def test_an_illegal_move_is_refused():
    with pytest.raises(mv.InputError, match="Player 2 can play 1, 2, 3, 4, 6"):
        mv.adapt(tic_tac_toe(5)).play(5)


def test_names_shared_with_our_protocol_do_not_mislead():
    game = LastWins(4)
    game.moves, game.score = [], 0
    assert mv.minimax(game).best_move == 1


def test_what_show_prints_is_drawn_and_not_printed(capsys):
    figure = mv.alphabeta(tic_tac_toe(5, 1, 3, 7, 4)).plot()
    assert "O O ." in labels(figure) and not illegible(figure) and not capsys.readouterr().out
    texts = labels(mv.minimax(LastWins(3)).plot())
    assert texts and not any("to move" in text for text in texts)
