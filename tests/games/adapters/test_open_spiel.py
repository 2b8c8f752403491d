"""OpenSpiel states as positions, and OpenSpiel as a second opinion on our own games."""

import os
import random

import pytest
from helpers import illegible, labels, picture
from internals import (
    Layer,
    SpielPosition,
    scene_of,
)

import minimax_viz as mv

if os.environ.get("CI"):
    import pyspiel
else:
    pyspiel = pytest.importorskip("pyspiel")


def state_of(name, *actions):
    state = pyspiel.load_game(name).new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


def test_tic_tac_toe_is_searched_as_our_own_is():
    theirs, ours = mv.alphabeta(state_of("tic_tac_toe", 0, 1)), mv.alphabeta(mv.TicTacToe.from_moves("a1 b1"))
    assert (theirs.value, theirs.stats) == (1, ours.stats) and type(theirs.value) is int


def test_chance_nodes_have_their_probabilities():
    search = mv.expectiminimax(state_of("pig(winscore=4)"), 3)
    assert search.value == 0.5  # A 4, 5 or 6, and then stop.
    assert [odds for *_, odds in search.graph.edges([(0,)], data="probability")] == pytest.approx([1 / 6] * 6)
    tiles = mv.adapt(state_of("2048"))
    assert tiles.probability(tiles.moves()[0]) == pytest.approx(9 * tiles.probability(tiles.moves()[1]))
    with pytest.raises(mv.InputError, match="Chance gives Roll 1, Roll 2"):
        search.position((0,)).play("Roll 7")


def test_three_players_get_a_payoff_each():
    search = mv.maxn(state_of("pig(players=3,winscore=4)", 0, 5), 1)
    assert (search.best_move, search.value) == ("stop", (1, -0.5, -0.5))


@pytest.mark.parametrize("name", ["pig(players=3,winscore=9)", "backgammon", "mancala", "catch", "dots_and_boxes"])
def test_a_whole_game_follows_open_spiel_and_ends_with_a_valid_player(name):
    state, dice = state_of(name), random.Random(1)
    position = mv.adapt(state)
    while not state.is_terminal():
        assert position.player == state.current_player()
        actions = dict(zip(position.moves(), state.legal_actions(), strict=True))
        move = dice.choice(list(actions))
        position, state = position.play(move), state.child(actions[move])
    assert position == mv.adapt(state) and not position.moves() and position.player in range(position.players)
    assert [position.score(player) for player in range(position.players)] == state.returns()


def test_actions_that_share_a_name_are_told_apart():
    class Terse:
        def current_player(self):
            return 0

        def legal_actions(self):
            return [3, 5, 8]

        def action_to_string(self, player, action):
            return "stay" if action == 8 else "go"

    assert SpielPosition(Terse()).moves() == ["go #3", "go #5", "stay"]


def test_a_move_is_a_name_or_an_action_number():
    start = mv.adapt(pyspiel.load_game("tic_tac_toe"))
    assert start.play("x(1,1)") == start.play(4) != start.play(0)
    with pytest.raises(mv.InputError, match=r"Player 0 can play x\(0,0\)"):
        start.play(9)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("goofspiel", "same time"),
        ("matrix_rps", "same time"),
        ("kuhn_poker", "hidden information"),
        ("stones_and_gems", "probabilities are unknown"),
        ("mfg_crowd_modelling", "mean-field"),
    ],
)
def test_a_game_that_is_no_tree_is_refused_with_the_reason(name, reason):
    with pytest.raises(mv.InputError, match=reason):
        mv.minimax(state_of(name), 1)


def test_the_state_and_the_search_never_change_each_other():
    state = state_of("tic_tac_toe", 4)
    search = mv.alphabeta(state, 2)
    assert state.history() == [4] and len(mv.compare(search, mv.minimax(state, 2))) == 2
    state.apply_action(0)
    assert str(search.position(())) == ". . .\n. x .\n. . ."


def test_the_pictures_are_legible_and_have_text_boards():
    for search, text in (
        (mv.alphabeta(state_of("tic_tac_toe", 4, 0, 2, 6, 3)), "x x ."),
        (mv.expectiminimax(state_of("pig"), 2), "Current player: 0"),
        (mv.maxn(state_of("pig(players=3,winscore=4)", 0, 5), 1), "Current player: 0"),
    ):
        assert not [fault for step in (0, 3, -1) for fault in illegible(search.plot(step))]
        assert text in labels(search.plot())


def test_a_text_board_lights_what_the_move_changed():
    frame = scene_of(mv.minimax(state_of("tic_tac_toe", 4, 0, 2, 6, 3), 1)).frame(0)
    assert sorted(each.node for each in picture(frame) if each.layer == Layer.SPOTLIGHT) == [(0,), (1,), (2,), (3,)]


@pytest.mark.parametrize(
    ("start", "name", "our_move"),
    [
        (mv.TicTacToe(), "tic_tac_toe", lambda action: f"{'abc'[action % 3]}{action // 3 + 1}"),
        (mv.ConnectFour(), "connect_four", lambda action: action + 1),
        (mv.Othello(), "othello", lambda n: "pass" if n == 64 else f"{'abcdefgh'[n % 8]}{n // 8 + 1}"),
    ],
    ids=["tic-tac-toe", "Connect Four", "Othello"],
)
def test_our_games_agree_with_open_spiel_on_random_games(start, name, our_move):
    for seed in range(100):
        ours, theirs, dice = start, state_of(name), random.Random(seed)
        while not theirs.is_terminal():
            assert ours.player == theirs.current_player()
            assert ours.moves() == [our_move(action) for action in theirs.legal_actions()]
            action = dice.choice(theirs.legal_actions())
            ours, theirs = ours.play(our_move(action)), theirs.child(action)
        assert not ours.moves() and ours.winner == {1: 0, -1: 1, 0: None}[theirs.returns()[0]]
