"""A board's own colours, and what becomes of them on paper."""

from dataclasses import replace

from minimax_viz.canvas.theme import Theme, is_grey, luminance
from minimax_viz.games.board import Board, Design, Piece

RIM, WHITE, MID_GREY = "#171717", "#ffffff", "#8c8c8c"
GREY_BOARDS = {"squares": ("#d6d6d6", "#ababab"), "holes": ("#dadada", WHITE), "checks": ("#f2f2f2", "#c8c8c8")}
"""The colours of the ground and the ruling on paper, by the kind of ruling."""


def themed(board: Board, theme: Theme) -> Board:
    """A board keeps its own colours, unless the theme is grey. Then it is pale, with pieces of three shades."""
    design = board.design
    if not is_grey(theme) or not design.ground.startswith("#"):
        return board
    pieces = tuple(Piece(form, _shade(color)) for form, color in design.pieces)
    ground, ruling = GREY_BOARDS.get(design.ruling, GREY_BOARDS["squares"])
    grey = design._replace(ground=ground, ruling_color=ruling, pieces=pieces, flipped=MID_GREY, spotlight="highlight")
    return replace(board, design=grey)


def _shade(color: str) -> str:
    """White, grey or black: whichever a piece of this colour becomes on paper."""
    if luminance(color) >= 0.9:
        return WHITE
    return MID_GREY if luminance(color) >= 0.3 else RIM


def text_on(color: str) -> str:
    """The colour in which to write on one of a board's, or of the theme's."""
    if not color.startswith("#"):
        return f"on-{color}"
    return RIM if luminance(color) >= 0.2 else WHITE


def fixed_colors(design: Design) -> list[str]:
    """The colours that a board of this design adds to the theme's."""
    pieces = (piece.color for piece in design.pieces)
    colors = (design.ground, design.ruling_color, *pieces, RIM, WHITE, design.flipped, design.spotlight)
    return [color for color in dict.fromkeys(colors) if color.startswith("#")]
