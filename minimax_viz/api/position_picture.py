"""The picture that a built-in game's position shows in a notebook."""

from minimax_viz.games.game import Game
from minimax_viz.render.still import still
from minimax_viz.scenes.single_position import portrait


def position_png(position: Game, before: Game | None = None) -> bytes | None:
    """The board as a PNG. None, if the game has no board, makes the notebook show text."""
    page = portrait(position, before)
    return still(*page)._repr_png_() if page else None
