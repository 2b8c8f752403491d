"""Worksheets and their keys."""

import re

import pytest
from helpers import TEXTBOOK, illegible, run
from internals import (
    Label,
    sheet_of,
    still,
)
from pypdf import PdfReader

import minimax_viz as mv

ALGORITHMS = ("minimax", "alphabeta", "negamax", "paranoid", "maxn", "expectiminimax")


def sheet_marks(exercise):
    return sheet_of(exercise, is_key=False, numbers=True).frame(0).placements


def test_a_worksheet_does_not_depend_on_the_answers_in_any_mark():
    def without_leaves(leaves):
        marks = sheet_marks(mv.exercise(mv.Tree.from_leaves(leaves)))
        return [each for each in marks if not (isinstance(each.mark, Label) and each.mark.text.isdigit())]

    many_cuts, none = [5, 4, 7, 8, 2, 1, 3, 6], [3, 4, 1, 2, 7, 8, 5, 6]
    assert [] != without_leaves(many_cuts) == without_leaves(none)


@pytest.mark.parametrize(
    "options", [{"depth": 5}, {"branching": 3}, *({"algorithm": name} for name in ALGORITHMS)], ids=str
)
def test_worksheet_and_key_are_legible(options):
    for key in (False, True):
        sheet = sheet_of(mv.exercise(seed=1, **options), is_key=key)
        assert illegible(still(sheet.page, sheet.frame(0).placements)) == []


def test_only_the_key_has_the_answers_and_both_state_the_convention(tmp_path):
    mv.exercise(TEXTBOOK, prune_on_equal=False).save(tmp_path / "q.pdf", key=tmp_path / "k.pdf")
    question, key = ("".join(PdfReader(tmp_path / name).pages[0].extract_text().split()) for name in ("q.pdf", "k.pdf"))
    assert [("≤2" in text, "Leavesread:7" in text, "α>β" in text) for text in (question, key)] == [
        (False, False, True),
        (True, True, True),
    ]


@pytest.mark.parametrize(
    ("options", "name", "key", "words"),
    [
        ({}, "q.gif", None, "Unknown suffix"),
        ({}, "q.pdf", "q.pdf", "a name of its own"),
        ({}, "q.pdf", "none/k.pdf", "no folder"),
        ({"depth": 7}, "q.pdf", None, "does not fit"),
        ({"depth": 7}, "q.html", None, "whole tree"),
    ],
)
def test_a_refused_handout_leaves_no_file(options, name, key, words, tmp_path):
    with pytest.raises(mv.MinimaxVizError, match=words):
        mv.exercise(**options).save(tmp_path / name, key=key and tmp_path / key)
    assert list(tmp_path.iterdir()) == []


def test_the_command_makes_different_sheets_each_with_its_seed(tmp_path):
    run("exercise", "--count", 12, "--seed", 5, "-d", 1, "-o", "q.pdf", "--title", "Quiz", cwd=tmp_path)
    seeds = [int(re.search(r"Seed (\d+)", page.extract_text())[1]) for page in PdfReader(tmp_path / "q.pdf").pages]
    assert len({mv.exercise(seed=seed, depth=1).tree for seed in seeds}) == 12
    run("exercise", "--count", 2, "--seed", 5, "-o", "p.html", "--key", "k.png", cwd=tmp_path)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["k-5.png", "k-6.png", "p-5.html", "p-6.html", "q.pdf"]
    assert "larger --depth" in run("exercise", "--count", 500, "-d", 1, "-o", "q.pdf", cwd=tmp_path).stderr
