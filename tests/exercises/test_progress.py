"""A student's progress: between visits, and between tabs and views that are open at once."""

import json
import re

import pytest
from playwright.sync_api import expect

import minimax_viz as mv

EXERCISE = mv.exercise(seed=3, depth=2)
AGAIN, BACK, ANOTHER = "Start again", "Bring my answers back", "Another tree"
DEAF = "window.addEventListener('storage', (event) => event.stopImmediatePropagation());"
"""A tab that the browser has put to sleep hears nothing of the others."""
FILL_STORAGE = "() => { Storage.prototype.setItem = () => { throw new DOMException('Full'); }; }"
ARRIVED = "(record) => Object.values(localStorage)[0] === record"


@pytest.fixture
def page(visit, tmp_path):
    return visit(EXERCISE.save(tmp_path / "practice.html"))


def another_tab(page, before_load=";"):
    page.context.add_init_script(before_load)
    with page.expect_popup() as opened:
        page.evaluate("window.open(location.href)")
    expect(opened.value.locator(".ask")).to_be_visible()
    return opened.value


def turn_to(tab, last_used):
    """A hand takes longer to change tabs than the browser takes to pass on what was stored."""
    tab.wait_for_function(ARRIVED, arg=last_used.evaluate("Object.values(localStorage)[0]"))


def press(view, *names):
    for name in names:
        view.get_by_role("button", name=name).click()


def give(view, first, second):
    view.get_by_role("textbox").first.fill(first)
    view.get_by_role("textbox").last.fill(second)
    view.get_by_role("textbox").last.press("Enter")


def reach_third_question(view):
    for typed in (("-inf", "inf"), ("-1", "-1"), ("-2", "-2")):
        give(view, *typed)
    expect_question(view, 3)


def expect_question(view, number):
    expect(view.locator(".ask")).to_have_text(re.compile(f"^{number} of "))


@pytest.mark.parametrize("before_load", [";", DEAF], ids=["awake", "asleep"])
def test_tabs_on_different_trees_keep_each_others_work_and_their_own_tree(page, before_load):
    second = another_tab(page, before_load)
    reach_third_question(page)
    turn_to(second, page)
    press(second, ANOTHER)
    give(second, "-inf", "inf")
    turn_to(page, second)
    press(page, "Go on")
    expect_question(page, 4)
    turn_to(second, page)
    expect_question(second, 2)
    second.reload()
    expect_question(second, 4)
    press(second, ANOTHER)
    expect_question(second, 2)


def test_a_second_tab_follows_the_first(page):
    second = another_tab(page)
    reach_third_question(page)
    expect_question(second, 3)


def test_a_second_view_in_the_same_page_follows_the_first(visit):
    players = visit(EXERCISE, EXERCISE).locator(".player")
    expect(players).to_have_count(2)
    reach_third_question(players.first)
    press(players.last, "Go on")
    expect_question(players.first, 4)


def test_an_answer_in_a_tab_that_is_behind_costs_no_work_and_no_try(page):
    second = another_tab(page, DEAF)
    reach_third_question(page)
    turn_to(second, page)
    give(second, "0", "0")
    expect_question(second, 3)
    expect(second.get_by_role("status")).to_contain_text("The answer was")
    second.reload()
    expect_question(second, 3)


def test_starting_again_in_a_tab_that_is_behind_sets_the_latest_work_aside(page):
    give(page, "-inf", "inf")
    second = another_tab(page, DEAF)
    give(page, "-1", "-1")
    give(page, "-2", "-2")
    turn_to(second, page)
    press(second, AGAIN)
    expect_question(page, 1)
    press(page, BACK)
    expect_question(page, 3)


def test_starting_again_is_undone_after_a_reload(page):
    reach_third_question(page)
    press(page, AGAIN)
    page.reload()
    expect_question(page, 1)
    press(page, BACK)
    expect_question(page, 3)
    expect(page.get_by_role("status")).to_contain_text("The answer was")
    expect(page.get_by_role("button", name=BACK)).to_be_hidden()


def test_every_attempt_comes_back_in_turn_and_only_on_its_own_tree(page):
    reach_third_question(page)
    press(page, AGAIN)
    give(page, "-inf", "inf")
    press(page, AGAIN)
    give(page, "0", "0")
    page.reload()
    for number in (2, 3, 1):
        press(page, BACK)
        expect_question(page, number)
    expect(page.get_by_role("status")).to_contain_text("Not quite.")
    press(page, ANOTHER)
    expect(page.get_by_role("button", name=BACK)).to_be_hidden()


def test_a_record_with_nothing_set_aside_opens_whole(page):
    fresh = {"answered": 0, "firstTry": None, "mistakes": []}
    begun = {"answered": 1, "firstTry": ["7", "8"], "mistakes": [["Other"]]}
    record = json.dumps({"tree": 1, "work": [fresh | {"answered": 2}, begun, fresh, fresh]})
    press(page, ANOTHER)
    page.evaluate("(record) => localStorage.setItem(localStorage.key(0), record)", record)
    page.reload()
    press(page, AGAIN, BACK)
    expect_question(page, 2)
    expect(page.get_by_role("textbox").last).to_have_value("8")
    press(page, ANOTHER, ANOTHER, ANOTHER)
    expect_question(page, 3)


def test_practice_goes_on_when_the_storage_is_full(page):
    give(page, "-inf", "inf")
    page.evaluate(FILL_STORAGE)
    give(page, "-1", "-1")
    give(page, "-2", "-2")
    press(page, "Go on")
    expect_question(page, 4)
