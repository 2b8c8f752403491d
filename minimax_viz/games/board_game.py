"""The base classes of games in which players put pieces on a grid."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, ClassVar, Self

from minimax_viz.errors import InputError, check_options, warn_of_input, whole_number
from minimax_viz.games.board import Board, Design, Grid, Place, each_bit
from minimax_viz.games.board_text import likeliest_side, read_board, read_side, write_board
from minimax_viz.games.evaluation import Term
from minimax_viz.games.game import Game
from minimax_viz.games.position import Move
from minimax_viz.games.records import Played, Record, read_record, split_moves, write_header
from minimax_viz.words import listing, quote

_LARGEST_SIZE = 26
"""The widest board: each column needs a letter."""


class BoardGame(Game):
    """A position is the rules, a bitboard of each player's pieces, and the player to move."""

    __slots__ = ("_pieces", "_player", "_rules")
    _pieces: tuple[int, ...]
    _player: int
    _rules: Any
    """Tables that all positions of one game share. They include its `grid` and its `options`."""

    design: ClassVar[Design]
    symbols: ClassVar[tuple[str, ...]]
    """For each player, the characters that stand for their piece in a text board. `str` writes the first."""
    has_digit_boards: ClassVar[bool] = False
    """Whether a text board may instead have 0 for an empty cell, and 1 and 2 for the players."""

    @classmethod
    def from_moves(cls, text: str | Iterable[Move], **rules: Any) -> Self:
        """The position after some moves from the start, as game records write them."""
        if isinstance(text, str):
            record = read_record(text, cls._split)
        elif isinstance(text, Iterable):
            record = Record([Played(move) for move in text], {})
        else:
            raise InputError(f"The moves must be text or a list, not {quote(text)}. Put them in quotes.")
        if "size" in rules and record.rules.get("size", rules["size"]) != rules["size"]:
            warn_of_input(
                f"The record is for size={record.rules['size']}, but is played with size={quote(rules['size'])}. "
                "To follow the record, leave that rule out."
            )
        rules = record.rules | rules
        position = cls._start(rules) if record.board is None else cls.from_board(record.board, **rules)
        for number, played in enumerate(record.moves, 1):
            try:
                position = position._replay(played)
            except InputError as error:
                raise InputError(f"Move {number}: {error}") from None
        return position

    @classmethod
    def from_board(cls, text: str | Sequence[Any], *, player: int | str | None = None, **rules: Any) -> Self:
        """The position that a board shows: as text, or as a list of rows or of cells.

        The side to move is `player`, or else the one that the text names, or else follows from the counts.
        """
        start = cls._start(rules)
        symbols, names = cls.symbols[: start.players], start.player_names
        pieces, side, notes = read_board(text, start._rules.grid, symbols, names, cls.has_digit_boards)
        if player is not None:
            side = read_side(player, symbols, names)
        if side is None:
            counted = start._side_by_count(pieces)
            side = likeliest_side(counted, notes, symbols, names, may_have_passed=start._may_have_passed(pieces))
        return start._set_up(pieces, side)

    @classmethod
    def _start(cls, rules: dict[str, Any]) -> Self:
        """The starting position under these rules."""
        check_options(cls, rules, "rule")
        return cls(**rules)

    @property
    def player(self) -> int:
        return self._player

    @property
    def empty_cells(self) -> int:
        """How many cells are free."""
        grid: Grid = self._rules.grid
        return grid.width * grid.height - sum(self._pieces).bit_count()

    def board(self) -> Board:
        grid: Grid = self._rules.grid
        owners = {place: player for player, pieces in enumerate(self._pieces) for place in grid.places_in(pieces)}
        return Board(self.design, grid.columns, grid.rows, owners)

    def targets(self) -> dict[Move, tuple[int, int]]:
        places = dict(zip(self._rules.cells, self._rules.grid.places(), strict=True))
        return {move: places[move] for move in self._legal_moves() if move in places}

    def _empty_places(self) -> list[Place]:
        owners = self.board().owners
        return [place for place in self._rules.grid.places() if place not in owners]

    def _legal_moves(self) -> list[Move]:
        """Every move that `play` accepts, which may be more than `moves` offers."""
        return self.moves()

    @abstractmethod
    def _set_up(self, pieces: tuple[int, ...], player: int) -> Self:
        """The position with these pieces, under the same rules."""

    def _side_by_count(self, pieces: tuple[int, ...]) -> int:
        """Who moves if the players have taken turns: the first of the players with the fewest pieces."""
        counts = [each.bit_count() for each in pieces]
        return counts.index(min(counts))

    def _may_have_passed(self, pieces: tuple[int, ...]) -> bool:
        """Whether a pass may have made the counts name the wrong side."""
        return False

    @staticmethod
    def _split(text: str) -> list[Move]:
        """The moves of a line of play, as they were typed."""
        return split_moves(text)

    def _replay(self, played: Played) -> Self:
        """The position after a move of a game record."""
        move, color = played
        if color is None:
            return self.play(move)
        mover = self.player_names[self._player]
        if color != mover[0] and self.moves():
            raise InputError(f"{color}[{move}] is out of turn: {mover} is to move.")
        return self.play(self._rules.grid.sgf_point(move) or move)

    def _key(self) -> Hashable:
        return self._pieces, self._player, tuple(self._rules.options.values())

    def _rows(self) -> list[list[str]]:
        """The symbol of each cell, row by row."""
        board = self.board()
        rows = [["."] * len(board.columns) for _ in board.rows]
        for (column, row), player in board.owners.items():
            rows[row][column] = self.symbols[player][0]
        return rows

    def cells_as_text(self) -> str:
        return "\n".join(map("".join, self._rows()))

    def header(self) -> list[str]:
        """The comments that let `from_moves` start a game record from this position."""
        rules = self._rules.options
        changed = {name: given for name, given in rules.items() if given != type(self)()._rules.options[name]}
        board = f"{'/'.join(map(''.join, self._rows()))} {self.player_names[self.player]} to move"
        return write_header(changed, None if self == self._start(rules) else board)

    def __str__(self) -> str:
        return f"{write_board(self._rows(), self._rules.grid)}\n{self.turn()}"

    def __repr__(self) -> str:
        rules = "".join(f", {name}={value}" for name, value in self._rules.options.items())
        rows = "/".join(map("".join, self._rows()))
        return f"{type(self).__name__}.from_board({rows!r}, player={self._player}{rules})"


def board_size(given: object, least: int) -> int:
    """The `size` rule as an int, provided that a board can be that large."""
    if (size := whole_number("size", given, least)) > _LARGEST_SIZE:
        raise InputError(f"size must be at most {_LARGEST_SIZE}, since columns are lettered; not {size}.")
    return size


# Games that are won by a line of pieces: tic-tac-toe, Connect Four and Connect6.


class LineRules:
    """A grid, and the lines on it that win."""

    def __init__(self, grid: Grid, length: int, options: dict[str, Any]) -> None:
        self.grid = grid
        self.options = options
        self.cells = grid.cells()
        self.lines = grid.lines(length)
        self.names = {bit: name for name, bit in self.cells.items()}
        self.lines_through: dict[int, list[int]] = {grid.bit(*place): [] for place in grid.places()}
        for line in self.lines:
            for bit in each_bit(line):
                self.lines_through[bit].append(line)


@cache
def line_rules(grid: Grid, length: int, **options: Any) -> LineRules:
    """The `LineRules` for these options, which are worked out only once."""
    return LineRules(grid, length, options)


class InARow(BoardGame):
    """A position of a game that is won by a line of pieces. It keeps track of the winner."""

    __slots__ = ("_winner",)
    _rules: LineRules
    _winner: int | None

    def _begin(self, rules: LineRules, players: int) -> None:
        """Make this the starting position: an empty board, with player 0 to move."""
        self._rules = rules
        self._pieces = (0,) * players
        self._player = 0
        self._winner = None

    @property
    def winner(self) -> int | None:
        return self._winner

    def board(self) -> Board:
        if self._winner is None:
            return super().board()
        grid, pieces = self._rules.grid, self._pieces[self._winner]
        full = [line for line in self._rules.lines if line & pieces == line]
        return replace(super().board(), winning_lines=tuple(map(grid.places_in, full)))

    def _free_cell(self, move: object) -> int:
        """The bit of the empty cell that a move names."""
        bit = self._rules.cells.get(str(move).strip().lower(), 0)
        if not bit or bit & sum(self._pieces) or self._winner is not None:
            raise self._illegal(move)
        return bit

    def _put(self, bit: int, next_player: int) -> Self:
        """The position after the mover puts a piece on an empty cell."""
        pieces = list(self._pieces)
        pieces[self._player] |= bit
        mine = pieces[self._player]
        after = object.__new__(type(self))
        after._rules = self._rules
        after._pieces = tuple(pieces)
        after._player = next_player
        after._winner = None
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
        position._rules = self._rules
        position._pieces = pieces
        position._player = player
        position._winner = winners[0] if winners else None
        return position

    def _open_lines(self, player: int) -> list[int]:
        """The lines that no other player has blocked."""
        others = sum(self._pieces) - self._pieces[player]
        return [line for line in self._rules.lines if not line & others]

    def _lines_term(self, owner: int, what: str, count: int, player: int, drawn: Iterable[int]) -> Term:
        """The term for what one player's open lines count, of which a picture is to draw these."""
        lines = list(map(self._rules.grid.places_in, drawn))
        return self._term_of(owner, what, count, player)._replace(lines=lines)

    def _fullest_lines(self, player: int, least: int) -> list[int]:
        """The open lines in which a player has the most pieces, if that is at least so many."""
        pieces = {line: (line & self._pieces[player]).bit_count() for line in self._open_lines(player)}
        most = max([least, *pieces.values()])
        return [line for line in pieces if pieces[line] == most]
