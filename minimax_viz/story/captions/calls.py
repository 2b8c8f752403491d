"""The captions of a function that was watched on its own data. They say what was seen, and never why."""

from collections import Counter
from functools import cached_property

from minimax_viz.record.calls import UNEXPLAINED, CallRecording
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event
from minimax_viz.story.beat import Caption
from minimax_viz.story.captions.phrases import VALUES_LISTED, findable_name, name
from minimax_viz.story.captions.trace import TraceNarrator
from minimax_viz.words import count, listing

GROUNDS = {
    "max": "That is the largest of {}, as at MAX.",
    "min": "That is the smallest of {}, as at MIN.",
    "negamax": "That is the largest of {} once their signs are flipped, as in negamax.",
    "average": "That is the average of {}.",
}


class CallNarrator(TraceNarrator):
    """Tells of each call with its arguments, and of the rule that explains what it returned."""

    recording: CallRecording

    # A caption for each kind of step

    def start(self, event: Event) -> Caption:
        return Caption("Which calls does the function make, and what does each return?", self.idea())

    def idea(self) -> str:
        return "Each call is a node, which stays blank until it returns. Its shape says what it was seen to do."

    def gist(self) -> str:
        return "Each call is a node, which stays blank until it returns."

    def enter(self, event: Event) -> Caption:
        node, call = event.node, self.recording.call_at(event.node)
        if not call.function:
            outermost = count(len(node.children), "call")
            return Caption("The function starts.", f"It makes {outermost} of the search, so it is drawn as their root.")
        return Caption(f"The call for {name(node)} begins.", call.written)

    def evaluate(self, event: Event) -> Caption:
        leaf = event.node
        if leaf == self.recording.raiser:
            return self._raising(leaf)
        return Caption(f"This call {self.outcome(leaf)}, and went no deeper.", self.recording.call_at(leaf).written)

    def finish(self, event: Event) -> Caption:
        node = event.node
        if node == self.recording.raiser:
            return self._raising(node)
        if self.recording.rule_of(node) == UNEXPLAINED:
            limits = ", nor its α or β" if node.window_at(node.first) else ""
            reason = f"That is not their largest, smallest or average, nor negamax’s choice{limits}."
            return Caption(self._mismatch(node), reason)
        return Caption(f"{self.ending(node, f'call for {name(node)}')}.", self._grounds(node))

    def conclude(self, root: Node) -> Caption:
        fault, error = self.recording.first_fault, self.recording.error
        if fault is None:
            return Caption(f"The function {self.outcome(root)}.", self._tally())
        if self.recording.rule_of(fault) != UNEXPLAINED:
            return self._raising(fault)
        unexplained = self._rule_counts[UNEXPLAINED]
        which = "the only one" if unexplained == 1 else f"the first of {unexplained:,}"
        reason = f"It is {name(fault)}, {which} with no rule: {self.recording.call_at(fault).written}."
        if doubt := self._doubt(fault):
            reason = f"It is {name(fault)}, {which} with no rule. {doubt}"
        if error or root.value is None:
            reason += f" In the end the function {self.outcome(root)}."
        return Caption(self._mismatch(fault), reason)

    # Sentences and phrases

    def _mismatch(self, node: Node) -> str:
        children, value = node.children, self.notation.final(node)
        if len(children) == 1:
            return f"This call returned {value}, but its only child returned {self._values(node)}."
        return f"This call returned {value}, but its children returned {self._values(node)}."

    def _doubt(self, node: Node) -> str:
        """Why a call that follows no rule may be right all the same, if it may."""
        call = self.recording.call_at(node)
        if call.is_cached:
            return f"But {call.function} has a cache, which may have answered for other children."
        return f"If {call.function} is only a helper, name the search with follow=." if call.may_be_helper else ""

    def _raising(self, node: Node) -> Caption:
        call = self.recording.call_at(node)
        headline, _, place = (self.recording.error or "").partition("\n")
        who = f"The call for {findable_name(node)}" if call.function else "The function"
        return Caption(f"{who} raised {headline}", place)

    def _grounds(self, node: Node) -> str:
        """A sentence on how a call's value follows from its children's, or from its window."""
        rule = self.recording.rule_of(node)
        if rule is None:
            return self.given(node)
        if rule == "bound":
            letter = "α" if node.value == node.window_at(node.first)[0] else "β"
            return f"That is the {letter} that it was given. From below it had {self._values(node)}."
        if len(node.children) == 1:
            is_same = node.value == node.children[0].value
            return f"That is what its only child returned{'' if is_same else ', with the sign flipped'}."
        return GROUNDS[rule].format(self._values(node))

    def _values(self, node: Node) -> str:
        """What a call's children returned: "−6 and −8", or of many, "9 values from −1 to 1"."""
        numbers = [child.value for child in node.children if child.value is not None]
        if not numbers:
            return "no number"
        if len(node.children) <= VALUES_LISTED:
            return listing(map(self.notation.final, node.children))
        low, high = self.notation.write(min(numbers)), self.notation.write(max(numbers))
        return f"{count(len(numbers), 'value')} from {low} to {high}" if low != high else f"{low} each time"

    def _tally(self) -> str:
        """A sentence on how many calls there were, and that none is unexplained."""
        stats, has_own_call = self.recording.stats, bool(self.recording.call_at(self.recording.root).function)
        calls = count(stats.nodes if has_own_call else stats.nodes - 1, "call")
        tally = f"It made {calls}, of which {stats.leaves:,} went no deeper."
        if not self._rule_counts:
            return tally
        window = ", or is its α or β" if self._rule_counts["bound"] else ""
        return f"{tally} Each of the rest follows from its children{window}."

    @cached_property
    def _rule_counts(self) -> Counter[str]:
        return Counter(filter(None, self.recording.rules))

    # Words for the heading and the tooltips

    def notes(self) -> list[str]:
        notes = ["Numbers are as returned, right or wrong"]
        root = self.recording.root
        if any(self.recording.call_at(node).is_cached for node in (root, *root.children[-1:])):
            notes.append("Calls that the cache answered are not seen, so a shape may be wrong")
        elif self._rule_counts["negamax"]:
            notes.append("In negamax each value is the mover’s own")
        if self.recording.has_windows:
            notes.append("An open call shows the α and β that it got")
        return notes

    def opening_tooltip(self, node: Node) -> str:
        return f"{self.recording.call_at(node).written or 'The traced function'}, at depth {node.depth}"

    def finished_tooltip(self, node: Node) -> str:
        ending = self.ending(node, "call")
        return f"{ending}, which no rule explains" if self.recording.rule_of(node) == UNEXPLAINED else ending
