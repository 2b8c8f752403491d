import re
from math import inf

import pytest
from helpers import BOUND, NUMBER, ROLES, TEXTBOOK, comparisons, read_number, trees
from hypothesis import example, given
from hypothesis import strategies as st

import minimax_viz as mv

COUNT = r"(\d+ of )?\d+ (moves?|leaf|leaves|cuts?|more|other)\b|\d+(st|nd|rd|th) (move|leaf|child)"


def captions(data, kind, **options):
    return [step.text for step in mv.alphabeta(data, **options).steps if step.kind == kind]


@given(trees(), ROLES, st.booleans())
@example(TEXTBOOK, ["max", "min"], True)
def test_every_number_in_a_caption_is_the_steps_own(data, roles, on_equal):
    search = mv.alphabeta(mv.Tree(data, roles=roles), prune_on_equal=on_equal)
    graph, held, windows = search.graph, {}, {}
    for step in search.steps:
        own = {step.value, step.alpha, step.beta}
        if step.kind == "update":
            own |= {graph.nodes[step.child]["value"], held[step.node]}
        if step.kind == "finish":
            own |= {graph.nodes[child].get("value") for child in graph[step.node]}
        numbers = set(map(read_number, re.findall(NUMBER, re.sub(COUNT, "", step.text))))
        assert numbers <= own and (step.kind == "start" or step.value in numbers), step

        window = {"α": step.alpha, "β": step.beta}
        stated = window if step.kind in ("enter", "cutoff") else {}
        must_compare = step.kind == "cutoff"
        if step.kind == "update":
            stated = {letter: limit for letter, limit in window.items() if limit != windows[step.node][letter]}
            differs = step.child[-1] > 0 and graph.nodes[step.child]["value"] != held[step.node]
            must_compare = differs and not re.search(BOUND, step.text)
        limits = re.findall(f"([αβ]) (?:=|rises to|falls to) ({NUMBER})", step.text)
        assert {letter: read_number(number) for letter, number in limits} == stated, step
        assert comparisons(step.text) == ([True] if must_compare else []), step
        held[step.node], windows[step.node] = step.value, window


@given(trees(), ROLES, st.booleans())
@example(TEXTBOOK, ["max", "min"], True)
def test_a_cut_names_an_ancestor_that_really_holds_that_value(data, roles, on_equal):
    search = mv.alphabeta(mv.Tree(data, roles=roles), prune_on_equal=on_equal)
    ids, held = {name: node for node, name in search.graph.nodes(data="name")}, {}
    for step in search.steps:
        held[step.node] = step.value
        if step.kind == "cutoff":
            skipped = sum(not search.graph.nodes[child]["visited"] for child in search.graph[step.node])
            assert ("its last move" if skipped == 1 else f"its last {skipped} moves") in step.text
            if blame := re.search(f"(MAX|MIN) already has ({NUMBER}) at (\\w+)", step.text):
                cause = ids[blame[3]]
                assert step.node[: len(cause)] == cause
                assert search.graph.nodes[cause]["role"] == blame[1].lower()
                assert held[cause] == read_number(blame[2]) == (step.alpha if blame[1] == "MAX" else step.beta)
            else:
                assert abs(step.value) == inf and "nothing can be better" in step.text


def test_the_textbook_cut_is_explained():
    assert captions(TEXTBOOK, "cutoff") == [
        "α = 3 ≥ β = 2, so MIN prunes its last 2 moves at C.\n"
        "MIN can hold this to 2 or less, but MAX already has 3 at A: MAX will never come here."
    ]


@pytest.mark.parametrize(
    ("data", "kind", "words"),
    [
        ([3, 3], "update", "3 ties with 3, so MAX keeps its earlier move"),
        ([3, [[[1, 9], 1]]], "update", "≤1 cannot beat 1, so MAX now prefers this move"),
        ([3, [[2, 9]]], "update", "9 > 2, so MAX replaces 2 with 9"),
        ([3, [2, 9]], "update", "≤2 cannot beat 3, so MAX keeps 3"),
        ([3, [[[2, 9]]]], "update", "first that MAX sees here, so ≤2 is the best so far"),
        ([3, [[1, [2, 9]]]], "update", "≤2 has a larger number than 1, so MAX replaces 1 with ≤2"),
        ([3, [[[2, 9], [2, 8]]]], "update", "≤2 has the same number as ≤2, so MAX keeps its earlier move"),
        ([1, 5, 2], "finish", "MAX takes its 2nd move"),
        ([3, [3, 1]], "cutoff", "MAX gains nothing by coming here"),
        ([3, [3, 1]], "update", "The bound ≤3 rises"),
        ([3, [5, 2]], "update", "no move is left to prune"),
        ([3, [2, 1]], "finish", "at most 2"),
        ([inf, 1], "cutoff", "nothing can be better for MAX"),
        ([[-inf, 1], 2], "finish", "No move that was pruned could change that"),
    ],
)
def test_special_cases_get_their_own_words(data, kind, words):
    assert any(words in text for text in captions(data, kind))
