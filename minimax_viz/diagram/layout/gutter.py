"""The gutter is the column at the left of a tree. It labels the rows, and may hold α and β."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from networkx import dfs_preorder_nodes

from minimax_viz.canvas.typeface import Typeface
from minimax_viz.diagram.nodes.node_makers import NodeMaker
from minimax_viz.story.vertex import VertexId, vertex_at

if TYPE_CHECKING:
    from networkx import DiGraph

WIDEST_LABEL = 7.5
"""The most room for a player's name, in sizes of the gutter's font."""
TITLE_EXTRA = 3
"""How much larger a row's title is than the gutter's font."""


class Gutter(NamedTuple):
    """The size of the gutter's text, and its width."""

    font: int
    width: float


def gutter_for(graph: DiGraph[VertexId], maker: NodeMaker, typeface: Typeface, font: int, holds_notes: bool) -> Gutter:
    """A gutter that is wide enough for all it will show of a graph."""
    vertices = [vertex_at(graph, node) for node in dfs_preorder_nodes(graph, graph.graph["root"])]
    movers = {vertex.mover for vertex in vertices if vertex.mover}
    leaf_notes = [vertex.leaf_note for vertex in vertices if not vertex.is_fold]
    details = [*(line for mover in movers for line in mover.details), leaf_notes[-1]]  # Any note is about as wide.
    labels = [typeface.width(mover.title, font + TITLE_EXTRA, True) for mover in movers]
    labels += [typeface.width(line, font) for line in details]
    limit = graph.graph["depth_limit"]
    widths = [
        min(max(labels), WIDEST_LABEL * font),
        typeface.width("leaves" if limit is None else f"depth {limit}", font),
    ]
    if any(vertex.is_estimate for vertex in vertices):
        widths.append(typeface.width("estimates", font))
    if holds_notes and maker.notes_in_gutter:
        widths += [font * maker.notes_width(vertex) for vertex in vertices]
    return Gutter(font, max(widths) + 0.5 * font)
