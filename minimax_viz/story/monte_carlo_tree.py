"""The tree of a Monte Carlo search as a picture shows it: its most visited part, and a count of the rest."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from heapq import heappop, heappush
from typing import TYPE_CHECKING

from minimax_viz.captions.monte_carlo import MonteCarloNarrator, choice_to_tell, choices_of
from minimax_viz.captions.names import label, move_label, name_beside
from minimax_viz.captions.notation import MoverStyle
from minimax_viz.record.graph import monte_carlo_facts
from minimax_viz.record.monte_carlo import Iteration, MonteCarloNode
from minimax_viz.story.folding import MOST_NODES, Fold, FoldedTree, GraphId
from minimax_viz.story.graph import Attributes, Details, PlayedPosition, ShownTree
from minimax_viz.story.state import NodeText
from minimax_viz.words import count

if TYPE_CHECKING:
    from networkx import DiGraph

Part = FoldedTree[MonteCarloNode]

MOST_SHOWN = 60
"""No picture has room for more nodes of a tree that grows."""
BUT = "but"
"""The id of a `Rest` is its parent's, then this word, and then the number of each node that is shown beside it."""


@dataclass(frozen=True)
class Rest(Fold[MonteCarloNode]):
    """All that is below a node and is not shown, drawn as one box with a count.

    Its `nodes` are children of that node. `taken_out` are any nodes further below those which are shown after all.
    """

    taken_out: Sequence[MonteCarloNode] = field(default=(), compare=False)

    def size(self, done: int) -> int:
        """How many nodes it hides, once so many iterations are done."""
        return sum(node.size(done) for node in self.nodes) - sum(node.size(done) for node in self.taken_out)

    @property
    def count(self) -> int:
        return self.size(self.nodes[0].recording.iterations)

    @property
    def below(self) -> int:
        return 0


class MonteCarloTree(ShownTree[MonteCarloNode]):
    """The tree as it grows until so many iterations are `done`. Its nodes have room for the UCBs of those `told`."""

    def __init__(self, narrator: MonteCarloNarrator, done: int, told: Sequence[Iteration] = ()) -> None:
        super().__init__(narrator.root, levels=None)
        self.narrator = narrator
        self.done = done
        self.told = told
        self.is_game = self.has_positions = not narrator.recording.explicit
        self._longest_ucbs: dict[MonteCarloNode, str] = {}
        for choice in (choice for iteration in told for choice in choices_of(iteration)):
            for node, ucb in choice.written_ucbs().items():
                self._longest_ucbs[node] = max(ucb, self._longest_ucbs.get(node, ""), key=len)

    # What no step changes

    def node_attributes(self, node: MonteCarloNode) -> Attributes:
        return monte_carlo_facts(node)

    def details(self, node: MonteCarloNode) -> Details:
        name = name_beside(node, label(node))
        if node.leaf and node.written:
            score = self.narrator.numerals.write(node.written.value)
            name = f"{name}: {score}" if name else score
        texts, move = self._widest_texts(node), move_label(node) or ""
        leaf_note = f"{self.mover_called(node.parent)} moved" if node.parent else ""
        return Details(texts, mover=self._mover(node), name=name, move=move, leaf_note=leaf_note)

    def _mover(self, node: MonteCarloNode) -> MoverStyle:
        """A node's wins are those of the player who moved there, and so are its row's label, its shape and its colour.

        Russell and Norvig draw them so too. MAX's boxes are round, and MIN's square.
        """
        mover = node.parent or node
        form = "oval" if mover.role == "max" else "square"
        return MoverStyle(self.mover_called(mover), ("moved" if node.parent else "to move",), form, mover.role)

    def _widest_texts(self, node: MonteCarloNode) -> frozenset[NodeText]:
        """Texts that are as wide as any that the node will show. All digits are equally wide."""
        visits, amount = node.visits(self.done), self.narrator.amount
        if node.parent is None:
            return frozenset({NodeText(count(max(2, visits), "visit"))})
        results = {node.own_result(self.narrator.recording.log.results[each]) for each in node.passes[:visits]}
        part = 0 if results <= {0, 1} else 0.5 if self.is_game else 0.11
        sums = [node.wins(each + 1) for each in node.passes[: min(visits, MOST_NODES)]]
        wins = max(map(amount, [int(node.wins(self.done)) + part, *sums]), key=len)
        under = ["100%", f"UCB {self._longest_ucbs[node]}" if node in self._longest_ucbs else ""]
        under += [f"+{max(map(amount, results), key=len)}/+1"] if self.told and results else []
        return frozenset(NodeText(f"{wins}/{visits:,}", under=text) for text in under)

    def mover_called(self, node: MonteCarloNode) -> str:
        """What the player to move is called."""
        return self.narrator.player_at(node)

    def sample_positions(self, moves: int) -> list[PlayedPosition]:
        nodes = (*self.root.best_line, *self.root.children[:moves], *self.root.untried[:moves])
        return [PlayedPosition.at(node) for node in nodes]

    # Which nodes to show

    def _children(self, node: MonteCarloNode) -> Sequence[MonteCarloNode]:
        """The children that a node has by the end."""
        return [child for child in node.children if child.visits(self.done)]

    def part_with(self, shown: Collection[MonteCarloNode]) -> Part:
        """The tree of these nodes and the root, each with a `Rest` for the others below it.

        A node whose parent is not among them hangs from the nearest ancestor that is.
        """
        hanging: dict[MonteCarloNode, list[MonteCarloNode]] = {node: [] for node in (self.root, *shown)}
        for node in sorted(hanging, key=lambda node: node.path)[1:]:
            hanging[next(above for above in reversed(node.line[:-1]) if above in hanging)].append(node)
        unfolded: dict[MonteCarloNode | Fold[MonteCarloNode], Sequence[MonteCarloNode | Fold[MonteCarloNode]]] = {}
        for node in sorted(hanging, key=lambda node: node.path):
            below = hanging[node]
            hidden = [child for child in self._children(node) if child not in hanging]
            id = (*node.path, BUT, *(each.number for each in below))
            rest = Rest(id, hidden, [each for each in below if each.parent != node])
            unfolded[node] = [*below, rest] if hidden else below
        return FoldedTree(self.root, unfolded)

    def graph(self, folded: Part) -> DiGraph[GraphId]:
        """Where levels are left out, the node below them moves up a row for each, and its move begins with "…"."""
        graph = super().graph(folded)
        for row, nodes in enumerate(folded.rows):
            for node in nodes:
                attributes = graph.nodes[node.path]
                attributes["depth"] = row
                if node.parent and node.parent.path not in graph:
                    attributes["details"] = _after_gap(attributes["details"])
        return graph

    def as_written(self, levels: int | None) -> Part | None:
        """All of an explicit tree, with the nodes that are never added; None if it is too large, or too high."""
        unfolded: dict[MonteCarloNode | Fold[MonteCarloNode], Sequence[MonteCarloNode | Fold[MonteCarloNode]]] = {}
        nodes = [self.root]
        for node in nodes:
            if len(nodes) + node.move_count > MOST_SHOWN or (node.depth == levels and not node.leaf):
                return None
            unfolded[node] = children = node.all_moves
            nodes += children
        return FoldedTree(self.root, unfolded)

    def needed(self, levels: int) -> set[MonteCarloNode]:
        """The nodes that the told iterations visit or speak of, down to so many levels."""
        nodes = {node for iteration in self.told for node in (*iteration.line, *_spoken_of(iteration))}
        return {node for node in (self.root, *nodes) if node.depth <= levels}

    def ends_of_path(self, last: int) -> set[MonteCarloNode]:
        """Of one iteration's path that is too long to show: its first move, what is spoken of, and its last nodes."""
        (iteration,) = self.told
        return {*iteration.line[:2], *_spoken_of(iteration), *iteration.line[-last:]}

    def most_visited(self, needed: Collection[MonteCarloNode], levels: int, fits: Callable[[Part], bool]) -> Part:
        """The needed nodes, and as many others as fit: the root's moves first, and then by their visits."""
        others = [node for node in self._by_visits(levels) if node not in needed]
        room = most_that_fit(0, len(others), lambda how_many: fits(self.part_with({*needed, *others[:how_many]})))
        shown = {*needed, *others[:room]}
        for node in others[room:]:  # An only child takes the place of its `Rest`, and so may still have room.
            if node.parent in shown and len(self._children(node.parent)) == 1 and not self._children(node):
                shown |= {node} if fits(self.part_with({*shown, node})) else set()
        return self.part_with(shown)

    def _by_visits(self, levels: int) -> Iterable[MonteCarloNode]:
        """The nodes that have the first claim to be shown, in order. Each comes after its parent."""
        waiting = [(False, 0, self.root.path, self.root)]
        for _ in range(MOST_SHOWN):
            if not waiting:
                return
            *_, node = heappop(waiting)
            yield node
            for child in self._children(node) if node.depth < levels else ():
                heappush(waiting, (child.depth > 1, -child.visits(self.done), child.path, child))


def most_that_fit(fewest: int, most: int, fits: Callable[[int], bool]) -> int:
    """The largest number in a range that fits, by binary search. The `fewest` is taken to fit."""
    while fewest < most:
        trying = (fewest + most + 1) // 2
        if fits(trying):
            fewest = trying
        else:
            most = trying - 1
    return fewest


def _spoken_of(iteration: Iteration) -> list[MonteCarloNode]:
    """The nodes that the caption of an iteration's selection compares, with their parent."""
    choice = choice_to_tell(iteration)
    return [node for node in (choice.parent, choice.taken, choice.rival) if node] if choice else []


@lru_cache(maxsize=256)  # A layout knows a node by its details, so they must be the same object each time.
def _after_gap(details: Details) -> Details:
    return replace(details, move=f"… {details.move}".strip())
