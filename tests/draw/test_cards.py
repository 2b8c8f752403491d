"""Games drawn as cards."""

from collections import Counter
from itertools import pairwise

import pytest
from helpers import Sticks, all_words, bodies, gif_frames, illegible_at, picture, rgb, words_on
from internals import (
    Layer,
    scene_of,
)
from PIL import Image

import minimax_viz as mv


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
    "look", [{}, {"view": "path"}, {"boards": True, "view": "tree", "numbers": True, "code": True}], ids=str
)
def test_a_game_is_legible(name, look):
    search = SEARCHES[name]()
    assert illegible_at(search, {0, len(search.steps) // 2, -1}, **look) == []


def test_a_card_shows_its_own_position_with_the_move_and_the_flips():
    frame = scene_of(mv.minimax(mv.Othello.from_moves("f5 d6"), 1), boards=True).frame(-1)
    card = [p for p in picture(frame) if p.node == (0,)]
    ground = next(p for p in card if p.layer == Layer.GROUND)
    cell = ground.mark.width / 8

    def squares(layer, color=None):
        marks = [p for p in card if p.layer == layer and color in (None, p.mark.fill)]
        return {"abcdefgh"[int((p.x - ground.x) / cell + 4)] + str(int((p.y - ground.y) / cell + 5)) for p in marks}

    assert words_on(frame, (0,)) == ["3", "c3"]
    assert next(p.y for p in card if getattr(p.mark, "text", "") == "c3") < ground.y - ground.mark.height / 2 - 20
    assert set("abcdefgh12345678") <= set(words_on(frame, ()))
    assert (squares(Layer.PIECE, "#171717"), squares(Layer.PIECE, "#ffffff")) == (
        {"c3", "d4", "e4", "e5", "f5"},
        {"d5", "d6"},
    )
    assert (squares(Layer.SPOTLIGHT), squares(Layer.DOT)) == ({"c3"}, {"d4"})


def test_a_cropped_board_always_shows_its_last_move():
    frame = scene_of(mv.minimax(mv.Connect6.from_moves("a1 s19a19", radius=1), 1), view="path").frame(0)
    lit = Counter(p.node for p in picture(frame) if p.layer == Layer.SPOTLIGHT)
    assert len(lit) > 1 and lit == dict.fromkeys(bodies(frame).keys() - {()}, 1)


def test_a_users_game_is_drawn_from_its_text_with_its_players_names():
    frame = scene_of(mv.minimax(Matches(3))).frame(-1)
    assert {"| |", "<2$>"} <= set(words_on(frame, (0,)))
    assert {"MAX", "Top", "MIN", "Bottom"} <= set(all_words(frame))


def test_the_heading_states_the_depth_the_evaluation_and_what_was_left_out():
    heading = " ".join(all_words(scene_of(SEARCHES["connect6"](), view="path").frame(0)))
    for fact in ("Depth 4", "White’s open lines", "Best estimate first", "first 4", "within 2 points", "cropped"):
        assert fact in heading
    assert "Only the first" not in " ".join(all_words(scene_of(mv.minimax(Sticks(3), max_moves=2)).frame(0)))


@pytest.mark.parametrize("name", ["othello", "connect6", "connect four", "tic-tac-toe", "nim", "large nim"])
@pytest.mark.parametrize("boards", [None, False])
def test_the_last_frame_has_every_move_at_the_root_and_the_whole_best_line(name, boards):
    search = SEARCHES[name]()
    frame = scene_of(search, boards=boards, view="path").frame(-1)
    words = all_words(frame)
    for child, edge in search.graph[()].items():
        facts = search.graph.nodes[child]
        value = {"exact": "", "upper": "≤"}[facts["bound"]] + str(facts["value"]).replace("-", "−")
        in_table = (str(edge["move"]), value) in pairwise(words)
        assert in_table or {str(edge["move"]), value} <= set(words_on(frame, child))
    assert max(map(len, bodies(frame))) == len(search.principal_variation)


def test_a_ring_stays_inside_its_cell_and_is_no_players_colour():
    frame = scene_of(mv.minimax(mv.ConnectFour(), 1), view="path").frame(-1)
    card = {p.layer: p.mark for p in picture(frame) if p.node == (0,)}
    assert card[Layer.SPOTLIGHT].width <= card[Layer.GROUND].width / 7
    assert card[Layer.SPOTLIGHT].fill not in ("highlight", *(piece.color for piece in mv.ConnectFour.design.pieces))


def test_a_winning_line_is_drawn_from_end_to_end():
    frame = scene_of(mv.minimax(mv.TicTacToe.from_board("XO./OX./..."), 1), view="path").frame(-1)
    (line,) = (p for p in picture(frame) if p.layer == Layer.OVERLAY)
    side = next(p.mark.width for p in picture(frame) if p.layer == Layer.GROUND and p.node == line.node)
    assert line.node == (4,) and line.mark.lines == (((side / 6, side / 6), (5 * side / 6, 5 * side / 6)),)


def test_negamaxs_min_has_its_bar_on_a_card():
    frame = scene_of(mv.negamax(mv.TicTacToe.from_moves("b2 a1 c1 a3 a2 c2"))).frame(-1)
    barred = {p.node for p in picture(frame) if p.layer == Layer.TEXT and hasattr(p.mark, "lines")}
    assert barred == {(0,), (1,), (2,)}


def test_a_gif_keeps_a_boards_colours(tmp_path):
    search = mv.minimax(mv.ConnectFour.from_moves("4453"), 1)
    ((frame, _),) = gif_frames(search.save(tmp_path / "a.gif", step=5, captions=False))
    still = rgb(Image.open(search.save(tmp_path / "a.png", step=5, captions=False)))
    assert (abs(frame - still).max(axis=2) > 24).mean() < 0.002
