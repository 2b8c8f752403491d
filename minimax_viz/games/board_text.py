"""Reads and writes boards as text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from minimax_viz.errors import InputError
from minimax_viz.games.board import Grid
from minimax_viz.games.board_lists import as_rows
from minimax_viz.games.side_to_move import one_side, take_words
from minimax_viz.words import count, listing, quote

EMPTY = ".-_·+–"
DASHES = "-_–—"
BOX_DRAWING = "─═┌┐└┘├┤┬┴┼╔╗╚╝"
BARS = (r"\|", r"\|\|?", r"\|(?:\ \|)?")
"""What may stand between cells. A program that draws each cell as "| X |" doubles the bars."""
COLOR_CODE = re.compile(r"\x1b\[[\d;]*m")
"""What a board brings along when it is captured from a terminal."""


class WrittenBoard(NamedTuple):
    """What a text board says."""

    pieces: tuple[int, ...]
    """Each player's bitboard."""
    side: int | None
    """Who is to move, if it says."""
    notes: list[str]
    """Its titles and comments."""


def write_board(rows: Sequence[Sequence[str]], grid: Grid) -> str:
    """Rows of symbols, with their coordinates."""
    margin = max(map(len, grid.rows))
    lines = [(name, " ".join(row)) for name, row in zip(("", *grid.rows), (grid.columns, *rows), strict=True)]
    return "\n".join(f"{name:>{margin}} {row}" if margin else row for name, row in lines)


def read_board(
    board: object, grid: Grid, symbols: Sequence[str], names: Sequence[str], has_digits: bool
) -> WrittenBoard:
    """All that a board says. With `has_digits`, its rows may be of 0, 1 and 2."""
    text = as_rows(board, grid, has_digits)
    plain = re.sub(r"[^\S\r\n]", " ", COLOR_CODE.sub("", text.lstrip("\ufeff")))
    side_symbols = [f"{own}{number}" for number, own in enumerate(symbols, 1)] if has_digits else symbols
    lines, sides, notes = take_words(plain.splitlines(), side_symbols, names)
    if has_digits:
        lines = _spell_digits(lines, grid, symbols)
    is_mirrored = any(_letters(line) == "".join(grid.columns[::-1]) for line in lines)
    lines = [line for line in lines if not _is_decoration(line, grid, "|" in text)]
    while len(lines) > 1 and _is_words(lines[0], grid, symbols):
        notes.append(lines.pop(0))  # A title.
    while len(lines) > grid.height and _is_words(lines[-1], grid, symbols) and len(lines[-1].split()) > 1:
        notes.append(lines.pop())  # A remark. One word alone may be the side to move.
    rows = _rows(_without_rules(lines, grid), grid)
    if len(rows) == 1:  # All the cells in one run, and then perhaps the side to move.
        run, cells = rows[0], grid.width * grid.height
        if len(run) < cells or len(run) > cells + max(map(len, names)):
            raise _wrong_shape(count(len(run), "cell"), grid)
        rows = [run[start : start + grid.width] for start in range(0, cells, grid.width)]
        sides += [run[cells:]] if run[cells:] else []
    elif len(rows) == grid.height + 1 and (len(rows[-1]) == 1 or rows[-1].title() in names):
        sides.append(rows.pop())
    pieces = _bitboards([row[::-1] for row in rows] if is_mirrored else rows, grid, symbols, names)
    return WrittenBoard(pieces, one_side(sides, side_symbols, names), notes)


def _is_words(line: str, grid: Grid, symbols: Sequence[str]) -> bool:
    """Whether a line has too many other characters to be a row with a slip in it."""
    known = "".join(symbols) + EMPTY
    return sum(symbol.upper() not in known for symbol in _symbols(line, grid)) > 2


def _spell_digits(lines: list[str], grid: Grid, symbols: Sequence[str]) -> list[str]:
    """Rows of 0, 1 and 2 in the game's own symbols; and likewise the next player's number, below them."""
    spelling = str.maketrans({"0": ".", **{str(player): own[0] for player, own in enumerate(symbols, 1)}})
    digits = [re.sub(r"[\s,|.\[\]]", "", line) for line in lines]
    are_rows = [len(row) == grid.width and not row.strip("012") for row in digits]
    if not any(are_rows):
        return lines
    return [
        row.translate(spelling) if is_row or row in ("", "1", "2") else line
        for line, row, is_row in zip(lines, digits, are_rows, strict=True)
    ]


def _letters(line: str) -> str:
    return "".join(filter(str.isalnum, line)).lower()


def _is_decoration(line: str, grid: Grid, has_bars: bool) -> bool:
    """Whether a line is blank, a fence, a border, or the names or numbers of the columns."""
    columns = "".join(grid.columns)
    numberings = ["".join(map(str, range(first, first + grid.width))) for first in (0, 1)]
    if _letters(line) in (columns, columns[::-1], *numberings):
        return True
    is_border = re.fullmatch(r"[\s\-=+]*", line) and (has_bars or "+-" in line or "=" in line)
    is_markdown_rule = not line.strip(" |:-") and re.search(r"--:? ?\| ?:?--", line)
    return bool(is_border or is_markdown_rule) or not line.strip(" " + BOX_DRAWING) or line.lstrip().startswith("```")


def _without_rules(lines: list[str], grid: Grid) -> list[str]:
    """A board's lines without its rules. A dash is also an empty cell, so only lines beyond its rows can be rules."""
    side = lines[-1:] if lines and (len(lines[-1].strip()) == 1 or lines[-1].strip().isalpha()) else []
    body = lines[: len(lines) - len(side)] if len(lines) > grid.height else lines
    if len(body) <= grid.height:
        return lines
    without_dashes = [line for line in body if not _is_dashes(line)]
    # Where empty rows are dashes too, a rule has another length, or is the first line and the last.
    of_right_length = [line for line in body if not _is_dashes(line) or len(_symbols(line, grid)) == grid.width]
    readings = [without_dashes, of_right_length]
    if of_right_length and _is_dashes(of_right_length[0]) and _is_dashes(of_right_length[-1]):
        readings.append(of_right_length[1:-1])
    if all("|" in line for line in body):  # The bars go on through the rules, or through cells of three lines.
        for first, step in ((0, 2), (1, 3)):
            between_rows = [line for number, line in enumerate(body) if number % step != first]
            if all(_is_dashes(line.replace("|", " ")) for line in between_rows):
                readings.append(body[first::step])
    return next((rows + side for rows in readings if len(rows) == grid.height), lines)


def _is_dashes(line: str) -> bool:
    return not line.strip(" " + DASHES)


def _rows(lines: list[str], grid: Grid) -> list[str]:
    """The symbols of each line. Rows that are numbered the other way up are turned over."""
    numbers = [next(iter(re.findall(r"\d+", line)), "") for line in lines]
    rows = [_symbols(line, grid) for line in lines]
    numbered = [index for index, number in enumerate(numbers) if number][-grid.height :]
    if tuple(numbers[index] for index in numbered) == grid.rows[::-1]:
        rows[numbered[0] : numbered[-1] + 1] = [rows[index] for index in reversed(numbered)]
    return rows


def _symbols(line: str, grid: Grid) -> str:
    """The cells of a line, without its number and its bars."""
    line = re.sub(r"^\s*+\d++[:)]?|(?<!\d)\d++\s*+$", "", re.sub("[│║]", "|", line))
    for bar in BARS:
        cells = re.split(bar, line)
        if len(cells) == grid.width + 2 and not (cells[0] + cells[-1]).strip():
            cells = cells[1:-1]
        if len(cells) == grid.width and all(len(cell.strip()) <= 1 for cell in cells):
            return "".join(cell.strip() or "." for cell in cells)
    return re.sub(r"[\s|,]", "", line)


def _bitboards(rows: list[str], grid: Grid, symbols: Sequence[str], names: Sequence[str]) -> tuple[int, ...]:
    if len(rows) != grid.height:
        raise _wrong_shape(count(len(rows), "row"), grid)
    owner = {symbol: player for player, own in enumerate(symbols) for symbol in own}
    pieces = [0] * len(symbols)
    for row, line in enumerate(rows):
        for column, symbol in enumerate(line):
            if symbol.upper() in owner:
                pieces[owner[symbol.upper()]] |= grid.bit(column, row)
            elif symbol not in EMPTY:
                legend = listing(
                    [*(f"{own[0]} for {name}" for own, name in zip(symbols, names, strict=True)), "'.' for empty"]
                )
                raise InputError(f"Row {row + 1} from the top, {quote(line)}, has {symbol!r} in it. Use {legend}.")
        if len(line) != grid.width:
            raise _wrong_shape(f"{count(len(line), 'cell')} in row {row + 1} from the top, {quote(line)}", grid)
    return tuple(pieces)


def _wrong_shape(found: str, grid: Grid) -> InputError:
    advice = " For another size, pass size=." if grid.width == grid.height else ""
    return InputError(f"The board has {found}, but needs {grid.height} rows of {grid.width} cells.{advice}")
