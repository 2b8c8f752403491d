"""A win or a loss is said in words, and only where it is proved."""

import random
import re
from functools import cache

import pytest
from helpers import Sticks, all_words, illegible, told
from internals import Layer, Shape, candidates, scene_of

import minimax_viz as mv

DEFENCE = mv.Connect6.from_moves("j10 i9j9 k11i11 k9l9")


def test_all_the_moves_that_lose_are_said_to_once():
    search = mv.alphabeta(DEFENCE, 2)
    words = all_words(scene_of(search).frame(-1))
    assert "43 other moves lose: White then makes six" in words and words.count("×") == 43
    assert not any("7998" in word for word in words) and illegible(search.plot()) == []


def test_a_won_and_a_lost_game_end_in_words():
    won, lost = mv.ConnectFour.from_moves("445362"), mv.ConnectFour.from_moves("44553")
    assert (
        mv.alphabeta(won, 2)
        .steps[-1]
        .text.startswith("MAX (Red) plays 7, which is worth 1035 and wins: Red makes four.")
    )
    assert "worth −1035 and loses, like the rest: Red then makes four." in mv.alphabeta(lost, 2).steps[-1].text


@pytest.mark.parametrize("start", [DEFENCE, mv.Connect6.from_moves("j10 i9j9 k11i11"), mv.Nim(3, 4, 5)], ids=str)
def test_no_value_covers_a_piece(start):
    marks = (
        scene_of(
            mv.minimax(start, 1, evaluate=lambda position, player: sum(map(ord, repr(position)[::7])) * 7), view="board"
        )
        .frame(-1)
        .placements
    )
    pieces = [mark for mark in marks if mark.layer == Layer.PIECE]
    plates = [mark for mark in marks if mark.layer == Layer.PLATE and isinstance(mark.mark, Shape)]
    assert pieces
    for piece in pieces:
        for plate in plates:
            across, down = (piece.mark.width + plate.mark.width) / 2, (piece.mark.height + plate.mark.height) / 2
            assert abs(piece.x - plate.x) >= across - 1 or abs(piece.y - plate.y) >= down - 1


@cache
def outcome(position):
    """The winner with best play, and after how many plies if the winner hurries and the loser holds out."""
    if not position.moves():
        return position.winner, 0
    ends = [outcome(position.play(move)) for move in position.moves()]
    wins, losses = (
        [plies for winner, plies in ends if winner == who] for who in (position.player, 1 - position.player)
    )
    if wins:
        return position.player, 1 + min(wins)
    return (1 - position.player, 1 + max(losses)) if len(losses) == len(ends) else (None, 0)


def unfinished_games(how_many):
    chooser = random.Random(2)
    while how_many:
        position = mv.TicTacToe()
        for _ in range(chooser.randint(3, 5)):
            position = position.play(chooser.choice(position.moves()))
        if position.moves():
            how_many -= 1
            yield position


@pytest.mark.parametrize("search", [mv.minimax, mv.alphabeta, mv.negamax])
def test_a_move_is_said_to_win_sooner_or_lose_later_only_if_it_does_and_minimax_misses_none(search):
    seen = set()
    for number, position in enumerate(unfinished_games(120)):
        result = search(position, maximizer=number % 2)
        ends = {move: outcome(position.play(move)) for move in position.moves()}
        winner, plies = ends[result.best_move]
        better = {
            ("wins sooner" if winner == position.player else "loses later", move)
            for move, (other_winner, other_plies) in ends.items()
            if winner == other_winner is not None
            and (other_plies < plies if winner == position.player else other_plies > plies)
        }
        said = re.search(r"Move (\w+) (wins sooner|loses later)", result.steps[-1].text)
        assert (said[2], said[1]) in better if said else not better or search is mv.alphabeta
        seen.add(said and said[2])
    assert seen == {None, "wins sooner", "loses later"}


def test_the_slow_win_is_explained_and_the_quick_one_is_played():
    frames = told(mv.alphabeta(mv.TicTacToe.from_board("..O/XX./O..")), pace="auto")
    assert "X tries c2, which wins sooner, but for the same score." in [frame.headline for frame in frames]
    assert frames[-1].reason.startswith("Move c2 wins sooner, but scores the same")


def test_a_game_of_ones_own_has_no_winner_to_name():
    assert "Move 2 ends the game sooner" in mv.minimax(Sticks(2), evaluate=lambda *_: 1).steps[-1].text


@pytest.mark.parametrize(
    "search", [mv.minimax, mv.alphabeta, lambda *given, **more: mv.negamax(*given, prune=True, **more)]
)
def test_every_win_or_loss_that_is_named_is_one_with_best_play(search):
    claims = 0
    for number, position in enumerate(unfinished_games(25)):
        result = search(position, 4, evaluate="lines", maximizer=number % 2)
        for step in result.steps:
            if step.kind == "finish" and (found := re.search(r"a win for (\w)", step.text.splitlines()[0])):
                assert "XO"[outcome(result.position(step.node))[0]] == found[1]
                claims += 1
        words = all_words(scene_of(result, view="board").frame(-1))
        for moves in re.findall(r"^((?:\w\d(?:, | and )?)+) lose: ", "\n".join(words), re.MULTILINE):
            assert all(outcome(position.play(move))[0] == 1 - position.player for move in re.findall(r"\w\d", moves))
            claims += 1
    assert claims > 50


def test_a_win_is_only_claimed_against_the_moves_that_were_tried():
    start = mv.Connect6.from_moves("e5 g3 e3 e7 e1 d5 i1 e8", size=9)
    assert "Black then makes six against the moves tried." in mv.alphabeta(start, 3, max_moves=3).steps[-1].text


def test_a_match_says_in_words_which_moves_would_have_lost():
    match = mv.Match(mv.ConnectFour.from_moves("1717"), 2)
    match.move(1)
    worths = [each.worth for each in candidates(match.searches[-1])]
    assert worths[1:] == ["loses"] * 6 and worths[0].lstrip("−").isdigit()
