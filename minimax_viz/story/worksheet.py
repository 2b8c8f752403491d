"""The story of a worksheet: the untouched tree as a question, or the finished one as its key."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from minimax_viz.record.node import Node
from minimax_viz.story.beat import Beat
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import choice, name
from minimax_viz.story.excerpt import Excerpt, Item
from minimax_viz.story.states import text_at
from minimax_viz.story.story import Story
from minimax_viz.story.vertex import NodeText, Vertex, VertexId

BLANK = "_" * 10
NO_BREAK = "\xa0"
LONG_AVERAGE = "−00.00+…"
"""A chance node gets the room for this."""


class WorksheetStory(Story):
    """Every inner node has room for any answer, so its size betrays neither its value nor whether it is visited."""

    def __init__(self, narrator: Narrator, *, is_key: bool) -> None:
        super().__init__(narrator)
        self.is_key, self.nodes = is_key, list(self.root.walk())

    def only_beat(self, excerpt: Excerpt) -> Beat:
        """The first step on a worksheet, and the last on its key."""
        return self.beat(self.last_step if self.is_key else 0, excerpt)

    def _make_vertex(self, item: Item, folded: bool) -> Vertex:
        vertex = super()._make_vertex(item, folded)
        if vertex.is_leaf:
            return vertex
        return replace(
            vertex,
            texts=self._possible_payoffs if vertex.columns else self._possible_values,
            limits=frozenset({"α = "} if self.shows_windows else ()),
            remarks=self._possible_intervals,
        )

    @cached_property
    def _possible_intervals(self) -> frozenset[str]:
        if not self.notation.style.has_intervals:
            return frozenset()
        return self.notation.widest_intervals_of(node.score for node in self.nodes if node.leaf)

    @cached_property
    def _possible_values(self) -> frozenset[NodeText]:
        """Any leaf's value as a bound, or any average."""
        texts = {f"≤{self.notation.unread(node)}" for node in self.nodes if node.leaf}
        if any(node.role == "chance" for node in self.nodes):
            texts.add(LONG_AVERAGE)
        return frozenset(map(NodeText, texts))

    @cached_property
    def _possible_payoffs(self) -> frozenset[NodeText]:
        return frozenset(text_at(node, 0, self.notation) for node in self.nodes if node.leaf)

    def task(self) -> str:
        """What the student is to do."""
        rules = self.recording.cut_rules
        if self.notation.style.has_intervals:
            skip = " Cross out every move that is skipped." if rules else ""
            return (
                "Write by each node that the search enters its last interval, [low, high]: what the leaves that were "
                f"read prove of its value.{skip}"
            )
        if rules is None:
            return f"{self.narrator.idea()} Write in each node the value that it returns."
        order = "before" if rules.update_first else "only after"
        return (
            "Write in each node the value that it returns, with ≤ or ≥ if that is only a bound, and beside it its last "
            "α and β. A node returns the best value that it saw, even one outside its window. "
            f"α or β is updated {order} the test for a cut. Cross out every move that is skipped."
        )

    def results(self) -> str:
        """The line at the foot of the page: a blank for each result, or on the key the result."""
        results = {f"Value of {name(self.root)}": self.notation.final(self.root)}
        if self.root.role != "chance":
            results["Best move"] = choice(self.root)
        if self.recording.cut_rules:
            results["Leaves read"] = str(self.recording.stats.leaves)
        return "        ".join(f"{what}: {answer if self.is_key else BLANK}" for what, answer in results.items())

    def windows(self) -> dict[VertexId, list[str]]:
        """The lines beside each inner node: a blank for its last α and β, or on the key what they were."""
        if not self.is_key:
            return {node.path: ["α =", "β ="] for node in self._nodes_with_windows()}
        visited = [node for node in self._nodes_with_windows() if node.visit is not None]
        return {node.path: list(map(self.notation.limit, "αβ", node.window_at(node.last))) for node in visited}

    def windows_in_words(self, crowded: Collection[VertexId]) -> str:
        """A sentence for the key, with the last windows of the nodes that have no room for them."""
        windows = []
        for node in self._nodes_with_windows():
            if node.path in crowded:
                alpha, beta = map(self.notation.write, node.window_at(node.last))
                windows.append(f"{name(node)}{NO_BREAK}({alpha},{NO_BREAK}{beta})")
        return f"Last (α, β) where the tree has no room: {'; '.join(windows)}." if windows else ""

    def _nodes_with_windows(self) -> list[Node]:
        return [node for node in self.nodes if not node.leaf] if self.shows_windows else []
