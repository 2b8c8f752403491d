"""The captions of max^n."""

from minimax_viz.algorithms.maxn import CODE
from minimax_viz.record.log import Kind, Value
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event
from minimax_viz.story.beat import Caption, Columns, Seat, Stress
from minimax_viz.story.captions.minimax import VALUES_LISTED
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import MARKS, called, mark_of, marked, name, subject
from minimax_viz.words import count, listing, ordinal


class MaxnNarrator(Narrator):
    """Each mover looks at one entry, and the whole payoff travels."""

    title = "Maxⁿ"
    code = CODE

    def method(self) -> str:
        return "A payoff has an entry for each player. Whoever moves takes the payoff whose own entry is largest."

    def notes(self) -> list[str]:
        players = [marked(self.recording.start, player) for player in self.problem.players]
        order = ", ".join(players if len(players) < 6 else [*players[:2], "…", players[-1]])
        return [f"Payoffs are ({order})", *super().notes()]

    def score_note(self) -> str:
        return self.scored_for("each player", "a player", "the other" + "s" * (len(self.problem.players) > 2))

    def side(self, node: Node) -> str:
        return called(self.recording.start, node.player)

    def who(self, node: Node) -> str:
        return self.side(node)

    def seat(self, node: Node) -> Seat:
        if node.leaf:  # Nobody moves there, and a finished game need not say who would.
            return Seat("", "muted", MARKS[0])
        return Seat(
            marked(self.recording.start, node.player), _color(node.player), mark_of(self.recording.start, node.player)
        )

    def columns(self, node: Node) -> Columns:
        return Columns(tuple(map(_color, self.problem.players)), None if node.leaf else node.player)

    def payoff(self, node: Node, step: int) -> Value:
        if step < node.first:
            return None if self.problem.evaluate else node.score
        return node.value if step >= node.last else node.value_at(step)

    def running(self, node: Node, step: int) -> str:
        return "" if node.value_at(step) is None else super().running(node, step)

    def enter(self, event: Event) -> Caption:
        node, side = event.node, self.side(event.node)
        wish = f"looks only at the {ordinal(node.player + 1)} entry of a payoff, which is its own"
        return Caption(
            f"Enter {name(node)}, where {side} is to move.",
            f"{side} has {count(len(node.children), 'move')}, and {wish}.",
        )

    def update(self, event: Event) -> Caption:
        node, child = event.node, event.child
        assert child
        side, before, offer = self.side(node), node.value_at(event.step - 1), child.value[node.player]
        headline, new = f"The payoff {self.final(child)} rises to {name(node)}.", self.write(offer)
        if before is None:
            return Caption(headline, f"It is the first that {side} sees here, so its own {new} is the best so far.")
        old, held = before[node.player], self.write(before)
        if offer == old:
            stake = "" if child.value == before else ", though to the others it matters"
            return Caption(headline, f"For {side}, {new} ties with {new}, so it keeps its earlier move{stake}.")
        outcome = (
            f"> {self.write(old)}, so it replaces {held}" if offer > old else f"< {self.write(old)}, so it keeps {held}"
        )
        return Caption(headline, f"For {side}, {new} {outcome}.")

    def finish(self, event: Event) -> Caption:
        node, side = event.node, self.side(event.node)
        entries = [self.write(child.value[node.player]) for child in node.children]
        if len(entries) == 1:
            reason = f"{side} has only one move here."
        else:
            among = listing(entries) if len(entries) <= VALUES_LISTED else f"its {len(entries):,} entries"
            reason = f"{side} takes the largest of {among}, and the other players’ entries come along with it."
        return Caption(f"{subject(node)} is finished: it is worth {self.final(node)}.", reason)

    def cues(self, event: Event) -> set[str]:
        replaced = event.kind == Kind.UPDATE and event.node.best_at(event.step) == event.child
        return super().cues(event) | ({"replace"} if replaced else set())

    def stress(self, event: Event) -> Stress:
        return Stress(chooser=event.node.parent if event.node.leaf else event.node)


def _color(player: int) -> str:
    return f"player{player % len(MARKS)}"
