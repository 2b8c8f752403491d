"""The way down to one node, with the siblings of each node on it: what the path view shows."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from minimax_viz.record.node import Node
from minimax_viz.story.excerpt import Excerpt, Item, with_folds
from minimax_viz.story.folding import last_child_tried


class Family(NamedTuple):
    """One row of a path."""

    on_path: Node
    siblings: Sequence[Node]
    """All of the row, in the order searched, with the one on the path among them."""

    def page(self, length: int) -> list[Item]:
        """So many siblings, the one on the path among them, with folds for the rest. Pages turn; they never slide."""
        start = self.on_path.rank - self.on_path.rank % length
        return with_folds(self.siblings, range(start, start + length))


class Path(NamedTuple):
    """The way from `root` down to `focus`, and on to its children if it is `unfolded`."""

    root: Node
    focus: Node
    unfolded: bool

    def families(self, most: int) -> list[Family]:
        """The rows from the top down; or the lowest, if they are too many. The top row has only its own node."""
        nodes = self.focus.line[self.root.depth :]
        if self.unfolded and self.focus.children:
            nodes.append(last_child_tried(self.focus))
        nodes = nodes[-most:]
        lower = [Family(child, parent.children) for parent, child in pairwise(nodes)]
        return [Family(nodes[0], [nodes[0]]), *lower]


def excerpt_of(families: Sequence[Family], rows: Sequence[Sequence[Item]]) -> Excerpt:
    """The excerpt that shows a path with these items in its rows."""
    parents = [family.on_path for family in families[:-1]]
    return Excerpt(families[0].on_path, dict(zip(parents, rows[1:], strict=True)))
