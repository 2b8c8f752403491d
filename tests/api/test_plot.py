from math import inf

import pytest
from helpers import TEXTBOOK, Sticks, illegible_at, labels
from matplotlib.figure import Figure

import minimax_viz as mv

LONG = "Sacrifice the queen on the kingside before it is too late"


def chain(levels):
    return [levels, chain(levels - 1)] if levels else 0


AWKWARD = {
    "lone leaf": 7,
    "textbook": TEXTBOOK,
    "32 leaves": mv.Tree.from_leaves([(7 * n) % 39 - 19 for n in range(32)]),
    "ragged": [10, [20, [1, [4, 2, 7]], [[inf, -2.75], 1_250_000]], -inf],
    "millions": mv.Tree.from_leaves([(-1) ** n * 1_234_567 * n for n in range(27)], 3),
    "decimals": mv.Tree.from_leaves([n % 7 / 3 for n in range(16)]),
    "long names": [
        {"name": f"{LONG} {n}", "children": [{"move": LONG, "name": "W" * 80, "value": n}, 1]} for n in range(5)
    ],
    "wide": list(range(500)),
    "folded": mv.Tree.random(6, 3, seed=1),
    "deep": chain(200),
    "game": Sticks(12),
}


@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.parametrize(
    "look", [{}, {"numbers": True, "code": True, "resolution": (1024, 768)}, {"view": "path"}], ids=str
)
def test_no_text_is_small_clipped_or_overlapped(name, look):
    search = mv.alphabeta(AWKWARD[name])
    assert illegible_at(search, {0, len(search.steps) // 3, len(search.steps) // 2, -1}, **look) == []


def test_text_scales_with_the_resolution():
    small, large = (mv.minimax(TEXTBOOK).plot(resolution=(w, w * 9 // 16)) for w in (1280, 2560))
    assert [2 * text.get_fontsize() for text in small.axes[0].texts] == [t.get_fontsize() for t in large.axes[0].texts]


def test_users_text_is_drawn_as_typed():
    name = r"$\x^$<b>"
    figure = mv.minimax({"name": name, "children": [1, 2]}).plot(title=name)
    figure.canvas.draw()
    assert labels(figure).count(name) == 2


def test_plot_draws_into_the_users_axes():
    figure = Figure((10, 5))
    left, right = figure.subplots(1, 2)
    assert mv.minimax(TEXTBOOK).plot(ax=right) is figure
    assert (len(left.texts), "Minimax" in labels(figure)) == (0, True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"step": 30}, "no step 30. Steps run from 0 to 29"),
        ({"step": -31}, "no step -31"),
        ({"step": 1.0}, "no step 1.0"),
        ({"caption": False}, "Did you mean 'captions'"),
        ({"code": "no"}, "True or False"),
        ({"theme": "neon"}, "'light'"),
        ({"theme": mv.Theme(ink="blurple")}, "ink is 'blurple'"),
        ({"theme": mv.Theme(font="No Such Font")}, "not installed"),
        ({"resolution": (0, 720)}, "resolution"),
        ({"resolution": "720p"}, "'720p'"),
        ({"seconds_per_step": 0}, "seconds_per_step"),
        ({"levels": -1}, "levels"),
        ({"root": "Q"}, "No node is named 'Q'"),
    ],
)
def test_a_bad_option_is_refused_with_what_would_work(options, message):
    with pytest.raises(mv.InputError, match=message):
        mv.minimax(TEXTBOOK).plot(**options)
