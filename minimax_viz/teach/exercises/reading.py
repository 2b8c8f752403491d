"""Reads one answer, as it is given in Python or typed in a cell of a spreadsheet."""

import re
from collections.abc import Iterable
from contextlib import suppress
from math import isnan
from typing import Any, NamedTuple

from minimax_viz.errors import InputError
from minimax_viz.games.numbers import plain_number, read_number
from minimax_viz.record.log import Value
from minimax_viz.record.node import Node
from minimax_viz.record.recording import NAMES_LISTED, Recording
from minimax_viz.trees.tree import has_payoffs
from minimax_viz.words import listing, quote

SIGNS = {"≤": "upper", "<=": "upper", "≥": "lower", ">=": "lower", "=": "exact"}
WORDS_FOR_NOTHING = ("", "-", "–", "—", "none", "nothing")
WORDS_FOR_SKIPPED = ("x", "×", "✗", "pruned", "skipped", "cut")
JOINING_WORDS = ("and", "&", "then")
WRITTEN_ID = re.compile(r"\(\s*(\d{1,9}\s*(,\s*\d{1,9}\s*)*,?\s*)?\)")
MIXED_NUMBER = re.compile(r"(?P<minus>[-−–]?)\s*(?P<whole>\d{1,15})\s+(?P<part>\d+/\d+)")
NAMED_LIMITS = re.compile(r"(α|alpha|a) ?[=:](?P<alpha>[^,;]+?)[,; ] ?(β|beta|b) ?[=:](?P<beta>.+)", re.IGNORECASE)
GROUPED_DIGITS = re.compile(r"\D*\d{1,3}(\s\d{3})+")


class Claim(NamedTuple):
    """A number or a payoff; and what a sign in front, as in "≤2", says of it."""

    value: Value
    bound: str | None = None


def is_blank(given: object) -> bool:
    """Whether a cell holds no answer. pandas reads an empty one as NaN."""
    if isinstance(given, str):
        return given.strip().lower() in WORDS_FOR_NOTHING
    return given is None or (isinstance(given, float) and isnan(given))


def says_skipped(given: object) -> bool:
    """Whether a cell is one that is right for a node that the search skips."""
    return is_blank(given) or (isinstance(given, str) and given.strip().lower() in WORDS_FOR_SKIPPED)


def read_node(recording: Recording, given: object) -> Node:
    """A node, by its id or by its name in any letter case."""
    if type(given) is int and str(given) in (node.name for node in recording.root.walk()):
        given = str(given)
    if isinstance(given, str):
        if name := _name_meant(recording, given):
            return recording.find(name)
        if not WRITTEN_ID.fullmatch(given.strip()):
            return recording.find(given)
        given = tuple(map(int, re.findall(r"\d+", given)))
    try:
        return recording.find(given)
    except InputError as error:
        names = [node.name for node in recording.root.walk()]
        raise InputError(f"{error} A name works too: {listing(names, 'or', NAMES_LISTED)}.") from None


def _name_meant(recording: Recording, text: str) -> str | None:
    names = [node.name for node in recording.root.walk()]
    alike = [name for name in names if str(name).casefold() == text.strip().casefold()]
    return text if text in names else alike[0] if len(set(alike)) == 1 else None


def read_node_or_leaf(recording: Recording, given: object) -> Node:
    """A node by its id or name; or else a leaf by its value, if no other leaf has that."""
    try:
        node = read_node(recording, given)
    except InputError as not_a_node:
        return _leaf_by_value(recording, given, not_a_node)
    if isinstance(given, int) and _leaves_worth(recording, given) not in ([], [node]):
        raise InputError(f"{given} is the name of one node and the value of another. Give '{given}' for the name.")
    return node


def _leaf_by_value(recording: Recording, given: object, not_a_node: InputError) -> Node:
    try:
        value = read_value(given, is_payoff=has_payoffs(recording.start)).value
    except InputError:
        raise not_a_node from None
    leaves = _leaves_worth(recording, value)
    if len(leaves) == 1:
        return leaves[0]
    if leaves:
        names = listing((f"{leaf.name} at {leaf.path}" for leaf in leaves), most=NAMES_LISTED)
        raise InputError(f"More than one leaf has the value {quote(value)}: {names}. Give a name or an id.") from None
    raise not_a_node if isinstance(value, tuple) else InputError(f"No leaf has the value {quote(value)}.") from None


def _leaves_worth(recording: Recording, value: Value) -> list[Node]:
    """The leaves that have a value in the tree, or as the search reads them: negamax may flip its sign."""
    leaves = (node for node in recording.root.walk() if node.leaf)
    return [leaf for leaf in leaves if leaf.score == value or (leaf.visit is not None and leaf.value == value)]


def listed_nodes(recording: Recording, option: str, given: Any) -> list[object]:
    """What stands for each node in a list or a line of text, or for one node by itself."""
    if isinstance(given, str) and _name_meant(recording, given):
        return [given]
    if is_blank(given):
        return []
    if isinstance(given, str):
        return [word for piece in _pieces(_unbracketed(recording, given)) for word in _words(recording, piece)]
    if plain_number(given) is not None:
        return [given]
    if not isinstance(given, Iterable):
        raise InputError(f"{option} must list nodes, as in ['I', 'J'] or [(1, 1), (1, 2)], not {quote(given)}.")
    if option == "pruned" and isinstance(given, tuple) and given:
        with suppress(InputError):
            return [recording.find(given).path]
    return [entry for entry in given if not is_blank(entry) or _name_meant(recording, str(entry))]


def _unbracketed(recording: Recording, text: str) -> str:
    """A line without its full stop and the brackets around it, unless those are of one node's id or payoff."""
    line = text.strip().removesuffix(".")
    with suppress(InputError):
        read_node_or_leaf(recording, line)
        return line
    around = re.fullmatch(r"\[(.*)\]|\{(.*)\}|\(([^()]*)\)", line, re.DOTALL)
    return around[around.lastindex or 0] if around else line


def _pieces(text: str) -> list[str]:
    """What stands between the commas or arrows of a line. An id is one piece."""
    inside = re.sub("->|→", ",", text)
    return [piece.strip() for piece in re.findall(r"\([^()]*\)|[^,;()]+|[()]", inside) if piece.strip()]


def _words(recording: Recording, piece: str) -> list[str]:
    if piece.startswith("(") or _name_meant(recording, piece):
        return [piece]
    return [word for word in piece.split() if word not in JOINING_WORDS or _name_meant(recording, word)]


def _entries(text: str) -> list[str]:
    """The numbers of a payoff or a window, with or without brackets."""
    inside = text.strip().strip("()[]")
    return re.split("[,;]", inside) if re.search("[,;]", inside) else inside.split()


def read_value(given: object, *, is_payoff: bool = False) -> Claim:
    """A number, perhaps with a sign; or a payoff."""
    if is_payoff and isinstance(given, str) and len(entries := _entries(given)) > 1:
        given = entries
    if isinstance(given, tuple | list):
        return Claim(tuple(read_value(entry).value for entry in given))
    sign, number = None, plain_number(given)
    if isinstance(given, str):
        sign = re.match(r"\s*([≤≥=]|<=|>=)", given)
        number = _typed_number(given[sign.end() if sign else 0 :].strip())
    if number is None:
        raise InputError(f"{quote(given)} is not a number. Answer with one such as 3, -inf or '≤2'.")
    return Claim(number, SIGNS[sign[1]] if sign else None)


def _typed_number(text: str) -> float | None:
    """A number that may have spaces in it, as "- 3", "4 1/2" and "1 000" have. "1 2" is none."""
    if (mixed := MIXED_NUMBER.fullmatch(text)) and (part := read_number(mixed["part"])) is not None:
        size = int(mixed["whole"]) + part
        return -size if mixed["minus"] else size
    if re.search(r"\d\s+\d", text) and not GROUPED_DIGITS.fullmatch(text):
        return None
    return read_number("".join(text.split()))


def ends_of_window(given: object) -> tuple[object, object]:
    """What stands for α and for β, in a pair or a line of text."""
    if isinstance(given, str) and (named := NAMED_LIMITS.fullmatch(given.strip().strip("()[]"))):
        return named["alpha"], named["beta"]
    ends = _entries(given) if isinstance(given, str) else given
    if not isinstance(ends, tuple | list) or len(ends) != 2:
        raise InputError(f"A window is a pair of α and β, such as (3, inf), not {quote(given)}.")
    return ends[0], ends[1]


def read_choice(root: Node, given: object) -> Node:
    """The root's child that a move, a name or an id stands for."""
    text = str(given).strip().casefold()
    for child in root.children:
        if given in (child.move, child.name, child.path) or text == str(child.name).casefold():
            return child
    for child in root.children:
        if text in (str(child.move).casefold(), str(child.path)):
            return child
    moves = listing((f"{child.move!r} (to {child.name})" for child in root.children), "or") or "none"
    raise InputError(f"{quote(given)} is no move of the root's. Its moves are {moves}.")
