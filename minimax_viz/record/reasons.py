"""Reads from a recording why a move is worth what it is: the line that shows it, and the moves that tie with it."""

from itertools import groupby
from typing import NamedTuple

from minimax_viz.record.node import Node

MAY_BE_WORSE = {"max": "upper", "min": "lower"}
"""The kind of bound that promises a mover nothing, by what the mover does with the values below."""


class Ties(NamedTuple):
    """The moves of a node that its best move has not beaten."""

    equal: list[Node]
    possible: list[Node]
    """Those whose bound is the best move's value. They are no better, and a cut hides whether they are worse."""


def merit(child: Node) -> float:
    """How good a visited move is for the player who makes it. More is better."""
    parent = child.parent
    assert parent
    worth: float = child.value[parent.player] if isinstance(child.value, tuple) else child.offer
    return -worth if parent.goal == "min" else worth


def ties(node: Node) -> Ties:
    """The moves that are as good as a node's best one, or may be."""
    best = node.best
    if best is None:
        return Ties([], [])
    visited = [child for child in node.children if child.visit is not None and child != best]
    level = [child for child in visited if merit(child) == merit(best)]
    return Ties([each for each in level if each.bound == "exact"], [each for each in level if each.bound != "exact"])


def deciding_child(node: Node) -> Node | None:
    """The move that gives a node its value or its bound. A leaf has none, and nor has an average."""
    if node.visit is None or node.role == "chance":
        return None
    if node.bound == "exact":
        return node.best
    for child in node.children:
        if child.offer == node.value and child.offer_bound in ("exact", node.bound):
            return child
    return None


def deciding_line(node: Node) -> list[Node]:
    """A node, its deciding child, that one's deciding child, and so on."""
    line = [node]
    while child := deciding_child(line[-1]):
        line.append(child)
    return line


def turns(line: list[Node]) -> list[list[Node]]:
    """The moves of a line below the root, grouped into runs by one player, as Connect6's two stones are."""
    return [list(turn) for _, turn in groupby(line, lambda node: node.parent and node.parent.player)]
