"""A node has one name, and no other node has it."""

import re

import pytest
from helpers import all_words, told
from internals import scene_of, sheet_of

import minimax_viz as mv

BINS = {"A": [-50, 50], "B": [1, 3], "C": [-5, 15]}


def test_a_node_goes_by_its_move_where_our_letters_could_be_taken_for_moves():
    search = mv.alphabeta(BINS)
    frame = scene_of(search, code=False).frame(-1)
    assert [all_words(frame).count(letter) for letter in "ABCD"] == [1, 1, 1, 0]
    assert frame.caption.startswith(
        "The value of the root is 1: MAX plays B.\nBest line: the root → B → a leaf worth 1."
    )
    for step in search.steps:
        if step.kind == "finish" and step.node:
            assert step.text.startswith(f"{'ABC'[step.node[0]]} is finished")
    assert "├─ A: MIN −50" in str(search)
    assert [search.graph.nodes[node]["name"] for node in [(), (0,), (1,), (2,)]] == list("ABCD")


def test_a_move_that_comes_at_two_levels_is_told_apart_by_the_way_there():
    search = mv.minimax({"a": {"a": [1, 2], "b": [3, 4]}, "b": {"a": [5, 6], "b": [7, 8]}})
    entered = [re.match(r"Enter (.*?), where", step.text)[1] for step in search.steps if step.kind == "enter"]
    assert entered == ["the root", "a", "a→a", "a→b", "b", "b→a", "b→b"]


def test_letters_stay_where_no_move_is_like_one():
    assert {"A", "B", "C"} <= set(all_words(scene_of(mv.minimax({"left": [1, 2], "right": [3, 4]})).frame(-1)))


def test_a_sheet_shows_each_letter_once_and_its_best_move_is_graded_as_a_move():
    exercise = mv.exercise(BINS)
    assert [all_words(sheet_of(exercise, is_key=False).draw()).count(letter) for letter in "ABC"] == [1, 1, 1]
    assert exercise.grade(best_move="B").correct and not exercise.grade(best_move="C").correct
    assert exercise.grade(values={"root": 1, "A": -50, "B": 1, "C": "≤-5"}).correct
    with pytest.raises(mv.InputError, match=r"No node is named 'D'\. The names are root, A, B, C, E"):
        exercise.grade(values={"D": -5})


def test_a_keys_own_answer_is_right_whatever_its_nodes_are_called():
    nested = mv.exercise({"A": {"A": 3, "B": 5}, "B": {"A": 2, "B": 9}})
    assert "B→B" in all_words(sheet_of(nested, is_key=True).draw())
    assert nested.grade(pruned=["B→B"]).correct and nested.grade(leaves="A→A, A→B, B→A").correct
    sides = mv.exercise({"L": [[3, 5, 1], [6, 9, 1]], "R": [[1, 2, 1], [0, 7, 1]]})
    assert "T, M, Q, U, S" in all_words(sheet_of(sides, is_key=True).draw())
    assert sides.grade(pruned="T, M, Q, U, S").correct


def test_a_node_without_a_move_gets_a_letter_that_is_none():
    search = mv.minimax([{"A": 3, "B": 5}, {"A": 2, "B": 9}])
    assert [step.text.split()[1] for step in search.steps if step.kind == "enter"] == ["the", "I,", "C,"]


def test_a_letter_that_is_also_a_move_still_finds_its_node_with_a_warning():
    with pytest.warns(mv.InputWarning, match=r"'B' is a move, and also the name .* \(0,\)"):
        assert mv.minimax(BINS).position("B").to_list() == [-50, 50]


@pytest.mark.parametrize("look", [{"pace": "leaf"}, {"pace": "node"}, {"pace": "leaf", "bounds": "intervals"}], ids=str)
def test_a_move_that_many_nodes_share_is_never_spoken_of_alone(look):
    frames = told(mv.alphabeta(mv.TicTacToe.from_board(".XO/OX./X.O"), order="reverse"), **look)
    headlines = " ".join(frame.headline for frame in frames)
    assert "Root move" in headlines and not re.search(r"\bMove \w\d|(?:and|but|so|:) move \w\d is", headlines)


def test_a_sheet_with_a_title_of_its_own_still_names_its_algorithm():
    assert any("Alpha-beta" in text for text in all_words(sheet_of(mv.exercise(), is_key=False, title="Quiz").draw()))
