"""Turns a position into marks: as a board with its pieces, or as its own text."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import ceil
from typing import NamedTuple

from minimax_viz.draw.marks import Box, Label, Layer, Mark, Placement, Point, Shape, Stroke, Symbol, moved
from minimax_viz.draw.text import MONO_WIDTH, SMALLEST
from minimax_viz.draw.theme import Theme, is_grey, luminance
from minimax_viz.draw.tiles import markers_of, tile, tiled_board
from minimax_viz.errors import InputError
from minimax_viz.games.board import Board, Design, Piece, Place
from minimax_viz.games.game import Game
from minimax_viz.games.position import Position
from minimax_viz.games.position_text import has_text_board
from minimax_viz.words import printable


def board_of(position: Position | None, theme: Theme | None = None) -> Board | None:
    """A position's board, if it has one. It keeps its own colours, unless the theme is grey."""
    board = _board_in_own_colors(position)
    return _on_paper(board) if board and theme and is_grey(theme) else board


def _board_in_own_colors(position: Position | None) -> Board | None:
    """Tiles, if a position has `markers`; and otherwise its game's own board."""
    markers = markers_of(position)
    if position is None or markers is None:
        return position.board() if isinstance(position, Game) else None
    if not has_text_board(position):
        raise InputError(f"{type(position).__name__} has markers, but no __str__ that writes its board as a grid.")
    text = position.cells_as_text() if isinstance(position, Game) else str(position)
    return tiled_board(list(map(printable, text.strip("\r\n").splitlines())), markers)


# Cropping a large board


WIDEST_BOARD = 12
"""A board with more cells a side is cropped to the action."""
SMALLEST_CROP = 9
"""A crop has at least this many cells a side."""


class Crop(NamedTuple):
    """The cells of a board that are drawn."""

    columns: range
    rows: range

    def holds(self, place: Place) -> bool:
        """Whether a cell is drawn."""
        return place[0] in self.columns and place[1] in self.rows


def all_of(board: Board) -> Crop:
    """The crop that leaves nothing out."""
    return Crop(range(len(board.columns)), range(len(board.rows)))


def is_large(board: Board) -> bool:
    """Whether a board has so many cells that it is better cropped. Of tiles, nobody knows which matter."""
    return max(len(board.columns), len(board.rows)) > WIDEST_BOARD and not board.is_tiled


def around(places: Collection[Place], board: Board, margin: int) -> Crop:
    """The crop that shows some places: all of a small board, or a square around them with a margin of cells."""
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


# A board's ground, pieces and coordinates, and what the last move changed


COORDINATES = 30
"""The room for the names of the columns above a board, and for those of the rows to its left."""
LEAST_COLUMN_PITCH, LEAST_ROW_PITCH = 12, 14
"""Where cells are smaller than this, only every second column or row is named."""
LARGE_NAME = 18
"""The size of the coordinates on a large board."""
RING = 0.09
"""The width of the ring around a new disc, in cells."""
THINNEST_RING = 2

LETTERS: dict[str, tuple[tuple[Point, ...], ...]] = {
    "X": (((-1, -1), (1, 1)), ((-1, 1), (1, -1))),
    "Y": (((-1, -1), (0, 0), (1, -1)), ((0, 0), (0, 1))),
    "Z": (((-1, -1), (1, -1), (-1, 1), (1, 1)),),
}

PAWN = "♟"


def middle_of(place: Place, crop: Crop, cell: int) -> Point:
    """Where a cell is, from the top left corner of what is drawn."""
    column, row = place
    return (column - crop.columns.start + 0.5) * cell, (row - crop.rows.start + 0.5) * cell


def board_marks(board: Board, before: Board | None, crop: Crop, cell: int) -> list[Placement]:
    """The board from its top left corner, with what has changed since `before`.

    A new piece stands on a lit cell, a flipped one has a dot, and one that was taken leaves a ring.
    Where pieces travel, the board itself says which cells to light. A tile is lit if it has changed.
    """
    design = board.design
    was = (before or board).owners
    width, height = len(crop.columns) * cell, len(crop.rows) * cell
    marks = [Box(0, 0, width, height).filled(design.ground, Layer.GROUND), *_ruling(board, crop, cell)]
    places = board.owners.keys() | (was.keys() if board.lit is None else board.lit)
    for place in filter(crop.holds, places):
        owner = board.owners.get(place)
        if board.is_tiled:
            piece = board.piece_at(place)
            contents = tile(design, piece, piece != (before or board).piece_at(place), cell)
        elif board.lit is None:
            contents = _cell(design, was.get(place), owner, cell)
        else:
            contents = _square(design, owner, place in board.lit, cell)
        marks += [Placement(layer, mark, *middle_of(place, crop, cell)) for layer, mark in contents]
    for line in board.winning_lines:
        marks += _winning_line(list(filter(crop.holds, line)), design, crop, cell)
    return marks


def with_coordinates(board: Board, before: Board | None, crop: Crop, cell: int) -> list[Placement]:
    """A board, with the names of its columns and rows in a margin above it and to its left."""
    marks = [*board_marks(board, before, crop, cell), *coordinates(board, crop, cell, COORDINATES)]
    return moved(marks, COORDINATES, COORDINATES)


def coordinates(board: Board, crop: Crop, cell: int, margin: float) -> list[Placement]:
    """The names of the columns and rows, in a margin outside the board's top left corner."""
    font = LARGE_NAME if cell >= 2 * LARGE_NAME and margin >= COORDINATES else SMALLEST
    names = []
    for column in crop.columns[:: ceil(LEAST_COLUMN_PITCH / cell)]:
        names.append((board.columns[column], (column - crop.columns.start + 0.5) * cell, -margin / 2))
    for row in crop.rows[:: ceil(LEAST_ROW_PITCH / cell)]:
        names.append((board.rows[row], -margin / 2, (row - crop.rows.start + 0.5) * cell))
    return [Placement(Layer.TEXT, Label(name, font, "muted"), x, y) for name, x, y in names if name]


def _winning_line(places: Sequence[Place], design: Design, crop: Crop, cell: int) -> list[Placement]:
    """A stroke through the pieces that have won, on a dark rim so that it shows on any of them."""
    if len(places) < 2:
        return []
    ends = middle_of(places[0], crop, cell), middle_of(places[-1], crop, cell)
    width = max(2.5, 0.08 * cell)
    return [
        Placement(Layer.OVERLAY_RIM, Stroke((ends,), RIM, width + 2), 0, 0),
        Placement(Layer.OVERLAY, Stroke((ends,), design.spotlight, width), 0, 0),
    ]


def _square(design: Design, owner: int | None, is_lit: bool, cell: int) -> Iterator[tuple[Layer, Mark]]:
    """The marks of one cell, in a game whose pieces travel."""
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
    """The marks of one cell, in a game whose pieces stay put. `was` is its owner before the last move."""
    if owner is None:
        yield Layer.PIECE, Shape("oval", 0.76 * cell, 0.76 * cell, None, "dim", 1.5, dashed=True)
        return
    piece = design.pieces[owner]
    if was is not None:
        yield Layer.PIECE, _piece(piece, cell)
        if was != owner:
            yield Layer.DOT, Shape("oval", 0.4 * cell, 0.4 * cell, design.flipped)
    elif piece.form == "disc":
        disc = cell - 1 - 2 * max(THINNEST_RING, RING * cell)
        yield Layer.SPOTLIGHT, Shape("oval", cell - 1, cell - 1, design.spotlight, RIM, 0.6 if cell < 16 else 1)
        yield Layer.PIECE, Shape("oval", disc, disc, piece.color, RIM, 0.6 if cell < 16 else 1)
    else:
        yield Layer.SPOTLIGHT, Shape("box", cell, cell, "highlight")
        yield Layer.PIECE, _piece(piece._replace(color="on-highlight"), cell)


def _piece(piece: Piece, cell: int) -> Mark:
    reach = 0.26 * cell
    line = max(1.5, 0.1 * cell)
    if piece.form == "disc":
        return Shape("oval", 0.84 * cell, 0.84 * cell, piece.color, RIM if piece.color == WHITE else None, 0.6)
    if piece.form == "O":
        return Shape("oval", 2.2 * reach, 2.2 * reach, None, piece.color, line)
    strokes = [tuple((x * reach, y * reach) for x, y in stroke) for stroke in LETTERS[piece.form]]
    return Stroke(tuple(strokes), piece.color, line)


def _ruling(board: Board, crop: Crop, cell: int) -> Iterator[Placement]:
    """What divides a board into cells: holes, dark squares or lines."""
    design = board.design
    across, down = len(crop.columns), len(crop.rows)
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
    """Where the lines of a grid begin and end. They stop at the board's true edge, and run off a cropped one."""
    return (0.5 if shown.start else cell / 2), len(shown) * cell - (0.5 if shown.stop < total else cell / 2)


# A board's colours, on screen and on paper


RIM, WHITE, MID_GREY = "#171717", "#ffffff", "#8c8c8c"
GREY_BOARDS = {
    "squares": ("#d6d6d6", "#ababab"),
    "holes": ("#dadada", WHITE),
    "checks": ("#f2f2f2", "#c8c8c8"),
    "tiles": ("#f2f2f2", WHITE),
}
"""The colours of the ground and the ruling on paper, by the kind of ruling."""


def _on_paper(board: Board) -> Board:
    """A board made pale, with pieces of three shades."""
    design = board.design
    if not design.ground.startswith("#"):
        return board
    pieces = tuple(Piece(form, _shade(color)) for form, color in design.pieces)
    ground, ruling = GREY_BOARDS.get(design.ruling, GREY_BOARDS["squares"])
    spotlight = RIM if board.is_tiled else "highlight"
    grey = design._replace(ground=ground, ruling_color=ruling, pieces=pieces, flipped=MID_GREY, spotlight=spotlight)
    return replace(board, design=grey)


def _shade(color: str) -> str:
    """White, grey or black: whichever a piece of this colour becomes on paper."""
    if luminance(color) >= 0.9:
        return WHITE
    return MID_GREY if luminance(color) >= 0.3 else RIM


def text_on(color: str) -> str:
    """The colour for text that stands on this colour, which may be a board's own or a name from the theme."""
    if not color.startswith("#"):
        return f"on-{color}"
    return RIM if luminance(color) >= 0.2 else WHITE


def fixed_colors(design: Design) -> list[str]:
    """The colours that a board of this design adds to the theme's."""
    pieces = (piece.color for piece in design.pieces)
    colors = (design.ground, design.ruling_color, *pieces, RIM, WHITE, design.flipped, design.spotlight)
    return [color for color in dict.fromkeys(colors) if color.startswith("#")]


# A position that has no board, drawn as text


LARGEST_FONT, LEADING = 44, 1.3
MOST_CHANGES = 6
"""If a move changes more characters of a text board than this, lighting them would say nothing."""


def changed_characters(lines: Sequence[str], before: Sequence[str]) -> list[tuple[int, int]]:
    """The column and row of each character that a move has changed, if they are few enough to light."""
    changes = [
        (column, row)
        for row, (line, old_line) in enumerate(zip(lines, before, strict=False))
        for column, (now, was) in enumerate(zip(line, old_line, strict=False))
        if now not in (was, " ")
    ]
    return changes if len(changes) <= MOST_CHANGES else []


def fitting_font(lines: Sequence[str], room: Box) -> int:
    """The largest size at which some lines fit, or else the smallest that may be read."""
    widest = max([1, *map(len, lines)])
    fitting = min(LARGEST_FONT, room.height / LEADING / max(1, len(lines)), room.width / MONO_WIDTH / widest)
    return max(SMALLEST, int(fitting))


def text_board(lines: Sequence[str], room: Box, font: int, before: Sequence[str] = ()) -> list[Placement]:
    """Lines in the middle of their room, cut short if they must be, with what has changed since `before` lit."""
    advance, leading = MONO_WIDTH * font, LEADING * font
    most_lines, most_characters = max(1, int(room.height / leading)), int(room.width / MONO_WIDTH / font)
    lines, before = cut_short(lines, most_lines, most_characters), cut_short(before, most_lines, most_characters)
    if not any(lines):
        return []
    left = room.left + (room.width - max(map(len, lines)) * advance) // 2
    top = room.top + (room.height - leading * (len(lines) - 1)) / 2
    marks = []
    for row, line in enumerate(lines):
        if line:
            marks.append(
                Placement(Layer.TEXT, Label(line, font, align="left", mono=True), left, round(top + leading * row))
            )
    for column, row in changed_characters(lines, before):
        x, y = left + column * advance, round(top + leading * row)
        light = Box(x - 2, y - leading / 2, x + advance + 2, y + leading / 2)
        marks.append(light.filled("highlight-tint", Layer.SPOTLIGHT, 4))
    return marks


def cut_short(lines: Sequence[str], most_lines: int, most_characters: int) -> list[str]:
    """As much of a text as has room, with … where more follows."""
    shown = list(lines[:most_lines])
    if len(lines) > most_lines:
        shown[-1] += " …"
    return [line if len(line) <= most_characters else f"{line[: most_characters - 1]}…" for line in shown]
