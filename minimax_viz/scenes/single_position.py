"""One position of a built-in game by itself, with its coordinates."""

from minimax_viz.canvas.boards import Crop, board_marks
from minimax_viz.canvas.marks import Label, Layer, Placement, moved
from minimax_viz.canvas.typeface import SMALLEST
from minimax_viz.games.board import Board
from minimax_viz.games.game import Game
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.slide import Slide

MARGIN = 30


def portrait(position: Game, before: Game | None = None) -> tuple[Slide, list[Placement]] | None:
    """A page just large enough, and its marks; None if the game has no board."""
    board = position.board()
    if board is None:
        return None
    across, down = len(board.columns), len(board.rows)
    cell = max(22, min(48, 2 * (150 // max(across, down))))
    marks = with_coordinates(board, before.board() if before else None, all_of(board), cell)
    words = position.turn() if position.moves() else position.outcome()
    marks.append(Placement(Layer.TEXT, Label(words, 16, align="left"), MARGIN, MARGIN + down * cell + 20))
    return page(max(190, across * cell + 2 * MARGIN), down * cell + MARGIN + 40), marks


def page(width: int, height: int) -> Slide:
    """A slide of any size, with a pixel to the unit."""
    return Slide(Look(resolution=(width, height)), scale=1)


def all_of(board: Board) -> Crop:
    """The crop that leaves nothing out."""
    return Crop(range(len(board.columns)), range(len(board.rows)))


def with_coordinates(board: Board, before: Board | None, crop: Crop, cell: int) -> list[Placement]:
    """A board, with the names of its columns and rows in a margin above it and to its left."""
    marks, font = moved(board_marks(board, before, crop, cell), MARGIN, MARGIN), SMALLEST if cell < 50 else 17
    for index, column in enumerate(crop.columns):
        label = Label(board.columns[column], font, "muted")
        marks.append(Placement(Layer.TEXT, label, MARGIN + (index + 0.5) * cell, MARGIN / 2))
    for index, row in enumerate(crop.rows):
        label = Label(board.rows[row], font, "muted")
        marks.append(Placement(Layer.TEXT, label, MARGIN / 2, MARGIN + (index + 0.5) * cell))
    return [each for each in marks if not isinstance(each.mark, Label) or each.mark.text]
