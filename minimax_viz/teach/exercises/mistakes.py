"""The usual mistakes in tracing a search, and what to say about those in values. Practice and grading use them."""

from typing import NamedTuple

from minimax_viz.games.chance import exact, rounded
from minimax_viz.record.log import Value
from minimax_viz.record.node import Node
from minimax_viz.story.captions.phrases import findable_name
from minimax_viz.story.notation.notation import Notation

SWAPPED = "MAX and MIN swapped"
WRONG_VALUE = "A wrong value"
SIGN = "A sign not flipped"
WEIGHTS = "A wrong average"
WRONG_ENTRY = "The wrong player’s entry"
WINDOW = "α or β not handed down"
NOT_UPDATED = "α or β not updated"
LIMIT = "α or β wrongly updated"
WRONG_LIMIT = "A wrong α or β"
MISSED = "A cut missed"
EARLY = "A cut too early"
TIE = "A tie"
ORDER = "Leaves out of order"
TIES = "The other convention on ties"
BOUND = "A bound taken for a value"
VALUE_FOR_BOUND = "A value taken for a bound"
WRONG_SIGN = "The wrong sign on a bound"

SLACK = 0.00501
"""An average that has to be rounded is right to two decimal places."""

WANTS = {"max": "larger", "min": "smaller"}


class Slip(NamedTuple):
    """A likely wrong answer. With an `answer` of None, it stands for any other."""

    answer: Value
    kind: str
    reason: str


def slack(notation: Notation, answer: Value) -> float:
    """How far off an answer may be. The number that the key has is always near enough."""
    is_rounded = isinstance(answer, float) and abs(answer) < 1e15 and not notation.numerals.is_exact(answer)
    return max(SLACK, 1.001 * notation.numerals.rounding_error(answer)) if is_rounded else 0


def is_near(notation: Notation, given: Value, right: Value) -> bool:
    """Whether an answer is right, as far as anyone could write it."""
    near = slack(notation, right)
    return bool(given == right or (near and not isinstance(given, tuple) and abs(given - right) < near))


def value_slips(notation: Notation, node: Node, children: list[Node]) -> list[Slip]:
    """How one might go wrong in the value that a node has once it has heard from these children."""
    if node.goal == "chance":
        return _average_slips(node)
    here, slips = findable_name(node), []
    for child in reversed(children):
        if child.flips and child.value != 0:
            reason = (
                f"The turn passes, so {findable_name(child)}’s {notation.final(child)} changes its sign on the way up."
            )
            slips.append(Slip(child.value, SIGN, reason))
    is_negamax = node.goal != node.role or children[-1].flips
    rule = "in negamax every node maximises" if is_negamax else f"{here} is a {notation.side(node)} node"
    offers = [child.offer for child in children]
    wrong_end, wrong_wish = (min(offers), "smaller") if node.goal == "max" else (max(offers), "larger")
    slips.append(Slip(wrong_end, SWAPPED, f"You took the {wrong_wish} value, but {rule}."))
    unchanged = f"That is only what {here} starts from. Any real value replaces it."
    slips.append(Slip(node.value_at(node.first), WRONG_VALUE, unchanged))
    clamped = f"That is α or β. {here} keeps its own best value, even one outside its window."
    slips += [Slip(limit, WRONG_VALUE, clamped) for limit in node.window_at(node.first)]
    slips.append(
        Slip(None, WRONG_VALUE, f"{here} keeps the {WANTS[node.goal]} of the value it has and the one that rises.")
    )
    return slips


def payoff_slip(notation: Notation, node: Node, right: Value, given: Value) -> Slip:
    """What is wrong with giving one payoff where max^n takes another."""
    own, player = node.player, notation.side(node)
    if given not in [child.value for child in node.children]:
        return Slip(None, WRONG_VALUE, f"{player} takes the whole payoff of one child, the best in its own entry.")
    ours, theirs = notation.write(right[own]), notation.write(given[own])
    if given[own] == right[own]:
        return Slip(None, TIE, f"Both give {player} {ours}, and a tie goes to the move searched first.")
    suits_another = any(entry > rival for entry, rival in zip(given, right, strict=True))
    reason = f"{player} compares only its own entries, and {ours} is more than {theirs}."
    return Slip(None, WRONG_ENTRY if suits_another else WRONG_VALUE, reason)


def _average_slips(node: Node) -> list[Slip]:
    values, here = [child.value for child in node.children], findable_name(node)
    total = sum(map(exact, values), exact(0))
    return [
        *(Slip(pick(values), WEIGHTS, f"{here} is a chance node: nobody chooses there.") for pick in (max, min)),
        Slip(rounded(total), WEIGHTS, "You added the values, but each must first be multiplied by its probability."),
        Slip(
            rounded(total / len(values)), WEIGHTS, "That is the plain average, but the outcomes are not equally likely."
        ),
        Slip(None, WEIGHTS, "Multiply each value by its probability, and add the products."),
    ]


def proved_sign(node: Node, latest: Node) -> str | None:
    """The bound that an open node's value is known to be, once it has heard from a child: "lower" or "upper"."""
    if latest == node.children[-1]:
        return None if node.bound == "exact" else node.bound
    sure = "lower" if node.goal == "max" else "upper"
    best = node.best_at(latest.last + 1)
    return sure if best and best.offer_bound in ("exact", sure) else None


def sign_slip(notation: Notation, node: Node, latest: Node) -> Slip:
    """What is wrong with any other sign in front of that value."""
    here, value = findable_name(node), notation.write(node.value_at(latest.last + 1))
    if bound := proved_sign(node, latest):
        words, way = ("at least", "raise") if bound == "lower" else ("at most", "lower")
        reason = f"{here} is worth {words} {value}: the leaves that have not been read could only {way} that."
    elif latest == node.children[-1]:
        reason = f"The leaves that were read settle {here}’s value exactly, so it needs no sign."
        return Slip(None, VALUE_FOR_BOUND, reason)
    else:
        reason = f"{value} came up as a bound itself, so {here}’s value may still end on either side of it."
    return Slip(None, WRONG_SIGN, reason)


def likeliest(slips: list[Slip], answer: Value) -> Slip:
    """The first slip that gives this answer, or else the one that stands for any."""
    return next(slip for slip in slips if slip.answer is None or slip.answer == answer)
