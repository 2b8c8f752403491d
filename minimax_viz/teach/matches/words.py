"""What a match tells you between moves."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from minimax_viz.games.game import Game
from minimax_viz.story.captions.match import Ply, ending, played, player_called, standing

if TYPE_CHECKING:
    from minimax_viz.teach.matches.match import Match


def latest(match: Match) -> list[Ply]:
    """The plies since you last moved; or if there are none, your own last turn."""
    runs = [list(run) for _, run in groupby(match._plies, lambda ply: ply.before.player == match._side)]
    return runs[-1] if runs else []


def headline(match: Match) -> str:
    """Whose move it is, or how the game ended."""
    position = match.position
    if match._is_thinking():
        return f"{player_called(position, position.player)} is thinking…"
    if moves := tuple(position.moves()):
        you = player_called(position, match._side)
        return f"You have no move, {you}: you must pass." if moves == ("pass",) else f"Your move, {you}."
    winner = position.winner if isinstance(position, Game) else None
    return "You have won!" if winner == match._side else ending(position)


def news(match: Match) -> str:
    """What has just happened, and how the game stands."""
    turns = [played(list(run)) for _, run in groupby(latest(match), lambda ply: ply.before.player)]
    return " ".join([*turns, standing(match.position)]).strip()
