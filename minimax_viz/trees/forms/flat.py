"""Reads flat leaves, in a row or a column, and groups them into a uniform tree."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from minimax_viz.errors import InputError
from minimax_viz.games.numbers import read_number
from minimax_viz.trees.forms.brackets import read_row
from minimax_viz.trees.forms.drafts import EXAMPLE, Draft, mistake
from minimax_viz.trees.forms.lines import Line, cells
from minimax_viz.trees.forms.outline import quoted_number, refuse_doubtful_dash
from minimax_viz.words import count, quote

T = TypeVar("T")

_LABEL = re.compile(r"[^\W\d][^:=]*+[:=]|\|")


def is_row(line: Line) -> bool:
    """Whether a line starts with two numbers or more, perhaps after a label such as "leaves =".

    One other cell and then three numbers make a row too, with a mistake in it, rather than a title.
    """
    are_numbers = [read_number(cell) is not None for cell in islice(cells(line.text[_label_length(line) :]), 4)]
    return are_numbers[:2] == [True] * 2 or are_numbers[1:] == [True] * 3


def _label_length(line: Line) -> int:
    label = _LABEL.match(line.text)
    return label.end() if label else 0


def read_one_line(text: str, line: Line) -> Draft:
    """The leaves on a line, as the children of one root."""
    return read_row(text, line.offset + _label_length(line), line.offset + len(line.text))


def read_column(first: Line, rest: Iterable[Line]) -> Draft:
    """The leaves on a line each, as the children of one root."""
    leaves = [_leaf(first)]
    for line in rest:
        leaves.append(_leaf(line))
        refuse_doubtful_dash(first, line)
        flush_right = len(line.indent) + len(line.text) == len(first.indent) + len(first.text)
        if line.indent != first.indent and not flush_right:
            raise mistake(
                line.offset,
                f"Is {quote(line.text)} the next leaf, or on another level? Indent all the leaves alike; "
                "or, for an outline, give each node that has children a name.",
            )
    return Draft(offset=first.offset).adopt(leaves)


def _leaf(line: Line) -> Draft:
    if (number := quoted_number(line.text[len(line.bullet) :])) is not None:
        return Draft(number, line.offset)
    if is_row(line):
        commas = "; write a decimal comma as a point" if "," in line.text else ""
        raise mistake(
            line.offset,
            f"{quote(line.text)} is one of several lines. Is each row a node, or are these all flat leaves? "
            f"Put rows in brackets, as in {EXAMPLE}, or the leaves on one line or one a line{commas}.",
        )
    raise mistake(line.offset, f"{quote(line.text)} is not a number. Leaves are numbers, such as 3, -2.5 or inf.")


def regroup(root: Draft, branching: int) -> Draft:
    """The uniform tree whose leaves are the children of `root`."""
    if inner := next((child for child in root.children if child.children), None):
        raise mistake(inner.offset, "This tree has levels already, and branching is for flat leaves. Leave it out.")
    if len(root.children) < 2:
        return root.children[0] if root.children else root
    top = group(list(root.children), branching, lambda below: Draft(offset=below[0].offset).adopt(below))
    return replace(root).adopt(top.children)


def group(level: list[T], branching: int, join: Callable[[list[T]], T]) -> T:
    """Join so many neighbours at a time, level upon level, until only the root is left."""
    full = 1
    while full < len(level):
        full *= branching
    if full != len(level):
        fits = f"{full // branching} or {full}" if level else f"{branching} or {branching**2}"
        leaves = count(len(level), "leaf", "leaves")
        raise InputError(f"{leaves} do not fill a tree with branching {branching}; {fits} would.")
    while len(level) > 1:
        level = [join(level[start : start + branching]) for start in range(0, len(level), branching)]
    return level[0]
