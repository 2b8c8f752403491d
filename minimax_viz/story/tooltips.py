"""What the player tells about a node or a fold that the pointer is over."""

from collections.abc import Sequence
from typing import NamedTuple

from minimax_viz.captions.move_table import line_behind
from minimax_viz.captions.names import LONGEST_NAME, at, both_ways, called, label, move_label, own_name
from minimax_viz.captions.narrator import Narrator
from minimax_viz.games.position import NodeId
from minimax_viz.record.reasons import deciding_line
from minimax_viz.record.recording import Node
from minimax_viz.story.folding import Fold
from minimax_viz.words import count, listing, one_line

MOST_LISTED = 12
"""The most nodes of a fold whose names and values are listed."""


class TooltipLine(NamedTuple):
    """One fact about a node. It is told only from its step on, so that it gives no answer away."""

    step: int
    text: str


class Tooltip(NamedTuple):
    """All that is told about a node or a fold."""

    heading: str
    step: int
    """The step to which a click on the node leads."""
    lines: list[TooltipLine]
    settled: int
    """The step from which the node's value is known, or at which it is skipped."""
    inner_nodes: Sequence[NodeId] = ()
    """The node, or the fold's nodes, if they have children: the places where `root=` has something to show."""
    line_end: NodeId | None = None
    """The end of the line of play that gives the node its value or its bound."""


def tooltip(narrator: Narrator, node: Node, first_step: int) -> Tooltip:
    """The tooltip of a node, in a scene where the search's own step 0 has the number `first_step`."""
    heading = _heading(node)
    lines = _known_from_the_start(narrator, node)
    if node.skipped_at is not None:
        cut = first_step + node.skipped_at
        lines.append(TooltipLine(cut, narrator.skipped_tooltip(cut)))
        return Tooltip(heading, cut, lines, cut, _with_children([node]))
    entered = first_step + node.first
    lines.append(TooltipLine(entered, f"Visit #{node.visit:,}, at step {entered:,}"))
    if window := narrator.notation.window(node, node.first):
        alpha, beta = map(narrator.notation.write, window)
        lines.append(TooltipLine(entered, f"On entry α = {alpha}, β = {beta}"))
    return _with_result(narrator, node, Tooltip(heading, entered, lines, first_step + node.last))


def tooltip_by_level(narrator: Narrator, node: Node, valued_at: int) -> Tooltip:
    """The tooltip of a node in a story that has no order of visits, only a step at which the node gets its value."""
    known = _known_from_the_start(narrator, node)
    return _with_result(narrator, node, Tooltip(_heading(node), valued_at, known, valued_at))


def fold_tooltip(narrator: Narrator, fold: Fold[Node], settled: int) -> Tooltip:
    """The tooltip of a fold, all of whose nodes have their values, or are skipped, at the step `settled`."""
    heading = count(len(fold.nodes), "folded move")
    names = [one_line(move_label(node) or label(node) or "", LONGEST_NAME) for node in fold.nodes]
    lines = [TooltipLine(0, listing(names, most=MOST_LISTED))] if all(names) else []
    if fold.nodes[0].is_visited:
        result = f"Values {listing(map(narrator.notation.final, fold.nodes), most=MOST_LISTED)}"
    else:
        result = narrator.skipped_tooltip(settled)
    return Tooltip(heading, settled, [*lines, TooltipLine(settled, result)], settled, _with_children(fold.nodes))


def _with_children(nodes: Sequence[Node]) -> list[NodeId]:
    """The ids of the nodes that have children to show. A game's skipped move has none, as nothing is known there."""
    return [node.path for node in nodes if (node.is_visited or node.written) and node.children]


def _with_result(narrator: Narrator, node: Node, so_far: Tooltip) -> Tooltip:
    """A visited node's tooltip, with what is known once it is settled."""
    recall = f"From the table: {both_ways(node, node.same_as)}" if node.same_as else ""
    results = [narrator.finished_tooltip(node), recall, line_behind(node, narrator)]
    lines = [*so_far.lines, *(TooltipLine(so_far.settled, text) for text in results if text)]
    if not node.children:
        return so_far._replace(lines=lines)
    return so_far._replace(lines=lines, inner_nodes=[node.path], line_end=deciding_line(node)[-1].path)


def _heading(node: Node) -> str:
    if not node.goes_by_position:
        return own_name(node) or called(node, opens_sentence=True)
    return f"Position {at(node)}"


def _known_from_the_start(narrator: Narrator, node: Node) -> list[TooltipLine]:
    return [TooltipLine(0, narrator.opening_tooltip(node)), TooltipLine(0, f"Node id {node.path}")]
