"""Works out each call's value, and by which rule that follows from its children's."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from math import isclose

from minimax_viz.teach.student_code.own_data.call_log import NO_CALL, CallLog
from minimax_viz.teach.student_code.own_data.call_tree import CallNode
from minimax_viz.teach.student_code.own_data.windows import window_of
from minimax_viz.teach.student_code.returns import Places, value_among

RULES = ("max", "min", "negamax", "average")
EXPECTED_BELOW = {"max": "min", "min": "max", "negamax": "negamax", "average": "max"}
CALLS_SAMPLED = 2_000
"""How many inner calls are looked at, to find where a tuple has its value."""


def rules_that_fit(value: float | None, below: Sequence[float | None]) -> list[str]:
    """Each rule that gives a value from those of the children that returned one.

    >>> rules_that_fit(3, [3, 8]), rules_that_fit(0, [0, 4]), rules_that_fit(0, [-6, -8])
    (['min'], ['min', 'negamax'], [])
    """
    numbers = [number for number in below if number is not None]
    if value is None or not numbers:
        return []
    outcomes = {"max": max(numbers), "min": min(numbers), "negamax": -min(numbers)}
    fitting = [rule for rule, outcome in outcomes.items() if outcome == value]
    with suppress(OverflowError):
        if isclose(value, sum(numbers) / len(numbers), abs_tol=1e-12):
            fitting.append("average")
    return fitting


def find_values(log: CallLog, root: CallNode) -> None:
    """Give each node its value."""
    places = _likeliest_places(log, root)
    for node in root.walk():
        node.value = _value(log, node, places)


def _value(log: CallLog, node: CallNode, places: Places) -> float | None:
    return None if node.call == NO_CALL else value_among(log.numbers[node.call], places, node.depth)


def _likeliest_places(log: CallLog, root: CallNode) -> Places:
    """Where the tuples have their values, as far as `returns` leaves that open: where most calls follow a rule."""
    sample = list(islice((node for node in root.walk() if node.children), CALLS_SAMPLED)) or [root]
    if places := log.returns.places:
        candidates = [places, (places[1], places[0])]  # The outermost call may be MIN's.
    else:
        longest = max((len(numbers) for numbers in log.numbers if isinstance(numbers, tuple)), default=1)
        candidates = [(place, place) for place in range(longest)]

    def merit(places: Places) -> tuple[int, int]:
        """How many results have a number there; then how many calls choose by a rule, less those that follow none."""
        choices = numbers = 0
        for node in sample:
            below = [_value(log, child, places) for child in node.children]
            numbers += len(below) - below.count(None)
            if not rules_that_fit(_value(log, node, places), below):
                choices -= 1
            elif len(set(below)) > 1:
                choices += 1
        return numbers, choices

    return max(candidates, key=merit)


def find_rules(log: CallLog, root: CallNode) -> None:
    """Give each inner node that has a value its rule, and each inner node the usual rule of its kind."""
    inner = [node for node in root.walk() if node.children and node.call != NO_CALL]
    fitting = {node: rules_that_fit(node.value, [child.value for child in node.children]) for node in inner}
    tallies: dict[object, Counter[str]] = defaultdict(Counter)
    even_and_odd: tuple[Counter[str], Counter[str]] = (Counter(), Counter())
    for node in inner:
        for tally in (*(tallies[group] for group in _groups(log, node)), even_and_odd[node.depth % 2]):
            for rule in fitting[node]:
                tally[rule] += 1
    by_alternation = [_opposites(even_and_odd[1]), _opposites(even_and_odd[0])]

    expected = dict.fromkeys(root.children, "min") if root.call == NO_CALL else {root: "max"}
    for node in inner:
        own_tallies = [*(tallies[group] for group in _groups(log, node)), by_alternation[node.depth % 2]]
        node.usual_rule = _commonest(fitting[node] or RULES, own_tallies, expected.pop(node))
        if fitting[node]:
            node.rule = node.usual_rule
        elif node.value is not None:
            node.rule = "bound" if node.value in window_of(log, node.call, node.worker) else "unexplained"
        expected.update((child, EXPECTED_BELOW[node.usual_rule]) for child in node.children if child.children)


def _groups(log: CallLog, node: CallNode) -> tuple[object, ...]:
    """The groups of calls that a node belongs to, from those most like it: its function's at its depth, and so on."""
    routine = log.routines[node.worker]
    return (routine, node.depth), (routine, "even" if node.depth % 2 == 0 else "odd")


def _opposites(neighbours: Counter[str]) -> Counter[str]:
    """For each rule, how many calls in the rows above and below fit the rule that takes turns with it."""
    return Counter({rule: neighbours[EXPECTED_BELOW[rule]] for rule in RULES})


def _commonest(rules: Sequence[str], tallies: Sequence[Counter[str]], expected: str) -> str:
    """The rule that fits most calls of the first group, or in a tie the next; or else the one that is expected."""
    if len(rules) == 1:
        return rules[0]
    return max(rules, key=lambda rule: (*(tally[rule] for tally in tallies), rule == expected))
