"""A finished search: its log, read back as nodes and events."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import ClassVar, TypeVar

from minimax_viz.errors import InputError
from minimax_viz.games.position import CHANCE, Position
from minimax_viz.record.log import CUTOFF, EVALUATE, KINDS, Kind, Log, Value, Viewpoint
from minimax_viz.record.node import Node
from minimax_viz.record.rules import CutRules, MoveRules
from minimax_viz.trees.tree import Tree
from minimax_viz.words import listing, one_line, quote

T = TypeVar("T")

NAMES_LISTED = 64
KEPT_FAMILIES = 4096
"""Nodes are made when asked for. The children of this many are kept, so that no walk holds them all.
Those on the way to the latest always stay."""


@dataclass(frozen=True)
class Stats:
    """How much work a search did."""

    nodes: int
    """Nodes visited, the root included."""
    leaves: int
    """Leaves scored."""
    cutoffs: int
    """Cuts that skipped at least one move."""


@dataclass(frozen=True)
class Event:
    """One step of the log. The value and window are the node's own, after the step."""

    step: int
    kind: Kind
    node: Node
    child: Node | None
    value: Value
    alpha: float | None = None
    beta: float | None = None


@dataclass(eq=False)
class Recording:
    """All that is known of one search. Every graph, picture and caption is read from here."""

    log: Log
    start: Position
    depth: int | None
    maximizer: int
    viewpoint: Viewpoint = Viewpoint.MAX
    move_rules: MoveRules = field(default_factory=MoveRules)
    cut_rules: CutRules | None = None
    """None in a search that keeps no α and β."""
    has_odds: ClassVar[bool] = True
    """Whether it is known how likely the children of a chance node are."""

    def __post_init__(self) -> None:
        self.root = Node(self, visit=0)
        self._families: dict[Node, list[Node]] = {}
        self._proofs: dict[int, tuple[float, float]] = {}

    def __len__(self) -> int:
        """The number of steps."""
        return len(self.log.kinds)

    @property
    def explicit(self) -> bool:
        """Whether the tree was written out, so that its unvisited parts are known."""
        return isinstance(self.start, Tree)

    @property
    def is_right_to_left(self) -> bool:
        """Whether pictures show the search going from right to left, so that an explicit tree stays as written."""
        return self.explicit and self.move_rules.order == "reverse"

    def left_to_right(self, siblings: Sequence[T]) -> Sequence[T]:
        """Siblings that are in the order searched, in the order that pictures have them."""
        return siblings[::-1] if self.is_right_to_left else siblings

    @property
    def has_windows(self) -> bool:
        """Whether its nodes have α and β."""
        return self.cut_rules is not None

    def window_of(self, node: Node, step: int) -> tuple[float, ...]:
        """The α and β of a node that is open at `step`; nothing in a search without them."""
        return tuple(self.log.windows[node.changed_at(step)]) if self.cut_rules else ()

    def rule_of(self, node: Node) -> str | None:
        """How a node's value follows from its children's, where that had to be worked out from outside."""
        return None

    def child_taken(self, node: Node) -> Node | None:
        """The child that a node has its value from, if any is known."""
        return node.best

    @property
    def first_fault(self) -> Node | None:
        """The node at which a student's function is first seen to go wrong. A story stops there."""
        return None

    @property
    def best_line(self) -> list[Node]:
        """The root, its best child, that one's best child, and so on."""
        return self.root.best_line

    @property
    def value_for_max(self) -> Value:
        """The root's value from MAX's point of view, whichever the search took."""
        value = self.root.value
        return value[self.maximizer] if isinstance(value, tuple) else self.sign(self.root.player) * value

    @property
    def values_by_player(self) -> dict[int, Value]:
        """The root's value for each player for whom the search found one."""
        value = self.root.value
        return dict(enumerate(value)) if isinstance(value, tuple) else {self.maximizer: self.value_for_max}

    @cached_property
    def stats(self) -> Stats:
        """The counts for the whole search."""
        return Stats(len(self.log.first), self.leaves_read(len(self)), self.log.kinds.count(CUTOFF))

    @cached_property
    def leaf_total(self) -> int | None:
        """How many leaves an explicit tree has, down to the depth limit. For a game, nobody knows."""
        if not self.explicit:
            return None
        *upper, last = self.root.written_levels()
        return len(last) + sum(not node.children for level in upper for node in level)

    def leaves_read(self, step: int) -> int:
        """How many leaves have been scored once `step` is done."""
        return self.log.kinds.count(EVALUATE, 0, step + 1)

    def cuts_between(self, first: int, last: int) -> int:
        """How many of the steps from `first` to `last` cut."""
        return self.log.kinds.count(CUTOFF, first, last + 1)

    def first_cut(self, start: int = 0) -> int | None:
        """The first step from `start` on that cuts, if any does."""
        step = self.log.kinds.find(CUTOFF, start)
        return None if step < 0 else step

    def role(self, player: int) -> str:
        """Which side a player is on: "max", "min" or "chance". With payoffs, every player is a MAX."""
        if player == CHANCE:
            return "chance"
        return "max" if player == self.maximizer or self.viewpoint is Viewpoint.EVERYONE else "min"

    def goal(self, player: int) -> str:
        """What a player does with the values below: "max", "min" or "chance"."""
        return "max" if self.viewpoint is Viewpoint.MOVER else self.role(player)

    def sign(self, player: int) -> int:
        """−1 if the values are minus MAX's where this player moves, and otherwise 1."""
        return -1 if self.viewpoint is Viewpoint.MOVER and player != self.maximizer else 1

    def kind(self, step: int) -> Kind:
        """What kind of thing happened at a step."""
        return KINDS[self.log.kinds[step]]

    def event(self, step: int) -> Event:
        """What happened at a step, counted from 0."""
        node, child = self.root, None
        while (child := node.latest_child(step)) and step <= child.last:
            node = child
        kind = self.kind(step)
        window = self.log.windows[step] if self.cut_rules else ()
        return Event(step, kind, node, child if kind == Kind.UPDATE else None, self.log.values[step], *window)

    def find(self, wanted: object) -> Node:
        """The node with this id, or in an explicit tree the highest node with this name."""
        if isinstance(wanted, str) and self.explicit:
            nodes = [self.root]
            for node in nodes:
                if node.name == wanted:
                    return node
                nodes.extend(node.children)
            names = listing((one_line(node.name, 30) for node in nodes), most=NAMES_LISTED)
            raise InputError(f"No node is named {quote(wanted)}. The names are {names}.")
        if not isinstance(wanted, tuple | list):
            raise InputError(f"A node is a tuple of move indexes, such as (1, 0), not {quote(wanted)}.")
        node = self.root
        for index in wanted:
            children = {child.index: child for child in node.children}
            if not isinstance(index, int) or index not in children:
                there = f"the children {quote([c.path for c in node.children])}" if children else "no children"
                raise InputError(f"The search has no node {quote(wanted)}: node {node.path} has {there}.")
            node = children[index]
        return node

    def family(self, parent: Node) -> list[Node]:
        """The children of a node, in the order searched, skipped ones last."""
        if parent not in self._families:
            if len(self._families) >= KEPT_FAMILIES:
                self._families = {above: self._families[above] for above in parent.line if above in self._families}
            self._families[parent] = parent.make_children()
        return self._families[parent]

    def visits_below(self, visit: int) -> Iterator[int]:
        """The visit numbers of a node's visited children."""
        first, last = self.log.first, self.log.last
        child = visit + 1
        while child < len(first) and first[child] < last[visit]:
            yield child
            child = bisect_right(first, last[child], child)

    def bound(self, visit: int) -> str | None:
        """What the leaves that were read prove about a visited node's value: "exact", "lower" or "upper"."""
        low, high = self.proved(visit)
        if low == high:
            return "exact"
        return "upper" if high == self.log.values[self.log.last[visit]] else "lower"

    def proved(self, visit: int) -> tuple[Value, Value]:
        """A node's value with every unread leaf at −∞, and again with every one at +∞."""
        log = self.log
        if log.kinds.find(CUTOFF, log.first[visit], log.last[visit]) < 0:
            return log.values[log.last[visit]], log.values[log.last[visit]]
        if visit not in self._proofs:
            ranges, sign = [], self.sign(log.players[visit])
            for child in self.visits_below(visit):
                low, high = self.proved(child)
                ranges.append((low, high) if self.sign(log.players[child]) == sign else (-high, -low))
            if len(ranges) < len(log.moves[visit]):
                ranges.append((-inf, inf))
            pick = max if self.goal(log.players[visit]) == "max" else min
            lows, highs = zip(*ranges, strict=True)
            self._proofs[visit] = pick(lows), pick(highs)
        return self._proofs[visit]
