"""Games that are won by a line of one's own pieces: tic-tac-toe, Connect Four and Connect6."""

from dataclasses import replace
from functools import cache
from typing import Any, Self

from minimax_viz.errors import InputError
from minimax_viz.games.board import Board, Grid, each_bit
from minimax_viz.games.board_game import BoardGame
from minimax_viz.words import listing


class LineRules:
    """A grid, and the lines on it that win."""

    def __init__(self, grid: Grid, length: int, options: dict[str, Any]) -> None:
        self.grid, self.options = grid, options
        self.cells, self.lines = grid.cells(), grid.lines(length)
        self.names = {bit: name for name, bit in self.cells.items()}
        self.lines_through: dict[int, list[int]] = {grid.bit(*place): [] for place in grid.places()}
        for line in self.lines:
            for bit in each_bit(line):
                self.lines_through[bit].append(line)


@cache
def line_rules(grid: Grid, length: int, **options: Any) -> LineRules:
    """The rules with these options, worked out only once."""
    return LineRules(grid, length, options)


class InARow(BoardGame):
    """A position that also knows whether someone has made a line."""

    __slots__ = ("_winner",)
    _rules: LineRules
    _winner: int | None

    def _begin(self, rules: LineRules, players: int) -> None:
        self._rules, self._pieces, self._player, self._winner = rules, (0,) * players, 0, None

    @property
    def winner(self) -> int | None:
        return self._winner

    def board(self) -> Board:
        if self._winner is None:
            return super().board()
        grid, pieces = self._rules.grid, self._pieces[self._winner]
        full = [line for line in self._rules.lines if line & pieces == line]
        lines = tuple(tuple(place for place in grid.places() if grid.bit(*place) & line) for line in full)
        return replace(super().board(), winning_lines=lines)

    def _free_cell(self, move: object) -> int:
        """The bit of the empty cell that a move names."""
        bit = self._rules.cells.get(str(move).strip().lower(), 0)
        if not bit or bit & sum(self._pieces) or self._winner is not None:
            raise self._illegal(move)
        return bit

    def _put(self, bit: int, next_player: int) -> Self:
        """The position after the mover puts a piece on an empty cell."""
        pieces = list(self._pieces)
        mine = pieces[self._player] = pieces[self._player] | bit
        after = object.__new__(type(self))
        after._rules, after._pieces, after._player, after._winner = self._rules, tuple(pieces), next_player, None
        for line in self._rules.lines_through[bit]:
            if mine & line == line:
                after._winner = self._player
        return after

    def _set_up(self, pieces: tuple[int, ...], player: int) -> Self:
        winners = [who for who, own in enumerate(pieces) if any(own & line == line for line in self._rules.lines)]
        if len(winners) > 1:
            names = listing(self.player_names[who] for who in winners)
            raise InputError(f"{names} each have a winning line, so the board has no result. Take one away.")
        position = object.__new__(type(self))
        position._rules, position._pieces, position._player = self._rules, pieces, player
        position._winner = winners[0] if winners else None
        return position

    def _open_lines(self, player: int) -> list[int]:
        """For each line that no other player has blocked, how many pieces this player has in it."""
        mine = self._pieces[player]
        others = sum(self._pieces) - mine
        return [(line & mine).bit_count() for line in self._rules.lines if not line & others]
