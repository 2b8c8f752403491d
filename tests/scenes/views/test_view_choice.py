"""What is shown of a search that is too large to show whole."""

from collections import Counter

import pytest
from helpers import Sticks, all_words, bodies, words_on
from internals import count_node_views, scene_of

import minimax_viz as mv


@pytest.mark.parametrize("start", [mv.Tree.random(6, 3, seed=1), mv.Tree.random(2, 60, seed=2)])
def test_a_folded_tree_keeps_still_keeps_the_best_line_and_counts_the_rest(start):
    search = mv.alphabeta(start)
    scene = scene_of(search)
    places = {tuple((node, p.x, p.y) for node, p in bodies(frame).items()) for frame in scene.frames(scene.schedule())}
    last = scene.frame(-1)
    hidden = sum(
        int(text.split()[0].replace(",", "")) for text in all_words(last) if text.endswith((" below", " more"))
    )
    assert len(places) == 1
    assert tuple(search.principal_variation) in bodies(last)
    assert len(bodies(last)) + hidden == len(search.graph)


def test_a_step_inside_a_fold_is_drawn_with_its_path_and_siblings():
    search = mv.minimax(mv.Tree.random(5, 3, seed=1))
    scene = scene_of(search)
    step = next(n for n, s in enumerate(search.steps) if s.kind == "evaluate" and n not in scene.shown)
    shown = bodies(scene.frame(step))
    assert search.steps[step].node in shown
    assert Counter(map(len, shown)) == {0: 1, 1: 3, 2: 3, 3: 3, 4: 3, 5: 3}


def test_a_best_line_too_deep_for_the_rows_is_laid_across_the_last_frame():
    search = mv.alphabeta(mv.Tree.random(11, 2, seed=1))
    assert tuple(search.principal_variation) in bodies(scene_of(search).frame(-1))


@pytest.mark.parametrize("view", ["tree", "path"])
def test_no_animation_has_more_than_400_steps(view):
    assert 10 < len(scene_of(mv.minimax(Sticks(18)), view=view).shown) <= 400


def test_all_of_tic_tac_toe_makes_a_small_true_player_without_the_whole_graph(tmp_path, monkeypatch):
    search, made = mv.minimax(mv.TicTacToe()), count_node_views(monkeypatch)
    scene = scene_of(search)
    assert len(scene.shown) <= 400
    assert search.save(tmp_path / "a.html").stat().st_size < 2e6
    for child, below in [(0, "59,704"), (1, "63,904"), (4, "55,504")]:
        assert f"{below} below" in words_on(scene.frame(-1), (child,))
    assert 0 < len(made) < 10_000
    assert (4, 0, 6) in bodies(scene_of(search, root=(4, 0), levels=1).frame(-1))
