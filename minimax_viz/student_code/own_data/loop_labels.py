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
MOVE_NAME = re.compile(r"\w*(move|action)", re.IGNORECASE)
INDEX_NAME = re.compile(r"[ijkn_]|\w*(index|idx)", re.IGNORECASE)


class Turn(NamedTuple):
    """One time round a loop: a child, its place among its siblings, and what the loop's variables held."""

    child: CallNode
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
                turns_by_loop[tuple(held)].append(Turn(child, rank, held))
        self._chosen = {names: self._choose(names, turns) for names, turns in turns_by_loop.items()}

    def move(self, child: CallNode, parent: CallNode) -> str:
        """The move to a child, as its caller's loops held it; or nothing."""
        held = self._held(child, parent)
        if tuple(held) not in self._chosen:  # The sample had no call from this loop.
            self._chosen[tuple(held)] = self._choose(tuple(held), [Turn(child, parent.children.index(child), held)])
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
        """A variable that is named like a move; or else all that might be part of one, such as a row and a column."""
        possible = [name for name in names if self._may_be_move(name, turns)]
        return [name for name in possible if MOVE_NAME.fullmatch(name)][-1:] or possible

    def _may_be_move(self, name: str, turns: Sequence[Turn]) -> bool:
        """Whether a variable holds something short, and is neither the child itself nor only its index."""
        is_child = all(turn.held[name] == self.log.likeliest_state(turn.child.call) for turn in turns)
        is_index = INDEX_NAME.fullmatch(name) and all(turn.held[name] == turn.rank for turn in turns)
        is_weight = all(isinstance(turn.held[name], float) for turn in turns) and not MOVE_NAME.fullmatch(name)
        return not (is_child or is_index or is_weight) and all(_as_move(turn.held[name]) for turn in turns)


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
