"""Reads nested data: lists, tuples and arrays, dicts in the full form or keyed by move, and named leaves."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from minimax_viz.games.numbers import TOO_LONG_TO_WRITE, read_number
from minimax_viz.limits import MAX_LEVELS, MAX_TREE_NODES
from minimax_viz.progress import Meter
from minimax_viz.trees.forms.drafts import Draft, Place, mistake, too_deep, too_large
from minimax_viz.trees.forms.fields import (
    NO_VALUE,
    as_number,
    is_full_form,
    read_move,
    read_value,
    refuse_near_miss,
    set_field,
    standard_key,
)
from minimax_viz.trees.forms.keys import (
    as_move,
    check_for_facts,
    doubt_key_as_name,
    is_field_word,
    named_by_key,
    refuse_listed_facts,
)
from minimax_viz.trees.forms.labels import split_role
from minimax_viz.trees.forms.links import Subtrees
from minimax_viz.trees.forms.reading import Reading
from minimax_viz.words import quote

Offsets = Mapping[int, Sequence[int]]
"""For data that was read from text: where each item starts, under the `id` of its list, tuple or dict."""

CONTAINERS = (list, tuple, range, Mapping)


class NestedReader:
    """Turns nested lists and dicts into drafts.

    With `players`, every innermost list is a payoff. Without, only a tuple inside a list or a dict is one.
    """

    def __init__(self, reading: Reading, offsets: Offsets, meter: Meter) -> None:
        self.reading, self.players, self.offsets, self.meter = reading, reading.players, offsets, meter
        self.subtrees = Subtrees()
        """The nodes that a string may stand for, in an adjacency dict."""
        self.keys_are_names = False
        """Whether a key names its node, as a line of an outline does. It does if the root's key did."""
        self.open: set[int] = set()
        self.done: dict[int, Draft] = {}
        """By `id`. A list that occurs twice is read once, so that even a vast tree is measured at once."""
        self.kept: list[object] = []
        """Those lists themselves, so that no other can get the same `id`."""

    def read(self, data: Any, place: Place, *, in_list: bool = False) -> Draft:
        """The draft of the node at `place`, with all that is below it."""
        data = _plain(data)
        if self._is_link(data):
            return replace(self.subtrees.use(data), offset=place.offset)
        if not isinstance(data, CONTAINERS):
            return Draft(as_number(data, "The leaf", place), place.offset)
        if self._is_named(data, place):
            return replace(self.read(data[1], place, in_list=in_list), name=str(data[0]))
        if self._is_payoff(data, in_list):
            return Draft(read_value(data, place), place.offset)
        return self._container(data, place)

    def _container(self, data: Any, place: Place) -> Draft:
        """A list of children, or any dict."""
        if (key := id(data)) in self.done:
            return self.done[key]
        if key in self.open:
            raise mistake(place.offset, f"The list at {place} holds itself. A tree cannot have a cycle.")
        self.open.add(key)
        if isinstance(data, list | tuple | range):
            draft = self._listed(data, place)
        else:
            draft = self._full_form(data, place) if is_full_form(data) else self._by_move(data, place)
        self.open.remove(key)
        if not self.offsets:  # Text cannot spell one list in two places.
            self.done[key] = draft
            self.kept.append(data)
        return draft

    def offset(self, container: object, index: int) -> int | None:
        """Where an item of a list, tuple or dict starts in the text, if there is a text."""
        offsets = self.offsets.get(id(container))
        return offsets[index] if offsets else None

    def _is_link(self, data: object) -> bool:
        return isinstance(data, str) and data in self.subtrees

    def _is_named(self, data: Any, place: Place) -> bool:
        """Whether this is a name and a node, as in ("E", 3). JSON has to write that as ["E", 3]."""
        if not isinstance(data, list | tuple) or len(data) != 2 or not isinstance(data[0], str):
            return False
        name, node = data
        if NO_VALUE.fullmatch(name) or self._is_link(name) or self._is_link(node):
            return False
        if starts_with_name(node) and not self._is_link(node[0]):  # A node has only one name.
            return False
        if isinstance(data, list):
            is_leaf = not isinstance(node, CONTAINERS) or self._is_payoff(node, in_list=False)
            return is_leaf and bool(place.path) and name[0].isalpha() and read_number(name) is None
        if name.isdecimal() and isinstance(node, int | float):
            raise mistake(
                place.offset,
                f"Is {quote(data)} at {place} a leaf with a name, or two numbers? "
                f"Write {{'name': {quote(name)}, 'value': {quote(node)}}}, or leave out the quotes.",
            )
        return read_number(name) is None

    def _is_payoff(self, data: Any, in_list: bool) -> bool:
        if isinstance(data, Mapping) or not (self.players or (in_list and isinstance(data, tuple))):
            return False
        if isinstance(data, range) and data[MAX_TREE_NODES:]:
            raise too_large()
        is_node = (isinstance(item, CONTAINERS) or getattr(item, "ndim", 0) or self._is_link(item) for item in data)
        return bool(data) and not any(is_node)

    def _listed(self, items: Sequence[Any], place: Place, first: int = 0) -> Draft:
        """The node whose children are the items from `first` on."""
        if not items:
            raise mistake(place.offset, f"The list at {place} is empty. Give it a child, or put a number there.")
        if len(place.path) >= MAX_LEVELS:
            raise too_deep()
        if items[MAX_TREE_NODES:]:
            raise too_large()
        in_list, offsets = not isinstance(items, tuple), self.offsets.get(id(items))
        children = []
        has_moves = None  # Whether a sibling is keyed by move. It is looked up when it is first needed.
        for index in range(first, len(items)):
            item, offset = items[index], offsets[index] if offsets else None
            if type(item) is int and abs(item) < TOO_LONG_TO_WRITE:  # Most nodes are, and need no more thought.
                children.append(Draft(item, offset))
                continue
            below = Place((*place.path, index), offset)
            if type(item) is list and item and type(item[0]) is not str and not self.players:  # Nor do most others.
                children.append(self._container(item, below))
                continue
            if isinstance(item, dict) and not is_full_form(item):
                has_moves = any(map(_has_several_moves, items)) if has_moves is None else has_moves
                if not has_moves:
                    [(key, entry)] = item.items()
                    children.append(self._named(self.read(entry, below, in_list=True), key, below))
                    continue
                refuse_listed_facts(item, below)
            children.append(self.read(item, below, in_list=in_list))
        self.meter.add(len(children))
        return Draft(None, place.offset).adopt(children)

    def _by_move(self, data: Mapping[Any, Any], place: Place) -> Draft:
        refuse_near_miss(data, place)
        offsets = {key: self.offset(data, index) for index, key in enumerate(data)}
        if any(map(is_field_word, data)):
            check_for_facts(offsets, f"a move at {place}", as_move(next(iter(data))), self.reading)
        if len(place.path) >= MAX_LEVELS:
            raise too_deep()
        children = []
        for key, item in data.items():
            below = Place((*place.path, key), offsets[key])
            child, move = self.read(item, below, in_list=True), read_move(key, below)
            if child.move is not None and child.move != move:
                raise mistake(below.offset, f"The node at {below} has a second move, {quote(child.move)}. Keep one.")
            gives_role = isinstance(key, str) and child.children and split_role(key)[1]
            if gives_role or (self.keys_are_names and not child.name):
                children.append(self._named(child, key, below))
            else:
                children.append(replace(child, move=move, is_full_form=False))
        self.meter.add(len(children))
        return Draft(offset=place.offset).adopt(children)

    def _named(self, draft: Draft, key: object, place: Place) -> Draft:
        if not self.keys_are_names:
            doubt_key_as_name(key, place, self.reading)
        return named_by_key(draft, key, place)

    def _full_form(self, data: Mapping[Any, Any], place: Place) -> Draft:
        """A dict with the keys of the full form. A key set to None counts as left out."""
        draft, seen = Draft(offset=place.offset, is_full_form=True), set()
        for index, (given, item) in enumerate(data.items()):
            here = Place(place.path, self.offset(data, index))
            if item is None or (key := standard_key(given)) is None:
                continue
            if key in seen:
                raise mistake(here.offset, f"The node at {place} gives its {key} twice, again as {given!r}. Keep one.")
            seen.add(key)
            if key != "children":
                set_field(draft, key, item, here)
            elif isinstance(children := _plain(item), Mapping) and not is_full_form(children):
                draft.adopt(self._by_move(children, here).children)
            elif not isinstance(children, list | tuple | range):
                raise mistake(here.offset, f"The children at {place} must be a list, not {quote(children)}.")
            elif children:
                draft.adopt(self._listed(children, here).children)
        if not draft.children and draft.value is None:
            raise mistake(place.offset, f"The node at {place} needs a 'value' or some 'children': {quote(data)}.")
        return draft


def _plain(data: Any) -> Any:
    """Python's own lists and numbers in place of numpy's."""
    if not hasattr(data, "tolist"):
        return data
    if getattr(data, "size", 0) > MAX_TREE_NODES:
        raise too_large()
    return data.tolist()


def has_lone_key(data: object) -> bool:
    """Whether this is a dict such as {"B": [3, 5]}, whose one key is none of the full form's."""
    return isinstance(data, Mapping) and len(data) == 1 and not is_full_form(data)


def _has_several_moves(data: object) -> bool:
    return isinstance(data, Mapping) and len(data) > 1 and not is_full_form(data)


def starts_with_name(data: object) -> bool:
    """Whether this is a list or a tuple with a word first, and something after it."""
    if not isinstance(data, list | tuple) or len(data) < 2 or not isinstance(data[0], str):
        return False
    return read_number(data[0]) is None and not NO_VALUE.fullmatch(data[0])
