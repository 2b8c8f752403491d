"""Finds the probabilities that people write outside the full form: on edges, as keys, or in pairs with values."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from unicodedata import normalize

from minimax_viz.errors import InputError
from minimax_viz.games.chance import share_out
from minimax_viz.games.numbers import plain_number, read_number
from minimax_viz.trees.forms.drafts import Draft, mistake
from minimax_viz.trees.forms.reading import Reading
from minimax_viz.words import listing, quote

_IN_LABEL = re.compile(r"(?<![\w.])(?:[\d.]++\ ?%|0?\.\d++|^0,\d++|\d++/\d++|[¼-¾⅐-⅞])")
IN_FULL = (
    "For an outcome, write {'probability': 0.9, 'value': 10}. "
    "For a node with two leaves, write {'children': [0.9, 10]}."
)


def read_probability(label: object) -> float | None:
    """The number from 0 to 1 that a label gives, if it gives one.

    >>> [read_probability(label) for label in (0.25, "p = 1/4", "25%", 25)]
    [0.25, 0.25, 0.25, None]
    """
    if not isinstance(label, str):
        number = plain_number(label)
    else:
        spelt = normalize("NFKC", label).replace("⁄", "/").replace(",", ".")  # As "¼" and "0,25" need.
        if (number := read_number(re.sub(r"^[pP] ?=|%$", "", spelt))) and label.endswith("%"):
            number /= 100
    return number if number is not None and 0 <= number <= 1 else None


def are_probabilities(labels: Iterable[object]) -> bool:
    """Whether these are all fractions that add up to 1, but for rounding.

    >>> are_probabilities(["1/4", 0.75]), are_probabilities([0, 1])
    (True, False)
    """
    numbers = []
    for label in labels:
        if (number := read_probability(label)) in (None, 0, 1):
            return False
        numbers.append(number)
    try:
        return bool(share_out(numbers, "a node"))
    except InputError:
        return False


def with_probabilities(outcomes: Sequence[Draft], parent: str, reading: Reading) -> Sequence[Draft]:
    """The children of a chance node, with any probabilities that stand in their moves or beside their values."""
    if any(outcome.is_full_form or outcome.probability is not None for outcome in outcomes):
        return outcomes
    if any(_probability_in_move(outcome) is not None for outcome in outcomes):
        return [_with_probability_from_move(outcome, parent) for outcome in outcomes]
    if all(len(outcome.children) == 2 and not outcome.name for outcome in outcomes):
        return _from_pairs(outcomes, parent, reading)
    if plain_number(outcomes[0].move) is not None and are_probabilities(outcome.value for outcome in outcomes):
        question = f"Are the keys of chance node {parent} its values, and the entries their probabilities?"
        raise mistake(outcomes[0].offset, f"{question} Then swap them. If not, write each child in full, with 'move'.")
    return outcomes


def refuse_probabilities_as_moves(children: Sequence[Draft], parent: str) -> None:
    """For a node that is no chance node. To make it one would leave open whose the levels below it are."""
    if not children[0].is_full_form and are_probabilities(child.move for child in children):
        moves = listing((quote(child.move) for child in children), most=3)
        raise mistake(
            children[0].offset,
            f"Are {moves} probabilities? Then give node {parent} the role 'chance', or say whose each level is, as in "
            "roles=('max', 'chance'). If they are moves, give each as its child's 'move'.",
        )


def _probability_in_move(outcome: Draft) -> float | None:
    """That of a move such as 0.9, "90%" or "win (9/10)". A whole number may as well be the face of a die."""
    if isinstance(outcome.move, str):
        found = _IN_LABEL.search(outcome.move)
        return read_probability(found[0]) if found else None
    return read_probability(outcome.move) if isinstance(outcome.move, float) else None


def _with_probability_from_move(outcome: Draft, parent: str) -> Draft:
    if (probability := read_probability(outcome.move)) is not None:
        return replace(outcome, move=None, probability=probability)
    if (probability := _probability_in_move(outcome)) is None:
        message = f"Only some moves of chance node {parent} give a probability. Give each one, as in 0.9 or 90%."
        raise mistake(outcome.offset, message)
    return replace(outcome, probability=probability)


def _from_pairs(pairs: Sequence[Draft], parent: str, reading: Reading) -> Sequence[Draft]:
    """The outcomes of [[0.9, 10], [0.1, 0]], or of [[10, 0.9], [0, 0.1]]."""
    firsts, seconds = ([pair.children[place] for pair in pairs] for place in (0, 1))
    for chances, outcomes in ((firsts, seconds), (seconds, firsts)):
        numbers = [chance.value for chance in chances]
        if not all(isinstance(number, float) and 0 <= number <= 1 for number in numbers):
            continue
        subject, adds_up = f"pairs below chance node {parent}", are_probabilities(numbers) or numbers == [1]
        if adds_up and not all(_is_fraction(outcome.value) for outcome in outcomes):
            reading.doubt("pairs", pairs[0].offset, f"The {subject} are read as probabilities with values. {IN_FULL}")
            return [
                replace(outcome, move=pair.move, probability=read_probability(number))
                for pair, number, outcome in zip(pairs, numbers, outcomes, strict=True)
            ]
        may_have_slip = len(pairs) > 1 and not any(isinstance(outcome.value, float) for outcome in outcomes)
        if adds_up or may_have_slip:
            question = f"Are the {subject} nodes, or probabilities with values? Those must add up to 1."
            raise mistake(pairs[0].offset, f"{question} {IN_FULL}")
    return pairs


def _is_fraction(value: object) -> bool:
    return isinstance(value, float) and 0 < value < 1
