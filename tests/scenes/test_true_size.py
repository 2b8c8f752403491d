import re
from itertools import combinations

import pytest
from helpers import TEXTBOOK, labels
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

import minimax_viz as mv

SEARCH = mv.alphabeta(TEXTBOOK)


def axes(inches, dpi=100):
    return Figure(inches, dpi=dpi).add_axes((0, 0, 1, 1))


def faults(ax):
    """Every text that is under 7 points, outside the axes, or on top of another."""
    renderer = FigureCanvasAgg(ax.figure).get_renderer()
    assert ax.texts
    boxes = [(text.get_text(), text.get_window_extent(renderer).padded(-1)) for text in ax.texts]
    found = [f"small: {text.get_text()}" for text in ax.texts if text.get_fontsize() < 6.99]
    found += [f"outside: {text}" for text, box in boxes if ax.bbox.count_contains(box.corners()) < 4]
    return found + [f"overlap: {a} / {b}" for (a, one), (b, other) in combinations(boxes, 2) if one.overlaps(other)]


@pytest.mark.parametrize("look", [{}, {"bounds": "intervals"}, {"shapes": "circles", "reveal": True}], ids=str)
def test_six_panels_on_a_page_each_have_the_whole_tree(look):
    for ax, step in zip(Figure((7, 7)).subplots(3, 2).flat, (3, 5, 9, 14, 18, 26), strict=True):
        SEARCH.plot(step, ax=ax, bare=True, **look)
        assert faults(ax) == []
        assert {"A", "B", "C", "D"} <= set(labels(ax))


@pytest.mark.parametrize(
    ("drawable", "inches"),
    [
        (SEARCH, (3.3, 3)),
        (SEARCH, (14, 3)),
        (SEARCH, (12, 7)),
        (mv.alphabeta(mv.Tree.random(5, 3, seed=1)), (5, 3.7)),
        (mv.alphabeta(mv.Othello(), 3), (5, 3.7)),
        (mv.compare(SEARCH, mv.minimax(TEXTBOOK)), (5, 3.7)),
        (mv.vary(TEXTBOOK, (1, 0)), (5, 3.7)),
    ],
)
def test_a_whole_slide_is_laid_out_for_the_axes(drawable, inches):
    for step in (1, -1):
        drawable.plot(step, ax=(ax := axes(inches)))
        assert faults(ax) == []
        assert any(text.startswith("step ") for text in labels(ax))


def test_the_layout_goes_by_inches_and_not_by_pixels():
    coarse, fine = (SEARCH.plot(14, ax=axes((4, 3), dpi)).axes[0].texts for dpi in (72, 300))
    assert [text.get_fontsize() for text in coarse] == pytest.approx([text.get_fontsize() for text in fine])


@pytest.mark.parametrize("look", [{}, {"bare": True}, {"code": True}], ids=str)
def test_axes_that_are_too_small_get_a_scaled_slide_and_a_size_that_would_do(look):
    with pytest.warns(mv.InputWarning, match="1.2 by 0.8 inches") as caught:
        SEARCH.plot(14, ax=(tiny := axes((1.2, 0.8))), **look)
    assert "12" in labels(tiny)
    advised = tuple(map(float, re.search(r"about ([\d.]+) by ([\d.]+) inches", str(caught[0].message)).groups()))
    SEARCH.plot(14, ax=(ax := axes(advised)), **look)
    assert faults(ax) == []
    assert {"12", "14"} <= set(labels(ax))


def test_a_resolution_says_to_scale_that_slide_into_the_axes():
    figure = SEARCH.plot(14, ax=axes((2, 1.5)), resolution=(1280, 720))
    assert labels(figure) == labels(SEARCH.plot(14))


def test_a_mistake_is_not_taken_for_a_lack_of_room():
    with pytest.raises(mv.InputError, match="no step 99"):
        SEARCH.plot(99, ax=axes((4, 3)))
