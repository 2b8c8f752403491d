"""The usual mistakes in tracing a search, and what to say about each. Practice and grading both draw on these."""

from typing import NamedTuple

from minimax_viz.games.chance import exact, rounded
from minimax_viz.record.log import Value
from minimax_viz.record.node import Node
from minimax_viz.story.captions.alphabeta import OTHER_LIMIT, OWN_LIMIT, AlphaBetaNarrator
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import called_by_name as named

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

SLACK = 0.00501
"""An average that has to be rounded is right to two decimal places."""

WANTS = {"max": "larger", "min": "smaller"}


class Slip(NamedTuple):
    """A likely wrong answer. With an `answer` of None, it stands for any other."""

    answer: Value
    kind: str
    reason: str


def slack(narrator: Narrator, answer: Value) -> float:
    """How far off an answer may be."""
    is_rounded = isinstance(answer, float) and abs(answer) < 1e15 and not narrator.numerals.is_exact(answer)
    return SLACK if is_rounded else 0


def value_slips(narrator: Narrator, node: Node, children: list[Node]) -> list[Slip]:
    """How one might go wrong in the value that a node has once it has heard from these children."""
    if node.goal == "chance":
        return _average_slips(node)
    offers, here = [child.offer for child in children], named(node)
    rule = (
        f"{here} is a {narrator.side(node)} node"
        if node.goal == node.role and not children[-1].flips
        else "in negamax every node maximises"
    )
    other = "min" if node.goal == "max" else "max"
    slips = [
        Slip(c.value, SIGN, f"The turn passes, so {named(c)}’s {narrator.final(c)} changes its sign on the way up.")
        for c in children[::-1]
        if c.flips
    ]
    slips.append(
        Slip((min if node.goal == "max" else max)(offers), SWAPPED, f"You took the {WANTS[other]} value, but {rule}.")
    )
    slips.append(
        Slip(
            node.value_at(node.first), WRONG_VALUE, f"That is only what {here} starts from. Any real value replaces it."
        )
    )
    for limit in node.window_at(node.first):
        slips.append(
            Slip(limit, WRONG_VALUE, f"That is α or β. {here} keeps its own best value, even one outside its window.")
        )
    return [
        *slips,
        Slip(None, WRONG_VALUE, f"{here} keeps the {WANTS[node.goal]} of the value it has and the one that rises."),
    ]


def _average_slips(node: Node) -> list[Slip]:
    values, here = [child.value for child in node.children], named(node)
    total = sum(map(exact, values), exact(0))
    return [
        *(Slip(pick(values), WEIGHTS, f"{here} is a chance node: nobody chooses there.") for pick in (max, min)),
        Slip(rounded(total), WEIGHTS, "You added the values, but each must first be multiplied by its probability."),
        Slip(
            rounded(total / len(values)), WEIGHTS, "That is the plain average, but the outcomes are not equally likely."
        ),
        Slip(None, WEIGHTS, "Multiply each value by its probability, and add the products."),
    ]


def inherited_slips(narrator: Narrator, node: Node, letter: str) -> list[Slip]:
    """How one might go wrong in the α or β that a node is entered with."""
    other = node.window_at(node.first)[letter == "α"]
    swapped = Slip(other, WINDOW, "You swapped α and β. They come down just as the parent has them.")
    return [swapped, Slip(None, WINDOW, origin(narrator, node, letter))]


def origin(narrator: Narrator, node: Node, letter: str) -> str:
    """Where the α or β that a node was entered with comes from."""
    index = "αβ".index(letter)
    limit = narrator.write(node.window_at(node.first)[index])
    setters = (a for a in node.line[-2::-1] if a.window_at(node.first)[index] != a.window_at(a.first)[index])
    if setter := next(setters, None):
        levels = node.depth - setter.depth
        distance = {1: "its parent", 2: "two levels up", 3: "three levels up"}.get(levels, f"{levels} levels up")
        return f"{letter} = {limit} comes down from {named(setter)}, {distance}."
    owner = "MAX" if letter == "α" else "MIN"
    return f"No {owner} node above {named(node)} has a value yet, so {letter} is still {limit}."


def limit_slips(narrator: AlphaBetaNarrator, node: Node, step: int, letter: str) -> list[Slip]:
    """How one might go wrong in a node's α or β after the update at `step`."""
    index, here, value = "αβ".index(letter), named(node), narrator.write(node.value_at(step))
    before, after = node.window_at(step - 1)[index], node.window_at(step)[index]
    if letter != OWN_LIMIT[node.goal]:
        only = f"{here} is a {narrator.side(node)} node, and changes only {OWN_LIMIT[node.goal]}."
        return [Slip(node.value_at(step), SWAPPED, only), Slip(None, WINDOW, origin(narrator, node, letter))]
    if not narrator.update_first and narrator.crossed(narrator.recording.event(step)):
        return [
            Slip(
                None,
                LIMIT,
                f"Here the test comes first. {narrator.rule(node.goal)} holds, so {letter} is left as it was.",
            )
        ]
    way, pick = ("rises", "max") if letter == "α" else ("falls", "min")
    if before != after:
        return [
            Slip(None, LIMIT, f"{here} has the value {value}, and {letter} = {pick}({letter}, v), so {letter} {way}.")
        ]
    held = origin(narrator, node, letter) if before == node.window_at(node.first)[index] else ""
    return [
        Slip(
            None, LIMIT, f"{letter} only ever {way}, and {value} does not pass {narrator.write(before)}. {held}".strip()
        )
    ]


def cut_slip(narrator: AlphaBetaNarrator, node: Node, step: int) -> Slip:
    """What is wrong with cutting after the update at `step` if the search goes on, or with going on if it cuts."""
    event, letter = narrator.recording.event(step), OTHER_LIMIT[node.goal]
    limit = event.beta if letter == "β" else event.alpha
    value, source, cuts = narrator.write(event.value), origin(narrator, node, letter), narrator.crossed(event)
    if event.value == limit:
        rule = f"this search cuts when {narrator.rule(node.goal)}, so a tie {'is' if cuts else 'is not'} enough"
        return Slip(None, TIES, f"{named(node)}’s value {value} equals {letter}, and {rule}.")
    side = "below" if event.value < limit else "above"
    if cuts:
        return Slip(
            None, MISSED, f"{source} {named(node)}’s value {value} is {side} that, so its other moves cannot matter."
        )
    return Slip(
        None, EARLY, f"{source} {named(node)}’s value {value} is still {side} that, so its next move may matter."
    )


def likeliest(slips: list[Slip], answer: Value) -> Slip:
    """The first slip that gives this answer, or else the one that stands for any."""
    return next(slip for slip in slips if slip.answer is None or slip.answer == answer)
