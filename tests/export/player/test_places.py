"""The player and the practice in each place that docs/notebooks.md names. test_jupyterlab.py has more."""

import subprocess
import sys

import nbformat
import pytest
from helpers import TEXTBOOK
from lab import KERNEL, PATIENCE
from nbformat.v4 import new_code_cell, new_notebook, new_output
from playwright.sync_api import expect

import minimax_viz as mv

SEARCH, EXERCISE, MATCH = f"mv.alphabeta({TEXTBOOK})", "mv.exercise(seed=1)", "mv.Match(mv.TicTacToe(), depth=2)"
EDITOR = "mv.edit([[3, 5], [2, 9]])"
STEPS = mv.alphabeta(TEXTBOOK).steps
LEFT, RIGHT, END, TAB, ENTER = "\ue012", "\ue014", "\ue010", "\ue004", "\ue007"  # WebDriver's names for keys.


def cell_showing(shown):
    return new_code_cell(outputs=[new_output("display_data", shown._repr_mimebundle_())])


def step_through(page, player):
    caption = player.locator("[aria-live]")
    expect(caption).to_have_text(STEPS[0].text, timeout=PATIENCE)
    player.get_by_role("button", name="Next cut").click()
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "a"):
        page.keyboard.press(key)
    expect(caption).to_have_text(STEPS[15].text)


def practise(page, practice):
    practice.locator("input").first.click(timeout=PATIENCE)
    for alpha, verdict in (("5", "Not quite."), ("-inf", "Right.")):
        page.keyboard.type(alpha)
        page.keyboard.press("Tab")
        page.keyboard.type("inf")
        page.keyboard.press("Enter")
        expect(practice.locator(".feedback b")).to_have_text(verdict)
    expect(practice.locator(".ask")).to_contain_text("2 of")


def play(page):
    twin = mv.Match(mv.TicTacToe(), depth=2)
    twin.move("b2")
    page.get_by_role("button", name="b2").click(timeout=PATIENCE)
    expect(page.locator(".match [aria-live]")).to_contain_text(f"plays {twin.searches[0].best_move}", timeout=PATIENCE)
    page.get_by_role("button", name="Why that move?").click()
    return twin.searches[0]


def edit(page):
    page.get_by_label("C’s 1st leaf").click(timeout=PATIENCE)
    page.keyboard.type("4\n")
    expect(page.locator(".news")).to_contain_text("Now both leaves of C are read.", timeout=PATIENCE)


def test_a_notebook_converted_to_html_works_offline(browser, tmp_path):
    cells = [cell_showing(mv.alphabeta(TEXTBOOK)), cell_showing(mv.exercise(seed=1))]
    nbformat.write(new_notebook(cells=cells, metadata=KERNEL), tmp_path / "a.ipynb")
    subprocess.run([sys.executable, "-m", "nbconvert", "--to", "html", "a.ipynb"], cwd=tmp_path, check=True)
    with browser.new_page(offline=True) as page:
        page.goto((tmp_path / "a.html").as_uri())
        step_through(page, page.locator(".player").first)
        practise(page, page.locator(".practice"))


def test_twenty_players_in_one_notebook_each_keep_their_own_step(lab):
    lab.open("a.ipynb", new_code_cell("import minimax_viz as mv"), *(new_code_cell(SEARCH) for _ in range(20)))
    lab.command("notebook:run-all-cells")
    players = lab.page.locator(".player")
    expect(players).to_have_count(20, timeout=PATIENCE)
    step_through(lab.page, players.last)
    expect(players.locator("[aria-live]")).to_have_text([STEPS[0].text] * 19 + [STEPS[15].text])


@pytest.mark.places
def test_notebook_7(notebook):
    page = notebook.page
    notebook.open("a.ipynb", *map(new_code_cell, (f"import minimax_viz as mv\n{SEARCH}", EXERCISE, MATCH)))
    notebook.command("notebook:run-all-cells")
    step_through(page, page.locator(".player").first)
    practise(page, page.locator(".practice"))
    reply = play(page)
    expect(page.locator(".player [aria-live]").last).to_have_text(reply.steps[0].text, timeout=PATIENCE)
    expect(page.locator(".jp-Notebook .jp-Cell")).to_have_count(3)


@pytest.mark.places
def test_the_editor_in_notebook_7(notebook):
    notebook.open("a.ipynb", new_code_cell(f"import minimax_viz as mv\n{EDITOR}"))
    notebook.command("notebook:run-all-cells")
    edit(notebook.page)


@pytest.mark.places
@pytest.mark.parametrize("mode", ["edit", "run"])
def test_the_editor_in_marimo(marimo, mode):
    marimo.open(mode, EDITOR)
    edit(marimo.page)


@pytest.mark.places
def test_an_untrusted_notebook_7_shows_the_last_frame(notebook):
    notebook.open("a.ipynb", cell_showing(mv.alphabeta(TEXTBOOK)))
    expect(notebook.page.get_by_alt_text("The value of A is 3")).to_be_visible(timeout=PATIENCE)
    expect(notebook.page.locator(".player")).to_have_count(0)


@pytest.mark.places
@pytest.mark.parametrize("mode", ["edit", "run"])
def test_marimo(marimo, mode):
    page = marimo.page
    marimo.open(mode, SEARCH if mode == "edit" else f"{SEARCH}.show()", EXERCISE, MATCH)
    expect(frames := page.locator("iframe")).to_have_count(2, timeout=PATIENCE)
    step_through(page, frames.first.content_frame.locator(".player"))
    practise(page, frames.last.content_frame.locator(".practice"))
    page.wait_for_function(
        "[...document.querySelectorAll('iframe')].every((f) => f.contentDocument.body.scrollHeight <= f.clientHeight)"
    )
    reply = play(page)
    expect(page.locator(".player [aria-live]")).to_have_text(reply.steps[0].text, timeout=PATIENCE)


@pytest.mark.places
def test_saved_pages_in_firefox(firefox, tmp_path):
    firefox.open(mv.alphabeta(TEXTBOOK).save(tmp_path / "search.html"))
    assert firefox.read("[aria-live]") == STEPS[0].text
    firefox.click("[name=cut]")
    firefox.type(RIGHT + RIGHT + LEFT)
    assert firefox.read("[aria-live]") == STEPS[15].text
    firefox.type(END)
    assert firefox.read("[aria-live]") == STEPS[-1].text
    assert firefox.read("use[data-node]", ".getBoundingClientRect().width") > 0

    firefox.visit(mv.exercise(seed=1).save(tmp_path / "practice.html"))
    firefox.click(".practice input")
    for alpha, verdict in (("5", "Not quite."), ("-inf", "Right.")):
        firefox.type(f"{alpha}{TAB}inf{ENTER}")
        assert firefox.read(".feedback b") == verdict
    firefox.visit(tmp_path / "search.html")
    firefox.visit(tmp_path / "practice.html")
    assert firefox.read(".ask").startswith("2 of")
