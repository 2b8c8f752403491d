"""Practice in the browser."""

import re

import pytest
from helpers import TEXTBOOK
from internals import questions_of
from playwright.sync_api import expect

import minimax_viz as mv

ALGORITHMS = ("minimax", "alphabeta", "negamax", "paranoid", "maxn", "expectiminimax")
SMALL = mv.exercise([[3, 5], [2, 9]])
GO_ON, CUT = 1, 2
"""How many tabs lead from a question to each of its buttons."""
TOPMOST = "(nodes) => nodes.map((node) => node.getBoundingClientRect()).sort((a, b) => a.y - b.y)[0]"
REFUSE_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No'); } });"


@pytest.fixture
def practise(visit, tmp_path):
    return lambda exercise, **options: visit(exercise.save(tmp_path / "practice.html"), **options)


def answer(page, *typed):
    """Fill in the boxes, or with a number of tabs choose a button, by keyboard alone."""
    for number, each in enumerate(typed):
        for _ in range(each if isinstance(each, int) else number > 0):
            page.keyboard.press("Tab")
        page.keyboard.type("" if isinstance(each, int) else each)
    page.keyboard.press("Enter")


def answer_rightly(page, question):
    if "choices" in question:
        answer(page, 1 + question["choices"].index(question["right"]))
    else:
        answer(page, *(field["written"] for field in question["fields"]))


def expect_question(page, number):
    expect(page.locator(".ask")).to_have_text(re.compile(f"^{number} of "))


def test_an_exercise_is_finished_by_keyboard_and_a_mistake_is_explained(practise):
    page = practise(SMALL)
    feedback = page.get_by_role("status")
    answer(page, "cat", "inf")
    expect(feedback).to_contain_text("Type a number")
    answer(page, " − ∞", "+Inf ")
    answer(page, "3", "3,0")
    answer(page, GO_ON)
    answer(page, "5", "3")
    expect(feedback).to_have_text("Not quite. You took the larger value, but B is a MIN node. Try again.")
    for typed in (["3"], ["3", "3"], [GO_ON], ["3", "inf"], ["≤2", "2"], [CUT], ["3", "3"]):
        answer(page, *typed)
    expect(page.locator(".ask")).to_have_text("Finished: 9 of 10 right at the first try.")
    expect(page.get_by_role("listitem")).to_have_text("MAX and MIN swapped: 1")
    expect(page.locator("[aria-live]")).to_contain_text("The value of A is 3")


def test_the_player_waits_for_the_answer_and_gives_it_after_two_tries(practise):
    page = practise(SMALL)
    page.get_by_role("button", name="Last step").press("End")
    expect(page.locator(".status")).to_contain_text("step 1 of")
    page.get_by_role("textbox").first.focus()
    answer(page, "0", "inf")
    answer(page, "1")
    expect(page.get_by_role("status")).to_contain_text("The answer was: α = −∞ and β = ∞. No MAX node above B")
    expect(page.locator(".ask")).to_contain_text("2 of 10")


@pytest.mark.parametrize(
    "options",
    [*({"algorithm": name} for name in (*ALGORITHMS, "expectimax")), {"fail_soft": False, "depth": 3}],
    ids=str,
)
def test_the_right_answers_finish_the_practice_of_every_algorithm(practise, options):
    exercise = mv.exercise(**{"seed": 2, "depth": 2} | options)
    page, asked = practise(exercise), questions_of(exercise)
    assert asked
    for each in asked:
        answer_rightly(page, each)
    expect(page.locator(".ask")).to_have_text(f"Finished: {len(asked)} of {len(asked)} right at the first try.")


def test_a_reload_resumes_with_the_tries_that_are_left(practise):
    page = practise(SMALL)
    answer(page, "-inf", "inf")
    answer(page, "9", "3")
    page.reload()
    expect_question(page, 2)
    expect(page.get_by_role("status")).to_contain_text("Not quite.")
    page.get_by_role("textbox").first.fill("8")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("The answer was")
    for name, number in (("Start again", 1), ("Bring my answers back", 3), ("Start again", 1)):
        page.get_by_role("button", name=name).click()
        expect_question(page, number)
    page.reload()
    expect_question(page, 1)


def test_progress_outlasts_a_new_look_of_the_same_exercise(practise):
    page = practise(SMALL)
    answer(page, "-inf", "inf")
    mv.exercise([[3, 5], [2, 9]]).save(page.url.removeprefix("file://"), shapes="circles", title="Week 4")
    page.reload()
    expect_question(page, 2)


def test_another_exercise_under_the_same_file_name_starts_afresh(practise):
    page = practise(SMALL)
    answer(page, "-inf", "inf")
    mv.exercise([[3, 5], [2, 8]]).save(page.url.removeprefix("file://"))
    page.reload()
    expect_question(page, 1)


def test_practice_works_where_storage_is_refused(practise):
    page = practise(SMALL, before_load=REFUSE_STORAGE)
    answer(page, "-inf", "inf")
    expect_question(page, 2)


def test_a_generated_exercise_offers_other_trees_and_keeps_the_work_on_each(practise):
    expect(practise(SMALL).get_by_role("button", name="Another tree")).to_be_hidden()
    page, asked = practise(mv.exercise(seed=3, depth=2)), questions_of(mv.exercise(seed=4, depth=2))
    answer(page, "-inf", "inf")
    page.get_by_role("button", name="Another tree").click()
    for question in asked:
        answer_rightly(page, question)
    expect(page.locator(".ask")).to_contain_text(f"Finished: {len(asked)} of {len(asked)}")
    other = mv.exercise(seed=4, depth=2).solution
    box = page.locator(".tree use[data-node]").evaluate_all(TOPMOST)
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert other.value != mv.exercise(seed=3, depth=2).solution.value
    expect(page.get_by_role("tooltip")).to_contain_text(f"Value {other.value}, exact")
    for _ in range(3):
        page.get_by_role("button", name="Another tree").click()
    expect_question(page, 2)


def test_a_doubled_enter_or_click_is_one_answer(practise):
    page, asked = practise(SMALL), questions_of(SMALL)
    answer(page, "0", "inf")
    page.keyboard.press("Enter")
    answer(page, "0.0", "∞")
    page.get_by_role("textbox").first.select_text()
    expect(page.get_by_role("status")).to_contain_text("Try again")
    for question in asked:
        expect_question(page, asked.index(question) + 1)
        if "choices" in question:
            page.get_by_role("button", name=question["right"]).dblclick()
        else:
            page.get_by_role("textbox").first.select_text()
            answer_rightly(page, question)
            page.keyboard.press("Enter")
    expect(page.locator(".ask")).to_have_text("Finished: 9 of 10 right at the first try.")


@pytest.mark.parametrize(
    ("alpha", "beta", "is_swap"), [("inf", "-inf", True), ("inf", "inf", False), ("0", "1", False)]
)
def test_a_swap_is_named_only_if_it_was_made_and_each_wrong_box_is_flagged(practise, alpha, beta, is_swap):
    page = practise(SMALL)
    answer(page, alpha, beta)
    assert ("swapped" in page.get_by_role("status").text_content()) == is_swap
    expect(page.locator("[aria-invalid=true]")).to_have_count(1 if beta == "inf" else 2)


def test_a_bound_with_the_wrong_sign_is_a_mistake_and_feedback_keeps_its_question(practise):
    page, asked = practise(mv.exercise(TEXTBOOK)), questions_of(mv.exercise(TEXTBOOK))
    bounded = next(each for each in asked if "fields" in each and each["fields"][0].get("bound") == "upper")
    for question in asked[: asked.index(bounded)]:
        answer_rightly(page, question)
    value, other = (field["written"] for field in bounded["fields"])
    answer(page, f"≥{value}", other)
    expect(page.get_by_role("status")).to_contain_text("Not quite.")
    answer(page, f"<={value}")
    expect(page.get_by_role("status")).to_contain_text(f"{bounded['ask']} Right.")


def test_a_mixed_number_is_understood_and_two_numbers_are_not_joined(practise):
    page = practise(mv.exercise([4.5, 1], algorithm="minimax"))
    answer(page, "4 5")
    expect(page.get_by_role("status")).to_contain_text("Type a number")
    answer(page, "4 1/2")
    expect_question(page, 2)


def test_a_wrong_value_that_spoils_its_limit_is_one_mistake_in_the_summary(practise):
    page = practise(SMALL)
    for number, question in enumerate(questions_of(SMALL)):
        expect_question(page, number + 1)
        if number == 3:
            answer(page, "5", "5")
            expect(page.get_by_role("status")).to_contain_text("Not quite.")
        answer_rightly(page, question)
    expect(page.get_by_role("listitem")).to_have_text(["MAX and MIN swapped: 1"])
