"""What adjacency dicts and graphs have in common: nodes that name their children, and may share them."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

from minimax_viz.errors import LimitError
from minimax_viz.limits import MAX_COPIES
from minimax_viz.trees.forms.drafts import Draft, mistake
from minimax_viz.words import count, listing, quote


class Copies:
    """Counts the nodes that sharing adds to a tree, and stops at the limit."""

    def __init__(self) -> None:
        self.nodes = 0

    def add(self, nodes: int, which: str) -> None:
        """Count one more copy of a subtree. `which` describes it, after the word "Nodes"."""
        self.nodes += nodes
        if self.nodes > MAX_COPIES:
            raise LimitError(
                f"Nodes {which} have several parents, and repeating them below each adds more than "
                f"{MAX_COPIES:,} nodes, which is the limit. Use a part of the tree, or write a class for the game."
            )


class Subtrees(dict[Hashable, Draft]):
    """The subtrees read so far, by name. One that has several parents appears below each of them."""

    def __init__(self) -> None:
        super().__init__()
        self.used: set[Hashable] = set()
        self.copies = Copies()

    def use(self, name: Hashable) -> Draft:
        """The subtree of that name, for one more parent."""
        if name in self.used:
            self.copies.add(self[name].size, f"such as {quote(name)}")
        self.used.add(name)
        return self[name]


def children_first(links: Mapping[Any, Iterable[Any]], offset_of: Callable[[Any], int | None]) -> list[Any]:
    """All nodes, each after its children, so that the one root comes last."""
    try:
        order = list(TopologicalSorter(links).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        shown = " -> ".join(map(quote, cycle[:8])) + (" -> ..." if cycle[8:] else "")
        message = f"There is a cycle, {shown}, and a tree cannot have one. Remove one of those links."
        raise mistake(offset_of(cycle[-2]), message) from None
    children = {child for below in links.values() for child in below}
    roots = [node for node in links if node not in children]
    if len(roots) > 1:
        shown = listing([*map(quote, roots[:4]), *(["more"] if roots[4:] else [])])
        raise mistake(
            offset_of(roots[1]),
            f"There are {count(len(roots), 'root')}: {shown} are nobody's children. "
            "A tree has one, so give the others a parent, or check their spelling.",
        )
    return order
