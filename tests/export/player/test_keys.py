"""A presenter's keys, on the player's own page and in a deck of reveal.js."""

import shutil

import pytest
from helpers import TEXTBOOK
from playwright.sync_api import expect

import minimax_viz as mv

SEARCH = mv.alphabeta(TEXTBOOK)
DECK = """<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="dist/reveal.css">
<div class="reveal"><div class="slides">
  <section>Before</section><section>{slide}</section><section>After</section>
</div></div>
<script src="dist/reveal.js"></script><script>Reveal.initialize({{transition: "none"}})</script>"""
IN_A_DECK = {
    "inline": SEARCH._repr_mimebundle_()["text/html"],
    "iframe": '<iframe src="search.html" width="900" height="600"></iframe>',
}


def test_keys_work_after_the_speed_the_margin_or_a_button_and_with_caps_lock(visit, tmp_path):
    page = visit(SEARCH.save(tmp_path / "search.html"), viewport={"width": 1900, "height": 700})
    slider = page.get_by_role("slider")
    page.get_by_label("Speed").focus()
    page.get_by_label("Speed").select_option("0.5")
    page.keyboard.press("PageDown")
    page.mouse.click(3, 300)
    page.keyboard.press("PageDown")
    expect(slider).to_have_value("2")
    page.keyboard.press("C")
    expect(slider).to_have_value("14")
    page.get_by_role("button", name="First step").click()
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()


@pytest.mark.parametrize("way", IN_A_DECK)
def test_in_reveal_js_a_key_steps_the_search_and_at_either_end_the_deck(visit, reveal_js, tmp_path, way):
    shutil.copytree(reveal_js, tmp_path / "dist")
    SEARCH.save(tmp_path / "search.html")
    (tmp_path / "deck.html").write_text(DECK.format(slide=IN_A_DECK[way]), encoding="utf-8")
    page = visit(tmp_path / "deck.html")
    player = (page.frame_locator("iframe") if way == "iframe" else page).locator(".player")

    def press_and_expect_slide(key, slide):
        page.keyboard.press(key)
        page.wait_for_function("(slide) => Reveal.getIndices().h === slide", arg=slide)

    page.wait_for_function("Reveal.isReady()")
    press_and_expect_slide("PageDown", 1)  # So the player has not taken the focus.
    player.locator(".caption").click()
    press_and_expect_slide("PageDown", 1)
    expect(player.get_by_role("slider")).to_have_value("1")
    press_and_expect_slide("PageUp", 1)
    press_and_expect_slide("PageUp", 0)
    if way == "iframe":
        page.wait_for_function("document.activeElement === document.body")  # The deck tells a frame by message.
    press_and_expect_slide("PageDown", 1)
    player.get_by_role("button", name="Last step").click()
    press_and_expect_slide("PageDown", 2)


@pytest.fixture(scope="module")
def folded_search():
    return mv.alphabeta(mv.Tree.random(5, 3, seed=1)).show()


def use_menu(page, label, opening, closing):
    """Open a menu with a click or a key, and close it with some keys or else a click elsewhere."""
    menu = page.get_by_label(label)
    if opening == "click":
        menu.click()
    else:
        menu.press(opening)
    expect(page.locator("select:open")).to_have_count(1)
    for key in closing:
        page.keyboard.press(key)
    if not closing:
        page.locator(".caption").click()
    expect(page.locator("select:open")).to_have_count(0)
    return menu


@pytest.mark.parametrize("label", ["Speed", "Go into a move"])
@pytest.mark.parametrize("opening", ["click", "Space", "Alt+ArrowDown"])
@pytest.mark.parametrize("closing", [["Escape"], ["Enter"], ["ArrowDown", "Enter"], []], ids=str)
def test_every_arrow_steps_once_a_menu_has_closed(visit, folded_search, label, opening, closing):
    page = visit(folded_search)
    menu, slider = use_menu(page, label, opening, closing), page.get_by_role("slider")
    choice, step = menu.input_value(), int(slider.input_value())
    for key, change in (("ArrowDown", 1), ("ArrowRight", 2), ("ArrowUp", 1), ("ArrowLeft", 0)):
        page.keyboard.press(key)
        expect(slider).to_have_value(str(step + change))
    expect(menu).to_have_value(choice)


def test_the_keys_choose_in_a_menu_that_is_open_or_has_just_been_reached(visit):
    page = visit(SEARCH)
    speed = use_menu(page, "Speed", "Space", ["ArrowDown", "Enter"])
    expect(speed).to_have_value("2")
    for key in ("Shift+Tab", "Tab", "ArrowDown"):
        page.keyboard.press(key)
    expect(speed).to_have_value("4")
    expect(page.get_by_role("slider")).to_have_value("0")


def test_space_plays_after_a_menu_was_opened_with_the_mouse(visit):
    page = visit(SEARCH)
    use_menu(page, "Speed", "click", ["Escape"])
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()


def test_the_keys_outlast_a_pane_that_was_clicked(visit):
    page = visit(mv.vary(TEXTBOOK, "F"))
    page.locator(".tree").click()
    page.keyboard.press("End")
    expect(page.locator(".tree")).to_have_count(0)
    page.keyboard.press("Home")
    expect(page.get_by_role("slider")).to_have_value("0")
