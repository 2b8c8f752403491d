"""The captions of negamax."""

from functools import cached_property

from minimax_viz.algorithms.negamax import CODE, code_with_cuts
from minimax_viz.algorithms.pseudocode import CodeLine
from minimax_viz.record.log import Kind, Value
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event
from minimax_viz.story.beat import Seat, Stress
from minimax_viz.story.captions.alphabeta import AlphaBetaNarrator
from minimax_viz.story.captions.minimax import MinimaxNarrator
from minimax_viz.story.captions.phrases import mover, name


class NegamaxNarrator(MinimaxNarrator):
    """Every node keeps the larger value, and a value changes its sign when it passes to the other player."""

    title = "Negamax"
    code = CODE

    def method(self) -> str:
        return "Each value is the mover’s own, so every node takes the largest. The sign flips when the turn passes."

    def score_note(self) -> str:
        return self.scored_for("the player to move, so every node maximises", "the mover", "the opponent")

    def notes(self) -> list[str]:
        return super().notes() + ["This score is not zero-sum, so minimax would differ"] * (not self.is_zero_sum)

    @cached_property
    def is_zero_sum(self) -> bool:
        """Whether the leaf of the best line is worth as much to one player as it costs the other."""
        leaf = self.recording.root.best_line[-1]
        return bool(self.problem.score(leaf.position, 1 - self.problem.mover(leaf.position)) == -leaf.value)

    def side(self, node: Node) -> str:
        return "MAX" if node.role == "max" else "MIN"

    def seat(self, node: Node) -> Seat:
        return super().seat(node)._replace(form="up" if node.role == "max" else "barred")

    def leaf_details(self, leaves: list[Node]) -> list[str]:
        sides = {self.side(leaf) for leaf in leaves}
        return [f"for {side}" for side in sides if len(sides) == 1]

    def limit_colors(self, node: Node) -> tuple[str, str]:
        return ("max", "min") if node.role == "max" else ("min", "max")

    def as_read(self, leaf: Node) -> Value:
        return self.recording.sign(leaf.player) * leaf.score

    def reading(self, leaf: Node) -> str:
        if leaf.role == "max":
            return "MAX would move here, so the score is MAX’s."
        return f"MIN would move here, and what is {self.write(-leaf.value)} for MAX is {self.final(leaf)} for MIN."

    def scoring(self, leaf: Node) -> str:
        return f"scores {self.final(leaf)} for {mover(leaf) or self.side(leaf)}, who would move"

    def rising(self, child: Node, parent: Node) -> str:
        if child.flips:
            return f"{super().rising(child, parent)}, and becomes {self.arriving(child)} for {self.side(parent)}"
        return f"{super().rising(child, parent)} unchanged, since {self.side(parent)} moves twice"

    def summing_up(self, node: Node) -> str:
        reason = super().summing_up(node)
        negated = " takes the " in reason and all(child.flips for child in node.children)
        return f"{reason[:-1]}: the values below, negated." if negated else reason

    def whose(self, node: Node) -> str:
        return f" for {self.side(node)}"

    def cues(self, event: Event) -> set[str]:
        return super().cues(event) | ({"flip" if event.child.flips else "same"} if event.child else set())


class NegamaxWithCutsNarrator(NegamaxNarrator, AlphaBetaNarrator):
    """Negamax's story, with a window that is swapped and negated on its way down."""

    title = "Negamax with cuts"

    def code_for_rules(self) -> tuple[CodeLine, ...]:
        return code_with_cuts(self.prune_on_equal, self.update_first)

    def method(self) -> str:
        return "Every node takes the largest. When the turn passes, values are negated, and α and β also swap."

    def rules(self) -> str:
        return self.rule("max")

    def outlook(self, event: Event) -> str:
        node, parent = event.node, event.node.parent
        if parent is None or not node.flips:
            return super().outlook(event)
        alpha, beta = map(self.write, parent.window_at(event.step))
        return f"The window ({alpha}, {beta}) comes down from {name(parent)} swapped and negated: {self.window(event)}."

    def threat(self, event: Event) -> str:
        other = "MIN" if event.node.role == "max" else "MAX"
        return f"get {self.write(event.value)} or more, which leaves {other} at most {self.write(-event.value)}"

    def cues(self, event: Event) -> set[str]:
        return super().cues(event) | ({"flip"} if event.kind == Kind.ENTER and event.node.flips else set())

    def stress(self, event: Event) -> Stress:
        node = event.node
        if event.kind == Kind.ENTER and node.parent and node.flips:
            return Stress(None, frozenset((each, letter) for each in (node, node.parent) for letter in "αβ"))
        return super().stress(event)
