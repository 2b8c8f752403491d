"""Worksheets and their keys."""

import re

import pytest
from helpers import TEXTBOOK, illegible, run
from internals import (
    Label,
    Shape,
    sheet_of,
    still,
)
from pypdf import PdfReader

import minimax_viz as mv

ALGORITHMS = ("minimax", "alphabeta", "negamax", "paranoid", "maxn", "expectiminimax")


def sheet_marks(exercise):
    return sheet_of(exercise, is_key=False, numbers=True).draw().placements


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
        assert illegible(still(sheet.page, sheet.draw().placements)) == []


def test_only_the_key_has_the_answers_and_both_state_the_convention(tmp_path):
    mv.exercise(TEXTBOOK, prune_on_equal=False).save(tmp_path / "q.pdf", key=tmp_path / "k.pdf")
    question, key = ("".join(PdfReader(tmp_path / name).pages[0].extract_text().split()) for name in ("q.pdf", "k.pdf"))
    assert [("≤2" in text, "leavesread:7" in text, "α>β" in text) for text in (question, key)] == [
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


def texts(exercise, *, is_key=False, **options):
    marks = [each.mark for each in sheet_of(exercise, is_key=is_key, **options).draw().placements]
    return [mark.text for mark in marks if isinstance(mark, Label)]


@pytest.mark.parametrize(
    ("kind", "blank", "answer"),
    [
        ("values", "Value of A", "Best move: B"),
        ("windows", "α =", "α = 3"),
        ("pruned", "Leaves pruned:", "I, J"),
        ("leaves", "Leaves read, in order:", "E, F, G, H, K, L, M"),
    ],
)
def test_a_sheet_has_the_blanks_that_are_asked_for_and_only_its_key_fills_them(kind, blank, answer):
    exercise = mv.exercise(TEXTBOOK)
    question, key = (" ".join(texts(exercise, is_key=is_key, ask=[kind])) for is_key in (False, True))
    assert blank in question and answer not in question and answer in key
    assert blank not in " ".join(texts(exercise, ask={"values", "windows", "pruned", "leaves"} - {kind}))


@pytest.mark.parametrize("options", [{"depth": 4}, {"branching": 3}, {"depth": 5}], ids=str)
def test_every_node_is_named_and_a_table_has_the_windows_of_the_bottom_row(options):
    exercise = mv.exercise(seed=7, **options)
    nodes, sheet = exercise.solution.graph.nodes, sheet_of(exercise, is_key=True)
    assert {nodes[node]["name"] for node in nodes} <= set(texts(exercise))
    bottom_row = {node[:-1] for node in nodes if nodes[node]["leaf"]}
    assert bottom_row <= sheet.table.nodes
    cells = [each for each in sheet.table.draw(0, 0) if isinstance(each.mark, Label)]
    for node, update in {step.node: step for step in exercise.solution.steps if step.kind == "update"}.items():
        if node in bottom_row:
            (x,) = (cell.x for cell in cells if cell.mark.text == nodes[node]["name"])
            _, *limits = (cell.mark.text.replace("−", "-").replace("∞", "inf") for cell in cells if cell.x == x)
            assert list(map(float, limits)) == [update.alpha, update.beta]


def triangles(exercise):
    marks = [each.mark for each in sheet_of(exercise, is_key=True).draw().placements]
    return [mark for mark in marks if isinstance(mark, Shape) and mark.form in ("up", "down")]


def test_a_sheet_of_depth_4_has_triangles_to_write_in():
    assert min(shape.height for shape in triangles(mv.exercise(seed=7, depth=4))) >= 54  # That is 12 mm.


@pytest.mark.parametrize(
    "exercise",
    [
        mv.exercise(algorithm="expectiminimax", seed=7, depth=4),
        mv.exercise(mv.Tree([[10, -21, 33], [[1, 2], [3, 44]]], roles=("max", "chance")), algorithm="expectiminimax"),
    ],
)
def test_averages_do_not_flatten_the_triangles(exercise):
    assert max(shape.width / shape.height for shape in triangles(exercise)) < 1.6


def test_the_key_names_a_leaf_that_is_the_best_move_by_its_letter():
    assert "Best move: C" in " ".join(texts(mv.exercise([[1, 2], 5]), is_key=True))


@pytest.mark.parametrize("unknown", [None, "H"])
@pytest.mark.parametrize("words", ["(a) Is $x$ <b>read</b>?\r\n(b) Why?", "Say why. " * 90, "αβ" * 200])
def test_instructions_replace_the_task_and_none_of_them_is_lost(words, unknown):
    exercise = mv.exercise(TEXTBOOK, unknown=unknown)
    page = "".join(texts(exercise, instructions=words))
    assert "".join(words.split()) in "".join(page.split()) and "Write" not in page and "Use one line" not in page
    sheet = sheet_of(exercise, is_key=False, instructions=words)
    assert illegible(still(sheet.page, sheet.draw().placements)) == []


@pytest.mark.parametrize(
    ("options", "name", "question", "words"),
    [
        ({}, "q.pdf", {"ask": ["prune"]}, "Did you mean 'pruned'"),
        ({}, "q.pdf", {"ask": []}, "at least one"),
        ({}, "q.pdf", {"instructions": 3}, "must be text"),
        ({}, "q.pdf", {"instructions": "Why?\n" * 30}, "take 30 lines"),
        ({}, "q.pdf", {"instructions": "Why?", "bare": True}, "bare sheet"),
        ({}, "q.pdf", {"ask": "windows", "bounds": "intervals"}, "takes the place of α and β"),
        ({}, "q.html", {"ask": "leaves"}, "for a worksheet"),
        ({"algorithm": "minimax"}, "q.pdf", {"ask": "values, pruned"}, "makes no cuts"),
        ({"unknown": "H"}, "q.pdf", {"ask": "values"}, "table of cases"),
    ],
)
def test_a_question_that_cannot_be_set_says_why(options, name, question, words, tmp_path):
    with pytest.raises(mv.MinimaxVizError, match=words):
        mv.exercise(TEXTBOOK, **options).save(tmp_path / name, **question)
    assert list(tmp_path.iterdir()) == []


def test_long_instructions_never_crowd_out_the_blanks():
    with pytest.raises(mv.LimitError, match="no room for every α and β"):
        sheet_of(mv.exercise(seed=3, depth=5), is_key=False, instructions="Why?\n" * 6)


def test_the_command_sets_the_lecturers_question(tmp_path):
    run("exercise", "--instructions", "In turn.", "--ask", "leaves", "--ask", "values", "-o", "q.pdf", cwd=tmp_path)
    page = "".join(PdfReader(tmp_path / "q.pdf").pages[0].extract_text().split())
    assert "Inturn." in page and "inorder:" in page and "ValueofA" in page and "α=" not in page
