"""Splits a line of play into its moves."""

import re

from minimax_viz.errors import InputError, warn_of_input
from minimax_viz.games.position import Move
from minimax_viz.words import quote

PASSES = ("pass", "pa", "pp", "--")
SQUARE = r"[a-z]\d+"

_MOVE_NUMBER = re.compile(r"(?<!\w)(\d++)[.)]++")
_SCORE = re.compile(r"(?m)^[ \t]*+(?:\d{3,}+[ \t,;]++[-−+]?\d{1,2}|(?:\d++[ \t,;]++)++[-−+]\d++)[ \t\r]*+$|1/2-1/2")
"""As in Pascal Pons's test sets for Connect Four, where a line is the moves, a space and the score."""


def split_moves(text: str, move: str = SQUARE) -> list[Move]:
    """The moves as typed, without move numbers and separators. Anything else is kept, to be refused in its turn.

    >>> split_moves("1. F5-D6 2.c3d3, pass oops")
    ['F5', 'D6', 'c3', 'd3', 'pass', 'oops']
    """
    between = r"\s,;/\-–—\ufeff"
    pattern = rf"#.*|(?<!\w)\d+[.)]+(?!\s*\Z)|({move}|pass|p[ap](?![a-z](?!\d))|--)|[{between}.]|([^{between}]+)"
    return [found[1] or found[2] for found in re.finditer(pattern, text, re.IGNORECASE) if found.lastindex]


def split_columns(text: str) -> list[Move]:
    """The moves of a game in which each is one digit. Any other number among them would be played too, so look first.

    >>> split_columns("1. 4 4 2. 53")
    ['4', '4', '5', '3']
    """
    plain = re.sub(r"#.*", "", text).strip("\ufeff. \t\r\n")
    if score := _SCORE.search(plain):
        raise InputError(
            f"Is the end of {quote(score[0].strip())} a score, or more moves? Leave a score out, "
            "or write the moves all together, as in 4453, or all apart, as in 4 4 5 3."
        )
    _refuse_false_move_numbers(plain)
    lines = [numbers for line in plain.splitlines() if (numbers := re.findall(r"\d+", _MOVE_NUMBER.sub(" ", line)))]
    if len(lines) > 1 and all(len(line) > 1 for line in lines) and _counts_up([line[0] for line in lines]):
        raise InputError(
            "Does each line start with a move, or with its own number? "
            "Put a point after a move's number, as in 1. 4, or write the moves on one line."
        )
    if not _MOVE_NUMBER.search(plain):
        _doubt_groups([number for line in lines for number in line])
    return split_moves(text, r"\d")


def _refuse_false_move_numbers(text: str) -> None:
    """Refuse "4.4.5.3". True move numbers start at 1, never fall, and each has a move after it."""
    previous = 0
    for number in _MOVE_NUMBER.finditer(text):
        is_in_order = len(number[1]) < 4 and previous <= int(number[1]) <= (previous + 2 if previous else 1)
        if not is_in_order or re.match(r"\s*+\d++[.)]", text[number.end() : number.end() + 20]):
            raise InputError(
                f"Is {quote(number[0])} a move, or a move's number? "
                "Part the moves with spaces, as in 4 4 5 3; or number them from 1, as in 1. 4 4 2. 5 3."
            )
        previous = int(number[1])


def _doubt_groups(groups: list[str]) -> None:
    """Moves come all together, singly, or in pairs. Anything else may hold a score, a count, or a second game."""
    if len(groups) < 2:
        return
    *sizes, last_size = map(len, groups)
    are_single = {*sizes, last_size} == {1}
    are_pairs = set(sizes) == {2} and last_size <= 2
    # In "1 4 2 4 3 5", every second number counts up; so does every third where rounds are numbered.
    are_numbered = any(len(groups) >= 3 * step and _counts_up(groups[::step]) for step in (2, 3))
    digits = quote(" ".join(groups))
    advice = "Leave out any scores, move numbers or other games, and write the moves together, as in 4453."
    if (sizes, last_size) == ([2], 1):  # "44 3" may be two moves and a score.
        warn_of_input(f"Every digit of {digits} is played as a move. {advice}")
    elif are_numbered or not (are_single or are_pairs):
        raise InputError(f"Is every digit of {digits} a move? {advice}")


def _counts_up(numbers: list[str]) -> bool:
    return numbers == [str(number) for number in range(1, len(numbers) + 1)]
