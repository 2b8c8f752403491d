"""The captions of minimax."""

from minimax_viz.algorithms.minimax import CODE
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event
from minimax_viz.story.beat import Caption
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import EXTREME, VALUES_LISTED, name, subject
from minimax_viz.words import count, listing

AT_BEST = {"upper": "at most", "lower": "at least"}


class MinimaxNarrator(Narrator):
    """MAX keeps the larger value, and MIN the smaller."""

    title = "Minimax"
    code = CODE

    def idea(self) -> str:
        return "MAX takes the largest value below it, and MIN the smallest. Values rise from the leaves."

    def enter(self, event: Event) -> Caption:
        node = event.node
        return Caption(f"Enter {name(node)}, where {self.who(node)} is to move.", self.outlook(event))

    def outlook(self, event: Event) -> str:
        """A sentence on what the mover knows on entering a node."""
        node = event.node
        moves = count(len(node.children), "move")
        return (
            f"{self.notation.side(node)} has {moves} and wants the {EXTREME[node.goal]} value, "
            f"so it starts from {self.notation.write(event.value)}."
        )

    def update(self, event: Event) -> Caption:
        assert event.child
        return Caption(f"{self.rising(event.child, event.node)}.", f"{self.keep_or_replace(event, event.child)}.")

    def rising(self, child: Node, parent: Node) -> str:
        """What travels up, as a clause: "The value 3 rises to B"."""
        kind = "value" if child.bound == "exact" else "bound"
        return f"The {kind} {self.notation.final(child)} rises to {name(parent)}"

    def keep_or_replace(self, event: Event, child: Node) -> str:
        """Whether the parent keeps its value, and why, as a clause: "2 < 3, so MAX keeps 3"."""
        side, before = self.notation.side(event.node), event.node.value_at(event.step - 1)
        offer = child.offer
        new, old = self.notation.write(offer), self.notation.write(before)
        if child.rank == 0:
            return f"It is the first that {side} sees here, so {new} is the best so far"
        if offer == before and event.node.best_at(event.step) == child:
            return f"{new} ties with {old}, but the earlier move was only a bound, so this one is now {side}’s best"
        if offer == before:
            tie = f"{new} ties with {old}" if child.bound == "exact" else f"{new} is no better than {old}"
            return f"{tie}, so {side} keeps its earlier move"
        comparison = f"{new} {'>' if offer > before else '<'} {old}"
        if event.value == before:
            return f"{comparison}, so {side} keeps {old}"
        return f"{comparison}, so {side} replaces {old} with {new}"

    def finish(self, event: Event) -> Caption:
        node, value = event.node, self.notation.write(event.value)
        if node.bound and node.bound != "exact":
            way = "lower" if node.bound == "upper" else "raise"
            return Caption(
                f"{subject(node)} is finished: it is worth {AT_BEST[node.bound]} {value}{self.qualifier(node)}.",
                f"The moves that were skipped below it could only {way} that, and the search has no need to know.",
            )
        return Caption(f"{subject(node)} is finished: it is worth {self.worth(node)}.", self.why_exact(node))

    def why_exact(self, node: Node) -> str:
        """A sentence on why an exact node has its value."""
        side, children = self.notation.side(node), node.children
        if children[-1].visit is None:
            return "No move that was skipped could change that."
        if len(children) == 1:
            return f"{side} has only one move here."
        if len(children) > VALUES_LISTED:
            return f"That is the {EXTREME[node.goal]} value among {side}’s {len(children):,} moves."
        return f"{side} takes the {EXTREME[node.goal]} of {self.values_offered(node)}."

    def values_offered(self, node: Node) -> str:
        """The values that a node chose from: "3, 12 and 8"."""
        return listing(map(self.notation.arriving, node.children))
