"""Each agent's score with its interval, and which agents those tell apart."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations
from math import comb, sqrt
from statistics import median
from typing import NamedTuple

from minimax_viz.matches.tournaments.games import Agent, TournamentGame
from minimax_viz.words import listing

Z = 1.96
"""A normal distribution has 95% of its mass within so many standard deviations of its mean."""
PAIRS_NAMED = 4
NOT_APART = "cannot be told apart by so few games"


class Standing(NamedTuple):
    """How an agent did in some games."""

    agent: Agent
    won: int
    drawn: int
    lost: int
    different: int
    """How many of the games count as evidence. One that was bound to repeat an earlier game does not."""

    @classmethod
    def of(cls, agent: Agent, games: Sequence[TournamentGame]) -> "Standing":
        """An agent's standing in those of some games that it played."""
        own = [game for game in games if agent in game._agents]
        won, drawn = (sum(game._winner is winner for game in own) for winner in (agent, None))
        return cls(agent, won, drawn, len(own) - won - drawn, different_games(own))

    @property
    def score(self) -> float:
        """The share of the points: 1 for a win, and a half for a draw."""
        return (self.won + self.drawn / 2) / (self.won + self.drawn + self.lost)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the score: Wilson's (1927), with the variance of results that may be draws."""
        score, games = self.score, self.different
        variance = max(0, score * (1 - score) - self.drawn / (self.won + self.drawn + self.lost) / 4)
        middle = (score + Z**2 / (2 * games)) / (1 + Z**2 / games)
        reach = Z * sqrt(variance / games + Z**2 / (4 * games**2)) / (1 + Z**2 / games)
        return max(0, middle - reach), min(1, middle + reach)


def different_games(games: Sequence[TournamentGame]) -> int:
    """How many games there are, if those that were bound to be alike count as one."""
    return len(set(map(_identity, games)))


def _identity(game: TournamentGame) -> Hashable:
    """What two games share if they have the same agents and moves, and no luck."""
    return game if game._had_luck else (game._agents, *map(str, game._moves))


def _points(agent: Agent, game: TournamentGame) -> float:
    return 0.5 if game._winner is None else game._winner is agent


def is_more_than_luck(leads: Iterable[float]) -> bool:
    """The sign test: whether a fair coin would split the leads that are not 0 so unevenly less than 1 time in 20.

    >>> is_more_than_luck([1] * 5), is_more_than_luck([1] * 6), is_more_than_luck([1] * 8 + [-1] * 2)
    (False, True, False)
    """
    signs = [lead > 0 for lead in leads if lead]
    fewer = min(signs.count(True), signs.count(False))
    return bool(20 * 2 * sum(comb(len(signs), heads) for heads in range(fewer + 1)) < 2 ** len(signs))


class Group:
    """Standings that can be compared: those of all against all, the best first; or those against one opponent."""

    def __init__(self, agents: Sequence[Agent], opponent: Agent | None, games: Sequence[TournamentGame]) -> None:
        self.opponent = opponent
        self.games = [game for game in games if opponent is None or opponent in game._agents]
        self.standings = [Standing.of(agent, self.games) for agent in agents]
        if opponent is None:
            self.standings.sort(key=lambda standing: -standing.score)
        self._games_of: dict[Agent, dict[tuple[Agent, int, int], TournamentGame]] = defaultdict(dict)
        """Each agent's games, by its rival, its own side and the opening's number."""
        for game in self.games:
            for side, agent in enumerate(game._agents):
                self._games_of[agent][game._agents[1 - side], side, game._round] = game

    def leader(self) -> str:
        """A sentence on the agent with the highest score, if the games tell it apart from every other."""
        first, *others = sorted(self.standings, key=lambda standing: -standing.score)
        if not others or any(other.score == first.score or self._are_alike(first, other) for other in others):
            return ""
        return f"{first.agent} scores highest."

    def ties(self) -> str:
        """A sentence on the agents that the games do not tell apart."""
        pairs = list(combinations(self.standings, 2))
        tied = [(one.agent, other.agent) for one, other in pairs if self._are_alike(one, other)]
        if not tied:
            return ""
        if len(tied) == len(pairs):
            return f"{listing((each.agent for each in self.standings), most=PAIRS_NAMED)} {NOT_APART}."
        first, *rest = (f"{one} and {other}" for one, other in tied)
        if len(rest) >= PAIRS_NAMED:
            rest[PAIRS_NAMED - 2 :] = [f"{len(rest) - PAIRS_NAMED + 2:,} more pairs"]
        return f"{first} {NOT_APART}{''.join(f'; nor can {pair}' for pair in rest)}."

    def _are_alike(self, first: Standing, second: Standing) -> bool:
        """Whether luck may explain both how two agents did against each other, and how they did in the same places."""
        one, other = first.agent, second.agent
        duels, twins = {}, {}
        for place, game in self._games_of[one].items():
            if twin := self._games_of[other].get(place):
                twins[_identity(game), _identity(twin)] = _points(one, game) - _points(other, twin)
            else:
                duels[_identity(game)] = _points(one, game) - _points(other, game)
        return not is_more_than_luck(duels.values()) and not is_more_than_luck(twins.values())


def time_a_move(agent: Agent) -> str:
    """An agent's median time for a move, to two digits; or a dash, if it made none."""
    if not agent.seconds:
        return "–"
    seconds = float(f"{median(agent.seconds):.2g}")
    return f"{seconds:g} s" if seconds >= 1 else f"{max(0.001, round(1000 * seconds, 3)):g} ms"
