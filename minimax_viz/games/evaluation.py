"""An evaluation scores a position, and can say how: its score is the sum of some named terms."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from minimax_viz.games.board import Place


class Term(NamedTuple):
    """One part of a score, with what it counts on the board."""

    name: str
    amount: float
    player: int | None = None
    """The player whose pieces, lines or moves it counts."""
    lines: Sequence[Sequence[Place]] = ()
    """The lines that it counts, each with its cells from one end to the other."""
    spots: Sequence[Place] = ()
    """The empty cells that it counts."""
    weights: Sequence[tuple[Place, int]] = ()
    """The pieces that it counts, each with its weight."""


class Evaluation(NamedTuple):
    """A built-in way to score positions. A search calls only `score`, and the rest is for pictures and captions."""

    score: Callable[[Any, int], float]
    meaning: str
    """What the score measures, in a few words. `{us}` and `{them}` stand for the players' names."""
    facts: Callable[[Any], str]
    """What the score of a position follows from, as the first half of a sentence."""
    terms: Callable[[Any, int], list[Term]] | None = None
    """The terms that add up to a player's score. Another library's own score has none."""
    counts: str = ""
    """What the terms count, if an unfinished game has one term for each player: "Discs"."""
    key: str = ""
    """What a picture must say about the marks on the board, if they are only some of what is counted."""
