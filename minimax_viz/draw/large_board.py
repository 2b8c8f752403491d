"""A board as large as its room allows, with a line of moves numbered on it, or with a value on each move's square."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from minimax_viz.draw.boards import COORDINATES, RIM, WHITE, Crop, board_marks, coordinates, middle_of, text_on
from minimax_viz.draw.frame import Region
from minimax_viz.draw.marks import Box, Depicted, Label, Layer, Placement, Point, Shape, Stroke, moved
from minimax_viz.draw.text import SMALLEST, Typeface
from minimax_viz.games.board import Board, Place

LARGEST_CELL = 140
SMALLEST_NUMBERED_CELL = 16
LARGEST_FONT = 30
PALE = 0.62
"""How much a piece of a playout fades."""
ARROWS_SHOWN = 4
"""Of a longer line in a game whose pieces travel, only the latest moves are drawn."""
SIGNS = {"wins": "★", "wins at best": "≤★", "loses": "×", "loses at worst": "≥×"}
"""What stands on a square for a word that has no room there."""
FOCUS_MARGIN = 0.08
"""The room to keep in sight around the middle of a square, as a share of the board's height."""


class Tag(NamedTuple):
    """A few characters on a square, such as what a move there is worth."""

    place: Place
    text: str
    is_lit: bool
    node: Depicted | None = None
    """The node that the move leads to."""


class LargeBoard:
    """A crop of a board in the middle of a box, with its coordinates."""

    def __init__(self, crop: Crop, room: Box) -> None:
        self.crop = crop
        across, down = len(crop.columns), len(crop.rows)
        most = min(LARGEST_CELL, (room.width - COORDINATES) / across, (room.height - COORDINATES) / down)
        self.cell = max(2, 2 * int(most / 2))  # Even, so that pieces are centred on whole pixels.
        width, height = across * self.cell, down * self.cell
        left = room.left + COORDINATES + (room.width - COORDINATES - width) // 2
        top = room.top + COORDINATES + (room.height - COORDINATES - height) // 2
        self.box = Box(left, top, left + width, top + height)
        """The box of the cells, without the coordinates."""
        self._font = max(SMALLEST, min(LARGEST_FONT, round(0.46 * self.cell)))

    def draw(self, board: Board, before: Board | None) -> list[Placement]:
        """The board, with what has changed since `before`."""
        marks = [
            *board_marks(board, before, self.crop, self.cell),
            *coordinates(board, self.crop, self.cell, COORDINATES),
        ]
        return moved(marks, self.box.left, self.box.top)

    def middle(self, place: Place) -> Point:
        """Where a cell is in the picture."""
        x, y = middle_of(place, self.crop, self.cell)
        return self.box.left + x, self.box.top + y

    # A line of moves

    def numbers(self, boards: Sequence[Board]) -> list[Placement]:
        """The number of each move that leads from one of these boards to the next, to go on the last of them."""
        if boards[-1].pieces_travel:
            return self.arrows(boards)
        if self.cell < SMALLEST_NUMBERED_CELL:
            return []
        numbered = {}
        for number, (before, after) in enumerate(pairwise(boards), 1):
            numbered.update(dict.fromkeys(after.owners.keys() ^ before.owners.keys(), number))
        return [mark for place, number in numbered.items() for mark in self._number(number, place, *boards[-2:])]

    def playout(self, boards: Sequence[Board], end: Board) -> list[Placement]:
        """The board at the `end` of some random moves, which are pale. The moves before them are numbered."""
        marks = self.draw(end, None)
        veil = Shape("box", self.cell - 4, self.cell - 4, end.design.ground, opacity=PALE)
        marks += [
            Placement(Layer.DOT, veil, *self.middle(place)) for place in end.owners.keys() - boards[-1].owners.keys()
        ]
        for number, (before, after) in enumerate(pairwise(boards if self.cell >= SMALLEST_NUMBERED_CELL else ()), 1):
            for place in after.owners.keys() - before.owners.keys():
                marks += self._number(number, place, end, end)
        return marks

    def _number(self, number: int, place: Place, before: Board, board: Board) -> list[Placement]:
        """The marks of a move's number: on a disc, in the corner of a letter's square, or where a counter was."""
        x, y = self.middle(place)
        design = board.design
        owner = board.owners.get(place)
        label = Label(str(number), self._font, bold=True)
        if owner is None:
            marks = [Placement(Layer.TEXT, label._replace(color="muted"), x, y)]
            if place not in before.owners:  # A counter that has just been taken has a dashed ring instead.
                marks.append(Placement(Layer.PIECE, Shape("oval", 0.76 * self.cell, 0.76 * self.cell, "panel"), x, y))
            return marks
        piece = design.pieces[owner]
        was = before.owners.get(place)
        if piece.form != "disc":
            font = max(SMALLEST, round(0.16 * self.cell))
            color = "on-highlight" if was is None else "muted"
            inset = self.cell / 2 - 0.6 * font
            across = 0.22 * self.cell if font > SMALLEST else inset  # In a large square, it keeps clear of a diagonal.
            return [Placement(Layer.TEXT, label._replace(size=font, color=color), round(x - across), round(y - inset))]
        if was in (None, owner):
            return [Placement(Layer.TEXT, label._replace(color=text_on(piece.color)), x, y)]
        dot = Shape("oval", 0.62 * self.cell, 0.62 * self.cell, design.flipped)  # The dot of a flip grows to hold it.
        return [
            Placement(Layer.PLATE, dot, x, y),
            Placement(Layer.TEXT, label._replace(color=text_on(design.flipped)), x, y),
        ]

    def arrows(self, boards: Sequence[Board]) -> list[Placement]:
        """A numbered arrow for each move that leads from one of these boards to the next, where pieces travel."""
        marks = []
        numbers = {}
        after_each_move = list(enumerate(boards[1:], 1))
        for number, board in after_each_move[-ARROWS_SHOWN:]:
            if board.lit and board.origin and len(board.lit) == 2:  # A piece that is dropped comes from no square.
                (target,) = board.lit - {board.origin}
                marks += self._arrow(self.middle(board.origin), self.middle(target), board.design.spotlight)
                numbers[board.origin] = number
        side = max(SMALLEST + 5, round(0.44 * self.cell))
        for place, number in numbers.items():
            x, y = self.middle(place)
            x, y = x - (self.cell - side) // 2, y - (self.cell - side) // 2
            marks.append(Placement(Layer.PLATE, Shape("oval", side, side, RIM, WHITE, 1), x, y))
            marks.append(Placement(Layer.TEXT, Label(str(number), max(SMALLEST, round(0.7 * side)), WHITE, True), x, y))
        return marks

    def _arrow(self, start: Point, end: Point, color: str) -> list[Placement]:
        """An arrow between two squares. It stops short of their middles, so that their pieces can be seen."""
        length = dist(start, end)
        head = 0.2 * self.cell
        width = max(2, 0.09 * self.cell)
        dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length

        def point(along: float, across: float = 0) -> Point:
            return round(along * dx - across * dy, 1), round(along * dy + across * dx, 1)

        tip = length - 0.34 * self.cell
        shaft = (point(0.2 * self.cell), point(tip))
        barbs = (point(tip - head, 0.8 * head), point(tip), point(tip - head, -0.8 * head))
        return [
            Placement(Layer.OVERLAY_RIM, Stroke((shaft, barbs), RIM, width + 2.5), *start),
            Placement(Layer.OVERLAY, Stroke((shaft, barbs), color, width), *start),
        ]

    # Values on squares

    def tags(self, tags: Sequence[Tag], board: Board, typeface: Typeface) -> tuple[list[Placement], int]:
        """The marks of some tags, and how many are left out since they would cover a piece or an earlier tag."""
        marks, left_out = [], 0
        radius = 0.42 * self.cell
        taken = {place: Box(*self.middle(place), *self.middle(place)).grown(radius) for place in board.owners}
        tags = [tag._replace(text=SIGNS.get(tag.text, tag.text)) for tag in tags]
        widths = sorted(typeface.width(tag.text, 1, True) for tag in tags)
        usual_width = max(width for width in widths if width * SMALLEST <= self.cell or width == widths[0])
        for tag in tags:
            width = typeface.width(tag.text, 1, True)  # A lit tag may be larger than the rest.
            font = max(SMALLEST, min(self._font, int(0.8 * self.cell / max(width, 0 if tag.is_lit else usual_width))))
            plate = self._plate(tag.place, width * font, font)
            if any(plate.overlaps(box) for place, box in taken.items() if place != tag.place):
                left_out += 1
                if not tag.is_lit:
                    continue
                tag, plate = tag._replace(text=""), self._plate(tag.place, 0, font)
            taken[tag.place] = plate
            marks += self._tag(tag, plate, font, board)
        return marks, left_out

    def _plate(self, place: Place, text_width: float, font: int) -> Box:
        """The room that a tag takes."""
        x, y = self.middle(place)
        half_width = max(text_width / 2 + 2, min(0.42 * self.cell, 1.1 * font))
        half_height = max(0.6 * font, min(0.36 * self.cell, 0.9 * font))
        x = round(min(max(x, self.box.left + half_width), self.box.right - half_width))
        return Box(x - half_width, y - half_height, x + half_width, y + half_height)

    def _tag(self, tag: Tag, plate: Box, font: int, board: Board) -> list[Placement]:
        """A tag's text on its plate. A counter is a plate itself, and a loss has none, so as to stand back."""
        design, (x, y) = board.design, plate.middle
        marks = [] if tag.node is None else [plate.target(tag.node)]
        if tag.place in board.owners:
            color = text_on(design.pieces[board.owners[tag.place]].color)
            if tag.is_lit:
                marks.append(
                    Placement(Layer.SPOTLIGHT, Shape("oval", self.cell, self.cell, design.spotlight, RIM, 1), x, y)
                )
        elif tag.text == SIGNS["loses"] and not tag.is_lit:
            color = RIM if design.ground.startswith("#") else "muted"
        else:
            fill, line = (design.spotlight, 2) if tag.is_lit else (WHITE, 0.7)
            shape = Shape(
                "box", round(plate.width), round(plate.height), fill, RIM, line, radius=round(plate.height / 5)
            )
            marks.append(Placement(Layer.PLATE, shape, x, y))
            color = text_on(fill)
        return [*marks, Placement(Layer.TEXT, Label(tag.text, font, color, True), x, y)] if tag.text else marks


def board_region(box: Box, marks: Sequence[Placement]) -> Region:
    """The region of a drawn position. Its focus is the squares that are lit, numbered or tagged, and then the board."""
    board, points = box, []
    for layer, mark, x, y, _ in marks:
        if layer is Layer.GROUND and board is box and isinstance(mark, Shape):
            board = Box.around(x, y, mark.width, mark.height)
        elif layer is Layer.SPOTLIGHT or (layer is Layer.TEXT and isinstance(mark, Label) and mark.bold):
            points.append((x, y))  # Numbers and tags are the only bold text on a board.
    letters = board._replace(left=board.left - COORDINATES, top=board.top - COORDINATES, bottom=board.top)
    focus = [letters.joined(board), letters]
    if squares := [point for point in points if board.holds(*point)]:
        xs, ys = zip(*squares, strict=True)
        focus.insert(0, Box(min(xs), min(ys), max(xs), max(ys)).grown(FOCUS_MARGIN * board.height))
    return Region("board", box, focus=tuple(focus))
