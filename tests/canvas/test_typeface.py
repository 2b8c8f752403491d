"""Characters that the theme's font lacks."""

import warnings

import pytest
from helpers import TEXTBOOK, labels

import minimax_viz as mv

SEARCH = mv.alphabeta(TEXTBOOK)


def test_a_character_that_dejavu_lacks_comes_from_another_font():
    with warnings.catch_warnings(action="error"):
        figure = SEARCH.plot(title="𝒜")  # STIX has it, and comes with matplotlib.
        figure.canvas.draw()
    assert "𝒜" in labels(figure)


def test_characters_that_no_font_has_give_one_clear_warning(tmp_path):
    with pytest.warns(UserWarning, match="Install a font") as caught:
        mv.minimax({"name": "\U000e1000", "children": [1, {"name": "\U000e1001", "value": 2}]}).save(tmp_path / "a.gif")
    assert len(caught) == 1
