"""Draws the nodes of a game as cards, each with a small picture of its position."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

from minimax_viz.draw.boards import (
    SMALLEST_CROP,
    Crop,
    all_of,
    board_marks,
    board_of,
    changed_characters,
    coordinates,
    cut_short,
    fixed_colors,
    is_large,
)
from minimax_viz.draw.marks import Box, Label, Layer, Placement, Point, Shape, Stroke, moved
from minimax_viz.draw.shapes import TORN_FOOT, Body, Cells, Paint, paint
from minimax_viz.draw.sizes import Size
from minimax_viz.draw.text import MONO_WIDTH, SMALLEST
from minimax_viz.draw.theme import Theme
from minimax_viz.games.adapters.adapted import Adapted
from minimax_viz.games.board import Board
from minimax_viz.games.position import Position
from minimax_viz.games.position_text import has_text_board, text_lines
from minimax_viz.story.graph import PlayedPosition
from minimax_viz.story.state import NodeState, Status

BORDER, PADDING = 2, 5
VEIL = 0.6
"""How much a board fades while the search has not reached it."""
ICON_FORMS = {"barred": "up", "square": "box"}
"""The forms of movers that a `Shape` knows by another name."""


@dataclass(frozen=True)
class Card(Body):
    """A position's thumbnail, under a heading with the mover and the value, coloured like the node's plain shape."""

    thumbnails: Thumbnails
    played: PlayedPosition
    form: str | None
    """The mover's shape or emblem, as in a `MoverStyle`. A leaf has none."""
    cells: Cells | None
    """A whole payoff goes under the board, rather than in the heading."""
    is_estimate: bool
    margin: int
    """The room for coordinates above the board and to its left. Only the root's card has any."""

    @cached_property
    def shape(self) -> Shape:
        heading_width: float = 2 * PADDING + self._icon_width
        inner_width = self.margin + self._thumbnail_width
        height: float = _heading_height(self.size.font) + self.margin + self.size.thumbnail + BORDER
        if self.cells:
            inner_width, height = max(inner_width, self.cells.width), height + self.cells.height
        else:
            heading_width += self.text_width
        width = 2 * round(max(heading_width, inner_width + 2 * BORDER) / 2)
        return Shape("torn", width, height + TORN_FOOT) if self.is_estimate else Shape("box", width, height, radius=4)

    @property
    def text_y(self) -> float:
        return _heading_height(self.size.font) // 2

    @cached_property
    def _thumbnail_width(self) -> float:
        return self.thumbnails.width(self.played, self.size)

    @property
    def _icon(self) -> str:
        """The mover's form. A letter is left out, since over a board it would seem to say who has just played."""
        is_letter = self.form is not None and len(self.form) == 1 and self.form.isalnum()
        return "" if self.form is None or is_letter else self.form

    @property
    def _icon_is_character(self) -> bool:
        """Whether the icon is a player's emblem, rather than the name of a shape."""
        return len(self._icon) == 1

    @property
    def _icon_width(self) -> int:
        if not self._icon:
            return 0
        width = round(0.95 * self.size.font)
        return width + 2 if self._icon_is_character else width

    def colors(self, status: Status) -> Paint:
        return paint(status, self.color if self.form else "ink")

    @property
    def _inside(self) -> Box:
        """The part of the card that is not its heading or its border."""
        half, foot = self.shape.width / 2, BORDER + TORN_FOOT if self.is_estimate else BORDER
        return Box(BORDER - half, _heading_height(self.size.font), half - BORDER, self.shape.height - foot)

    @property
    def _icon_place(self) -> Point:
        """The middle of the icon's left side."""
        return PADDING - self.shape.width / 2, self.text_y

    def draw(self, state: NodeState) -> list[Placement]:
        inside = self._inside
        marks = [self.draw_empty(state.status), *self._heading(state), inside.filled("background", Layer.MAT)]
        names = self.thumbnails.coordinates(self.played, self.size) if self.margin else []
        board = [*self.thumbnails.draw(self.played, self.size), *names]
        board_top = inside.top + self.margin
        marks += moved(board, inside.middle[0] + (self.margin - self._thumbnail_width) / 2, board_top)
        if self.cells:
            marks += moved(self.cells.draw(state), -self.cells.width / 2, board_top + self.size.thumbnail)
        if state.status.is_reached or self.played.before is None:  # The start is known from the first.
            return marks
        veil = Shape("box", inside.width, inside.height, "background", opacity=VEIL)
        return [*map(_dimmed_if_text, marks), Placement(Layer.VEIL, veil, *inside.middle)]

    def _heading(self, state: NodeState) -> list[Placement]:
        font, (left, y) = self.size.font, self._icon_place
        color, marks = self.colors(state.status).text, []
        if self._icon_is_character:
            marks.append(Placement(Layer.TEXT, Label(self._icon, font, color, align="left"), left, y))
        elif self._icon:
            icon = Shape(ICON_FORMS.get(self._icon, self._icon), 0.75 * font, 0.7 * font, color)
            marks.append(Placement(Layer.TEXT, icon, round(left + icon.width / 2), y))
        if self._icon == "barred":
            bar = Stroke((((0, 0), (0.75 * font, 0)),), color, 0.12 * font)
            marks.append(Placement(Layer.TEXT, bar, left, round(y - 0.35 * font)))
        text = state.remark.text if state.remark else state.text.value
        return [*marks, self._value(text, color)] if text and not self.cells else marks

    def _value(self, text: str, color: str) -> Placement:
        label = Label(text, self.size.font, color, True, "right")
        return Placement(Layer.TEXT, label, self.shape.width / 2 - PADDING, self.text_y)


class WideCard(Card):
    """A card with its heading at the right. Where a tree has width to spare, that leaves more height for the boards."""

    @cached_property
    def shape(self) -> Shape:
        width = BORDER + self.margin + self._thumbnail_width + self._heading_width
        height = max(self.margin + self.size.thumbnail + 2 * BORDER, 3 * _heading_height(self.size.font))
        return Shape("torn", width, height + TORN_FOOT) if self.is_estimate else Shape("box", width, height, radius=4)

    @property
    def _heading_width(self) -> int:
        return 2 * round(max(self.text_width, self._icon_width) / 2 + PADDING)

    @property
    def text_y(self) -> float:
        return self.shape.height // 2

    @property
    def _inside(self) -> Box:
        return super()._inside._replace(top=BORDER, right=self.shape.width / 2 - self._heading_width)

    @property
    def _icon_place(self) -> Point:
        left = self._inside.right + (self._heading_width - 0.75 * self.size.font) / 2
        return round(left), _heading_height(self.size.font) // 2

    def _value(self, text: str, color: str) -> Placement:
        label = Label(text, self.size.font, color, True)
        return Placement(Layer.TEXT, label, self._inside.right + self._heading_width / 2, self.text_y)


def _dimmed_if_text(placement: Placement) -> Placement:
    """Text is dimmed and lifted above a card's veil, which keeps it legible. Any other mark stays as it is."""
    if not isinstance(placement.mark, Label):
        return placement
    return placement._replace(layer=Layer.TEXT, mark=placement.mark._replace(color="dim"))


def _heading_height(font: int) -> int:
    """How much of a card is above its thumbnail."""
    return font + 8


def _card_size(font: int, thumbnail: int) -> Size:
    return Size(font, _heading_height(font) + thumbnail, thumbnail=thumbnail)


# Thumbnails: the small pictures of positions, each as a board or as the position's own text

CARDS = ((14, 44), (14, 56), (14, 64), (14, 72), (15, 84), (15, 98), (16, 112), (18, 132), (20, 168), (24, 216))
"""The font of a card's heading, and the height of the board under it."""

LARGEST_CROP = 11
"""The most cells along a side of a cropped board."""
SMALLEST_CELL, ROOMY_CELL, LARGEST_CELL = 8, 16, 64
LEGIBLE_CELL = 14
"""A tree whose cards need smaller cells than this is better followed on one large board."""
COORDINATE_MARGIN = 20
"""The room for the names of the columns and rows, on the one card that has them."""
ROOMY_BOARD = 88
"""A board this high can be followed, however many rows it has."""
SMALLEST_CHESS_CELL, ROOMY_CHESS_CELL = 12, 14
"""It takes more to tell a bishop from a pawn than one disc from another."""

MOST_LINES, MOST_CHARACTERS = 10, 32
TEXT_LEFT, TEXT_TOP = 7, 4
"""The margins around a text board."""

BOARDS_SAMPLED, TEXTS_SAMPLED = 60, 20
"""How many of the root's moves are looked at, to choose the crop of a board or the height of a text."""


class Thumbnails(ABC):
    """Draws the positions of one search, all to the same scale."""

    sizes: Sequence[Size]
    """The sizes of card at which a thumbnail is legible, from the smallest."""
    notes: Sequence[str] = ()
    """What the slide's heading must say about the thumbnails."""
    colors: Sequence[str] = ()
    """The colours that the thumbnails add to the theme's."""

    coordinate_margin = 0
    """The room that `coordinates` need, above a thumbnail and to its left."""

    @property
    def least_legible(self) -> Size:
        """The smallest size at which a whole tree of cards is worth showing."""
        return self.sizes[0]

    def coordinates(self, played: PlayedPosition, size: Size) -> list[Placement]:
        """The names of a thumbnail's columns and rows, from its top left corner."""
        return []

    def is_roomy(self, size: Size) -> bool:
        """Whether a thumbnail of this size can be followed from the back of a hall."""
        return True

    @abstractmethod
    def width(self, played: PlayedPosition, size: Size) -> int:
        """A thumbnail's width. Its height is `size.thumbnail`."""

    @abstractmethod
    def draw(self, played: PlayedPosition, size: Size) -> list[Placement]:
        """A thumbnail's marks, from its top left corner."""


def thumbnails_for(
    sample: Callable[[int], Sequence[PlayedPosition]], theme: Theme, *, insist: bool
) -> Thumbnails | None:
    """The thumbnails that suit a game. There are none if it has no good ones, unless the user will `insist`.

    `sample(n)` gives the positions of the best line, and those after the first n moves.
    """
    start = sample(0)[0].position
    if board := board_of(start, theme):
        boards = BoardThumbnails(board, sample(BOARDS_SAMPLED), theme)
        return boards if insist or boards.is_legible else None
    if not (has_text_board(start) or insist):
        return None
    texts = TextThumbnails(sample(TEXTS_SAMPLED))
    return texts if insist or not texts.is_cut_short else None


class BoardThumbnails(Thumbnails):
    """The boards of a game that has them."""

    def __init__(self, board: Board, sample: Sequence[PlayedPosition], theme: Theme) -> None:
        self.theme = theme
        self.crop = _crop_to_action(board, sample)
        self.colors = fixed_colors(board.design)
        self.notes = list(board.design.key)
        self.coordinate_margin = 0 if board.is_tiled else COORDINATE_MARGIN
        if self.crop != all_of(board):
            self.notes.append("Boards are cropped")
        across, down = map(len, self.crop)
        side = max(down, across * 0.8, 2)  # A board may be a quarter wider than a card is high.
        font_by_cell = {}
        for font, height in CARDS:  # Of two cards whose cells come out alike, the one with larger text is kept.
            even_cell = int(height / side) // 2 * 2  # So a piece is centred on a whole pixel.
            font_by_cell[min(max(2, even_cell), LARGEST_CELL)] = font
        if board.design.ruling == "checks":
            smallest, self._roomy = SMALLEST_CHESS_CELL, ROOMY_CHESS_CELL * down
        else:
            smallest, self._roomy = SMALLEST_CELL, min(ROOMY_CELL * down, ROOMY_BOARD)
        self.is_legible = max(font_by_cell) >= smallest
        cells = [cell for cell in font_by_cell if cell >= smallest] or [max(font_by_cell)]
        self.sizes = [_card_size(font_by_cell[cell], cell * down) for cell in cells]
        self._drawn = lru_cache(maxsize=256)(self._draw)

    @property
    def least_legible(self) -> Size:
        return next((size for size in self.sizes if self._cell(size) >= LEGIBLE_CELL), self.sizes[-1])

    def coordinates(self, played: PlayedPosition, size: Size) -> list[Placement]:
        board = board_of(played.position)
        assert board
        return coordinates(board, self._crop_for(played), self._cell(size), COORDINATE_MARGIN)

    def is_roomy(self, size: Size) -> bool:
        return size.thumbnail >= self._roomy

    def width(self, played: PlayedPosition, size: Size) -> int:
        return self._cell(size) * len(self.crop.columns)

    def draw(self, played: PlayedPosition, size: Size) -> list[Placement]:
        return self._drawn(played, self._cell(size))

    def _cell(self, size: Size) -> int:
        return size.thumbnail // len(self.crop.rows)

    def _draw(self, played: PlayedPosition, cell: int) -> list[Placement]:
        board, before = board_of(played.position, self.theme), board_of(played.before, self.theme)
        assert board
        crop = all_of(board) if board.is_tiled else self._crop_for(played)
        for room, needed in zip(self.crop, crop, strict=True):  # A position's text may be larger than the first one's.
            cell = min(cell, max(1, cell * len(room) // len(needed)))
        return board_marks(board, before, crop, cell)

    def _crop_for(self, played: PlayedPosition) -> Crop:
        """The part of the board to show: the same in the whole search, but moved if the last move is outside it."""
        crop = self.crop
        for column, row in _new_pieces(played):
            crop = Crop(_slid(crop.columns, column), _slid(crop.rows, row))
        return crop


class TextThumbnails(Thumbnails):
    """The `str` of each position, in a fixed-width font."""

    def __init__(self, sample: Sequence[PlayedPosition]) -> None:
        texts = [_lines(played.position) for played in sample]
        tallest, widest = max(map(len, texts)), max(len(line) for lines in texts for line in lines)
        self.line_count = min(tallest, MOST_LINES)
        fonts = (SMALLEST, 16, 18, 20, 24, 28) if self.line_count <= 4 else (SMALLEST, 16, 18, 20)
        self.sizes = [_card_size(font, self.line_count * _leading(font) + 2 * TEXT_TOP) for font in fonts]
        self.is_cut_short = tallest > MOST_LINES or widest > MOST_CHARACTERS
        if self.is_cut_short:
            self.notes = ["Boards are cut short at …"]

    def width(self, played: PlayedPosition, size: Size) -> int:
        characters = max(map(len, self._shown(played.position)))
        return 2 * round(characters * MONO_WIDTH * size.font / 2) + 2 * TEXT_LEFT

    def draw(self, played: PlayedPosition, size: Size) -> list[Placement]:
        font, marks = size.font, []

        def place(layer: Layer, mark: Label | Shape, column: float, row: int) -> Placement:
            x = TEXT_LEFT + round(column * MONO_WIDTH * font)
            return Placement(layer, mark, x, TEXT_TOP + (row + 0.5) * _leading(font))

        for row, line in enumerate(self._shown(played.position)):
            if line.strip():
                label = Label(line.strip(), font, align="left", mono=True, prose=True)
                marks.append(place(Layer.PIECE, label, len(line) - len(line.lstrip()), row))
        light = Shape("box", round(MONO_WIDTH * font) + 4, _leading(font), "highlight-tint", "highlight", 1.5)
        return marks + [place(Layer.SPOTLIGHT, light, column + 0.5, row) for column, row in self._changes(played)]

    def _changes(self, played: PlayedPosition) -> list[tuple[int, int]]:
        """The column and row of what the last move changed in another library's board, if that is little enough."""
        if played.before is None or not isinstance(played.position, Adapted):
            return []
        return changed_characters(self._shown(played.position), self._shown(played.before))

    def _shown(self, position: Position) -> list[str]:
        """As much of a position's text as a card holds, with … where it is cut short."""
        return cut_short(_lines(position), self.line_count, MOST_CHARACTERS)


def _leading(font: int) -> int:
    return font + 2


def _lines(position: Position) -> list[str]:
    return text_lines(position) or [""]


def _new_pieces(played: PlayedPosition) -> set[tuple[int, int]]:
    board, before = board_of(played.position), board_of(played.before)
    return board.owners.keys() - before.owners.keys() if board and before else set()


def _crop_to_action(board: Board, sample: Sequence[PlayedPosition]) -> Crop:
    """The whole of a small board. Of a large one, the square that holds most of the moves and pieces."""
    width, height = len(board.columns), len(board.rows)
    if not is_large(board):
        return all_of(board)
    weights = dict.fromkeys(board.owners, 1)
    for played in sample:  # A move matters twice as much as a piece that was there before.
        weights.update(dict.fromkeys(_new_pieces(played), 2))
    if not weights:
        weights[width // 2, height // 2] = 1
    columns, rows = zip(*weights, strict=True)
    span = max(max(columns) - min(columns), max(rows) - min(rows)) + 1
    side = min(max(span + 2, SMALLEST_CROP), LARGEST_CROP)

    def merit(crop: Crop) -> tuple[int, float]:
        inside = [(c, r) for c, r in weights if c in crop.columns and r in crop.rows]
        off_centre = sum((c - crop.columns[side // 2]) ** 2 + (r - crop.rows[side // 2]) ** 2 for c, r in inside)
        return sum(weights[place] for place in inside), -off_centre

    corners = product(range(width - side + 1), range(height - side + 1))
    return max((Crop(range(left, left + side), range(top, top + side)) for left, top in corners), key=merit)


def _slid(cells: range, wanted: int) -> range:
    """A run of cells, moved no further than it must be to hold the one that is wanted."""
    shift = min(0, wanted - cells[0]) + max(0, wanted - cells[-1])
    return range(cells.start + shift, cells.stop + shift)
