"""The part of a board that is drawn."""

from collections.abc import Collection
from typing import NamedTuple

from minimax_viz.games.board import Board, Place

WIDEST_BOARD = 12
"""A board with more cells a side is cropped to the action."""
SMALLEST_CROP = 9
"""In cells a side."""


class Crop(NamedTuple):
    """The cells of a board that are drawn."""

    columns: range
    rows: range

    def holds(self, place: Place) -> bool:
        """Whether a cell is among them."""
        return place[0] in self.columns and place[1] in self.rows


def all_of(board: Board) -> Crop:
    """The crop that leaves nothing out."""
    return Crop(range(len(board.columns)), range(len(board.rows)))


def is_large(board: Board) -> bool:
    """Whether a board has too many cells to draw whole, if a part will do."""
    return max(len(board.columns), len(board.rows)) > WIDEST_BOARD


def around(places: Collection[Place], board: Board, margin: int) -> Crop:
    """The whole of a small board. Of a large one, a square that holds these places with a margin."""
    if not places or not is_large(board):
        return all_of(board)
    columns, rows = zip(*places, strict=True)
    span = max(max(columns) - min(columns), max(rows) - min(rows)) + 1
    side = max(SMALLEST_CROP, span + 2 * margin)
    return Crop(_centred(columns, side, len(board.columns)), _centred(rows, side, len(board.rows)))


def _centred(wanted: Collection[int], side: int, total: int) -> range:
    """So many of a board's columns or rows, with the wanted ones in their middle as far as its edges allow."""
    side = min(side, total)
    start = min(max(0, (min(wanted) + max(wanted) + 1 - side) // 2), total - side)
    return range(start, start + side)
