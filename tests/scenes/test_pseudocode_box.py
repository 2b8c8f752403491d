import re

import pytest
from helpers import TEXTBOOK, all_words, illegible, labels, picture, run, told
from internals import Label, Shape

import minimax_viz as mv

BOOK = """
    MAX-VALUE(s, α, β)  # enter max
    \tif v ≥ β return v  # cutoff max

    MIN-VALUE(s, α, β)  #enter MIN
    \tv ← MIN(v, x)  # keep the least  # update
    \tif v ≤ α return v  # cutoff min
    \treturn v  # finish here
"""
SEARCH = mv.alphabeta(TEXTBOOK)


def lines(frame):
    return [mark for mark in picture(frame) if isinstance(mark.mark, Label) and mark.mark.mono]


def lit(frame):
    bands = [mark for mark in picture(frame) if isinstance(mark.mark, Shape) and mark.mark.fill == "highlight-tint"]
    return [line.mark.text for line in lines(frame) if any(band.y == line.y and band.x > line.x for band in bands)]


def test_a_line_is_lit_by_its_cue_and_any_other_comment_is_text():
    frames = told(SEARCH, [1, 2, 4, 14, 15], code=BOOK)
    assert list(map(lit, frames)) == [
        ["MAX-VALUE(s, α, β)"],
        ["MIN-VALUE(s, α, β)"],
        ["v ← MIN(v, x)  # keep the least"],
        ["if v ≤ α return v"],
        [],
    ]
    first, second, *_, last = lines(frames[0])
    assert (second.x > first.x, last.mark.text) == (True, "return v  # finish here")


def test_own_pseudocode_shows_where_ours_would_not():
    for drawable, look in [
        (SEARCH, {"bounds": "intervals", "bare": True}),
        (mv.minimax(TEXTBOOK), {"pace": "level"}),
        (mv.deepen(mv.Nim(1, 2), 2), {}),
        (mv.vary(TEXTBOOK, (1, 0)), {}),
    ]:
        assert "MIN-VALUE(s, α, β)" in all_words(told(drawable, 1, code=BOOK, **look)[0])


def test_pseudocode_that_is_too_large_is_refused_with_a_size_that_does_fit():
    with pytest.raises(mv.InputError, match="has 60 lines of up to 3 columns") as refusal:
        SEARCH.plot(code="abc\n" * 60)
    most_lines, columns = map(int, re.search(r"room for (\d+) lines of (\d+) columns", str(refusal.value)).groups())
    largest = "\n".join(["g" * columns] * most_lines)
    figure = SEARCH.plot(14, code=largest)
    assert (illegible(figure), labels(figure).count("g" * columns)) == ([], most_lines)
    for larger in (f"{largest}g", f"{largest}\ng"):
        with pytest.raises(mv.InputError, match="room for"):
            SEARCH.plot(code=larger)


@pytest.mark.parametrize(
    ("drawable", "code", "message"),
    [
        (SEARCH, " \n", "text of your own"),
        (SEARCH, "book.txt", "text of your own"),
        (SEARCH, "# enter\n# finish", "nothing but cues"),
        (mv.compare(SEARCH, mv.minimax(TEXTBOOK)), BOOK, "several searches"),
    ],
)
def test_pseudocode_that_cannot_be_shown_is_refused(drawable, code, message):
    with pytest.raises(mv.InputError, match=message):
        drawable.plot(code=code)


def test_the_command_reads_it_from_a_file_as_notepad_saves_one(tmp_path):
    (tmp_path / "book.txt").write_bytes(BOOK.replace("\n", "\r\n").encode("utf-16"))
    run("search", TEXTBOOK, "-a", "alphabeta", "--code-file", "book.txt", "-o", "a.svg", cwd=tmp_path)
    assert (tmp_path / "a.svg").read_bytes() == SEARCH.save(tmp_path / "b.svg", code=BOOK).read_bytes()
