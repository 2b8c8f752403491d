"""The usual mistakes with α and β and with cuts, and what to say about each."""

from minimax_viz.record.cuts import calls_for_cut
from minimax_viz.record.node import Node
from minimax_viz.record.rules import OTHER_LIMIT, OWN_LIMIT
from minimax_viz.story.captions.phrases import findable_name
from minimax_viz.story.notation.notation import Notation
from minimax_viz.teach.exercises.mistakes import (
    EARLY,
    LIMIT,
    MISSED,
    NOT_UPDATED,
    SWAPPED,
    TIES,
    WINDOW,
    WRONG_LIMIT,
    Slip,
)


def limit_at(node: Node, step: int, letter: str) -> float:
    """The α or the β that a node holds at a step."""
    return node.window_at(step)["αβ".index(letter)]


def inherited_slips(notation: Notation, node: Node, letter: str) -> list[Slip]:
    """How one might go wrong in the α or β that a node is entered with. Some keep that of a node further up."""
    reason, right = origin(notation, node, letter), limit_at(node, node.first, letter)
    older = dict.fromkeys(limit_at(above, above.first, letter) for above in node.line)
    return [*(Slip(limit, WINDOW, reason) for limit in older if limit != right), Slip(None, WRONG_LIMIT, reason)]


def swap_slip(node: Node) -> Slip:
    """The slip whose answer is the window that a node is entered with, with both its ends the wrong way round."""
    alpha, beta = node.window_at(node.first)
    return Slip((beta, alpha), WINDOW, "You swapped α and β. They come down just as the parent has them.")


def origin(notation: Notation, node: Node, letter: str) -> str:
    """Where the α or β that a node was entered with comes from."""
    limit, here = notation.write(limit_at(node, node.first, letter)), findable_name(node)
    if node.parent is None:
        return f"The root starts with {letter} = {limit}."
    for above in reversed(node.line[:-1]):
        if limit_at(above, node.first, letter) != limit_at(above, above.first, letter):
            levels = node.depth - above.depth
            distance = {1: "its parent", 2: "two levels up", 3: "three levels up"}.get(levels, f"{levels} levels up")
            return f"{letter} = {limit} comes down from {findable_name(above)}, {distance}."
    owner, beyond = ("max", "more") if letter == "α" else ("min", "less")
    if any(each.parent and each.parent.goal == owner and each.rank > 0 for each in node.line):
        return f"No {owner.upper()} node above {here} has found {beyond} than {limit}, so {letter} is still that."
    return f"No {owner.upper()} node above {here} has a value yet, so {letter} is still {limit}."


def limit_slips(notation: Notation, node: Node, step: int, letter: str) -> list[Slip]:
    """How one might go wrong in a node's α or β after the update at `step`."""
    here, value = findable_name(node), node.value_at(step)
    if letter != OWN_LIMIT[node.goal]:
        only = f"{here} is a {notation.side(node)} node, and changes only {OWN_LIMIT[node.goal]}."
        return [
            *inherited_slips(notation, node, letter)[:-1],
            Slip(value, SWAPPED, only),
            _kept(notation, node, letter),
        ]
    rules, slips = node.recording.cut_rules, []
    is_left = rules and not rules.update_first and calls_for_cut(node.recording.event(step))
    if rules and is_left:
        reason = f"Here the test comes first. {rules.test(node.goal)} holds, so {letter} is left as it was."
        slips.append(Slip(value, LIMIT, reason))
    movers = children_that_moved(node, step, letter)
    if movers:
        way, pick = ("rises", "max") if letter == "α" else ("falls", "min")
        limit = notation.write(limit_at(node, step, letter))
        reason = (
            f"{here}’s value {way} to {limit} with {findable_name(movers[-1])}, and {letter} = {pick}({letter}, v), "
            f"so {letter} {way} to that too."
        )
        slips += [Slip(limit_at(node, child.first, letter), NOT_UPDATED, reason) for child in movers]
        return [*slips, Slip(None, LIMIT, reason)]
    slips += inherited_slips(notation, node, letter)[:-1]
    if is_left:
        return [*slips, _kept(notation, node, letter)]
    way, beyond = ("rises", "above") if letter == "α" else ("falls", "below")
    relation = "only equals" if value == limit_at(node, step, letter) else f"is not {beyond}"
    reason = f"{letter} only ever {way}, and {here}’s value {notation.write(value)} {relation} it."
    return [*slips, Slip(None, LIMIT, f"{origin(notation, node, letter)} {reason}")]


def children_that_moved(node: Node, step: int, letter: str) -> list[Node]:
    """The children whose values have changed a node's α or β, up to a step."""
    heard = (child for child in node.children if child.visit is not None and child.last < step)
    return [child for child in heard if limit_at(node, child.last + 1, letter) != limit_at(node, child.first, letter)]


def _kept(notation: Notation, node: Node, letter: str) -> Slip:
    return Slip(None, WRONG_LIMIT, f"{origin(notation, node, letter)} {findable_name(node)} leaves it as it is.")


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
