"""Each agent's score with its interval, and which agents those tell apart."""

from collections.abc import Sequence
from itertools import combinations
from math import sqrt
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
        """The 95% interval of the score, by Wilson's formula (1927). Draws make it wider than it need be."""
        score, games = self.score, self.different
        middle = (score + Z**2 / (2 * games)) / (1 + Z**2 / games)
        reach = Z * sqrt(score * (1 - score) / games + Z**2 / (4 * games**2)) / (1 + Z**2 / games)
        return max(0, middle - reach), min(1, middle + reach)

    def overlaps(self, other: "Standing") -> bool:
        """Whether two intervals have any score in common."""
        return self.interval[0] <= other.interval[1] and other.interval[0] <= self.interval[1]


def different_games(games: Sequence[TournamentGame]) -> int:
    """How many games there are, if those with the same agents and moves, and no luck, count as one."""
    return len({id(game) if game._had_luck else (game._agents, *map(str, game._moves)) for game in games})


class Group(NamedTuple):
    """Standings that can be compared: those of all against all, or those against one opponent."""

    opponent: Agent | None
    standings: Sequence[Standing]
    games: Sequence[TournamentGame]

    def leader(self) -> str:
        """A sentence on the agent whose interval is above every other, if there is one."""
        first, *others = sorted(self.standings, key=lambda standing: -standing.score)
        if not others or any(map(first.overlaps, others)):
            return ""
        return f"{self._opening}{first.agent} scores highest."

    def ties(self) -> str:
        """A sentence on the agents that neither their scores nor their games with each other tell apart."""
        pairs = list(combinations(self.standings, 2))
        tied = [(one.agent, other.agent) for one, other in pairs if self._are_alike(one, other)]
        if not tied:
            return ""
        if len(tied) == len(pairs):
            return f"{self._opening}{listing((each.agent for each in self.standings), most=PAIRS_NAMED)} {NOT_APART}."
        first, *rest = (f"{one} and {other}" for one, other in tied)
        if len(rest) >= PAIRS_NAMED:
            rest[PAIRS_NAMED - 2 :] = [f"{len(rest) - PAIRS_NAMED + 2:,} more pairs"]
        return f"{self._opening}{first} {NOT_APART}{''.join(f'; nor can {pair}' for pair in rest)}."

    @property
    def _opening(self) -> str:
        return f"Against {self.opponent}, " if self.opponent else ""

    def _are_alike(self, one: Standing, other: Standing) -> bool:
        duels = [game for game in self.games if one.agent in game._agents and other.agent in game._agents]
        are_level = not duels or Standing.of(one.agent, duels).overlaps(Standing.of(other.agent, duels))
        return one.overlaps(other) and are_level


def time_a_move(agent: Agent) -> str:
    """An agent's median time for a move, to two digits; or a dash, if it made none."""
    if not agent.seconds:
        return "–"
    seconds = float(f"{median(agent.seconds):.2g}")
    return f"{seconds:g} s" if seconds >= 1 else f"{max(0.001, round(1000 * seconds, 3)):g} ms"
