"""The part of a search that a picture shows, and what stands in for the rest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, Any

from minimax_viz.record.node import Node

if TYPE_CHECKING:
    from networkx import DiGraph


@dataclass(frozen=True)
class Gap:
    """A run of siblings that is drawn as one marker. They were all visited, or all skipped."""

    path: tuple[object, ...]
    nodes: Sequence[Node] = field(compare=False)

    @classmethod
    def of(cls, nodes: Sequence[Node]) -> Gap:
        return cls((*nodes[0].path, "to", nodes[-1].index), nodes)

    @property
    def parent(self) -> Node | None:
        return self.nodes[0].parent

    @property
    def depth(self) -> int:
        return self.nodes[0].depth

    @property
    def first(self) -> int:
        return self.nodes[0].first

    @property
    def last(self) -> int:
        return self.nodes[-1].last

    @property
    def skipped_at(self) -> int | None:
        return self.nodes[0].skipped_at

    @cached_property
    def below(self) -> int:
        return sum(node.below for node in self.nodes)


Item = Node | Gap


def stands_for(item: Item, node: Node | None) -> bool:
    """Whether an item is this node, or a gap that hides it."""
    if node is None or isinstance(item, Node):
        return item == node
    return node.parent == item.parent and item.nodes[0].rank <= node.rank <= item.nodes[-1].rank


def with_gaps(children: Sequence[Node], ranks: Iterable[int]) -> list[Item]:
    """The children at these ranks, with a gap for each run of two or more others."""
    shown = set(ranks)
    items: list[Item] = []
    for (is_shown, _), group in groupby(children, lambda child: (child.rank in shown, child.visit is None)):
        run = list(group)
        items.extend(run if is_shown or len(run) == 1 else [Gap.of(run)])
    return items


class Outline:
    """A root, and the items shown below each node that is unfolded."""

    def __init__(self, root: Node, unfolded: Mapping[Item, Sequence[Item]] | None = None) -> None:
        self.root = root
        self.unfolded = dict(unfolded or {})

    def unfold(self, node: Node, items: Sequence[Item]) -> Outline:
        """This outline, with `items` shown below `node`."""
        return Outline(self.root, {**self.unfolded, node: items})

    def below(self, item: Item) -> Sequence[Item]:
        """The items shown directly below one."""
        return self.unfolded.get(item, ())

    def is_folded(self, item: Item) -> bool:
        """Whether there are nodes below this item that are not shown."""
        return item not in self.unfolded and item.below > 0

    def __iter__(self) -> Iterator[Item]:
        """The items, depth first."""
        stack: list[Item] = [self.root]
        while stack:
            yield (item := stack.pop())
            stack.extend(reversed(self.below(item)))

    def __len__(self) -> int:
        return 1 + sum(map(len, self.unfolded.values()))

    @property
    def is_whole(self) -> bool:
        """Whether nothing is left out."""
        return not any(isinstance(item, Gap) or self.is_folded(item) for item in self)

    @property
    def drops_siblings(self) -> bool:
        """Whether a node is shown without even a gap for its siblings."""
        only_children = (items[0] for items in self.unfolded.values() if len(items) == 1)
        return any(isinstance(item, Node) and item.parent and item.parent.children[1:] for item in only_children)

    @cached_property
    def rows(self) -> list[list[Item]]:
        """The items, level by level."""
        rows: list[list[Item]] = [[self.root]]
        while row := [child for item in rows[-1] for child in self.below(item)]:
            rows.append(row)
        return rows

    @cached_property
    def graph(self) -> DiGraph[Any]:
        """The shape of the shown part of the search's graph, with a vertex for each gap."""
        from networkx import DiGraph

        graph: DiGraph[Any] = DiGraph()
        graph.add_node(self.root.path)
        graph.add_edges_from((parent.path, item.path) for parent, items in self.unfolded.items() for item in items)
        return graph

    def steps(self) -> list[int]:
        """The steps that this outline can show. What is folded takes one step: its last."""
        recording = self.root.recording
        steps = {0} if self.root.parent is None else set()
        for item in self:
            if item.skipped_at is not None:
                steps.add(item.skipped_at)
                continue
            if isinstance(item, Node):
                steps.update((item.first, item.last) if item in self.unfolded else (item.last,))
            if item != self.root:
                steps.add(item.last + 1)
        return sorted(step for step in steps if step < len(recording))
