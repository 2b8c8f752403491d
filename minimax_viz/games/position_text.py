"""A position's own text, for people to read."""

from minimax_viz.games.adapters.adapted import Adapted
from minimax_viz.games.position import Position
from minimax_viz.words import printable

INDENT = "    "


def has_text_board(position: Position) -> bool:
    """Whether a position's game writes it out for people to read."""
    return bool(position.text()) if isinstance(position, Adapted) else type(position).__str__ is not object.__str__


def text_lines(position: Position) -> list[str]:
    """The lines of a position's own text, fit to draw in a fixed-width font."""
    return [printable(line).rstrip() for line in str(position).expandtabs(4).strip("\r\n").splitlines()]


def own_text(position: Position) -> list[str]:
    """The lines of a position's text, or none if its class has no way of its own to write or show it."""
    kind = type(position)
    has_no_text = kind.__str__ is object.__str__ and kind.__repr__ is object.__repr__
    return [] if has_no_text else text_lines(position)


def indented_text(position: Position) -> list[str]:
    """A position's own text as lines of a message, set apart from its sentences."""
    return [INDENT + line for line in own_text(position)]
