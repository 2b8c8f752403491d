"""Moves and boards as people write them."""

import json

import numpy as np
import pytest

import minimax_viz as mv

OTHELLO = mv.Othello().play("f5").play("d6").play("c3")
ROWS = ["........", "........", "..X.....", "...XX...", "...OXX..", "...O....", "........", "........"]
FLAT = "".join(ROWS).replace(".", "-")
CORNERS = mv.TicTacToe().play("a1").play("c1").play("b2")


@pytest.mark.parametrize(
    "text",
    [
        "f5d6c3",
        "F5d6C3",
        "1. F5 D6 2. C3",
        "1.f5,d6 2.c3",
        "f5-d6-c3",
        "f5 – d6\r\nc3.",
        "\ufefff5 d6 c3  # Tiger",
        ["f5", "D6", "c3"],
    ],
)
def test_othello_moves(text):
    assert mv.Othello.from_moves(text) == OTHELLO


@pytest.mark.parametrize("word", ["", "pass", "PA", "PP", "--"])
@pytest.mark.parametrize("joint", ["", " "])
def test_a_pass_may_be_written_or_left_out(word, joint):
    before = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"]
    stuck = mv.Othello.from_moves(before)
    assert stuck.moves() == ["pass"]
    assert mv.Othello.from_moves(joint.join([*before, word, "e3"])) == stuck.play("pass").play("e3")


@pytest.mark.parametrize(
    "text",
    [
        f"{FLAT} O",
        f"{FLAT}o; F4:+0; a/b notes",
        f"{FLAT} White",
        FLAT.replace("X", "*"),
        "\n".join(ROWS).replace("X", "b").replace("O", "w"),
        "\r\n".join([*ROWS, "", "O"]),
        "Position after three moves\n\n" + "\n".join(ROWS) + "\nWhite to play",
        "```\n  A B C D E F G H\n" + "".join(f"{n} {' '.join(row)} {n}\n" for n, row in enumerate(ROWS, 1)) + "```",
        "\n".join(f"{n}|{'|'.join(row)}|".replace(".", " ") for n, row in enumerate(ROWS, 1)),
        "\n".join(f"{n} {row}" for n, row in reversed(list(enumerate(ROWS, 1)))),
        "\n".join("\t".join(row) for row in ROWS).replace("\t", "\u00a0", 9),
    ],
)
@pytest.mark.filterwarnings("ignore:The board does not say whose turn it is")
def test_othello_boards(text):
    assert mv.Othello.from_board(text) == OTHELLO


@pytest.mark.parametrize(
    "text",
    [
        "X.O/.X./...",
        "x-o\n-x-\n---",
        "X.O.X....",
        " X |   | O\n---+---+---\n   | X |  \n-----------\n   |   |  ",
        "X.O .X. ...",
        "X O X    ",
        "| X |   | O |\n|---|---|---|\n|   | X |   |\n|   |   |   |",
        "[[X, None, O], [None, X, None], [None, None, None]]",
        "X.O\n.X.\n...\nX moved last, O is next",
        "X O\n X \n   ",
        ["X O", " X ", "   "],
        ["X . O", ". X .", ". . ."],
        "X| |O\n |X|\n | |",
        "| X ||   || O |\n---------------\n|   || X ||   |\n---------------\n|   ||   ||   |",
        "X ||   || O\n  || X ||  \n  ||   ||  ",
        "| X | |   | | O |\n|   | | X | |   |\n|   | |   | |   |",
        " X |   | O \n___|___|___\n   | X |   \n___|___|___\n   |   |   ",
        "\n-----------\n".join(f"   |   |\n{row}\n   |   |" for row in (" X |   | O", "   | X |", "   |   |")),
    ],
)
def test_tic_tac_toe_boards(text):
    assert mv.TicTacToe.from_board(text) == CORNERS


@pytest.mark.parametrize("empty", [None, "", " ", "-"])
@pytest.mark.parametrize(
    "held",
    [
        list,
        repr,
        json.dumps,
        np.array,
        lambda rows: tuple(cell for row in rows for cell in row),
        lambda rows: str(np.array(rows)),
        lambda rows: f"Week 4\nboard = {np.array(rows)!r}",
        lambda rows: "\n".join([*map(str, rows), "O to move"]),
    ],
)
def test_a_board_in_lists_reads_as_it_is_held_and_as_it_is_printed(held, empty):
    rows = [["X", empty, "O"], [empty, "X", empty], [empty] * 3]
    assert mv.TicTacToe.from_board(held(rows)) == CORNERS


def test_the_other_games_take_lists_too():
    assert mv.Othello.from_board([list(row) for row in ROWS], player=1) == OTHELLO
    discs = np.zeros((6, 7))
    discs[5, 3:5] = 1, 2
    assert mv.ConnectFour.from_board(discs) == mv.ConnectFour.from_moves("45")


@pytest.mark.parametrize("held", [list, repr, np.array, lambda rows: "1 0 -1\n0 1 0\n0 0 0"])
def test_a_board_of_signs_is_refused_with_a_way_round_that_works(held):
    rows = [[1, 0, -1], [0, 1, 0], [0, 0, 0]]
    with pytest.raises(mv.InputError, match="1, -1 and 0 is not read") as caught:
        mv.TicTacToe.from_board(held(rows))
    way_round = str(caught.value).rpartition("as in ")[2].rstrip(".")
    assert mv.TicTacToe.from_board(eval(way_round, {"board": rows})) == CORNERS


@pytest.mark.parametrize(
    "board", [[["X", "O"], ["", "", "X", ""], ["O", "", ""]], [" "] * 10, "X . O . X", ["X", "O", *range(7)]]
)
def test_cells_are_never_moved_to_fit_the_board(board):
    with pytest.raises(mv.InputError, match="cell"):
        mv.TicTacToe.from_board(board)


def test_a_size_may_be_given_by_position():
    for game in (mv.Othello, mv.TicTacToe, mv.Connect6):
        assert game(6) == game(size=6) != game()


def test_player_overrides_the_counts_and_the_text():
    assert [mv.Othello.from_board(f"{FLAT} O", player=side).player for side in (0, "black", "X", 1)] == [0, 0, 0, 1]


@pytest.mark.parametrize("text", ["4453", "4 4 5 3", "4,4,5,3", "1. 4 4 2. 5 3", "4453.", [4, 4, 5, 3]])
def test_connect_four_moves(text):
    assert mv.ConnectFour.from_moves(text) == mv.ConnectFour.from_board("......./" * 4 + "...O.../..OXX..")


@pytest.mark.parametrize(
    "text",
    [
        "j10 i9l10 j8",
        "1.j10 2.i9l10 3.j8",
        "J10 I9 L10 J8",
        "(;FF[4]PB[b[x\\];W[a1]PW[w];B[j10];W[i9l10]\n;B[j8];W[resign])",
    ],
)
def test_connect6_moves_with_a_turn_half_played(text):
    position = mv.Connect6.from_moves(text)
    assert position == mv.Connect6().play("j10").play("i9").play("l10").play("j8")
    assert (position.player, position.play("a1").player) == (0, 1)


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        (mv.Othello, "f5 d6 A1", "Move 3: 'A1' is not a legal move. Black can play c3, c4, c5, c6 or c7"),
        (mv.Othello, "f5 oops", "Move 2: 'oops'"),
        (mv.Othello, "f5 pass", "Move 2: 'pass'"),
        (mv.TicTacToe, "a1 a2 b1 b2 c1 c2", "Move 6: 'c2' comes after the end of the game. X has won"),
        (mv.ConnectFour, "48", "Move 2: '8'"),
        (mv.ConnectFour, 44, "in quotes"),
        (mv.Connect6, "j10 t10", "Move 2: 't10'.*a1 to s19"),
        (mv.Connect6, "(;B[j10];W[i9];B[a1a2])", "Move 3.*out of turn"),
    ],
)
def test_a_bad_move_is_refused_with_its_number_and_the_legal_ones(game, text, message):
    with pytest.raises(mv.InputError, match=message):
        game.from_moves(text)


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        (mv.Othello, FLAT[1:], "63 cells, but needs 8 rows of 8"),
        (mv.Othello, FLAT + " Q", "side to move"),
        (mv.Othello, "", "0 rows"),
        (mv.TicTacToe, "X../.../.../...", "4 rows"),
        (mv.TicTacToe, "X../../...", "2 cells in row 2"),
        (mv.TicTacToe, "X../.Q./...", "'Q'"),
        (mv.TicTacToe, "X../.0./...", "'0'"),
        (mv.TicTacToe, "XXX/OOO/...", "each have a winning line"),
        (mv.ConnectFour, "X......" + "/......." * 5, "nothing under it"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(game, text, message):
    with pytest.raises(mv.InputError, match=message):
        game.from_board(text)


def test_no_break_spaces_and_terminal_colours_do_not_change_a_board():
    position = mv.Othello.from_moves("f5 d6 c3")
    assert mv.Othello.from_board(str(position).replace(" ", "\xa0")) == position
    assert mv.Othello.from_board(str(position).replace("X", "\x1b[1;31mX\x1b[0m")) == position
