"""Reads lists that start with their node's name, such as ["A", ["B", ("E", 3), ("F", 5)], ("C", 4)]."""

from collections.abc import Sequence
from typing import Any

from minimax_viz.games.numbers import plain_number
from minimax_viz.trees.forms.drafts import Draft, Place, mistake
from minimax_viz.trees.forms.fields import read_value
from minimax_viz.trees.forms.labels import split_role
from minimax_viz.trees.forms.nested import NestedReader, starts_with_name
from minimax_viz.words import quote


def is_named_list(data: Any) -> bool:
    """Whether this is a name and then children. A name and one other item is a named node, as in ("E", 3)."""
    return starts_with_name(data) and (len(data) > 2 or starts_with_name(data[1]))


class NamedListReader(NestedReader):
    """For a tree whose outermost list has a name. In any other, such a word is more likely a mistyped leaf."""

    def _is_payoff(self, data: Any, in_list: bool) -> bool:
        return not starts_with_name(data) and super()._is_payoff(data, in_list)

    def _listed(self, items: Sequence[Any], place: Place, first: int = 0) -> Draft:
        if not starts_with_name(items):
            return super()._listed(items, place)
        for item in items[1:]:
            if isinstance(item, list) and not starts_with_name(item) and not self._is_payoff(item, in_list=True):
                raise mistake(
                    place.offset,
                    f"Is {quote(items[0])} at {place} a name, or a leaf? The list {quote(item)} beside it has no name. "
                    "Start every list with a name, or write each leaf as a number.",
                )
        has_own_value = _has_own_value(items)
        draft = super()._listed(items, place, first=2 if has_own_value else 1)
        name, draft.role = split_role(items[0].strip())
        draft.name = name or None
        if has_own_value and items[1] is not None:
            draft.value = read_value(items[1], place)
            message = f"{quote(items[1])} at {place} is read as the estimate of {quote(items[0])} itself."
            self.reading.doubt("own value", place.offset, f"{message} If it is a leaf, give it a name.")
        if not place.path and not has_own_value and not any(child.children or child.name for child in draft.children):
            advice = "If it stands for a leaf, write that as a number. If it is a name, write (name, [children])"
            self.reading.doubt("name", place.offset, f"{quote(items[0])} is read as the root's name. {advice}.")
        return draft


def _has_own_value(items: Sequence[Any]) -> bool:
    """Whether a node has its own value or None before its children, as in MIT's 6.034: ("A", None, ("B", 3))."""
    if len(items) < 3:
        return False
    return items[1] is None or (plain_number(items[1]) is not None and all(map(starts_with_name, items[2:])))
