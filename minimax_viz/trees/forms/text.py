"""Finds where a typed tree starts, and whether it is in brackets, an outline or flat leaves."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from minimax_viz.errors import InputError
from minimax_viz.progress import Meter
from minimax_viz.trees.forms.asides import (
    doubt_headings_in_column,
    doubt_title_above_column,
    doubt_title_above_row,
    take_label,
    under_headings,
)
from minimax_viz.trees.forms.brackets import read_brackets
from minimax_viz.trees.forms.drafts import EXAMPLE, Draft, mistake
from minimax_viz.trees.forms.flat import doubt_slashes, is_row, read_column, read_one_line
from minimax_viz.trees.forms.labels import quoted_number
from minimax_viz.trees.forms.lines import Line, is_wordy, read_lines
from minimax_viz.trees.forms.outline import read_outline
from minimax_viz.trees.forms.reading import Aside, Reading
from minimax_viz.trees.forms.tokens import OPENER
from minimax_viz.words import quote

# What may come before the first bracket on its line: "int[][] tree =", "Exercise 2:", "return" or "(a)".
_ASIDE = r"[\[(](?:\d++\ )?(?!(?i:inf|nan|none|null|true|false))[^\W\d_]++(?:\ \w++)*+[\])]"
_LEAD = re.compile(
    rf"(?:{_ASIDE}\s*+)?+(?:[^\W\d][\w\s.:<>,?*&$|\[\]]*+=|[^:=\[({{]*+:|return\b|export\ default)?"
    rf"\s*+[\"'`]*+(?!{_ASIDE})(?={OPENER})"
)
_TREE_INSIDE = re.compile(r"""[\[({]\s*+[\[({]|[\[{]\s*+(?:[-+]?[\d.]++[,;\s]++[-+]?\d|["'][^"'\n]*+["']\s*+[:,])""")
_OUTLINE_LEAF = re.compile(r"[^:=\[({]*+(?::\s*+[\[({]|[:=]?\s*+\([^\[({]*+$)")
_NAMED_LEAF = re.compile(r"[^:=]*+[:=](.*)")


def read_text(reading: Reading) -> Draft:
    """The draft of the one tree in brackets, in an outline or in flat leaves, below any titles."""
    comments: list[Aside] = []
    lines = read_lines(reading.text, comments)
    line = next(lines, None)
    if line is None:
        raise InputError(f"There is no tree in the text {quote(reading.text)}. Write one such as {EXAMPLE}.")
    while (start := _first_bracket(line)) is None:
        following = next(lines, None)
        if following is None:
            return _read_last_line(line, reading)
        if not _is_title(line, following):
            _refuse_spoilt_leaf(reading.text, reading.titles, line)
            return _read_lines(line, following, lines, comments, reading)
        reading.titles.append(Aside(line.text, line.offset))
        line = following
    take_label(Aside(reading.text[line.offset : start], line.offset), reading)
    root = read_brackets(start, reading)
    if ", " not in line.text:  # That is how programs write lists, and they have no rows between slashes.
        doubt_slashes(root, reading)
    return root


def _first_bracket(line: Line) -> int | None:
    """The offset at which a tree in brackets starts on this line, if one does."""
    if lead := _LEAD.match(line.text):
        return line.offset + lead.end()
    if line.bullet and (lead := _LEAD.match(line.text, len(line.bullet))):
        return line.offset + lead.end()
    if inside := _TREE_INSIDE.search(line.text):
        before = quote(line.text[: inside.start()].strip())
        raise mistake(line.offset, f"{before} stands before the tree. Remove it, or put it on a line of its own.")
    return None


def _is_title(line: Line, following: Line) -> bool:
    """Whether a line is only words above the tree, rather than its root or its first leaf."""
    if line.text == '""':  # A spreadsheet's empty row, or else its first leaf is missing.
        return quoted_number(following.text) is None
    if not is_wordy(line.unbulleted):
        return False
    if _LEAD.match(following.text):
        return not (following.is_below(line) and _OUTLINE_LEAF.match(following.text))
    named = _NAMED_LEAF.match(line.text)
    has_leaves = is_row(line) or (named and quoted_number(named[1]) is not None)
    return not (has_leaves or following.is_below(line) or (line.bullet and following.bullet))


def _refuse_spoilt_leaf(text: str, titles: Sequence[Aside], first: Line) -> None:
    """Refuse to drop a line such as "about 3" from between a column's heading and its leaves."""
    if len(titles) < 2 or quoted_number(first.text) is None:
        return
    heading, doubtful = titles[-2:]
    is_unbroken = text.count("\n", heading.offset, first.offset) == 2
    if is_unbroken and heading.text.strip('"').isidentifier() and re.search(r"\d", doubtful.text):
        raise mistake(
            doubtful.offset,
            f"Is {quote(doubtful.text)} a title, or the first leaf below the heading {quote(heading.text)}? "
            "Put a blank line below a title, or write a leaf as a plain number.",
        )


def _read_last_line(line: Line, reading: Reading) -> Draft:
    """A row of leaves, or a tree of one node."""
    if is_row(line):
        doubt_title_above_row(line, reading)
        row = read_one_line(line, reading)
        return under_headings(row, line, reading)
    doubt_title_above_column(line, None, reading)
    named = _NAMED_LEAF.match(line.unbulleted)
    if quoted_number(named[1] if named else line.unbulleted) is not None:
        return read_outline(line, (), reading)
    if is_wordy(line.unbulleted):
        raise mistake(line.offset, f"There is no tree: {quote(line.text)} is not one. Write one such as {EXAMPLE}.")
    row = read_one_line(line, reading)
    return row.children[0] if len(row.children) == 1 else row


def _read_lines(first: Line, second: Line, rest: Iterator[Line], comments: list[Aside], reading: Reading) -> Draft:
    """A column of leaves if the first line is a number, and otherwise an outline. `rest` adds to `comments`."""
    bare, others = first.unbulleted, _with_progress(chain([second], rest), reading)
    if quoted_number(bare) is not None or is_row(first) or not (is_wordy(bare) or second.is_below(first)):
        root = read_column(first, others, reading)
        doubt_title_above_column(first, second, reading)
        doubt_headings_in_column(root.children, comments, reading)
        return root
    return read_outline(first, others, reading)


def _with_progress(lines: Iterator[Line], reading: Reading) -> Iterator[Line]:
    with Meter("Reading the text", "characters", len(reading.text)) as meter:
        done = 0
        for line in lines:
            yield line
            meter.add(line.offset - done)
            done = line.offset
