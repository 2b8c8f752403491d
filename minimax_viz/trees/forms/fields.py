"""The keys of the full form, and how what is under each of them is read."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from minimax_viz.errors import unknown
from minimax_viz.games.numbers import TOO_LONG_TO_WRITE, plain_number, read_number, why_no_number
from minimax_viz.games.position import Move
from minimax_viz.trees.forms.drafts import Draft, Payoff, Place, mistake
from minimax_viz.trees.forms.probabilities import read_probability
from minimax_viz.words import quote

ROLES = ("max", "min", "chance")
KEYS = ("name", "move", "value", "role", "probability", "children")
SYNONYMS = {"id": "name", "label": "name"}
NO_VALUE = re.compile(r"[+-]?nan|none|null|nil|undefined|true|false|n/?a|[-?\s]*+", re.IGNORECASE)
"""What programs and spreadsheets put in place of a number. It is never taken for a name or a title."""
MOST_MOVE_LEVELS = 5
"""How deep the tuples of one move may be nested."""


def standard_key(given: object) -> str | None:
    """The key of the full form that is meant, in whichever letter case; None for any other key."""
    key = given.strip().lower() if isinstance(given, str) else ""
    return key if key in KEYS else SYNONYMS.get(key)


def is_full_form(data: Mapping[Any, Any]) -> bool:
    """Whether a dict describes one node, rather than listing moves or nodes."""
    return all(map(standard_key, data))


def refuse_near_miss(data: Mapping[Any, Any], place: Place) -> None:
    """Refuse to read the keys of a dict as moves if it may well be the full form with a slip in it."""
    if culprits := [key for key in data if standard_key(key) or _is_misspelt(key)]:
        stranger = next(key for key in (*culprits, *data) if not standard_key(key))
        raise mistake(
            place.offset,
            f"The dict at {place} may describe one node, or be keyed by move. If it is a node: "
            f"{unknown('key', stranger, KEYS)} If its keys are moves, write each child in full, "
            f"as in [{{'move': {quote(culprits[0])}, 'value': 3}}, ...].",
        )


def _is_misspelt(key: object) -> bool:
    word = key.lower() if isinstance(key, str) and len(key) < 12 else ""
    return word.startswith(("ch", "va")) and bool(get_close_matches(word, ("children", "value"), cutoff=0.75))


def set_field(draft: Draft, key: str, given: Any, place: Place) -> None:
    """Note one fact about a node: any but its children."""
    match key:
        case "name":
            if isinstance(given, list | Mapping):
                raise mistake(place.offset, f"The name at {place} is {quote(given)}. Use a word or a number.")
            draft.name = str(given) if str(given).strip() else None
        case "move":
            draft.move = read_move(given, place)
        case "value":
            draft.value = read_value(given, place)
        case "role":
            draft.role = _own_role(given, place)
        case "probability":
            draft.probability = read_probability(given) or as_number(given, "The probability", place)


def read_role(given: object, where: str, offset: int | None = None) -> str:
    """A role in any letter case."""
    if (role := str(given).strip().lower()) not in ROLES:
        raise mistake(offset, f"In {where}: {unknown('role', given, ROLES)}")
    return role


def _own_role(given: object, place: Place) -> str:
    """A node's role. In a tree of payoffs, the root's says who starts, as in "player 2"."""
    if player := re.fullmatch(r"player ?([1-9][0-9]{0,7})", str(given).strip().lower()):
        return f"player {player[1]}"
    return read_role(given, f"the node at {place}", place.offset)


def read_move(given: Any, place: Place, level: int = 0) -> Move:
    """A move that can be looked up. JSON has no tuples, so a list stands for one."""
    if type(given) in (list, tuple) and level < MOST_MOVE_LEVELS:
        return tuple(read_move(part, place, level + 1) for part in given)
    try:
        hash(given)
    except TypeError:
        raise mistake(place.offset, f"The move at {place} is {quote(given)}. Use a word or a number.") from None
    return given


def read_value(given: Any, place: Place) -> float | Payoff:
    """A number, or a payoff with a number for each player."""
    given = given.tolist() if hasattr(given, "tolist") else given
    if not isinstance(given, list | tuple | range):
        return as_number(given, "The value", place)
    if len(given) < 2:
        raise mistake(
            place.offset,
            f"The payoff at {place} is {quote(given)}, but needs a number for each of two or more players.",
        )
    return tuple([as_number(entry, "An entry of the payoff", place) for entry in given])


def as_number(given: object, subject: str, place: Place) -> float:
    """Any real number, or the text of one."""
    number = read_number(given) if isinstance(given, str) else plain_number(given)
    if isinstance(number, int) and abs(number) >= TOO_LONG_TO_WRITE:
        raise mistake(place.offset, f"{subject} at {place} has over 4,000 digits. Use a smaller number, or inf.")
    if number is not None:
        return number
    advice = "Use one such as 3, -2.5 or inf"
    if isinstance(given, set | frozenset):
        advice = "A set keeps no order, so put children in a list"
    raise mistake(place.offset, f"{subject} at {place} is {quote(given)}, which {why_no_number(given)}. {advice}.")
