"""Othello."""

from functools import cache
from itertools import product
from types import MappingProxyType
from typing import Self

from minimax_viz.errors import InputError, checks_options
from minimax_viz.games.board import Design, Grid, Piece, each_bit
from minimax_viz.games.board_game import BoardGame, board_size
from minimax_viz.games.evaluation import Evaluation, Term
from minimax_viz.games.game import result, result_terms
from minimax_viz.games.records import PASSES, Played
from minimax_viz.words import count

_WIN = 10_000
"""In the evaluations that do not count discs, a finished game counts this much plus the margin."""

_WEIGHTS = {(0, 0): 100, (0, 1): -20, (1, 1): -50}
"""The weights of the squares at and beside a corner, by their distances from the two nearest edges.

A corner is safe, and its neighbours give it away.
"""
_RING_WEIGHTS = {0: 10, 1: -2}
"""The weights of other squares, by their distance from the nearest edge. Squares further in weigh 1."""


class _Rules:
    """The tables for a board of one size: its cells, the eight directions, and the weight of each square."""

    def __init__(self, size: int) -> None:
        self.grid = Grid.square(size)
        self.options = {"size": size}
        self.cells = self.grid.cells()
        self.names = {bit: name for name, bit in self.cells.items()}
        # Shifting a bitboard moves every disc one square. The mask drops those that would wrap around an edge.
        self.directions = []
        for across, down in product((-1, 0, 1), repeat=2):
            if across or down:
                mask = sum(self.grid.bit(x, y) for x, y in self.grid.places() if 0 <= x - across < size)
                self.directions.append((across + down * size, mask))
        self.weights = {}
        for column, row in self.grid.places():
            near, far = sorted((min(column, size - 1 - column), min(row, size - 1 - row)))
            self.weights[self.grid.bit(column, row)] = _WEIGHTS.get((near, far), _RING_WEIGHTS.get(near, 1))


_rules_of_size = cache(_Rules)


class Othello(BoardGame):
    """A disc must trap a run of the opponent's against another of its own, and turns the run over.

    A player who has no such move must "pass". The game ends when neither has one.

    >>> Othello().moves()
    ['d3', 'c4', 'f5', 'e6']
    """

    __slots__ = ()
    _rules: _Rules

    title = "Othello"
    how_to_win = "ends with more discs"
    symbols = ("XB*●", "OW○")
    design = Design(
        "#35905f",
        "squares",
        "#28724a",
        (Piece("disc", "#171717"), Piece("disc", "#ffffff")),
        ("Ring: just played", "Dot: just flipped"),
    )

    @checks_options
    def __init__(self, size: int = 8) -> None:
        if (size := board_size(size, 4)) % 2:
            raise InputError(f"size must be even, so that the first four discs are central; not {size}.")
        self._rules = _rules_of_size(size)
        self._player = 0
        bit = self._rules.grid.bit
        low, high = size // 2 - 1, size // 2
        self._pieces = bit(high, low) | bit(low, high), bit(low, low) | bit(high, high)

    @property
    def player_names(self) -> tuple[str, ...]:
        return "Black", "White"

    @property
    def winner(self) -> int | None:
        lead = self.score(0)
        if lead == 0 or self.moves():
            return None
        return 0 if lead > 0 else 1

    def moves(self) -> list[str]:
        if squares := self._legal_squares(self._player):
            return [self._rules.names[bit] for bit in each_bit(squares)]
        return ["pass"] if self._legal_squares(1 - self._player) else []

    def play(self, move: str) -> Self:
        name = str(move).strip().lower()
        if name in PASSES and self.moves() == ["pass"]:
            return self._set_up(self._pieces, 1 - self._player)
        bit = self._rules.cells.get(name, 0)
        mine, theirs = self._pieces[self._player], self._pieces[1 - self._player]
        flips = 0 if bit & (mine | theirs) else self._flips(bit, mine, theirs)
        if not flips:
            raise self._illegal(move)
        mine, theirs = mine | bit | flips, theirs & ~flips
        return self._set_up((theirs, mine) if self._player else (mine, theirs), 1 - self._player)

    def score(self, player: int) -> int:
        """Own discs minus the opponent's."""
        return self._pieces[player].bit_count() - self._pieces[1 - player].bit_count()

    def standing(self) -> str:
        return self._discs_facts()

    def _legal_squares(self, player: int) -> int:
        """The empty squares at the far end of a run of the opponent's discs that starts at one of ours."""
        mine, theirs = self._pieces[player], self._pieces[1 - player]
        ends = 0
        for shift, mask in self._rules.directions:
            run = _shifted(mine, shift, mask) & theirs
            while run:
                beyond = _shifted(run, shift, mask)
                ends |= beyond
                run = beyond & theirs
        return ends & ~(mine | theirs)

    def _flips(self, bit: int, mine: int, theirs: int) -> int:
        """The opponent's discs that a new disc at `bit` traps."""
        flips = 0
        for shift, mask in self._rules.directions:
            run, square = 0, _shifted(bit, shift, mask)
            while square & theirs:
                run |= square
                square = _shifted(square, shift, mask)
            if square & mine:
                flips |= run
        return flips

    def _set_up(self, pieces: tuple[int, ...], player: int) -> Self:
        position = object.__new__(type(self))
        position._rules = self._rules
        position._pieces = pieces
        position._player = player
        return position

    def _side_by_count(self, pieces: tuple[int, ...]) -> int:
        return sum(pieces).bit_count() % 2

    def _may_have_passed(self, pieces: tuple[int, ...]) -> bool:
        """Whether a pass may have changed whose turn it is: not in the first two moves, nor in a finished game."""
        return sum(pieces).bit_count() > 5 and bool(self._set_up(pieces, 0).moves())

    def _replay(self, played: Played) -> Self:
        """The position after a move of a game record. Records usually leave passes out, so those are put in."""
        if str(played.move).strip().lower() not in PASSES and self.moves() == ["pass"]:
            return self.play("pass")._replay(played)
        return super()._replay(played)

    # The evaluations

    def _discs(self, player: int) -> int:
        return self._pieces[player].bit_count()

    def _discs_facts(self) -> str:
        black, white = self._discs(0), self._discs(1)
        return f"Black has {count(black, 'disc')} and White has {white}"

    def _discs_terms(self, player: int) -> list[Term]:
        return [self._term_of(who, "discs", self._discs(who), player) for who in (player, 1 - player)]

    def _tournament(self, player: int) -> int:
        return self.score(player) + result(self, player) * self.empty_cells

    def _tournament_facts(self) -> str:
        spare = self.empty_cells if self.winner is not None else 0
        return self._discs_facts() + (f", and the winner gets {count(spare, 'empty square')}" if spare else "")

    def _tournament_terms(self, player: int) -> list[Term]:
        spare = Term("empty squares", result(self, player) * self.empty_cells, spots=self._empty_places())
        return self._discs_terms(player) + ([spare] if spare.amount else [])

    def _move_count(self, player: int) -> int:
        return self._legal_squares(player).bit_count()

    def _mobility(self, player: int) -> int:
        own, other = self._legal_squares(player), self._legal_squares(1 - player)
        return own.bit_count() - other.bit_count() if own or other else self._final(player)

    def _mobility_facts(self) -> str:
        black, white = self._move_count(0), self._move_count(1)
        return f"Black has {count(black, 'move')} and White has {white}" if black or white else self._final_facts()

    def _mobility_terms(self, player: int) -> list[Term]:
        terms = []
        for who in (player, 1 - player):
            squares = self._rules.grid.places_in(self._legal_squares(who))
            terms.append(self._term_of(who, "legal moves", len(squares), player)._replace(spots=squares))
        return terms if self.moves() else self._final_terms(player)

    def _weight(self, player: int) -> int:
        return sum(self._rules.weights[bit] for bit in each_bit(self._pieces[player]))

    def _weights(self, player: int) -> int:
        return self._weight(player) - self._weight(1 - player) if self.moves() else self._final(player)

    def _weights_facts(self) -> str:
        weights = f"Black’s squares weigh {self._weight(0)} and White’s weigh {self._weight(1)}".replace("-", "−")
        return weights if self.moves() else self._final_facts()

    def _weights_terms(self, player: int) -> list[Term]:
        grid, terms = self._rules.grid, []
        for who in (player, 1 - player):
            weights = [(place, self._rules.weights[grid.bit(*place)]) for place in grid.places_in(self._pieces[who])]
            terms.append(self._term_of(who, "squares", self._weight(who), player)._replace(weights=weights))
        return terms if self.moves() else self._final_terms(player)

    def _final(self, player: int) -> int:
        """The score of a finished game, in the evaluations that do not count discs."""
        return result(self, player) * _WIN + self.score(player)

    def _final_facts(self) -> str:
        return self._discs_facts() + ("" if self.winner is None else f", and a win counts {_WIN:,} more")

    def _final_terms(self, player: int) -> list[Term]:
        return [*result_terms(self, player, _WIN), *self._discs_terms(player)]

    evaluations = MappingProxyType(
        {
            "discs": Evaluation(score, "{us}’s discs minus {them}’s", _discs_facts, _discs_terms, "Discs"),
            "tournament": Evaluation(
                _tournament,
                "{us}’s discs minus {them}’s, empty squares to the winner",
                _tournament_facts,
                _tournament_terms,
                "Discs",
            ),
            "mobility": Evaluation(_mobility, "{us}’s moves minus {them}’s", _mobility_facts, _mobility_terms, "Moves"),
            "weights": Evaluation(
                _weights, "the weight of {us}’s squares minus {them}’s", _weights_facts, _weights_terms, "Weights"
            ),
        }
    )


def _shifted(discs: int, shift: int, mask: int) -> int:
    """A bitboard with every disc moved one square in a direction."""
    return (discs << shift if shift > 0 else discs >> -shift) & mask
