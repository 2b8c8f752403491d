"""The reasons for a search's choice, as data for its last frame and for a match."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from minimax_viz.games.position import Move, NodeId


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
    is_exact: bool = True
    """If so, that is the best reply. Otherwise it is only one that was good enough for a cut."""


class LineKind(Enum):
    """What a line of a table is for."""

    HEADING = auto()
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
