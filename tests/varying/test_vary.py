import json
import random
import re
from math import inf, nextafter

import pytest
from helpers import (
    AVERAGES,
    NUMBER,
    THREE,
    all_words,
    illegible,
    proved,
    read_number,
    run,
    seeded_tree,
    told,
)
from internals import Status, captions_of_cases, searches_of_vary, sheet_of, states_of_cases

import minimax_viz as mv

SMALL = [[3, 12], [0, 6]]
XS = [-100, -2, -1.5, -1, -0.1, 0, 0.25, 0.5, 0.75, 1, 1.9, 2, 2.1, 3, 3.5, 4, 4.01, 5, 100]
"""Each value that a leaf may have, and a number in each gap."""


def replaced(data, path, x):
    if not path:
        return x
    return [replaced(child, path[1:], x) if index == path[0] else child for index, child in enumerate(data)]


def seeded_questions(count):
    """Each tree's cases, its unknown leaf, and a function that searches it for any x."""
    rng = random.Random(16)
    for _ in range(count):
        data, roles = seeded_tree(rng, rng.choice([2, 3, 4])), rng.choice([("max", "min"), ("min", "max", "max")])
        leaf = rng.choice([node for node, is_leaf in mv.minimax(data).graph.nodes(data="leaf") if is_leaf])
        algorithm, options = rng.choice(["minimax", *["alphabeta"] * 4]), {"order": rng.choice([None, "reverse"])}
        if algorithm == "alphabeta":
            options |= {"prune_on_equal": rng.random() < 0.6, "update_first": rng.random() < 0.5}

        def search(x, data=data, leaf=leaf, roles=roles, algorithm=algorithm, options=options):
            return getattr(mv, algorithm)(mv.Tree(replaced(data, leaf, x), roles=roles), **options)

        yield mv.vary(mv.Tree(data, roles=roles), leaf, algorithm, **options), leaf, search


def topmost_skipped(search):
    seen = dict(search.graph.nodes(data="visited"))
    return sorted(node for node in seen if not seen[node] and seen[node[:-1]])


def worked_out(text, x):
    """A number, x, or a formula such as min(max(x, 3), 5)."""
    if call := re.fullmatch(r"(min|max)\((.+), ([^,()]+)\)", text):
        return {"min": min, "max": max}[call[1]](worked_out(call[2], x), read_number(call[3]))
    return x if text == "x" else read_number(text)


def meets(condition, x):
    words, signs = (
        condition.split(),
        {"<": float.__lt__, "≤": float.__le__, ">": float.__gt__, "≥": float.__ge__, "=": float.__eq__},
    )
    triples = zip(words[::2], words[1::2], words[2::2], strict=False)
    return all(signs[sign](float(worked_out(a, x)), float(worked_out(b, x))) for a, sign, b in triples)


def test_the_cases_agree_with_searching_at_any_x_and_no_two_neighbours_agree():
    for cases, leaf, search_for in seeded_questions(80):
        for x in XS:
            (case,) = [case for case in cases if x in case]
            search = search_for(x)
            assert (x if case.value == "x" else case.value, case.best_move) == (search.value, search.best_move)
            assert case.pruned == topmost_skipped(search)
            assert [meets(each.condition, x) for each in cases] == [each is case for each in cases]
        outcomes = [(case.value, case.best_move, case.pruned) for case in cases]
        assert all(map(tuple.__ne__, outcomes, outcomes[1:]))
        assert all(case.search.graph.nodes[leaf]["score"] in case for case in cases)


def shown_range(state, x):
    """What a node's words say of its value, as the least and the most that it can be."""
    text = state.remark.text if state.remark else state.text.value
    if interval := re.fullmatch(r"\[((?:m\w\w\(.+\))|[^,]+), ((?:m\w\w\(.+\))|[^,]+)\]", text):
        return worked_out(interval[1], x), worked_out(interval[2], x)
    number = worked_out(text.lstrip("≤≥"), x)
    return -inf if text[0] == "≤" else number, inf if text[0] == "≥" else number


@pytest.mark.parametrize("bounds", ["signs", "intervals"])
def test_the_picture_of_a_case_is_true_for_every_x_in_it(bounds):
    formulas = 0
    for cases, _, search_for in seeded_questions(30):
        for case, tree in zip(cases, states_of_cases(cases, bounds=bounds), strict=True):
            for x in filter(case.__contains__, XS):
                search = search_for(x)
                read = {node for node, visited in search.graph.nodes(data="visited") if visited}
                for node, visited in search.graph.nodes(data="visited"):
                    state = tree.of_node(node)
                    assert (state.status is Status.FINISHED) == visited
                    if visited:
                        (low, high), truth = shown_range(state, x), proved(search, node, read)
                        assert (low, high) == truth if bounds == "intervals" else low <= truth[0] <= truth[1] <= high
                        formulas += bool(state.remark and "(" in state.remark.text)
                    if state.best:
                        assert search.graph.nodes[state.best]["value"] == search.graph.nodes[node]["value"]
    assert formulas > 10


AMOUNT = rf"(?:(less|more) than ({NUMBER})|({NUMBER})(?: or (less|more))?)"


def is_amount(number, way, strict_number, plain_number, or_way):
    if way:
        return number < read_number(strict_number) if way == "less" else number > read_number(strict_number)
    said = read_number(plain_number)
    return {"less": number <= said, "more": number >= said, None: number == said}[or_way]


def test_the_reason_for_a_cut_is_true_for_every_x_in_its_case():
    checked = 0
    for cases, _, search_for in seeded_questions(120):
        for case, caption in zip(cases, captions_of_cases(cases), strict=True):
            reason = caption.reason
            held = re.search(rf"already has {AMOUNT} at (\w+)", reason)
            if not held:
                continue
            holding = re.search(rf"can hold (\w+) to {AMOUNT}", reason)
            getting = re.search(rf"can get {AMOUNT} at (\w+)", reason)
            cut_name, amount = (holding[1], holding.groups()[1:]) if holding else (getting[5], getting.groups()[:4])
            for x in filter(case.__contains__, XS):
                search = search_for(x)
                ids, steps = {name: node for node, name in search.graph.nodes(data="name")}, list(search.steps)
                cut = next(n for n, step in enumerate(steps) if step.kind == "cutoff" and step.node == ids[cut_name])
                opponent = [step for step in steps[:cut] if step.node == ids[held[5]]][-1]
                assert is_amount(steps[cut].value, *amount), reason
                assert is_amount(opponent.value, *held.groups()[:4]), reason
                checked += 1
    assert checked > 200


def children_read(search, name):
    """How many children of the node with this name a search visited."""
    (node,) = (node for node, each in search.graph.nodes(data="name") if each == name)
    return sum(search.graph.nodes[child]["visited"] for child in search.graph.succ[node])


def test_x_is_blamed_for_a_cut_or_for_none_only_where_another_x_does_otherwise():
    blamed = {"so": 0, "too": 0, "After": 0}
    for cases, _, search_for in seeded_questions(300):
        searches = {x: search_for(x) for x in XS}
        for case, caption in zip(cases, captions_of_cases(cases), strict=True):
            reason, inside = caption.reason, [x for x in XS if x in case]
            if ", so " in reason:
                cut = re.search(rf"can hold (\w+) to|can get {AMOUNT} at (\w+)", reason)
                read = {x: children_read(searches[x], cut[1] or cut[6]) for x in XS}
                assert max(read.values()) > read[inside[0]], reason
            if no_cut := re.search(r"too (large|small) for (?:a|an earlier) cut at (\w+)", reason):
                read = {x: children_read(searches[x], no_cut[2]) for x in XS}
                beyond = [x for x in XS if (x < inside[0] if no_cut[1] == "large" else x > inside[-1])]
                assert any(0 < read[x] < read[inside[0]] for x in beyond), reason
            blamed = {word: number + (f"{word} " in reason) for word, number in blamed.items()}
    assert min(blamed.values()) > 5


def test_a_cut_that_x_only_puts_off_is_blamed_on_its_own_leaf():
    assert told(mv.vary([[3, 12, 8], [0, 2, 6]], (1, 0)))[1].caption.splitlines()[1] == (
        "x is too large for an earlier cut at C. After H, MIN can hold C to 2 or less, and MAX already has 3 at A."
    )


def test_many_different_leaves_take_few_searches_and_too_many_are_refused_after_two(monkeypatch):
    searches = searches_of_vary(monkeypatch)
    assert [case.condition for case in mv.vary(list(range(700)), (0,))] == ["x < 699", "x ≥ 699"]
    assert len(searches) < 40
    searches.clear()
    with pytest.raises(mv.LimitError, match="may need 5,999 searches"):
        mv.vary([leaf * 2 for leaf in range(3000)], (0,))
    assert len(searches) == 2


def test_each_case_is_told_with_its_reason_and_the_table_comes_last():
    *frames, table = told(mv.vary(SMALL, "F"))
    assert [frame.caption for frame in frames] == [
        "If x ≤ 3: A is worth 3; MAX moves to B; G is pruned.\n"
        "x ≤ 3, so MIN can hold C to 3 or less, and MAX already has 3 at A.",
        "If 3 < x ≤ 6: A is worth x; MAX moves to C; nothing is pruned.\n"
        "x is too large for a cut at C. x rises all the way to the root.",
        "If x > 6: A is worth 6; MAX moves to C; nothing is pruned.\n"
        "x rises no further than C, where MIN takes 6 instead.",
    ]
    assert {"x ≤ 3", "3 < x ≤ 6", "x > 6", "G"} <= set(all_words(table))


@pytest.mark.parametrize(
    ("tree", "leaf", "options", "conditions"),
    [
        (7, (), {}, ["any x"]),
        (SMALL, (1, 1), {}, ["any x"]),
        (SMALL, (1, 0), {"prune_on_equal": False}, ["x < 3", "x = 3", "3 < x ≤ 6", "x > 6"]),
        ([0, inf], (0,), {}, ["any x"]),
        ([0, 10**30], (0,), {}, ["x < 1e30", "x ≥ 1e30"]),
        ([0, 1e300, -1e300], (0,), {}, ["x < 1e300", "x ≥ 1e300"]),
        ([0, 1.0, nextafter(1, 2)], (0,), {}, ["x ≤ 1", "x ≥ 1.0000000000000002"]),
    ],
)
def test_conditions_at_the_edges(tree, leaf, options, conditions):
    cases = mv.vary(tree, leaf, **options)
    assert [case.condition for case in cases] == conditions
    assert not any(x in case for case in cases for x in (inf, -inf, float("nan"), "3"))
    assert illegible(cases.plot(0)) == []


def test_a_large_tree_is_folded_away_from_x_and_no_node_moves_between_the_cases():
    cases = mv.vary(mv.Tree.random(5, 3, seed=2), (0, 0, 0, 1, 0), order="reverse")
    *frames, _ = told(cases)
    places = [
        [(mark.x, mark.y) for mark in frame.placements if getattr(mark.mark, "form", "") in ("up", "down")]
        for frame in frames
    ]
    assert places == [places[0]] * len(cases)
    assert all("x" in all_words(frame) for frame in frames)
    assert any("below" in word for word in all_words(frames[0]))
    assert illegible(cases.plot(0)) == illegible(cases.plot()) == []


def test_a_student_slides_through_the_cases_with_no_kernel(visit):
    page = visit(mv.vary(SMALL, (1, 0)).show())
    page.get_by_role("slider").fill("1")
    page.get_by_text("If 3 < x ≤ 6: A is worth x").wait_for()


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ((SMALL, (1,)), {}, r"takes a leaf, and C is an inner node. Below it are F at \(1, 0\)"),
        ((SMALL, "Z"), {}, "No node is named 'Z'"),
        ((mv.TicTacToe(), (0,)), {}, "takes an explicit tree.*TicTacToe"),
        ((mv.alphabeta(SMALL), (0, 0)), {}, "not a search"),
        ((THREE, (0, 0)), {}, "one number at each leaf.*payoffs"),
        ((AVERAGES, (0, 0)), {}, "MAX and MIN nodes.*B is a chance node"),
        ((SMALL, (0, 0), "maxn"), {}, "'alphabeta' or 'minimax'"),
        ((SMALL, (0, 0)), {"order": "best"}, "None or 'reverse'"),
        ((SMALL, (0, 0), "minimax"), {"prune_on_equal": False}, "about cuts"),
        ((SMALL, (0, 0)), {"depth": 1}, "Unknown option 'depth'"),
    ],
)
def test_vary_says_what_it_takes(arguments, options, message):
    with pytest.raises(mv.InputError, match=message):
        mv.vary(*arguments, **options)


@pytest.mark.parametrize("look", [{"pace": "node"}, {"root": "B"}, {"grow": True}], ids=str)
def test_an_option_that_is_about_the_steps_of_one_search_points_to_that(look):
    with pytest.raises(mv.InputError, match=r"does not apply.*cases\[0\].search"):
        mv.vary(SMALL, (1, 0)).plot(**look)


def test_the_question_on_paper_gives_nothing_away_and_its_key_is_the_table():
    exercise = mv.exercise(SMALL, unknown="F")
    question, key = (set(all_words(sheet_of(exercise, is_key=is_key).draw())) for is_key in (False, True))
    conditions = {case.condition for case in exercise.solution}
    assert {"x", "G", "Pruned"} <= question
    assert "0" not in question | key
    assert (conditions & question, conditions & key) == (set(), {"x ≤ 3", "3 < x ≤ 6", "x > 6"})


def test_an_exercise_with_an_unknown_is_an_exercise_that_cannot_be_graded():
    exercise = mv.exercise(SMALL, unknown="F")
    assert isinstance(exercise, mv.Exercise)
    with pytest.raises(mv.InputError, match="table of cases"):
        exercise.grade(value=3)


def test_in_the_browser_the_question_comes_before_the_cases(visit):
    page = visit(mv.exercise(seed=3, unknown=(1, 0, 0)).show())
    page.get_by_text("The leaf x may be any number.").wait_for()


def test_the_command_prints_the_cases():
    assert run("search", SMALL, "--vary", "1,0").stdout.splitlines()[1].split() == ["x", "≤", "3", "3", "B", "G"]
    found = json.loads(run("search", SMALL, "--vary", "F", "-a", "minimax", "--json").stdout)
    assert found[1] == {"condition": "3 < x ≤ 6", "value": "x", "best_move": 1, "pruned": []}
    assert "Leave out --depth" in run("search", SMALL, "--vary", "F", "-d", 1).stderr
