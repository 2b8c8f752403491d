"""A tree changed by hand, in a real JupyterLab."""

from contextlib import closing

import nbformat
from lab import PATIENCE, Lab
from playwright.sync_api import expect

import minimax_viz as mv


def start(lab, arguments):
    """Run a cell that shows an editor, and give its field of text."""
    lab.open("a.ipynb", nbformat.v4.new_code_cell(f"import minimax_viz as mv\neditor = mv.edit({arguments})\neditor"))
    lab.command("notebook:run-cell")
    text = lab.page.get_by_label("The tree as text")
    expect(text).to_be_visible(timeout=PATIENCE)
    return text


def node(page, name):
    return page.get_by_label(name, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_tree(page, tree, **options):
    """The text and the last caption are those of this tree. The caption counts the leaves read and the cuts."""
    expect(page.get_by_label("The tree as text")).to_have_value(str(tree), timeout=PATIENCE)
    expect(page.locator(".caption")).to_have_text(mv.alphabeta(tree, **options).steps[-1].text)


def test_a_tree_is_edited_with_the_mouse_and_outlives_the_kernel(lab):
    page, text = lab.page, start(lab, "[[3, 5], [2, 9]]")
    expect(page.locator(".caption")).to_contain_text("3 of 4 leaves, with 1 cut")
    node(page, "C’s 1st leaf").click()
    page.keyboard.type("4\n")
    expect_tree(page, [[3, 5], [4, 9]])
    expect(page.locator(".news")).to_contain_text("Now both leaves of C are read.")
    expect(button(page, "Next cut")).to_be_hidden()

    node(page, "C").click()
    for name in ("Move left", "Add child", "Add child"):  # No click waits for the one before.
        button(page, name).click()
    expect_tree(page, [[4, 9, 0, 0], [3, 5]])
    page.keyboard.type("8\n")
    expect_tree(page, [[4, 9, 0, 8], [3, 5]])
    for left in ([4, 9, 0], [4, 9]):
        button(page, "Remove").click()
        expect_tree(page, [left, [3, 5]])
    button(page, "First step").click()
    button(page, "Next cut").click()
    cut = next(step for step in mv.alphabeta([[4, 9], [3, 5]]).steps if step.kind == "cutoff")
    expect(page.locator(".caption")).to_have_text(cut.text)

    button(page, "Swap who starts").click()
    expect(text).to_have_value("MIN: [[4, 9], [3, 5]]", timeout=PATIENCE)
    page.get_by_label("Algorithm").select_option("Negamax")
    expect(page.locator(".caption")).to_contain_text("−5 for MIN", timeout=PATIENCE)
    for _ in range(2):
        button(page, "Undo").click()
    expect_tree(page, [[4, 9], [3, 5]])

    saved = page.locator(".jp-OutputArea pre", has_text="[[4, 9], [3, 5]]")
    expect(saved).to_have_count(1, timeout=PATIENCE)
    expect(saved).to_be_hidden()
    lab.reopen_without_a_kernel()
    expect(saved).to_be_visible(timeout=PATIENCE)
    expect(page.get_by_alt_text(repr(mv.alphabeta([[4, 9], [3, 5]])))).to_be_visible()


def test_a_tree_is_edited_with_the_keys_and_no_typing_is_lost(lab):
    page, text = lab.page, start(lab, "[[3, 5], [2, 9]]")
    node(page, "A").focus()
    for value in ("10", "20", "30"):  # Each answer arrives while the next leaf is being typed in.
        page.keyboard.press("Tab")
        page.keyboard.type(value, delay=150)
    page.keyboard.press("Tab")
    page.keyboard.type("bad")
    expect_tree(page, [[10, 20], [30, 9]])
    page.keyboard.press("Enter")
    expect(page.locator(".news")).to_contain_text("'bad' is not a number", timeout=PATIENCE)
    last = node(page, "C’s 2nd leaf")
    expect(last).to_have_value("bad")
    expect(last).to_have_attribute("aria-invalid", "true")
    expect(last).to_be_focused()

    for key in ("Escape", "ArrowUp", "Shift+ArrowLeft", "Shift+ArrowDown"):
        page.keyboard.press(key)
    expect_tree(page, [[30, 9, 0], [10, 20]])
    page.keyboard.press("Control+z")
    expect_tree(page, [[30, 9], [10, 20]])
    page.keyboard.press("Shift+ArrowUp")
    expect_tree(page, [[10, 20]])
    for key in ("Escape", "Home"):
        page.keyboard.press(key)
    expect(page.locator(".status")).to_contain_text("step 0")

    text.fill("[[1, 2], [3, x]]")
    text.press("Enter")
    expect(page.get_by_text("column 14")).to_be_visible(timeout=PATIENCE)
    expect(text).to_have_value("[[1, 2], [3, x]]")
    node(page, "B’s 1st leaf").click()
    page.keyboard.type("15")
    page.keyboard.press("Shift+Enter")  # Anywhere else, that would run the cell again.
    expect(page.locator(".caption")).to_contain_text("The value of A is 15", timeout=PATIENCE)
    expect(text).to_have_value("[[1, 2], [3, x]]")
    text.press("Escape")
    expect_tree(page, [[15, 20]])
    text.fill("[[1, 2], [3, 4]]")
    text.press("Control+Enter")
    expect_tree(page, [[1, 2], [3, 4]])
    expect(page.locator(".jp-Notebook .jp-Cell")).to_have_count(1)


def test_changes_that_wait_for_a_busy_kernel_go_to_the_nodes_that_were_meant(lab):
    page = lab.page
    start(lab, "[[3, 5], [2, 9], [6, 1], [4, 7]]")
    wait = "import os, time\nwhile not os.path.exists('free'): time.sleep(0.05)"
    run = "(code) => { jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({ code }) }"
    page.evaluate(run, wait)
    node(page, "B").click()
    button(page, "Remove").click()
    button(page, "Remove").click()
    node(page, "C’s 1st leaf").click()
    page.keyboard.type("77\n")
    node(page, "D").click()
    button(page, "Remove").click()
    node(page, "E’s 2nd leaf").click()
    page.keyboard.type("1")
    (lab.folder / "free").touch()
    expect_tree(page, [[77, 9], [4, 7]])
    page.keyboard.type("2\n")
    expect_tree(page, [[77, 9], [4, 12]])


def test_on_a_phone_a_tapped_leaf_stays_in_sight(browser, tmp_path):
    with closing(Lab(tmp_path, browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True))) as lab:
        page, tree = lab.page, mv.Tree.random(3, 3, seed=2).to_list()
        lab.open("a.ipynb", nbformat.v4.new_code_cell(f"import minimax_viz as mv\nmv.edit({tree})"))
        for command in ("application:toggle-left-area", "notebook:run-cell"):
            lab.command(command)
        leaf = node(page, "M’s 1st leaf")
        leaf.tap(timeout=PATIENCE)
        page.keyboard.type("1\n")
        tree[2][2][0] = 1
        expect_tree(page, tree)
        expect(leaf).to_be_focused()
        expect(leaf).to_be_in_viewport(ratio=0.9)
