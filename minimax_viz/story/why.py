"""The reasons for a search's choice, as data for its last frame and for a match."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from minimax_viz.games.position import Move, NodeId


class Proof(Enum):
    """What a reply shows of the move that it answers."""

    EXACT = auto()
    """It is the best reply, so the move's value is known."""
    NO_BETTER = auto()
    """It was good enough for a cut, but the move may still be as good as the chosen one."""
    REFUTED = auto()
    """It was good enough for a cut, and shows that the move is worse."""


class Candidate(NamedTuple):
    """A move that a search had at its root."""

    move: Move
    worth: str
    """Its value or its bound, or "skipped". Of a payoff, only the mover's own entry is given."""
    is_chosen: bool
    rest_of_turn: str = ""
    """The moves that the same player goes straight on to make."""
    reply: str = ""
    """The next player's turn, which holds the move to its worth."""
    proof: Proof = Proof.EXACT
    node: NodeId | None = None
    """The node that it leads to, if it is of one search alone."""


class LineKind(Enum):
    """What a line of a table is for."""

    HEADING = auto()
    SUBHEADING = auto()
    """It renames a column from there on."""
    MOVE = auto()
    NOTE = auto()
    """Its one cell runs across all the columns."""


class TableLine(NamedTuple):
    """One line of the table of moves."""

    kind: LineKind
    cells: Sequence[str]
    lit: Collection[int] = ()
    """The columns in which it is the chosen move."""
    instead: str = ""
    """The note that takes the place of this line and all after it, if they have no room."""
    node: NodeId | None = None
    """The node that its move leads to, if it is of one search alone."""


class Why(NamedTuple):
    """All that a last frame says."""

    lines: Sequence[TableLine]
    """The headings, and then the moves from the best down."""
    foot: Sequence[TableLine]
    """What follows the moves, however many of them are shown."""
    tags: Sequence[Candidate]
    """The moves to mark on the board, the most important first."""
    tags_key: str
    """The words to go under that board."""
    line: NodeId = ()
    """The end of the best line, for a board on which moves have no squares of their own."""
