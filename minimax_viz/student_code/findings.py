"""Says what was seen to be wrong in a run that was judged, and which rule explains a call that is not."""

from minimax_viz.captions.caption import Caption
from minimax_viz.captions.names import VALUES_LISTED, findable_name, name
from minimax_viz.record.recording import Node
from minimax_viz.student_code.notation import TraceNotation
from minimax_viz.student_code.recording import BOUND, NO_DISCOUNT, UNEXPLAINED, Rule, Verdict
from minimax_viz.words import count, listing

VALUE_BY = {
    Rule.MAX: "the largest of {}",
    Rule.MIN: "the smallest of {}",
    Rule.AVERAGE: "an average of {}",
    Rule.NEGAMAX: "minus the smallest of {}",
    Rule.NEGAMAX_FOR_LAST_MOVER: "minus the largest of {}",
    Rule.NEGAMAX_WITH_EXTRA_TURNS: "the mover’s best of {}",
}
TAKES = {Rule.MAX: "the largest value", Rule.MIN: "the smallest value"}
UNLESS = "wrong unless a player moves twice"


class Findings:
    """The words for a run's verdict."""

    def __init__(self, notation: TraceNotation, verdict: Verdict) -> None:
        self.notation = notation
        self.recording = notation.recording
        self.verdict = verdict

    def all(self) -> list[Caption]:
        """Each thing that is wrong. Causes come first, and last of all what may have been forced."""
        recording, verdict = self.recording, self.verdict
        found = []
        if verdict.depth_of_empty_window is not None:
            found.append(self._empty_window(verdict.depth_of_empty_window))
        if verdict.only_rule:
            found.append(self._never_take_turns(verdict.only_rule))
        if recording.first_unexplained:
            headline, reason = self.unexplained(recording.first_unexplained)
            how_many = recording.rules.count(UNEXPLAINED)
            which = "No other call is unexplained." if how_many == 1 else f"It is the first of {how_many:,} such calls."
            found.append(Caption(headline, f"{reason} {which}"))
        if recording.raiser:
            found.append(self.raising(recording.raiser))
        if verdict.tries_one_move:
            headline = "No call tried a second move, though that may have been forced."
            found.append(Caption(headline, "If there were more moves, look for a return inside the loop."))
        return found

    # Faults of the whole run

    def _empty_window(self, depth: int) -> Caption:
        node = self.recording.root
        while node.depth < depth:
            node = node.children[0]
        alpha, beta = map(self.notation.write, self.recording.call_at(node).window)
        headline = f"The call for {name(node)} has an empty window: α = {alpha} and β = {beta}."
        if node.parent and self.recording.call_at(node.parent).window:
            return Caption(headline, "With α ≥ β a search cuts at once. Look at how α and β are handed down.")
        return Caption(headline, "With α ≥ β a search cuts at once. It should start with α = −∞ and β = ∞.")

    def _never_take_turns(self, rule: Rule) -> Caption:
        root_rule = self.recording.call_at(self.recording.root).side_rule
        calls = "Every level" if root_rule is rule else "Below the root, every level"
        unless = f": {UNLESS}" if self.verdict.goes_by_depth else ""
        reason = "Check that the turn passes at each move, and that one side takes the largest and one the smallest."
        return Caption(f"{calls} takes {TAKES[rule]}{unless}.", reason)

    # Faults of one call

    def raising(self, node: Node) -> Caption:
        """What the call at which the run ended raised, and where."""
        headline, _, place = (self.recording.error or "").partition("\n")
        who = f"The call for {findable_name(node)}" if self.recording.call_at(node).function else "The function"
        return Caption(f"{who} raised {headline}", place)

    def unexplained(self, node: Node) -> Caption:
        """How a call's value differs from what its side's rule gives, and how that rule is known."""
        return Caption(self._mismatch(node), self._why_expected(node))

    def _mismatch(self, node: Node) -> str:
        rule = self.recording.call_at(node).side_rule
        who = f"The call for {name(node)}" if node.goes_by_position else name(node)
        returned = f"{who} returned {self.notation.final(node)}"
        if rule is None or (len(node.children) == 1 and not rule.is_negamax):
            children = "only child" if len(node.children) == 1 else "children"
            return f"{returned}, but its {children} returned {self._values(node)}."
        numbers = _numbers_below(node)
        is_for_other_side = self.verdict.goes_by_depth and node.value in (min(numbers), max(numbers))
        return f"{returned}, not {self._value_by(rule, node)}{f': {UNLESS}' if is_for_other_side else ''}."

    def _why_expected(self, node: Node) -> str:
        call = self.recording.call_at(node)
        side, rule = call.side, call.side_rule
        assert side
        if rule is None:
            return "That is neither the largest value nor the smallest."
        below = _numbers_below(node)
        if (rule is Rule.MAX and node.value > max(below)) or (rule is Rule.MIN and node.value < min(below)):
            return "Did it start from that value? Or did it score a move without a call?"
        if rule.is_negamax:
            return "Other calls follow that rule, which is negamax’s."
        if side.flag_is_its_name:
            return f"It is a call of {call.function}, whose name asks for {TAKES[rule]}."
        if side.flag:
            return f"It was called {side.turn}, which asks for {TAKES[rule]}."
        alike = " ".join(filter(None, [side.function and f"of {side.function}", side.turn]))
        return f"Other calls {alike} take {TAKES[rule]}."

    # Calls that are in order

    def explanation(self, node: Node) -> str:
        """A sentence on how a call's value follows from its children's or from its window; "" if that is not seen."""
        rule, call = self.recording.rule_of(node), self.recording.call_at(node)
        if rule == BOUND:
            letter = "α" if node.value == call.window[0] else "β"
            return f"That is the {letter} that it was given. From below it had {self._values(node)}."
        if rule is None or call.side_rule is None or call.has_unseen_child:
            return ""
        if len(node.children) == 1 and node.value == node.children[0].value:
            return "That is what its only child returned."
        discounted = "" if self.verdict.discount == NO_DISCOUNT else f", {self.verdict.discount}"
        return f"That is {self._value_by(call.side_rule, node)}{discounted}."

    def _value_by(self, rule: Rule, node: Node) -> str:
        """What a rule makes of a call's children: "the largest of 3 and 5"."""
        if rule.is_negamax and isinstance(node.value, bool):
            which = "every" if rule is Rule.NEGAMAX_FOR_LAST_MOVER else "some"
            return f"the answer to “did {which} child return False?”"
        if rule in (Rule.NEGAMAX, Rule.NEGAMAX_FOR_LAST_MOVER) and len(node.children) == 1:
            return f"its only child’s {self._values(node)} with the sign flipped"
        return VALUE_BY[rule].format(self._values(node))

    def _values(self, node: Node) -> str:
        """What a call's children returned: "−6 and −8", or of many, "9 values from −1 to 1"."""
        numbers = _numbers_below(node)
        if not numbers:
            return "no number"
        if len(node.children) <= VALUES_LISTED:
            return listing(map(self.notation.final, node.children))
        low, high = self.notation.write(min(numbers)), self.notation.write(max(numbers))
        return f"{count(len(numbers), 'value')} from {low} to {high}" if low != high else f"{low} each time"


def _numbers_below(node: Node) -> list[float]:
    return [child.value for child in node.children if child.value is not None]
