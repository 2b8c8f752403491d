"""Arranges the calls of the followed functions as a tree, in which a dispatcher is one node with its helper."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise

from minimax_viz.errors import LimitError
from minimax_viz.limits import MAX_LEVELS
from minimax_viz.record.calls import Rule, Side
from minimax_viz.teach.student_code.own_data.call_log import NO_CALL, OWNERS, CallLog, Routine

PAIRS_SAMPLED = 2_000
"""How many pairs of sibling calls are compared, to find the parameter that holds the state."""


@dataclass(slots=True, eq=False)
class CallNode:
    """One node. The root that stands for several outermost calls has `NO_CALL` for its calls."""

    call: int
    worker: int
    """The call that did the work: the same one, unless that only handed its state on, as to `max_value`."""
    depth: int
    children: list[CallNode] = field(default_factory=list)
    value: float | None = None
    is_move: bool = False
    """Whether the number that it returned is a move, and no value."""
    has_unseen_child: bool = False
    moves_again: bool = False
    """Whether its arguments say that the player who moved into it is to move again."""
    side: Side | None = None
    side_rule: Rule | None = None
    rule: str | None = None
    """How its own value follows from its children's, in the word that a graph has for that."""

    @property
    def values_below(self) -> list[float]:
        """The values of those children that have one."""
        return [child.value for child in self.children if child.value is not None]

    def walk(self) -> Iterator[CallNode]:
        """This node and all below it, depth first."""
        stack = [self]
        while stack:
            yield (node := stack.pop())
            stack.extend(reversed(node.children))


def call_tree(log: CallLog, followed: Collection[Routine]) -> CallNode:
    """The root of the tree, without values or rules."""
    callees = followed_callees(log, followed)
    dispatch = _Dispatch(log, callees)

    def node_for(call: int, depth: int) -> CallNode:
        if depth > MAX_LEVELS:
            raise LimitError(f"The calls go more than {MAX_LEVELS} levels deep, which is more than a trace can hold.")
        worker = call
        while dispatch.hands_on(worker):
            (worker,) = callees[worker]
        return CallNode(call, worker, depth, [node_for(callee, depth + 1) for callee in callees.get(worker, ())])

    outermost = callees[NO_CALL]
    return node_for(outermost[0] if len(outermost) == 1 else NO_CALL, 0)


def followed_callees(log: CallLog, followed: Collection[Routine]) -> dict[int, list[int]]:
    """For each followed call, those that it made, itself or through helpers."""
    callees = defaultdict(list)
    nearest: list[int] = []  # For each call: itself if it is followed, and otherwise the nearest such call above it.
    for call, caller in enumerate(log.callers):
        above = NO_CALL if caller == NO_CALL else nearest[caller]
        if log.routines[call] in followed:
            callees[above].append(call)
            nearest.append(call)
        else:
            nearest.append(above)
    return dict(callees)


class _Dispatch:
    """Tells a call that only hands its own state on from one whose position has a single move."""

    def __init__(self, log: CallLog, callees: dict[int, list[int]]) -> None:
        self.log, self.callees = log, callees
        self.branching = {log.routines[call] for call, made in callees.items() if call != NO_CALL and len(made) > 1}
        self.states = self._state_parameters()

    def hands_on(self, call: int) -> bool:
        """Whether a call passes its state to one other call, and ends as that does."""
        log, made = self.log, self.callees.get(call, ())
        if call == NO_CALL or len(made) != 1:
            return False
        routine, callee = log.routines[call], made[0]
        if (log.results[call], log.raised[call]) != (log.results[callee], log.raised[callee]):
            return False
        ours, theirs = log.named_arguments(call), log.named_arguments(callee)
        if state := self.states.get(routine):
            return ours[state] == theirs[state] if state in theirs else ours[state] in theirs.values()
        if routine in self.branching or routine is log.routines[callee]:
            return False
        return set(ours) <= set(OWNERS) or log.likeliest_state(call) in theirs.values()

    def _state_parameters(self) -> dict[Routine, str]:
        """For each function, the parameter in which its sibling calls differ, if there is one."""
        log = self.log
        differing: dict[Routine, Counter[str]] = defaultdict(Counter)
        pairs = (pair for made in self.callees.values() for pair in pairwise(made))
        for one, other in islice(pairs, PAIRS_SAMPLED):
            if (routine := log.routines[one]) is log.routines[other]:
                ours, theirs = log.named_arguments(one), log.named_arguments(other)
                names = (name for name in ours if name not in routine.window)
                differing[routine].update(name for name in names if ours[name] != theirs[name])
        return {routine: _likeliest_parameter(counts) for routine, counts in differing.items() if counts}


def _likeliest_parameter(differences: Counter[str]) -> str:
    """The one that differs most often. An agent's own counters differ too, so `self` is the last resort."""
    return max(differences, key=lambda name: (name not in OWNERS, differences[name]))
