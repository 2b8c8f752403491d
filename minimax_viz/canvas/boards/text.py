"""A position that has no board to draw, as its own text."""

from collections.abc import Sequence

from minimax_viz.canvas.marks import Box, Label, Layer, Placement
from minimax_viz.canvas.typeface import MONO_WIDTH, SMALLEST
from minimax_viz.games.adapters.adapted import Adapted
from minimax_viz.games.position import Position
from minimax_viz.words import printable

LARGEST_FONT, LEADING = 44, 1.3
MOST_CHANGES = 6
"""If a move changes more characters of a text board than this, lighting them would say nothing."""


def has_text_board(position: Position) -> bool:
    """Whether a position's game writes it out for people to read."""
    return bool(position.text()) if isinstance(position, Adapted) else type(position).__str__ is not object.__str__


def text_lines(position: Position) -> list[str]:
    """The lines of a position's own text, fit to draw in a fixed-width font."""
    return [printable(line).rstrip() for line in str(position).expandtabs(4).strip("\r\n").splitlines()]


def own_text(position: Position) -> list[str]:
    """The lines of a position's text, or none if its class has no way of its own to write or show it."""
    kind = type(position)
    is_mute = kind.__str__ is object.__str__ and kind.__repr__ is object.__repr__
    return [] if is_mute else text_lines(position)


def changed_characters(lines: Sequence[str], before: Sequence[str]) -> list[tuple[int, int]]:
    """The column and row of each character that a move has changed, if they are few enough to light."""
    changes = [
        (column, row)
        for row, (line, old_line) in enumerate(zip(lines, before, strict=False))
        for column, (now, was) in enumerate(zip(line, old_line, strict=False))
        if now not in (was, " ")
    ]
    return changes if len(changes) <= MOST_CHANGES else []


def fitting_font(lines: Sequence[str], room: Box) -> int:
    """The largest size at which some lines fit, or else the smallest that may be read."""
    widest = max([1, *map(len, lines)])
    fitting = min(LARGEST_FONT, room.height / LEADING / max(1, len(lines)), room.width / MONO_WIDTH / widest)
    return max(SMALLEST, int(fitting))


def text_board(lines: Sequence[str], room: Box, font: int, before: Sequence[str] = ()) -> list[Placement]:
    """Lines in the middle of their room, cut short if they must be, with what has changed since `before` lit."""
    advance, leading = MONO_WIDTH * font, LEADING * font
    most_lines, most_characters = max(1, int(room.height / leading)), int(room.width / MONO_WIDTH / font)
    lines, before = cut_short(lines, most_lines, most_characters), cut_short(before, most_lines, most_characters)
    if not any(lines):
        return []
    left = room.left + (room.width - max(map(len, lines)) * advance) // 2
    top = room.top + (room.height - leading * (len(lines) - 1)) / 2
    marks = []
    for row, line in enumerate(lines):
        if line:
            marks.append(
                Placement(Layer.TEXT, Label(line, font, align="left", mono=True), left, round(top + leading * row))
            )
    for column, row in changed_characters(lines, before):
        x, y = left + column * advance, round(top + leading * row)
        light = Box(x - 2, y - leading / 2, x + advance + 2, y + leading / 2)
        marks.append(light.filled("highlight-tint", Layer.SPOTLIGHT, 4))
    return marks


def cut_short(lines: Sequence[str], most_lines: int, most_characters: int) -> list[str]:
    """As much of a text as has room, with … where more follows."""
    shown = list(lines[:most_lines])
    if len(lines) > most_lines:
        shown[-1] += " …"
    return [line if len(line) <= most_characters else f"{line[: most_characters - 1]}…" for line in shown]
