"""Games in pictures."""

from collections import Counter
from io import BytesIO
from itertools import pairwise

import pytest
from helpers import Sticks, all_words, bodies, gif_frames, illegible, rgb, scene_of, words_on
from PIL import Image

import minimax_viz as mv
from minimax_viz.canvas.marks import Layer
from minimax_viz.record import graph


class Matches(Sticks):
    player_names = ("Top", "Bottom")

    def __str__(self):
        return f"{'| ' * self.left}\n  <{self.left}$>"


class Sprawl(Sticks):
    def __str__(self):
        return "\n".join([f"{self.left} " * 30] * 15)


SEARCHES = {
    "othello": lambda: mv.alphabeta(mv.Othello.from_moves("f5d6c3d3c4f4f6f3"), 3, evaluate="weights"),
    "large othello": lambda: mv.minimax(mv.Othello(size=16), 2),
    "connect6": lambda: mv.alphabeta(
        mv.Connect6.from_moves("j10 a1a3 k10l10 s1s3 m10c17"), 4, order="estimate", max_moves=4
    ),
    "every point": lambda: mv.minimax(mv.Connect6(radius=None), 1),
    "connect four": lambda: mv.alphabeta(mv.ConnectFour(), 4),
    "tic-tac-toe": lambda: mv.alphabeta(mv.TicTacToe()),
    "finished": lambda: mv.minimax(mv.TicTacToe.from_moves("a1 a2 b1 b2 c1")),
    "nim": lambda: mv.alphabeta(mv.Nim(2, 3, 4)),
    "large nim": lambda: mv.alphabeta(mv.Nim(40, 3), 2),
    "own game": lambda: mv.alphabeta(Matches(7)),
    "sprawling game": lambda: mv.alphabeta(Sprawl(5)),
}


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize(
    "look", [{}, {"boards": False}, {"boards": True, "view": "tree", "numbers": True, "code": True}], ids=str
)
def test_a_game_is_legible(name, look):
    search = SEARCHES[name]()
    for step in {0, len(search.steps) // 2, -1}:
        assert illegible(search.plot(step, **look)) == [], step


def test_a_card_shows_its_own_position_with_the_move_and_the_flips():
    frame = scene_of(mv.minimax(mv.Othello.from_moves("f5 d6"), 1)).frame(-1)
    card = [p for p in frame.picture if p.node == (0,)]
    ground = next(p for p in card if p.layer == Layer.GROUND)
    cell = ground.mark.width / 8

    def squares(layer, color=None):
        marks = [p for p in card if p.layer == layer and color in (None, p.mark.fill)]
        return {"abcdefgh"[int((p.x - ground.x) / cell + 4)] + str(int((p.y - ground.y) / cell + 5)) for p in marks}

    assert words_on(frame, (0,)) == ["c3", "3"]
    assert (squares(Layer.PIECE, "#171717"), squares(Layer.PIECE, "#ffffff")) == (
        {"c3", "d4", "e4", "e5", "f5"},
        {"d5", "d6"},
    )
    assert (squares(Layer.SPOTLIGHT), squares(Layer.DOT)) == ({"c3"}, {"d4"})


def test_a_cropped_board_always_shows_its_last_move():
    frame = scene_of(mv.minimax(mv.Connect6.from_moves("a1 s19a19", radius=1), 1)).frame(0)
    lit = Counter(p.node for p in frame.picture if p.layer == Layer.SPOTLIGHT)
    assert lit == dict.fromkeys(bodies(frame).keys() - {()}, 1)


def test_a_users_game_is_drawn_from_its_text_with_its_players_names():
    frame = scene_of(mv.minimax(Matches(3))).frame(-1)
    assert {"| |", "<2$>"} <= set(words_on(frame, (0,)))
    assert {"MAX", "Top", "MIN", "Bottom"} <= set(all_words(frame))


def test_the_heading_states_the_depth_the_evaluation_and_what_was_left_out():
    heading = " ".join(all_words(scene_of(SEARCHES["connect6"]()).frame(0)))
    for fact in ("Depth 4", "White’s open lines", "Best estimate first", "first 4", "within 2 points", "cropped"):
        assert fact in heading
    assert "Only the first" not in " ".join(all_words(scene_of(mv.minimax(Sticks(3), max_moves=2)).frame(0)))


def test_a_leaf_says_why_the_search_stopped_and_where_its_score_comes_from():
    assert mv.minimax(mv.Othello(), 1).steps[2].text == (
        "The depth limit is reached after d3.\nBlack has 4 discs and White has 1, so this position scores 3."
    )
    assert mv.minimax(mv.TicTacToe.from_board(".XX/OO./..."), 1).steps[2].text == (
        "The game is over after a1.\nX has won, so this position scores 1."
    )
    assert "discs" not in mv.minimax(mv.Othello(), 1, evaluate=lambda position, player: 7).steps[2].text


@pytest.mark.parametrize("name", ["othello", "connect6", "connect four", "tic-tac-toe", "nim", "large nim"])
@pytest.mark.parametrize("boards", [None, False])
def test_the_last_frame_has_every_move_at_the_root_and_the_whole_best_line(name, boards):
    search = SEARCHES[name]()
    frame = scene_of(search, boards=boards).frame(-1)
    words = all_words(frame)
    for child, edge in search.graph[()].items():
        facts = search.graph.nodes[child]
        value = {"exact": "", "upper": "≤"}[facts["bound"]] + str(facts["value"]).replace("-", "−")
        in_table = (str(edge["move"]), value) in pairwise(words)
        assert in_table or {str(edge["move"]), value} <= set(words_on(frame, child))
    assert max(map(len, bodies(frame))) == len(search.principal_variation)


def test_all_of_tic_tac_toe_makes_a_small_true_player_without_the_whole_graph(tmp_path, monkeypatch):
    search, added = mv.minimax(mv.TicTacToe()), []
    monkeypatch.setattr(graph, "_node_facts", lambda node: added.append(node) or {})
    scene = scene_of(search)
    assert len(scene.shown) <= 400
    assert search.save(tmp_path / "a.html").stat().st_size < 2e6
    for child, below in [(0, "59,704"), (1, "63,904"), (4, "55,504")]:
        assert f"{below} below" in words_on(scene.frame(-1), (child,))
    assert len(added) < 10_000
    assert (4, 0, 6) in bodies(scene_of(search, root=(4, 0), levels=1).frame(-1))


def test_a_gif_keeps_a_boards_colours(tmp_path):
    search = mv.minimax(mv.ConnectFour.from_moves("4453"), 1)
    ((frame, _),) = gif_frames(search.save(tmp_path / "a.gif", step=5, captions=False))
    still = rgb(Image.open(search.save(tmp_path / "a.png", step=5, captions=False)))
    assert (abs(frame - still).max(axis=2) > 24).mean() < 0.002


@pytest.mark.parametrize(
    "position", [mv.Othello(), mv.Connect6(), mv.ConnectFour(), mv.TicTacToe(), mv.Nim(1, 3)], ids=lambda p: p.title
)
def test_a_position_draws_itself(position):
    before, after = (rgb(Image.open(BytesIO(p._repr_png_()))) for p in (position, position.play(position.moves()[0])))
    assert (before[:-40] != after[:-40]).any()
