"""A game's own text as a board of tiles: its `markers` give a matplotlib marker and a colour for a character."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.colors import to_hex, to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from minimax_viz.draw.marks import Label, Layer, Mark, Shape, Symbol
from minimax_viz.draw.text import SANS, SMALLEST
from minimax_viz.draw.theme import contrast
from minimax_viz.errors import InputError, warn_of_input
from minimax_viz.games.board import Board, Design, Piece
from minimax_viz.words import quote

GROUND, INK, LIT, LIT_RIM = "#f3f1ec", "#171717", "#fff3c4", "#e8590c"
"""A user's colours suit only one kind of ground, so it is pale in every theme."""
KEY = "Framed: what the last move changed"
EXAMPLE = '{"#": ("s", "navy"), "P": ("o", "gold")}'
LEAST_CONTRAST = 3
"""A marker with less contrast than this to the ground gets a dark rim."""


def markers_of(position: object) -> Mapping[Any, Any] | None:
    """A position's `markers`, unless its game has its own use for that name, as in `markers = ("X", "O")`."""
    markers = getattr(position, "markers", None)
    for key, given in markers.items() if isinstance(markers, Mapping) else ():
        is_character = isinstance(key, str) and len(key) == 1
        if isinstance(given, tuple | list) or (is_character and isinstance(given, str)):
            return markers
    if markers is not None:
        warn_of_input(f"{type(position).__name__}.markers is not used. For tiles, make it a dict such as {EXAMPLE}.")
    return None


def tiled_board(lines: list[str], markers: Mapping[Any, Any]) -> Board:
    """The board that some lines of text show, with a cell for each character."""
    marked = _pieces(markers)
    written = {character: Piece(character, INK) for line in lines for character in line if character.strip()}
    pieces = {character: piece for character, piece in (written | marked).items() if piece}
    numbers = {character: number for number, character in enumerate(pieces)}
    owners = {}
    for row, line in enumerate(lines):
        for column, character in enumerate(line):
            if character in pieces:
                owners[column, row] = numbers[character]
    design = Design(GROUND, "tiles", LIT, tuple(pieces.values()), (KEY,), spotlight=LIT_RIM)
    return Board(design, [""] * max([1, *map(len, lines)]), [""] * max(1, len(lines)), owners)


def tile(design: Design, piece: Piece | None, is_lit: bool, cell: int) -> Iterator[tuple[Layer, Mark]]:
    """The marks of one cell. A piece is a marker's outline, or else a character to write."""
    if is_lit:
        line = max(1.2, 0.06 * cell)
        yield Layer.SPOTLIGHT, Shape("box", cell, cell, design.ruling_color)
        yield Layer.OVERLAY, Shape("box", cell - line, cell - line, None, design.spotlight, line)
    if piece is None:
        return
    if isinstance(piece.form, Path):
        yield from _marker(piece.form, piece.color, design.ground, cell)
    elif cell >= SMALLEST:
        yield Layer.PIECE, Label(piece.form, max(SMALLEST, round(0.6 * cell)), piece.color, bold=True)
    else:
        yield Layer.PIECE, Symbol(_letter(piece.form), cell, piece.color)


def _marker(outline: Path, color: str, ground: str, cell: int) -> Iterator[tuple[Layer, Mark]]:
    is_filled = Path.CLOSEPOLY in np.asarray(outline.codes)  # "x" is nothing but lines.
    size, line = (0.8 * cell, 0.02 * cell) if is_filled else (0.66 * cell, max(1, 0.1 * cell))
    if contrast(color, ground) < LEAST_CONTRAST:
        yield Layer.PIECE, Symbol(outline, size, INK, INK, line + max(1.2, 0.05 * cell))
    yield Layer.DOT, Symbol(outline, size, color, color, line)


# From a user's markers to pieces


def _pieces(markers: Mapping[Any, Any]) -> dict[str, Piece | None]:
    """The piece for each character that has a marker; None if its marker or its colour is "none"."""
    pieces = {}
    for character, given in markers.items():
        is_pair = isinstance(given, tuple | list) and len(given) == 2
        if not isinstance(character, str) or len(character) != 1 or not is_pair:
            raise InputError(
                f"markers has {quote(character)}: {quote(given)}. "
                f"Each key must be one character, with a marker and a colour, as in {EXAMPLE}."
            )
        pieces[character] = _piece(character, *given)
    return pieces


def _piece(character: str, marker: Any, color: Any) -> Piece | None:
    try:
        outline = _outline(tuple(map(tuple, marker)) if isinstance(marker, list | np.ndarray) else marker)
    except (ValueError, TypeError):
        raise InputError(
            f"markers gives {quote(character)} the marker {quote(marker)}, which matplotlib does not know. "
            "Use one such as 'o', 's', '^', 'D', '*' or '.', and put it before the colour."
        ) from None
    try:
        is_invisible = to_rgba(color)[3] == 0
    except (ValueError, TypeError):
        raise InputError(
            f"markers gives {quote(character)} the colour {quote(color)}, which matplotlib does not know. "
            "Use one such as 'navy' or '#003366'."
        ) from None
    return None if is_invisible or not len(outline) else Piece(outline, to_hex(color))


@lru_cache(maxsize=256)
def _outline(marker: Any) -> Path:
    """A marker's outline about (0, 0), at most 1 wide and high, and with y running downwards."""
    style = MarkerStyle(marker)
    path = style.get_transform().transform_path(style.get_path())
    reach = max(0.5, np.abs(path.vertices).max(initial=0))
    return Affine2D().scale(0.5 / reach, -0.5 / reach).transform_path(path)


@lru_cache(maxsize=256)
def _letter(character: str) -> Path:
    """A character as a picture, for a cell that is too small for text."""
    path = TextPath((-35, -36), character, size=100, prop=FontProperties(family=[SANS], weight="bold"), usetex=False)
    return Affine2D().scale(0.009, -0.009).transform_path(Path(path.vertices, path.codes))
