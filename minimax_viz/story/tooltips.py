"""What the player tells about a node that the pointer is over."""

from typing import NamedTuple

from minimax_viz.record.node import Node
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import at
from minimax_viz.words import one_line


class TooltipLine(NamedTuple):
    """One fact about a node. It is told only from its step on, so that it gives no answer away."""

    step: int
    text: str


class Tooltip(NamedTuple):
    """All that is told about a node."""

    heading: str
    step: int
    """Where a click on the node leads."""
    lines: list[TooltipLine]


def tooltip(narrator: Narrator, node: Node, first_step: int) -> Tooltip:
    """The tooltip of a node, in a scene where the search's own step 0 has the number `first_step`."""
    heading, lines = _heading(node), _known_from_the_start(narrator, node)
    if node.skipped_at is not None:
        cut = first_step + node.skipped_at
        return Tooltip(heading, cut, [*lines, TooltipLine(cut, narrator.skipped_tooltip(cut))])
    entered = first_step + node.first
    lines.append(TooltipLine(entered, f"Visit #{node.visit}, at step {entered:,}"))
    if window := node.window_at(node.first):
        alpha, beta = map(narrator.notation.write, window)
        lines.append(TooltipLine(entered, f"On entry α = {alpha}, β = {beta}"))
    lines.append(TooltipLine(first_step + node.last, narrator.finished_tooltip(node)))
    return Tooltip(heading, entered, lines)


def tooltip_by_level(narrator: Narrator, node: Node, valued_at: int) -> Tooltip:
    """The tooltip of a node in a story that has no order of visits, only a step at which the node gets its value."""
    lines = [*_known_from_the_start(narrator, node), TooltipLine(valued_at, narrator.finished_tooltip(node))]
    return Tooltip(_heading(node), valued_at, lines)


def _heading(node: Node) -> str:
    return one_line(node.name) if node.name else f"Position {at(node)}"


def _known_from_the_start(narrator: Narrator, node: Node) -> list[TooltipLine]:
    kind = "Leaf" if node.leaf else f"{narrator.who(node)} to move"
    return [TooltipLine(0, f"{kind}, at depth {node.depth}"), TooltipLine(0, f"Node id {node.path}")]
