"""Keeps the moves of a match, and has the opponent and chance move until it is your turn."""

import random
from collections.abc import Callable, Iterator
from itertools import groupby
from threading import RLock
from typing import NamedTuple

from minimax_viz.api.search import Search
from minimax_viz.errors import InputError, LimitError
from minimax_viz.games.board_game import BoardGame
from minimax_viz.games.moves import random_move, read_move
from minimax_viz.games.position import CHANCE, Move, Position
from minimax_viz.games.records import split_moves
from minimax_viz.limits import MAX_LEVELS
from minimax_viz.matches.opponent import Opponent
from minimax_viz.words import quote


class Ply(NamedTuple):
    """One move of a game."""

    before: Position
    move: Move
    after: Position
    search: Search | None = None
    """The search that chose the move, if one did."""


class Referee:
    """One game between you, as the player `side`, and an opponent who plays all the others."""

    def __init__(self, start: Position, side: int, opponent: Opponent) -> None:
        self.start = start
        self.side = side
        self.opponent = opponent
        self.plies: list[Ply] = []
        self.watchers: list[Callable[[], None]] = []
        """The functions to call whenever the plies change."""
        self._abandoned: list[list[Ply]] = []
        """The games that a new one has replaced, the latest last."""
        self._lock = RLock()
        """The board searches in the background, and a cell that is run meanwhile must wait for it."""
        self.restart()

    @property
    def position(self) -> Position:
        """The position now."""
        return self.plies[-1].after if self.plies else self.start

    @property
    def is_thinking(self) -> bool:
        """Whether the game goes on, and the move is not yours."""
        return bool(tuple(self.position.moves())) and self.position.player != self.side

    @property
    def last_own_turn(self) -> int | None:
        """The index of the first ply of your last turn, if you have moved. A turn of Connect6 is two plies."""
        start = None
        was_yours = False
        for index, ply in enumerate(self.plies):
            is_yours = ply.before.player == self.side
            if is_yours and not was_yours:
                start = index
            was_yours = is_yours
        return start

    @property
    def can_resume(self) -> bool:
        """Whether an undo would bring back the game before this one."""
        return self.last_own_turn is None and bool(self._abandoned)

    @property
    def latest_plies(self) -> list[Ply]:
        """The plies since you last moved; or if there are none, your own last turn."""
        runs = [list(run) for _, run in groupby(self.plies, lambda ply: ply.before.player == self.side)]
        return runs[-1] if runs else []

    def move(self, given: Move) -> None:
        """Play your move, and then any replies. If that fails, the game stays as it was."""
        with self._lock:
            self._go_on_from([*self.plies, *self._read_turn(given)])

    def undo(self) -> None:
        """Take back your last turn and the replies to it; or, in a new game, go back to the one before."""
        with self._lock:
            if self.can_resume:
                self._set_plies(self._abandoned.pop())
            elif self.last_own_turn is None:
                raise InputError("There is nothing to undo: you have not moved yet.")
            else:
                self._set_plies(self.plies[: self.last_own_turn])

    def restart(self) -> None:
        """Begin again. The opponent opens if the first move is not yours."""
        with self._lock:
            old, had_begun = self.plies, self.last_own_turn is not None
            self._go_on_from([])
            if had_begun:
                self._abandoned.append(old)
                self._set_plies(self.plies)  # The watchers must hear that the old game can now be resumed.

    def _read_turn(self, given: Move) -> list[Ply]:
        """The plies that your move stands for: two, if it names both stones of a Connect6 turn."""
        plies: list[Ply] = []
        position = self.position
        for typed in _typed_moves(position, given):
            if plies and position.player != self.side:
                raise InputError(f"{quote(given)} is more than your turn allows. Play {plies[0].move} alone.")
            move = read_move(position, typed)
            plies.append(Ply(position, move, position.play(move)))
            position = plies[-1].after
        return plies

    def _go_on_from(self, plies: list[Ply]) -> None:
        """Make these the game's plies, and add replies until it is your move. On any error, the old plies return."""
        old = self.plies
        try:
            self._set_plies(plies)
            for ply in self._replies():
                self._set_plies([*self.plies, ply])
        except BaseException:
            self._set_plies(old)
            raise

    def _replies(self) -> Iterator[Ply]:
        """The moves of the opponent and of chance. Each must be added to the game before the next is asked for."""
        for _ in range(MAX_LEVELS):
            if not self.is_thinking:
                return
            position = self.position
            if position.player == CHANCE:
                move = random_move(position, random.random)
                yield Ply(position, move, position.play(move))
            else:
                search = self.opponent.reply(position)
                yield Ply(position, search.best_move, position.play(search.best_move), search)
        raise LimitError(f"The others made {MAX_LEVELS} moves in a row, which is the limit. Check `player` and side.")

    def _set_plies(self, plies: list[Ply]) -> None:
        self.plies = plies
        for watcher in self.watchers:
            watcher()


# Reading the moves that a person gives


def _typed_moves(position: Position, given: object) -> list[object]:
    """What was given, as one move; or as several, like the two stones of "i9 l10"."""
    parts = split_moves(given) if isinstance(given, str) and isinstance(position, BoardGame) else []
    return parts or [given]
