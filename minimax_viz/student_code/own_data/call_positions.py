"""The position of each node of a traced run, where the calls were given positions."""

from collections.abc import Iterable
from contextlib import suppress

from minimax_viz.games.adapters.adapted import fingerprint
from minimax_viz.games.adapters.aima import AimaPosition
from minimax_viz.games.game import Game
from minimax_viz.games.position import Move, Position
from minimax_viz.games.position_text import has_text_board
from minimax_viz.student_code.own_data.call_log import NO_CALL, CallLog
from minimax_viz.student_code.own_data.call_tree import CallNode
from minimax_viz.student_code.own_data.positions import Kept, opened


class CallPositions:
    """A call's position is its last argument that is one, since a position that stays the same usually comes first."""

    def __init__(self, log: CallLog, root: CallNode) -> None:
        self.log = log
        self.root = root
        self._of_root = self._position_before(root.children[0]) if root.call == NO_CALL else self._kept(root)

    def of(self, node: CallNode) -> Position | None:
        """The position that a node's call was given, if any."""
        return opened(self._of_root if node is self.root else self._kept(node))

    def have_boards(self) -> bool:
        """Whether every node has a position that can be drawn, and the search is seen to move from one to another."""
        start, below = self.of(self.root), [node for node in self.root.walk() if node is not self.root]
        if start is None or any(self._kept(node) is None for node in below):
            return False
        with suppress(Exception):  # A game that was only watched need not keep to the protocol.
            does_move = not below or any(not _are_alike(start, self.of(node)) for node in below)
            is_only_printed = isinstance(start, AimaPosition) and "\n" not in str(start)  # The default `display`.
            return does_move and has_text_board(start) and not is_only_printed
        return False

    def moves_from(self, parent: CallNode) -> list[str]:
        """What the game calls the move to each child; nothing where no move leads there."""
        moves = _moves_between(self.of(parent), map(self.of, parent.children))
        return ["" if move is None else str(move) for move in moves]

    def _kept(self, node: CallNode) -> Kept:
        positions = self.log.positions[node.call] or self.log.positions[node.worker]
        return positions[-1] if positions else None

    def _position_before(self, first: CallNode) -> Kept:
        """The position of a root that has no call: one that the callers had, and that leads to its first child."""
        log, position = self.log, self.of(first)
        caller = log.callers[first.call]
        known = [*(log.positions[caller] if caller != NO_CALL else ()), *log.routines[first.worker].positions_around]
        for kept in known:
            before = opened(kept)
            if _moves_between(before, [position]) != [None] or (before and _are_alike(before, position)):
                return kept
        return None


def _are_alike(one: Position, other: Position | None) -> bool:
    """Whether two objects are one position, even if their class has no `__eq__`."""
    if isinstance(one, Game) and isinstance(other, Game):
        return (one.player, str(one)) == (other.player, str(other))
    return one is other or fingerprint(one) == fingerprint(other)


def _moves_between(before: Position | None, later: Iterable[Position | None]) -> list[Move | None]:
    """For each of some positions, the first move that leads to it from the one before; None if no move does."""
    reached = []
    with suppress(Exception):
        reached = [(move, before.play(move)) for move in before.moves()] if before is not None else []
    return [next((move for move, after in reached if _are_alike(after, each)), None) for each in later]
