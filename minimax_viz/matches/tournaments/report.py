"""A tournament in words: its table, and what a reader must know before trusting that."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from minimax_viz.captions.monte_carlo import percent
from minimax_viz.games.position_text import indented_text
from minimax_viz.limits import MAX_PLAYOUT
from minimax_viz.matches.tournaments.games import CHANGED, RAISED, Agent, Fault, TournamentGame
from minimax_viz.matches.tournaments.standings import Group, Standing, different_games, time_a_move
from minimax_viz.words import aligned, count, listing, one_line

HEADINGS = ("Score", "95% interval", "Won", "Drawn", "Lost", "Median time a move")
MOST_CROSSED = 6
"""With more agents than this, the table of each against each would be too wide to read."""
MOVES_QUOTED = 60


def tables(groups: Sequence[Group]) -> str:
    """The standings of each group, with what they show."""
    blocks = []
    for group in groups:
        rows = [[group_title(group) or "Agent", *HEADINGS], *map(_row, group.standings)]
        verdict = " ".join(filter(None, [group.leader(), group.ties()]))
        blocks.append(f"{aligned(rows)}\n{verdict}".rstrip())
        if group.opponent is None and 2 < len(group.standings) <= MOST_CROSSED:
            blocks.append(_each_against_each(group))
    return "\n\n".join(blocks)


def group_title(group: Group) -> str:
    """The opponent of a group, with its time; nothing if all play all."""
    return f"Against {group.opponent} ({time_a_move(group.opponent)} a move)" if group.opponent else ""


def record_of(standing: Standing) -> str:
    """Games won, drawn and lost: "5–1–0"."""
    return f"{standing.won:,}–{standing.drawn:,}–{standing.lost:,}"


def _row(standing: Standing) -> list[str]:
    interval = " to ".join(map(percent, standing.interval))
    record = [f"{games:,}" for games in (standing.won, standing.drawn, standing.lost)]
    return [str(standing.agent), percent(standing.score), interval, *record, time_a_move(standing.agent)]


def _each_against_each(group: Group) -> str:
    def record(agent: Agent, other: Agent) -> str:
        duels = [game for game in group.games if other in game._agents]
        return "" if agent is other else record_of(Standing.of(agent, duels))

    agents = [standing.agent for standing in group.standings]
    rows = [[str(agent), *(record(agent, other) for other in agents)] for agent in agents]
    return aligned([["Won–drawn–lost against", *map(str, agents)], *rows])


def cautions(games: Sequence[TournamentGame]) -> list[str]:
    """A short sentence for each thing that makes the scores mean less than they seem to."""
    sentences = []
    forfeits = [fault.agent for game in games for fault in game._faults if fault.kind != CHANGED]
    if forfeits:
        sentences.append(f"{listing(dict.fromkeys(forfeits), most=3)} lost {count(len(forfeits), 'game')} by a fault.")
    if unplayed := sum(len(game._moves) == game._opening and not game._faults for game in games):
        sentences.append(f"{count(unplayed, 'game')} ended within the opening, before any agent moved.")
    if endless := sum(game._is_endless for game in games):
        sentences.append(f"{count(endless, 'game')} had no end after {MAX_PLAYOUT:,} plies; each counts as a draw.")
    if repeats := len(games) - different_games(games):
        sentences.append(f"{count(repeats, 'game')} only repeated another, which is no evidence; try a longer opening.")
    if any(game._shared_score for game in games) and not any(game._winner and not game._faults for game in games):
        sentences.append("Each game gave both players the same score, and so is a draw. Does `score` ask whose it is?")
    return sentences


def faults(games: Sequence[TournamentGame]) -> Iterator[str]:
    """For each agent and kind of fault: in how many games, and the first position where it happened."""
    found: dict[tuple[Agent, str, str], dict[int, Fault]] = defaultdict(dict)
    for number, game in enumerate(games):
        for fault in game._faults:
            exception = fault.detail.partition(":")[0] if fault.kind == RAISED else ""
            found[fault.agent, fault.kind, exception].setdefault(number, fault)
    for (agent, kind, _), by_game in found.items():
        number, fault = next(iter(by_game.items()))
        moves = [one_line(move, 40) for move in games[number]._moves[: fault.ply]]
        latest = ", ".join(moves if len(moves) <= MOVES_QUOTED else ["…", *moves[-MOVES_QUOTED:]])
        result = "That did no harm." if kind == CHANGED else f"It lost {'them' if len(by_game) > 1 else 'it'}."
        yield "\n".join(
            [
                f"{agent} {kind} in {count(len(by_game), 'game')}. {result} "
                f"The first time was in games[{number}], {f'after {latest}' if moves else 'at the start'}.",
                *indented_text(fault.position),
                fault.detail,
            ]
        ).rstrip()
