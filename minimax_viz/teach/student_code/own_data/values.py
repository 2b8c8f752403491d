"""Finds each call's value in its result, which may hold a move as well, or instead."""

from itertools import islice

from minimax_viz.errors import InputError
from minimax_viz.record.calls import Rule
from minimax_viz.teach.student_code.own_data.call_log import NO_CALL, CallLog
from minimax_viz.teach.student_code.own_data.call_tree import CallNode
from minimax_viz.teach.student_code.own_data.snapshots import written
from minimax_viz.teach.student_code.returns import Places, value_among
from minimax_viz.words import ordinal

CALLS_SAMPLED = 5_000
"""How many calls are looked at, to find where a tuple has its value."""


def likeliest_places(log: CallLog, root: CallNode) -> list[Places]:
    """Where the results have their values, by `returns` or by the run. If the run leaves that open, there are more."""
    calls = [node for node in islice(root.walk(), CALLS_SAMPLED) if node.call != NO_CALL]
    said = log.returns.places
    if said and said[0] == said[1]:
        return [said]
    if window := _places_in_window(log, calls) or said:
        return [window]
    longest = max((len(numbers) for numbers in log.numbers if isinstance(numbers, tuple)), default=1)
    merits = {(place, place): _merit(log, calls, (place, place)) for place in range(longest)}
    best = [places for places in merits if merits[places] == max(merits.values())]
    readings = {tuple(_value(log, node, places) for node in calls) for places in best}
    return best if len(readings) > 1 else best[:1]


def find_values(log: CallLog, root: CallNode, places: Places) -> None:
    """Give each node the number that its result has in these places."""
    for node in root.walk():
        node.value = _value(log, node, places)


def read_results(log: CallLog, root: CallNode) -> str:
    """Give each node its value, and return a note on where that was found, if it took any finding."""
    places, *others = likeliest_places(log, root)
    find_values(log, root, places)
    with_tuples = [node for node in root.walk() if node.call != NO_CALL and isinstance(log.numbers[node.call], tuple)]
    if with_tuples == [root] and root.children and not log.returns.places:
        # Only the root returns more than a number: its value and its move, or perhaps a row and a column.
        if not any(root.value in (value, -value) for value in root.values_below):
            root.value = None
        return ""
    if others:
        call = with_tuples[0].call
        raise InputError(
            f"{log.routines[call].name} returned {written(log.results[call])}, and this run does not show which entry "
            f"is the value. Say so with returns, as in returns=lambda result: result[{others[-1][0]}]."
        )
    if log.returns.places or not with_tuples:
        return ""
    if places[0] != places[1]:
        return "Results are read as with returns='alpha, beta'"
    return f"Values are each result’s {ordinal(places[0] + 1)} entry"


def may_be_move(log: CallLog, root: CallNode, rule_below: Rule | None) -> bool:
    """Whether the root's number may be its move: its call knows that it is the root, and the number names a move."""
    if not isinstance(log.results[root.call], int) or not _knows_it_is_the_root(log, root):
        return False
    takes_smallest = rule_below in (Rule.MAX, Rule.NEGAMAX, Rule.NEGAMAX_WITH_EXTRA_TURNS)
    best = min(root.values_below) if takes_smallest else max(root.values_below)
    best_indexes = [index for index, child in enumerate(root.children) if child.value == best]
    return root.value in best_indexes or root.worker in log.returned_a_move


def _knows_it_is_the_root(log: CallLog, root: CallNode) -> bool:
    """Whether it has an argument, such as a depth, that its children share and that no other call has as it does."""
    for name, own in log.named_arguments(root.call).items():
        if len({log.named_arguments(child.call).get(name) for child in root.children}) == 1:
            others = (node for node in root.walk() if node is not root)
            if all(log.named_arguments(node.call).get(name) != own for node in others):
                return True
    return False


def _value(log: CallLog, node: CallNode, places: Places) -> float | None:
    if node.call == NO_CALL:
        return None
    result = log.results[node.call]
    return result if isinstance(result, bool) else value_among(log.numbers[node.call], places, node.depth)


def _merit(log: CallLog, calls: list[CallNode], places: Places) -> tuple[int, bool, int]:
    """How much a place looks like the value's: it holds numbers, which differ from leaf to leaf and are handed up."""
    numbers = handed_up = 0
    at_leaves = set()
    for node in calls:
        if (value := _value(log, node, places)) is None:
            continue
        numbers += 1
        below = [number for child in node.children if (number := _value(log, child, places)) is not None]
        if not node.children:
            at_leaves.add(value)
        elif below and abs(value) in (abs(min(below)), abs(max(below))):
            handed_up += 1
    return numbers, len(at_leaves) > 1, handed_up


def _places_in_window(log: CallLog, calls: list[CallNode]) -> Places | None:
    """The places of the values, if the results are pairs (α, β). MAX hands back the β that it got, and MIN the α."""
    pairs = {}
    for node in calls:
        numbers = log.numbers[node.call]
        if isinstance(numbers, tuple) and len(numbers) == 2 and None not in numbers and numbers[0] != numbers[1]:
            pairs[node] = numbers
    if len({node.depth % 2 for node in pairs}) < 2:
        return None
    for places in ((0, 1), (1, 0)):  # The outermost call may be MAX's or MIN's.
        if all(_has_window_with(log, node, pair, kept=1 - places[node.depth % 2]) for node, pair in pairs.items()):
            return places
    return None


def _has_window_with(log: CallLog, node: CallNode, pair: tuple[float | None, ...], kept: int) -> bool:
    """Whether a call was given a window that has this one end in common with the pair that it returned."""
    window = log.window_of(node.call, node.worker)
    return bool(window) and window[kept] == pair[kept]
