"""The captions of expectiminimax."""

from fractions import Fraction

from minimax_viz.algorithms.expectiminimax import CODE
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event
from minimax_viz.story.beat import Caption
from minimax_viz.story.captions.minimax import MinimaxNarrator
from minimax_viz.story.captions.phrases import likelihood, name
from minimax_viz.words import count

TERMS_LISTED = 6


class ExpectiminimaxNarrator(MinimaxNarrator):
    """Minimax's story, and at a chance node a sum that builds up."""

    title = "Expectiminimax"
    code = CODE

    def method(self) -> str:
        return (
            "MAX takes the largest value below it, MIN the smallest, and chance the average, weighted by probability."
        )

    def start(self, event: Event) -> Caption:
        if event.node.odds:
            return Caption(f"Chance moves first. What is {name(event.node)} worth on average?", self.method())
        return super().start(event)

    def enter(self, event: Event) -> Caption:
        node = event.node
        if not node.odds:
            return super().enter(event)
        outcomes = count(len(node.odds), "outcome")
        reason = f"It has {outcomes}. Each value is weighted by its probability, and added to a sum that starts at 0."
        return Caption(f"Enter {name(node)}, where chance decides.", reason)

    def rising(self, child: Node, parent: Node) -> str:
        return super().rising(child, parent) + (f", with probability {likelihood(child)}" if parent.odds else "")

    def verdict(self, event: Event, child: Node) -> str:
        if not event.node.odds:
            return super().verdict(event, child)
        if left := len(event.node.odds) - child.rank - 1:
            return f"So far, {self.sum_up_to(child)}. That is not yet the value: {count(left, 'outcome')} to go"
        return f"The sum is complete: {self.sum_up_to(child)}"

    def summing_up(self, node: Node) -> str:
        if not node.odds:
            return super().summing_up(node)
        if len(node.odds) > TERMS_LISTED:
            return f"That is the average of its {len(node.odds):,} outcomes, weighted by probability."
        return f"That is the weighted average: {self.sum_up_to(node.children[-1])}."

    def sum_up_to(self, child: Node) -> str:
        """A chance node's sum with this child's term the last. A long one goes on from the sum before."""
        node = child.parent
        assert node
        short, total = child.rank < TERMS_LISTED, node.value_at(child.last + 1)
        terms, carried = (node.children[: child.rank + 1], []) if short else ([child], [node.value_at(child.last)])
        products = [f"{likelihood(term)} × {self.factor(term)}" for term in terms]
        precise = all(map(self.numerals.is_exact, (total, *carried, *(term.value for term in terms))))
        precise = precise and all(Fraction(likelihood(term)) == term.probability for term in terms)
        return f"{' + '.join([*map(self.write, carried), *products])} {'=' if precise else '≈'} {self.write(total)}"

    def factor(self, child: Node) -> str:
        """A value as a factor of a product."""
        return f"({self.final(child)})" if child.value < 0 else self.final(child)

    def running(self, node: Node, step: int) -> str:
        if not node.odds or step > node.children[-1].last:
            return super().running(node, step)
        return f"{super().running(node, step)}+…"

    def whose(self, node: Node) -> str:
        return "" if node.best_line[-1].leaf else " on average"
