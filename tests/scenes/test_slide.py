import pytest
from helpers import TEXTBOOK, all_words, illegible, labels, picture, told
from internals import Part, sheet_of
from PIL import Image
from pypdf import PdfReader

import minimax_viz as mv

SEARCH = mv.alphabeta(TEXTBOOK)


def test_a_bare_picture_is_the_tree_alone_and_fills_the_page():
    (frame,) = told(SEARCH, 14, bare=True)
    assert frame.marks_of(Part.SURROUNDINGS, Part.COMMENTARY) == []
    heights = [mark.y for mark in picture(frame)]
    assert min(heights) < 100
    assert max(heights) > 620
    assert {"MAX", "MIN", "leaves", "α = 3"} <= set(all_words(frame))


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ({"title": "Figure 5"}, "Figure 5"),
        ({"captions": True}, "prunes"),
        ({"captions": {14: "Warum?"}}, "Warum?"),
        ({"code": True}, "return v"),
    ],
    ids=str,
)
def test_a_part_that_is_asked_for_comes_back_by_itself(option, words):
    figure = SEARCH.plot(14, bare=True, **option)
    added = set(labels(figure)) - set(labels(SEARCH.plot(14, bare=True)))
    assert any(words in text for text in added)
    assert not any(other in text for text in added for other in ("Alpha-beta", "Cuts when", "step", "leaves read"))
    assert illegible(figure) == []


def test_a_bare_comparison_keeps_only_the_names_that_tell_its_searches_apart():
    (frame,) = told(mv.compare(mv.minimax(TEXTBOOK), SEARCH), 14, bare=True)
    around = [
        mark.mark.text for mark in frame.marks_of(Part.SURROUNDINGS, Part.COMMENTARY) if hasattr(mark.mark, "text")
    ]
    assert around == ["Minimax", "Alpha-beta"]


def test_a_bare_worksheet_is_the_tree_with_its_blanks():
    frame = sheet_of(mv.exercise(TEXTBOOK), is_key=False, bare=True).draw()
    assert frame.marks_of(Part.SURROUNDINGS) == []
    assert all_words(frame).count("α =") == 4


@pytest.mark.parametrize(
    ("look", "is_dark_ink"),
    [
        ({"transparent": True}, True),
        ({"theme": mv.Theme(background="none")}, True),
        ({"theme": mv.Theme(background=(0, 0, 0, 0), ink="white")}, False),
        ({"theme": "dark", "transparent": True}, False),
    ],
)
def test_a_transparent_picture_has_no_background_and_its_fills_still_suit_its_ink(look, is_dark_ink, tmp_path):
    leaf = next(mark for mark in picture(told(SEARCH, 0, **look)[0]) if mark.node == (0, 0))
    with Image.open(SEARCH.save(tmp_path / "a.png", step=0, **look)) as image:
        assert [image.getpixel(corner)[3] for corner in ((1, 1), (1278, 700))] == [0, 0]
        *fill, alpha = image.getpixel((leaf.x, leaf.y - leaf.mark.height / 2 + 6))
    assert (alpha, sum(fill) > 384) == (255, is_dark_ink)


def test_vector_files_and_charts_leave_the_background_out_too(tmp_path):
    def fills(**look):
        page = PdfReader(SEARCH.save(tmp_path / "a.pdf", step=0, bare=True, **look)).pages[0]
        svg = SEARCH.save(tmp_path / "a.svg", bare=True, **look).read_text(encoding="utf-8")
        return page.get_contents().get_data().count(b"\nq\n"), svg.count("fill: #ffffff")

    (marks, whites), (fewer_marks, fewer_whites) = fills(), fills(transparent=True)
    assert (marks - fewer_marks, whites - fewer_whites) == (1, 2)
    chart = mv.growth(TEXTBOOK, 2, theme=mv.Theme(background="none"))
    assert chart.get_facecolor()[3] == chart.axes[0].get_facecolor()[3] == 0


@pytest.mark.parametrize("suffix", [".gif", ".mp4", ".pptx", ".html", ".graphml"])
def test_a_format_that_cannot_be_transparent_says_to_give_a_background(suffix, tmp_path):
    with pytest.raises(mv.InputError, match=rf"\{suffix} file.*Theme\(background="):
        SEARCH.save(tmp_path / f"a{suffix}", transparent=True)
    assert list(tmp_path.iterdir()) == []


def test_the_player_and_a_replay_refuse_it_too(tmp_path):
    with pytest.raises(mv.InputError, match="background"):
        SEARCH.show(theme=mv.Theme(background="none"))
    with pytest.raises(mv.InputError, match="background"):
        mv.Match(mv.TicTacToe()).save(tmp_path / "a.gif", transparent=True)
