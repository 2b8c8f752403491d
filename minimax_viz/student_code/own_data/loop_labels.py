"""Chooses which variables of a caller's loops are the move, and writes them as an edge's label."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from minimax_viz.student_code.own_data.call_log import NO_CALL, CallLog
from minimax_viz.student_code.own_data.call_tree import CallNode
from minimax_viz.student_code.own_data.frozen import Frozen, FrozenObject, is_simple
from minimax_viz.words import one_line

LONGEST_LABEL = 24
MOSTLY = 0.9
"""A search may try a move twice, so only this share of the children must differ from their siblings."""
MOVE_NAME = re.compile(r"\w*(move|action)", re.IGNORECASE)
INDEX_NAME = re.compile(r"[ijkn_]|\w*(index|idx)", re.IGNORECASE)


class Turn(NamedTuple):
    """One time round a loop: a child, its place among its siblings, and what the loop's variables held."""

    parent: CallNode
    rank: int
    held: dict[str, Frozen]


class LoopLabels:
    """Labels all calls from one loop by the same variables, which are chosen from some sampled `parents`."""

    def __init__(self, log: CallLog, parents: Sequence[CallNode]) -> None:
        self.log = log
        turns_by_loop: dict[tuple[str, ...], list[Turn]] = defaultdict(list)
        for parent in parents:
            for rank, child in enumerate(parent.children):
                held = self._held(child, parent)
                turns_by_loop[tuple(held)].append(Turn(parent, rank, held))
        self._chosen = {names: self._choose(names, turns) for names, turns in turns_by_loop.items()}

    def moves(self, parent: CallNode) -> list[str]:
        """The move to each child, as its caller's loops held it; or nothing."""
        return [self._move(parent, rank) for rank in range(len(parent.children))]

    def _move(self, parent: CallNode, rank: int) -> str:
        held = self._held(parent.children[rank], parent)
        if tuple(held) not in self._chosen:  # The sample had no call from this loop.
            self._chosen[tuple(held)] = self._choose(tuple(held), [Turn(parent, rank, held)])
        words = [_as_move(held[name]) for name in self._chosen[tuple(held)]]
        return one_line(f"({', '.join(words)})" if len(words) > 1 else "".join(words), LONGEST_LABEL)

    def _held(self, child: CallNode, parent: CallNode) -> dict[str, Frozen]:
        """The variables of every loop between a parent's call and its child's, those of helpers too."""
        held: dict[str, Frozen] = {}
        call = child.call
        while call not in (parent.worker, NO_CALL):
            held = dict(self.log.loop_variables[call]) | held
            call = self.log.callers[call]
        return held

    def _choose(self, names: Sequence[str], turns: Sequence[Turn]) -> list[str]:
        """A variable that is named like a move; or else those that it takes to tell the siblings apart.

        Two whole numbers stay together, as a row and a column should.
        """
        chosen = [name for name in names if self._may_be_move(name, turns)]
        if named := [name for name in chosen if MOVE_NAME.fullmatch(name)]:
            return named[-1:]
        held = turns[0].held
        likeliest_first = sorted(chosen, key=lambda name: (_counts(name, turns), not is_simple(held[name])))
        for name in reversed(likeliest_first):
            rest = [other for other in chosen if other != name]
            is_coordinate = len(rest) == 1 and isinstance(held[name], int) and not _counts(name, turns)
            if rest and not is_coordinate and _told_apart(rest, turns) == _told_apart(chosen, turns):
                chosen = rest
        return chosen if _told_apart(chosen, turns) >= MOSTLY * len(turns) else []

    def _may_be_move(self, name: str, turns: Sequence[Turn]) -> bool:
        """Whether a variable holds something short, and is neither the child itself nor only its index."""
        state_of = self.log.likeliest_state
        is_child = all(turn.held[name] == state_of(turn.parent.children[turn.rank].call) for turn in turns)
        is_index = INDEX_NAME.fullmatch(name) and all(turn.held[name] == turn.rank for turn in turns)
        is_weight = all(isinstance(turn.held[name], float) for turn in turns) and not MOVE_NAME.fullmatch(name)
        return not (is_child or is_index or is_weight) and all(_as_move(turn.held[name]) for turn in turns)


def _counts(name: str, turns: Sequence[Turn]) -> bool:
    """Whether a variable counts the children, from 0 or from 1."""
    return any(all(turn.held[name] == turn.rank + first for turn in turns) for first in (0, 1))


def _told_apart(names: Sequence[str], turns: Sequence[Turn]) -> int:
    """How many children there are, if siblings for which these variables held the same count as one."""
    return len({(turn.parent, *map(turn.held.get, names)) for turn in turns})


def _as_move(data: Frozen) -> str:
    """Frozen data as the text of a move; nothing if it is too large to be one, as a board is."""
    if is_simple(data):
        return "" if "\n" in str(data).strip() else str(data)
    if isinstance(data, FrozenObject):
        if not data.fields:
            return data.text
        data = tuple(value for _, value in data.fields)
    parts = list(map(_as_move, data))
    text = f"({', '.join(parts)})" if len(parts) > 1 else "".join(parts)
    return text if all(parts) and len(text) <= LONGEST_LABEL else ""
