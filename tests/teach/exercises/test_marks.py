"""A grade's score and its list of mistakes."""

from math import inf, nan

import pytest
from helpers import TEXTBOOK, THREE

import minimax_viz as mv

EXERCISE = mv.exercise(TEXTBOOK)
VALUES = {"A": 3, "B": 3, "C": "≤2", "D": 2}
WINDOWS = {"A": (3, inf), "B": (-inf, 3), "C": (3, 2), "D": (3, 2)}
READ = ["E", "F", "G", "H", "K", "L", "M"]


@pytest.mark.parametrize(
    "answers, score, mistakes",
    [
        ({"value": 3, "best_move": "B", "values": VALUES, "windows": WINDOWS, "pruned": [4, 6], "leaves": READ}, 1, 0),
        ({"value": 3, "best_move": "C"}, 1 / 2, 1),
        ({"value": 3, "values": {}}, 1 / 2, 0),
        ({"values": {"B": 3, "E": 3}}, 1 / 4, 0),
        ({"values": VALUES | {"I": 4}}, 4 / 5, 1),
        ({"values": VALUES | {"D": "≤2"}}, 3 / 4, 1),
        ({"windows": WINDOWS | {"B": (-inf, inf)}}, 7 / 8, 1),
        ({"pruned": ["I", "M"]}, 1 / 3, 2),
        ({"pruned": []}, 0, 2),
        ({"leaves": READ[:-1]}, 6 / 7, 1),
        ({"leaves": "E F G H I J K L M"}, 4 / 9, 1),
    ],
)
def test_the_score_is_the_mean_share_of_blanks_that_are_right(answers, score, mistakes):
    grade = EXERCISE.grade(**answers)
    assert (grade.score, len(grade.mistakes), grade.correct) == (pytest.approx(score), mistakes, not mistakes)
    assert grade.message.startswith(grade.mistakes[0] if mistakes else "Correct")


@pytest.mark.parametrize(
    "tree, algorithm, values, root",
    [
        (TEXTBOOK, "alphabeta", {"B": 8, "C": 2, "D": 2}, 8),
        (TEXTBOOK, "negamax", {"B": -8, "C": -2, "D": -2}, 8),
        (mv.Tree(TEXTBOOK, roles=("chance", "min")), "expectiminimax", {"B": 12, "C": 2, "D": 2}, 5.33),
        ([[(1, 2), (8, 1)], [(3, 3)], [(2, 0)]], "maxn", {"B": (8, 1), "C": (3, 3), "D": (2, 0)}, (8, 1)),
    ],
)
def test_a_value_that_follows_from_a_wrong_one_is_not_punished_again(tree, algorithm, values, root):
    exercise = mv.exercise(tree, algorithm=algorithm)
    grade = exercise.grade(value=root, values=values | {"A": root})
    assert (grade.correct, grade.score) == (False, (1 + 3 / 4) / 2)
    assert len(grade.mistakes) == 1 and "B returns" in grade.mistakes[0]
    assert exercise.grade(values=values | {"A": 99}).score == 2 / 4


@pytest.mark.parametrize(
    "answers",
    [
        {"pruned": "4; 6"},
        {"pruned": (4, 6)},
        {"pruned": "[(1, 1), (1,2)]"},
        {"pruned": ["I", 6.0]},
        {"leaves": "3, 12, 8, H, 14, 5, (2, 2)"},
        {"best_move": " 0"},
        {"windows": {"B": "(-inf, 3)", "C": "3 2", "D": ("3", "2"), "I": ""}},
        {"values": {"C": "<= 2", "I": nan, "J": "-"}},
    ],
)
@pytest.mark.parametrize("strict", [True, False])
def test_answers_are_read_as_a_spreadsheet_holds_them(answers, strict):
    assert EXERCISE.grade(**answers, strict=strict).message == "Correct."


def test_a_payoff_may_be_text_and_an_empty_list_of_cuts_may_be_right():
    exercise = mv.exercise(THREE, algorithm="maxn")
    assert exercise.grade(value=str(exercise.solution.value), pruned="", strict=False).score == 1


@pytest.mark.parametrize(
    "answers, score, words",
    [
        ({"value": ""}, 0, "No answer: value is blank."),
        ({"value": nan, "best_move": "B"}, 1 / 2, "No answer: value is blank."),
        ({"best_move": "left"}, 0, "Unreadable, in best_move: 'left' is no move"),
        ({"values": VALUES | {"B": "three"}}, 3 / 4, "Unreadable, in the value of B"),
        ({"values": VALUES | {"Z": 1}}, 4 / 5, "No node is named 'Z'"),
        ({"windows": WINDOWS | {"B": ("", 3)}}, 7 / 8, "No answer: α of B is blank."),
        ({"pruned": "I, J, Z"}, 2 / 3, "No node is named 'Z'"),
        ({"pruned": [4, 6, 99]}, 2 / 3, "No leaf has the value 99"),
        ({"leaves": [3, 12, 8, 2, 14, 5, "M"]}, 6 / 7, "More than one leaf has the value 2: H at (1, 0) and M"),
        ({"leaves": ["B", *READ[1:]]}, 6 / 7, "is an inner node"),
    ],
)
def test_what_cannot_be_read_is_an_error_if_strict_and_else_one_mistake(answers, score, words):
    with pytest.raises(mv.InputError):
        EXERCISE.grade(**answers)
    grade = EXERCISE.grade(**answers, strict=False)
    assert not grade and grade.score == pytest.approx(score) and len(grade.mistakes) == 1 and words in grade.message


@pytest.mark.parametrize(
    "leaves, words",
    [
        ("E F G H I", "A cut missed: the search skips the 2nd leaf of C"),
        ("E F G H K L", "A cut too early: you skipped the 3rd leaf of D"),
        ("E F G K L M", "A cut too early: you skipped C"),
        ("E G F H K L M", "Leaves out of order: the 2nd leaf of B is read 2nd, not the 3rd leaf of B."),
        ("E F G H K L M M", "you listed the 3rd leaf of D twice"),
    ],
)
def test_the_first_wrong_place_in_the_order_is_explained(leaves, words):
    assert words in EXERCISE.grade(leaves=leaves).message
