"""The tree of an unknown leaf, and its state in each case. All that it shows of a case is true for every x in it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import cast

from minimax_viz.captions.names import name_beside, own_name, share_read
from minimax_viz.captions.notation import Style
from minimax_viz.captions.numerals import SIGNS
from minimax_viz.games.position import NodeId
from minimax_viz.record.reasons import interval_at
from minimax_viz.record.recording import Node
from minimax_viz.story.folding import MOST_NODES, FoldedTree, GraphId
from minimax_viz.story.graph import Attributes, Details
from minimax_viz.story.recorded_tree import RecordedTree
from minimax_viz.story.state import NodeState, NodeText, SideNote, Status, TreeState
from minimax_viz.varying.cases import CaseTrials, Formula, Variation, X, formula


class CasesTree(RecordedTree):
    """The tree with x in it. Every node has room for what any case shows, so that none moves between cases.

    A question on paper turns `room_for_cases` off, since that room would hint at the answers.
    """

    def __init__(self, variation: Variation, style: Style, *, room_for_cases: bool = True) -> None:
        self.narrator = variation.narrator_in(style)
        super().__init__(self.narrator.notation)
        self.variation = variation
        self._cases_with_room = range(len(variation.cases) if room_for_cases else 0)
        self._state_in = cache(self._make_state)

    def node_attributes(self, node: Node) -> Attributes:
        """A node has no one value, so its state in each case says what to write in it."""
        return {"depth": node.depth, "role": node.role, "leaf": node.leaf}

    def details(self, node: Node) -> Details:
        """A node's texts in all the cases. Leaves are named too, so that the captions can say what is skipped."""
        states = [self._untouched(node.path), *(self._state_in(case, node.path) for case in self._cases_with_room)]
        return replace(
            super().details(node),
            texts=frozenset(state.text for state in states),
            remarks=frozenset(state.remark.text for state in states if state.remark),
            name=name_beside(node, own_name(node)),
            limits=frozenset(),
        )

    def folded_around_x(self, fits: Callable[[FoldedTree[Node]], bool]) -> FoldedTree[Node]:
        """The tree folded to the way down to x with all its siblings, and as much else as fits from the top down."""
        way = self.recording.find(self.variation.leaf).line[:-1]
        folded = FoldedTree(self.root, {node: node.children for node in way})
        nodes = [self.root]
        for node in nodes:
            if folded.is_folded(node):
                larger = folded.unfold(node, node.children)
                if len(node.children) > MOST_NODES or not fits(larger):
                    continue
                folded = larger
            nodes.extend(node.children)
        return folded

    def question(self) -> TreeState:
        """The untouched tree."""
        return TreeState(self._untouched, focus=self.variation.leaf)

    def case(self, number: int) -> TreeState:
        """The tree as the search leaves it, in one case."""
        case = self.variation.cases[number]
        best_lines = [{node.path for node in trial.root.best_line} for trial in case.typical]
        return TreeState(
            partial(self._state_in, number),
            focus=self.variation.leaf,
            lit_path=frozenset(set.intersection(*best_lines)),
            counts=share_read(case.example.search.stats.leaves, self.recording.leaf_total),
        )

    def _untouched(self, id: GraphId) -> NodeState:
        text = X if id == self.variation.leaf else self.notation.unread(self.recording.find(id))
        return NodeState(Status.WAITING, NodeText(text))

    def _make_state(self, number: int, id: GraphId) -> NodeState:
        case, path = self.variation.cases[number], cast(NodeId, id)
        node = case.example.node(path)
        if not node.is_visited:
            return self._untouched(path)._replace(status=Status.SKIPPED)
        if node.leaf:
            return NodeState(Status.FINISHED, NodeText(X if path == self.variation.leaf else self.notation.final(node)))
        versions = [trial.node(path) for trial in case.typical]
        inside, remark = self._value(case, versions)
        best_moves = {each.best.path if each.best else None for each in versions}
        return NodeState(
            Status.FINISHED,
            NodeText(inside),
            best=best_moves.pop() if len(best_moves) == 1 else None,
            remark=SideNote(remark, node.role) if remark else None,
        )

    def _value(self, case: CaseTrials, versions: Sequence[Node]) -> tuple[str, str]:
        """What goes inside an inner node and what beside it, given the node as each of a case's trials left it."""

        def across_case(number_of: Callable[[Node], float]) -> Formula:
            return formula(case.typical, list(map(number_of, versions)), self.notation.write)

        value = across_case(lambda node: node.value)
        bounds = {node.bound for node in versions} - {"exact"}
        if self.notation.style.has_intervals or len(bounds) > 1:  # With both bounds, no one sign would be true.
            low = across_case(lambda node: interval_at(node, node.last).low)
            high = across_case(lambda node: interval_at(node, node.last).high)
            inside = value.text if value.is_short and not bounds else ""
            return inside, f"[{low.text}, {high.text}]"
        bound = bounds.pop() if bounds else None
        text = SIGNS[bound or "exact"] + value.text
        return (text, "") if value.is_short else ("", text)
