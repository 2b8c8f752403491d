"""The node that is asked about, the question and its feedback are in sight together, however low the screen."""

import re
from string import ascii_uppercase

import pytest
from internals import questions_of
from lab import PATIENCE
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect

import minimax_viz as mv

LAPTOP = {"width": 1366, "height": 650}
PHONE, SIDEWAYS = {"width": 360, "height": 560}, {"width": 640, "height": 300}
DEEP = {"depth": 4}
NAMES = [*ascii_uppercase, *(f"A{letter}" for letter in ascii_uppercase)]
NODE_ASKED_ABOUT = re.compile(r"\b[A-Z]{1,2}\b")
NO_LINGERING = """{
  const wait = setTimeout;
  window.setTimeout = (action, delay, ...rest) =>
    wait(action, String(action).includes("openStep") ? 0 : delay, ...rest);
}"""
NODES_ROW_BY_ROW = """(uses) => [...new Set(uses
  .sort((a, b) => a.y.baseVal.value - b.y.baseVal.value || a.x.baseVal.value - b.x.baseVal.value)
  .map((use) => use.dataset.node))]"""
OUT_OF_SIGHT = """(player, node) => new Promise((resolve) => {
  const wanted = `.tree [data-node="${node}"], .ask, .answers, .feedback`;
  const observer = new IntersectionObserver((entries) => {
    observer.disconnect();
    resolve(entries.filter((each) => each.intersectionRatio < 0.98).map((each) => each.target.outerHTML));
  });
  player.querySelectorAll(wanted).forEach((each) => observer.observe(each));
})"""


def longest_mistake(field):
    """The number that gets the longest reason."""
    longest = max(field["diagnoses"], key=lambda diagnosis: len(diagnosis["reason"]))
    return longest["answer"] or "777"


def tries_at(question):
    """Two wrong tries, which bring out the most words; or the wrong button and then the right one."""
    if "choices" in question:
        return sorted(question["choices"], key=lambda choice: choice == question["right"])
    return [["888" for _ in question["fields"]], [longest_mistake(field) for field in question["fields"]]]


def give(player, attempt):
    """By keyboard, since Playwright would scroll to whatever it clicks or fills."""
    if isinstance(attempt, str):
        player.locator(f".answers [value='{attempt}']").evaluate("(button) => button.focus({ preventScroll: true })")
    else:
        for box, number in zip(player.locator(".answers input").all(), attempt, strict=True):
            box.evaluate("(box, number) => { box.value = number; }", number)
    player.page.keyboard.press("Enter")


def work_through(page, exercise):
    player, asked = page.locator(".player").last, questions_of(exercise)
    nodes = dict(zip(NAMES, player.locator(".tree use[data-node]").evaluate_all(NODES_ROW_BY_ROW), strict=False))
    for question in asked:
        node = nodes[NODE_ASKED_ABOUT.search(question["ask"]).group()]
        for attempt in tries_at(question):
            expect(player.locator(".ask")).to_contain_text(question["ask"])
            expect(player.locator(".status")).to_contain_text(f"step {question['step']} of")
            expect(player.locator(f'.tree [data-node="{node}"]').first).to_be_in_viewport(ratio=0.98)
            assert player.evaluate(OUT_OF_SIGHT, node) == []
            give(player, attempt)
    expect(player.locator(".ask")).to_contain_text("Finished: 0 of")
    for part in (".ask", ".answers", ".feedback"):
        expect(player.locator(part)).to_be_in_viewport(ratio=0.98)


@pytest.mark.parametrize(
    ("screen", "options"),
    [
        (PHONE, DEEP),
        (PHONE, {"algorithm": "maxn"}),
        ({"width": 375, "height": 667}, {"fail_soft": False}),
        (SIDEWAYS, DEEP),
        (SIDEWAYS, {"algorithm": "expectiminimax"}),
        (LAPTOP, {}),
    ],
    ids=str,
)
def test_on_a_page_of_its_own(visit, tmp_path, screen, options):
    exercise = mv.exercise(seed=7, **options)
    page = visit(exercise.save(tmp_path / "a.html"), viewport=screen, reduced_motion="reduce", before_load=NO_LINGERING)
    work_through(page, exercise)


def test_among_other_exercises_on_a_phone(visit):
    exercise = mv.exercise(seed=7)
    page = visit(mv.exercise(seed=1), exercise, viewport=PHONE, reduced_motion="reduce", before_load=NO_LINGERING)
    page.locator(".answers input").last.click()
    work_through(page, exercise)


def test_the_tree_fills_its_column_on_a_phone_held_sideways(visit, tmp_path):
    page = visit(mv.exercise(seed=7, **DEEP).save(tmp_path / "a.html"), viewport={"width": 844, "height": 390})
    assert page.locator(".tree").bounding_box()["width"] == page.locator(".stage").bounding_box()["width"]


def test_in_jupyterlab_on_a_laptop(lab):
    page, words = lab.page, new_markdown_cell("Some words.\n\n" * 8)
    page.set_viewport_size(LAPTOP)
    page.emulate_media(reduced_motion="reduce")
    lab.open("a.ipynb", words, new_code_cell("import minimax_viz as mv\nmv.exercise(seed=7, depth=4)"))
    lab.command("notebook:run-all-cells")
    page.locator(".answers input").first.click(timeout=PATIENCE)
    page.evaluate(NO_LINGERING)
    work_through(page, mv.exercise(seed=7, depth=4))
    expect(page.locator(".player")).to_be_in_viewport(ratio=0.99)
    lab.command("application:toggle-left-area")
    page.get_by_role("button", name="Start again").click()
    expect(page.locator(".player")).to_be_in_viewport(ratio=0.99)
