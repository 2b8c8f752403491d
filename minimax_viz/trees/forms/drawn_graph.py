"""Reads a graph that was made to be drawn, in DOT or GraphML. Its labels and shapes say what the nodes are."""

from typing import Any

from minimax_viz.errors import InputError
from minimax_viz.games.numbers import read_number
from minimax_viz.trees.forms.digraph import read_graph
from minimax_viz.trees.forms.drafts import Draft
from minimax_viz.trees.forms.labels import read_label, read_value_text
from minimax_viz.trees.forms.reading import Reading
from minimax_viz.words import quote

MAX_SHAPES = ("triangle", "trapezium")
MIN_SHAPES = ("invtriangle", "invtrapezium", "triangle2")
"""Textbooks point MAX up and MIN down. The last is yEd's name."""


def read_drawn_graph(graph: Any, reading: Reading) -> Draft:
    """The tree of a networkx graph, whose attributes this rewrites as those of the full form."""
    if graph.is_directed():
        inner = {node for node, children in graph.succ.items() if children}
        # Where the inner nodes are numbered, a leaf's id is no value. Elsewhere it is what the drawing shows.
        ids_are_values = all(read_number(str(node)) is None for node in inner)
        shapes_are_roles = not reading.roles and any(_shape(graph.nodes[node]) in MIN_SHAPES for node in inner)
        for node, facts in graph.nodes.items():
            if ids_are_values and node not in inner and read_number(str(node)) is not None:
                facts.setdefault("label", str(node))
            _spell_out(node, facts, is_leaf=node not in inner)
            if shapes_are_roles and node in inner and _shape(facts) in MAX_SHAPES + MIN_SHAPES:
                facts.setdefault("role", "min" if _shape(facts) in MIN_SHAPES else "max")
    return read_graph(graph, reading)


def _shape(facts: dict[str, Any]) -> str:
    return str(facts.get("shape", facts.get("shape_type"))).lower()


def _spell_out(node: object, facts: dict[str, Any], is_leaf: bool) -> None:
    """Replace a node's label with the name, role and value that it gives. An attribute of that name comes first."""
    if isinstance(value := facts.get("value"), str):
        facts["value"] = value if (spelt := read_value_text(value)) is None else spelt
    label = str(facts.pop("label", "")).strip()
    *upper_lines, last_line = label.split("\n")
    joint = ": " if upper_lines and read_value_text(last_line) is not None else " "
    said = read_label(f"{' '.join(upper_lines)}{joint}{last_line}".strip(), None)
    for key, fact in (("name", said.name), ("role", said.role), ("value", said.value)):
        if fact is not None:
            facts.setdefault(key, fact)
    if is_leaf and "value" not in facts:
        found = f"the label {quote(label)}, which is no number" if label else "no label"
        raise InputError(f"The leaf {quote(node)} has {found}. Give every leaf a number as its 'label' or 'value'.")
