"""Lays out and draws a worksheet or its key: the whole tree, the blanks for α and β, and lines for other answers."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from minimax_viz.captions.table import RowKind, TableRow
from minimax_viz.draw.diagram import Diagram
from minimax_viz.draw.frame import Frame
from minimax_viz.draw.layout import Layout
from minimax_viz.draw.marks import Box, Label, Layer, Placement, Stroke
from minimax_viz.draw.nodes import NodeMaker
from minimax_viz.draw.sizes import SIZES, Size
from minimax_viz.draw.table import Grid
from minimax_viz.draw.text import Typeface
from minimax_viz.errors import LimitError
from minimax_viz.exercises.assignment import Assignment, SheetQuestion
from minimax_viz.exercises.sheet import FONT, LINE, Sheet, inked
from minimax_viz.exercises.worksheet import Window, Worksheet, windows_in_words
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.tree_view import TreeFitter
from minimax_viz.scenes.view import Fitted
from minimax_viz.story.graph import ShownNode

WRITING_LINE = 38
"""The height of a line that is filled in by hand."""
LIST_INDENT = 210
"""Where a list of leaves starts, after its heading."""


class WindowTable:
    """A column for each node, under its name. Columns that the width has no room for go on in another band."""

    def __init__(self, windows: Sequence[Window], limits: Iterable[str], typeface: Typeface, width: float) -> None:
        """Each column has room for any of the `limits`."""
        self.typeface = typeface
        texts = [*limits, *(window.name for window in windows)]
        needed = max(NARROWEST, *(typeface.width(text, TABLE_FONT, True) + PADDING for text in texts))
        room = width - LETTERS_WIDTH
        bands = ceil(len(windows) / max(1, int(room / needed)))
        columns = ceil(len(windows) / bands) if bands else 1
        self.bands = [windows[start : start + columns] for start in range(0, len(windows), columns)]
        self.column_width = int(min(room / columns, max(WIDEST, needed)))
        self.nodes, self.height = {window.node for window in windows}, len(self.bands) * BAND_HEIGHT

    def draw(self, left: float, top: float) -> Iterator[Placement]:
        """The table, from its top left corner."""
        for number, band in enumerate(self.bands):
            rows = [
                TableRow(["node", *(window.name for window in band)], RowKind.HEADING),
                TableRow(["α =", *(window.alpha for window in band)]),
                TableRow(["β =", *(window.beta for window in band)]),
            ]
            widths = [LETTERS_WIDTH, *[self.column_width] * len(band)]
            corner = round(left), round(top + number * BAND_HEIGHT + GAP)
            yield from Grid(self.typeface, *corner, widths, TABLE_FONT, CELL_HEIGHT, is_ruled=True).draw(rows)


class WorksheetPage(Sheet):
    """The sheet for one search. The question and the key have the same layout, and only the key has answers."""

    def __init__(self, exercise: Assignment, look: Look, question: SheetQuestion, *, is_key: bool) -> None:
        super().__init__(exercise, look, question.instructions, is_key=is_key)
        narrator = exercise.solution._narrator_in(look.style)
        self.worksheet = worksheet = Worksheet(narrator, question, is_key=is_key)
        self.notes = [*narrator.notes(), *self.notes]
        typeface = self.page.typeface
        self.maker = _BlankNodeMaker(typeface, worksheet.longest_value, numbers=look.numbers and is_key)
        self.list_width = self.slide.text_width - LIST_INDENT
        self.lines_per_list = len(typeface.flow(worksheet.listed(worksheet.leaves), self.list_width, FONT))
        if question.ask is None:  # A tree that is short of room is worth more than a list that nobody asked for.
            fitted = self._fit_above_foot(has_lists=not look.bare) or self._fit_above_foot(has_lists=False)
        else:
            fitted = self._fit_above_foot(has_lists=True)
        if fitted is None:
            raise LimitError(f"This tree does not fit on a worksheet. {self.what_would_fit(leaves=32)}")
        self.folded, self.layout = self._make_room_for_windows(fitted)
        if self.has_long_instructions and self._without_room(self.layout):
            raise LimitError(f"This sheet has no room for every α and β. {self.what_would_fit(leaves=32)}")

    # Sharing out the page

    def _fit_above_foot(self, *, has_lists: bool) -> Fitted | None:
        """The tree in what the lines for answers leave of the page."""
        self.lists = self.worksheet.lists() if has_lists else {}
        has_results = bool(self.worksheet.results()) and not self.look.bare
        self.results_height = WRITING_LINE + LINE if has_results else 0
        self.room = self.room_for_tree(self.results_height + len(self.lists) * self.lines_per_list * WRITING_LINE)
        return self._fit(self.room)

    def _fit(self, room: Box) -> Fitted | None:
        """The whole tree in a box, if it has room there. On a sheet with lists of leaves, their names must fit too."""
        fitter = TreeFitter(self.worksheet, self.maker, room)
        fitted = fitter.laid_out(fitter.unfolded())
        if fitted is None or not self.lists:
            return fitted
        has_nameless_leaf = any(fitted.layout.placed[leaf.path].node.lost_name for leaf in self.worksheet.leaves)
        return None if has_nameless_leaf else fitted

    def _make_room_for_windows(self, fitted: Fitted) -> Fitted:
        """The tree above a table for the windows that do not fit beside their nodes, if there is room for both."""
        self.table = self._table([])
        while crowded := self._without_room(fitted.layout):
            table = self._table(
                [each for each in self.worksheet.windows() if each in crowded or self._is_in_table(each)]
            )
            above_table = self._fit(self.room._replace(bottom=self.room.bottom - table.height))
            if above_table is None or any(above_table.layout.placed[node].node.lost_name for node in table.nodes):
                break
            self.table, fitted = table, above_table
        return fitted

    def _table(self, windows: Sequence[Window]) -> WindowTable:
        return WindowTable(windows, self.worksheet.possible_limits(), self.page.typeface, self.room.width)

    def _is_in_table(self, window: Window) -> bool:
        return window.node in self.table.nodes

    def _without_room(self, layout: Layout) -> list[Window]:
        """The windows that are neither beside their nodes nor in the table."""
        outside = [window for window in self.worksheet.windows() if not self._is_in_table(window)]
        return [window for window in outside if layout.placed[window.node].node.notes_x is None]

    # Drawing

    def draw(self) -> Frame:
        worksheet = self.worksheet
        tree = Diagram(self.layout, self.page.typeface).draw(worksheet.state(self.folded))
        table = self.table.draw(self.room.left, self.room.bottom - self.table.height)
        figure = [*(tree if self.is_key else inked(tree)), *self._windows_beside_nodes(), *table]
        results = self.paragraph(worksheet.results(), self.room.bottom + WRITING_LINE, 2)
        if self.is_key:
            task = windows_in_words(self._without_room(self.layout)) or self.instructions or ""
        else:
            task = worksheet.task() if self.instructions is None else self.instructions
        return self.page_with(task, figure, [*results, *self._lists()])

    def _windows_beside_nodes(self) -> Iterator[Placement]:
        for window in self.worksheet.windows():
            node, x, level = self.layout.placed[window.node]
            if node.notes_x is None or self._is_in_table(window) or (self.is_key and not window.alpha):
                continue
            font, middle = node.body.size.small_font, level.top + node.body.shape.height / 2
            for text, offset in ((f"α = {window.alpha}", -0.75 * font), (f"β = {window.beta}", 0.75 * font)):
                label = Label(text.strip(), font, "muted", align="left")
                yield Placement(Layer.TEXT, label, x + node.notes_x, round(middle + offset))

    def _lists(self) -> Iterator[Placement]:
        """Each list's heading, and then its answer or lines to write on."""
        left, y = self.slide.stage.left, self.room.bottom + self.results_height + WRITING_LINE - FONT // 2
        rule = Stroke((((0, FONT // 2), (self.slide.stage.width - LIST_INDENT, FONT // 2)),), "ink", 1)
        for heading, answer in self.lists.items():
            yield Placement(Layer.TEXT, Label(heading, FONT, align="left"), left, y)
            if self.is_key:
                lines = self.page.typeface.flow(answer, self.list_width, FONT)
                marks: list[Label | Stroke] = [Label(line, FONT, align="left") for line in lines]
            else:
                marks = [rule] * self.lines_per_list
            for number, mark in enumerate(marks):
                yield Placement(Layer.TEXT, mark, left + LIST_INDENT, y + number * WRITING_LINE)
            y += self.lines_per_list * WRITING_LINE


# The table for the α and β of nodes that have no room beside them


TABLE_FONT, PADDING = 17, 12
CELL_HEIGHT, GAP = 33, 9
"""A cell is 8 mm high on A4."""
BAND_HEIGHT = GAP + 3 * CELL_HEIGHT
NARROWEST, WIDEST = 48, 150
"""The width of a column."""
LETTERS_WIDTH = 64
"""The width of the first column, which says α and β."""


# Nodes with room for handwriting

SHORTEST_BLANK = 1.8
"""The least room to write an α or β in, in sizes of the font."""
LONGEST_SHORT_VALUE = 4
"""The most characters in a value that does not flatten a triangle of the usual sizes."""
TALL_SIZES = (*SIZES[:2], Size(14, 46), Size(14, 54), Size(15, 63), Size(17, 75), Size(20, 88))
"""The sizes of nodes whose values are longer. With smaller text for its height, a triangle keeps its shape."""


class _BlankNodeMaker(NodeMaker):
    """Makes the shapes of a worksheet, whose inner nodes leave room for handwriting."""

    def __init__(self, typeface: Typeface, longest_value: int, *, numbers: bool = False) -> None:
        super().__init__(typeface, numbers=numbers)
        self.sizes = SIZES if longest_value <= LONGEST_SHORT_VALUE else TALL_SIZES

    def _measure_texts(self, shown: ShownNode, size: Size) -> float:
        if shown.is_leaf or shown.details.columns:
            return super()._measure_texts(shown, size)
        return self._answer_width(shown) * size.font

    def _measure_notes(self, shown: ShownNode) -> float:
        if not shown.details.limits:
            return 0
        return super()._measure_notes(shown) + max(self._answer_width(shown), SHORTEST_BLANK)

    def _answer_width(self, shown: ShownNode) -> float:
        """The width at size 1 of the longest answer. It is measured in bold, however small the row."""
        return max(self.typeface.width(text.value, 1, True) for text in shown.details.texts)
