"""Tic-tac-toe, on a board of any size."""

from types import MappingProxyType
from typing import Self

from minimax_viz.errors import InputError, checks_options, whole_number
from minimax_viz.games.board import Design, Grid, Piece
from minimax_viz.games.board_game import InARow, board_size, line_rules
from minimax_viz.games.evaluation import Evaluation, Term
from minimax_viz.games.game import RESULT, result, result_terms
from minimax_viz.words import count, listing

_LETTERS = ("X", "O", "Y", "Z")


class TicTacToe(InARow):
    """Players take turns to claim a square, and the first with `line` squares in a row wins.

    >>> print(TicTacToe().play("b2"))
      a b c
    1 . . .
    2 . X .
    3 . . .
    O to move
    """

    __slots__ = ()
    title = "tic-tac-toe"
    how_to_win = "completes a line"
    symbols = _LETTERS
    design = Design("background", "squares", "faint", tuple(Piece(letter, "ink") for letter in _LETTERS))

    @checks_options
    def __init__(self, size: int = 3, *, line: int = 3, players: int = 2) -> None:
        size = board_size(size, 2)
        line = whole_number("line", line, 2)
        players = whole_number("players", players, 2)
        if line > size:
            raise InputError(f"A line of {line} does not fit on a board of size {size}. Use line={size} or less.")
        if players > len(_LETTERS):
            raise InputError(f"players must be from 2 to {len(_LETTERS)}, not {players}.")
        self._begin(line_rules(Grid.square(size), line, size=size, line=line, players=players), players)

    @property
    def player_names(self) -> tuple[str, ...]:
        return _LETTERS[: len(self._pieces)]

    def moves(self) -> list[str]:
        if self._winner is not None:
            return []
        taken = sum(self._pieces)
        return [name for name, bit in self._rules.cells.items() if not bit & taken]

    def play(self, move: str) -> Self:
        return self._put(self._free_cell(move), (self._player + 1) % len(self._pieces))

    score = result

    # The evaluations

    def _fastest(self, player: int) -> int:
        return result(self, player) * (self.empty_cells + 1)

    def _fastest_facts(self) -> str:
        return self.outcome() + ("" if self._winner is None else f" with {count(self.empty_cells, 'square')} to spare")

    def _fastest_terms(self, player: int) -> list[Term]:
        spare = Term("empty squares", result(self, player) * self.empty_cells, spots=self._empty_places())
        return result_terms(self, player) + ([spare] if spare.amount else [])

    def _lines(self, player: int) -> int:
        if self._winner is not None:
            return result(self, player) * max(100, 2 * len(self._rules.lines) * self.players)
        lines = [len(self._open_lines(who)) for who in range(self.players)]
        return lines[player] - (sum(lines) - lines[player])

    def _lines_facts(self) -> str:
        if not self.moves():
            return self.outcome()
        first, *others = (len(self._open_lines(who)) for who in range(self.players))
        rest = [f"{name} has {lines}" for name, lines in zip(self.player_names[1:], others, strict=True)]
        return listing([f"X has {count(first, 'open line')}", *rest])

    def _lines_terms(self, player: int) -> list[Term]:
        if not self.moves():
            return [Term(self.outcome(), self._lines(player))]
        lines = {who: self._open_lines(who) for who in self._us_and_them(player)}
        return [self._lines_term(who, "open lines", len(own), player, drawn=own) for who, own in lines.items()]

    evaluations = MappingProxyType(
        {
            "result": RESULT,
            "fastest": Evaluation(
                _fastest, "a win for {us} is 1 plus the empty squares", _fastest_facts, _fastest_terms
            ),
            "lines": Evaluation(
                _lines,
                "lines open to {us} minus those open to {them}",
                _lines_facts,
                _lines_terms,
                "Open lines",
                "Open: nobody else is in it",
            ),
        }
    )
