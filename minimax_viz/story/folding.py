"""Chooses what to show of a search that is too large to show whole."""

from collections.abc import Callable, Iterator
from itertools import chain, zip_longest

from minimax_viz.record.node import Node
from minimax_viz.story.excerpt import Outline, with_gaps

Fits = Callable[[Outline], bool]

MOST_ITEMS = 400
"""No view has room for more, so a larger outline is not even tried."""


def whole(root: Node, levels: int | None) -> Outline | None:
    """All of the tree, down to `levels` below the root, unless that is hopelessly much."""
    outline, nodes = Outline(root), [root]
    for node in nodes:
        if node.depth - root.depth != levels and node.children:
            if len(nodes) + len(node.children) > MOST_ITEMS:
                return None
            outline.unfolded[node] = node.children
            nodes.extend(node.children)
    return outline


def fold(root: Node, fits: Fits, levels: int | None = None) -> Outline:
    """As much as fits: first the best line, then the moves beside it, then the rest from the top down."""
    if (everything := whole(root, levels)) and fits(everything):
        return everything
    outline = best_line(root, fits, levels)
    for node in spine(root, levels)[: len(outline.rows) - 1]:
        outline = _widen(outline, node, fits)
    row = 1
    while row < len(outline.rows) and row != levels:
        for item in outline.rows[row]:
            if isinstance(item, Node) and item.visit is not None and outline.is_folded(item):
                if len(item.children) > MOST_ITEMS or not fits(larger := outline.unfold(item, item.children)):
                    break
                outline = larger
        row += 1
    return outline


def spine(root: Node, levels: int | None) -> list[Node]:
    """The inner nodes of the best line. Where the best move is not known, it follows the last one tried."""
    nodes: list[Node] = []
    node = root
    while node.children and len(nodes) != levels:
        nodes.append(node)
        node = chosen_child(node)
    return nodes


def chosen_child(node: Node) -> Node:
    """The child that says most about a node's value."""
    return node.best or node.latest_child(node.last - 1) or node.children[0]


def best_line(root: Node, fits: Fits, levels: int | None) -> Outline:
    """The best line with the least beside it, as far down as fits."""
    outline = Outline(root)
    for node in spine(root, levels):
        if not fits(longer := outline.unfold(node, with_gaps(node.children, [chosen_child(node).rank]))):
            break
        outline = longer
    return outline


def _widen(outline: Outline, node: Node, fits: Fits) -> Outline:
    """Show as many of a node's children as fit."""
    ranks = list(dict.fromkeys(_by_interest(node)))[:MOST_ITEMS]
    fewest, most = 1, len(ranks)
    trying = most
    while fewest < most:
        if fits(wider := outline.unfold(node, with_gaps(node.children, ranks[:trying]))):
            outline, fewest = wider, trying
        else:
            most = trying - 1
        trying = (fewest + most + 1) // 2
    return outline


def _by_interest(node: Node) -> Iterator[int]:
    """The children's ranks: the chosen one, then the first ones and its neighbours by turns."""
    chosen, total = chosen_child(node).rank, len(node.children)
    turns = zip_longest(range(chosen, total), range(total), range(chosen, -1, -1))
    return (rank for rank in chain.from_iterable(turns) if rank is not None)
