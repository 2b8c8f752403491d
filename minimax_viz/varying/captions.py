"""The words for an unknown leaf: the question, what happens in each case and why, and the table of them all."""

from collections.abc import Iterator

from minimax_viz.captions.caption import Caption
from minimax_viz.captions.names import LONGEST_NAME, at, choice, choosing, name, own_name
from minimax_viz.games.position import NodeId
from minimax_viz.record.reasons import cause_of_cut
from minimax_viz.record.recording import Node
from minimax_viz.varying.cases import CaseTrials, Trial, Variation, X, formula
from minimax_viz.words import listing, one_line

NODES_NAMED = 6
"""The most nodes that a caption names; it counts the rest. A table names them all."""


class CaseWords:
    """The title, captions and table of an unknown leaf. Every sentence about a case is true for every x in it."""

    def __init__(self, variation: Variation) -> None:
        self.variation = variation
        self.cases = variation.cases
        self.narrator = variation.narrator
        self.notation = self.narrator.notation
        self.rules = self.narrator.recording.cut_rules
        self.root = self.narrator.recording.root
        self.title = f"{self.narrator.title}: for which {X}?"

    # The question, and the table that answers it

    def question(self) -> Caption:
        """What the cases are to find out."""
        asked = [f"the value of {name(self.root)}", "the best move", *(["what is pruned"] if self.rules else [])]
        return Caption(f"The leaf {X} may be any number.", f"How do {listing(asked)} depend on it?")

    def task(self) -> str:
        """What a student is to do on paper."""
        skipped = " Name only the topmost of the pruned nodes." if self.rules else ""
        return (
            f"{' '.join(self.question())} Use one line for each range of {X} in which the answers stay the same; you "
            f"may not need every line. A value may be {X} itself. The first move searched wins a tie.{skipped}"
        )

    def headings(self) -> list[str]:
        """The headings of the table's columns."""
        return ["If", f"Value of {name(self.root)}", "Best move", *(["Pruned"] if self.rules else [])]

    def rows(self) -> list[list[str]]:
        """A row of the table for each case."""
        rows = []
        for case in self.cases:
            row = [self.variation.condition(case), self._value(case), choice(case.example.root)]
            if self.rules:
                row.append(", ".join(map(self._named, case.outcome.pruned)) or "nothing")
            rows.append(row)
        return rows

    def conclusion(self) -> Caption:
        """The caption of the table."""
        if len(self.cases) == 1:
            return Caption(f"There is only one case: the same holds for every {X}.", "")
        ends = dict.fromkeys(self.notation.write(case.range.high) for case in self.cases[:-1])
        return Caption(
            f"There are {len(self.cases)} cases, which meet at {listing(ends, most=NODES_NAMED)}.",
            f"The search only compares {X} with the other leaves, so nothing changes until {X} comes to one of them.",
        )

    def _value(self, case: CaseTrials) -> str:
        value = case.outcome.value
        return value if isinstance(value, str) else self.notation.write(value)

    def _named(self, path: NodeId) -> str:
        node = self.narrator.recording.find(path)
        return X if path == self.variation.leaf else one_line(own_name(node) or node.name, LONGEST_NAME)

    # One case

    def caption(self, number: int) -> Caption:
        """What happens in a case, and why."""
        case = self.cases[number]
        root, pruned = case.example.root, case.outcome.pruned
        facts = [f"{name(root)} is worth {self._value(case)}"]
        if root.best:
            facts.append(f"{self.narrator.who(root)} {choosing(root.best)}")
        if self.rules:
            skipped = listing(map(self._named, pruned), most=NODES_NAMED) or "nothing"
            facts.append(f"{skipped} {'are' if len(pruned) > 1 else 'is'} pruned")
        condition = self.variation.condition(case)
        opening = f"If {condition}" if len(self.cases) > 1 else f"For {condition}"
        reason = self._why_cut(number) or f"{self._why_no_cut(number)} {self._how_far_x_rises(case)}".strip()
        return Caption(f"{opening}: {'; '.join(facts)}.", reason)

    def _neighbours(self, number: int) -> Iterator[tuple[CaseTrials, str]]:
        """The cases on either side of a case, each with whether this case's x is "large" or "small" beside it."""
        if number > 0:
            yield self.cases[number - 1], "large"
        if number + 1 < len(self.cases):
            yield self.cases[number + 1], "small"

    def _why_cut(self, number: int) -> str:
        """A sentence on the first cut of a case that a neighbour lacks, if it has one."""
        case = self.cases[number]
        for node in _cut_nodes(case.example):
            cut = node.path, node.moves_skipped
            lacking = [other for other, _ in self._neighbours(number) if cut not in _cuts(other.example)]
            argument = self._argument_for_cut(case, node.path) if lacking else ""
            if not argument:
                continue
            last_read = _last_child_read(node)
            if any(_goes_on_after(other.example.node(last_read.path)) for other in lacking):
                return f"{self.variation.condition(case)}, so {argument}."
            # The neighbour never comes this far, so it is not x that makes this cut.
            return f"{self._why_no_cut(number)} After {self._named(last_read.path)}, {argument}.".lstrip()
        return ""

    def _argument_for_cut(self, case: CaseTrials, path: NodeId) -> str:
        """A clause on what the two sides are sure of at a cut, for the x that is least good for the opponent."""
        is_min = case.example.node(path).goal == "min"
        lowest, highest = case.typical[0], case.typical[-1]
        worst, best = (lowest, highest) if is_min else (highest, lowest)
        node = worst.node(path)
        cutoff = node.recording.event(node.last - 1)
        cause = cause_of_cut(cutoff)
        if cause is None:
            return ""
        side, other = self.notation.side(node), self.notation.side(cause)
        assert self.rules
        is_strict = not self.rules.prune_on_equal
        limit = cause.value_at(cutoff.step)
        held, found = self.notation.write(limit), self.notation.write(cutoff.value)
        if self.variation.is_above_x(_last_child_read(node).path):
            threat = _threat(node, _beyond(held, is_less=is_min, is_strict=is_strict))
        else:
            threat = _threat(node, _beyond(found, is_less=is_min, is_strict=False))
            limit_follows_x = limit == worst.x or limit != best.node(cause.path).value_at(cutoff.step)
            if limit_follows_x:
                held = _beyond(found, is_less=not is_min, is_strict=is_strict)
                return f"{other} already has {held} {at(cause)}, and {side} can {threat}"
        return f"{side} can {threat}, and {other} already has {held} {at(cause)}"

    def _why_no_cut(self, number: int) -> str:
        """A sentence on a place where a neighbouring case cuts and this one goes on, if there is one."""
        case = self.cases[number]
        for other, size in self._neighbours(number):
            for node in _cut_nodes(other.example):
                last_read = _last_child_read(node).path
                if _goes_on_after(case.example.node(last_read)):
                    is_cut_later = case.example.node(node.path).moves_skipped
                    return f"{X} is too {size} for {'an earlier' if is_cut_later else 'a'} cut {at(node)}."
        return ""

    def _how_far_x_rises(self, case: CaseTrials) -> str:
        """A sentence on how far the value of x rises."""
        leaf = case.example.node(self.variation.leaf)
        if not leaf.is_visited:
            return f"The search prunes {X} before it could know what {X} is."
        if case.range.is_point:
            return f"{X} ties with another leaf, and the first move searched wins a tie."
        for node in reversed(leaf.line):
            values = [trial.node(node.path).value for trial in case.typical]
            if formula(case.typical, values, self.notation.write).is_constant:
                side, value = self.notation.side(node), self.notation.write(node.value)
                return f"{X} rises no further than {name(node)}, where {side} takes {value} instead."
        return f"{X} rises all the way to the root."


def _cut_nodes(trial: Trial) -> list[Node]:
    """The nodes that skip moves, in the order in which they do."""
    nodes = {trial.node(path[:-1]) for path in trial.outcome.pruned}
    return sorted(nodes, key=lambda node: node.last)


def _last_child_read(node: Node) -> Node:
    """The child whose value causes the cut at a node."""
    return node.children[-node.moves_skipped - 1]


def _goes_on_after(child: Node) -> bool:
    """Whether a search visits a node, and then its next sibling too."""
    assert child.parent
    return child.parent.children[child.rank + 1].is_visited


def _cuts(trial: Trial) -> list[tuple[NodeId, int]]:
    """Each cut of a search: its node, and how many moves that skips."""
    return [(node.path, node.moves_skipped) for node in _cut_nodes(trial)]


def _beyond(number: str, *, is_less: bool, is_strict: bool) -> str:
    """The words for all values on one side of a number: "3 or less", or "less than 3"."""
    way = "less" if is_less else "more"
    return f"{way} than {number}" if is_strict else f"{number} or {way}"


def _threat(node: Node, amount: str) -> str:
    return f"hold {name(node)} to {amount}" if node.goal == "min" else f"get {amount} {at(node)}"
