"""Turns a board into marks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from minimax_viz.canvas.marks import Box, Layer, Mark, Placement, Point, Shape, Stroke, Symbol
from minimax_viz.canvas.theme import Theme, is_grey, luminance
from minimax_viz.games.board import Board, Design, Piece

RIM = "#171717"

LETTERS: dict[str, tuple[tuple[Point, ...], ...]] = {
    "X": (((-1, -1), (1, 1)), ((-1, 1), (1, -1))),
    "Y": (((-1, -1), (0, 0), (1, -1)), ((0, 0), (0, 1))),
    "Z": (((-1, -1), (1, -1), (-1, 1), (1, 1)),),
}

PAWN = "♟"


class Crop(NamedTuple):
    """The cells of a board that are drawn."""

    columns: range
    rows: range


def themed(board: Board, theme: Theme) -> Board:
    """A board keeps its own colours, unless the theme is grey. Then it is pale, with pieces of three shades."""
    design = board.design
    if not is_grey(theme) or not design.ground.startswith("#"):
        return board
    shades = ((0.9, "#ffffff"), (0.3, "#8c8c8c"), (0, RIM))
    pieces = [Piece(form, next(grey for least, grey in shades if luminance(c) >= least)) for form, c in design.pieces]
    ground, ruling = {"holes": ("#dadada", "#ffffff"), "checks": ("#f2f2f2", "#c8c8c8")}.get(
        design.ruling, ("#d6d6d6", "#ababab")
    )
    return replace(
        board, design=design._replace(ground=ground, ruling_color=ruling, pieces=tuple(pieces), flipped="#8c8c8c")
    )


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


def _square(design: Design, owner: int | None, is_lit: bool, cell: int) -> Iterator[tuple[Layer, Mark]]:
    if is_lit:  # The rim keeps it visible without colour.
        yield Layer.SPOTLIGHT, Shape("box", cell - 1, cell - 1, "highlight", RIM, 1)
    if owner is not None:
        yield from _chessman(design.pieces[owner], cell)


def _chessman(piece: Piece, cell: int) -> Iterator[tuple[Layer, Mark]]:
    """A solid figure on a dark rim. The font's hollow figures are too fine to see at the size of a card."""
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
