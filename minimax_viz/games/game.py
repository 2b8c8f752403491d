"""What the built-in games have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from typing import Any, ClassVar, NamedTuple, Self

from minimax_viz.errors import InputError
from minimax_viz.games.board import Board
from minimax_viz.games.position import Move, Position
from minimax_viz.words import listing, quote

LISTED_MOVES = 30


class Count(NamedTuple):
    """Something that each player has so much of, such as discs."""

    name: str
    of: Callable[[Any, int], float]


class Evaluation(NamedTuple):
    """A way to score positions, which can explain itself."""

    score: Callable[[Any, int], float]
    meaning: str
    """For the picture's heading. `{us}` and `{them}` stand for the players' names."""
    facts: Callable[[Any], str]
    """What the score of a position follows from, as the first half of a sentence."""
    counted: Count | None = None
    """What it counts, if the score of an unfinished game is one player's count minus the other's."""


class Game(ABC):
    """A position of a built-in game. It is immutable, hashable, equal by value, and draws itself."""

    __slots__ = ()

    title: ClassVar[str]
    evaluations: ClassVar[Mapping[str, Evaluation]]
    """By name. The first is the one that `score` uses."""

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
        """What to draw; None if the text says it better."""

    @abstractmethod
    def _key(self) -> Hashable:
        """All that tells this position from another of the same game."""

    def remarks(self) -> list[str]:
        """Whatever a picture must say about the moves that `moves` offers."""
        return []

    def targets(self) -> dict[Move, tuple[int, int]]:
        """The column and row to click on the board, for each legal move that has such a place."""
        return {}

    def standing(self) -> str:
        """What a player in a match should know besides whose turn it is, such as the score."""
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

    def _illegal(self, move: object) -> InputError:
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


def board_of(position: Position | None) -> Board | None:
    """A position's board, if it is of a game that has one."""
    return position.board() if isinstance(position, Game) else None


def result(position: Game, player: int) -> int:
    """+1 for a win, −1 for a loss, and 0 for a draw or a game that goes on."""
    winner = position.winner
    return 0 if winner is None else 1 if winner == player else -1


RESULT = Evaluation(result, "+1 for a win by {us}, −1 for one by {them}, else 0", Game.outcome)
