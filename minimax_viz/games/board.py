"""Boards as data, so that whatever draws one needs to know no game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase
from typing import Any, NamedTuple

Place = tuple[int, int]
"""A cell's column and row."""


class Piece(NamedTuple):
    """How a player's piece looks."""

    form: Any
    """Its shape: "disc", one of the letters X, O, Y and Z, or a solid chess symbol such as ♞.

    On a tile it is a marker's outline, or a character to write.
    """
    color: str


class Design(NamedTuple):
    """How a game's board looks. A colour is `#rrggbb`, or the name of one in the theme."""

    ground: str
    ruling: str
    """How cells are drawn: "squares" between lines, "points" on lines, "holes", "checks", "tiles" or "none"."""
    ruling_color: str
    pieces: tuple[Piece, ...]
    key: tuple[str, ...] = ()
    """The lines of a legend that explains the marks on the board."""
    flipped: str = "#e8590c"
    """The colour of the dot on a piece that has changed sides."""
    spotlight: str = "highlight"
    """The colour that marks the last move and a winning line. It must be no player's."""


@dataclass(frozen=True)
class Board:
    """The pieces on a board, and how to draw them. Rows run from the top."""

    design: Design
    columns: Sequence[str]
    rows: Sequence[str]
    owners: dict[Place, int]
    """Which of the design's pieces is on each occupied cell. With one kind a player, that is the player."""
    lit: frozenset[Place] | None = None
    """The cells of the last move, in a game whose pieces travel. Otherwise the board before shows what is new."""
    origin: Place | None = None
    """The cell that the piece left in the last move."""
    winning_lines: Sequence[Sequence[Place]] = ()
    """The cells of each winning line, from one end to the other."""

    @property
    def pieces_travel(self) -> bool:
        """Whether a move takes a piece from one cell to another, rather than putting one down."""
        return self.lit is not None or self.is_tiled

    @property
    def is_tiled(self) -> bool:
        """Whether it is made from a position's text and `markers`, so that nothing is known of what its cells mean."""
        return self.design.ruling == "tiles"

    def piece_at(self, place: Place) -> Piece | None:
        """The piece on a cell, if there is one."""
        return self.design.pieces[self.owners[place]] if place in self.owners else None


@dataclass(frozen=True)
class Grid:
    """The cells of a rectangular board, numbered by rows from the top left.

    A set of cells is an int with those bits set: a bitboard.
    """

    columns: tuple[str, ...]
    rows: tuple[str, ...]

    @staticmethod
    @cache
    def square(size: int, *, upwards: bool = False) -> "Grid":
        """A square grid with lettered columns. Its rows are numbered from the top, unless `upwards`."""
        numbers = tuple(str(number) for number in range(1, size + 1))
        return Grid(tuple(ascii_lowercase[:size]), numbers[::-1] if upwards else numbers)

    @property
    def width(self) -> int:
        return len(self.columns)

    @property
    def height(self) -> int:
        return len(self.rows)

    def bit(self, column: int, row: int) -> int:
        """The bitboard of one cell; 0 if the cell is off the board."""
        return 1 << (row * self.width + column) if 0 <= column < self.width and 0 <= row < self.height else 0

    def places(self) -> list[tuple[int, int]]:
        """The column and row of every cell, in order."""
        return [(column, row) for row in range(self.height) for column in range(self.width)]

    def places_in(self, cells: int) -> list[Place]:
        """The column and row of each cell of a bitboard, in order."""
        numbers = [bit.bit_length() - 1 for bit in each_bit(cells)]
        return [(number % self.width, number // self.width) for number in numbers]

    def cells(self) -> dict[str, int]:
        """The bit of every cell, by its name."""
        return {self.columns[column] + self.rows[row]: self.bit(column, row) for column, row in self.places()}

    def sgf_point(self, letters: str) -> str | None:
        """The name of the cell that SGF gives as two letters: its column, and its row from the top."""
        if len(letters) != 2:
            return None
        column, row = (ascii_lowercase.find(letter) for letter in letters.lower())
        return self.columns[column] + self.rows[row] if self.bit(column, row) else None

    def lines(self, length: int) -> list[int]:
        """The bitboard of every run of `length` cells along a row, a column or a diagonal."""
        lines = []
        for column, row in self.places():
            for across, down in ((1, 0), (0, 1), (1, 1), (-1, 1)):
                line = sum(self.bit(column + i * across, row + i * down) for i in range(length))
                if line.bit_count() == length:  # It does not run off the board.
                    lines.append(line)
        return lines


def each_bit(cells: int) -> Iterator[int]:
    """The cells of a bitboard, one by one and in order."""
    while cells:
        lowest = cells & -cells  # In two's complement, a number and its negative share only their lowest set bit.
        yield lowest
        cells ^= lowest
