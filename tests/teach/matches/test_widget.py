"""The board to click: its messages, and the real thing in JupyterLab."""

import nbformat
from helpers import Sticks
from lab import PATIENCE
from playwright.sync_api import expect

import minimax_viz as mv


def widget_of(match):
    """What marimo shows of a match."""
    return match._display_()


def click(widget, action, value=None):
    widget.receive({"action": action, "value": value, "version": widget.state["version"]})


def test_a_click_on_a_board_that_has_changed_is_ignored():
    widget = widget_of(match := mv.Match(mv.Othello(), 1))
    message = {"action": "move", "value": 0, "version": widget.state["version"]}
    widget.receive(message)
    widget.receive(message)
    assert len(match.searches) == 1


def test_your_move_shows_before_the_reply_and_offers_nothing_to_click():
    widget, seen = widget_of(mv.Match(mv.Othello(), 1)), []
    widget.observe(lambda change: seen.append(change.new), "state")
    click(widget, "move", 0)
    assert [(state["headline"], bool(state["items"])) for state in seen] == [
        ("White is thinking…", False),
        ("Your move, Black.", True),
    ]


def test_why_gives_each_candidate_its_value_or_bound():
    widget = widget_of(match := mv.Match(mv.Othello(), 2, side=1, evaluate="discs"))
    click(widget, "why", 0)
    worths = [(item["label"], item["worth"], item["chosen"]) for item in widget.state["items"]]
    assert worths == [("d3", "0", True), ("c4", "≤0", False), ("f5", "≤0", False), ("e6", "≤0", False)]
    assert [item["reply"] for item in widget.state["items"][:2]] == ["best reply c3", "held to that by c3"]
    assert widget.player == match.searches[0]._repr_mimebundle_()["text/html"]


def test_a_game_without_a_board_has_buttons_and_a_forced_pass_is_one():
    assert widget_of(mv.Match(Sticks(4))).state["items"] == [{"index": 0, "label": "1"}, {"index": 1, "label": "2"}]
    stuck = widget_of(mv.Match(mv.Othello.from_board("OX../..../..../....", player=0, size=4)))
    assert stuck.state["items"] == [{"index": 0, "label": "pass"}]
    click(stuck, "move", 0)
    assert stuck.state["headline"] == "White has won."


def test_depth_and_a_new_game_take_effect_and_an_error_is_shown():
    widget = widget_of(match := mv.Match(mv.Othello(), 1, side=1, max_nodes=500))
    click(widget, "depth", 3)
    click(widget, "new")
    assert max(depth for _, depth in match.searches[0].graph.nodes(data="depth")) == 3
    click(widget, "depth", 8)
    click(widget, "move", 0)
    assert "max_nodes" in widget.state["error"]


def test_othello_is_played_by_clicking_and_the_last_board_outlives_the_kernel(lab):
    page, words = lab.page, lab.page.locator(".match [aria-live]")
    lab.open("a.ipynb", nbformat.v4.new_code_cell("import minimax_viz as mv\nmv.Match(mv.Othello(), depth=2)"))
    page.locator(".jp-Cell .cm-content").click()
    page.keyboard.press("Control+Enter")
    page.get_by_role("button", name="f5").click(timeout=PATIENCE)
    twin = mv.Match(mv.Othello(), depth=2)
    twin.move("f5")
    expect(words).to_contain_text(f"White plays {twin.searches[0].best_move}.", timeout=PATIENCE)
    expect(page.get_by_text("Run the cell again")).to_be_hidden()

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
    expect(page.get_by_text("Run the cell again")).to_contain_text(reply)

    lab.reopen_without_a_kernel()
    board = page.locator(".jp-OutputArea img")
    expect(board).to_be_visible(timeout=PATIENCE)
    assert board.get_attribute("alt") == str(twin.position)
