"""Draws how a score comes about: a list of its terms with their sum, and on the board what each term counts."""

from collections.abc import Sequence
from itertools import pairwise

from minimax_viz.captions.scores import Tally, at_most, with_sign
from minimax_viz.draw.boards import RIM, text_on
from minimax_viz.draw.large_board import LargeBoard
from minimax_viz.draw.marks import Box, Label, Layer, Placement, Point, Shape, Stroke, moved
from minimax_viz.draw.text import SMALLEST, Typeface
from minimax_viz.games.board import Board, Place
from minimax_viz.games.evaluation import Term

PITCH, LEAST_PITCH, FONT_SHARE = 32, 21, 0.69
"""The distance between two terms, and the share of it that their text takes."""
SWATCH = 34
"""The width of the sample that shows how a term is marked on the board."""
OVERHANG = 0.43
"""How far a line runs on past the middle of its last cell, in cells."""


def height_of_tally(terms: int) -> int:
    """The height that so many terms and their sum would like."""
    return (terms + 1) * PITCH + 6


def draw_tally(tally: Tally, board: Board | None, typeface: Typeface, box: Box) -> list[Placement]:
    """The terms one under another, and below a rule their sum. Those that have no room are added up as one."""
    terms = at_most(max(1, int(box.height / LEAST_PITCH) - 1), tally.terms)
    pitch = min(PITCH, int((box.height - 6) / (len(terms) + 1)))
    swatches = [_swatch(term, number, board) if board else [] for number, term in enumerate(terms)]
    left, right = box.left + (SWATCH + 12 if any(swatches) else 0), box.right - 8
    notation = tally.notation
    widest = max(typeface.width(f"{term.name}    {with_sign(term.amount, notation)}", 1, True) for term in terms)
    font = max(SMALLEST, min(round(FONT_SHARE * pitch), int((right - left) / widest)))

    def row(name: str, amount: str, y: float, *, is_sum: bool) -> list[Placement]:
        amount = typeface.shorten(amount, 0.6 * box.width, font, True)
        width = typeface.width(amount, font, True)
        name = typeface.shorten(name, right - width - font - left, font, is_sum)
        marks = [
            Placement(Layer.TEXT, Label(name, font, "ink", is_sum, "left"), left, y),
            Placement(Layer.TEXT, Label(amount, font, "on-highlight" if is_sum else "ink", True, "right"), right, y),
        ]
        plate = Box(round(right - width) - 8, y - pitch // 2 + 1, right + 8, y + pitch // 2 - 1)
        return [*marks, plate.filled("highlight", Layer.PLATE, 6)] if is_sum else marks

    marks, y = [], round(box.top + pitch / 2)
    for term, swatch in zip(terms, swatches, strict=True):
        marks += [
            *moved(swatch, box.left + SWATCH // 2, y),
            *row(term.name, with_sign(term.amount, notation), y, is_sum=False),
        ]
        y += pitch
    rule = Placement(Layer.EDGE, Stroke((((0, 0), (box.width, 0)),), "ink", 1.5), box.left, y - pitch // 2 + 2)
    return [*marks, rule, *row(tally.heading, notation.write(tally.score), y + 6, is_sum=True)]


def _swatch(term: Term, number: int, board: Board) -> list[Placement]:
    """A sample of a term's marks, around (0, 0). If it has none, that is the disc of the player whom it counts."""
    if term.lines:
        return _lines([((-SWATCH / 2 + 2, 0), (SWATCH / 2 - 2, 0))], _color(term, number, board), 4, number)
    if term.spots:
        return [_spot(_color(term, number, board), 12, 0, 0)]
    has_disc = term.player is not None and not board.is_tiled and board.design.pieces[0].form == "disc"
    return [_spot(_color(term, number, board), 20, 0, 0)] if has_disc else []


def draw_counted(terms: Sequence[Term], board: Board, large: LargeBoard) -> list[Placement]:
    """What the terms count, on a board. Each term keeps a little to one side, so that it hides no other's marks."""
    marks, cell = [], large.cell
    for number, term in enumerate(terms):
        color, side = _color(term, number, board), number - (len(terms) - 1) / 2
        if term.lines:
            width = 4 if cell >= 2 * SMALLEST else 2
            runs = [_ends(run, large, side * max(width + 2, 0.1 * cell)) for run in _runs(term.lines, large)]
            marks += _lines(runs, color, width, number)
        for x, y in map(large.middle, filter(large.crop.holds, term.spots)):
            shift = 0 if term.player is None else round(0.4 * cell * side)
            marks.append(_spot(color, max(12, min(18, 0.34 * cell)), x + shift, y))
        for place, weight in term.weights if cell >= 2 * SMALLEST else ():
            text = f"{weight:+}" if weight < 100 else str(weight)  # The sign tells a weight from a move's number.
            label = Label(text.replace("-", "−"), max(SMALLEST, int(0.33 * cell)), text_on(color), True)
            marks.append(Placement(Layer.TEXT, label, *large.middle(place)))
    return marks


def _color(term: Term, number: int, board: Board) -> str:
    """The colour of a player's discs. Letters are all in one ink, so their terms take the colours of MAX and MIN."""
    if term.player is None or board.is_tiled:
        return "muted"
    piece = board.design.pieces[term.player]
    return piece.color if piece.form == "disc" else ("max", "min", "chance", "muted")[number]


def _spot(color: str, size: float, x: float, y: float) -> Placement:
    return Placement(Layer.PIECE, Shape("oval", size, size, color, "muted", 1), x, y)


def _lines(lines: Sequence[tuple[Point, Point]], color: str, width: float, number: int) -> list[Placement]:
    """The lines of a term. In a disc's colour they go on a dark rim. Otherwise only the first term's are solid."""
    if not lines:
        return []
    if not color.startswith("#"):
        return [Placement(Layer.COUNTED, Stroke(tuple(lines), color, width, dashed=number > 0), 0, 0)]
    rim, line = Stroke(tuple(lines), RIM, 1.5 * width), Stroke(tuple(lines), color, width)
    return [Placement(Layer.COUNTED_RIM, rim, 0, 0), Placement(Layer.COUNTED, line, 0, 0)]


def _runs(lines: Sequence[Sequence[Place]], large: LargeBoard) -> list[list[Place]]:
    """Lines as far as the board is shown, with those that overlap along their length joined into one."""
    links = {link for line in lines for link in pairwise(line) if all(map(large.crop.holds, link))}
    runs = []
    for first, second in sorted(links):
        across, down = second[0] - first[0], second[1] - first[1]
        if ((first[0] - across, first[1] - down), first) in links:
            continue  # The run begins further back.
        run = [first, second]
        while (run[-1], onwards := (run[-1][0] + across, run[-1][1] + down)) in links:
            run.append(onwards)
        runs.append(run)
    return runs


def _ends(run: Sequence[Place], large: LargeBoard, aside: float) -> tuple[Point, Point]:
    """Where the line through some cells begins and ends, if it is moved so far to one side."""
    across, down = run[1][0] - run[0][0], run[1][1] - run[0][1]
    length = (across**2 + down**2) ** 0.5
    shift_x, shift_y = aside * down / length, -aside * across / length
    over_x, over_y = OVERHANG * large.cell * across / length, OVERHANG * large.cell * down / length
    (x0, y0), (x1, y1) = large.middle(run[0]), large.middle(run[-1])
    return (x0 - over_x + shift_x, y0 - over_y + shift_y), (x1 + over_x + shift_x, y1 + over_y + shift_y)
