"""What is shown of a search that is too large to show whole."""

from collections import Counter

import pytest
from helpers import Sticks, all_words, bodies, illegible, told, words_on
from internals import Label, Layer, count_node_views, scene_of

import minimax_viz as mv


@pytest.mark.parametrize("start", [mv.Tree.random(6, 3, seed=1), mv.Tree.random(2, 60, seed=2)])
def test_a_folded_tree_keeps_still_keeps_the_best_line_and_counts_the_rest(start):
    search = mv.alphabeta(start)
    scene = scene_of(search)
    places = {tuple((node, p.x, p.y) for node, p in bodies(frame).items()) for frame in scene.frames(scene.beats())}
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
    step = next(n for n, s in enumerate(search.steps) if s.kind == "evaluate" and n not in scene.schedule.shown)
    shown = bodies(scene.frame(step))
    assert search.steps[step].node in shown
    assert Counter(map(len, shown)) == {0: 1, 1: 3, 2: 3, 3: 3, 4: 3, 5: 3}


def test_a_best_line_too_deep_for_the_rows_is_laid_across_the_last_frame():
    search = mv.alphabeta(mv.Tree.random(11, 2, seed=1))
    assert tuple(search.principal_variation) in bodies(scene_of(search).frame(-1))


@pytest.mark.parametrize("view", ["tree", "path"])
def test_no_animation_has_more_than_400_steps(view):
    assert 10 < len(scene_of(mv.minimax(Sticks(18)), view=view).schedule.shown) <= 400


def test_all_of_tic_tac_toe_makes_a_small_true_player_without_the_whole_graph(tmp_path, monkeypatch):
    search, made = mv.minimax(mv.TicTacToe()), count_node_views(monkeypatch)
    scene = scene_of(search)
    assert len(scene.schedule.shown) <= 400
    assert search.save(tmp_path / "a.html").stat().st_size < 2e6
    cards = scene_of(search, view="path").frame(-1)
    for child, below in [(0, "59,704"), (1, "63,904"), (4, "55,504")]:
        assert f"{below} visited" in words_on(cards, (child,))
    assert 0 < len(made) < 20_000  # Of 549,946, with the moves that are drawn ahead.
    assert (4, 0, 6) in bodies(scene_of(search, root=(4, 0), levels=1).frame(-1))


@pytest.mark.parametrize(
    ("search", "look", "has_cards"),
    [
        (mv.alphabeta(mv.TicTacToe.from_moves("b2 a1 c1 a3 a2")), {}, True),
        (mv.minimax(mv.Othello(), 1, evaluate=lambda position, player: 0), {}, True),
        (mv.minimax(mv.Othello(), 1), {}, False),
        (mv.minimax(mv.Othello(), 1), {"view": "tree"}, True),
        (mv.minimax(mv.Othello(), 1), {"view": "board"}, False),
        (mv.minimax(mv.Othello(), 3), {}, False),
        (mv.minimax(mv.Othello(), 3), {"view": "path"}, True),
        (mv.minimax(mv.Othello(), 3), {"boards": True}, True),
    ],
)
def test_a_game_has_cards_if_they_all_fit_with_no_terms_to_list_or_are_asked_for_and_otherwise_one_board(
    search, look, has_cards
):
    boards = {mark.node for mark in scene_of(search, **look).frame(2).placements if mark.layer == Layer.GROUND}
    assert len(boards) > 2 if has_cards else boards == {search.steps[2].node}


HORIZON = [{"value": 8, "children": [-77, [9, 10]]}, {"value": 4, "children": [44, 55]}, 2]


def test_an_estimate_is_torn_and_what_lies_below_it_is_faint_under_a_line():
    frame = scene_of(mv.minimax(HORIZON, 1)).frame(-1)
    texts = {each.mark.text: each for each in frame.placements if isinstance(each.mark, Label)}
    assert [bodies(frame)[(child,)].mark.form for child in range(3)] == ["torn", "torn", "box"]
    for unseen in ("−77", "9", "10", "44", "55"):
        assert texts[unseen].mark.color == "dim" and texts[unseen].y > texts["horizon"].y > texts["4"].y
    assert "Torn edge: an estimate" in " ".join(texts)


@pytest.mark.parametrize("look", [{}, {"pace": "level"}, {"numbers": True}, {"theme": "print", "code": True}], ids=str)
def test_what_lies_below_the_limit_takes_no_part_in_the_search(look, tmp_path):
    search = mv.minimax(HORIZON, 1)
    for frame in told(search, **look):
        assert set(bodies(frame)) == set(search.graph) and "−77" in all_words(frame)
    assert illegible(search.plot(**look)) == []
    assert search.save(tmp_path / "a.html", **look).exists()


def test_the_heading_says_when_there_is_no_room_below_the_limit():
    wide = [{"value": value, "children": list(range(30))} for value in range(3)]
    words = all_words(scene_of(mv.minimax(wide, 1)).frame(-1))
    assert "horizon" not in words and "What lies below the limit is not drawn" in " ".join(words)
