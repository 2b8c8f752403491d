import re
import sys
from dataclasses import dataclass
from itertools import product
from math import comb

import chess
import pyspiel
import pytest
from helpers import Dice, Sticks, illegible, labels
from internals import Standing, progress
from own_games import Chase, Kalah

import minimax_viz as mv


def first(position):
    return next(iter(position.moves()))


def last(position):
    return list(position.moves())[-1]


def end_of(start, game):
    for move in game.moves:
        start = start.play(move)
    return start


def moves_of(result):
    return [game.moves for game in result.games]


def perfect(position):
    return mv.alphabeta(position, table=True)


# The games


def test_each_pair_plays_each_opening_from_either_side():
    result = mv.tournament(Kalah(), {"a": first, "b": last, "c": "random"}, games=6)
    assert [game.players for game in result.games[:2]] == [("a", "b"), ("b", "a")] and len(result.games) == 18
    openings = [tuple(moves[:2]) for moves in moves_of(result)]
    assert len(set(openings)) == 3 and openings[0::2] == openings[1::2] and openings[:6] * 3 == openings


@pytest.mark.parametrize(
    "start",
    [
        Kalah(),
        Dice(),
        mv.Othello(4),
        mv.Tree([[1, -2], [0, 3]]),
        pyspiel.load_game("tic_tac_toe"),
        chess.Board("7k/8/8/8/8/7p/6PP/K7 w - - 0 1"),
    ],
    ids=lambda start: type(start).__name__,
)
def test_each_game_is_legal_and_its_winner_has_the_higher_score(start):
    result = mv.tournament(start, {"a": first, "b": "random"}, games=4, opening=1)
    tally = [0, 0, 0]
    for game in result.games:
        end = end_of(mv.adapt(start), game)
        lead = end.score(0) - end.score(1)
        assert not end.moves() and game.winner == (game.players[lead < 0] if lead else None)
        tally[["a", None, "b"].index(game.winner)] += 1
    assert result.record("a", "b") == tuple(tally) == result.record("b", "a")[::-1]


def test_a_seed_gives_the_same_games_whoever_else_joins():
    def play(seed, **more):
        return moves_of(mv.tournament(Dice(), {"a": "random", "b": "random", **more}, games=8, seed=seed))

    assert play(1) == play(1) == play(1, c=first)[:8] != play(2)
    on_every_machine = ["a1", "b2", "c2", "b1", "b3", "c1", "a3", "a2", "c3"]
    assert mv.tournament(mv.TicTacToe(), {"a": "random", "b": first}, games=2).games[0].moves == on_every_machine


def test_chance_keeps_its_odds():
    result = mv.tournament(Dice(), {"a": last}, opponents={"b": last}, games=600, opening=0)
    rolls = [move for moves in moves_of(result) for move in moves if move != "roll"]
    assert [rolls.count(pips) / len(rolls) for pips in (1, 2, 3)] == pytest.approx([1 / 2, 1 / 3, 1 / 6], abs=0.03)


def test_with_opponents_the_sides_stay_and_a_name_may_be_in_both():
    result = mv.tournament(Chase(), {"x": first, "y": last}, opponents={"x": "random", "z": first}, games=3)
    assert [game.players for game in result.games[::3]] == [("x", "x"), ("x", "z"), ("y", "x"), ("y", "z")]
    assert sum(result.record("x", "x")) == 3 and result.record("z", "y") == result.record("y", "z")[::-1]
    with pytest.raises(mv.InputError, match="'y' did not play 'y'"):
        result.record("y", "y")
    with pytest.raises(mv.InputError, match="Unknown agent 'w'"):
        result.record("w", "y")


def test_an_opening_does_not_end_the_game_if_it_need_not():
    assert all(len(moves) == 3 for moves in moves_of(mv.tournament(Sticks(3), {"a": first, "b": last}, opening=2)))


def test_games_that_end_within_the_opening_are_remarked_on():
    assert "10 games ended within the opening" in str(mv.tournament(Sticks(3), {"a": first, "b": last}, opening=5))


def test_a_game_without_an_end_is_a_draw():
    @dataclass(frozen=True)
    class Endless(Sticks):
        def moves(self):
            return [0]

    result = mv.tournament(Endless(1), {"a": first, "b": "random"}, games=2)
    assert result.record("a", "b") == (0, 2, 0) and len(result.games[0].moves) == 1000
    assert "2 games had no end after 1,000 plies" in str(result)
    assert any("1,000 plies" in text for text in labels(result.plot()))


def test_it_shows_its_progress(monkeypatch, capsys):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    mv.tournament(Sticks(5), {"a": first, "b": last}, games=4)
    assert re.search(r"Playing.*0/4", capsys.readouterr().err)


# Agents that misbehave


def raising(position):
    raise KeyError("oops")


@pytest.mark.parametrize(
    "agent, words",
    [
        (raising, "raised an exception in 4 games.*KeyError: 'oops'. That was in raising"),
        (lambda position: sys.exit(), "SystemExit"),
        (lambda position: None, "returned no legal move in 4 games.*It returned None, and could play 1 or 2"),
        (lambda position: True, "It returned True"),
        (lambda position: mv.minimax(position, 0), "returned no legal move"),
    ],
)
def test_an_agent_at_fault_loses_and_the_rest_goes_on(agent, words, tmp_path):
    result = mv.tournament(Sticks(9), {"bad": agent, "a": first, "b": last}, games=2, opening=0)
    assert result.record("bad", "a") == (0, 0, 2) and sum(result.record("a", "b")) == 2
    assert re.search(words, str(result), re.DOTALL) and "games[0], at the start.\n    Sticks(left=9" in str(result)
    assert "Sticks(left=9" in result._repr_mimebundle_()["text/html"]
    assert "and so loses." in result.games[0].save(tmp_path / "a.svg").read_text(encoding="utf-8")


class Pile:
    def __init__(self, coins, player=0):
        self.coins, self.player = coins, player

    def moves(self):
        return [Take(1), Take(2)][: len(self.coins)]

    def play(self, move):
        return Pile(self.coins[move.coins :], 1 - self.player)

    def score(self, player):
        return -1 if player == self.player else 1


class Take:
    def __init__(self, coins):
        self.coins = coins


def test_an_agent_cannot_spoil_a_position_for_the_others():
    def spoiling(position):
        move = first(position)
        position.coins.clear()
        return move

    start = Pile(list(range(9)))
    spoilt, clean = (mv.tournament(start, {"a": agent, "b": last}) for agent in (spoiling, first))
    assert spoilt.record("a", "b") == clean.record("a", "b") and len(start.coins) == 9
    assert "a changed its copy of the position in 10 games" in str(spoilt) and "changed" not in str(clean)


def test_an_exception_in_the_game_itself_passes_through():
    class Broken(Sticks):
        def score(self, player):
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError) as raised:
        mv.tournament(Broken(3), {"a": first, "b": first}, opening=0)
    assert raised.value.__notes__ == ["The moves that led there: 1, 1, 1."]


def test_a_score_that_ignores_its_player_is_remarked_on():
    class OneScore(Sticks):
        def score(self, player):
            return super().score(0)

    assert "gave both players the same score" in str(mv.tournament(OneScore(7), {"a": first, "b": last, "c": raising}))


# The standings


def test_a_clear_winner_is_named_and_a_doubtful_one_is_not():
    agents = {"dice": "random", "perfect": perfect}
    many, few = (str(mv.tournament(mv.TicTacToe(), agents, games=games, opening=1)) for games in (16, 4))
    assert "perfect scores highest." in many and "told apart" not in many and many.splitlines()[1].startswith("perfect")
    assert "perfect and dice cannot be told apart by so few games." in few and "highest" not in few
    assert re.search(r"Median time a move\nperfect .* m?s\n", many)


def test_games_that_only_repeat_are_no_evidence():
    once, often = (
        str(mv.tournament(Kalah(), {"a": mv.alphabeta, "b": first}, games=games, opening=0)) for games in (2, 40)
    )
    interval = re.search(r"\d+% to \d+%", once)[0]
    assert interval in often and "told apart" in often and "38 games only repeated" in often


def test_agents_that_are_alike_are_seldom_told_apart():
    results = (mv.tournament(Sticks(12), {"a": "random", "b": "random"}, games=20, seed=seed) for seed in range(100))
    assert sum("highest" in str(result) for result in results) <= 10


@pytest.mark.parametrize("win, draw", [(0.5, 0), (0.2, 0.6), (0.8, 0.1), (0.05, 0.9), (0, 0.3)])
def test_the_interval_holds_the_true_score_about_95_times_in_100(win, draw):
    held = 0
    for won, drawn in (pair for pair in product(range(41), repeat=2) if sum(pair) <= 40):
        lost = 40 - won - drawn
        low, high = Standing(None, won, drawn, lost, 40).interval
        odds = comb(40, won) * comb(40 - won, drawn) * win**won * draw**drawn * (1 - win - draw) ** lost
        held += odds * (low <= win + draw / 2 <= high)
    assert 0.92 <= held <= 0.997


def test_an_interval_without_draws_is_wilsons():
    assert Standing(None, 8, 0, 2, 10).interval == pytest.approx((0.4902, 0.9433), abs=1e-4)


# Pictures


NAMES = ["<b>$x$", "two\nlines", "a very long name " * 9, 7]


@pytest.mark.parametrize(
    "look", [{}, {"theme": "dark"}, {"theme": "print", "title": "Lab 3"}, {"resolution": (800, 600)}]
)
@pytest.mark.parametrize("opponents", [None, {"dice": "random", "<i>": last}])
def test_the_chart_is_legible_and_names_stay_text(opponents, look):
    result = mv.tournament(
        Sticks(9), dict(zip(NAMES, [first, last, "random", raising], strict=True)), opponents=opponents
    )
    words = labels(figure := result.plot(**look))
    assert not illegible(figure) and {"<b>$x$", "two lines", "7"} <= set(words)
    assert "<b>" not in result._repr_mimebundle_()["text/html"] and result.games[0].players[0] == NAMES[0]


def test_the_chart_of_a_whole_class_grows_taller():
    result = mv.tournament(Sticks(6), {f"student {number}": "random" for number in range(40)}, games=2)
    assert "student 39" in labels(figure := result.plot()) and not illegible(figure)
    with pytest.raises(mv.LimitError, match="no room for a chart of 40 rows"):
        result.plot(resolution=(1280, 720))


def test_the_chart_and_a_game_are_saved(tmp_path):
    result = mv.tournament(mv.TicTacToe(), {"a": first, "b": "random"}, games=2)
    for suffix, start in (("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")):
        assert result.save(tmp_path / f"chart.{suffix}").read_bytes().startswith(start)
    game = result.games[1]
    assert mv.TicTacToe.from_moves(game.save(tmp_path / "a.txt").read_text()) == end_of(mv.TicTacToe(), game)
    assert "X: b · O: a" in game.save(tmp_path / "a.svg").read_text(encoding="utf-8")
    with pytest.raises(mv.InputError, match="Unknown suffix"):
        result.save(tmp_path / "chart.gif")
    with pytest.raises(mv.InputError, match="Unknown option 'pace'"):
        result.plot(pace="step")


class InPlace(Pile):
    def play(self, move):
        self.coins.pop()
        return self


TWO = {"a": first, "b": last}


@pytest.mark.parametrize(
    "start, agents, options, words",
    [
        (Sticks(5), TWO, {"games": 3}, "games=3 is odd"),
        (Sticks(5), TWO, {"games": 0}, "games must be"),
        (Sticks(5), TWO, {"opening": -1}, "opening must be"),
        (Sticks(5), TWO, {"seed": None}, "seed must be"),
        (Sticks(5), TWO, {"rounds": 2}, "Unknown option"),
        (Sticks(5), {"a": first}, {}, "nobody to play against"),
        (Sticks(5), TWO, {"opponents": {}}, "nobody to play against"),
        (Sticks(5), [first, last], {}, "must be a dict by name"),
        (Sticks(5), {"a": first, "b": "alphabeta"}, {}, "The agent 'b' is 'alphabeta'"),
        (Sticks(5), {"a": first, None: last}, {}, "None cannot be"),
        (Sticks(0), TWO, {}, "over at the start"),
        (mv.TicTacToe(4, players=3), TWO, {}, "for two players"),
        (InPlace([1, 2]), TWO, {}, "must return a new position"),
    ],
)
def test_bad_input_is_refused(start, agents, options, words):
    with pytest.raises(mv.InputError, match=words):
        mv.tournament(start, agents, **options)
