import re
from math import inf

import pytest
from helpers import ROLES, TEXTBOOK, THREE, trees
from hypothesis import given
from hypothesis import strategies as st

import minimax_viz as mv

DEEP, TIED = [10, [[[4, 99], 12], 15]], [[3, 5], [3, 1]]


def answers_of(search):
    facts = search.graph.nodes
    return {
        "value": search.value,
        "best_move": search.best_move,
        "values": {node: each["value"] for node, each in facts.items() if each["visited"]},
        "windows": {step.node: (step.alpha, step.beta) for step in search.steps[1:]},
        "pruned": [node for node, each in facts.items() if not each["visited"] and each["leaf"]],
    }


@given(trees(most=12), ROLES, st.booleans(), st.booleans(), st.booleans(), st.booleans())
def test_answers_are_correct_exactly_when_they_are_the_searchs_own(data, roles, on_equal, first, ties, order):
    tree = mv.Tree(data, roles=roles)
    exercise, other = (
        mv.exercise(tree, prune_on_equal=on_equal, update_first=first),
        mv.alphabeta(tree, prune_on_equal=ties, update_first=order),
    )
    assert exercise.grade(**answers_of(other)).correct == (answers_of(other) == answers_of(exercise.solution))


@given(trees(most=12), st.data())
def test_any_one_wrong_answer_is_found_and_explained(tree, data):
    exercise = mv.exercise([tree, 0])
    right, graph = answers_of(exercise.solution), exercise.solution.graph
    node, number = data.draw(st.sampled_from(list(graph))), data.draw(st.integers(-4, 4))
    toggled = set(right["pruned"]) ^ {leaf for leaf in graph if leaf[: len(node)] == node and not graph[leaf]}
    assert not exercise.grade(pruned=list(toggled)).correct
    assert exercise.grade(values={node: number}).correct == (right["values"].get(node) == number)
    assert exercise.grade(windows={node: (number, inf)}).correct == (right["windows"].get(node) == (number, inf))


@pytest.mark.parametrize(
    "answers",
    [
        {"pruned": ["I", "j"]},
        {"pruned": "I, J"},
        {"values": {"C": " ≤ 2", "d": "2", (): "=3"}},
        {"windows": {"B": ("−∞", 3)}},
        {"best_move": "B"},
        {"values": {"H": 2, "I": None}},
    ],
)
def test_answers_may_be_written_in_many_ways(answers):
    assert mv.exercise(TEXTBOOK).grade(**answers).message == "Correct."


@pytest.mark.parametrize(
    ("tree", "options", "answers", "words"),
    [
        (TEXTBOOK, {}, {"pruned": []}, "A cut missed: the search prunes the 2nd leaf of C.*α = 3 comes down from A"),
        (DEEP, {}, {"pruned": []}, "α = 10 comes down from A, three levels up"),
        (TEXTBOOK, {}, {"pruned": ["M", "I", "J"]}, "A cut too early: you pruned the 3rd leaf of D.*5 is still above"),
        (TEXTBOOK, {}, {"pruned": ["G"], "value": 9}, "^A cut too early.*3 later answers differ"),
        (TIED, {}, {"pruned": []}, "^The other convention on ties.*goes on when α = β"),
        (TIED, {"prune_on_equal": False}, {"pruned": ["G"]}, "a tie is not enough"),
        (TEXTBOOK, {}, {"values": {"B": 12}}, "You took the larger value, but B is a MIN node"),
        (TEXTBOOK, {}, {"value": 6, "best_move": 1}, "right with MAX and MIN swapped"),
        (TEXTBOOK, {}, {"values": {"C": "=2"}}, "^A bound taken for a value"),
        (TIED, {}, {"values": {"C": 1}}, "^A cut missed.*rests on a leaf which is pruned"),
        (TIED, {}, {"best_move": 1}, "^A bound taken for a value.*may be far worse"),
        (TEXTBOOK, {}, {"values": {"C": 3}}, "even one below α or above β"),
        (TEXTBOOK, {}, {"windows": {"C": (3, inf)}}, "updated only after the test"),
        (TEXTBOOK, {"algorithm": "negamax"}, {"values": {"B": 3}}, "^A sign not flipped"),
        (TEXTBOOK, {"algorithm": "minimax"}, {"pruned": ["J"]}, "Minimax makes no cuts"),
        (THREE, {"algorithm": "maxn"}, {"values": {"B": (1, 2, 7)}}, "Player 2 compares only its own"),
        (
            mv.Tree(TEXTBOOK, roles=("max", "chance")),
            {"algorithm": "expectiminimax"},
            {"values": {"B": 7.67, "C": 12}},
            "C returns 4.*You added",
        ),
    ],
)
def test_the_first_mistake_is_named_with_its_cause(tree, options, answers, words):
    grade = mv.exercise(tree, **options).grade(**answers)
    assert not grade.correct
    assert re.search(words, grade.message), grade.message


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ({"values": {"Z": 1}}, "A, B, C, .* L and M"),
        ({"pruned": [(5, 1)]}, "L or M"),
        ({"best_move": 7}, r"0 \(to B\)"),
        ({"value": "three"}, "not a number"),
        ({"windows": {"B": 3}}, "a pair"),
        ({"values": [3]}, "dict"),
        ({"cuts": []}, "pruned"),
        ({}, "nothing to grade"),
    ],
)
def test_an_answer_that_cannot_be_read_is_refused(answers, words):
    with pytest.raises(mv.InputError, match=words):
        mv.exercise(TEXTBOOK).grade(**answers)
