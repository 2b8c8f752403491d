"""Picks the reader for a tree's Python data."""

from collections.abc import Mapping
from typing import Any

from minimax_viz.progress import Meter
from minimax_viz.trees.forms.adjacency import is_edges_and_values, read_dict, read_edges_and_values
from minimax_viz.trees.forms.digraph import is_graph, read_graph
from minimax_viz.trees.forms.drafts import Draft, Place
from minimax_viz.trees.forms.named_lists import NamedListReader, is_named_list
from minimax_viz.trees.forms.nested import NestedReader, Offsets
from minimax_viz.trees.forms.reading import Reading


def read_data(data: Any, reading: Reading, offsets: Offsets | None = None, start: int | None = None) -> Draft:
    """The draft of a tree in any Python form. If it was read from text, `offsets` and `start` say where."""
    if is_graph(data):
        return read_graph(data, reading)
    with Meter("Reading the tree", "nodes") as meter:
        reader_class = NamedListReader if is_named_list(data) else NestedReader
        reader, root = reader_class(reading, offsets or {}, meter), Place((), start)
        if is_edges_and_values(data):
            return read_edges_and_values(data, reader)
        return read_dict(data, root, reader) if isinstance(data, Mapping) else reader.read(data, root)
