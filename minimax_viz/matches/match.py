"""`Match`: a game against the search."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from html import escape
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from minimax_viz.api.drawable import StepChoice
from minimax_viz.api.run import as_position
from minimax_viz.api.search import Search
from minimax_viz.errors import InputError, whole_number
from minimax_viz.export.formats import Written
from minimax_viz.export.live.output import Live, StillOutput
from minimax_viz.games.position import Move, player_count
from minimax_viz.games.position_text import own_text
from minimax_viz.matches.captions import headline, news, player_called
from minimax_viz.matches.opponent import Opponent
from minimax_viz.matches.referee import Referee
from minimax_viz.matches.saving import PlayedGame
from minimax_viz.words import count

if TYPE_CHECKING:
    from minimax_viz.matches.widget import MatchWidget


class Match(Live):
    """A game between you and the search. As a notebook cell's last line, it is a board to click.

    Parameters
    ----------
    start
        A position, or anything else that a search takes.
    depth
        How many plies the search looks ahead. By default, as many as it can in about a second. "mcts" has
        `iterations` instead, with the same default.
    side
        Your player. The search plays all the others, and opens if it is their move.
    algorithm
        The name of the search, which gets `options`, and defaults that suit the game.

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
        start = as_position(start)
        opponent = Opponent(algorithm, depth, options)
        side = whole_number("side", side, 0)
        players = player_count(start)
        if side >= players:
            raise InputError(f"side={side} is no player of this game. They are numbered from 0 to {players - 1}.")
        opponent.check(start, (side + 1) % players)
        self._referee = Referee(start, side, opponent)

    @property
    def position(self) -> Any:
        """The position now. Unless the game is over, it is your move."""
        return self._referee.position

    @property
    def searches(self) -> list[Search]:
        """The search behind each reply so far."""
        return [ply.search for ply in self._referee.plies if ply.search]

    def move(self, move: Move) -> None:
        """Play your move, and then any replies. If that fails, the match stays as it was."""
        self._referee.move(move)

    def undo(self) -> None:
        """Take back your last turn, with both its stones in Connect6, and the replies to it."""
        self._referee.undo()

    def save(self, path: str | PathLike[str], *, step: StepChoice = None, **look: Any) -> Path:
        """Write the game so far: as a list of moves if the suffix is `.txt`, or else as pictures, a step a move.

        Step n is the position after n moves. `step` picks one, a slice or a list of them, for the pictures.
        """
        return self._save(path, step, look).path

    def _save(self, path: object, step: StepChoice, look: Mapping[str, Any]) -> Written:
        referee = self._referee
        notes = [f"{self._you} plays against {referee.opponent.function.__name__}"]
        return PlayedGame(referee.start, referee.plies, notes).save(path, step, look)

    @property
    def _you(self) -> str:
        return player_called(self._referee.start, self._referee.side)

    def __repr__(self) -> str:
        return f"<Match: you are {self._you}, after {count(len(self._referee.plies), 'move')}>"

    def _widget(self) -> "MatchWidget":
        from minimax_viz.matches.widget import MatchWidget

        return MatchWidget(self._referee)

    def _still(self) -> StillOutput:
        from minimax_viz.scenes.single_position import position_html, position_png

        referee, position, plies = self._referee, self.position, self._referee.latest_plies
        words = f"{news(referee)} {headline(referee)}".strip()
        png = position_png(position, plies[0].before if plies else None)
        html = f"{position_html(position, png)}<p>{escape(words)}</p>"
        return StillOutput(html, "\n".join([*own_text(position), words]), b64encode(png).decode() if png else None)

    def _watch(self, watcher: Callable[[], None]) -> None:
        def when_settled() -> None:
            if not self._referee.is_thinking:
                watcher()

        self._referee.watchers.append(when_settled)
