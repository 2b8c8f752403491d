"""Turns a board that a program holds in lists, or has printed from them, into plain rows of text."""

import re

from minimax_viz.errors import InputError
from minimax_viz.games.board import Grid
from minimax_viz.games.numbers import read_number
from minimax_viz.words import quote

_LIST = re.compile(r"""[\[(](\s*+(?:["'“‘]|None\b|null\b|[XO],|-?\d\.?0?[,\s])[^\[\]()]*+)[\])]""")
"""An innermost list, which starts with a string, with None, with a bare mark or with a digit."""
_ENTRY = re.compile(r"""["'“‘](?P<text>[^"'“”‘’\n]*+)["'”’]|[^\s,"'“”‘’]++""")
_ROW_WITH_MINUS_ONE = re.compile(r"(?m)^(?=.*[-−]1\b)[^\w\n]*+(?:[01](?:\.0)?+[^\w\n]*+){3,}$")


def as_rows(board: object, grid: Grid, has_digits: bool) -> str:
    """A board as text, with no lists in it. With `has_digits`, its cells may be 0, 1 and 2.

    >>> as_rows([["X", None], ["", "O"]], Grid.square(2), False).split()
    ['X.', '.O']
    """
    text = board if isinstance(board, str) else _printed(board)
    lists = list(_LIST.finditer(text))
    entries = [_entries(found[1]) for found in lists]
    numbers = {read_number(entry) for row in entries for entry in row if entry.strip()}
    is_list_of_cells = sum(len(entry) or 1 for row in entries for entry in row) >= 2 * grid.width
    is_of_numbers = is_list_of_cells and numbers and None not in numbers
    if (is_of_numbers and (-1 in numbers or not has_digits)) or _ROW_WITH_MINUS_ONE.search(text):
        raise InputError(
            "A board of numbers such as 1, -1 and 0 is not read, since they do not say who is who. Give it symbols, as "
            "in [[{0: '.', 1: 'X'}.get(cell, 'O') for cell in row] for row in board]."
        )
    if is_list_of_cells and None in numbers and len(numbers) > 1:
        raise InputError("The board's lists have both symbols and numbers. Write an empty cell as None, '' or ' '.")
    if not is_list_of_cells:
        return _with_dots(text, grid)
    above, below = text[: lists[0].start()], text[lists[-1].end() :]
    above = re.sub(r"(?:\w++\ ?=)?\ ?(?:[\w.]++\()?[\[(\s]*+$", "", above)  # As "board = np.array([" is.
    below = re.sub(r"^[\]),\s]*+(?:dtype=[^)]*+\))?", "", below)
    return "\n".join([above, *(row for each in entries for row in _rows(each, grid)), below])


def _printed(board: object) -> str:
    """Rows or cells, as Python prints a list of them."""
    entries = _as_list(board)
    if not isinstance(entries, list) or not entries:
        raise InputError(f"A board must be text with a row on each line, or a list of rows; not {quote(board)}.")
    return repr(list(map(_as_list, entries)))


def _as_list(given: object) -> object:
    plain = given.tolist() if hasattr(given, "tolist") else given
    return list(plain) if isinstance(plain, list | tuple) else plain


def _entries(inside: str) -> list[str]:
    """What is in one list: each string without its quotes, each number as a digit, and nothing for None."""
    entries = []
    for entry in _ENTRY.finditer(inside):
        if entry["text"] is not None:
            entries.append(entry["text"])
        else:
            entries.append("" if entry[0] in ("None", "null") else re.sub(r"\.0?$", "", entry[0]))
    return entries


def _rows(entries: list[str], grid: Grid) -> list[str]:
    """A list has a string for each row, or the cells of one row, or those of the whole board."""
    if any(len(entry.strip()) > 1 for entry in entries) or all(len(entry) == grid.width for entry in entries):
        return [row.replace(" ", ".") if len(row) == grid.width else row for row in entries]
    cells = "".join(cell.strip() or "." for cell in entries)
    if len(cells) < 2 * grid.width:
        return [cells]
    if len(cells) != grid.width * grid.height:
        raise InputError(f"The list has {len(cells)} cells, but the board has {grid.height} rows of {grid.width}.")
    return [cells[start : start + grid.width] for start in range(0, len(cells), grid.width)]


def _with_dots(text: str, grid: Grid) -> str:
    """Dots for spaces, if the text is a letter or a space for each cell: in one run, or in rows."""
    rows = re.split(r"\r?\n|/", text.strip("\r\n"))
    has_one_a_cell = list(map(len, rows)) in ([grid.width * grid.height], [grid.width] * grid.height)
    return text.replace(" ", ".") if has_one_a_cell and re.fullmatch(r"[A-Za-z\s/]++", text) else text
