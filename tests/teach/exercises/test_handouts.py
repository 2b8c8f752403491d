"""Worksheets, keys, and practice in the browser."""

import re

import pytest
from helpers import TEXTBOOK, illegible, run
from internals import (
    Label,
    questions_of,
    sheet_of,
    still,
)
from playwright.sync_api import expect
from pypdf import PdfReader

import minimax_viz as mv

ALGORITHMS = ("minimax", "alphabeta", "negamax", "paranoid", "maxn", "expectiminimax")


def sheet_marks(exercise):
    return sheet_of(exercise, is_key=False, numbers=True).frame(0).placements


def test_a_worksheet_does_not_depend_on_the_answers_in_any_mark():
    def without_leaves(leaves):
        marks = sheet_marks(mv.exercise(mv.Tree.from_leaves(leaves)))
        return [each for each in marks if not (isinstance(each.mark, Label) and each.mark.text.isdigit())]

    many_cuts, none = [5, 4, 7, 8, 2, 1, 3, 6], [3, 4, 1, 2, 7, 8, 5, 6]
    assert [] != without_leaves(many_cuts) == without_leaves(none)


@pytest.mark.parametrize(
    "options", [{"depth": 5}, {"branching": 3}, *({"algorithm": name} for name in ALGORITHMS)], ids=str
)
def test_worksheet_and_key_are_legible(options):
    for key in (False, True):
        sheet = sheet_of(mv.exercise(seed=1, **options), is_key=key)
        assert illegible(still(sheet.page, sheet.frame(0).placements)) == []


def test_only_the_key_has_the_answers_and_both_state_the_convention(tmp_path):
    mv.exercise(TEXTBOOK, prune_on_equal=False).save(tmp_path / "q.pdf", key=tmp_path / "k.pdf")
    question, key = ("".join(PdfReader(tmp_path / name).pages[0].extract_text().split()) for name in ("q.pdf", "k.pdf"))
    assert [("≤2" in text, "Leavesread:7" in text, "α>β" in text) for text in (question, key)] == [
        (False, False, True),
        (True, True, True),
    ]


@pytest.mark.parametrize(
    ("options", "name", "key", "words"),
    [
        ({}, "q.gif", None, "Unknown suffix"),
        ({}, "q.pdf", "q.pdf", "a name of its own"),
        ({}, "q.pdf", "none/k.pdf", "no folder"),
        ({"depth": 7}, "q.pdf", None, "does not fit"),
        ({"depth": 7}, "q.html", None, "whole tree"),
    ],
)
def test_a_refused_handout_leaves_no_file(options, name, key, words, tmp_path):
    with pytest.raises(mv.MinimaxVizError, match=words):
        mv.exercise(**options).save(tmp_path / name, key=key and tmp_path / key)
    assert list(tmp_path.iterdir()) == []


def test_the_command_makes_different_sheets_each_with_its_seed(tmp_path):
    run("exercise", "--count", 30, "--seed", 5, "-d", 1, "-o", "q.pdf", "--title", "Quiz", cwd=tmp_path)
    seeds = [int(re.search(r"Seed (\d+)", page.extract_text())[1]) for page in PdfReader(tmp_path / "q.pdf").pages]
    assert len({mv.exercise(seed=seed, depth=1).tree for seed in seeds}) == 30
    run("exercise", "--count", 2, "--seed", 5, "-o", "p.html", "--key", "k.png", cwd=tmp_path)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["k-5.png", "k-6.png", "p-5.html", "p-6.html", "q.pdf"]
    assert "larger --depth" in run("exercise", "--count", 500, "-d", 1, "-o", "q.pdf", cwd=tmp_path).stderr


@pytest.fixture
def practise(browser, tmp_path):
    page = browser.new_page()

    def open_page(exercise):
        page.goto(exercise.save(tmp_path / "practice.html").as_uri())
        return page

    yield open_page
    page.close()


def answer(page, *typed):
    """Fill in the boxes, or with a number of tabs choose a button, by keyboard alone."""
    for number, each in enumerate(typed):
        for _ in range(each if isinstance(each, int) else number > 0):
            page.keyboard.press("Tab")
        page.keyboard.type("" if isinstance(each, int) else each)
    page.keyboard.press("Enter")


def test_an_exercise_is_finished_by_keyboard_and_a_mistake_is_explained(practise):
    page, go_on, cut = practise(mv.exercise([[3, 5], [2, 9]])), 0, 1
    feedback = page.get_by_role("status")
    answer(page, "cat", "inf")
    expect(feedback).to_contain_text("Type a number")
    answer(page, " − ∞", "+Inf ")
    answer(page, "3", "3,0")
    answer(page, go_on)
    answer(page, "5", "3")
    expect(feedback).to_have_text("Not quite. You took the larger value, but B is a MIN node. Try again.")
    for typed in (["3"], ["3", "3"], [go_on], ["3", "inf"], ["≤2", "2"], [cut], ["3", "3"]):
        answer(page, *typed)
    expect(page.locator(".ask")).to_have_text("Finished: 9 of 10 right at the first try.")
    expect(page.get_by_role("listitem")).to_have_text("MAX and MIN swapped: 1")
    expect(page.locator("[aria-live]")).to_contain_text("The value of A is 3")


def test_the_player_waits_for_the_answer_and_gives_it_after_two_tries(practise):
    page = practise(mv.exercise([[3, 5], [2, 9]]))
    page.get_by_role("button", name="Last step").press("End")
    expect(page.locator(".status")).to_contain_text("step 1 of")
    page.get_by_role("textbox").first.focus()
    answer(page, "0", "inf")
    answer(page, "1")
    expect(page.get_by_role("status")).to_contain_text("The answer was: α = −∞ and β = ∞. No MAX node above B")
    expect(page.locator(".ask")).to_contain_text("2 of 10")


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_right_answers_finish_the_practice_of_every_algorithm(practise, algorithm):
    exercise = mv.exercise(seed=2, depth=2, algorithm=algorithm)
    page, asked = practise(exercise), questions_of(exercise)
    assert asked
    for each in asked:
        answer(
            page,
            *([each["choices"].index(each["right"])] if "choices" in each else [f["written"] for f in each["fields"]]),
        )
    expect(page.locator(".ask")).to_have_text(f"Finished: {len(asked)} of {len(asked)} right at the first try.")
