"""Uniform trees, in which every inner node has the same number of children: from given leaves, or random ones."""

from collections.abc import Callable, Iterable
from itertools import islice
from random import Random
from typing import Any, TypeVar

from minimax_viz.errors import InputError
from minimax_viz.limits import MAX_LEVELS, MAX_TREE_NODES
from minimax_viz.progress import Meter
from minimax_viz.trees.forms.drafts import Draft, too_deep, too_large
from minimax_viz.words import count

T = TypeVar("T")

LEAF_VALUES = 21
"""A random leaf is one of so many, from 0."""


def nested_lists(values: Iterable[Any], branching: int) -> Any:
    """The uniform tree with these leaves. There may be any number of them, so only as many as could fit are taken."""
    most = MAX_TREE_NODES * (branching - 1) // branching
    if isinstance(values, range) and values[most:]:
        raise too_large()
    leaves = list(islice(values, most + 1))
    if len(leaves) > most:
        raise too_large()
    return group(leaves, branching, list)


def group(level: list[T], branching: int, join: Callable[[list[T]], T]) -> T:
    """Join so many neighbours at a time, level upon level, until only the root is left."""
    full = 1
    while full < len(level):
        full *= branching
    if full != len(level):
        fits = f"{full // branching} or {full}" if level else f"{branching} or {branching**2}"
        leaves = count(len(level), "leaf", "leaves")
        raise InputError(f"{leaves} do not fill a tree with branching {branching}; {fits} would.")
    while len(level) > 1:
        level = [join(level[start : start + branching]) for start in range(0, len(level), branching)]
    return level[0]


def random_draft(depth: int, branching: int, players: int | None, seed: int | None) -> Draft:
    """A uniform tree whose leaves are drawn from left to right."""
    if depth > MAX_LEVELS:
        raise too_deep()
    size = sum(branching**level for level in range(depth + 1))
    if size * (players or 1) > MAX_TREE_NODES:
        raise too_large()
    draw = Random(seed).random  # Of Python's generator, only `random()` is promised to stay the same.

    def grow(levels: int) -> Draft:
        if levels:
            meter.add(branching)
            return Draft().adopt([grow(levels - 1) for _ in range(branching)])
        if players:
            return Draft(tuple([int(draw() * LEAF_VALUES) for _ in range(players)]))
        return Draft(int(draw() * LEAF_VALUES))

    with Meter("Choosing the leaves", "nodes", size) as meter:
        return grow(depth)
