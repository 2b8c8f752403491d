"""Splits a tree's text into the lines that say something, and tells a title from a node."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from minimax_viz.games.numbers import read_number
from minimax_viz.trees.forms.fields import NO_VALUE
from minimax_viz.trees.forms.reading import Aside
from minimax_viz.trees.forms.tokens import BLOCK_COMMENT, LINE_COMMENT

# A spreadsheet indents with empty cells, and a terminal with lines.
_INDENT = r"(?:[^\S\n]++|[,;│├└─\ufeff\u200b])*+"
_LINE = re.compile(rf"(?P<indent>{_INDENT})(?:(?P<block>{BLOCK_COMMENT})|(?P<rest>[^\n]*+))\n*+")
_FENCE = r"^(?:```|~~~)[\w+\#\ -]*+$"
_COMMENT = re.compile(rf"(?:^|(?<=\s)(?!\#\d)){LINE_COMMENT}|{_FENCE}")
_BULLET = re.compile(r"(?:[-*+•◦▪▫■□●○‣⁃·–—\uf0a7\uf0b7]|o(?=\t)|(?:\d{1,4}|[a-z])[.)])\s++")
_WORDY = re.compile(r"""^["“*_(]*+[^\W\d_]|[^\W\d_]{3}|^[-=*_"']{3,}+$""")
_PADDING = ",; \t\f\u00a0\u202f\u200b\u3000"
"""Spaces of all kinds, and the empty cells that a spreadsheet adds."""
_CELL = re.compile(r"""[^\s,;|"'“”‘’]++""")


class Line(NamedTuple):
    """One line, without its comment."""

    indent: str
    """Tabs and spaces, and nothing else."""
    text: str
    offset: int
    """Where `text` starts."""

    @property
    def bullet(self) -> str:
        """The bullet or list number that the text starts with, and the space after it."""
        match = _BULLET.match(self.text)
        return match[0] if match else ""

    @property
    def unbulleted(self) -> str:
        """The text after any bullet."""
        return self.text[len(self.bullet) :]

    @property
    def end(self) -> int:
        """Where `text` ends."""
        return self.offset + len(self.text)

    def is_below(self, other: "Line") -> bool:
        """Whether this is indented further than `other`."""
        return len(self.indent) > len(other.indent)


def read_lines(text: str, comments: list[Aside]) -> Iterator[Line]:
    """The lines that are neither blank, nor a comment, nor a Markdown fence. It adds what it drops to `comments`."""
    for match in _LINE.finditer(text):
        if match["block"]:
            comments.append(Aside(match["block"], match.start("block")))
            continue
        rest, offset = match["rest"], match.start("rest")
        if comment := _COMMENT.search(rest):
            comments.append(Aside(comment[0], offset + comment.start()))
            rest = rest[: comment.start()]
        if rest := rest.rstrip(_PADDING):
            indent = match["indent"].replace("\ufeff", "").replace("\u200b", "")
            yield Line(re.sub(r"[^\t ]", " ", indent) if indent.strip("\t ") else indent, rest, offset)


def without_paste_marks(text: str) -> str:
    """For a library's parser: the text with spaces for Markdown fences and no-break spaces, so that offsets hold."""
    return re.sub(rf"(?m){_FENCE}|[\u00a0\u202f]", lambda mark: " " * len(mark[0]), text)


def cells(text: str) -> Iterator[str]:
    """What stands between the separators of a row, without quotes."""
    return (match[0] for match in _CELL.finditer(text))


def is_wordy(text: str) -> bool:
    """Whether a line could be a title: words or a rule, rather than numbers or what stands in for them."""
    if not _WORDY.search(text) or text.startswith("#"):
        return False
    first, *others = re.split("[,;\t]", text, maxsplit=1)
    if others and read_number(first.strip('"')) is not None:  # A spreadsheet's row that starts with a leaf.
        return False
    is_leaf = (read_number(cell) is not None or (NO_VALUE.fullmatch(cell) and cell.strip("-")) for cell in cells(text))
    return not text.strip("\"'") or not all(is_leaf)
