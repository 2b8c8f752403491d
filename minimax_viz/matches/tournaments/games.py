"""One game of a tournament: how it is played, and what is kept of it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from minimax_viz.api.drawable import StepChoice
from minimax_viz.api.run import locating
from minimax_viz.api.search import Search
from minimax_viz.errors import InputError
from minimax_viz.games.adapters.adapted import sole_best
from minimax_viz.games.game import Game
from minimax_viz.games.loans import Loan
from minimax_viz.games.moves import legal_moves, random_move, read_move
from minimax_viz.games.position import CHANCE, Move, Position
from minimax_viz.limits import MAX_PLAYOUT
from minimax_viz.matches.captions import player_called
from minimax_viz.matches.referee import Ply
from minimax_viz.matches.saving import PlayedGame
from minimax_viz.tracebacks import described
from minimax_viz.words import one_line, quote

RANDOM = "random"
LONGEST_NAME = 40
RAISED, NO_LEGAL_MOVE, CHANGED = "raised an exception", "returned no legal move", "changed its copy of the position"

Draw = Callable[[], float]


@dataclass(eq=False)
class Agent:
    """A player of many games."""

    name: Any
    choose: Callable[[Any], Any] | str
    """A function of a position, or `RANDOM`."""
    seconds: list[float] = field(default_factory=list)
    """How long each of its moves took."""

    def __str__(self) -> str:
        return one_line(self.name, LONGEST_NAME)


class Fault(NamedTuple):
    """Something that an agent should not have done."""

    agent: Agent
    kind: str
    """One of `RAISED`, `NO_LEGAL_MOVE` and `CHANGED`. The first two lose the game."""
    detail: str
    position: Position
    ply: int
    """How many moves had been played."""


class TournamentGame:
    """A game between two agents. It has `players`, `moves`, `winner` and `save`."""

    def __init__(self, start: Position, agents: tuple[Agent, Agent], number: int, opening: Sequence[Move]) -> None:
        self.players = agents[0].name, agents[1].name
        """The names of the agents, player 0 first."""
        self._start = start
        self._agents = agents
        self._moves = list(opening)
        self._opening = len(opening)
        self._round = number
        """Which of the tournament's openings it has."""
        self._winner: Agent | None = None
        self._faults: list[Fault] = []
        self._is_endless = False
        self._had_luck = False
        """Whether we made any random move after the opening."""
        self._shared_score: float | None = None
        """The score in a game of the user's own that ended with the same for both."""

    @property
    def moves(self) -> list[Move]:
        """Every move from the start, those of the opening and of chance too."""
        return list(self._moves)

    @property
    def winner(self) -> Any:
        """The name of the agent who won; None after a draw."""
        return self._winner.name if self._winner else None

    def save(self, path: str | PathLike[str], *, step: StepChoice = None, **look: Any) -> Path:
        """Write the game as a match does: as a list of moves if the suffix is `.txt`, or else as pictures."""
        notes = [f"{player_called(self._start, side)}: {agent}" for side, agent in enumerate(self._agents)]
        if self._opening:
            notes.append("Move 1 was random" if self._opening == 1 else f"The first {self._opening} moves were random")
        return PlayedGame(self._start, self._plies(), notes, self._ending()).save(path, step, look).path

    def __repr__(self) -> str:
        return f"<Game of {self._agents[0]} against {self._agents[1]}: {self._winner or 'nobody'} won>"

    def _plies(self) -> list[Ply]:
        plies: list[Ply] = []
        for move in self._moves:
            before = plies[-1].after if plies else self._start
            plies.append(Ply(before, move, before.play(move)))
        return plies

    def _ending(self) -> str:
        if self._is_endless:
            return f"The game counts as a draw, since it has gone on for {MAX_PLAYOUT:,} plies."
        forfeits = [fault for fault in self._faults if fault.kind != CHANGED]
        return f"{forfeits[0].agent} {forfeits[0].kind}, and so loses." if forfeits else ""

    # Playing it

    def _play(self, dice: Draw, whims: Draw) -> None:
        """Play from the opening to the end. Chance draws from `dice`, and a random agent from `whims`."""
        plies = self._plies()
        position = plies[-1].after if plies else self._start
        with locating(lambda: self._moves):
            while tuple(position.moves()):
                if len(self._moves) >= MAX_PLAYOUT:
                    self._is_endless = True
                    return
                mover = position.player
                if mover == CHANCE:
                    self._had_luck, chosen = True, [random_move(position, dice)]
                elif mover not in (0, 1):
                    raise InputError(f"{type(position).__name__}.player is {quote(mover)}, but must be 0 or 1.")
                elif not (chosen := self._ask(self._agents[mover], position, whims)):
                    self._winner = self._agents[1 - mover]
                    return
                self._moves += chosen
                position = position.play(chosen[0])
            self._judge(position)

    def _ask(self, agent: Agent, position: Position, whims: Draw) -> list[Move]:
        """An agent's move in a list; or an empty list, if the agent has lost the game by a fault."""

        def note(kind: str, detail: str = "") -> None:
            self._faults.append(Fault(agent, kind, detail, position, len(self._moves)))

        loan = Loan(position) if callable(agent.choose) else None
        began = time.perf_counter()
        try:
            given = agent.choose(loan.position) if loan and callable(agent.choose) else random_move(position, whims)
        except (Exception, SystemExit) as error:
            note(RAISED, one_line(described(error)))
            return []
        agent.seconds.append(time.perf_counter() - began)
        if loan is None:
            self._had_luck = True
            return [given]
        if change := loan.change():
            note(CHANGED, f"It changed the `{change}`.")
        try:
            return [read_move(position, given.best_move if isinstance(given, Search) else given)]
        except Exception:
            note(NO_LEGAL_MOVE, f"It returned {one_line(quote(given))}, and could play {legal_moves(position)}.")
            return []

    def _judge(self, end: Position) -> None:
        """Find the winner of a finished game. In a game of the user's own, that is the player with the higher score."""
        winner = end.winner if isinstance(end, Game) else sole_best([end.score(0), end.score(1)])
        if winner is not None:
            self._winner = self._agents[winner]
        elif not isinstance(end, Game):
            self._shared_score = end.score(0)
