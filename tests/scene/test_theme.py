import warnings

import numpy as np
import pytest
from helpers import TEXTBOOK, THREE, Sticks, gif_frames, illegible, labels, scene_of
from matplotlib.colors import to_hex

import minimax_viz as mv
from minimax_viz.canvas.marks import Label
from minimax_viz.canvas.theme import THEMES, contrast, palette
from minimax_viz.render.still import still

ShownSticks = type("ShownSticks", (Sticks,), {"__str__": lambda self: "|" * self.left + "."})
SEARCH = mv.alphabeta(TEXTBOOK)
STEPS = [
    (SEARCH, 14),
    (mv.negamax(TEXTBOOK, prune=True), 11),
    (mv.maxn(mv.Tree.random(3, 2, seed=1, players=7)), 25),
    (mv.paranoid(THREE), 6),
    (mv.expectiminimax(mv.Tree(TEXTBOOK, roles=("max", "chance"))), 14),
    (mv.alphabeta(mv.Othello(), 2), 14),
    (mv.maxn(mv.TicTacToe(players=3), 1), 6),
    (mv.minimax(ShownSticks(4)), 9),
]


def pixels(figure):
    figure.canvas.draw()
    return np.array(figure.canvas.buffer_rgba())[:, :, :3]


@pytest.mark.parametrize("theme", THEMES)
def test_every_text_has_a_contrast_of_at_least_4_5_with_what_is_behind_it(theme):
    for search, step in STEPS:
        scene = scene_of(search, theme=theme)
        placements = scene.frame(step).placements
        texts = [each for each in placements if isinstance(each.mark, Label)]
        ground = pixels(still(scene.slide, [each for each in placements if each not in texts]))
        for _, label, x, y, _ in texts:
            behind = to_hex(ground[round(y), round(x) + {"left": 3, "center": 0, "right": -3}[label.align]] / 255)
            assert contrast(palette(THEMES[theme])[label.color], behind) >= 4.5, label


@pytest.mark.parametrize("start", [TEXTBOOK, mv.Othello(), mv.ConnectFour(), mv.Connect6().play("j10")], ids=type)
def test_the_print_theme_is_pure_grey_and_takes_less_ink(start, tmp_path):
    search = mv.alphabeta(start, 2)
    ((printed, _),) = gif_frames(search.save(tmp_path / "a.gif", step=-1, theme="print"))
    assert np.ptp(printed, axis=2).max() == 0
    assert printed.mean() > pixels(search.plot()).mean()


def test_a_theme_of_ones_own_is_used():
    theme = mv.Theme(background="ivory", max="purple", font="DejaVu Serif")
    colors = set(map(tuple, pixels(SEARCH.plot(theme=theme)).reshape(-1, 3).tolist()))
    assert {(255, 255, 240), (128, 0, 128)} <= colors


@pytest.mark.parametrize("resolution", [(1024, 768), (1080, 1080), (720, 1280), (3840, 2160)])
def test_other_shapes_are_laid_out_and_not_stretched(resolution):
    for search, step in (STEPS[0], STEPS[5]):
        figure = search.plot(step, resolution=resolution)
        assert (tuple(figure.bbox.size), illegible(figure)) == (resolution, [])


def test_on_a_square_the_pseudocode_goes_under_the_tree():
    scene = scene_of(SEARCH, resolution=(1080, 1080))
    assert scene.code.box.top > max(row.bottom for row in scene.panel.views.tree.rows)


def test_a_character_that_dejavu_lacks_comes_from_another_font():
    with warnings.catch_warnings(action="error"):
        figure = SEARCH.plot(title="𝒜")  # STIX has it, and comes with matplotlib.
        figure.canvas.draw()
    assert "𝒜" in labels(figure)


def test_characters_that_no_font_has_give_one_clear_warning(tmp_path):
    with pytest.warns(UserWarning, match="Install a font") as caught:
        mv.minimax({"name": "\U000e1000", "children": [1, {"name": "\U000e1001", "value": 2}]}).save(tmp_path / "a.gif")
    assert len(caught) == 1
