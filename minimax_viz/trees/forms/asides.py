"""Looks again at the titles, labels and comments that were passed over, in case they hold nodes of the tree."""

import re
from collections.abc import Sequence

from minimax_viz.games.numbers import read_number
from minimax_viz.trees.forms.drafts import EXAMPLE, Draft
from minimax_viz.trees.forms.keys import FIELD_WORDS
from minimax_viz.trees.forms.labels import read_value_text, split_role
from minimax_viz.trees.forms.lines import Line, cells
from minimax_viz.trees.forms.reading import Aside, Reading
from minimax_viz.words import quote

MIN_STARTS = ("min", "max")

_NUMBER = re.compile(r"(?<![\w.])\.?\d|∞|\binf(?:inity)?\b", re.IGNORECASE)
"""The start of a number that is no part of a word: the 3 of "D 3", but not that of "D3"."""
_TWO_NUMBERS = re.compile(r"(?<![\w.])\d[\d.]*+[,;\s]++[-−+]?\d")
_LIST_NUMBER = re.compile(r"^\d{1,4}[.)]\s++")
"""As in "1. The first tree"."""
_CELL_SEPARATOR = re.compile(r"[,;|\t]")
_NAME_AND_COLON = re.compile(r"[\w-]++:")
_ONLY_SHORT_NAMES = re.compile(r"(?:[^\W\d_]\d*+(?:\W++|$))++")
"""As in "A -> B, C" or "n1 n2"."""
_INDEX_HEADINGS = ("", "id", "index", "no", "row")
"""What stands above a table's first column when that only numbers its rows."""


def take_label(label: Aside, reading: Reading) -> None:
    """Deal with what stands before the tree on its own line. "MIN:" says who starts; "tree =" says nothing."""
    if split_role(label.text.strip(" \t:=`\"'")) == ("", "min"):
        reading.roles = reading.roles or MIN_STARTS
        return
    reading.notes.append(label)
    if _TWO_NUMBERS.search(label.text):
        _doubt_leaves(label, "a label", reading)
    elif reading.titles and _NAME_AND_COLON.fullmatch(label.text.strip()):
        title = reading.titles[-1]
        name, _, rest = title.text.partition(":")
        if _NAME_AND_COLON.match(title.text) and name.lower() not in FIELD_WORDS and read_value_text(rest) is not None:
            _doubt_leaves(title, "a title", reading)  # "L: 3" above "R: [2, 9]".


def doubt_title_above_column(first: Line, second: Line | None, reading: Reading) -> None:
    """A line with a number in it may be the column's first leaf, unless a blank line sets it apart."""
    if not reading.titles:
        return
    title = reading.titles[-1]
    spacing = reading.text.count("\n", first.offset, second.offset) if second else 1
    if _starts_with_number(title) or (_NUMBER.search(title.text) and _lines_down(title, first, reading) <= spacing):
        _doubt_leaves(title, "a heading", reading)


def doubt_title_above_row(row: Line, reading: Reading) -> None:
    """A line above a row may be another row, if it has a number in a cell of its own."""
    if not reading.titles:
        return
    title = reading.titles[-1]
    if _CELL_SEPARATOR.search(title.text):
        is_row_like = any(read_value_text(cell) is not None for cell in _CELL_SEPARATOR.split(title.text))
    else:
        words = list(cells(title.text))
        numbers = sum(read_number(word) is not None for word in words)
        lines_up = not _CELL_SEPARATOR.search(row.text) and len(words) == len(row.text.split())
        is_row_like = (numbers > 1 or (numbers == 1 and lines_up)) and _lines_down(title, row, reading) == 1
    if is_row_like or _starts_with_number(title):
        _doubt_leaves(title, "a heading", reading)


def doubt_cells_under_headings(row: Line, leaves: int, reading: Reading) -> None:
    """Empty cells at either end of a row are only padding, unless they have a heading. An index is no leaf."""
    if not reading.titles or _lines_down(title := reading.titles[-1], row, reading) != 1:
        return
    headings = _CELL_SEPARATOR.split(title.text.strip("|"))
    row_cells = _cells_of_line(row.offset, reading.text)
    if leaves < len(headings) <= len(row_cells):
        message = f"There are {len(headings)} headings, but {leaves} leaves, since empty cells are passed over."
        reading.doubt("empty cell", row.offset, f"{message} Fill them in, or remove their headings.")
    first_heading, *other_headings = _cells_of_line(title.offset or 0, reading.text)
    if other_headings and row_cells[0].strip() and first_heading.strip('" .').lower() in _INDEX_HEADINGS:
        message = f"{quote(row_cells[0])} is read as the first leaf. If it only numbers the row, remove its column."
        reading.doubt("index", row.offset, message)


def _cells_of_line(offset: int, text: str) -> list[str]:
    """All the cells of the line at an offset, empty ones too."""
    return _CELL_SEPARATOR.split(text[text.rfind("\n", 0, offset) + 1 :].partition("\n")[0])


def doubt_headings_in_column(leaves: Sequence[Draft], comments: Sequence[Aside], reading: Reading) -> None:
    """Markdown's headings look like comments. Among the leaves of a column, they may be its inner nodes."""
    first, last = leaves[0].offset or 0, leaves[-1].offset or 0
    for text, offset in comments:
        assert offset is not None
        is_whole_line = not reading.text[reading.text.rfind("\n", 0, offset) + 1 : offset].strip()
        parts_leaves = first < offset < last and not reading.branching
        is_leaf = text.startswith("##") and read_value_text(text.lstrip("#").rpartition(":")[2]) is not None
        if is_whole_line and (parts_leaves or is_leaf):
            reading.doubt(
                "heading",
                offset,
                f"{quote(text)} is passed over as a comment, so all the leaves are children of one root. If it is a "
                f"node, leave out the # and indent its children below it, or use brackets, as in {EXAMPLE}.",
            )


def doubt_titles_that_name_nodes(root: Draft, reading: Reading) -> None:
    """Lines such as "A: B C" above flat leaves have no words, as a title has. They may be the tree's upper levels."""
    wordless = [title for title in reading.titles if _ONLY_SHORT_NAMES.fullmatch(title.text)]
    has_arrow = any("->" in title.text for title in wordless)
    if root.size == 1 + len(root.children) and (len(wordless) > 1 or has_arrow):
        advice = "If it is part of the tree, write a line for each node, as A: [B, C] and B = 3, or use brackets"
        reading.doubt("title", wordless[0].offset, f"{quote(wordless[0].text)} is passed over as a title. {advice}.")


def _starts_with_number(title: Aside) -> bool:
    return bool(_NUMBER.match(_LIST_NUMBER.sub("", title.text).lstrip("\"'(*-−+ ")))


def _lines_down(title: Aside, line: Line, reading: Reading) -> int:
    return reading.text.count("\n", title.offset, line.offset)


def _doubt_leaves(aside: Aside, taken_for: str, reading: Reading) -> None:
    reading.doubt(
        "title",
        aside.offset,
        f"{quote(aside.text.strip())} is passed over as {taken_for}. If it holds leaves, write each as a plain number, "
        f"with rows in brackets, as in {EXAMPLE}. If not, put it on a line of its own after a #.",
    )
