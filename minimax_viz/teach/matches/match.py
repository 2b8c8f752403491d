"""`Match`: a game against the search."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any, Unpack

from minimax_viz.api.request import as_position
from minimax_viz.api.search import Search
from minimax_viz.errors import InputError, LimitError, whole_number
from minimax_viz.export.formats import FORMATS, PICTURES, checked_path
from minimax_viz.files import replacing
from minimax_viz.games.board_game import BoardGame
from minimax_viz.games.chance import probabilities
from minimax_viz.games.position import CHANCE, Move, player_count
from minimax_viz.games.typed_moves import read_move, typed_moves
from minimax_viz.limits import MAX_LEVELS
from minimax_viz.scenes.look import Look, LookOptions
from minimax_viz.story.captions.match import Ply, player_called
from minimax_viz.teach.matches.opponent import Opponent
from minimax_viz.words import count, one_line, quote

SUFFIXES = (".txt", *PICTURES)


class Match:
    """A game between you and the search. As a notebook cell's last line, it is a board to click.

    Parameters
    ----------
    start
        A position, or anything else that a search takes.
    depth
        How many plies the search looks ahead. By default, as many as it can in about a second.
    side
        Your player. The search plays all the others, and opens if it is their move.
    algorithm
        The name of the search. It gets `options`, and defaults that suit the game.

    Examples
    --------
    >>> from minimax_viz import TicTacToe
    >>> match = Match(TicTacToe())
    >>> match.move("a1")
    >>> match.searches[-1].best_move
    'b2'
    """

    def __init__(
        self, start: Any, depth: int | None = None, *, side: int = 0, algorithm: str = "alphabeta", **options: Any
    ) -> None:
        self._start, self._opponent = as_position(start), Opponent(algorithm, depth, options)
        self._side, players = whole_number("side", side, 0), player_count(self._start)
        if self._side >= players:
            raise InputError(f"side={side} is no player of this game. They are numbered from 0 to {players - 1}.")
        self._opponent.check(self._start, (self._side + 1) % players)
        self._watchers: list[Callable[[], None]] = []
        self._plies: list[Ply] = []
        self._restart()

    @property
    def position(self) -> Any:
        """The position now. Unless the game is over, it is your move."""
        return self._plies[-1].after if self._plies else self._start

    @property
    def searches(self) -> list[Search]:
        """The search behind each reply so far."""
        return [Search(ply.narrator) for ply in self._plies if ply.narrator]

    def move(self, move: Move) -> None:
        """Play your move, and then any replies. If that fails, the match stays as it was."""
        self._advance(self._plies, self._yours(move))

    def undo(self) -> None:
        """Take back your last move, and the replies to it."""
        if (last := self._last_own_move()) is None:
            raise InputError("There is nothing to undo: you have not moved yet.")
        self._show(self._plies[:last])

    def save(self, path: str | PathLike[str], **look: Unpack[LookOptions]) -> Path:
        """Write the game so far: as a list of moves if the suffix is `.txt`, or else as pictures, a step a move."""
        from minimax_viz.scenes.match_replay import ReplayScene

        checked = Look.of(look)
        if (file_path := checked_path(path, SUFFIXES)).suffix.lower() == ".txt":
            header = self._start.header() if isinstance(self._start, BoardGame) else []
            with replacing(file_path) as file:
                file.write(
                    "".join(f"{line}\n" for line in (*header, *(one_line(p.move) for p in self._plies))).encode()
                )
            return file_path
        notes = [f"{player_called(self._start, self._side)} plays against {self._opponent.function.__name__}"]
        FORMATS[file_path.suffix.lower()].write(ReplayScene(self._start, self._plies, notes, checked), file_path, None)
        return file_path

    def _yours(self, given: Move) -> list[Ply]:
        """The plies of your move."""
        plies: list[Ply] = []
        for typed in typed_moves(position := self.position, given):
            if plies and position.player != self._side:
                raise InputError(f"{quote(given)} is more than your turn allows. Play {plies[0].move} alone.")
            move = read_move(position, typed)
            plies.append(Ply(position, move, position := position.play(move)))
        return plies

    def _advance(self, kept: list[Ply], yours: list[Ply]) -> None:
        """Go on from some plies until it is your move. Watchers see each ply as it comes."""
        old = self._plies
        try:
            self._show(kept + yours)
            for ply in self._replies():
                self._show([*self._plies, ply])
        except BaseException:
            self._show(old)
            raise

    def _replies(self) -> Iterator[Ply]:
        for _ in range(MAX_LEVELS):
            if not self._is_thinking():
                return
            position = self.position
            if position.player == CHANCE:
                moves = list(position.moves())
                (move,) = random.choices(moves, list(map(float, probabilities(position, moves))))
                yield Ply(position, move, position.play(move))
            else:
                search = self._opponent.reply(position)
                yield Ply(position, search.best_move, position.play(search.best_move), search._narrator)
        raise LimitError(f"The others made {MAX_LEVELS} moves in a row, which is the limit. Check `player` and side.")

    def _restart(self) -> None:
        self._advance([], [])

    def _show(self, plies: list[Ply]) -> None:
        self._plies = plies
        for watcher in self._watchers:
            watcher()

    def _is_thinking(self) -> bool:
        return bool(tuple(self.position.moves())) and self.position.player != self._side

    def _last_own_move(self) -> int | None:
        return max((number for number, ply in enumerate(self._plies) if ply.before.player == self._side), default=None)

    def _ipython_display_(self) -> None:
        from minimax_viz.teach.matches.display import display_match

        display_match(self)

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        """The board as it stands, for a place that has no widgets."""
        from minimax_viz.teach.matches.display import still_bundle

        return still_bundle(self, "minimax-viz-still", "")

    def _display_(self) -> object:
        from minimax_viz.teach.matches.display import marimo_output

        return marimo_output(self)

    def __repr__(self) -> str:
        return f"<Match: you are {player_called(self._start, self._side)}, after {count(len(self._plies), 'move')}>"
