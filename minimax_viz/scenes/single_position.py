"""One position by itself, as a notebook shows it."""

from base64 import b64encode
from html import escape

from minimax_viz.draw.boards import COORDINATES, all_of, board_of, with_coordinates
from minimax_viz.draw.marks import Label, Layer, Placement
from minimax_viz.draw.page import Page
from minimax_viz.draw.still import still
from minimax_viz.games.game import Game
from minimax_viz.games.position import Position
from minimax_viz.games.position_text import own_text

SIDE = 300
"""The side of the board in pixels, unless that would make a cell smaller or larger than the next line allows."""
SMALLEST_CELL, LARGEST_CELL = 22, 48
FOOT_HEIGHT, LEAST_WIDTH = 40, 190
"""The room for the line that says whose move it is."""


def position_png(position: Position, before: Position | None = None) -> bytes | None:
    """A PNG of the board with its coordinates; or None if the game has no board, which makes a notebook show text."""
    board = board_of(position)
    if board is None:
        return None
    across, down = len(board.columns), len(board.rows)
    cell = max(SMALLEST_CELL, min(LARGEST_CELL, SIDE // max(across, down) // 2 * 2))
    marks = with_coordinates(board, board_of(before), all_of(board), cell)
    bottom = COORDINATES + down * cell
    if isinstance(position, Game):
        words = position.turn() if position.moves() else position.outcome()
        marks.append(Placement(Layer.TEXT, Label(words, 16, align="left"), COORDINATES, bottom + FOOT_HEIGHT // 2))
    page = Page((max(LEAST_WIDTH, across * cell + 2 * COORDINATES), bottom + FOOT_HEIGHT), scale=1)
    return still(page, marks)._repr_png_()


def position_html(position: Position, png: bytes | None = None) -> str:
    """A position's board as an image, which may be given ready made; or else its text."""
    text, png = escape("\n".join(own_text(position))), png or position_png(position)
    return f'<img src="data:image/png;base64,{b64encode(png).decode()}" alt="{text}">' if png else f"<pre>{text}</pre>"
