"""Puts a drawn graph's edges as its drawing shows them. The order of a node's children decides what is cut."""

from collections.abc import Mapping
from typing import Any

from minimax_viz.games.numbers import read_number
from minimax_viz.trees.forms.reading import Reading
from minimax_viz.words import quote


def merge_repeated_edges(graph: Any, reading: Reading) -> None:
    """An edge that is written again, as to colour it, is still one move. With a label of its own, it is another."""
    for parent in graph if graph.is_multigraph() else ():
        for child, parallel in graph.succ[parent].items():
            (_, first), *repeats = parallel.items()
            for key, facts in repeats:
                if facts == first and _is_only_a_value(graph, child):
                    message = f"The two edges from {quote(parent)} to {quote(child)} are read as two leaves."
                    reading.doubt("edge", None, f"{message} Give each leaf an id of its own, or remove one edge.")
                elif not _are_two_moves(first, facts):
                    first.update(facts)
                    graph.remove_edge(parent, child, key)


def _is_only_a_value(graph: Any, node: object) -> bool:
    """Whether this is a leaf whose id is its value, as in B -> {3 5}."""
    has_other_value = "value" in graph.nodes[node] or graph.nodes[node].get("label", node) != node
    return not graph.succ[node] and read_number(str(node)) is not None and not has_other_value


def _are_two_moves(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    moves = {facts.get("move", facts.get("label")) for facts in (one, other)}
    return len(moves - {None}) == 2


def places_across(graph: Any) -> dict[Any, float] | None:
    """Where each node is across the drawing: from the left, or from the top if the tree lies on its side.

    None if the file has no coordinates, or if they do not put the tree in levels.
    """
    points = {node: point for node, facts in graph.nodes.items() if (point := _point(facts))}
    if len(points) < len(graph):
        return None
    for along, across in ((1, 0), (0, 1)):
        steps = [points[child][along] - points[parent][along] for parent, child in graph.edges()]
        if sum(step > 0 for step in steps) >= 0.9 * len(steps) or sum(step < 0 for step in steps) >= 0.9 * len(steps):
            return {node: point[across] for node, point in points.items()}
    return None


def _point(facts: Mapping[str, Any]) -> tuple[float, float] | None:
    """A node's place, with y downwards. yEd gives `x` and `y`; Graphviz gives `pos`, with y upwards."""
    if "pos" in facts:
        written_x, _, written_y = str(facts["pos"]).rstrip("!").partition(",")
    else:
        written_x, written_y = str(facts.get("x")), str(facts.get("y"))
    x, y = read_number(written_x), read_number(written_y)
    if x is None or y is None:
        return None
    return x, -y if "pos" in facts else y


def sort_children(graph: Any, parent: object, places: Mapping[Any, float]) -> bool:
    """Put a node's edges in the order of its children's places. Returns whether that changed anything."""
    written = list(graph.out_edges(parent, data=True))
    drawn = sorted(written, key=lambda edge: places[edge[1]])
    if drawn == written:
        return False
    graph.remove_edges_from([(parent, child) for _, child, _ in written])
    graph.add_edges_from(drawn)
    return True
