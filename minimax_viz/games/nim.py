"""Nim."""

from collections.abc import Hashable
from functools import reduce
from operator import xor
from types import MappingProxyType
from typing import Self

from minimax_viz.errors import InputError, checks_options, whole_number, yes_or_no
from minimax_viz.games.board import Board, Design, Piece
from minimax_viz.games.evaluation import Evaluation, Term
from minimax_viz.games.game import RESULT, Game, result

_DESIGN = Design("background", "none", "faint", (Piece("disc", "ink"),), ("A row is a heap", "Dashed: just taken"))
_MOST_COUNTERS = 10_000
_MOST_DRAWN = 11
"""More heaps than this, or larger ones, are easier to read as numbers."""


class Nim(Game):
    """Take any number of counters from one heap. Whoever takes the last one wins, or with `misere` loses.

    A move is `(heap, count)`, with heaps numbered from 0.

    >>> print(Nim(1, 2, 3).play((2, 1)))
    1 2 2
    Second to move
    """

    __slots__ = ("_heaps", "_misere", "_player", "_widest")
    title = "Nim"

    @checks_options
    def __init__(self, *heaps: int, misere: bool = False) -> None:
        self._heaps = tuple(whole_number("Each heap", heap, 0) for heap in heaps)
        if not heaps or sum(self._heaps) > _MOST_COUNTERS:
            raise InputError(
                f"Nim needs some heaps, as in Nim(3, 4, 5), with at most {_MOST_COUNTERS:,} counters in all."
            )
        self._misere = yes_or_no("misere", misere)
        self._player = 0
        self._widest = max(1, *self._heaps)  # The board keeps its size as the heaps shrink.

    @property
    def heaps(self) -> tuple[int, ...]:
        """How many counters each heap has."""
        return self._heaps

    @property
    def player(self) -> int:
        return self._player

    @property
    def player_names(self) -> tuple[str, ...]:
        return "First", "Second"

    @property
    def winner(self) -> int | None:
        if any(self._heaps):
            return None
        took_last = 1 - self._player
        return self._player if self._misere else took_last

    def moves(self) -> list[tuple[int, int]]:
        return [(heap, taken) for heap, size in enumerate(self._heaps) for taken in range(1, size + 1)]

    def play(self, move: tuple[int, int]) -> Self:
        heaps = list(self._heaps)
        heap, taken = move if isinstance(move, tuple | list) and len(move) == 2 else (-1, 0)
        if heap not in range(len(heaps)) or taken not in range(1, heaps[int(heap)] + 1):
            raise self._illegal(move)
        heaps[int(heap)] -= int(taken)
        after = object.__new__(type(self))
        after._heaps = tuple(heaps)
        after._misere = self._misere
        after._player = 1 - self._player
        after._widest = self._widest
        return after

    score = result

    def targets(self) -> dict[tuple[int, int], tuple[int, int]]:
        if self.board() is None:
            return {}
        return {(heap, taken): (self._heaps[heap] - taken, heap) for heap, taken in self.moves()}

    def standing(self) -> str:
        return self.remarks()[0]

    def board(self) -> Board | None:
        if max(len(self._heaps), self._widest) > _MOST_DRAWN:
            return None
        counters = {(column, row): 0 for row, size in enumerate(self._heaps) for column in range(size)}
        return Board(_DESIGN, ("",) * self._widest, [str(heap) for heap in range(len(self._heaps))], counters)

    def remarks(self) -> list[str]:
        return [f"The last counter {'loses' if self._misere else 'wins'}", "A move is (heap, count)"]

    def _key(self) -> Hashable:
        return self._heaps, self._misere, self._player

    def __str__(self) -> str:
        return f"{' '.join(map(str, self._heaps))}\n{self.turn()}"

    def __repr__(self) -> str:
        return f"<{'Misère ' if self._misere else ''}Nim with heaps {self._heaps}: {self.turn()}>"

    # The evaluations

    def _nim_sum(self) -> int:
        """The exclusive or of the heaps."""
        return reduce(xor, self._heaps)

    def _by_theory(self, player: int) -> int:
        """+1 if the player wins with best play, else −1. By Bouton's theorem, the mover loses if the nim-sum is 0."""
        mover_wins = self._nim_sum() != 0
        if self._misere and max(self._heaps) <= 1:  # Only here does misère play differ.
            mover_wins = not mover_wins
        return 1 if mover_wins == (player == self._player) else -1

    def _theory_facts(self) -> str:
        winner = self.player_names[0 if self._by_theory(0) > 0 else 1]
        return f"The nim-sum is {self._nim_sum()} and {winner} can win" if any(self._heaps) else self.outcome()

    def _theory_terms(self, player: int) -> list[Term]:
        name = f"the nim-sum is {self._nim_sum()}" if any(self._heaps) else self.outcome()
        return [Term(name, self._by_theory(player))]

    evaluations = MappingProxyType(
        {
            "result": RESULT,
            "nim-sum": Evaluation(
                _by_theory, "+1 if the nim-sum says that {us} can win, else −1", _theory_facts, _theory_terms
            ),
        }
    )
