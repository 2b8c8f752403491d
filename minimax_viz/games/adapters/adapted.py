"""What the positions of other libraries have in common."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from io import StringIO
from textwrap import dedent
from typing import Any

from minimax_viz.errors import InputError
from minimax_viz.games.adapters.copies import fingerprint
from minimax_viz.games.board import Board
from minimax_viz.games.game import LISTED_MOVES, Game
from minimax_viz.games.position import CHANCE, Move, Position
from minimax_viz.words import listing, quote


class Adapted(Game):
    """A position that keeps its own copy of another library's state, and asks that library for the rules."""

    @property
    def title(self) -> str:  # type: ignore[override]  # One class serves many games.
        return self._title()

    @property
    @abstractmethod
    def state(self) -> Any:
        """A copy of the library's own object, for an evaluation to read."""

    @abstractmethod
    def text(self) -> str:
        """The board as the library writes it; empty if it does not."""

    @abstractmethod
    def _title(self) -> str:
        """What the game is called."""

    def board(self) -> Board | None:
        return None

    def is_blocked(self) -> bool:
        """Whether the mover has no move although the game goes on, as after some rolls in backgammon."""
        return False

    def outcome(self) -> str:
        return f"{self.player_names[self.player]} has no move" if self.is_blocked() else super().outcome()

    def turn(self) -> str:
        if self.player == CHANCE:
            return "Chance decides"
        return self.outcome() if self.is_blocked() else super().turn()

    def _among(self, moves: Sequence[Move], move: Move) -> Move:
        """The legal move that `move` is, or is the text of. A library's moves need not be comparable with `==`."""
        if any(legal is move for legal in moves):
            return move
        for identify in (fingerprint, str):
            wanted = identify(move)
            for legal in moves:
                if identify(legal) == wanted:
                    return legal
        raise self._illegal(move)

    def _illegal(self, move: object) -> InputError:
        if self.player != CHANCE:
            return super()._illegal(move)
        return InputError(f"{quote(move)} cannot happen. Chance gives {listing(self.moves(), 'or', LISTED_MOVES)}.")

    def __str__(self) -> str:
        return self.text() or self.turn()

    def __repr__(self) -> str:
        return f"<{self.title}: {self.turn()}>"


def is_blocked(position: Position) -> bool:
    """Whether a position is a leaf only because its library offers no way to pass."""
    return isinstance(position, Adapted) and position.is_blocked()


def sole_best(scores: Sequence[float]) -> int | None:
    """The player who has done better than every other, if one has."""
    best = [player for player, score in enumerate(scores) if score == max(scores)]
    return best[0] if len(best) == 1 < len(scores) else None


def printed(show: Callable[[], object]) -> str:
    """What a function prints, without the blank lines and the margin around it."""
    with redirect_stdout(StringIO()) as output:
        show()
    return dedent(output.getvalue()).strip("\n").rstrip()
