"""Tells when the keys of a dict are no moves, but names, settings or facts about a node."""

from collections.abc import Mapping
from dataclasses import replace
from string import ascii_lowercase
from typing import Any

from minimax_viz.games.numbers import plain_number, read_number
from minimax_viz.trees.forms.drafts import Draft, Place, mistake
from minimax_viz.trees.forms.fields import KEYS, is_full_form, read_move, standard_key
from minimax_viz.trees.forms.headings import TREE_WORDS
from minimax_viz.trees.forms.labels import split_role
from minimax_viz.trees.forms.probabilities import read_probability
from minimax_viz.trees.forms.reading import Aside, Reading
from minimax_viz.words import listing, quote

SETTINGS = frozenset({"depth", "ply", "plies", "branching", "players", "seed", "version", "title"})
EVERYDAY_WORDS = frozenset({"turn", "level", "alpha", "beta", "score", "child", "root", "game"})
"""Those of the next that are also likely names and moves."""
FIELD_WORDS = frozenset(
    {*KEYS, *SETTINGS, *TREE_WORDS, *EVERYDAY_WORDS, "type", "player", "is_max", "ismax", "maximizing", "maximising"}
    | {"val", "utility", "payoff", "eval", "evaluation", "reward", "prob", "weight"}
    | {"kids", "branches", "subtrees", "successors", "nodes", "edges", "data"}
)
"""What people call the facts about a node and the settings of a search."""
DIRECTIONS = frozenset({"l", "m", "r", "left", "middle", "right", "up", "down"})

FULL_FORM = "use the full form, whose keys are 'name', 'value', 'role', 'probability' and 'children'"


def as_move(key: object) -> str:
    """How to write a key so that it is surely a move."""
    return f"write each child in full, as in [{{'move': {quote(key)}, 'children': [3, 5]}}]"


def named_by_key(draft: Draft, key: object, place: Place) -> Draft:
    """A node with the name and the role that its key gives. A number, or a second name, is its move."""
    draft = replace(draft, offset=place.offset, is_full_form=False)
    if not isinstance(key, str) or draft.name or read_probability(key) is not None:
        return replace(draft, move=read_move(key, place))
    name, role = split_role(key.strip())
    return replace(draft, name=name or None, role=draft.role or role)


def doubt_key_as_name(key: object, place: Place, reading: Reading) -> None:
    """In Python and JSON a key is usually a move. In YAML it is as plainly a name as a line of an outline is."""
    if reading.form != "YAML":
        advice = f"To confirm that, use the keys 'name' and 'role'. If it is a move from there, {as_move(key)}"
        message = f"The key {quote(key)} at {place} is read as that node's own name or role. {advice}."
        reading.doubt("key", place.offset, message)


def is_field_word(label: object) -> bool:
    """Whether a key or a name is one of those for facts and settings."""
    return isinstance(label, str) and label.strip().lower() in FIELD_WORDS


def check_for_facts(labels: Mapping[Any, int | None], taken_for: str, way_round: str, reading: Reading) -> None:
    """Refuse the labels of siblings if one is probably a fact about their parent. Each label comes with its offset."""
    suspects = list(filter(is_field_word, labels))
    for label in suspects:
        advice = f"If it is a setting or a fact about a node, leave it out or {FULL_FORM}. If not, {way_round}."
        if label.strip().lower() not in EVERYDAY_WORDS or len(suspects) == len(labels):
            raise mistake(labels[label], f"Is {quote(label)} {taken_for}? {advice}")
        reading.doubt("fact", labels[label], f"{quote(label)} is read as {taken_for}. {advice}")


def refuse_listed_facts(data: Mapping[Any, Any], place: Place) -> None:
    """A dict in a list probably describes one node if its entries are of unlike kinds, whatever its keys are."""
    if _are_plainly_moves(data):
        return
    numbers = [number for entry in data.values() if (number := plain_number(entry)) is not None]
    has_probability = any(0 < number < 1 for number in numbers) and not all(0 <= number <= 1 for number in numbers)
    if 0 < len(numbers) < len(data) or has_probability:
        raise mistake(
            place.offset,
            f"Are the keys {listing(map(quote, data), most=3)} at {place} facts about one node, or moves? "
            f"For facts, {FULL_FORM}. For moves, {as_move(next(iter(data)))}.",
        )


def has_one_subtree(data: object) -> bool:
    """Whether this is a dict with one entry that may be a tree, and others that may be settings."""
    return isinstance(data, Mapping) and len(data) > 1 and sum(map(_may_be_subtree, data.values())) == 1


def without_settings(data: Mapping[Any, Any], place: Place, reading: Reading) -> Any:
    """The tree of such a dict, if the rest are settings, as in {"depth": 2, "tree": ...}; otherwise the dict."""
    key = next(key for key, entry in data.items() if _may_be_subtree(entry))
    if standard_key(key) or _are_plainly_moves(data):
        return data
    others = [other for other in data if other != key]
    advice = f"If it is the whole tree, give it alone. If {quote(key)} is a move, {as_move(key)}."
    if str(key).lower() in (*TREE_WORDS, "root") or all(str(other).lower() in SETTINGS for other in others):
        reading.titles += [Aside(f"{other}: {data[other]}", place.offset) for other in others]
        beside = listing(map(quote, others), most=3)
        message = f"What is under {quote(key)} is read as the tree. Of {beside}, only who starts is ever used."
        reading.doubt("settings", place.offset, f"{message} {advice}")
        return data[key]
    if _is_whole_tree(data[key]):
        raise mistake(place.offset, f"Is what is under {quote(key)} the whole tree, with settings beside it? {advice}")
    return data


def _may_be_subtree(entry: object) -> bool:
    """Whether this is a list or a dict, but not a list of words such as ["min", "max"]."""
    if isinstance(entry, list | tuple):
        return not all(isinstance(item, str) and read_number(item) is None for item in entry)
    return isinstance(entry, Mapping)


def _are_plainly_moves(data: Mapping[Any, Any]) -> bool:
    """Whether there are several keys, and they are directions, or the first letters of the alphabet."""
    keys = [str(key).lower() for key in data]
    return len(keys) > 1 and (DIRECTIONS.issuperset(keys) or keys == list(ascii_lowercase[: len(keys)]))


def _is_whole_tree(entry: Any) -> bool:
    """Whether an entry has two levels or more in a form without moves, unlike the dict that holds it."""
    if isinstance(entry, Mapping):
        return is_full_form(entry) and "children" in entry
    return all(isinstance(child, list) for child in entry)
