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
_SIDE_FIRST = rf"\ (?:was\ |is\ )?to\ {_TURN}|['’]s\ {_TURN}|\ (?:moves|plays|goes)\ next"
_WORDS = re.compile(rf"(?i){_SIDE_LAST}(?P<last>\w++|\*)|(?:player\ )?(?P<first>\b\w++|\*)(?P<verb>{_SIDE_FIRST})\b")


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
        turn = _WORDS.search(line)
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


def doubt_side(side: int, notes: Sequence[str], names: Sequence[str]) -> None:
    """Warn if the side to move came from counting the pieces, while a title or a comment may have named another."""
    others = "|".join(name for player, name in enumerate(names) if player != side)
    for note in notes:
        names_another = re.search(rf"(?i)\b(?:{others})\b", note)
        speaks_of_turn = re.search(r"(?i)\b(?:turn|next|to\ move|moves\ first|starts)\b", note)
        if speaks_of_turn or (names_another and not re.search(rf"(?i)\b{names[side]}\b", note)):
            warn_of_input(
                f"{quote(note.strip())} is passed over, and by the number of pieces {names[side]} is to move. "
                f"To say who is, write a line such as '{names[side - 1]} to move', or give player=."
            )
            return


def _player_called(given: object, symbols: Sequence[str], names: Sequence[str]) -> int | None:
    for player, name in enumerate(names):
        if isinstance(given, str) and given.upper() in (name.upper(), *symbols[player]):
            return player
    return None
