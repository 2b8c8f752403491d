"""The captions of a student's own function. They say what was seen, and never why."""

from minimax_viz.algorithms.problem import Problem
from minimax_viz.record.node import Node
from minimax_viz.record.observed import Visit
from minimax_viz.record.recording import Event, Recording
from minimax_viz.story.beat import Caption
from minimax_viz.story.captions.minimax import VALUES_LISTED
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import label, name
from minimax_viz.words import count, listing, ordinal

UNSEEN = "?"
LONGEST_LABEL = 6


class TraceNarrator(Narrator):
    """Tells which nodes a function visited, and what each call returned."""

    code = ()
    passed_over = "never visited"

    def __init__(self, recording: Recording, problem: Problem, root: Visit, *, title: str, depth_first: bool) -> None:
        super().__init__(recording, problem)
        self.title, self.depth_first, self.visits = title, depth_first, dict(root.walk())

    # The captions

    def start(self, event: Event) -> Caption:
        return Caption("Which nodes does the function visit, and what does it return?", self.method())

    def method(self) -> str:
        return "It is watched from outside, so an open node stays blank until its call returns."

    def enter(self, event: Event) -> Caption:
        node, calls = event.node, self.visits[event.node.path].calls
        below = f"{name(node)} has {count(len(node.children), 'child', 'children')}."
        if not calls:
            return Caption(f"The function reaches below {name(node)}, with no call seen for it.", below)
        again = f" It is called {calls:,} times here in all, and those calls are drawn as one." * (calls > 1)
        return Caption(f"The function is called on {self.place(node)}.", below + again)

    def evaluate(self, event: Event) -> Caption:
        leaf, visit = event.node, self.visits[event.node.path]
        if not visit.calls:
            return Caption(f"The function reads {self.place(leaf)}.", "It uses the number without a call for the leaf.")
        negated = ": the leaf with its sign flipped" * (visit.value == -leaf.score != 0)
        return Caption(f"The function is called on {self.place(leaf)}.", f"{self.ending(leaf, 'call')}{negated}.")

    def update(self, event: Event) -> Caption:
        node, child = event.node, event.child
        assert child
        if child.value is None:
            return Caption(f"The function is back at {name(node)}.", f"No number was seen to come from {name(child)}.")
        values = [self.final(each) for each in node.children[: child.rank + 1]]
        if len(values) > VALUES_LISTED:
            reason = f"That makes {len(values):,} of its {len(node.children):,} children."
        else:
            reason = f"From its children so far: {listing(values)}."
        return Caption(f"{self.final(child)} comes back to {name(node)}.", reason)

    def cutoff(self, event: Event) -> Caption:
        node = event.node
        left = [child for child in node.children if child.visit is None]
        which = listing(map(self.noun, left)) if len(left) <= VALUES_LISTED // 2 else f"{len(left):,} children"
        visited = f"{len(node.children) - len(left):,} of its {count(len(node.children), 'child', 'children')}"
        return Caption(f"The function never visits {which}.", f"It leaves {name(node)} after {visited}.")

    def finish(self, event: Event) -> Caption:
        node = event.node
        if not self.visits[node.path].calls:
            return Caption(f"The function is done with {name(node)}.", "Without a call, no value is seen for it.")
        return Caption(f"{self.ending(node, f'call for {name(node)}')}.", self.given(node))

    def conclude(self, root: Node) -> Caption:
        total, read = self.leaf_total or 0, self.recording.stats.leaves
        if read < total:
            rest = "the rest" if total - read > 1 else "the other one"
            effort = f"It read {read:,} of {total:,} leaves, and never visited {rest}." if read else "It read no leaf."
        else:
            effort = f"It read all {total:,} leaves." if total > 1 else "It read the only leaf."
        return Caption(f"The function returned {self.returned(root)}.", effort)

    def sum_up(self, node: Node) -> str:
        return self.finish(self.recording.event(node.last)).headline

    def ending(self, node: Node, call: str) -> str:
        """How the call for a node ended."""
        visit = self.visits[node.path]
        outcome = "raised an exception" if visit.raised else f"returned {self.returned(node)}"
        return f"The {'last ' * (visit.calls > 1)}{call} {outcome}"

    def returned(self, node: Node) -> str:
        """All that a call returned, with any move that came with the value."""
        return self.visits[node.path].result or self.write(node.value)

    def given(self, node: Node) -> str:
        """What came up to a node, to hold against what it returned."""
        values = [self.final(child) for child in node.children if child.visit is not None]
        if not 0 < len(values) <= VALUES_LISTED:
            return f"It visited {len(values):,} of its {count(len(node.children), 'child', 'children')}."
        return f"It had {listing(values)} from below."

    def noun(self, node: Node) -> str:
        """A node by its name, or a leaf by what is written on it."""
        return name(node) if label(node) else f"the leaf {self.write(node.score)}"

    def place(self, node: Node) -> str:
        """A node, and where it is in the lists that the function was given."""
        if node.parent is None:
            return f"{self.noun(node)}, the whole tree"
        return f"{self.noun(node)}, the {ordinal(node.index + 1)} child of {name(node.parent)}"

    # The rest of the picture

    def notes(self) -> list[str]:
        visits = self.visits.values()
        conditions = {
            "Numbers are as returned, right or wrong": True,
            "Children are drawn in the order visited": any(
                list(visit.children) != list(range(len(visit.children))) for visit in visits
            ),
            "Visits are regrouped by subtree": not self.depth_first,
            "Repeated calls are drawn as one": any(visit.calls > 1 for visit in visits),
            f"{UNSEEN} means that no number was seen": any(
                self.final(node) == UNSEEN for node in self.recording.root.walk() if node.visit is not None
            ),
        }
        return [note for note, holds in conditions.items() if holds]

    def running(self, node: Node, step: int) -> str:
        return ""

    def final(self, node: Node) -> str:
        if node.value is not None:
            return self.write(node.value)
        result = self.visits[node.path].result
        return result if result and len(result) <= LONGEST_LABEL else UNSEEN

    def arriving(self, child: Node) -> str:
        return self.final(child)

    def worth(self, node: Node) -> str:
        return self.returned(node) if node.value is None else self.final(node)

    def outcome(self, node: Node) -> str:
        if self.visits[node.path].calls:
            return self.ending(node, "call")
        return "Read without a call" if node.leaf else "No call was seen"

    def absence(self, step: int) -> str:
        return "Never visited"
