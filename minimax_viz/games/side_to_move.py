"""Finds who is to move, in the words that come with a text board."""

import re
from collections.abc import Sequence
from numbers import Integral

from minimax_viz.errors import InputError, warn_of_input
from minimax_viz.words import listing, quote

_TURN = r"(?:turn|move|play)"
_SIDE_LAST = (
    rf"\b(?:(?:(?:side|player)\ )?to\ {_TURN}|(?:next|current)(?:\ player)?|turn|side)\ *+[:=]\ *+(?:player\ )?"
)
_SIDE_FIRST = rf"\ (?:was\ |is\ )?to\ {_TURN}|['’]s\ {_TURN}|\ (?:moves|plays|goes|is)\ next"
_WORDS = re.compile(rf"(?i){_SIDE_LAST}(?P<last>\w++|\*)|(?:player\ )?(?P<first>\b\w++|\*)(?P<verb>{_SIDE_FIRST})\b")
_MOVE_MADE = re.compile(
    r"(?i)\b(?:(?:after|to|of|was)\ (?=\w++['’]s\ (?:move|turn|play))|last\ move\ ?(?:by|:)\ ?)(\w++)(?:['’]s\ \w++)?"
    r"|\b(\w++)(?:['’]s\ move(?:\ was|:)|(?:\ has)?(?:\ just)?\ (?:played|moved)\b)"
)
"""As in "after X's move" or "X's move was b2". That side has moved, and is not the one to move."""
_ABOUT_TURNS = re.compile(
    r"(?i)\b(?:turn|next|should|(?:to|your)\ move|(?:moves|goes)\ first|starts|^\W*+player\ \d\W*+$)\b"
)
_SIDE_WORD = re.compile(r"\b(?:[^\W\d]{2,}|[A-Z])\b")


def read_side(given: object, symbols: Sequence[str], names: Sequence[str]) -> int:
    """A player, from their number, name or symbol."""
    if (player := _player_called(given, symbols, names)) is not None:
        return player
    if isinstance(given, Integral) and 0 <= int(given) < len(names):
        return int(given)
    choices = listing((f"{player} ({name})" for player, name in enumerate(names)), "or")
    raise InputError(f"The side to move must be {choices}, not {quote(given)}.")


def take_words(
    lines: list[str], symbols: Sequence[str], names: Sequence[str]
) -> tuple[list[str], list[str], list[str]]:
    """A board's lines in three parts: what may be rows, each word that names the side to move, and the comments."""
    rows, sides, comments = [], [], []
    for line in lines:
        made = _MOVE_MADE.search(line)
        turn = _WORDS.search(line, made.end() if made else 0)
        side = turn and (turn["last"] or turn["first"])
        # "Your turn" is only a title, but "Blue to move" is a mistake, to be refused.
        if turn and side and (_player_called(side, symbols, names) is not None or "to " in (turn["verb"] or "")):
            sides.append(side)
            before = line[: turn.start()].rstrip(" (,")  # A whole board may stand there, or the start of the sentence.
            line = "" if "was to" in turn[0] or before.lower() in ("it is", "it's", "it’s", "now") else before
        row, _, comment = ("", "", line) if line.lstrip().startswith("#") else line.partition(";")
        rows += row.split("/")
        comments.append(comment)
    return rows, sides, comments


def one_side(words: Sequence[str], symbols: Sequence[str], names: Sequence[str]) -> int | None:
    """The player whom these words name as the side to move, if there are any."""
    players = {read_side(word, symbols, names) for word in words}
    if len(players) > 1:
        raise InputError(f"The board gives the move to {listing(map(quote, words))}. Keep one.")
    return players.pop() if players else None


def likeliest_side(
    counted: int, notes: Sequence[str], symbols: Sequence[str], names: Sequence[str], *, may_have_passed: bool
) -> int:
    """Who is to move, where the board does not plainly say. `counted` is the side that the pieces give."""
    by_count = f"by the number of pieces {names[counted]} is to move"
    advice = f"To say who is, write a line such as '{names[counted - 1]} to move', or give player=."
    for note in map(str.strip, notes):
        if (side := _side_implied(note, symbols, names)) is not None:
            if side != counted:
                warn_of_input(f"{quote(note)} is taken to give {names[side]} the move, though {by_count}. {advice}")
            return side
    for note in map(str.strip, notes):
        named = {_player_called(word, symbols, names) for word in _SIDE_WORD.findall(note)} - {None}
        named |= {1} if re.search(r"(?i)\bsecond\ player|\bplayer\ (?:2|two)\b", note) else set()
        names_another = bool(named) and counted not in named
        if names_another and _ABOUT_TURNS.search(note):
            raise InputError(f"{quote(note)} may give the move to one side, but {by_count}. {advice}")
        if names_another or _ABOUT_TURNS.search(note):
            warn_of_input(f"{quote(note)} is passed over, and {by_count}. {advice}")
            return counted
    if may_have_passed:
        warn_of_input(f"The board does not say whose turn it is. If nobody has passed, then {by_count}. {advice}")
    return counted


def _side_implied(note: str, symbols: Sequence[str], names: Sequence[str]) -> int | None:
    """The side to move after "X's move was b2", or in "White moves"."""
    if made := _MOVE_MADE.search(note):
        last_mover = _player_called(made[1] or made[2], symbols, names)
        return None if last_mover is None else (last_mover + 1) % len(names)
    mover = re.search(r"(?i)\b(\w++)\ (?:moves|plays)\W*+$", note)
    return _player_called(mover[1], symbols, names) if mover and not mover[1].isdigit() else None


def _player_called(given: object, symbols: Sequence[str], names: Sequence[str]) -> int | None:
    for player, name in enumerate(names):
        if isinstance(given, str) and given.upper() in (name.upper(), *symbols[player]):
            return player
    return None
