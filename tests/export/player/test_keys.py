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
