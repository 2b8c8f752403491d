"""The player in a real JupyterLab."""

import nbformat
from helpers import TEXTBOOK
from lab import PATIENCE
from playwright.sync_api import expect

import minimax_viz as mv

SOURCE = f"import minimax_viz as mv\nmv.alphabeta({TEXTBOOK})"
STEPS = mv.alphabeta(TEXTBOOK).steps
FITS = """(player) => {
  const room = document.querySelector(".jp-WindowedPanel-outer").clientHeight;
  return room < innerHeight && Math.abs(player.offsetHeight - room) < 2;
}"""


def expect_step(page, step):
    expect(page.locator(".player [aria-live]")).to_have_text(STEPS[step].text, timeout=PATIENCE)


def test_the_player_works_in_a_notebook_and_again_without_a_kernel(lab):
    page = lab.page
    lab.open("a.ipynb", nbformat.v4.new_code_cell(SOURCE))
    page.locator(".jp-Cell .cm-content").click()
    page.keyboard.press("Control+Enter")
    expect_step(page, 0)
    page.get_by_role("button", name="Next cut").click()
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "a"):
        page.keyboard.press(key)
    expect_step(page, 15)
    expect(page.locator(".jp-Notebook .jp-Cell")).to_have_count(1)

    lab.command("apputils:change-theme", theme="JupyterLab Dark")
    expect(page.locator(".player")).to_have_css("background-color", "rgb(20, 24, 31)", timeout=PATIENCE)

    page.locator(".player input").press("Shift+Enter")
    expect(page.locator(".jp-Notebook .jp-Cell")).to_have_count(2)
    expect(page.locator(".jp-InputPrompt").first).to_have_text("[2]:", timeout=PATIENCE)
    lab.reopen_without_a_kernel()
    expect_step(page, 0)
    page.locator(".player input").dispatch_event("keydown", {"key": "End", "bubbles": True})
    expect_step(page, -1)
    assert lab.get("/api/kernels") == b"[]"


def test_an_untrusted_notebook_shows_the_last_frame(lab):
    output = nbformat.v4.new_output("display_data", mv.alphabeta(TEXTBOOK)._repr_mimebundle_())
    lab.open("b.ipynb", nbformat.v4.new_code_cell(SOURCE, outputs=[output]))
    expect(lab.page.get_by_alt_text("The value of A is 3")).to_be_visible(timeout=PATIENCE)
    expect(lab.page.locator(".player")).to_have_count(0)


def test_enter_answers_a_question_and_leaves_the_cell_alone(lab):
    page, source = lab.page, "import minimax_viz as mv; mv.exercise([[3, 5], [2, 9]])"
    lab.open("c.ipynb", nbformat.v4.new_code_cell(source))
    lab.command("notebook:run-cell")
    page.locator(".practice input").first.click(timeout=PATIENCE)
    for before_tab, after_tab in (("-inf", "inf"), ("3", "3"), ("", "")):
        page.keyboard.type(before_tab)
        page.keyboard.press("Tab")
        page.keyboard.type(after_tab)
        page.keyboard.press("Enter")
    expect(page.locator(".ask")).to_contain_text("4 of 10")
    expect(page.locator(".jp-Notebook .cm-line")).to_have_text([source])


def test_on_a_phone_the_whole_player_fits_between_jupyters_bars(lab):
    page = lab.page
    lab.open("a.ipynb", nbformat.v4.new_code_cell("import minimax_viz as mv\nmv.alphabeta(mv.Othello(), 3)"))
    lab.command("application:toggle-left-area")
    lab.command("notebook:run-all-cells")
    player = page.locator(".player")
    expect(player).to_be_visible(timeout=PATIENCE)
    for width, height in ((390, 844), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(FITS, arg=player.element_handle())
