import re

import numpy as np
import pyspiel
import pytest
from helpers import gif_frames, illegible, illegible_at, labels, picture, told
from internals import Label, Layer, replay_of
from matplotlib.colors import to_rgb
from own_games import Chase

import minimax_viz as mv


def chase(markers=Chase.markers, write=Chase.__str__):
    return type("Maze", (Chase,), {"markers": markers, "__str__": write})()


def tiles(frame, color):
    return sorted((each.x, each.y) for each in picture(frame) if each.layer == Layer.DOT and each.mark.fill == color)


def framed(frame):
    return sorted((each.x, each.y) for each in picture(frame) if each.layer == Layer.OVERLAY)


def written(frame):
    return [each.mark.text for each in picture(frame) if each.layer == Layer.PIECE and isinstance(each.mark, Label)]


NAVY, GOLD, CRIMSON = "#000080", "#ffd700", "#dc143c"


def test_each_character_is_its_marker_and_the_cells_that_a_move_changed_are_lit():
    start, _, moved = told(mv.minimax(Chase(), 6), [0, 1, 2], view="board")
    assert len(tiles(start, NAVY)) == str(Chase()).count("#") and len(tiles(start, CRIMSON)) == 2
    assert not framed(start) and not written(start)
    assert framed(moved) == sorted(tiles(start, GOLD) + tiles(moved, GOLD))


@pytest.mark.parametrize("look", [{}, {"view": "board"}, {"theme": "dark"}, {"theme": "print"}, {"boards": True}])
def test_a_search_in_tiles_is_legible(look):
    for search in (mv.alphabeta(Chase(), 2), mv.expectimax(Chase(), 4)):
        assert not illegible_at(search, [0, 5, -1], **look)
        assert not any("#" in text for text in labels(search.plot(5, **look)))


def test_a_character_without_a_marker_is_written_in_its_cell():
    (frame,) = told(mv.minimax(chase({"#": ("s", "navy"), ".": ("none", "red")}), 6), [0], view="board")
    assert sorted(written(frame)) == ["G", "G", "R"]


@pytest.mark.parametrize("view", ["board", "tree"])
def test_a_text_that_grows_is_still_drawn_whole(view):
    start = chase(write=lambda position: "#" * (4 + 9 * position.ply) + "\n#R#")
    frame = told(mv.minimax(start, 1), [2], view=view)[0]
    assert len(tiles(frame, NAVY)) == (15 if view == "board" else 6 + 2 * 15)


@pytest.mark.parametrize("boards", [None, True])
def test_a_large_maze_is_not_cropped_and_has_no_small_text(boards):
    start = chase(write=lambda position: "\n".join(["#" * 45] * 30 + ["$score" + "x" * position.ply]))
    search = mv.minimax(start, 1)
    assert len(tiles(told(search, [0], boards=boards)[0], NAVY)) in (45 * 30, 3 * 45 * 30)
    assert not illegible(search.plot(boards=boards))


def test_a_gif_keeps_the_colours(tmp_path):
    pixels, _ = next(gif_frames(mv.minimax(Chase(), 1).save(tmp_path / "a.gif")))
    for color in (NAVY, GOLD, CRIMSON):
        assert (pixels == np.round(255 * np.array(to_rgb(color)))).all(axis=2).any()


def test_a_match_is_in_tiles_too():
    match = mv.Match(Chase(), 2)
    match.move("down")
    assert len(framed(replay_of(match).frame(1))) == 2


def test_a_marker_that_is_only_a_line_is_written_into_the_player():
    game = chase(dict.fromkeys(Chase.markers, ("|", "navy")))
    (chapter,) = mv.minimax(game, 1).show(step=[0]).table(moves_ahead=0)["chapters"]
    assert re.search(r"d='M\S+ [^A-Z]+L\S+ [^A-Z]+' style='fill:#000080", chapter["svg"])


def test_a_built_in_game_and_an_adapted_one_may_have_markers():
    class Fancy(mv.TicTacToe):
        markers = {"X": ("*", "navy"), "O": ("o", "gold"), ".": (".", "grey")}  # noqa: RUF012

    adapted = mv.adapt(pyspiel.load_game("tic_tac_toe"))
    adapted.markers = {"x": ("*", "navy"), "o": ("o", "gold"), ".": (".", "grey")}
    for search in (mv.alphabeta(Fancy(), 3, evaluate="lines"), mv.alphabeta(adapted, 3)):
        (frame,) = told(search, [5], view="board")
        assert (len(tiles(frame, NAVY)), len(tiles(frame, GOLD)), len(framed(frame))) in [(2, 1, 1), (1, 1, 1)]
        assert not illegible_at(search, [-1])


@pytest.mark.parametrize(
    "markers, words",
    [
        ({"#": ("square", "navy")}, "gives '#' the marker 'square', which matplotlib does not know"),
        ({"#": ("$\\nope$", "navy")}, "the marker '$"),
        ({"#": ("navy", "s")}, "put it before the colour"),
        ({"?": ("s", "navvy")}, "gives '?' the colour 'navvy', which matplotlib does not know"),
        ({"##": ("s", "navy")}, "Each key must be one character"),
        ({"#": "navy"}, "with a marker and a colour"),
    ],
)
def test_bad_markers_are_refused(markers, words):
    with pytest.raises(mv.InputError, match=re.escape(words)):
        mv.minimax(chase(markers), 1).plot()


def test_markers_need_a_text():
    with pytest.raises(mv.InputError, match="has markers, but no __str__"):
        mv.minimax(chase(write=object.__str__), 1).plot()


@pytest.mark.parametrize("markers", [("X", "O"), {0: "X", 1: "O"}, {"X": 1, "O": -1}])
def test_a_game_with_its_own_use_for_the_name_is_drawn_as_text(markers):
    with pytest.warns(mv.InputWarning, match="markers is not used"):
        assert "#######" in labels(mv.minimax(chase(markers), 1).plot())
