"""At every step, what the caption speaks of is in sight, and the controls are where they were."""

from html import escape

import pytest
from helpers import TEXTBOOK
from internals import Box, Label, Layer, Part, replay_of, scene_of
from playwright.sync_api import expect

import minimax_viz as mv

OTHELLO = mv.Othello.from_moves("f5 d6 c3 d3 c4 f4")
CONNECT6 = mv.Connect6.from_moves("j10 i9j9 k11i11 k9l9")
LEAVES_27 = mv.Tree.random(3, 3, seed=2)


def match():
    played = mv.Match(mv.Othello(), 1)
    for _ in range(8):
        played.move(played.position.moves()[0])
    return played


MAKERS = {
    "Othello": lambda: mv.alphabeta(OTHELLO, 3, max_moves=4),
    "Connect6": lambda: mv.alphabeta(CONNECT6, 2, order="estimate", max_moves=3),
    "tic-tac-toe": lambda: mv.alphabeta(mv.TicTacToe.from_board("X.O/XO./..X")),
    "large tree": lambda: mv.alphabeta(mv.Tree.random(4, 4, seed=1)),
    "Monte Carlo": lambda: mv.mcts(mv.TicTacToe(), 15),
    "comparison": lambda: mv.compare(mv.minimax(LEAVES_27), mv.alphabeta(LEAVES_27)),
    "comparison of games": lambda: mv.compare(
        mv.minimax(OTHELLO, 2, max_moves=3), mv.alphabeta(OTHELLO, 2, max_moves=3)
    ),
    "deepening": lambda: mv.deepen(OTHELLO, 2),
    "vary": lambda: mv.vary(TEXTBOOK, "F"),
    "match": match,
}
PHONES = [("page", 390, 844), ("page", 360, 640), ("page", 844, 340), ("cell", 360, 640), ("cell", 640, 360)]
LOOK_AT_EACH_STEP = """(player, steps) => steps.map((points, step) => {
  const slider = player.querySelector("[type=range]");
  slider.value = step;
  slider.dispatchEvent(new Event("input"));
  const isInSight = ([x, y]) => [...player.querySelectorAll(".sheet > svg:first-child")].some((svg) => {
    const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return player.getRootNode().elementFromPoint(at.x, at.y)?.closest("svg") === svg;
  });
  const caption = player.querySelector(".caption");
  const controls = [...player.querySelectorAll(".buttons > *, [type=range], .explore select")];
  return {
    unseen: points.filter((point) => !isInSight(point)),
    isCaptionCut: caption.scrollHeight > caption.clientHeight + 1,
    controls: JSON.stringify(controls.map((each) => each.getBoundingClientRect())),
    areControlsOnScreen: controls.every((each) => each.getBoundingClientRect().bottom <= innerHeight),
  };
})"""


def lit_or_numbered(marks):
    """Those of a board's marks that light a square or put a number on it."""
    ground = next(Box.around(x, y, mark.width, mark.height) for layer, mark, x, y, _ in marks if layer is Layer.GROUND)
    on_board = [each for each in marks if ground.holds(each.x, each.y)]
    return [each for each in on_board if each.layer is Layer.SPOTLIGHT or isinstance(each.mark, Label)]


def spoken_of(frame, is_last):
    """The points of the current nodes, or at the end of the roots; and of the moves on the board of a single search."""
    found, kinds = [], [region.kind for region in frame.regions]
    for region in frame.regions:
        marks = [each for each in frame.marks_of(Part.DIAGRAM) if region.box.holds(each.x, each.y)]
        has_finished = is_last or (region.heading and "The value of A" in region.heading.notes)
        if region.kind == "tree" and has_finished:
            found.append(min((each for each in marks if each.layer is Layer.BODY), key=lambda each: each.y))
        elif region.kind == "tree":
            found += [each for each in marks if each.layer is Layer.RING and not each.mark.dashed]
        elif region.kind == "board" and kinds.count("tree") < 2 and "table" not in kinds:
            found += lit_or_numbered(marks)
    return [(each.x, each.y) for each in found]


@pytest.fixture
def walks(visit, tmp_path):
    """Steps through something on each of some screens, and gives what was seen at each step."""

    def walk(name, screens):
        shown = MAKERS[name]()
        scene = replay_of(shown) if name == "match" else scene_of(shown)
        beats = scene.beats()
        points = [spoken_of(scene.draw(beat), beat is beats[-1]) for beat in beats]
        assert any(points)
        html = shown.save(tmp_path / "page.html").read_text("utf-8")
        (tmp_path / "cell.html").write_text(html.replace("<body data-minimax-viz-page>", "<body>"), "utf-8")
        for place, width, height in screens:
            page = visit(
                tmp_path / f"{place}.html", viewport={"width": width, "height": height}, reduced_motion="reduce"
            )
            yield (place, width, height), page.locator(".player").evaluate(LOOK_AT_EACH_STEP, points)

    return walk


@pytest.mark.parametrize("name", MAKERS)
def test_on_a_phone_each_step_shows_its_subject_its_caption_and_the_controls(walks, name):
    for screen, steps in walks(name, PHONES):
        assert not {at: step["unseen"] for at, step in enumerate(steps) if step["unseen"]}, screen
        assert not [at for at, step in enumerate(steps) if step["isCaptionCut"]], screen
        assert len({step["controls"] for step in steps}) == 1, screen
        assert steps[0]["areControlsOnScreen"], screen


@pytest.mark.parametrize("name", ["vary", "Othello"])
def test_on_a_wide_screen_no_step_moves_a_control_or_cuts_its_caption(walks, name):
    for screen, steps in walks(name, [("cell", 700, 720), ("cell", 1280, 720), ("page", 1280, 720)]):
        assert len({step["controls"] for step in steps}) == 1, screen
        assert not [at for at, step in enumerate(steps) if step["isCaptionCut"]], screen


def test_practice_in_a_cell_of_a_low_screen_keeps_room_for_the_whole_tree(visit):
    page = visit(mv.exercise(TEXTBOOK), viewport={"width": 360, "height": 640})
    for box in page.get_by_role("textbox").all():
        box.fill("7")
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_text("Not quite")).to_be_visible()
    page.wait_for_function(
        "(tree) => tree.scrollHeight <= tree.clientHeight + 1", arg=page.locator(".tree .scroller").element_handle()
    )


def test_going_into_a_move_leaves_the_menu_and_the_slider_where_they_were(visit):
    page = visit(MAKERS["large tree"](), viewport={"width": 700, "height": 900})
    menu, slider = page.get_by_label("Go into a move"), page.get_by_role("slider")
    before = menu.bounding_box(), slider.bounding_box()
    menu.select_option(index=1)
    assert (menu.bounding_box(), slider.bounding_box()) == before


def test_a_short_frame_that_grows_with_the_player_is_not_taken_for_a_low_screen(visit, tmp_path):
    output = escape(MAKERS["Othello"]()._repr_mimebundle_()["text/html"])
    (tmp_path / "frame.html").write_text(f'<iframe width=370 height=150 srcdoc="{output}"></iframe>')
    page = visit(tmp_path / "frame.html", viewport={"width": 390, "height": 844})
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("slider")).to_be_in_viewport()
    assert frame.locator(".stage").bounding_box()["height"] > 400
