"""A position by itself."""

from io import BytesIO

import pytest
from helpers import rgb
from PIL import Image

import minimax_viz as mv


@pytest.mark.parametrize(
    "position", [mv.Othello(), mv.Connect6(), mv.ConnectFour(), mv.TicTacToe(), mv.Nim(1, 3)], ids=lambda p: p.title
)
def test_a_position_draws_itself(position):
    before, after = (rgb(Image.open(BytesIO(p._repr_png_()))) for p in (position, position.play(position.moves()[0])))
    assert (before[:-40] != after[:-40]).any()
