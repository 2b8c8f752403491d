"""Reads a graph that was made to be drawn, in DOT or GraphML. Its labels and shapes say what the nodes are."""

from typing import Any

from minimax_viz.errors import InputError
from minimax_viz.games.numbers import read_number
from minimax_viz.trees.forms.digraph import read_graph
from minimax_viz.trees.forms.drafts import Draft
from minimax_viz.trees.forms.keys import read_probability
from minimax_viz.trees.forms.labels import read_label, read_value_text, roles_mentioned
from minimax_viz.trees.forms.reading import Aside, Reading
from minimax_viz.words import quote

MAX_SHAPES = ("triangle", "trapezium")
MIN_SHAPES = ("invtriangle", "invtrapezium", "triangle2")
"""Textbooks point MAX up and MIN down. The last is yEd's name."""
CHANCE_SHAPES = ("circle", "diamond")
HOLDS_A_VALUE = ("value", "label", "xlabel", "utility", "score", "val", "payoff", "eval", "evaluation", "reward")
"""The attributes in which people put a leaf's number. Only the first two are read, in that order."""


def read_drawn_graph(graph: Any, reading: Reading) -> Draft:
    """The tree of a networkx graph, whose attributes this rewrites as those of the full form."""
    if not graph.is_directed():
        return read_graph(graph, reading)  # It says why that is no tree.
    inner = [node for node, children in graph.succ.items() if children]
    # Where the inner nodes are numbered, a leaf's id is no value. Elsewhere it is what the drawing shows.
    ids_are_values = all(read_number(str(node)) is None for node in inner)
    for node, facts in graph.nodes.items():
        facts.update({key.lower(): facts.pop(key) for key in list(facts)})
        if facts.get("value") == "":
            del facts["value"]
        if is_leaf := not graph.succ[node]:
            if ids_are_values and read_number(str(node)) is not None and "value" not in facts:
                facts.setdefault("label", str(node))
            _doubt_second_number(node, facts, reading)
        elif not graph.pred[node]:
            reading.notes += [Aside(f"{key}={fact}", None) for key, fact in facts.items() if roles_mentioned(key)]
        _spell_out(node, facts, is_leaf)
    if not reading.roles and any(_shape(graph.nodes[node]) in MIN_SHAPES for node in inner):
        for node in inner:
            _take_role_from_shape(node, graph.nodes[node], reading)
    for node in inner:
        if graph.nodes[node].get("role") == "chance":
            _take_probabilities_from_labels([facts for _, _, facts in graph.out_edges(node, data=True)])
    return read_graph(graph, reading)


def _doubt_second_number(leaf: object, facts: dict[str, Any], reading: Reading) -> None:
    """A leaf's `value` is used, or else its label. Another of its attributes may be the one that was meant."""
    lines = {key: str(facts[key]).strip().split("\n") for key in HOLDS_A_VALUE if key in facts}
    numbers = {key: number for key in lines if (number := read_value_text(lines[key][-1])) is not None}
    used = next(iter(numbers), None)
    for key, number in numbers.items():
        if used in ("value", "label") and number != numbers[used]:
            message = f"The leaf {quote(leaf)} is read as {numbers[used]}, though its {quote(key)} is {number}."
            reading.doubt("second number", None, f"{message} Keep only its value, and call that 'value'.")


def _take_role_from_shape(node: object, facts: dict[str, Any], reading: Reading) -> None:
    if _shape(facts) in MAX_SHAPES + MIN_SHAPES:
        facts.setdefault("role", "min" if _shape(facts) in MIN_SHAPES else "max")
    elif "role" not in facts and _shape(facts) in CHANCE_SHAPES:
        message = f"The node {quote(node)} is a {_shape(facts)} among triangles, and takes its role from its level."
        reading.doubt("shape", None, f"{message} If it is a chance node, give it the 'role' chance.")


def _take_probabilities_from_labels(edges: list[dict[str, Any]]) -> None:
    if all("probability" not in edge and read_probability(edge.get("label")) for edge in edges):
        for edge in edges:
            edge["probability"] = read_probability(edge.pop("label"))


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
