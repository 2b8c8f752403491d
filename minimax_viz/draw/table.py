"""Draws tables. `Grid` sets rows of text in columns, and the functions below it choose a grid that fits a box."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil

from minimax_viz.captions.table import RowKind, Table, TableRow
from minimax_viz.draw.marks import Box, Label, Layer, Placement, Stroke
from minimax_viz.draw.text import SMALLEST, Typeface

LARGEST_FONT = 30
LEAST_PITCH, MOST_PITCH = 1.5, 2.1
"""The distance from one row to the next, in sizes of the font."""
LEAST_GAP, WIDEST_GAP, MARGIN = 0.9, 5, 0.6
"""The room between columns, and at each side of a table, in sizes of the font."""
HEADING_SHARE = 0.78
"""How large headings and notes are, beside the other rows."""
FEWEST_ROWS = 4


@dataclass(frozen=True)
class Grid:
    """Columns of these widths, and rows `pitch` apart, from a top left corner.

    A grid that `is_ruled` has a line round each cell and its text in the middle, and so can be filled in by hand.
    """

    typeface: Typeface
    left: float
    top: float
    widths: Sequence[float]
    font: int
    pitch: int
    gap: float = 0
    margin: float = 0
    is_ruled: bool = False

    @property
    def width(self) -> float:
        return sum(self.widths) + self.gap * (len(self.widths) - 1) + 2 * self.margin

    def draw(self, rows: Sequence[TableRow]) -> list[Placement]:
        """The marks of these rows."""
        marks = self._rules(len(rows)) if self.is_ruled else []
        for number, row in enumerate(rows):
            band = self._band(number)
            marks += self._note(row, band) if row.is_note else self._cells(row, band)
            if row.kind is RowKind.SUBHEADING:
                marks.append(self.rule_above(number))
            if row.node is not None:
                marks.append(band.target(row.node))
        return marks

    def rule_above(self, number: int) -> Placement:
        """A faint line across the grid, at the top of a row."""
        return Placement(
            Layer.EDGE, Stroke((((0, 0), (self.width, 0)),), "faint", 1), self.left, self._band(number).top
        )

    def _band(self, number: int) -> Box:
        top = self.top + number * self.pitch
        return Box(self.left, top, self.left + int(self.width), top + self.pitch)

    def _rules(self, rows: int) -> list[Placement]:
        """A line round each cell, and a tint behind the first row."""
        across = [((0, row * self.pitch), (self.width, row * self.pitch)) for row in range(rows + 1)]
        down = [((x, 0), (x, rows * self.pitch)) for x in accumulate(self.widths, initial=0.0)]
        lines = Placement(Layer.EDGE, Stroke((*across, *down), "muted", 1), self.left, self.top)
        return [self._band(0).filled("panel"), lines]

    def _note(self, row: TableRow, band: Box) -> list[Placement]:
        font = _font_of(row, self.font)
        label = Label(self.typeface.shorten(row.cells[0], band.width - self.margin, font), font, align="left")
        return [Placement(Layer.TEXT, label, round(band.left + self.margin), band.top + self.pitch // 2)]

    def _cells(self, row: TableRow, band: Box) -> list[Placement]:
        """A row's texts, and a plate behind the row or the cells that are lit."""
        plate = band._replace(top=band.top + 2, bottom=band.bottom - 2)
        is_all_lit = len(row.lit) == len(row.cells)
        marks = [plate.filled("highlight-tint", radius=6)] if is_all_lit else []
        x, y = band.left + self.margin, band.top + self.pitch // 2
        for column, (text, width) in enumerate(zip(row.cells, self.widths, strict=True)):
            is_lit = column in row.lit
            if is_lit and not is_all_lit:
                own = plate._replace(left=round(x - self.margin / 2), right=round(x + width + self.margin / 2))
                marks.append(own.filled("highlight-tint", radius=6))
            if text and self.is_ruled:
                label = Label(text, self.font, bold=row.kind is RowKind.HEADING)
                marks.append(Placement(Layer.TEXT, label, round(x + width / 2), y))
            elif text:
                font, color = _font_of(row, self.font), "ink" if row.kind is RowKind.BODY else "muted"
                room = band.right - x if row.kind is RowKind.SUBHEADING else width + 1
                label = Label(self.typeface.shorten(text, room, font, is_lit), font, color, is_lit, "left")
                marks.append(Placement(Layer.TEXT, label, round(x), y))
            x += width + self.gap
        return marks


def _font_of(row: TableRow, font: int) -> int:
    return font if row.kind in (RowKind.BODY, RowKind.VERDICT) else max(SMALLEST, round(HEADING_SHARE * font))


def _column_widths(rows: Sequence[TableRow], font: int, typeface: Typeface) -> list[float]:
    """The width of each column's longest cell. A subheading is not counted, since it may run on into the next."""
    widths = [
        [typeface.width(text, _font_of(row, font), row.kind is RowKind.BODY) for text in row.cells]
        for row in rows
        if row.kind in (RowKind.HEADING, RowKind.BODY)
    ]
    return [max(column) for column in zip(*widths, strict=True)]


def _least_width(widths: Sequence[float], font: int) -> float:
    """The width of a table whose columns are as close as they may be."""
    return sum(widths) + (LEAST_GAP * (len(widths) - 1) + 2 * MARGIN) * font


def _widths_within(room: float, rows: Sequence[TableRow], font: int, typeface: Typeface) -> list[float]:
    """The widths of the columns. If the table is too wide for its room, the widest columns give way."""
    widths = _column_widths(rows, font, typeface)
    while _least_width(widths, font) > room and max(widths) > font:
        widths[widths.index(max(widths))] -= font / 2
    return widths


# One table in the middle of a box


def draw_table(table: Table, typeface: Typeface, box: Box, drops_rows_below: int = SMALLEST) -> list[Placement]:
    """A table, as large as fits. Rows are left out, and counted, if the box is too low for them at the size given."""
    font = int(box.height / LEAST_PITCH / (len(table.rows) + len(table.foot)))
    font = max(drops_rows_below, min(LARGEST_FONT, font))
    room = max(FEWEST_ROWS, int(box.height / (LEAST_PITCH * font)) - len(table.foot))
    rows = _without_empty_columns([*_cut_short(table.rows, room), *table.foot])
    while font > SMALLEST and _is_too_wide(rows, font, typeface, box.width):
        font -= 1

    grid = _centred_grid(rows, font, typeface, box)
    headings = sum(row.kind is RowKind.HEADING for row in rows)
    marks = grid.draw(rows)
    if not rows[headings].lit and rows[headings].kind is RowKind.BODY:
        marks.append(grid.rule_above(headings))
    if table.foot and table.is_foot_apart:
        marks.append(grid.rule_above(len(rows) - len(table.foot)))
    return marks


def _is_too_wide(rows: Sequence[TableRow], font: int, typeface: Typeface, room: float) -> bool:
    """Whether the columns need more room than there is, or any verdict does. Another note may be shortened."""
    verdicts = [[typeface.width(row.cells[0], font)] for row in rows if row.kind is RowKind.VERDICT]
    return any(_least_width(widths, font) > room for widths in (_column_widths(rows, font, typeface), *verdicts))


def _cut_short(rows: Sequence[TableRow], room: int) -> list[TableRow]:
    """No more rows than have room, the last of them a note that counts the rest."""
    if len(rows) <= room:
        return list(rows)
    kept = room - 2 if rows[room - 2].kind is RowKind.SUBHEADING else room - 1
    return [*rows[:kept], TableRow([rows[kept].instead], RowKind.NOTE)]


def _without_empty_columns(rows: Sequence[TableRow]) -> list[TableRow]:
    """The rows, less any column that has nothing under its heading."""
    body = [row.cells for row in rows if row.kind is RowKind.BODY]
    columns = [column for column, cells in enumerate(zip(*body, strict=True)) if any(cells)]
    kept = []
    for row in rows:
        if not row.is_note:
            lit = [place for place, column in enumerate(columns) if column in row.lit]
            row = row._replace(cells=[row.cells[column] for column in columns], lit=lit)
        kept.append(row)
    return kept


def _centred_grid(rows: Sequence[TableRow], font: int, typeface: Typeface, box: Box) -> Grid:
    """The grid for these rows, in the middle of a box."""
    widths = _widths_within(box.width, rows, font, typeface)
    margin, gaps = MARGIN * font, len(widths) - 1
    room = box.width - 2 * margin
    gap = min(WIDEST_GAP * font, (room - sum(widths)) / max(1, gaps))

    notes = [typeface.width(row.cells[0], _font_of(row, font)) for row in rows if row.is_note]
    widths[-1] += max(0, min(room, max(notes, default=0)) - sum(widths) - gaps * gap)  # Room for the longest note.
    pitch = 2 * int(min(MOST_PITCH * font, box.height / len(rows)) / 2)  # Even, for whole pixels.
    left = round(box.left + (room - sum(widths) - gaps * gap) / 2)
    top = round(box.top + (box.height - pitch * len(rows)) / 2)
    return Grid(typeface, left, top, widths, font, pitch, gap, margin)


# A long list of short rows, in several tables side by side

LIST_FONTS = (24, 22, 20, 18, 16, SMALLEST)


def draw_moves_in_columns(rows: Sequence[TableRow], typeface: Typeface, box: Box) -> list[Placement]:
    """A row for each move, under a heading. If they do not all fit, the lit one is among those that do."""
    for font in LIST_FONTS:
        pitch = round(font * (1.35 if font == SMALLEST else 1.6))
        widths = _widths_within(box.width, rows, font, typeface)
        grid = Grid(typeface, box.left, box.top + pitch, widths, font, pitch, gap=0.6 * font, margin=MARGIN * font)
        most_grids = max(1, int(box.width / grid.width))
        room = most_grids * (int(box.height / pitch) - 1)
        if room >= len(rows) and widths == _column_widths(rows, font, typeface):
            break

    heading = f"{len(rows):,} moves, in the order searched"
    if len(rows) > room:
        shown = [row for row in rows[: room - 1] if not row.lit] + [row for row in rows if row.lit]
        heading = f"{len(shown)} of the {len(rows):,} moves, with the chosen one"
        rows = shown
    size = max(SMALLEST, min(font, int(0.98 * box.width / typeface.width(heading, 1))))
    label = Label(typeface.shorten(heading, box.width, size), size, "muted", align="left")
    marks = [Placement(Layer.TEXT, label, box.left, box.top + pitch // 2)]

    length = ceil(len(rows) / min(most_grids, ceil(len(rows) / FEWEST_ROWS)))
    for number, start in enumerate(range(0, len(rows), length)):
        left = round(box.left + number * grid.width)
        marks += replace(grid, left=left).draw(rows[start : start + length])
        if number:
            divider = Stroke((((0, 0), (0, length * pitch)),), "faint", 1)
            marks.append(Placement(Layer.EDGE, divider, left, grid.top))
    return marks
