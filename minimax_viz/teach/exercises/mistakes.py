"""The usual mistakes in tracing a search, and what to say about each. Practice and grading both draw on these."""

from typing import NamedTuple

from minimax_viz.games.chance import exact, rounded
from minimax_viz.record.cuts import calls_for_cut
from minimax_viz.record.log import Value
from minimax_viz.record.node import Node
from minimax_viz.record.rules import OTHER_LIMIT, OWN_LIMIT
from minimax_viz.story.captions.phrases import findable_name
from minimax_viz.story.notation.notation import Notation

SWAPPED = "MAX and MIN swapped"
WRONG_VALUE = "A wrong value"
SIGN = "A sign not flipped"
WEIGHTS = "A wrong average"
WRONG_ENTRY = "The wrong player’s entry"
WINDOW = "α or β not handed down"
LIMIT = "α or β wrongly updated"
MISSED = "A cut missed"
EARLY = "A cut too early"
TIES = "The other convention on ties"
BOUND = "A bound taken for a value"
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
    """How far off an answer may be."""
    is_rounded = isinstance(answer, float) and abs(answer) < 1e15 and not notation.numerals.is_exact(answer)
    return SLACK if is_rounded else 0


def value_slips(notation: Notation, node: Node, children: list[Node]) -> list[Slip]:
    """How one might go wrong in the value that a node has once it has heard from these children."""
    if node.goal == "chance":
        return _average_slips(node)
    here, slips = findable_name(node), []
    for child in reversed(children):
        if child.flips:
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


def inherited_slips(notation: Notation, node: Node, letter: str) -> list[Slip]:
    """How one might go wrong in the α or β that a node is entered with."""
    return [Slip(None, WINDOW, origin(notation, node, letter))]


def swap_slip(node: Node) -> Slip:
    """The slip whose answer is the window that a node is entered with, with both its ends the wrong way round."""
    alpha, beta = node.window_at(node.first)
    return Slip((beta, alpha), WINDOW, "You swapped α and β. They come down just as the parent has them.")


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
    else:
        reason = f"{value} came up as a bound itself, so {here}’s value may still end on either side of it."
    return Slip(None, WRONG_SIGN, reason)


def origin(notation: Notation, node: Node, letter: str) -> str:
    """Where the α or β that a node was entered with comes from."""
    index = "αβ".index(letter)
    limit = notation.write(node.window_at(node.first)[index])
    setters = (a for a in node.line[-2::-1] if a.window_at(node.first)[index] != a.window_at(a.first)[index])
    if setter := next(setters, None):
        levels = node.depth - setter.depth
        distance = {1: "its parent", 2: "two levels up", 3: "three levels up"}.get(levels, f"{levels} levels up")
        return f"{letter} = {limit} comes down from {findable_name(setter)}, {distance}."
    owner = "MAX" if letter == "α" else "MIN"
    return f"No {owner} node above {findable_name(node)} has a value yet, so {letter} is still {limit}."


def limit_slips(notation: Notation, node: Node, step: int, letter: str) -> list[Slip]:
    """How one might go wrong in a node's α or β after the update at `step`."""
    index, here, value = "αβ".index(letter), findable_name(node), notation.write(node.value_at(step))
    before, after = node.window_at(step - 1)[index], node.window_at(step)[index]
    if letter != OWN_LIMIT[node.goal]:
        only = f"{here} is a {notation.side(node)} node, and changes only {OWN_LIMIT[node.goal]}."
        return [Slip(node.value_at(step), SWAPPED, only), Slip(None, WINDOW, origin(notation, node, letter))]
    rules = node.recording.cut_rules
    if rules and not rules.update_first and calls_for_cut(node.recording.event(step)):
        reason = f"Here the test comes first. {rules.test(node.goal)} holds, so {letter} is left as it was."
        return [Slip(None, LIMIT, reason)]
    way, pick = ("rises", "max") if letter == "α" else ("falls", "min")
    if before != after:
        reason = f"{here} has the value {value}, and {letter} = {pick}({letter}, v), so {letter} {way}."
    else:
        reason = f"{letter} only ever {way}, and {value} does not pass {notation.write(before)}."
        if before == node.window_at(node.first)[index]:
            reason += f" {origin(notation, node, letter)}"
    return [Slip(None, LIMIT, reason)]


def cut_slip(notation: Notation, node: Node, step: int) -> Slip:
    """What is wrong with cutting after the update at `step` if the search goes on, or with going on if it cuts."""
    event, rules, letter = node.recording.event(step), node.recording.cut_rules, OTHER_LIMIT[node.goal]
    assert rules
    limit = event.beta if letter == "β" else event.alpha
    value, source, cuts = notation.write(event.value), origin(notation, node, letter), calls_for_cut(event)
    if event.value == limit:
        rule = f"this search cuts when {rules.test(node.goal)}, so a tie {'is' if cuts else 'is not'} enough"
        return Slip(None, TIES, f"{findable_name(node)}’s value {value} equals {letter}, and {rule}.")
    side = "below" if event.value < limit else "above"
    its_value = f"{source} {findable_name(node)}’s value {value}"
    if cuts:
        return Slip(None, MISSED, f"{its_value} is {side} that, so its other moves cannot matter.")
    return Slip(None, EARLY, f"{its_value} is still {side} that, so its next move may matter.")


def likeliest(slips: list[Slip], answer: Value) -> Slip:
    """The first slip that gives this answer, or else the one that stands for any."""
    return next(slip for slip in slips if slip.answer is None or slip.answer == answer)
