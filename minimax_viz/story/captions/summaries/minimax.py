"""The summaries of every search in which a mover takes the largest or the smallest value."""

from collections.abc import Sequence

from minimax_viz.record.cuts import cause_of_cut
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event
from minimax_viz.record.rules import OWN_LIMIT
from minimax_viz.story.beat import Caption
from minimax_viz.story.captions.minimax import MinimaxNarrator
from minimax_viz.story.captions.phrases import EXTREME, VALUES_LISTED, called
from minimax_viz.story.captions.summaries.summariser import Summariser
from minimax_viz.words import count, listing


class MinimaxSummariser(Summariser):
    """For minimax, negamax and paranoid search, with cuts or without."""

    narrator: MinimaxNarrator

    def decision(self, node: Node) -> Caption:
        if node.children[-1].visit is not None:
            flips = any(child.flips for child in node.children)
            reason = self.once("flip", "Each value changes its sign as it passes to the other player.") if flips else ""
            return Caption(self.decides(node), reason)
        if node.bound == "exact":
            return Caption(f"{super().offer(node)}.", "")
        return Caption(
            f"{called(node, opens_sentence=True)} ends with a bound: {self.narrator.worth(node)}.",
            self.once("bound", "Its exact value cannot matter."),
        )

    def rule(self, node: Node) -> str:
        return f"{self.notation.side(node)} takes the {EXTREME[node.goal]}"

    def choosing_among(self, node: Node) -> str:
        children = node.children
        if len(children) == 1:
            return f"{self.notation.side(node)} has only one move"
        if len(children) > VALUES_LISTED:
            return f"{self.rule(node)} of {len(children):,} values"
        return f"{self.rule(node)} of {listing(map(self.notation.arriving, children))}"

    def offer(self, child: Node) -> str:
        if not child.flips:
            return super().offer(child)
        assert child.parent
        return f"{super().offer(child)}, so {self.notation.arriving(child)} for {self.notation.side(child.parent)}"

    def outcome(self, event: Event, children: Sequence[Node]) -> str:
        outcome = super().outcome(event, children)
        if letter := self._moved_limit(event, children):
            return f"{outcome}, so {letter} is {self.notation.write(event.value)}"
        return outcome

    def why_outcome(self, event: Event, children: Sequence[Node]) -> str:
        node, side = event.node, self.notation.side(event.node)
        letter = self._moved_limit(event, children)
        if letter and (reason := self.once(letter, f"{letter} is what {side} can already count on.")):
            return reason
        rival = node.best_at(event.step - 1)
        if rival is None or len(children) > 1:
            return ""
        weighing = self.narrator.weighing(event, children[0], rival)
        return self.once(f"weighing at {node.goal}", f"{weighing}, and {side} wants the {EXTREME[node.goal]} value.")

    def _moved_limit(self, event: Event, children: Sequence[Node]) -> str | None:
        """The node's own one of "α" and "β", if these children have moved it to the node's value."""
        node = event.node
        if not self.recording.cut_rules or node.window_at(children[0].last) == node.window_at(event.step):
            return None
        letter = OWN_LIMIT[node.goal]
        return letter if event.value == {"α": event.alpha, "β": event.beta}[letter] else None

    def cut(self, event: Event) -> Caption:
        node, cause, notation = event.node, cause_of_cut(event), self.notation
        side, skip = notation.side(node), count(sum(child.visit is None for child in node.children), "move")
        if cause is None:
            return Caption(f"Nothing can beat {notation.write(event.value)} for {side}: skip {skip}.", "")
        other, found, held = notation.side(cause), node.best_at(event.step), cause.best_at(event.step)
        assert found and held
        # The argument is put in the opponent's terms, which in negamax have the other sign.
        value = event.value * self.recording.sign(node.player) * self.recording.sign(cause.player)
        worth = f"{'at most' if cause.goal == 'max' else 'at least'} {notation.write(value)}"
        threat = f"{called(node, opens_sentence=True)} is {worth}{self.narrator.qualifier(cause)}"
        return Caption(
            f"{threat}, but {other} already has {notation.arriving(held)}: skip {skip}.",
            self.once("cut", f"A cut: {side} can take {notation.arriving(found)}, so {other} gains nothing here."),
        )
