"""What the player tells about a node that the pointer is over."""

from typing import NamedTuple

from minimax_viz.record.node import Node
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import at
from minimax_viz.words import one_line


class Facts(NamedTuple):
    """A node's facts, each with the step from which it is known, so that none gives the answer away."""

    heading: str
    step: int
    """Where a click on the node leads."""
    lines: list[tuple[int, str]]


def facts(narrator: Narrator, node: Node, start: int) -> Facts:
    """All there is to say about a node. The search's own step 0 has the number `start`."""
    heading = one_line(node.name) if node.name else f"Position {at(node)}"
    kind = "Leaf" if node.leaf else f"{narrator.who(node)} to move"
    lines = [(0, f"{kind}, at depth {node.depth}"), (0, f"Node id {node.path}")]
    if node.skipped_at is not None:
        cut = start + node.skipped_at
        return Facts(heading, cut, [*lines, (cut, narrator.absence(cut))])
    first = start + node.first
    lines.append((first, f"Visit #{node.visit}, at step {first:,}"))
    if window := node.window_at(node.first):
        lines.append((first, "On entry α = {}, β = {}".format(*map(narrator.write, window))))
    lines.append((start + node.last, narrator.outcome(node)))
    return Facts(heading, first, lines)
