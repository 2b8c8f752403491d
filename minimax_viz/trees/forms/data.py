"""Picks the reader for a tree's Python data."""

from collections.abc import Mapping
from typing import Any

from minimax_viz.trees.forms.adjacency import read_dict
from minimax_viz.trees.forms.digraph import is_graph, read_graph
from minimax_viz.trees.forms.drafts import Draft, Place
from minimax_viz.trees.forms.nested import NestedReader, Offsets


def read_data(data: Any, players: int | None, offsets: Offsets | None = None, start: int | None = None) -> Draft:
    """The draft of a tree in any Python form. If it was read from text, `offsets` and `start` say where."""
    if is_graph(data):
        return read_graph(data)
    reader, root = NestedReader(players, offsets or {}), Place((), start)
    return read_dict(data, root, reader) if isinstance(data, Mapping) else reader.read(data, root)
