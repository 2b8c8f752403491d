"""Names the two common ways to list a graph that are not read: a table of nodes, and a set of edges."""

import re
from collections.abc import Mapping
from typing import Any

from minimax_viz.games.numbers import read_number
from minimax_viz.trees.forms.drafts import Place, mistake
from minimax_viz.trees.forms.reading import Reading

AS_ADJACENCY = "Give each node's children or its value, as in {'A': ['B', 'C'], 'B': 3, 'C': 5}"
_EDGES = re.compile(r"\s*+(?:(?i:edges?|edge_?list)\s*+[=:]?|E\s*+=)\s*+")
"""A label or a key for a list of edges. E alone is more likely a node."""


def refuse_table_of_nodes(data: Any, place: Place, reading: Reading) -> None:
    """Where nodes are numbered, either would otherwise be read as a tree, with those numbers for leaves."""
    if isinstance(data, Mapping):
        labelled = [(str(key), entry) for key, entry in data.items()]
    else:
        labelled = [(note.text, data) for note in reading.notes]
        labelled += [("", part) for part in (data, *(data[:2] if isinstance(data, list | tuple) else ()))]
    if any(_is_list_of_edges(part, is_called_so=bool(_EDGES.fullmatch(label))) for label, part in labelled):
        raise mistake(place.offset, f"This looks like sets of nodes and edges, which are not read. {AS_ADJACENCY}.")
    keys = {str(key).lower() for key in data} if isinstance(data, Mapping) else set()
    lists_nodes = "nodes" in keys and (len(keys) == 1 or not keys.isdisjoint(("root", "start", "edges", "links")))
    if lists_nodes or _is_table(data):
        raise mistake(place.offset, f"This looks like a table of nodes, which is not read. {AS_ADJACENCY}.")


def _is_list_of_edges(data: object, is_called_so: bool) -> bool:
    """Whether this holds only pairs. Unless it is called so, some must be two names, as ("A", "B") is."""
    if not isinstance(data, list | tuple | set | frozenset) or len(data) < 2:
        return False
    if not all(isinstance(pair, list | tuple) and len(pair) == 2 and isinstance(pair[0], str | int) for pair in data):
        return False
    return is_called_so or any(all(isinstance(end, str) and read_number(end) is None for end in pair) for pair in data)


def _is_table(data: object) -> bool:
    """Whether this is a dict for each node, with its parent, or with children that are the numbers of the others."""
    rows = list(data.values()) if isinstance(data, Mapping) else data if isinstance(data, list | tuple) else []
    if len(rows) < 2 or not all(isinstance(row, Mapping) for row in rows):
        return False
    if any("parent" in row for row in rows):
        return True
    ids = {str(key) for key in data} if isinstance(data, Mapping) else {str(row.get("id")) for row in rows}
    below = [row["children"] for row in rows if isinstance(row.get("children"), list)]
    children = {str(child) for each in below for child in each if isinstance(child, int) and abs(child) < 10**9}
    return len(ids) == len(rows) and children < ids and len(ids - children) == 1
