"""Places a tree's nodes from left to right: parents over their children, subtrees as close as they can be."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from networkx import DiGraph

Reach = tuple[float, float]
"""How far something extends: its least and its greatest x."""
Contour = Sequence[Reach]
"""The reach of each row of a subtree, from the top down."""


def tidy_positions(
    graph: DiGraph[Any], root: Hashable, reach: Mapping[Any, Reach], clear_rows: int = 0
) -> dict[Any, float]:
    """Each node's x, with the root at 0, such that no two reaches in a row overlap.

    This is Reingold and Tilford's method: each subtree is laid out by itself, and is then known
    only by its contour. With `clear_rows`, the room below each leaf
    stays free, down to the last of so many rows.
    """
    offsets: dict[Any, float] = {root: 0}

    def contour(node: Hashable, row: int) -> Contour:
        children = list(graph.successors(node))
        if not children:
            return (reach[node],) * max(1, clear_rows - row)
        xs, below = _side_by_side(tuple([contour(child, row + 1) for child in children]))
        offsets.update(zip(children, xs, strict=True))
        return (reach[node], *below)

    contour(root, 0)
    places = {root: 0.0}
    nodes = [root]
    for parent in nodes:  # The list grows as the walk goes down.
        for child in graph.successors(parent):
            places[child] = places[parent] + offsets[child]
            nodes.append(child)
    return places


@lru_cache(maxsize=256)  # A layout is tried many times, and most subtrees are the same each time.
def _side_by_side(contours: tuple[Contour, ...]) -> tuple[list[float], Contour]:
    """The x of each subtree, from the middle between the first and the last; and the contour of them all."""
    # Packing from one side would leave a small subtree leaning on its neighbour, so take the mean of both.
    xs = [(a + b) / 2 for a, b in zip(_pack(contours), _pack_from_right(contours), strict=True)]
    middle = (xs[0] + xs[-1]) / 2
    xs = [x - middle for x in xs]
    merged: Contour = ()
    for rows, x in zip(contours, xs, strict=True):
        merged = _merge(merged, rows, x)
    return xs, merged


def _pack(contours: Sequence[Contour]) -> list[float]:
    """The x of each subtree, when each is pushed up against those before it."""
    xs: list[float] = []
    merged: Contour = ()
    for rows in contours:
        xs.append(max((high - low for (_, high), (low, _) in zip(merged, rows, strict=False)), default=0))
        merged = _merge(merged, rows, xs[-1])
    return xs


def _pack_from_right(contours: Sequence[Contour]) -> list[float]:
    """The x of each subtree, when each is pushed up against those after it. It packs their mirror image."""
    mirrored = [[(-high, -low) for low, high in rows] for rows in reversed(contours)]
    return [-x for x in reversed(_pack(mirrored))]


def _merge(left: Contour, right: Contour, x: float) -> Contour:
    """The contour of two subtrees side by side, the right one at `x`."""
    both = [(low, high + x) for (low, _), (_, high) in zip(left, right, strict=False)]
    return (*both, *left[len(both) :], *[(low + x, high + x) for low, high in right[len(both) :]])
