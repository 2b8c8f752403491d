"""The board to click, in a real JupyterLab."""

import nbformat
from lab import PATIENCE
from playwright.sync_api import expect

import minimax_viz as mv

STILL = "[class^=minimax-viz-still]"


def start(lab, match):
    """Run a cell that shows a match, and give the words beside its board."""
    lab.open("a.ipynb", nbformat.v4.new_code_cell(f"import minimax_viz as mv\n{match}"))
    lab.command("notebook:run-cell")
    words = lab.page.locator(".match [aria-live]")
    expect(words).to_contain_text("Your move", timeout=PATIENCE)
    return words


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click(timeout=PATIENCE)


def test_othello_is_played_by_clicking_and_the_last_board_outlives_the_kernel(lab):
    page, words = lab.page, start(lab, "mv.Match(mv.Othello(), depth=2)")
    press(page, "f5")
    twin = mv.Match(mv.Othello(), depth=2)
    twin.move("f5")
    expect(words).to_contain_text(f"White plays {twin.searches[0].best_move}.", timeout=PATIENCE)
    expect(page.locator(STILL)).to_be_hidden()
    expect(page.locator(".match")).to_have_css("background-color", "rgb(255, 255, 255)")

    page.get_by_role("button", name="Why that move?").click()
    expect(page.locator(".cells .worth")).to_have_count(3, timeout=PATIENCE)
    page.get_by_role("button", name="Forward").click()
    expect(page.locator(".player [aria-live]")).to_have_text(twin.searches[0].steps[1].text)
    page.get_by_role("button", name="Back to the game").click()
    page.get_by_role("button", name="Undo").click()
    expect(words).to_contain_text("Black has 2 discs and White has 2")

    for key in ("ArrowRight", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    twin.undo()
    twin.move("c4")
    reply = f"White plays {twin.searches[0].best_move}."
    expect(words).to_contain_text(reply)
    expect(page.locator(".jp-Notebook .jp-Cell")).to_have_count(1)
    expect(page.locator(STILL)).to_contain_text(reply)

    lab.reopen_without_a_kernel()
    board = page.locator(".jp-OutputArea img")
    expect(board).to_be_visible(timeout=PATIENCE)
    assert board.get_attribute("alt") == str(twin.position)


def test_moves_after_a_reload_are_saved_and_a_restarted_kernel_is_noticed(lab):
    page, words = lab.page, start(lab, "mv.Match(mv.TicTacToe())")
    lab.command("docmanager:save")
    page.reload()
    press(page, "a1")
    expect(words).to_contain_text("O plays b2.", timeout=PATIENCE)
    expect(page.locator(STILL)).to_contain_text("O plays b2.", timeout=PATIENCE)
    lab.command("docmanager:save")
    saved = nbformat.read(lab.folder / "a.ipynb", 4).cells[0].outputs[-1]
    assert saved.data["text/plain"].startswith(str(mv.TicTacToe.from_moves("a1 b2")))

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(page.get_by_text("If the kernel was restarted or shut down, run the notebook")).to_be_visible(
        timeout=PATIENCE
    )
    expect(words).to_be_hidden()
    expect(page.get_by_role("button", name="c3")).to_have_count(0)
    lab.command("notebook:run-all-cells")
    expect(words).to_be_visible(timeout=PATIENCE)


def test_a_match_in_a_half_run_notebook_goes_on_after_a_reload_by_the_advice_of_its_still(lab):
    page = lab.page
    not_run = nbformat.v4.new_code_cell("", outputs=[nbformat.v4.new_output("display_data", {"text/html": "<b>1</b>"})])
    lab.open("a.ipynb", nbformat.v4.new_code_cell("import minimax_viz as mv\nmv.Match(mv.TicTacToe())"), not_run)
    lab.command("notebook:run-cell")
    press(page, "a1")
    expect(page.locator(STILL)).to_contain_text("O plays b2.", timeout=PATIENCE)
    lab.command("docmanager:save")
    page.reload()
    expect(page.get_by_text("To go on from here, trust the notebook")).to_be_visible(timeout=PATIENCE)
    expect(page.locator(".jp-OutputArea").first).not_to_contain_text("Widget")

    lab.trust_by_the_menus()
    press(page, "c3")
    twin = mv.Match(mv.TicTacToe())
    for move in ("a1", "c3"):
        twin.move(move)
    expect(page.locator(".match [aria-live]")).to_contain_text(f"O plays {twin.searches[1].best_move}.")
    expect(page.locator(".move")).to_have_count(5)


def test_a_turn_of_two_quick_clicks_is_one_undo_and_a_long_search_can_be_stopped(lab):
    page, words = lab.page, start(lab, "mv.Match(mv.Connect6.from_moves('j10'), 1, side=1, max_nodes=10**9)")
    both = """(cells) => ["k10", "k11"].forEach((name) => cells.querySelector(`[title=${name}]`).click())"""
    page.locator(".cells").evaluate(both)
    expect(words).to_contain_text("Black plays", timeout=PATIENCE)
    expect(page.locator(".move[title=k10], .move[title=k11]")).to_have_count(0)
    press(page, "New game")
    press(page, "Undo new game")
    expect(words).to_contain_text("Black plays", timeout=PATIENCE)
    press(page, "Undo")
    expect(page.locator(".move[title=k10], .move[title=k11]")).to_have_count(2, timeout=PATIENCE)

    page.get_by_label("Depth").select_option("8")
    expect(page.locator(".match.busy")).to_have_count(0, timeout=PATIENCE)
    press(page, "k10")
    press(page, "k11")
    press(page, "Stop")
    expect(page.locator(".error")).to_contain_text("The search was stopped", timeout=PATIENCE)
    expect(words).to_contain_text("Your move")
