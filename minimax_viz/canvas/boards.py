"""Turns a board into marks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from minimax_viz.canvas.marks import Box, Label, Layer, Mark, Placement, Point, Shape, Stroke, Symbol, moved
from minimax_viz.canvas.theme import Theme, is_grey, luminance
from minimax_viz.canvas.typeface import SMALLEST
from minimax_viz.games.board import Board, Design, Piece
from minimax_viz.games.game import Game
from minimax_viz.games.position import Position
from minimax_viz.words import printable

RIM = "#171717"
COORDINATES = 30
"""The room for the names of the columns above a board, and for those of the rows to its left."""

LETTERS: dict[str, tuple[tuple[Point, ...], ...]] = {
    "X": (((-1, -1), (1, 1)), ((-1, 1), (1, -1))),
    "Y": (((-1, -1), (0, 0), (1, -1)), ((0, 0), (0, 1))),
    "Z": (((-1, -1), (1, -1), (-1, 1), (1, 1)),),
}

PAWN = "♟"

MID_GREY = "#8c8c8c"
GREY_BOARDS = {"squares": ("#d6d6d6", "#ababab"), "holes": ("#dadada", "#ffffff"), "checks": ("#f2f2f2", "#c8c8c8")}
"""The colours of the ground and the ruling on paper, by the kind of ruling."""


class Crop(NamedTuple):
    """The cells of a board that are drawn."""

    columns: range
    rows: range


def all_of(board: Board) -> Crop:
    """The crop that leaves nothing out."""
    return Crop(range(len(board.columns)), range(len(board.rows)))


def board_of(position: Position | None) -> Board | None:
    """A position's board, if it is of a game that has one."""
    return position.board() if isinstance(position, Game) else None


def text_lines(position: Position) -> list[str]:
    """The lines of a position's own text, fit to draw in a fixed-width font."""
    return [printable(line).rstrip() for line in str(position).expandtabs(4).strip("\r\n").splitlines()]


def own_text(position: Position) -> list[str]:
    """The lines of a position's text, or none if its class has no way of its own to write or show it."""
    kind = type(position)
    is_mute = kind.__str__ is object.__str__ and kind.__repr__ is object.__repr__
    return [] if is_mute else text_lines(position)


def themed(board: Board, theme: Theme) -> Board:
    """A board keeps its own colours, unless the theme is grey. Then it is pale, with pieces of three shades."""
    design = board.design
    if not is_grey(theme) or not design.ground.startswith("#"):
        return board
    pieces = tuple(Piece(form, _shade(color)) for form, color in design.pieces)
    ground, ruling = GREY_BOARDS.get(design.ruling, GREY_BOARDS["squares"])
    return replace(board, design=design._replace(ground=ground, ruling_color=ruling, pieces=pieces, flipped=MID_GREY))


def _shade(color: str) -> str:
    """White, grey or black: whichever a piece of this colour becomes on paper."""
    if luminance(color) >= 0.9:
        return "#ffffff"
    return MID_GREY if luminance(color) >= 0.3 else RIM


def board_marks(board: Board, before: Board | None, crop: Crop, cell: int) -> list[Placement]:
    """The board from its top left corner, with what has changed since `before`.

    A new piece stands on a lit cell, a flipped one has a dot, and one that was taken leaves a ring.
    Where pieces travel, the board itself says which cells to light.
    """
    design, was = board.design, (before or board).owners
    width, height = len(crop.columns) * cell, len(crop.rows) * cell
    marks = [Box(0, 0, width, height).filled(design.ground, Layer.GROUND), *_ruling(board, crop, cell)]
    for column, row in board.owners.keys() | (was.keys() if board.lit is None else board.lit):
        if column in crop.columns and row in crop.rows:
            x, y = (crop.columns.index(column) + 0.5) * cell, (crop.rows.index(row) + 0.5) * cell
            owner = board.owners.get((column, row))
            if board.lit is None:
                contents = _cell(design, was.get((column, row)), owner, cell)
            else:
                contents = _square(design, owner, (column, row) in board.lit, cell)
            marks += [Placement(layer, mark, x, y) for layer, mark in contents]
    return marks


def with_coordinates(board: Board, before: Board | None, crop: Crop, cell: int) -> list[Placement]:
    """A board, with the names of its columns and rows in a margin above it and to its left."""
    marks = moved(board_marks(board, before, crop, cell), COORDINATES, COORDINATES)
    names = [(board.columns[c], COORDINATES + (n + 0.5) * cell, COORDINATES / 2) for n, c in enumerate(crop.columns)]
    names += [(board.rows[r], COORDINATES / 2, COORDINATES + (n + 0.5) * cell) for n, r in enumerate(crop.rows)]
    font = SMALLEST if cell < 50 else 17
    return marks + [Placement(Layer.TEXT, Label(name, font, "muted"), x, y) for name, x, y in names if name]


def _square(design: Design, owner: int | None, is_lit: bool, cell: int) -> Iterator[tuple[Layer, Mark]]:
    if is_lit:  # The rim keeps it visible without colour.
        yield Layer.SPOTLIGHT, Shape("box", cell - 1, cell - 1, "highlight", RIM, 1)
    if owner is not None:
        yield from _chessman(design.pieces[owner], cell)


def _chessman(piece: Piece, cell: int) -> Iterator[tuple[Layer, Mark]]:
    """A solid figure on a dark rim. The font's hollow pieces are too fine to see at the size of a card."""
    height = (0.64 if piece.form == PAWN else 0.76) * cell  # The font makes a pawn as tall as a king.
    if piece.color != RIM:
        yield Layer.PIECE, Symbol(piece.form, height, RIM, RIM, 1.2 + cell / 32)
    yield Layer.DOT, Symbol(piece.form, height, piece.color, piece.color, 0.3)


def _cell(design: Design, was: int | None, owner: int | None, cell: int) -> Iterator[tuple[Layer, Mark]]:
    if owner is None:
        yield Layer.PIECE, Shape("oval", 0.76 * cell, 0.76 * cell, None, "dim", 1.5, dashed=True)
        return
    piece = design.pieces[owner]
    if was is not None:
        yield Layer.PIECE, _piece(piece, cell)
        if was != owner:
            yield Layer.DOT, Shape("oval", 0.4 * cell, 0.4 * cell, design.flipped)
    elif piece.form == "disc":
        yield Layer.SPOTLIGHT, Shape("oval", 1.2 * cell + 2, 1.2 * cell + 2, "highlight", RIM, 1)
        yield Layer.PIECE, Shape("oval", 0.84 * cell, 0.84 * cell, piece.color, RIM, 1)
    else:
        yield Layer.SPOTLIGHT, Shape("box", cell, cell, "highlight")
        yield Layer.PIECE, _piece(piece._replace(color="on-highlight"), cell)


def _piece(piece: Piece, cell: int) -> Mark:
    reach, line = 0.26 * cell, max(1.5, 0.1 * cell)
    if piece.form == "disc":
        return Shape("oval", 0.84 * cell, 0.84 * cell, piece.color, RIM if piece.color == "#ffffff" else None, 0.6)
    if piece.form == "O":
        return Shape("oval", 2.2 * reach, 2.2 * reach, None, piece.color, line)
    return Stroke(
        tuple(tuple((x * reach, y * reach) for x, y in stroke) for stroke in LETTERS[piece.form]), piece.color, line
    )


def _ruling(board: Board, crop: Crop, cell: int) -> Iterator[Placement]:
    design, (across, down) = board.design, map(len, crop)
    color = design.ruling_color
    lines: list[tuple[Point, Point]] = []
    if design.ruling == "holes":
        hole = Shape("oval", 0.78 * cell, 0.78 * cell, color)
        for column in range(across):
            yield from (Placement(Layer.RULING, hole, (column + 0.5) * cell, (row + 0.5) * cell) for row in range(down))
    elif design.ruling == "checks":
        dark = Shape("box", cell, cell, color)
        for (x, column), (y, row) in product(enumerate(crop.columns), enumerate(crop.rows)):
            if (column + row) % 2:
                yield Placement(Layer.RULING, dark, (x + 0.5) * cell, (y + 0.5) * cell)
    elif design.ruling == "squares":
        lines += [((column * cell, 0.5), (column * cell, down * cell - 0.5)) for column in range(1, across)]
        lines += [((0.5, row * cell), (across * cell - 0.5, row * cell)) for row in range(1, down)]
    elif design.ruling == "points":
        left, right = _line_ends(crop.columns, len(board.columns), cell)
        top, bottom = _line_ends(crop.rows, len(board.rows), cell)
        lines += [(((column + 0.5) * cell, top), ((column + 0.5) * cell, bottom)) for column in range(across)]
        lines += [((left, (row + 0.5) * cell), (right, (row + 0.5) * cell)) for row in range(down)]
    if lines:
        yield Placement(Layer.RULING, Stroke(tuple(lines), color, 1 if cell < 24 else 1.5), 0, 0)


def _line_ends(shown: range, total: int, cell: int) -> Point:
    """Lines stop at the board's true edge, and run off a cropped one."""
    return (0.5 if shown.start else cell / 2), len(shown) * cell - (0.5 if shown.stop < total else cell / 2)


def fixed_colors(design: Design) -> list[str]:
    """The colours that a board of this design adds to the theme's."""
    colors = (design.ground, design.ruling_color, *(piece.color for piece in design.pieces), RIM, design.flipped)
    return [color for color in dict.fromkeys(colors) if color.startswith("#")]
