"""python-chess boards as positions, and as pictures."""

import subprocess
import sys
from io import BytesIO

import chess
import chess.variant
import pytest
from helpers import TEXT_DRIFT, Sticks, difference, gif_frames, illegible, labels, rgb
from internals import (
    Crop,
    Layer,
    board_marks,
)
from PIL import Image

import minimax_viz as mv

BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def after(moves):
    board = chess.Board()
    for move in moves.split():
        board.push_san(move)
    return board


def test_the_tree_has_the_known_number_of_leaves():
    assert mv.minimax(chess.Board(), 2).stats.leaves == 400


def test_the_score_is_material_for_either_side():
    position = mv.adapt(after("e4 d5 exd5 Qxd5 Nc3 Qxa2 Rxa2"))
    assert (position.player, position.score(0), position.score(1)) == (1, 8, -8)


def test_a_sooner_mate_is_better_and_any_mate_beats_material():
    search = mv.minimax(chess.Board("7k/8/6K1/8/8/8/8/R7 w - - 0 1"), 3)
    values = {move: search.graph.nodes[child]["value"] for _, child, move in search.graph.edges((), data="move")}
    assert search.best_move == "Ra8#" and values["Ra8#"] > values["Ra2"] > 900
    assert mv.alphabeta(chess.Board(BACK_RANK.replace("0 1", "0 2000")), 1).value == 500


def test_black_can_be_the_one_who_mates():
    search = mv.alphabeta(after("f3 e5 g4"), 1)
    assert (search.best_move, search.value) == ("Qh4#", 998)


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (chess.Board("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"), "stalemate"),
        (chess.Board("7k/8/6K1/8/8/8/8/B7 b - - 0 1"), "pieces to win"),
        (chess.Board("7k/8/6K1/8/8/8/8/R7 b - - 150 99"), "75-move"),
        (after("e4 d5 exd5 " + "Nf6 Nf3 Ng8 Ng1 " * 4), "fivefold"),
    ],
)
def test_a_draw_scores_nothing_whatever_the_material(board, words):
    position = mv.adapt(board)
    assert (position.moves(), position.score(0), position.winner) == ([], 0, None)
    with pytest.raises(mv.InputError, match=words):
        position.play("Kg8")


def test_a_move_may_be_san_uci_or_a_move_object():
    start = mv.adapt(chess.Board())
    spellings = ("Nf3", "g1f3", "G1F3", chess.Move.from_uci("g1f3"))
    assert {start.play(move) for move in spellings} == {mv.adapt(after("Nf3"))}


@pytest.mark.parametrize("move", ["e5", "e2e5", "--", "0000", "", None, 3, chess.Move.null(), chess.Move(0, 63)])
def test_another_move_is_refused_with_the_legal_ones(move):
    with pytest.raises(mv.InputError, match="White can play Nh3, Nf3"):
        mv.adapt(chess.Board()).play(move)


def test_the_board_and_the_search_never_change_each_other():
    board = chess.Board(BACK_RANK)
    search = mv.alphabeta(board, 2)
    assert board.fen() == BACK_RANK and not board.move_stack
    board.clear()
    search.position(()).state.clear()
    assert search.position(()).state.fen() == BACK_RANK and "Ra8#" in labels(search.plot())


def test_positions_are_equal_only_if_the_same_repetitions_count():
    board = after("Nf3 Nf6 Ng1 Ng8")
    assert len(mv.compare(mv.minimax(board, 1), mv.alphabeta(board, 1))) == 2
    assert mv.adapt(board) != mv.adapt(chess.Board(board.fen()))


def test_a_variant_keeps_its_own_rules():
    search = mv.alphabeta(chess.variant.KingOfTheHillBoard("7k/8/8/8/8/4K3/8/8 w - - 0 1"), 1)
    assert search.best_move in ("Ke4#", "Kd4#") and "Alpha-beta on King of the Hill" in labels(search.plot())


@pytest.mark.parametrize("variant", ["antichess", "giveaway", "suicide"])
def test_where_losing_pieces_wins_the_search_gives_them_away(variant):
    search = mv.alphabeta(chess.variant.find_variant(variant)("r7/8/8/8/8/8/7P/1R6 w - - 0 1"), 2)
    assert search.value == 0 and search.principal_variation[1].startswith("Rx")
    assert any("Black’s pieces minus White’s" in label for label in labels(search.plot()))


def test_a_board_shows_each_piece_and_lights_the_last_move():
    marks = board_marks(mv.adapt(after("Nf3")).board(), None, Crop(range(8), range(8)), 10)
    men = {(each.x, each.y): (each.mark.form, each.mark.fill) for each in marks if each.layer == Layer.DOT}
    assert len(men) == 32 and men[55, 55] == ("♞", "#ffffff") and men[35, 5] == ("♛", "#171717")
    assert {(each.x, each.y) for each in marks if each.layer == Layer.SPOTLIGHT} == {(65, 75), (55, 55)}
    assert (5, 75) in {(each.x, each.y) for each in marks if each.layer == Layer.RULING}  # a1 is dark.


def test_the_pictures_are_legible_and_a_gif_matches_its_still(tmp_path):
    search = mv.alphabeta(after("e4 e5 Bc4 Nc6 Qh5 Nf6"), 2, order="estimate", max_moves=3)
    assert not [fault for step in (0, 5, -1) for fault in illegible(search.plot(step))]
    ((frame, _),) = gif_frames(search.save(tmp_path / "a.gif", step=5))
    assert difference(frame, rgb(Image.open(search.save(tmp_path / "a.png", step=5))), TEXT_DRIFT).mean() < 1
    assert "#e9d5b0" in search.save(tmp_path / "a.html").read_text(encoding="utf-8")
    assert Image.open(BytesIO(search.position(())._repr_png_())).width > 300


def test_a_position_is_returned_as_it_is():
    class Own(chess.Board):
        player, moves, play, score = 0, list, list, list

    for position in (Sticks(3), mv.Othello(), mv.Tree([1, 2]), mv.adapt(chess.Board()), Own()):
        assert mv.adapt(position) is position


def test_a_board_with_a_few_of_our_names_is_still_a_board():
    board = chess.Board(BACK_RANK)
    board.player, board.moves, board.play, board.score = "Ann", [], True, 0
    assert mv.alphabeta(board, 1).best_move == "Ra8#"


def test_anything_else_is_told_what_it_lacks():
    class Half:
        player, moves = 0, list

    with pytest.raises(mv.InputError, match="lacks play and score"):
        mv.adapt(Half())


def test_no_library_is_imported_for_its_adapter():
    code = "import sys, minimax_viz as mv; mv.minimax([1]); print({'chess', 'pyspiel', 'easyAI'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
