"""Tells when the keys of a dict, though they are read as moves, were probably meant as something else."""

import re
from collections.abc import Iterable, Mapping
from math import isclose
from string import ascii_lowercase
from typing import Any

from minimax_viz.games.numbers import plain_number, read_number
from minimax_viz.trees.forms.drafts import Place
from minimax_viz.trees.forms.fields import KEYS, ROLES, is_full_form
from minimax_viz.trees.forms.labels import split_role
from minimax_viz.trees.forms.reading import Reading
from minimax_viz.words import quote

FIELD_WORDS = frozenset(
    {*KEYS, *ROLES, "type", "player", "turn", "level", "alpha", "beta"}
    | {"score", "val", "values", "utility", "payoff", "eval", "evaluation", "reward", "prob", "weight"}
    | {"child", "kids", "branches", "subtrees", "successors", "leaves", "nodes", "edges", "data", "tree", "root"}
    | {"depth", "ply", "plies", "branching", "players", "seed", "version", "title"}
    | {"utilities", "scores", "leaf_values", "is_max", "ismax", "maximizing", "maximising"}
)
"""What people call the facts about a node and the settings of a search, and hardly ever a move."""
DIRECTIONS = frozenset({"l", "m", "r", "left", "middle", "right", "up", "down"})


def doubt_keys(data: Mapping[Any, Any], place: Place, reading: Reading) -> None:
    """For any dict keyed by move: its keys may be facts about one node, or probabilities."""
    for key in data:
        if isinstance(key, str) and (key.strip().lower() in FIELD_WORDS or split_role(key)[1]):
            _doubt_move(key, place, reading)
    if are_probabilities(data):
        _doubt_move(next(iter(data)), place, reading)


def doubt_outermost_keys(data: Mapping[Any, Any], place: Place, reading: Reading) -> None:
    """The outermost dict may only wrap the tree, under its name or beside some settings."""
    subtrees = [key for key, entry in data.items() if isinstance(entry, list | tuple | Mapping)]
    if len(subtrees) != 1 or _are_plainly_moves(data):
        return
    if len(data) == 1 or _is_whole_tree(data[subtrees[0]]):
        key = quote(subtrees[0])
        reading.doubt(
            "key",
            place.offset,
            f"The key {key} is read as a move of the root, so what is under it starts a level lower. If that is the "
            f"whole tree, give it alone. If {key} is a move, say so, as in [{{'move': {key}, 'children': [3, 5]}}].",
        )


def doubt_listed_keys(data: Mapping[Any, Any], place: Place, reading: Reading) -> None:
    """A dict in a list usually describes one node: a name with what is below it, or facts of unlike kinds."""
    if is_full_form(data) or _are_plainly_moves(data):
        return
    numbers = [number for entry in data.values() if (number := plain_number(entry)) is not None]
    has_probability = any(0 < number < 1 for number in numbers) and not all(0 <= number <= 1 for number in numbers)
    if len(data) == 1 or 0 < len(numbers) < len(data) or has_probability:
        _doubt_move(next(iter(data)), place, reading)


def are_probabilities(labels: Iterable[object]) -> bool:
    """Whether these are all numbers between 0 and 1 that add up to about 1.

    >>> are_probabilities(["1/4", 0.75]), are_probabilities([0, 1])
    (True, False)
    """
    total = 0.0
    for label in labels:
        if (number := read_probability(label)) is None:
            return False
        total += number
    return isclose(total, 1, abs_tol=0.02)


def read_probability(label: object) -> float | None:
    """The number between 0 and 1 that a label gives, if it gives one.

    >>> [read_probability(label) for label in (0.25, "p = 1/4", "25%", 25)]
    [0.25, 0.25, 0.25, None]
    """
    if not isinstance(label, str):
        number = plain_number(label)
    elif (number := read_number(re.sub(r"^[pP] ?=|%$", "", label))) and label.endswith("%"):
        number /= 100
    return number if number is not None and 0 < number < 1 else None


def _are_plainly_moves(data: Mapping[Any, Any]) -> bool:
    """Whether there are several keys, and they are directions, or the first letters of the alphabet."""
    keys = [str(key).lower() for key in data]
    return len(keys) > 1 and (DIRECTIONS.issuperset(keys) or keys == list(ascii_lowercase[: len(keys)]))


def _is_whole_tree(entry: Any) -> bool:
    """Whether an entry has two levels or more in a form without moves, unlike the dict that holds it."""
    if isinstance(entry, Mapping):
        return is_full_form(entry) and "children" in entry
    return all(isinstance(child, list) for child in entry)


def _doubt_move(key: object, place: Place, reading: Reading) -> None:
    reading.doubt(
        "key",
        place.offset,
        f"The key {quote(key)} at {place} is read as a move, with a child of its own. If it is a name, a setting or a "
        "fact about a node, use only the keys 'name', 'value', 'role', 'probability' and 'children'. "
        f"If it is a move, say so, as in [{{'move': {quote(key)}, 'value': 3}}].",
    )
