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
        ({"pruned": []}, 0, 1),
        ({"pruned": [], "leaves": "E F G H I J K L M", "values": VALUES | {"I": 4}}, (0 + 7 / 9 + 4 / 5) / 3, 1),
        ({"pruned": "I J L M"}, 2 / 4, 1),
        ({"leaves": READ[:-1]}, 6 / 7, 1),
        ({"leaves": "E F G H I J K L M"}, 7 / 9, 1),
        ({"leaves": READ[1:]}, 6 / 7, 1),
        ({"leaves": READ[::-1]}, 1 / 7, 1),
        ({"leaves": "3 12 8 14 5 2"}, 6 / 7, 1),
        ({"leaves": "3 12 8 2"}, 4 / 7, 1),
        ({"leaves": "3 12 8 2 2 14 5"}, 6 / 7, 1),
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
        ({"pruned": [4, 6, 2]}, 2 / 3, "More than one leaf has the value 2: H at (1, 0) and M"),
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
        ("E F G H I", "A cut missed: the search prunes the 2nd leaf of C"),
        ("E F G H K L", "A cut too early: you pruned the 3rd leaf of D"),
        ("E F G K L M", "A cut too early: you pruned C"),
        ("E G F H K L M", "Leaves out of order: the 2nd leaf of B (F) is read 2nd, not the 3rd leaf of B (G)."),
        ("E F G H K L M M", "you listed the 3rd leaf of D (M) twice"),
    ],
)
def test_the_first_wrong_place_in_the_order_is_explained(leaves, words):
    assert words in EXERCISE.grade(leaves=leaves).message


def averaging(tree):
    return mv.exercise(mv.Tree(tree, roles=("max", "chance")), algorithm="expectiminimax")


@pytest.mark.parametrize(
    "answers",
    [
        *({"pruned": cell} for cell in ("I and J", "I, J.", "{I, J}", "(I, J)", "(4, 6)", ["I", "J", ""])),
        {"pruned": "[(1, 1), (1, 2)]"},
        *({"leaves": arrow.join(READ)} for arrow in ("->", " → ")),
        {"windows": WINDOWS | {"C": "α=3, β=2", "B": "alpha = -inf beta = 3"}},
        {"values": VALUES | {"I": "x", "J": "Pruned"}},
        *({"pruned": cell} for cell in ("C→I, C→J", "C -> I; c->j", "C-I C–J", ["C→I", "C --> J"], "A→C→I, C→6")),
        *({"pruned": cell} for cell in ("C - I, C - J", "C to I and C to J", "(C,I),(C,J)", [("C", "I"), ["C", "J"]])),
        {"pruned": "I → J"},
        {"leaves": "-".join(READ)},
        {"leaves": "3,12,8,2,14,5,2"},
        {"leaves": "B→E, B→F, B→G, C→2, D→K, D→L, D→2"},
        *({"best_move": cell} for cell in ("A->B", "A → B", "a-b", "A to B", "B.")),
        *({"value": cell} for cell in ("v = 3", "V=3", "value: 3", "A = 3", "v(A)=3")),
        {"values": VALUES | {"C": "v = 2"}},
        {"values": VALUES | {"C": "v ≤ 2"}},
        {"windows": {"A": "β=∞, α=3", "B": "b = 3 and a = -oo", "C": ("β=2", "α=3"), "D": "[Beta: 2; Alpha: 3]"}},
    ],
    ids=str,
)
def test_a_right_answer_gets_the_full_score_however_it_is_typed(answers):
    grade = EXERCISE.grade(**answers)
    assert grade.correct and grade.score == 1


def test_spaces_never_join_two_numbers():
    assert averaging([[0, 9]]).grade(value="4 1/2") and averaging([[0, -9]]).grade(value="-4 1/2")
    assert mv.exercise([1000, 12]).grade(value="1 000")
    with pytest.raises(mv.InputError, match="not a number"):
        mv.exercise([1, 12]).grade(value="1 2")


def test_an_average_is_right_as_the_key_rounds_it():
    exercise = averaging([[100, 100, 200], [0, 5]])
    assert exercise.grade(value=133.3) and exercise.grade(value=133.33) and not exercise.grade(value=133.2)


def test_a_leaf_goes_by_the_value_that_the_sheet_shows():
    negamax = mv.exercise([3, 5], algorithm="negamax")
    assert negamax.grade(leaves=[-3, -5]) and negamax.grade(leaves=[3, 5])
    paranoid = mv.exercise(mv.Tree([(1, 2, 3), (4, 5, 6)]), algorithm="paranoid")
    assert paranoid.grade(leaves=[1, 4]) and paranoid.grade(leaves="(1,2,3) (4,5,6)")
    assert mv.exercise([3, -3], algorithm="negamax").grade(leaves=[-3, 3])


def test_a_value_that_a_skipped_leaf_has_too_stands_for_the_leaf_that_is_read():
    exercise = mv.exercise([[3, 12], [2, 4], [4, 9]])
    assert exercise.grade(leaves="3, 12, 2, 4, 9")
    assert exercise.grade(leaves="3, 12, 2, 4, 4, 9").score == pytest.approx(5 / 6)


def test_a_number_that_is_a_name_and_another_leafs_value_is_not_guessed_at():
    exercise = mv.exercise(({1: [2, 3], 2: [4, 5], 3: [6, 7]}, {4: 7, 5: 6, 6: 5, 7: 4}))
    assert exercise.grade(values={1: 6}, pruned=["7"])
    with pytest.raises(mv.InputError, match="name of one node and the value of another"):
        exercise.grade(pruned=[7])


def test_a_cut_that_follows_from_a_wrong_value_is_not_punished_again():
    exercise = mv.exercise([[[5, 6], [9, 1]], [[7, 2], [1, 0]]])
    grade = exercise.grade(values={"A": 6, "B": 6, "D": 6, "E": 9, "F": 2, "C": "≤2"})
    assert len(grade.mistakes) == 1 and grade.score == pytest.approx(5 / 7)


@pytest.mark.parametrize("answers", [{"leaves": ""}, {"leaves": "?"}, {"pruned": "?"}], ids=str)
def test_no_mistake_is_read_into_a_list_that_could_not_be_read(answers):
    grade = EXERCISE.grade(**answers, strict=False)
    assert grade.score == 0 and len(grade.mistakes) == 1 and grade.message.startswith(("No answer", "Unreadable"))


def test_an_unreadable_answer_for_a_skipped_node_lowers_the_score():
    assert EXERCISE.grade(values=VALUES | {"I": "?"}, strict=False).score == pytest.approx(4 / 5)


@pytest.mark.parametrize("cell", ["B→E", "C→B", "A→Z"])
def test_an_edge_that_is_not_the_roots_is_no_best_move(cell):
    with pytest.raises(mv.InputError, match="is no move of the root's"):
        EXERCISE.grade(best_move=cell)


def test_a_window_that_names_one_end_twice_is_not_read():
    with pytest.raises(mv.InputError, match="not a number"):
        EXERCISE.grade(windows={"C": "α=3, α=2"})


@pytest.mark.parametrize("algorithm", ["minimax", "alphabeta", "negamax", "paranoid", "expectiminimax"])
def test_one_made_up_number_in_every_node_earns_nothing(algorithm):
    exercise = mv.exercise(seed=1, algorithm=algorithm)
    assert exercise.grade(value=999, values=dict.fromkeys("ABCDEFG", 999)).score == 0


def test_a_choice_among_ones_own_wrong_averages_is_not_punished_again():
    grade = averaging([[0, 9], [2, 4]]).grade(values={"A": 6, "B": 6, "C": 3})
    assert grade.score == pytest.approx(2 / 3) and len(grade.mistakes) == 1


def test_a_wrong_value_is_one_mistake_though_it_spoils_windows_and_the_move():
    exercise = mv.exercise([[3, 5], [4, 9]])
    windows = {"A": (5, inf), "B": (-inf, 5)}
    grade = exercise.grade(values={"A": 5, "B": 5, "C": 4}, windows=windows, best_move="B")
    assert len(grade.mistakes) == 1 and "B returns 3, not 5" in grade.mistakes[0]
    assert len(exercise.grade(values={"B": 5}, windows={"B": (-inf, 7)}).mistakes) == 2


def test_a_minus_that_stands_apart_is_still_a_minus():
    assert mv.exercise([[3, 5], [1, -1]]).grade(pruned="- 1")


def test_a_best_move_that_goes_with_a_wrong_value_of_the_root_is_the_same_mistake():
    assert len(EXERCISE.grade(values=VALUES | {"A": 2}, best_move="D").mistakes) == 1
    assert len(EXERCISE.grade(values=VALUES, best_move="D").mistakes) == 1
