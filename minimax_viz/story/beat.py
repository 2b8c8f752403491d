"""What a narrator hands to the picture."""

from dataclasses import dataclass
from typing import NamedTuple

from minimax_viz.record.node import Node


class Caption(NamedTuple):
    """What happened, and why."""

    headline: str
    reason: str

    def __str__(self) -> str:
        return f"{self.headline}\n{self.reason}"


@dataclass(frozen=True)
class Stress:
    """What a step lights up, besides its own node."""

    cause: Node | None = None
    """The ancestor that is to blame for a cut."""
    limits: frozenset[tuple[Node, str]] = frozenset()
    """Pairs of a node and "α" or "β"."""
    chooser: Node | None = None
    """A node whose mover is comparing one entry of each payoff below it."""


class Seat(NamedTuple):
    """How the mover at a node looks."""

    title: str
    color: str
    form: str
    """ "up", "down", "oval", "barred" for an up triangle with a bar; or one character, the player's mark."""
    details: tuple[str, ...] = ()
    """Lines under the title, in a row that has only this mover."""


class Columns(NamedTuple):
    """How a node shows a whole payoff."""

    colors: tuple[str, ...]
    """One for each entry."""
    own: int | None
    """The entry that counts here."""
