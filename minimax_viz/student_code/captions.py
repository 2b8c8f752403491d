"""The captions of a student's own function. They say what was seen, and never why."""

from collections.abc import Sequence
from functools import cached_property

from minimax_viz.api.run import Request, make_problem
from minimax_viz.captions.caption import Caption, Explanations
from minimax_viz.captions.names import VALUES_LISTED, label, name
from minimax_viz.captions.narrator import Narrator
from minimax_viz.captions.notation import Style
from minimax_viz.record.recording import Event, Node
from minimax_viz.student_code.findings import Findings
from minimax_viz.student_code.notation import UNSEEN, TraceNotation
from minimax_viz.student_code.recording import UNEXPLAINED, TraceRecording
from minimax_viz.words import count, listing, ordinal

REVERSED = "Every call does the opposite of what its flag or its name says."
NOT_CHECKED = "It may still be wrong: its moves, scores and cuts were not checked. For that, use mv.check."


class TraceNarrator(Narrator):
    """Tells which nodes a function came to, and what each call returned.

    `right_value` is the minimax value of the tree that the function was handed, if it is to be held against that.
    """

    recording: TraceRecording
    notation: TraceNotation
    notation_class = TraceNotation
    code = ()
    passed_over = "never visited"
    without_findings = NOT_CHECKED
    """What the last caption adds if nothing was seen to be wrong."""

    def __init__(self, recording: TraceRecording, title: str, right_value: float | None, style: Style) -> None:
        super().__init__(recording, make_problem(recording.start, Request(None)), style)
        self.title = title
        self.right_value = right_value
        self.judged = Findings(self.notation, recording.verdict) if recording.verdict else None
        """The words for the verdict on a function that had its own data. A run on a tree has none."""

    def idea(self) -> str:
        if self.judged:
            return f"{self.brief_idea()} Its shape says what it was seen to do."
        return "It is watched from outside, so an open node stays blank until its call returns."

    def brief_idea(self) -> str:
        if self.judged:
            return "Each call is a node, which stays blank until it returns."
        return "A node stays blank until its call returns."

    # The function starts, and comes to a node

    def start(self, event: Event) -> Caption:
        if self.judged:
            return Caption("Which calls does the function make, and what does each return?", self.idea())
        return Caption("Which nodes does the function visit, and what does it return?", self.idea())

    def brief_start(self, root: Node, said: Explanations) -> Caption:
        return Caption(f"What does the function return for {name(root)}?", said.once("idea", self.brief_idea()))

    def enter(self, event: Event) -> Caption:
        node, call = event.node, self.recording.call_at(event.node)
        if call.function:
            return Caption(f"The call for {name(node)} begins.", call.written)
        if self.judged:
            outermost = count(len(node.children), "call")
            return Caption("The function starts.", f"It makes {outermost} of the search, so it is drawn as their root.")
        below = f"{name(node)} has {count(len(node.children), 'child', 'children')}."
        if not call.times:
            return Caption(f"The function reaches below {name(node)}, with no call seen for it.", below)
        if call.times > 1:
            below += f" It is called {call.times:,} times here in all, and those calls are drawn as one."
        return Caption(f"The function is called on {self._place(node)}.", below)

    def evaluate(self, event: Event) -> Caption:
        leaf, call = event.node, self.recording.call_at(event.node)
        if self.judged and leaf == self.recording.raiser:
            return self.judged.raising(leaf)
        if self.judged:
            how = "with no further call seen" if call.has_unseen_child else "and went no deeper"
            return Caption(f"This call {self._outcome(leaf)}, {how}.", call.written)
        if not call.times:
            return Caption(
                f"The function reads {self._place(leaf)}.", "It uses the number without a call for the leaf."
            )
        negated = ": the leaf with its sign flipped" if leaf.score != 0 and leaf.value == -leaf.score else ""
        return Caption(f"The function is called on {self._place(leaf)}.", f"{self._ending(leaf, 'call')}{negated}.")

    # A value comes back

    def update(self, event: Event) -> Caption:
        node, child = event.node, event.child
        assert child
        if child.value is None:
            return Caption(f"The function is back at {name(node)}.", f"No number was seen to come from {name(child)}.")
        returned = child.rank + 1
        if returned > VALUES_LISTED:
            reason = f"That makes {returned:,} of its {len(node.children):,} children."
        else:
            reason = f"From its children so far: {self._results(node.children[:returned])}."
        return Caption(f"{self.notation.final(child)} comes back to {name(node)}.", reason)

    def brief_update(self, event: Event, children: Sequence[Node], root: Node, said: Explanations) -> Caption:
        if len(children) == 1:
            return Caption(self.update(event).headline, "")
        return Caption(f"The function is back at {name(event.node)}, with {self._results(children)}.", "")

    # The function leaves some children unvisited

    def cutoff(self, event: Event) -> Caption:
        node = event.node
        left = [child for child in node.children if not child.is_visited]
        which = listing(map(self._noun, left)) if len(left) <= VALUES_LISTED // 2 else f"{len(left):,} children"
        visited = f"{len(node.children) - len(left):,} of its {count(len(node.children), 'child', 'children')}"
        return Caption(f"The function never visits {which}.", f"It leaves {name(node)} after {visited}.")

    def brief_cutoff(self, event: Event, said: Explanations) -> Caption:
        headline, reason = self.cutoff(event)
        return Caption(headline, said.once("cut", reason))

    # A call returns

    def finish(self, event: Event) -> Caption:
        node, call = event.node, self.recording.call_at(event.node)
        if not call.times:
            return Caption(f"The function is done with {name(node)}.", "Without a call, no value is seen for it.")
        if self.judged and node == self.recording.raiser:
            return self.judged.raising(node)
        if self.judged and self.recording.rule_of(node) == UNEXPLAINED:
            return self.judged.unexplained(node)
        explanation = self.judged.explanation(node) if self.judged else ""
        return Caption(f"{self._ending(node, f'call for {name(node)}')}.", explanation or self._what_it_had(node))

    def _what_it_had(self, node: Node) -> str:
        """A sentence on what came up to a node, to hold against what it returned."""
        visited = [child for child in node.children if child.is_visited]
        if 0 < len(visited) <= VALUES_LISTED:
            sentence = f"It had {self._results(visited)} from below."
        else:
            sentence = f"It visited {len(visited):,} of its {count(len(node.children), 'child', 'children')}."
        if self.recording.call_at(node).has_unseen_child:
            sentence += " It had more without a call, so its rule is not seen."
        return sentence

    def brief_finish(self, node: Node, said: Explanations) -> Caption:
        if not self.recording.call_at(node).times:
            return Caption(f"The function is done with {name(node)}, with no call seen for it.", "")
        if self.recording.rule_of(node) == UNEXPLAINED or node == self.recording.stop:
            return Caption(self.sum_up(node), "")
        return Caption(f"{self._ending(node, f'call for {name(node)}')}, {self.rule_with_values(node)}.", "")

    def sum_up(self, node: Node) -> str:
        return self.finish(self.recording.event(node.last)).headline

    def rule(self, node: Node) -> str:
        return "The function works from the values"

    def rule_with_values(self, node: Node) -> str:
        visited = [child for child in node.children if child.is_visited]
        return f"given {self._results(visited)}" if visited else "without visiting a child"

    # The run ends

    @cached_property
    def findings(self) -> list[Caption]:
        """What was seen to be wrong, the most telling first."""
        if self.judged:
            return self.judged.all()
        root, right = self.recording.root, self.right_value
        if right is None or root.value is None or root.value == right:
            return []
        if any(node.children and node.player != node.depth % 2 for node in root.walk()):
            return []  # The tree has roles of its own, which the function was not told.
        headline = f"The function {self._outcome(root)}, but the tree’s minimax value is {self.notation.write(right)}."
        return [Caption(headline, self.effort())]

    def conclude(self, root: Node) -> Caption:
        judged, raiser = self.judged, self.recording.raiser
        if self.findings:
            headline, reason = self.findings[0]
            if judged and raiser and self.findings[0] != judged.raising(raiser):
                reason += " In the end the function raised an exception."
            return Caption(headline, reason)
        if judged:
            reason = f"{REVERSED if judged.verdict.is_flag_reversed else ''} {self.without_findings}".strip()
        else:
            reason = self.effort()
        return Caption(f"The function {self._outcome(root)}.", reason)

    def brief_conclude(self, root: Node, said: Explanations, why_not_rival: str = "") -> Caption:
        if root.parent:
            return self.brief_finish(root, said)
        return self.conclude(root)  # Whole, however short of time: the headline alone may read as a pass.

    def effort(self) -> str:
        total, read = self.recording.leaf_total or 0, self.recording.stats.leaves
        if read == 0:
            return "It read no leaf."
        if read < total:
            rest = "the rest" if total - read > 1 else "the other one"
            return f"It read {read:,} of {total:,} leaves, and never visited {rest}."
        return f"It read all {total:,} leaves." if total > 1 else "It read the only leaf."

    # Phrases

    def _ending(self, node: Node, call: str) -> str:
        """How the call for a node ended, as a clause in which it is named `call`: "The call for B returned 3"."""
        which = "The last" if self.recording.call_at(node).times > 1 else "The"
        return f"{which} {call} {self._outcome(node)}"

    def _outcome(self, node: Node) -> str:
        """How a node's call ended, with any move that came with the value: "returned 3"."""
        call = self.recording.call_at(node)
        return "raised an exception" if call.raised else f"returned {call.result or self.notation.write(node.value)}"

    def _results(self, children: Sequence[Node]) -> str:
        if len(children) > VALUES_LISTED:
            return f"the results of {count(len(children), 'child', 'children')}"
        return listing(map(self.notation.final, children))

    def _noun(self, node: Node) -> str:
        """A node by its name, or a leaf by what is written on it."""
        return name(node) if label(node) else f"the leaf {self.notation.write(node.score)}"

    def _place(self, node: Node) -> str:
        """A node, and where it is in the lists that the function was given."""
        if node.parent is None:
            return f"{self._noun(node)}, the whole tree"
        place = f"{self._noun(node)}, the {ordinal(node.index + 1)} child of {name(node.parent)}"
        return place if node.index == node.rank else f"{place} as written"

    def worth(self, node: Node) -> str:
        return (self.recording.call_at(node).result or UNSEEN) if node.value is None else self.notation.final(node)

    # Words for the heading, the tooltips and `repr`

    def notes(self) -> list[str]:
        notes = ["Numbers are as returned, right or wrong", *self.recording.notes]
        visited = (node for node in self.recording.root.walk() if node.is_visited)
        if not self.judged and any(self.notation.final(node) == UNSEEN for node in visited):
            notes.append(f"{UNSEEN} means that no number was seen")
        return notes

    def opening_tooltip(self, node: Node) -> str:
        if not self.judged:
            return super().opening_tooltip(node)
        return f"{self.recording.call_at(node).written or 'The traced function'}, at depth {node.depth}"

    def finished_tooltip(self, node: Node) -> str:
        if not self.recording.call_at(node).times:
            return "Read without a call" if node.leaf else "No call was seen"
        ending = self._ending(node, "call")
        return f"{ending}, which is unexplained" if self.recording.rule_of(node) == UNEXPLAINED else ending

    def skipped_tooltip(self, step: int) -> str:
        return "Never visited"

    def result(self) -> str:
        root = self.recording.root
        return "raised an exception" if self.recording.call_at(root).raised else f"returned {self.worth(root)}"


class FailureNarrator(TraceNarrator):
    """Tells of a run that `check` has found to be wrong."""

    without_findings = "No call is seen to break its side’s rule, so compare the sides, the moves and the leaves."
