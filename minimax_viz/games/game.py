"""What the built-in games have in common."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import ClassVar, Self

from minimax_viz.errors import InputError
from minimax_viz.games.board import Board
from minimax_viz.games.evaluation import Evaluation, Term
from minimax_viz.games.position import Move
from minimax_viz.words import listing, quote

LISTED_MOVES = 30
"""The most legal moves that an error message lists."""


class Game(ABC):
    """A position of a built-in game. It is immutable, hashable, equal by value, and draws itself."""

    __slots__ = ()

    title: ClassVar[str]
    evaluations: ClassVar[Mapping[str, Evaluation]]
    """The game's evaluations, by name. The first is the one that `score` uses."""
    how_to_win = "wins"
    """What the winner does, as in "White then makes six"."""

    @property
    @abstractmethod
    def player(self) -> int:
        """Who moves, counted from 0."""

    @property
    @abstractmethod
    def player_names(self) -> tuple[str, ...]:
        """What each player is called."""

    @property
    def players(self) -> int:
        """How many play."""
        return len(self.player_names)

    @property
    @abstractmethod
    def winner(self) -> int | None:
        """Who has won; None while the game goes on, and after a draw."""

    @property
    def sure_winner(self) -> int | None:
        """Who has won, or can no longer be kept from winning, as far as the game can tell without a search."""
        return self.winner

    @abstractmethod
    def moves(self) -> list[Move]:
        """The moves to consider; none when the game is over."""

    @abstractmethod
    def play(self, move: Move) -> Self:
        """The position after a legal move."""

    @abstractmethod
    def score(self, player: int) -> float:
        """The result, or an estimate of it, from that player's point of view."""

    @abstractmethod
    def board(self) -> Board | None:
        """The board to draw; None if the position is better shown as text."""

    def cells_as_text(self) -> str:
        """The board with a character for each cell, which `markers` may turn into tiles."""
        return str(self)

    @abstractmethod
    def _key(self) -> Hashable:
        """The data by which positions of one game are compared and hashed."""

    def identity(self, plies: int | None) -> Hashable:
        """What two positions share if so many plies of play from them are the same; None if that cannot be told.

        A transposition table goes by it.
        """
        return self

    def remarks(self) -> list[str]:
        """Short notes on the rules in force, without which the moves that `moves` offers would be puzzling."""
        return []

    def targets(self) -> dict[Move, tuple[int, int]]:
        """The column and row of the cell that each legal move is played on, for the moves that have one."""
        return {}

    def standing(self) -> str:
        """The state of play besides whose turn it is, such as the number of discs; empty if there is no more."""
        return ""

    def outcome(self) -> str:
        """How the game stands, in a few words."""
        if self.winner is not None:
            return f"{self.player_names[self.winner]} has won"
        return "Nobody has won yet" if self.moves() else "It is a draw"

    def turn(self) -> str:
        """Who is to move, or how the game ended."""
        mover = self.player_names[self.player]
        return f"{mover} to move" if self.moves() else f"{self.outcome()}; {mover} was to move"

    def _term_of(self, owner: int, what: str, count: int, player: int) -> Term:
        """A term such as "Black’s discs", which counts for `player` if they are that player's own, and else against."""
        return Term(f"{self.player_names[owner]}’s {what}", count if owner == player else -count, owner)

    def _us_and_them(self, player: int) -> list[int]:
        """A player, and then all the others."""
        return [player, *(other for other in range(self.players) if other != player)]

    def _illegal(self, move: object) -> InputError:
        """The error for an illegal move, which lists the legal ones."""
        if not (moves := self.moves()):
            return InputError(f"{quote(move)} comes after the end of the game. {self.outcome()}.")
        legal = listing(moves, "or", LISTED_MOVES)
        return InputError(f"{quote(move)} is not a legal move. {self.player_names[self.player]} can play {legal}.")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and isinstance(other, Game) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _repr_png_(self) -> bytes | None:
        from minimax_viz.scenes.single_position import position_png

        return position_png(self)


def result(position: Game, player: int) -> int:
    """+1 for a win, −1 for a loss, and 0 for a draw or a game that goes on."""
    winner = position.winner
    if winner is None:
        return 0
    return 1 if winner == player else -1


def result_terms(position: Game, player: int, worth: int = 1) -> list[Term]:
    """The one term of a score that counts only the result, with so much for a win."""
    return [Term(position.outcome(), worth * result(position, player))]


RESULT = Evaluation(result, "+1 for a win by {us}, −1 for one by {them}, else 0", Game.outcome, result_terms)
