"""Finds where the tree starts in a text, and picks the reader for its form."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

from minimax_viz.errors import InputError, LimitError
from minimax_viz.limits import MAX_TEXT
from minimax_viz.trees.forms.brackets import read_brackets
from minimax_viz.trees.forms.drafts import EXAMPLE, Draft, TextError, line_and_column, mistake
from minimax_viz.trees.forms.flat import is_row, read_column, read_one_line
from minimax_viz.trees.forms.lines import Line, is_wordy, read_lines
from minimax_viz.trees.forms.outline import quoted_number, read_outline
from minimax_viz.trees.forms.tokens import OPENER
from minimax_viz.words import quote

# What may come before the first bracket on its line: "int[][] tree =", "Exercise 2:", "return" or "(a)".
_ASIDE = r"[\[(](?:\d++\ )?(?!(?i:inf|nan|none|null|true|false))[^\W\d_]++(?:\ \w++)*+[\])]"
_LEAD = re.compile(
    rf"(?:{_ASIDE}\s*+)?+(?:[^\W\d][\w\s.:<>,?*&$|\[\]]*+=|[^:=\[({{]*+:|return\b|export\ default)?"
    rf"\s*+[\"'`]*+(?!{_ASIDE})(?={OPENER})"
)
_TREE_INSIDE = re.compile(r"[\[({]\s*+[\[({]|[\[{]\s*+[-+]?[\d.]++[,;\s]++[-+]?\d")
_OUTLINE_LEAF = re.compile(r"[^:=\[({]*+(?::\s*+[\[({]|[:=]?\s*+\([^\[({]*+$)")
_NAMED_LEAF = re.compile(r"[^:=]*+[:=](.*)")


def clean(text: str) -> str:
    """A text within the limit, with one kind of line end and no marks of its encoding."""
    if len(text) > MAX_TEXT:
        raise LimitError(f"The tree's text is over the limit of {MAX_TEXT // 10**6} MB. Use a smaller tree.")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def pointing_into(text: str) -> Iterator[None]:
    """Give the line and the column of any mistake in `text` that the block finds."""
    try:
        yield
    except TextError as error:
        message = str(error)
        raise InputError(f"At {line_and_column(text, error.offset)}: {message[0].lower()}{message[1:]}") from None


def read_text(text: str, players: int | None) -> Draft:
    """The draft of the one tree in a clean text, below any titles."""
    lines = read_lines(text)
    line = next(lines, None)
    if line is None:
        raise InputError(f"There is no tree in the text {quote(text)}. Write one such as {EXAMPLE}.")
    titles: deque[Line] = deque(maxlen=2)
    while (start := _first_bracket(line)) is None:
        following = next(lines, None)
        if following is None:
            return _read_last_line(text, line)
        if not _is_title(line, following):
            _refuse_spoilt_leaf(text, titles, line)
            return _read_lines(text, line, following, lines)
        titles.append(line)
        line = following
    return read_brackets(text, start, players)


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
    if not is_wordy(line.text[len(line.bullet) :]):
        return False
    if _LEAD.match(following.text):
        return not (following.is_below(line) and _OUTLINE_LEAF.match(following.text))
    named = _NAMED_LEAF.match(line.text)
    has_leaves = is_row(line) or (named and quoted_number(named[1]) is not None)
    return not (has_leaves or following.is_below(line) or (line.bullet and following.bullet))


def _refuse_spoilt_leaf(text: str, titles: Sequence[Line], first: Line) -> None:
    """Refuse to drop a line such as "about 3" from between a column's heading and its leaves."""
    if len(titles) < 2 or quoted_number(first.text) is None:
        return
    heading, doubtful = titles
    is_unbroken = text.count("\n", heading.offset, first.offset) == 2
    if is_unbroken and heading.text.strip('"').isidentifier() and re.search(r"\d", doubtful.text):
        raise mistake(
            doubtful.offset,
            f"Is {quote(doubtful.text)} a title, or the first leaf below the heading {quote(heading.text)}? "
            "Put a blank line below a title, or write a leaf as a plain number.",
        )


def _read_last_line(text: str, line: Line) -> Draft:
    """A row of leaves, or a tree of one node."""
    bare = line.text[len(line.bullet) :]
    named = _NAMED_LEAF.match(bare)
    if is_row(line):
        return read_one_line(text, line)
    if quoted_number(named[1] if named else bare) is not None:
        return read_outline(line, ())
    if is_wordy(bare):
        raise mistake(line.offset, f"There is no tree: {quote(line.text)} is not one. Write one such as {EXAMPLE}.")
    row = read_one_line(text, line)
    return row.children[0] if len(row.children) == 1 else row


def _read_lines(text: str, first: Line, second: Line, rest: Iterator[Line]) -> Draft:
    """A column of leaves if the first line is a number, and otherwise an outline."""
    bare = first.text[len(first.bullet) :]
    if quoted_number(bare) is not None or is_row(first) or not (is_wordy(bare) or second.is_below(first)):
        return read_column(first, chain([second], rest))
    root = read_outline(first, chain([second], rest))
    stands_apart = text.count("\n", first.offset, second.offset) > 1
    if len(root.children) == 1 and stands_apart and " " in (root.name or ""):
        raise mistake(
            first.offset,
            f"Is {quote(first.text)} a title, or a root with one child? "
            "Put a # before a title, or remove the blank line below a root.",
        )
    return root
