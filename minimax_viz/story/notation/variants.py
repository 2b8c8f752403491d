"""Where the notation of each other algorithm differs from that of minimax."""

from minimax_viz.record.calls import UNEXPLAINED, CallRecording
from minimax_viz.record.log import Value
from minimax_viz.record.node import Node
from minimax_viz.record.observed import TracedRecording
from minimax_viz.story.notation.names import EMBLEMS, emblem, emblem_and_name, name_of_player
from minimax_viz.story.notation.notation import HIDDEN, Notation
from minimax_viz.story.rescoring import whole_payoff
from minimax_viz.story.vertex import MoverStyle, PayoffColumns
from minimax_viz.trees.tree import has_payoffs

UNSEEN = "?"
"""What a traced node holds if no number was seen to come from it."""
LONGEST_RESULT = 6
"""The most characters of a result that is no number for which a traced node has room."""


class NegamaxNotation(Notation):
    """Each value is the mover's own. Every node maximises, so MIN points up too, with a bar."""

    def as_read(self, leaf: Node) -> Value:
        return self.recording.sign(leaf.player) * leaf.score

    def side(self, node: Node) -> str:
        return "MAX" if node.role == "max" else "MIN"

    def mover_style(self, node: Node) -> MoverStyle:
        style = super().mover_style(node)
        return style._replace(form="barred") if style.form == "down" else style

    def leaf_note(self, node: Node) -> str:
        return f"for {self.side(node)}"

    def limit_colors(self, node: Node) -> tuple[str, str]:
        return ("max", "min") if node.role == "max" else ("min", "max")


class ExpectiminimaxNotation(Notation):
    """A chance node shows its sum so far as "5+…", which cannot be taken for a value."""

    def running(self, node: Node, step: int) -> str:
        text = super().running(node, step)
        is_complete = not node.odds or step > node.children[-1].last
        return text if is_complete else f"{text}+…"


class ParanoidNotation(Notation):
    """A leaf shows its whole payoff, and the nodes above it only MAX's entry."""

    def as_read(self, leaf: Node) -> Value:
        return leaf.score[self.problem.maximizer] if isinstance(leaf.score, tuple) else leaf.score

    def columns(self, node: Node) -> PayoffColumns | None:
        if not node.leaf or (node.written and not has_payoffs(self.recording.start)):
            return None
        us = self.problem.maximizer
        return PayoffColumns(tuple("max" if player == us else "muted" for player in self.problem.players), us)

    def payoff(self, node: Node, step: int) -> tuple[float, ...] | None:
        if not self.columns(node):
            return None
        if step < node.last:
            return None if self.problem.evaluate else node.score
        return whole_payoff(node, self.problem)

    def mover_style(self, node: Node) -> MoverStyle:
        details = [emblem_and_name(self.recording.start, node.player)]
        if node.role == "min" and len(self.problem.players) > 2:
            details.append("in alliance")
        return super().mover_style(node)._replace(details=tuple(details))


class MaxnNotation(Notation):
    """Every node shows a whole payoff, and every player has a colour and an emblem."""

    def running(self, node: Node, step: int) -> str:
        return "" if node.value_at(step) is None else super().running(node, step)

    def columns(self, node: Node) -> PayoffColumns:
        return PayoffColumns(tuple(map(_color, self.problem.players)), None if node.leaf else node.player)

    def payoff(self, node: Node, step: int) -> Value:
        if step < node.first:
            return None if self.problem.evaluate else node.score
        return node.value if step >= node.last else node.value_at(step)

    def side(self, node: Node) -> str:
        return name_of_player(self.recording.start, node.player)

    def mover_style(self, node: Node) -> MoverStyle:
        if node.leaf:  # Nobody moves there, and a finished game need not say who would.
            return MoverStyle("", "muted", EMBLEMS[0])
        start, player = self.recording.start, node.player
        return MoverStyle(emblem_and_name(start, player), _color(player), emblem(start, player))


class TraceNotation(Notation):
    """A student's function is watched from outside, so a node is blank until its call returns."""

    recording: TracedRecording

    def running(self, node: Node, step: int) -> str:
        return ""

    def final(self, node: Node) -> str:
        if node.value is not None:
            return self.write(node.value)
        result = self.recording.seen_at(node).result
        return result if result and len(result) <= LONGEST_RESULT else UNSEEN

    def arriving(self, child: Node) -> str:
        return self.final(child)


class CallNotation(TraceNotation):
    """Each call has the shape of what it did. One that follows no rule has a shape that takes no side."""

    recording: CallRecording

    def unread(self, node: Node) -> str:
        """A leaf's value is what its call returns, so there is none before that."""
        return HIDDEN if self.hides(node) else ""

    def final(self, node: Node) -> str:
        """The root of several outermost calls has no value. Its result may well be a move, and look like one."""
        return super().final(node) if node.parent or self.recording.call_at(node).function else ""

    def side(self, node: Node) -> str:
        rule = self.recording.rule_of(node)
        if rule == UNEXPLAINED:
            return "no rule"
        if rule is None and not node.leaf:
            return "call"
        return "AVERAGE" if rule == "average" else super().side(node)

    def mover_style(self, node: Node) -> MoverStyle:
        rule = self.recording.rule_of(node)
        if not node.leaf and rule in (None, UNEXPLAINED):
            return MoverStyle(self.side(node), "ink" if rule else "muted", "hexagon")
        style = super().mover_style(node)
        return style._replace(form="barred") if style.form == "down" and self._is_negamax(node) else style

    def limit_colors(self, node: Node) -> tuple[str, str]:
        return ("min", "max") if node.role == "min" and self._is_negamax(node) else ("max", "min")

    def _is_negamax(self, node: Node) -> bool:
        return not node.leaf and self.recording.call_at(node).usual_rule == "negamax"


def _color(player: int) -> str:
    return f"player{player % len(EMBLEMS)}"
