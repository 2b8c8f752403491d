"""What every summariser does: sum up a passage in a sentence, with a reason only when the idea is new."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from minimax_viz.record.log import Kind
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event
from minimax_viz.story.beat import Caption
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import at, called, name
from minimax_viz.story.passage import risers
from minimax_viz.words import listing

SIBLINGS_NAMED = 3
"""A summary counts several siblings, rather than name them, if they are more than this."""


class Explanations:
    """Remembers which ideas a telling has explained. A `terse` one explains none."""

    def __init__(self, *, terse: bool = False) -> None:
        self.terse, self._explained = terse, set[str]()

    def once(self, idea: str, reason: str) -> str:
        """The reason, the first time that its idea comes up; after that, nothing."""
        if self.terse or idea in self._explained:
            return ""
        self._explained.add(idea)
        return reason

    def if_time(self, reason: str) -> str:
        """The reason, unless the telling is terse."""
        return "" if self.terse else reason


class Summariser(ABC):
    """Has the words for one telling of the subtree at `root`. Ask for its passages in order."""

    def __init__(self, narrator: Narrator, root: Node, explanations: Explanations) -> None:
        self.narrator, self.notation, self.recording = narrator, narrator.notation, narrator.recording
        self.root, self.explanations, self.once = root, explanations, explanations.once

    def summary(self, event: Event, since: int | None) -> Caption | None:
        """What to say of the passage that ends on an event; None if that step's own caption will do."""
        node, children = event.node, risers(event, since)
        if event.kind == Kind.START or event.step == self.root.first:
            return None if self.root.leaf else self.question()
        if event.kind == Kind.UPDATE:
            return self.arrival(event, children)
        if event.kind == Kind.CUTOFF:
            return self.cut(event)
        if event.kind == Kind.FINISH:
            return self.result(values_rise=bool(children)) if node == self.root else self.decision(node)
        return None

    # A summary for each kind of passage

    def question(self) -> Caption:
        """What the search is to find out."""
        root = self.root
        if root.role == "chance":
            headline = f"What is {name(root)} worth on average?"
        else:
            place = f" {at(root)}" if root.written or root.parent else ""
            headline = f"Which move should {self.narrator.who(root)} choose{place}?"
        return Caption(headline, self.once("gist", self.narrator.gist()))

    def arrival(self, event: Event, children: Sequence[Node]) -> Caption:
        """The values of one or more children reach an open node."""
        offer = self.offer(children[0]) if len(children) == 1 else self.offers(children)
        reason = self.why_leaf(children[0]) if len(children) == 1 else ""
        return Caption(f"{offer}: {self.outcome(event, children)}.", reason or self.why_outcome(event, children))

    def cut(self, event: Event) -> Caption:
        """A node skips its remaining moves."""
        return self.narrator.cutoff(event)

    @abstractmethod
    def decision(self, node: Node) -> Caption:
        """An inner node takes its value from those of its children."""

    def result(self, *, values_rise: bool) -> Caption:
        """The root has its value. If the values below it rise in this passage, they are named."""
        root, stats = self.root, self.recording.stats
        if values_rise and not stats.cutoffs and root.children[-1].visit is not None:
            reason = f"{self.choosing_among(root)}."
        else:
            reason = "" if root.parent else self.narrator.effort()
        return Caption(self.narrator.sum_up(root), self.explanations.if_time(reason))

    # Clauses that an algorithm may put its own way

    @abstractmethod
    def rule(self, node: Node) -> str:
        """What a node does with the values below it: "MIN takes the smallest"."""

    @abstractmethod
    def choosing_among(self, node: Node) -> str:
        """The rule, with the values that it is applied to: "MIN takes the smallest of 3, 12 and 8"."""

    def decides(self, node: Node) -> str:
        """A sentence on how an inner node comes by its value: "MIN takes the smallest of 3, 12 and 8: B is 3." """
        choosing, worth = self.choosing_among(node), self.narrator.worth_in_words(node)
        if node.written:
            return f"{choosing}: {name(node)} is {worth}."
        return f"{at(node, opens_sentence=True)}, {choosing}, which gives {worth}."

    def offer(self, child: Node) -> str:
        """What one child brings, as the first words of a sentence: "B is 3", or "Move c2 is worth 3"."""
        verb = "is" if child.written else "scores" if child.leaf else "is worth"
        parent, claim = child.parent, f"{verb} {self.narrator.worth_in_words(child)}"
        if child.rank == 0 and not child.written and parent and parent.parent:  # The search has come to a new place.
            return f"{at(parent, opens_sentence=True)}, {called(child)} {claim}"
        return f"{called(child, opens_sentence=True)} {claim}"

    def offers(self, children: Sequence[Node]) -> str:
        """What several siblings bring, as the first words of a sentence: "C and D bring ≤2 and 2"."""
        values = listing(map(self.notation.arriving, children))
        if len(children) > SIBLINGS_NAMED:
            return f"The {'next' if children[0].rank else 'first'} {len(children):,} moves are searched"
        if all(child.written and not child.leaf for child in children):
            return f"{listing(map(name, children))} bring {values}"
        return f"The {'next' if children[0].rank else 'first'} {len(children)} moves bring {values}"

    def outcome(self, event: Event, children: Sequence[Node]) -> str:
        """What the open node holds now: "MIN keeps 3"."""
        side = self.notation.side(event.node)
        rival, holder = event.node.best_at(children[0].last), event.node.best_at(event.step)
        assert holder
        if holder == rival:
            return f"{side} keeps {self.notation.arriving(holder)}"
        if len(children) > 1:
            return f"{side}’s best is now {self.notation.arriving(holder)}"
        return f"it replaces {side}’s {self.notation.arriving(rival)}" if rival else f"{side}’s best so far"

    def why_outcome(self, event: Event, children: Sequence[Node]) -> str:
        """A sentence on why the open node holds what it does, if that is new."""
        return ""

    def why_leaf(self, child: Node) -> str:
        """A sentence on how a leaf gets its value, for the first leaf of which that needs saying."""
        if not child.leaf:
            return ""
        reason = self.narrator.how_read(child) if child.written else self.narrator.why_score(child)
        return reason and self.once("leaf", reason)
