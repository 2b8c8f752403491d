"""The protocol that a game follows so that it can be searched, and the probabilities of its chance nodes."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import inf
from typing import Any, Final, Protocol, runtime_checkable

from minimax_viz.errors import InputError
from minimax_viz.games.numbers import plain_number
from minimax_viz.words import quote

CHANCE: Final = -1
"""The `player` of a position where dice or cards decide what happens next."""

Move = Any
"""Whatever a game likes. `str(move)` labels the edge."""

NodeId = tuple[int, ...]
"""The path from the root to a node: for each ply, an index into the game's own order of moves."""

MEMBERS = ("player", "moves", "play", "score")
"""What every position must have."""


@runtime_checkable
class Position(Protocol):
    """One moment of a game. Any class with these four members can be searched.

    It may also have `players` (how many there are; 2 otherwise), `player_names`,
    `probability(move)` where the player is `CHANCE`, and `markers` to draw its text in tiles.
    """

    @property
    def player(self) -> int:
        """Who moves: 0, 1, ... or `CHANCE`."""

    def moves(self) -> Iterable[Move]:
        """The legal moves, in a repeatable order; none when the game is over."""

    def play(self, move: Move, /) -> "Position":
        """The position after `move`. This one is unchanged."""

    def score(self, player: int, /) -> float:
        """The result, or an estimate of it, from that player's point of view."""


def player_count(position: Position) -> int:
    """How many play the game."""
    return int(getattr(position, "players", 2))


def player_name(position: Position, player: int) -> str | None:
    """What the game calls a player, if it says."""
    names = getattr(position, "player_names", ())
    return str(names[player]) if 0 <= player < len(names) else None


# Probabilities. They are exact fractions, so that three thirds make 1 and equal averages tie.


_FLOAT_ERROR = Fraction(1, 10**6)
"""How far the sum of probabilities that were worked out in floats may be from 1."""
_LARGEST_DENOMINATOR = 36
"""Rounded probabilities are read as fractions with a common denominator up to this one, if any fits."""


def probabilities(position: Position, moves: Sequence[Move]) -> Sequence[Fraction]:
    """How likely each move is, if one is made at random. They are equally likely, unless a chance node says."""
    if position.player != CHANCE or not hasattr(position, "probability"):
        return [Fraction(1, len(moves))] * len(moves)
    given = [position.probability(move) for move in moves]
    return share_out(given, f"a chance node of {type(position).__name__}")


def share_out(given: Sequence[object], place: str) -> Sequence[Fraction]:
    """Exact probabilities that add up to 1, from numbers that may be rounded: 0.33 three times is thirds."""
    numbers = (plain_number(each) for each in given)
    shares = [exact(number) for number in numbers if number is not None and 0 <= number <= 1]
    if len(shares) < len(given):
        raise InputError(f"The probabilities at {place} are {quote(given)}. Each must be a number from 0 to 1.")
    total = sum(shares, Fraction(0))
    if abs(total - 1) < 1e-12:
        return shares
    slack = Fraction(1, 2 * 10 ** _decimal_places(shares))  # How far rounding may have moved each one.
    total_slack = min(slack * len(shares), Fraction(1, 20))
    are_equal = total > 0 and all(abs(share - Fraction(1, len(shares))) <= slack for share in shares)
    if abs(total - 1) >= max(total_slack, _FLOAT_ERROR) and not are_equal:
        raise InputError(f"The probabilities at {place} are {quote(given)}, which add up to {float(total):g}, not 1.")
    for denominator in range(2, _LARGEST_DENOMINATOR + 1):
        simple = [Fraction(round(share * denominator), denominator) for share in shares]
        if sum(simple) == 1 and all(abs(a - b) <= slack for a, b in zip(simple, shares, strict=True)):
            return simple
    return [share / total for share in shares]


@lru_cache(maxsize=4096)
def exact(number: float) -> Fraction:
    """The simple fraction that a float stands for, if there is one.

    >>> exact(0.1), exact(1 / 3)
    (Fraction(1, 10), Fraction(1, 3))
    """
    if abs(number) == inf:
        raise InputError(f"An outcome of chance is worth {number}. An average cannot weigh that: use a large number.")
    fraction = Fraction(number)
    simple = fraction.limit_denominator(10**7)
    return simple if simple.denominator > 1 and float(simple) == number else fraction


def rounded(fraction: Fraction) -> float:
    """A fraction as an int if it is whole, and otherwise as the nearest float."""
    return int(fraction) if fraction.denominator == 1 or abs(fraction) > 1e300 else float(fraction)


def _decimal_places(shares: Sequence[Fraction]) -> int:
    """How many decimal places the probabilities seem to be rounded to, from 2 to 6."""
    for places in range(2, 6):
        if all(10**places % share.denominator == 0 for share in shares):
            return places
    return 6
