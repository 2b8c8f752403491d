"""A table as words, before it has a place in a picture."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple, Self

from minimax_viz.games.position import NodeId

LAST_ROWS_KEPT = 5


class RowKind(Enum):
    """What a row of a table is for."""

    BODY = auto()
    HEADING = auto()
    SUBHEADING = auto()
    """A subheading renames a column from there on."""
    NOTE = auto()
    """A note has one cell, which runs across all the columns."""
    VERDICT = auto()
    """A note that stands for several rows, and so is as large as they are."""


class TableRow(NamedTuple):
    """One row of a table."""

    cells: Sequence[str]
    kind: RowKind = RowKind.BODY
    lit: Collection[int] = ()
    """The columns that are lit."""
    instead: str = ""
    """The note that takes the place of this row and all after it, if they have no room."""
    node: NodeId | None = None
    """The node that the row is about, which the player then tells of."""

    @property
    def is_note(self) -> bool:
        """Whether its one cell runs across all the columns."""
        return self.kind in (RowKind.NOTE, RowKind.VERDICT)


class Table(NamedTuple):
    """Headings and the rows under them, and a `foot` that is shown however many of those have room."""

    rows: Sequence[TableRow]
    foot: Sequence[TableRow] = ()
    is_foot_apart: bool = True
    """Whether a line parts the foot from the rows."""

    @classmethod
    def of(cls, headings: Sequence[str], rows: Sequence[Sequence[str]], lit: Collection[int] = ()) -> Self:
        """A plain table, in which the rows with these numbers are lit. If it is cut short, its last rows stay."""
        first_kept = max(0, len(rows) - LAST_ROWS_KEPT)
        body = [
            TableRow(cells, lit=range(len(cells)) if number in lit else (), instead=f"… {first_kept - number} more")
            for number, cells in enumerate(rows)
        ]
        return cls([TableRow(headings, RowKind.HEADING), *body[:first_kept]], body[first_kept:], is_foot_apart=False)
