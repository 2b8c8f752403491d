"""What a match tells you between moves."""

from itertools import groupby

from minimax_viz.games.game import Game
from minimax_viz.story.captions.match import ending, played, player_called, standing
from minimax_viz.teach.matches.referee import Referee


def headline(referee: Referee) -> str:
    """Whose move it is, or how the game ended."""
    position = referee.position
    if referee.is_thinking:
        return f"{player_called(position, position.player)} is thinking…"
    if moves := tuple(position.moves()):
        you = player_called(position, referee.side)
        return f"You have no move, {you}: you must pass." if moves == ("pass",) else f"Your move, {you}."
    winner = position.winner if isinstance(position, Game) else None
    return "You have won!" if winner == referee.side else ending(position)


def news(referee: Referee) -> str:
    """What has just happened, and how the game stands."""
    turns = [played(list(run)) for _, run in groupby(referee.latest_plies, lambda ply: ply.before.player)]
    return " ".join([*turns, standing(referee.position)]).strip()
