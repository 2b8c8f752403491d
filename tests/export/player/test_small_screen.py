"""The player on a phone."""

import pytest
from helpers import TEXTBOOK
from internals import Label, Part, scene_of
from playwright.sync_api import expect

import minimax_viz as mv

UPRIGHT = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SIDEWAYS = UPRIGHT | {"viewport": {"width": 844, "height": 340}}
LEAVES_27 = mv.alphabeta(mv.Tree.random(3, 3, seed=2))
SHOWN = {
    "27 leaves": LEAVES_27,
    "Othello": mv.alphabeta(mv.Othello.from_moves("f5 d6 c6 f4 d7 d8 e8 f8"), 2),
    "comparison": mv.compare(mv.minimax(TEXTBOOK), mv.alphabeta(TEXTBOOK)),
}
PANES = """(panes) => panes.map((svg) => {
  const { x, y, width, height } = svg.viewBox.baseVal;
  return { left: x, top: y, right: x + width, bottom: y + height, scale: svg.getBoundingClientRect().width / width };
})"""
FONT_SIZES = """(player) => [...player.querySelectorAll(":not(svg, svg *)")]
  .filter((each) => each.offsetParent && each.textContent.trim())
  .map((each) => parseFloat(getComputedStyle(each).fontSize))"""


def scale_at(panes, x, y):
    """By how much the screen scales the picture at a point; None if no pane shows that."""
    around = (each for each in panes if each["left"] <= x <= each["right"] and each["top"] <= y <= each["bottom"])
    return next((pane["scale"] for pane in around), None)


@pytest.mark.parametrize("name", SHOWN)
@pytest.mark.parametrize(("width", "height", "smallest"), [(390, 844, 10), (360, 640, 7)])
def test_the_whole_diagram_is_in_panes_and_no_text_is_too_small(visit, tmp_path, name, width, height, smallest):
    phone = UPRIGHT | {"viewport": {"width": width, "height": height}}
    page, scene = visit(SHOWN[name].save(tmp_path / "a.html"), **phone), scene_of(SHOWN[name])
    beats = scene.beats()
    for index in (0, len(beats) // 2, len(beats) - 1):
        page.get_by_role("slider").fill(str(index))
        panes, frame = page.locator(".sheet > svg:first-child").evaluate_all(PANES), scene.draw(beats[index])
        assert all(scale_at(panes, each.x, each.y) for each in frame.marks_of(Part.DIAGRAM))
        labels = [each for each in frame.marks_of(Part.DIAGRAM, Part.SURROUNDINGS) if isinstance(each.mark, Label)]
        sizes = [each.mark.size * scale for each in labels if (scale := scale_at(panes, each.x, each.y))]
        assert min(sizes + page.locator(".player").evaluate(FONT_SIZES)) >= smallest
    assert page.locator("html").evaluate("(html) => [html.scrollWidth, html.scrollHeight]") == [width, height]


def test_the_tree_follows_the_search_and_zooms_and_pans_by_keys_and_wheel(visit, tmp_path):
    page = visit(LEAVES_27.save(tmp_path / "a.html"), viewport=UPRIGHT["viewport"], reduced_motion="reduce")
    tree = page.locator(".tree .scroller")

    def width_and_scroll():
        return tree.evaluate("(tree) => [tree.scrollWidth, tree.scrollLeft]")

    page.get_by_role("slider").fill("4")
    width, at_first_leaf = width_and_scroll()
    page.get_by_role("slider").fill(str(len(LEAVES_27.steps) - 5))
    followed = width_and_scroll()[1]
    assert followed > at_first_leaf + 200
    page.keyboard.press("Shift+ArrowLeft")
    assert width_and_scroll()[1] < followed
    page.keyboard.press("+")
    assert width_and_scroll()[0] == pytest.approx(1.3 * width, abs=2)
    page.keyboard.press("0")
    tree.dispatch_event("wheel", {"deltaY": 300, "ctrlKey": True, "bubbles": True})
    assert width_and_scroll()[0] == pytest.approx(width / 2, abs=2)


def test_two_fingers_zoom_and_a_tap_shows_a_nodes_facts(visit, tmp_path):
    page = visit(mv.alphabeta(TEXTBOOK).save(tmp_path / "a.html"), **UPRIGHT)
    root = page.locator(".tree use[data-node]").first
    box = root.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(x, y)
    expect(page.get_by_role("tooltip")).to_contain_text("Node id")
    page.keyboard.press("Escape")

    touch = page.context.new_cdp_session(page)
    for kind, spread in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        points = [{"x": 195 - spread, "y": y, "id": 0}, {"x": 195 + spread, "y": y, "id": 1}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert root.bounding_box()["width"] > 1.5 * box["width"]


@pytest.mark.parametrize("shown", [SHOWN["Othello"], mv.exercise(TEXTBOOK)], ids=["Othello", "practice"])
def test_the_controls_fit_a_phone_held_sideways(visit, tmp_path, shown):
    page = visit(shown.save(tmp_path / "a.html"), **SIDEWAYS)
    controls = page.locator(".controls :is(button, select, input):visible").all()
    assert len(controls) >= 5
    for control in controls:
        expect(control).to_be_in_viewport(ratio=0.99)
