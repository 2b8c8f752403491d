"""The leaves and the size of nested lists."""

from collections.abc import Iterator

from minimax_viz.teach.student_code.spies import Nested


def leaves_of(tree: Nested, depth: int = 0) -> Iterator[tuple[int, int]]:
    """Each leaf with its depth, from left to right."""
    if isinstance(tree, list):
        for child in tree:
            yield from leaves_of(child, depth + 1)
    else:
        yield tree, depth


def node_count(tree: Nested) -> int:
    """How many nodes a tree has."""
    return 1 + sum(map(node_count, tree)) if isinstance(tree, list) else 1


def widths_of(tree: Nested) -> set[int]:
    """The numbers of children that its inner nodes have."""
    return {len(tree)}.union(*map(widths_of, tree)) if isinstance(tree, list) else set()


def branching_of(tree: Nested) -> int | None:
    """The branching of a uniform tree; None if its nodes differ in width, or its leaves in depth."""
    widths, depths = widths_of(tree), {depth for _, depth in leaves_of(tree)}
    return widths.pop() if len(widths) == len(depths) == 1 else None
