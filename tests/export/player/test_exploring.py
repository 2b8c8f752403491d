"""Going into the folds of a large search, and back."""

import json
import re

import pytest
from helpers import TEXTBOOK
from internals import player_module, scene_of
from playwright.sync_api import expect

import minimax_viz as mv

OTHELLO = mv.alphabeta(mv.Othello.from_moves("f5 d6 c6 f4 d7 d8 e8 f8"), 4)
C5 = next(node for node, edge in OTHELLO.graph[()].items() if edge["move"] == "c5")
LARGE_TREE = mv.alphabeta(mv.Tree.random(5, 3, seed=1))


@pytest.fixture(scope="module")
def othello_page(tmp_path_factory):
    return OTHELLO.save(tmp_path_factory.mktemp("exploring") / "othello.html")


def point_at(page, words):
    """Move the mouse to the first node or fold whose tooltip has some words."""
    for target in page.locator(".tree use[data-node], .table use[data-node]").all():
        box = target.bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if re.search(words, page.locator(".tooltip").text_content()) and page.locator(".tooltip").is_visible():
            return
    raise AssertionError(f"No tooltip says {words!r}.")


def click(page):
    page.mouse.down()
    page.mouse.up()


def test_a_click_goes_into_a_move_and_escape_comes_back_to_the_same_step(visit, othello_page):
    page = visit(othello_page)
    page.keyboard.press("ArrowRight")
    before = page.locator(".caption").text_content()
    point_at(page, "(?s)^Position after c5.*Click to go into it")
    click(page)
    expect(page.get_by_label("Go into a move")).to_have_value("move c5")
    assert OTHELLO.steps[int(page.get_by_role("slider").input_value())].node[:1] == C5
    page.keyboard.press("Escape")
    expect(page.locator(".caption")).to_have_text(before)
    expect(page.get_by_role("button", name="Whole search")).to_be_hidden()


@pytest.mark.parametrize(("end", "key", "button"), [("End", "PageDown", "Forward"), ("Home", "ArrowLeft", "Back")])
def test_a_key_or_a_button_steps_off_the_end_of_a_move_to_the_whole_search(visit, othello_page, end, key, button):
    page = visit(othello_page)
    for step_off in (lambda: page.keyboard.press(key), page.get_by_role("button", name=button, exact=True).click):
        page.get_by_label("Go into a move").select_option(index=1)
        page.keyboard.press(end)
        step_off()
        expect(page.locator(".caption")).to_have_text(OTHELLO.steps[0].text)


def test_a_key_that_is_held_down_stops_at_the_end_of_a_move(visit, othello_page):
    page = visit(othello_page)
    page.get_by_label("Go into a move").select_option(index=1)
    page.keyboard.press("ArrowRight")
    for _ in range(3):
        page.keyboard.down("ArrowLeft")
    expect(page.get_by_role("button", name="Whole search")).to_be_visible()


@pytest.mark.parametrize("key", ["Home", "End"])
def test_the_menu_opens_a_move_where_a_click_does_even_from_inside_another_move(visit, othello_page, key):
    page = visit(othello_page)
    menu, caption = page.get_by_label("Go into a move"), page.locator(".caption")
    expect(menu).to_be_visible()
    page.keyboard.press(key)
    point_at(page, f"(?s)^Position after {OTHELLO.best_move}.*Click to go into it")
    click(page)
    after_click = caption.text_content()
    for before in (0, 2):
        menu.select_option(index=before)
        menu.select_option(index=1)
        expect(caption).to_have_text(after_click)


def test_a_move_that_was_not_drawn_ahead_gives_its_root(visit, monkeypatch):
    monkeypatch.setattr(player_module, "MOST_BYTES", 0)
    page = visit(LARGE_TREE.show(step=-1))
    for move in range(3):
        point_at(page, re.escape(f".show(root=({move},))"))


def test_a_skipped_subtree_has_no_cuts_in_folds(visit):
    skipped = next(node for node, visited in LARGE_TREE.graph.nodes(data="visited") if not visited and len(node) < 4)
    expect(visit(LARGE_TREE.show(root=skipped)).locator(".cuts")).to_have_text("")


def test_only_a_move_that_is_truly_worse_than_another_is_called_refuted():
    search, truth = mv.alphabeta(mv.ConnectFour(), 4), mv.minimax(mv.ConnectFour(), 4).graph
    folds = scene_of(search).folds()
    refuted = [node for node in search.graph if "refutes" in str(folds.tooltip(node).lines)]
    assert refuted
    for node in refuted:
        assert truth.nodes[node]["value"] != truth.nodes[node[:-1]]["value"]


def test_the_best_move_is_offered_first_and_a_finished_move_shows_its_refutation(visit, othello_page):
    page = visit(othello_page)
    expect(page.get_by_label("Go into a move").locator("option").nth(1)).to_have_text(f"move {OTHELLO.best_move}")
    page.keyboard.press("End")
    point_at(page, "(?s)^Position after c5.*Click to go into it")
    click(page)
    value = OTHELLO.graph.nodes[C5]["value"]
    reply = next(
        edge["move"] for node, edge in OTHELLO.graph[C5].items() if OTHELLO.graph.nodes[node].get("value") == value
    )
    expect(page.locator(".caption")).to_contain_text(re.compile(f"c5 is worth .*{reply}", re.DOTALL))


def test_the_cuts_that_are_shown_and_those_in_folds_are_all_the_cuts(visit):
    page = visit(LARGE_TREE)
    in_folds = int(re.match(r"(\d+) more cuts lie in folds", page.locator(".cuts").text_content())[1])
    shown, button = 0, page.get_by_role("button", name="Next cut")
    while button.get_attribute("aria-disabled") == "false":
        button.click()
        shown += 1
    assert shown + in_folds == LARGE_TREE.stats.cutoffs


def test_a_fold_that_is_not_drawn_ahead_gives_the_root_that_opens_it(visit):
    page = visit(mv.alphabeta(mv.Tree.random(7, 3, seed=1)).show(levels=1, step=-1))
    page.get_by_label("Go into a move").select_option(index=1)
    point_at(page, "To open it in Python")
    assert re.fullmatch(r"\.show\(root=\(\d, \d\)\)", page.locator(".tooltip code").first.text_content())


def test_moves_are_drawn_ahead_only_while_the_table_stays_under_its_limit(monkeypatch):
    chapters = LARGE_TREE.show().table(moves_ahead=None)["chapters"]
    size = sum(len(json.dumps(chapter, separators=(",", ":"))) for chapter in chapters)
    monkeypatch.setattr(player_module, "MOST_BYTES", size - 1)
    assert LARGE_TREE.show().table(moves_ahead=None)["chapters"] == chapters[:-1]


def test_a_cell_has_the_best_few_moves_drawn_ahead_and_a_page_has_them_all(visit, tmp_path):
    search = mv.minimax(mv.Tree.random(4, 5, seed=1))
    search.save(tmp_path / "search.html")
    menus = [visit(shown).get_by_label("Go into a move") for shown in (search, tmp_path / "search.html")]
    in_cell, on_page = (menu.locator("option").all_text_contents() for menu in menus)
    assert len(on_page) - len(in_cell) == 2
    assert set(in_cell) < set(on_page)


def test_a_large_table_is_compressed_and_plays_the_same(visit, monkeypatch):
    plain = mv.alphabeta(TEXTBOOK).show(step=5)
    plain_size = len(plain._repr_mimebundle_()["text/html"])
    monkeypatch.setattr(player_module, "MOST_PLAIN_BYTES", 0)
    packed = mv.alphabeta(TEXTBOOK).show(step=5)
    assert len(packed._repr_mimebundle_()["text/html"]) < plain_size
    assert visit(packed).locator(".player").screenshot() == visit(plain).locator(".player").screenshot()


def test_a_tree_with_no_folds_offers_nothing_to_go_into(visit):
    expect(visit(mv.alphabeta(TEXTBOOK)).locator(".explore")).to_be_hidden()


def test_one_click_from_the_last_frame_plays_out_the_lines_that_decide(visit, othello_page):
    page = visit(othello_page)
    why = page.get_by_role("button", name="Show why")
    expect(why).to_be_hidden()
    page.keyboard.press("End")
    why.click()
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    headlines = []
    for _ in range(8):
        headlines.append(page.locator(".caption b").text_content())
        page.keyboard.press("ArrowRight")
    best = next(at for at, headline in enumerate(headlines) if "that it will choose" in headline)
    assert all(move in line for move, line in zip(OTHELLO.principal_variation, headlines[best:], strict=False))
    assert "one move ahead" in headlines[4 - best]
    page.keyboard.press("Escape")
    expect(why).to_be_visible()
