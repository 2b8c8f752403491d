"""An easyAI game as a position."""

from collections.abc import Hashable
from functools import cached_property
from types import MappingProxyType
from typing import Any, Self

from minimax_viz.errors import InputError
from minimax_viz.games.adapters.adapted import Adapted, deep_copy, fingerprint, printed, sole_best
from minimax_viz.games.evaluation import Evaluation
from minimax_viz.games.numbers import plain_number
from minimax_viz.games.position import Move
from minimax_viz.words import quote

_METHODS = ("possible_moves", "make_move", "is_over", "switch_player")
_ENGINE_ATTRIBUTES = ("AI_algo", "ai_move")
"""The attributes in which easyAI's own search keeps itself and its answer. They are no part of a position."""


def is_game(start: object) -> bool:
    """Whether an object has the methods of easyAI's `TwoPlayerGame`."""
    return all(callable(getattr(start, method, None)) for method in _METHODS)


def from_game(game: Any) -> "EasyPosition":
    """The position that an easyAI game has reached."""
    if (player := getattr(game, "current_player", None)) not in (1, 2):
        raise InputError(f"{type(game).__name__}.current_player is {quote(player)}, but easyAI needs 1 or 2.")
    position = EasyPosition(deep_copy(game, _engines(game)))
    position.markers = getattr(game, "markers", None)
    hash(position)  # Fixes the key now, since some games take notes on themselves while they are searched.
    return position


def _engines(game: Any) -> list[object]:
    """The players' algorithms, which may hold large tables and so are not copied.

    The players themselves are copied, because some games keep pieces on them.
    """
    return [player.AI_algo for player in getattr(game, "players", None) or () if hasattr(player, "AI_algo")]


class EasyPosition(Adapted):
    """easyAI's players 1 and 2 are our 0 and 1. The moves are the game's own."""

    def __init__(self, game: Any) -> None:
        self._game = game

    @property
    def state(self) -> Any:
        return deep_copy(self._game, _engines(self._game))

    @property
    def player(self) -> int:
        return int(self._game.current_player) - 1

    @property
    def player_names(self) -> tuple[str, ...]:
        return "Player 1", "Player 2"

    @property
    def winner(self) -> int | None:
        if self._moves:
            return None
        if verdict := self._verdict():
            return self.player if verdict > 0 else 1 - self.player
        return sole_best([self.score(0), self.score(1)]) if hasattr(self._game, "scoring") else None

    @cached_property
    def _is_over(self) -> bool:
        return bool(self._game.is_over())

    @cached_property
    def _moves(self) -> tuple[Move, ...]:
        return () if self._is_over else tuple(self._game.possible_moves())

    def moves(self) -> list[Move]:
        return list(self._moves)

    def is_blocked(self) -> bool:
        return not self._is_over and not self._moves

    def _after(self, move: Move) -> Self:
        # They are copied together, in case the move refers to a piece of the game.
        game, move = deep_copy((self._game, self._legal_move(self._moves, move)), _engines(self._game))
        game.make_move(move)
        game.switch_player()
        return type(self)(game)

    def score(self, player: int) -> float:
        """The game's `scoring()` for the player to move, and its negative for the other player."""
        return self._mover_score if player == self.player else 0 - self._mover_score

    @cached_property
    def _mover_score(self) -> float:
        game, is_over = self._game, self._is_over
        if hasattr(game, "scoring"):
            given = game.scoring()
            score = plain_number(given)
            if score is None:
                raise InputError(f"{self.title}.scoring returned {quote(given)}, but must return a number.")
            return score
        if not (hasattr(game, "win") or hasattr(game, "lose")):
            raise InputError(
                f"{self.title} has no scoring, win or lose method, so its positions have no score. "
                "Add one, or pass evaluate=, a function of a position and a player that reads position.state."
            )
        return self._verdict() if is_over else 0

    def _verdict(self) -> int:
        """+1 if the game's `win()` says that the player to move has won, −1 if `lose()` says the opposite, else 0."""
        for name, verdict in (("win", 1), ("lose", -1)):
            test = getattr(self._game, name, None)
            if callable(test) and test():
                return verdict
        return 0

    def _facts(self) -> str:
        if not hasattr(self._game, "scoring"):
            return self.outcome()
        score = f"{self._mover_score:g}".replace("-", "−")
        return f"For {self.player_names[self.player]}, who would move next, scoring() gives {score}"

    def text(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        if hasattr(self._game, "show"):
            return printed(self._game.show)
        kind: Any = type(self._game)
        return "" if kind.__str__ is object.__str__ else str(self._game)

    def _title(self) -> str:
        return type(self._game).__name__

    def _key(self) -> Hashable:
        return self._fingerprint

    @cached_property
    def _fingerprint(self) -> Hashable:
        return fingerprint(
            self._game, _ENGINE_ATTRIBUTES
        )  # Not `ttentry()`, which often leaves out the turn and the rules.

    evaluations = MappingProxyType({"scoring": Evaluation(score, "the game’s own, for {us}", _facts)})
