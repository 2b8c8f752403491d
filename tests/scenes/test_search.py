"""What frames show, read from their marks."""

from helpers import ROLES, TEXTBOOK, all_words, bodies, picture, trees, words_on
from hypothesis import given, settings
from internals import Label, Part, Shape, scene_of

import minimax_viz as mv


def written(value):
    return f"{value:g}".replace("inf", "∞").replace("-", "−")


@settings(max_examples=30)
@given(trees(most=12), ROLES)
def test_each_frame_shows_its_steps_value_and_the_last_shows_the_graph(data, roles):
    search = mv.alphabeta(mv.Tree(data, roles=roles))
    scene = scene_of(search)
    for frame in scene.frames(scene.beats()):
        step = search.steps[frame.step]
        if step.kind in ("enter", "update", "cutoff"):
            assert written(step.value) in words_on(frame, step.node)
            assert {f"α = {written(step.alpha)}", f"β = {written(step.beta)}"} <= set(all_words(frame))
    assert () in bodies(frame)
    for node in bodies(frame):
        if (facts := search.graph.nodes[node])["visited"]:
            sign = {"exact": "", "upper": "≤", "lower": "≥"}[facts["bound"]]
            assert sign + written(facts["value"]) in words_on(frame, node)


def test_the_lit_pseudocode_follows_the_step():
    scene = scene_of(mv.alphabeta(TEXTBOOK, prune_on_equal=False))

    def lit(step):
        marks = picture(scene.frame(step))
        rows = {
            p.y for p in marks if isinstance(p.mark, Shape) and p.mark.fill == "highlight-tint" and p.mark.width > 200
        }
        return [p.mark.text for p in marks if isinstance(p.mark, Label) and p.mark.mono and p.y in rows]

    assert [lit(step) for step in (0, 13, 14)] == [[], ["v = min(v, x)", "β = min(β, v)"], ["if α > β: prune the rest"]]


def test_a_frame_keeps_the_tree_apart_from_its_heading_pseudocode_and_caption():
    frame = scene_of(mv.alphabeta(TEXTBOOK)).frame(14)
    texts = {part: {p.mark.text for p in frame.marks_of(part) if isinstance(p.mark, Label)} for part in Part}
    homes = {
        Part.DIAGRAM: {"MAX", "C", "12", "α = 3"},
        Part.SURROUNDINGS: {"Alpha-beta", "return v"},
        Part.COMMENTARY: {"step 14 of 26", frame.headline},
    }
    everything = set().union(*homes.values())
    assert {part: texts[part] & everything for part in Part} == homes


def test_look_options_change_what_they_name():
    search = mv.minimax(TEXTBOOK)
    assert "#5" in words_on(scene_of(search, numbers=True).frame(-1), (1,))
    assert set(bodies(scene_of(search, grow=True).frame(3))) == {(), (0,), (0, 0)}
    assert set(bodies(scene_of(search, levels=1).frame(-1))) == {(), (0,), (1,), (2,)}
    assert set(bodies(scene_of(search, root="C").frame(-1))) == {(1,), (1, 0), (1, 1), (1, 2)}
    assert list(scene_of(search, root=(1,)).schedule.shown) == list(range(11, 19))
    plain = all_words(scene_of(search, title="Week 4", code=False, captions=False).frame(-1))
    assert "Week 4" in plain
    assert not any("return" in text or "Best line" in text for text in plain)


def test_an_unread_leaf_shows_no_score_that_the_search_would_not_find():
    frame = scene_of(mv.alphabeta(TEXTBOOK, evaluate=lambda position, player: 10 * position.score(player))).frame(-1)
    assert (words_on(frame, (1, 0)), words_on(frame, (1, 1))) == (["20"], [])


def test_a_step_outside_the_shown_subtree_says_so():
    scene = scene_of(mv.alphabeta(TEXTBOOK), root="C")
    assert [scene.frame(step).caption.startswith("Outside") for step in (3, 12)] == [True, False]


def test_after_the_shown_subtree_the_caption_sums_it_up():
    assert scene_of(mv.alphabeta(TEXTBOOK), root="C").frame(-1).caption.startswith("The value of C is ≤2.\nOutside")


def test_on_a_square_the_pseudocode_goes_under_the_tree():
    scene = scene_of(mv.alphabeta(TEXTBOOK), resolution=(1080, 1080))
    frame = scene.frame(14)
    (code,) = (region for region in frame.regions if region.kind == "code")
    assert code.box.top > max(placement.y for placement in frame.marks_of(Part.DIAGRAM))
