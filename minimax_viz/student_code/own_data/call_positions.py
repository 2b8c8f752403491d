"""The position of each node of a traced run, where the calls were given positions.

An argument is taken for a node's position only if, in the first calls, a legal move leads there from the parent's.
A game that was only watched need not keep to the protocol, so moves are played on copies, and may raise.
"""

from collections.abc import Hashable, Sequence
from contextlib import suppress

from minimax_viz.games.adapters.adapted import fingerprint
from minimax_viz.games.adapters.aima import AimaPosition
from minimax_viz.games.game import Game
from minimax_viz.games.loans import copy_of
from minimax_viz.games.moves import read_move
from minimax_viz.games.position import Position
from minimax_viz.games.position_text import has_text_board
from minimax_viz.student_code.own_data.call_log import NO_CALL, CallLog
from minimax_viz.student_code.own_data.call_tree import CallNode
from minimax_viz.student_code.own_data.positions import Kept, opened

PARENTS_SAMPLED, CHILDREN_SAMPLED = 12, 4


class CallPositions:
    """The positions that calls have in one place among their arguments. `found` chooses the place."""

    def __init__(self, log: CallLog, root: CallNode, place: int, of_root: Kept) -> None:
        self.log = log
        self.root = root
        self.place = place
        self._of_root = of_root

    @classmethod
    def found(cls, log: CallLog, root: CallNode, parents: Sequence[CallNode]) -> "CallPositions | None":
        """The positions of a run, if it has any. `parents` are its first nodes with children."""
        first = root.children[0] if root.call == NO_CALL else root
        for place, kept in enumerate(_kept_by(log, first)):
            for of_root in _kept_before(log, first) if root.call == NO_CALL else [kept]:
                positions = cls(log, root, place, of_root)
                with suppress(Exception):
                    if all(map(positions._leads_to_children, parents[:PARENTS_SAMPLED])):
                        return positions
        return None

    def of(self, node: CallNode) -> Position:
        """The position that a node's call was given."""
        return opened(self._of_root if node is self.root else _kept_by(self.log, node)[self.place])

    def parameter_of(self, call: int) -> list[str]:
        """The name of the parameter that holds a call's position, if it has one."""
        return list(self.log.routines[call].keepers)[self.place : self.place + 1]

    def have_boards(self) -> bool:
        """Whether every node has a position that can be drawn."""
        with suppress(Exception):
            start, kind = self.of(self.root), type(self.of(self.root))
            below = (_kept_by(self.log, node)[self.place] for node in self.root.walk() if node is not self.root)
            if isinstance(start, AimaPosition):  # The default `display` only prints the state.
                return "\n" in str(start) and None not in below
            return has_text_board(start) and all(isinstance(kept, kind) for kept in below)
        return False

    def moves_from(self, parent: CallNode) -> list[str]:
        """What the game calls the move to each child; nothing where no move leads there."""
        with suppress(Exception):
            before, reached = self.of(parent), {}
            for index in reversed(range(len(tuple(before.moves())))):
                lent = copy_of(before)
                move = tuple(lent.moves())[index]
                reached[_likeness(lent.play(move))] = str(move)
            return [reached.get(_likeness(self.of(child)), "") for child in parent.children]
        return [""] * len(parent.children)

    def are_moves(self, labels: Sequence[str], parent: CallNode) -> bool:
        """Whether the game reads the labels of a node's first few children as the moves that lead to them."""
        pairs = list(zip(labels, parent.children, strict=True))[:CHILDREN_SAMPLED]
        return all(self._is_move(label, parent, child) for label, child in pairs)

    def _is_move(self, label: str, parent: CallNode, child: CallNode) -> bool:
        with suppress(Exception):
            lent = copy_of(self.of(parent))
            move = read_move(lent, int(label) if label.isdigit() else label)
            return _likeness(lent.play(move)) == _likeness(self.of(child))
        return False

    def _leads_to_children(self, parent: CallNode) -> bool:
        """Whether a move leads to each child. Iterative deepening gives its root's own position to every child."""
        own = _likeness(self.of(parent))
        if parent.call == NO_CALL and all(_likeness(self.of(child)) == own for child in parent.children):
            return True
        return all(self.moves_from(parent))


def _kept_by(log: CallLog, node: CallNode) -> Sequence[Kept]:
    return log.positions[node.call] or log.positions[node.worker]


def _kept_before(log: CallLog, first: CallNode) -> list[Kept]:
    """The positions that the callers of the first call had. One may be that of a root which has no call."""
    caller = log.callers[first.call]
    return [*(log.positions[caller] if caller != NO_CALL else ()), *log.routines[first.worker].positions_around]


def _likeness(position: Position) -> Hashable:
    """What two objects share if they are one position, whatever notes either has on how it was reached."""
    has_own_text = isinstance(position, Game) or has_text_board(position)
    return (position.player, str(position)) if has_own_text else fingerprint(position)
