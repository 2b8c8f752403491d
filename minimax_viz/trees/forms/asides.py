"""Looks again at the titles, labels and comments that were passed over, in case they hold nodes of the tree."""

import re
from collections.abc import Sequence

from minimax_viz.games.numbers import read_number
from minimax_viz.trees.forms.drafts import EXAMPLE, Draft, mistake
from minimax_viz.trees.forms.keys import FIELD_WORDS
from minimax_viz.trees.forms.labels import read_value_text, split_role
from minimax_viz.trees.forms.lines import Line, cells
from minimax_viz.trees.forms.reading import MIN_STARTS, Aside, Reading
from minimax_viz.words import quote

_INFINITY = r"(?:(?i:minus|plus|negative|positive)\ )?(?:∞|\\infty|\b(?i:inf(?:ini?ty|ty)?)\b)"
_CONSTANT = r"(?:\w++(?:\.|::))?(?:M(?:AX|IN)_VALUE|INT_M(?:AX|IN)|maxsize|maxint)\b|float\(|\\[dt]?frac"
NUMBER = re.compile(rf"(?<![\w.])\.?\d|{_INFINITY}|{_CONSTANT}")
"""The start of a number that is no part of a word: the 3 of "D 3", but not that of "D3"."""
_LONG_WORD = re.compile(r"[^\W\d_]{3}")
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
        _check_for_leaves(label, "a label", reading, may_be_leaves=_is_like_leaves(label))
    elif reading.titles and _NAME_AND_COLON.fullmatch(label.text.strip()):
        title = reading.titles[-1]
        name, _, rest = title.text.partition(":")
        if _NAME_AND_COLON.match(title.text) and name.lower() not in FIELD_WORDS and read_value_text(rest) is not None:
            # As "L: 3" is above "R: [2, 9]", and "Week: 4" above "tree: [2, 9]".
            may_be_sibling = label.text.strip(" :").lower() not in FIELD_WORDS
            _check_for_leaves(title, "a title", reading, may_be_leaves=may_be_sibling)


def doubt_title_above_column(first: Line, second: Line | None, reading: Reading) -> None:
    """A line with a number in it may be the column's first leaf, unless a blank line sets it apart."""
    if not reading.titles:
        return
    title = reading.titles[-1]
    spacing = reading.text.count("\n", first.offset, second.offset) if second else 1
    is_in_column = _lines_down(title, first, reading) <= spacing
    if _starts_with_number(title) or (is_in_column and NUMBER.search(title.text)):
        _check_for_leaves(title, "a heading", reading, may_be_leaves=is_in_column and _is_like_leaves(title))


def doubt_title_above_row(row: Line, reading: Reading) -> None:
    """A line above a row may be another row, if it has a number in a cell of its own."""
    if not reading.titles:
        return
    title = reading.titles[-1]
    if _CELL_SEPARATOR.search(title.text):
        title_cells = _CELL_SEPARATOR.split(title.text)
        is_row_like = any(read_value_text(cell) is not None for cell in title_cells)
        has_same_cells = len(title_cells) == len(_CELL_SEPARATOR.split(row.text))
    else:
        words = list(cells(title.text))
        numbers = sum(read_number(word) is not None for word in words)
        lines_up = not _CELL_SEPARATOR.search(row.text) and len(words) == len(row.text.split())
        has_same_cells = lines_up and numbers > 1
        is_row_like = (numbers > 1 or (numbers == 1 and lines_up)) and _lines_down(title, row, reading) == 1
    if is_row_like or _starts_with_number(title):
        may_be_row = is_row_like and (has_same_cells or not _LONG_WORD.search(title.text))
        _check_for_leaves(title, "a heading", reading, may_be_leaves=may_be_row)


def under_headings(root: Draft, row: Line, reading: Reading) -> Draft:
    """A row's leaves, without any index. Empty cells at either end are only padding, unless they have a heading."""
    if not reading.titles or _lines_down(title := reading.titles[-1], row, reading) != 1:
        return root
    headings, leaves = _CELL_SEPARATOR.split(title.text.strip("|")), root.children
    row_cells = _cells_of_line(row.offset, reading.text)
    if len(leaves) < len(headings) <= len(row_cells):
        message = f"There are {len(headings)} headings, but {len(leaves)} leaves, since some cells are empty."
        raise mistake(row.offset, f"{message} Fill them in, or remove their headings.")
    first_heading, *other_headings = _cells_of_line(title.offset or 0, reading.text)
    if other_headings and row_cells[0].strip() and first_heading.strip('" .').lower() in _INDEX_HEADINGS:
        advice = "If it is a leaf, give it a heading such as 'leaf 1'. If not, remove its column"
        reading.doubt("index", row.offset, f"{quote(row_cells[0])} is read as the row's number. {advice}.")
        return root.adopt(leaves[1:])
    return root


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
            advice = f"If it is a node, leave out the # and indent its children below it, or use brackets: {EXAMPLE}."
            if text.startswith("##") or _ONLY_SHORT_NAMES.fullmatch(text.lstrip("#/ ")):
                raise mistake(offset, f"Is {quote(text)} a node, or a comment? {advice} If not, remove it.")
            message = f"{quote(text)} is passed over as a comment, so all the leaves are children of one root."
            reading.doubt("heading", offset, f"{message} {advice}")


def refuse_titles_that_name_nodes(root: Draft, reading: Reading) -> None:
    """Lines such as "A: B C" above flat leaves have no words, as a title has. They may be the tree's upper levels."""
    wordless = [title for title in reading.titles if _ONLY_SHORT_NAMES.fullmatch(title.text)]
    has_arrow = any("->" in title.text for title in wordless)
    if root.is_flat and (len(wordless) > 1 or has_arrow):
        raise mistake(
            wordless[0].offset,
            f"Is {quote(wordless[0].text)} a title, or part of the tree? Put a # before a title. "
            "For a tree, write a line for each node, as A: [B, C] and B = 3, or use brackets.",
        )


def _starts_with_number(title: Aside) -> bool:
    return bool(NUMBER.match(_LIST_NUMBER.sub("", title.text).lstrip("\"'(*$-−+ ")))


def _is_like_leaves(aside: Aside) -> bool:
    """Whether words with a number in them are more like "9 (best)" or "D 3" than like "Week 4"."""
    is_labelled_leaf = read_value_text(re.sub(r"^[^:=]*+[:=]\s*+[-*+]\s", "", aside.text)) is not None
    return _starts_with_number(aside) or is_labelled_leaf or not _LONG_WORD.search(aside.text)


def _lines_down(title: Aside, line: Line, reading: Reading) -> int:
    return reading.text.count("\n", title.offset, line.offset)


def _check_for_leaves(aside: Aside, taken_for: str, reading: Reading, *, may_be_leaves: bool) -> None:
    """Refuse words that may just as well be leaves. Report any others, which are passed over."""
    words = quote(aside.text.strip())
    advice = (
        f"If it holds leaves, write each as a plain number, such as 3 or -inf, with rows in brackets, as in {EXAMPLE}. "
        "If not, put it on a line of its own after a #."
    )
    if may_be_leaves:
        raise mistake(aside.offset, f"Is {words} {taken_for}, or part of the tree? {advice}")
    reading.doubt("title", aside.offset, f"{words} is passed over as {taken_for}. {advice}")
