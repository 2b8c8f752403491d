"""The faces of a search's cards: each position as a board, or as its own text."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

from minimax_viz.canvas.boards import Crop, board_marks, fixed_colors, themed
from minimax_viz.canvas.marks import Label, Layer, Placement, Shape
from minimax_viz.canvas.theme import Theme
from minimax_viz.canvas.typeface import MONO_WIDTH, SMALLEST
from minimax_viz.diagram.nodes.shapes import Size
from minimax_viz.games.adapters.adapted import Adapted
from minimax_viz.games.board import Board
from minimax_viz.games.game import Game
from minimax_viz.record.node import Node
from minimax_viz.words import printable

CARDS = ((14, 44), (14, 56), (14, 64), (14, 72), (15, 84), (15, 98), (16, 112), (18, 132), (20, 168))
"""The font of a card's heading, and the height of the board under it."""

WIDEST_BOARD = 12
"""A board with more cells a side is cropped to the action."""
SMALLEST_CELL = 8
SMALLEST_CHESS_CELL, ROOMY_CHESS_CELL = 12, 14
"""It takes more to tell a bishop from a pawn than one disc from another."""
MOST_LINES, MOST_CHARACTERS = 10, 32
MOST_CHANGES = 6


class Faces(ABC):
    """Draws the positions of one search, all to the same scale."""

    sizes: Sequence[Size]
    """The sizes of card at which a face is legible, from the smallest."""
    notes: Sequence[str] = ()
    colors: Sequence[str] = ()
    """Those that the faces add to the theme's."""

    def is_roomy(self, size: Size) -> bool:
        """Whether a face of this size can be followed from the back of a hall."""
        return True

    @abstractmethod
    def extent(self, node: Node, size: Size) -> tuple[int, int]:
        """A face's width and height."""

    @abstractmethod
    def draw(self, node: Node, size: Size) -> list[Placement]:
        """A face's marks, from its top left corner."""


def faces_for(root: Node, wanted: bool | None, theme: Theme) -> Faces | None:
    """The faces that suit a search. Unless they are `wanted`, there are none for a game that has no good ones."""
    position = root.position
    if wanted is False or root.written:
        return None
    if isinstance(position, Game) and (board := position.board()):
        return BoardFaces(root, themed(board, theme))
    has_text = bool(position.text()) if isinstance(position, Adapted) else type(position).__str__ is not object.__str__
    if not (has_text or wanted):
        return None
    faces = TextFaces(root)
    return faces if wanted or not faces.notes else None


def heading_height(font: int) -> int:
    """How much of a card is above its face."""
    return font + 8


def _card(font: int, face_height: int) -> Size:
    return Size(font, heading_height(font) + face_height, face=face_height)


class BoardFaces(Faces):
    """The boards of a built-in game."""

    def __init__(self, root: Node, board: Board) -> None:
        self.crop = _crop_to_action(root, board)
        self.design, self.colors = board.design, fixed_colors(board.design)
        across, down = map(len, self.crop)
        side = max(down, across * 0.8, 2)
        cells = {min(int(height / side) // 2 * 2, 44): font for font, height in CARDS}  # Even, so pieces are centred.
        is_chess = board.design.ruling == "checks"
        smallest = SMALLEST_CHESS_CELL if is_chess else SMALLEST_CELL
        self.sizes = [_card(font, cell * down) for cell, font in cells.items() if cell >= smallest]
        self._roomy = ROOMY_CHESS_CELL * down if is_chess else min(16 * down, 88)
        cropped = (across, down) != (len(board.columns), len(board.rows))
        self.notes = [*board.design.key, *["Boards are cropped"] * cropped]
        self._drawn = lru_cache(maxsize=256)(self._draw)

    def extent(self, node: Node, size: Size) -> tuple[int, int]:
        return size.face // len(self.crop.rows) * len(self.crop.columns), size.face

    def is_roomy(self, size: Size) -> bool:
        return size.face >= self._roomy

    def draw(self, node: Node, size: Size) -> list[Placement]:
        return self._drawn(node, size.face // len(self.crop.rows))

    def _draw(self, node: Node, cell: int) -> list[Placement]:
        board, before = _board(node), _board(node.parent) if node.parent else None
        crop = self.crop
        for column, row in _new_pieces(node):  # Slide the crop if the move is outside it.
            crop = Crop(_slid(crop.columns, column), _slid(crop.rows, row))
        return board_marks(replace(board, design=self.design), before, crop, cell)


class TextFaces(Faces):
    """The `str` of each position, in a fixed-width font."""

    def __init__(self, root: Node) -> None:
        samples = [_lines(node) for node in (*root.best_line, *root.children[:20])]
        tallest = max(map(len, samples))
        self.lines = min(tallest, MOST_LINES)
        fonts = (SMALLEST, 16, 18, 20) if self.lines <= 4 else (SMALLEST, 16)
        self.sizes = [_card(font, self.lines * (font + 2) + 8) for font in fonts]
        if tallest > MOST_LINES or any(len(line) > MOST_CHARACTERS for lines in samples for line in lines):
            self.notes = ["Boards are cut short at …"]

    def extent(self, node: Node, size: Size) -> tuple[int, int]:
        return 2 * round(max(map(len, self._shown(node))) * MONO_WIDTH * size.font / 2) + 14, size.face

    def draw(self, node: Node, size: Size) -> list[Placement]:
        marks = []
        for number, line in enumerate(self._shown(node)):
            label = Label(line.strip(), size.font, align="left", mono=True, prose=True)
            x = 7 + round((len(line) - len(line.lstrip())) * MONO_WIDTH * size.font)
            marks += [Placement(Layer.PIECE, label, x, 4 + (number + 0.5) * (size.font + 2))] if label.text else []
        light = Shape("box", round(MONO_WIDTH * size.font) + 4, size.font + 2, "highlight-tint", "highlight", 1.5)
        for column, row in self._changes(node):
            x = 7 + round((column + 0.5) * MONO_WIDTH * size.font)
            marks.append(Placement(Layer.SPOTLIGHT, light, x, 4 + (row + 0.5) * (size.font + 2)))
        return marks

    def _changes(self, node: Node) -> list[tuple[int, int]]:
        """The column and row of what the last move changed in another library's board, if that is little enough."""
        if not (node.parent and isinstance(node.position, Adapted)):
            return []
        rows = enumerate(zip(self._shown(node), self._shown(node.parent), strict=False))
        changes = [
            (column, row)
            for row, (line, before) in rows
            for column, (now, was) in enumerate(zip(line, before, strict=False))
            if now not in (was, " ")
        ]
        return changes if len(changes) <= MOST_CHANGES else []

    def _shown(self, node: Node) -> list[str]:
        lines = _lines(node)
        if len(lines) > self.lines:
            lines = [*lines[: self.lines - 1], f"{lines[self.lines - 1]} …"]
        return [line if len(line) <= MOST_CHARACTERS else f"{line[: MOST_CHARACTERS - 1]}…" for line in lines]


def _lines(node: Node) -> list[str]:
    text = str(node.position).expandtabs(4).strip("\r\n")
    return [printable(line).rstrip() for line in text.splitlines()] or [""]


def _board(node: Node) -> Board:
    assert isinstance(node.position, Game)
    board = node.position.board()
    assert board
    return board


def _new_pieces(node: Node) -> set[tuple[int, int]]:
    return _board(node).owners.keys() - _board(node.parent).owners.keys() if node.parent else set()


def _crop_to_action(root: Node, board: Board) -> Crop:
    """The whole of a small board. Of a large one, the square that holds most of the moves and pieces."""
    width, height = len(board.columns), len(board.rows)
    if max(width, height) <= WIDEST_BOARD:
        return Crop(range(width), range(height))
    moves = [place for node in (*root.best_line, *root.children[:60]) for place in _new_pieces(node)]
    weights = {**dict.fromkeys(board.owners, 1), **dict.fromkeys(moves, 2)} or {(width // 2, height // 2): 1}
    span = max(max(axis) - min(axis) + 1 for axis in zip(*weights, strict=True))
    side = min(max(span + 2, 9), 11)

    def merit(crop: Crop) -> tuple[int, float]:
        inside = [(c, r) for c, r in weights if c in crop.columns and r in crop.rows]
        off_centre = sum((c - crop.columns[side // 2]) ** 2 + (r - crop.rows[side // 2]) ** 2 for c, r in inside)
        return sum(map(weights.__getitem__, inside)), -off_centre

    corners = product(range(width - side + 1), range(height - side + 1))
    return max((Crop(range(left, left + side), range(top, top + side)) for left, top in corners), key=merit)


def _slid(cells: range, wanted: int) -> range:
    shift = min(0, wanted - cells[0]) + max(0, wanted - cells[-1])
    return range(cells.start + shift, cells.stop + shift)
