"""Connect Four."""

from types import MappingProxyType
from typing import Self

from minimax_viz.errors import InputError, checks_options
from minimax_viz.games.board import Design, Grid, Piece
from minimax_viz.games.board_game import InARow, line_rules
from minimax_viz.games.evaluation import Evaluation, Term
from minimax_viz.games.game import result, result_terms
from minimax_viz.games.position import Move
from minimax_viz.games.records import split_columns

_GRID = Grid(tuple("1234567"), ("",) * 6)
_COLUMNS = {name: [_GRID.bit(column, row) for row in reversed(range(6))] for column, name in enumerate(_GRID.columns)}
"""The cells of each column, from the bottom up."""

_POINTS = (0, 1, 3, 9)
"""What an open line is worth, by the discs in it."""
_WIN = 1000


class ConnectFour(InARow):
    """Discs drop into seven columns, and four in a row win. A move is a column, from 1."""

    __slots__ = ()
    title = "Connect Four"
    how_to_win = "makes four"
    symbols = ("RX", "YO")
    has_digit_boards = True
    design = Design(
        "#2458b3", "holes", "#dfe7f5", (Piece("disc", "#b81414"), Piece("disc", "#f7b500")), spotlight="#3ff0c0"
    )

    @checks_options
    def __init__(self) -> None:
        self._begin(line_rules(_GRID, 4), 2)

    @property
    def player_names(self) -> tuple[str, ...]:
        return "Red", "Yellow"

    def moves(self) -> list[int]:
        if self._winner is not None:
            return []
        taken = sum(self._pieces)
        return [int(name) for name, cells in _COLUMNS.items() if not cells[-1] & taken]

    def play(self, move: int | str) -> Self:
        taken = sum(self._pieces)
        if self._winner is None:
            for bit in _COLUMNS.get(str(move).strip(), ()):
                if not bit & taken:
                    return self._put(bit, 1 - self._player)
        raise self._illegal(move)

    def targets(self) -> dict[Move, tuple[int, int]]:
        taken = sum(self._pieces)
        targets = {}
        for move in self.moves():
            discs = (sum(_COLUMNS[str(move)]) & taken).bit_count()
            targets[move] = move - 1, _GRID.height - 1 - discs
        return targets

    def score(self, player: int) -> int:
        """Points for open lines, minus the opponent's. A win is above any of that, and sooner is better."""
        if self._winner is not None:
            return result(self, player) * (_WIN + self.empty_cells)
        return self._points(player) - self._points(1 - player)

    @staticmethod
    def _split(text: str) -> list[Move]:
        return split_columns(text)

    def _set_up(self, pieces: tuple[int, ...], player: int) -> Self:
        for name, cells in _COLUMNS.items():
            filled = [bool(bit & sum(pieces)) for bit in cells]
            if filled != sorted(filled, reverse=True):
                raise InputError(f"A disc in column {name} has nothing under it. Write the top row first.")
        return super()._set_up(pieces, player)

    # The evaluations

    def _points(self, player: int) -> int:
        mine = self._pieces[player]
        return sum(_POINTS[(line & mine).bit_count()] for line in self._open_lines(player))

    def _points_facts(self) -> str:
        if self._winner is not None:
            return f"{self.outcome()}, which counts {_WIN} plus the {self.empty_cells} empty cells"
        return f"Red’s open lines give {self._points(0)} points and Yellow’s {self._points(1)}"

    def _points_terms(self, player: int) -> list[Term]:
        if self._winner is not None:
            return [*result_terms(self, player, _WIN), Term("empty cells", result(self, player) * self.empty_cells)]
        return [
            self._lines_term(who, "points", self._points(who), player, self._fullest_lines(who, 1))
            for who in (player, 1 - player)
        ]

    def _fastest(self, player: int) -> int:
        return 0 if self._winner is None else result(self, player) * (22 - self._pieces[self._winner].bit_count())

    def _fastest_facts(self) -> str:
        if self._winner is None:
            return self.outcome()
        return f"{self.outcome()} with {self._pieces[self._winner].bit_count()} discs"

    def _fastest_terms(self, player: int) -> list[Term]:
        terms = result_terms(self, player, 22)
        if self._winner is not None:
            discs = self._pieces[self._winner].bit_count()
            terms.append(self._term_of(self._winner, "discs", -discs, player))
        return terms

    evaluations = MappingProxyType(
        {
            "lines": Evaluation(
                score,
                "{us}’s open lines minus {them}’s, at 1, 3 or 9 each",
                _points_facts,
                _points_terms,
                "Points",
                "Only the fullest lines are drawn",
            ),
            "fastest": Evaluation(
                _fastest, "a win for {us} is 22 minus the winner’s discs", _fastest_facts, _fastest_terms
            ),
        }
    )
