"""The captions of paranoid search."""

from functools import cached_property

from minimax_viz.algorithms import minimax, paranoid
from minimax_viz.algorithms.pseudocode import CodeLine
from minimax_viz.record.log import Value
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event
from minimax_viz.story.beat import Caption, Columns, Seat
from minimax_viz.story.captions.alphabeta import AlphaBetaNarrator
from minimax_viz.story.captions.minimax import MinimaxNarrator
from minimax_viz.story.captions.phrases import called, marked, name
from minimax_viz.trees.tree import has_payoffs
from minimax_viz.words import listing, ordinal


class ParanoidNarrator(MinimaxNarrator):
    """Minimax's story, in which MIN is an alliance and only one entry of a payoff counts."""

    title = "Paranoid"
    code = paranoid.code(minimax.CODE)

    @cached_property
    def us(self) -> str:
        """The name of the player who is MAX."""
        return called(self.recording.start, self.problem.maximizer)

    @cached_property
    def others(self) -> list[str]:
        """The names of the rest."""
        return [called(self.recording.start, p) for p in self.problem.players if p != self.problem.maximizer]

    def method(self) -> str:
        return f"{self.us} fears the worst: that everyone else wants only to make {self.us}’s payoff small."

    def notes(self) -> list[str]:
        rest = listing(self.others) if len(self.others) < 4 else "all the others"
        return [f"MAX is {self.us}", f"MIN is {rest}{', as one alliance' * (len(self.others) > 1)}", *super().notes()]

    def who(self, node: Node) -> str:
        return f"{self.side(node)} ({called(self.recording.start, node.player)})"

    def seat(self, node: Node) -> Seat:
        allied = ["in alliance"] * (node.role == "min" and len(self.others) > 1)
        return super().seat(node)._replace(details=(marked(self.recording.start, node.player), *allied))

    def enter(self, event: Event) -> Caption:
        node = event.node
        if node.role == "max" or len(self.others) == 1:
            return super().enter(event)
        ally = called(self.recording.start, node.player)
        return Caption(f"Enter {name(node)}, where {ally} moves for the alliance, as MIN.", self.outlook(event))

    def columns(self, node: Node) -> Columns | None:
        if not node.leaf or (node.written and not has_payoffs(self.recording.start)):
            return None
        us = self.problem.maximizer
        return Columns(tuple("max" if player == us else "muted" for player in self.problem.players), us)

    def payoff(self, node: Node, step: int) -> tuple[float, ...] | None:
        if step < node.last:
            return None if self.problem.evaluate else node.score
        # The search asked only for MAX's entry. The others are for the picture.
        score, us = self.problem.score, self.problem.maximizer
        return tuple(node.value if player == us else score(node.position, player) for player in self.problem.players)

    def as_read(self, leaf: Node) -> Value:
        return leaf.score[self.problem.maximizer] if isinstance(leaf.score, tuple) else leaf.score

    def reading(self, leaf: Node) -> str:
        if not self.columns(leaf):
            return ""
        payoff, place = self.write(self.payoff(leaf, leaf.last)), ordinal(self.problem.maximizer + 1)
        return f"Of the payoff {payoff}, only the {place} entry counts, which is {self.us}’s."

    def scoring(self, leaf: Node) -> str:
        return f"scores {self.final(leaf)} for {self.us}, and no other entry counts"

    def whose(self, node: Node) -> str:
        return f" for {self.us}"


class ParanoidWithCutsNarrator(ParanoidNarrator, AlphaBetaNarrator):
    """The same, with alpha-beta's window and cuts."""

    title = "Paranoid with cuts"

    def code_for_rules(self) -> tuple[CodeLine, ...]:
        return paranoid.code(super().code_for_rules())
