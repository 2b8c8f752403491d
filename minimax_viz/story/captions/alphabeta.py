"""The captions of alpha-beta."""

from operator import ge, gt

from minimax_viz.algorithms.alphabeta import code
from minimax_viz.algorithms.problem import Problem
from minimax_viz.algorithms.pseudocode import CodeLine
from minimax_viz.record.log import Kind
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event, Recording
from minimax_viz.story.beat import Caption, Stress
from minimax_viz.story.captions.minimax import MinimaxNarrator
from minimax_viz.story.captions.phrases import at, name

OWN_LIMIT = {"max": "α", "min": "β"}
OTHER_LIMIT = {"max": "β", "min": "α"}


class AlphaBetaNarrator(MinimaxNarrator):
    """Minimax's story, with the window and the cuts."""

    title = "Alpha-beta"

    def __init__(self, recording: Recording, problem: Problem, *, prune_on_equal: bool, update_first: bool) -> None:
        super().__init__(recording, problem)
        self.prune_on_equal, self.update_first = prune_on_equal, update_first
        self.above, self.below = "≥≤" if prune_on_equal else "><"
        self.code = self.code_for_rules()

    def code_for_rules(self) -> tuple[CodeLine, ...]:
        """The pseudocode that cuts as this search did."""
        return code(self.prune_on_equal, self.update_first)

    def method(self) -> str:
        return "α is the value that MAX can already count on, and β is MIN’s. Moves that cannot matter are skipped."

    def notes(self) -> list[str]:
        return [f"Cuts when {self.rules()}", *super().notes()]

    def settings(self) -> list[str]:
        ties = "cutting on ties" if self.prune_on_equal else "not cutting on ties"
        return [*super().settings(), ties, "updating first" if self.update_first else "testing first"]

    def rules(self) -> str:
        """The tests for a cut."""
        return self.rule("max") if self.update_first else f"{self.rule('max')} at MAX or {self.rule('min')} at MIN"

    def rule(self, goal: str) -> str:
        """The test for a cut at one kind of node."""
        if self.update_first:
            return f"α {self.above} β"
        return f"v {self.above} β" if goal == "max" else f"v {self.below} α"

    def window(self, event: Event) -> str:
        """A node's α and β, in words."""
        return f"α = {self.write(event.alpha)} and β = {self.write(event.beta)}"

    def outlook(self, event: Event) -> str:
        start = f"{self.side(event.node)} starts from {self.write(event.value)}"
        if parent := event.node.parent:
            return f"{self.window(event)} come down from {name(parent)}. {start}."
        return f"Neither side can count on anything yet, so {self.window(event)}. {start}."

    def update(self, event: Event) -> Caption:
        headline, reason = super().update(event)
        if moved := self.moved_limit(event):
            reason = f"{reason[:-1]}, and {moved} {'rises' if moved == 'α' else 'falls'} to {self.write(event.value)}."
        if self.crossed_at_the_end(event):
            reason += f" Now {self.rule(event.node.goal)}, but no move is left to skip."
        return Caption(headline, reason)

    def cutoff(self, event: Event) -> Caption:
        node, numbers = event.node, {"α": event.alpha, "β": event.beta, "v": event.value}
        left, sign, right = self.rule(node.goal).split()
        test = f"{left} = {self.write(numbers[left])} {sign} {right} = {self.write(numbers[right])}"
        return Caption(f"{test}, so {self.side(node)} skips {self.rest(node)} {at(node)}.", self.why_cut(event))

    def why_cut(self, event: Event) -> str:
        """Why the opponent will never let play come to this node."""
        node, cause = event.node, self.cause(event)
        side = self.side(node)
        if cause is None:
            return f"{side} has found {self.write(event.value)}, and nothing can be better for {side} than that."
        other, held = self.side(cause), self.write(cause.value_at(event.step))
        tied = event.value == (event.beta if node.goal == "max" else event.alpha)
        outcome = "gains nothing by coming" if tied else "will never come"
        return f"{side} can {self.threat(event)}, but {other} already has {held} {at(cause)}: {other} {outcome} here."

    def threat(self, event: Event) -> str:
        """What the mover of a cut node can make sure of."""
        value = self.write(event.value)
        return f"hold this to {value} or less" if event.node.goal == "min" else f"get {value} or more here"

    def cause(self, event: Event) -> Node | None:
        """The ancestor that set the limit which this node's value has passed."""
        opponents = (ancestor for ancestor in reversed(event.node.line) if ancestor.role != event.node.role)
        return next((node for node in opponents if node.window_at(event.step) != node.window_at(node.first)), None)

    def cues(self, event: Event) -> set[str]:
        cues, goal = super().cues(event), event.node.goal
        if event.kind == Kind.UPDATE and (self.update_first or not self.crossed(event)):
            cues |= {"limit", f"limit {goal}"}
        if event.kind == Kind.UPDATE and self.crossed_at_the_end(event):
            cues |= {"cutoff", f"cutoff {goal}"}
        return cues

    def stress(self, event: Event) -> Stress:
        node = event.node
        if event.kind == Kind.CUTOFF:
            cause = self.cause(event)
            tested = {(node, letter) for letter in ("αβ" if self.update_first else OTHER_LIMIT[node.goal])}
            return Stress(cause, frozenset(tested | ({(cause, OWN_LIMIT[cause.goal])} if cause else set())))
        if event.kind == Kind.UPDATE and (moved := self.moved_limit(event)):
            return Stress(None, frozenset({(node, moved)}))
        return Stress()

    def moved_limit(self, event: Event) -> str | None:
        """Which of α and β an update has changed."""
        alpha, beta = event.node.window_at(event.step - 1)
        return "α" if event.alpha != alpha else "β" if event.beta != beta else None

    def crossed(self, event: Event) -> bool:
        """Whether the test for a cut holds after this update."""
        pair = (event.value, event.beta) if event.node.goal == "max" else (event.alpha, event.value)
        return bool((ge if self.prune_on_equal else gt)(*pair))

    def crossed_at_the_end(self, event: Event) -> bool:
        """Whether it holds when it is too late, after the last move."""
        return event.child == event.node.children[-1] and self.crossed(event)
