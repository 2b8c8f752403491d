"""Keeps the moves of a match, and has the opponent and chance move until it is your turn."""

import random
from collections.abc import Callable, Iterator
from itertools import groupby

from minimax_viz.errors import InputError, LimitError
from minimax_viz.games.chance import probabilities
from minimax_viz.games.position import CHANCE, Move, Position
from minimax_viz.games.typed_moves import read_move, typed_moves
from minimax_viz.limits import MAX_LEVELS
from minimax_viz.story.captions.match import Ply
from minimax_viz.teach.matches.opponent import Opponent
from minimax_viz.words import quote


class Referee:
    """One game between you, as the player `side`, and an opponent who plays all the others."""

    def __init__(self, start: Position, side: int, opponent: Opponent) -> None:
        self.start, self.side, self.opponent = start, side, opponent
        self.plies: list[Ply] = []
        self.watchers: list[Callable[[], None]] = []
        """Each is called whenever the plies change."""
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
    def last_own_ply(self) -> int | None:
        """The index of your last ply, if you have moved."""
        own = [index for index, ply in enumerate(self.plies) if ply.before.player == self.side]
        return own[-1] if own else None

    @property
    def latest_plies(self) -> list[Ply]:
        """The plies since you last moved; or if there are none, your own last turn."""
        runs = [list(run) for _, run in groupby(self.plies, lambda ply: ply.before.player == self.side)]
        return runs[-1] if runs else []

    def move(self, given: Move) -> None:
        """Play your move, and then any replies. If that fails, the game stays as it was."""
        self._go_on_from([*self.plies, *self._read_turn(given)])

    def undo(self) -> None:
        """Take back your last move, and the replies to it."""
        if (last := self.last_own_ply) is None:
            raise InputError("There is nothing to undo: you have not moved yet.")
        self._show(self.plies[:last])

    def restart(self) -> None:
        """Begin again. The opponent opens if the first move is not yours."""
        self._go_on_from([])

    def _read_turn(self, given: Move) -> list[Ply]:
        """The plies that your move stands for: two, if it names both stones of a Connect6 turn."""
        plies: list[Ply] = []
        position = self.position
        for typed in typed_moves(position, given):
            if plies and position.player != self.side:
                raise InputError(f"{quote(given)} is more than your turn allows. Play {plies[0].move} alone.")
            move = read_move(position, typed)
            plies.append(Ply(position, move, position.play(move)))
            position = plies[-1].after
        return plies

    def _go_on_from(self, plies: list[Ply]) -> None:
        """Go on from some plies until it is your move. Watchers see each ply as it comes."""
        old = self.plies
        try:
            self._show(plies)
            for ply in self._replies():
                self._show([*self.plies, ply])
        except BaseException:
            self._show(old)
            raise

    def _replies(self) -> Iterator[Ply]:
        for _ in range(MAX_LEVELS):
            if not self.is_thinking:
                return
            position = self.position
            if position.player == CHANCE:
                moves = list(position.moves())
                (move,) = random.choices(moves, list(map(float, probabilities(position, moves))))
                yield Ply(position, move, position.play(move))
            else:
                search = self.opponent.reply(position)
                yield Ply(position, search.best_move, position.play(search.best_move), search._narrator)
        raise LimitError(f"The others made {MAX_LEVELS} moves in a row, which is the limit. Check `player` and side.")

    def _show(self, plies: list[Ply]) -> None:
        self.plies = plies
        for watcher in self.watchers:
            watcher()
