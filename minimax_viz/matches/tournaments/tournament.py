"""`tournament`: agents play each other, from seeded openings."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from itertools import combinations, product
from os import PathLike
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from minimax_viz.api.run import as_position, locating
from minimax_viz.console import fit_for_console
from minimax_viz.errors import InputError, checks_options, unknown, whole_number
from minimax_viz.export.formats import checked_path, format_for
from minimax_viz.games.game import Game
from minimax_viz.games.loans import require_playable
from minimax_viz.games.moves import random_move_that_goes_on
from minimax_viz.games.position import Move, Position, player_count
from minimax_viz.limits import MAX_PLAYOUT
from minimax_viz.matches.tournaments import report
from minimax_viz.matches.tournaments.games import RANDOM, Agent, Draw, TournamentGame
from minimax_viz.matches.tournaments.standings import Group, Standing
from minimax_viz.progress import progress_bar
from minimax_viz.words import count, quote

if TYPE_CHECKING:
    from minimax_viz.draw.still import Still
    from minimax_viz.scenes.scene import Scene

TRIES_FOR_A_NEW_OPENING = 30
CHART_SUFFIXES = (".png", ".svg", ".pdf")


@checks_options
def tournament(
    start: Any,
    agents: Mapping[Any, Any],
    *,
    opponents: Mapping[Any, Any] | None = None,
    games: int = 10,
    opening: int = 2,
    seed: int = 0,
) -> Tournament:
    """Each pair of agents plays so many `games` of a game for two.

    Parameters
    ----------
    agents
        By name. An agent is "random", or a function of a position that returns a move or a `Search`.
        One that raises, or returns no legal move, loses that game.
    opponents
        More agents, for a game whose sides are unlike. Each of `agents` then plays player 0 against each of these.
    games
        For each pair. Without `opponents` it must be even, since each opening is played once from either side.
    opening
        How many random plies a game starts with. Every pair gets the same openings.
    seed
        The same seed gives the same games, if the agents do.

    Examples
    --------
    >>> from minimax_viz import Nim, alphabeta
    >>> tournament(Nim(3, 4), {"perfect": alphabeta}, opponents={"dice": "random"}, opening=0).record("perfect", "dice")
    (10, 0, 0)
    """
    position = _checked_start(start)
    games, seed = whole_number("games", games, 1), whole_number("seed", seed, 0)
    if whole_number("opening", opening, 0) >= MAX_PLAYOUT:
        raise InputError(f"opening={opening} would leave the agents no move: a game stops at {MAX_PLAYOUT:,} plies.")
    players = _agents("agents", agents)
    rivals = [] if opponents is None else _agents("opponents", opponents)
    if not rivals and len(players) == 1:
        raise InputError(f'{players[0]} has nobody to play against. Add an agent, such as "random", or opponents.')
    if not rivals and games % 2:
        raise InputError(f"games={games} is odd, but each opening is played once from either side. Give {games + 1}.")

    openings = _openings(position, opening, games if rivals else games // 2, seed)
    pairs = list(product(players, rivals) if rivals else combinations(players, 2))
    played = []
    with progress_bar("Playing", "games", len(pairs) * games) as bar:
        for (one, other), (number, moves) in product(pairs, enumerate(openings)):
            for sides in [(one, other)] if rivals else [(one, other), (other, one)]:
                game = TournamentGame(position, sides, number, moves)
                # All games of one opening have the same dice, and no game's luck depends on who else takes part.
                whims = Random(f"{seed} {number} {sides[0]} {sides[1]}").random
                game._play(Random(f"{seed} {number}").random, whims)
                played.append(game)
                bar.update()
    return Tournament(position, players, rivals, played, f"{count(games, 'game')} for each pair")


class Tournament:
    """The games that were played, and the standings. As a notebook cell's last line, it is a chart."""

    def __init__(
        self, start: Position, agents: list[Agent], opponents: list[Agent], games: list[TournamentGame], note: str
    ) -> None:
        self.games = games
        """Every game, pair by pair."""
        self._agents = agents
        self._opponents = opponents
        self._title = f"A tournament of {start.title}" if isinstance(start, Game) else "A tournament"
        self._notes = [note, "A win counts 1 and a draw ½", "Each line is a score’s 95% interval"]
        self._cautions = report.cautions(games)
        self._faults = list(report.faults(games))
        self._groups = [Group(agents, opponent, games) for opponent in opponents] or [Group(agents, None, games)]

    def record(self, a: Any, b: Any) -> tuple[int, int, int]:
        """The games that the agent named `a` won, drew and lost against the one named `b`."""
        everyone = [*self._agents, *self._opponents]
        names = [agent.name for agent in everyone]
        for name in (a, b):
            if name not in names:
                raise unknown("agent", name, dict.fromkeys(map(str, names)))
        named_a, named_b = ([agent for agent in everyone if agent.name == name] for name in (a, b))
        for one, other in product(named_a, named_b):  # An agent and an opponent may share a name.
            if duels := [game for game in self.games if {*game._agents} == {one, other}]:
                standing = Standing.of(one, duels)
                return standing.won, standing.drawn, standing.lost
        raise InputError(f"{quote(a)} did not play {quote(b)}.")

    def plot(self, **look: Any) -> Still:
        """A matplotlib figure of each agent's score. It takes `theme`, `resolution`, `title`, `bare`, `transparent`."""
        from minimax_viz.draw.still import still

        scene = self._scene(look)
        return still(scene.page, scene.frame(0).placements)

    def save(self, path: str | PathLike[str], **look: Any) -> Path:
        """Write that chart as `.png`, `.svg` or `.pdf`, and return the path."""
        target, scene = checked_path(path, CHART_SUFFIXES), self._scene(look)
        format_for(target, scene.look).write(scene, target, None)
        return target

    def _scene(self, look: Mapping[str, Any]) -> Scene:
        from minimax_viz.matches.tournaments.chart import chart_scene

        return chart_scene(self._title, self._notes, self._groups, self._cautions, look)

    def __str__(self) -> str:
        blocks = [report.tables(self._groups), "\n".join(self._cautions), *self._faults]
        return fit_for_console("\n\n".join(filter(None, blocks)))

    def __repr__(self) -> str:
        return f"<Tournament of {count(len(self.games), 'game')}>"

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        """The chart; and under it any faults, since it only counts those."""
        bundle = {"image/png": b64encode(self.plot()._repr_png_()).decode(), "text/plain": str(self)}
        if self._faults:
            faults = "".join(f'<pre style="white-space: pre-wrap">{escape(fault)}</pre>' for fault in self._faults)
            bundle["text/html"] = f'<img src="data:image/png;base64,{bundle["image/png"]}" alt="The scores">{faults}'
        return bundle


# Setting it up


def _checked_start(start: Any) -> Position:
    position = as_position(start)
    if player_count(position) != 2:
        raise InputError(f"A tournament is for two players, and this game has {player_count(position)}.")
    require_playable(position)
    return position


def _agents(option: str, given: object) -> list[Agent]:
    example = '{"mine": my_agent, "dice": "random"}'
    if not isinstance(given, Mapping):
        raise InputError(f"{option} must be a dict by name, such as {example}, not {quote(given)}.")
    if not given:
        raise InputError(f"{option} is empty, so there is nobody to play against. Give a dict such as {example}.")
    for name, agent in given.items():
        if name is None:
            raise InputError("None cannot be an agent's name, since it is the winner of a draw.")
        if not callable(agent) and not (isinstance(agent, str) and agent == RANDOM):
            raise InputError(
                f'The agent {quote(name)} is {quote(agent)}, but must be "random" or a function of a position, '
                "such as lambda position: mv.alphabeta(position, 2)."
            )
    return [Agent(name, agent) for name, agent in given.items()]


def _openings(start: Position, plies: int, how_many: int, seed: int) -> list[Sequence[Move]]:
    """Random openings, which differ from each other and do not end the game, as far as the game allows."""
    draw = Random(f"{seed} openings").random
    openings: list[Sequence[Move]] = []
    seen = set()
    while len(openings) < how_many:
        playable = []
        for _ in range(TRIES_FOR_A_NEW_OPENING):
            moves, position = _random_line(start, plies, draw)
            if tuple(position.moves()):
                playable.append(moves)
                if tuple(map(str, moves)) not in seen:
                    break
        openings.append(playable[-1] if playable else moves)
        seen.add(tuple(map(str, openings[-1])))
    return openings


def _random_line(position: Position, plies: int, draw: Draw) -> tuple[list[Move], Position]:
    """So many random moves, unless the game ends sooner, and the position after them."""
    moves: list[Move] = []
    with locating(moves.copy):
        while len(moves) < plies and tuple(position.moves()):
            moves.append(random_move_that_goes_on(position, draw))
            position = position.play(moves[-1])
    return moves, position
