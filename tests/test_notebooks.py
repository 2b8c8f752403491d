import re
from itertools import pairwise
from pathlib import Path
from textwrap import dedent

import nbformat
import pytest
from lab import PATIENCE
from nbclient import NotebookClient
from playwright.sync_api import expect

import minimax_viz as mv

LESSONS = sorted((Path(__file__).parent.parent / "notebooks").glob("*.ipynb"))

each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)

INVITED_EDITS = {
    1: [("[2, 4, 6], [14, 5, 2]]).plot", "[5, 4, 6], [1, 5, 2]]).plot"), ("seed=4", "seed=5")],
    2: [
        ("1000, 1000", "-7, 0.5"),
        ("edit([[3, 12, 8], [2, 4, 6], [14, 5, 2]])", "edit([[3, 12, 8], [2, 4, 6], [2, 5, 14]])"),
        ("[4, 99]", "[14, 99]"),
        ("6]], (1, 0))", "6]], (1, 1))"),
    ],
    3: [("root=(4,)", "root=(0,)"), ("trapped, depth=2", "trapped, depth=4"), ("range(1, 5)", "range(1, 13)")],
    4: [("abs(column - 4)", "-abs(column - 4)"), ("(position, 5)\nprint", "(position, 5, evaluate='weights')\nprint")],
    5: [("(boxes, prune", "(mv.Tree(boxes, roles=('max', 'max')), prune"), ('"value": 10', '"value": 9')],
    6: [('"paranoid"', '"maxn"'), ("Othello(), depth=2", "Othello(), evaluate='discs'")],
    7: [
        ('seed=7, needs=["cut at MAX", "cut at MIN"]', "depth=4, needs=['deep cutoff']"),
        ("best = -inf if", "best = 0 if"),
        ("    return value\n", "    return best\n"),
        ("XOXOOX...", "X...O...."),
    ],
    8: [("exploration=2**0.5", "exploration=0")],
    9: [("games=60", "games=10")],
}
"""For each lesson, some text of a cell and what a student is asked to put in its place."""


def prose(path):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "markdown"]


def execute(notebook, folder):
    """What each code cell shows, after running them all."""
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": folder}}).execute()
    return [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]


@each_lesson
def test_a_lesson_opens_with_a_question_and_has_something_to_predict_and_to_change(path):
    texts = prose(path)
    assert re.match(rf"# {LESSONS.index(path) + 1}\. .+\n\n\*\*.+\?\*\*\n", texts[0])
    assert any("**Predict:**" in text for text in texts)
    assert any("**Change it:**" in text for text in texts)


@each_lesson
def test_a_lesson_ends_with_exercises_and_their_answers(path):
    texts = prose(path)
    assert re.findall(r"^## (.+)", "\n".join(texts), re.MULTILINE)[-1] == "Exercises"
    assert "<summary>Answers</summary>" in texts[-1]


def test_each_of_the_nine_lessons_leads_to_the_next():
    assert len(LESSONS) == 9
    for path, following in pairwise(LESSONS):
        assert f"]({following.name})" in prose(path)[-1].splitlines()[-1]


@each_lesson
def test_a_lesson_is_small_and_shows_plain_pictures_without_being_run(path):
    cure = "Run: python docs/make_lessons.py"
    notebook = nbformat.read(path, 4)
    stored = [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]
    kinds = [kind for outputs in stored for output in outputs for kind in output.get("data", [output.get("name")])]
    assert all(stored), cure
    assert set(kinds) <= {"image/png", "text/plain", "stdout"}, cure
    assert kinds.count("image/png") >= 4, cure
    assert "widgets" not in notebook.metadata, cure
    assert path.stat().st_size < 500_000, cure


@each_lesson
def test_a_lesson_and_the_edits_that_it_invites_run_without_warnings(path, tmp_path):
    lesson = nbformat.read(path, 4)
    code = [cell.source for cell in lesson.cells if cell.cell_type == "code"]
    for old, new in INVITED_EDITS[LESSONS.index(path) + 1]:
        (source,) = [source for source in code if old in source]
        lesson.cells.append(nbformat.v4.new_code_cell(source.replace(old, new)))
    outputs = [output for cell in execute(lesson, tmp_path) for output in cell]
    assert [
        output.text for output in outputs if output.get("name") == "stderr" and "font cache" not in output.text
    ] == []
    assert any("minimax-viz-" in output.get("data", {}).get("text/html", "") for output in outputs)


@each_lesson
def test_a_lessons_links_stay_in_the_folder_that_jupyter_serves(path):
    links = re.findall(r"\]\((.+?)\)", "\n".join(prose(path)))
    assert {link for link in links if not link.startswith("https://")} <= {lesson.name for lesson in LESSONS}


@each_lesson
def test_the_cell_after_a_prediction_shows_no_result(path):
    """Unless it is given a step, a player falls back on its last frame."""
    harmless = re.compile(r"\.show\(step=0|\.plot\(0|^match$|^threat$|^mv\.exercise\(")
    is_predicting = False
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "markdown":
            is_predicting = "**Predict:**" in cell.source
        elif is_predicting:
            assert harmless.search(cell.source.splitlines()[-1])


@pytest.mark.parametrize(("lesson", "name"), [(2, "value"), (7, "negamax")])
def test_the_code_in_the_answers_is_right(lesson, name):
    (code,) = re.findall(r"```python\n(.+?)```", prose(LESSONS[lesson - 1])[-1], re.DOTALL)
    exec(dedent(code), names := {"inf": float("inf")})
    assert mv.check(names[name]).passed


def test_the_labs_search_fails_its_check_and_the_answer_passes():
    cells = [cell for cell in nbformat.read(LESSONS[8], 4).cells if cell.cell_type == "code"]
    assert "a player may move again" in cells[1].outputs[0].text
    (code,) = re.findall(r"```python\n(.+?)```", prose(LESSONS[8])[-1], re.DOTALL)
    exec(f"{cells[0].source}\n{code}", names := {"__name__": __name__})
    assert mv.check(lambda position: names["minimax"](position, 3), game=names["Chase"](), depth=3).passed


@pytest.mark.parametrize("advice", ["Trust Notebook", "Run All Cells"])
def test_a_lesson_that_was_run_half_way_gets_its_player_back_in_a_new_kernel_by_either_advice(lab, advice):
    page, cells = lab.page, nbformat.read(LESSONS[0], 4).cells
    first_player = next(index for index, cell in enumerate(cells) if ".show(" in cell.source)
    lab.open("lesson.ipynb", *cells[: first_player + 4])
    page.evaluate("(index) => { jupyterapp.shell.currentWidget.content.activeCellIndex = index + 1 }", first_player)
    lab.command("notebook:run-all-above")
    expect(page.locator(".player")).to_have_count(1, timeout=PATIENCE)
    lab.reopen_in_a_new_kernel()
    note = page.get_by_text(re.compile("still picture.*Trust Notebook.*Run All Cells"))
    note.scroll_into_view_if_needed(timeout=PATIENCE)
    expect(note).to_be_visible()
    expect(page.locator(".player")).to_have_count(0)
    expect(page.get_by_alt_text(re.compile("The value of A"))).to_have_count(0)

    if advice == "Trust Notebook":
        lab.trust_by_the_menus()
    else:
        lab.choose("Run", "Run All Cells")
    page.get_by_role("button", name="Forward").first.click(timeout=PATIENCE)
    expect(page.locator(".status").first).to_contain_text("step 1 of")
    expect(page.get_by_text("NameError")).to_have_count(0)


def test_a_plot_shows_once_with_or_without_pyplot(tmp_path):
    plot = "import minimax_viz as mv\nmv.minimax([1, 2]).plot()"
    sources = [plot, "import matplotlib.pyplot as plt\nplt.close(plt.figure())", plot]
    cells = execute(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources))), tmp_path)
    assert [sum("image/png" in output.get("data", {}) for output in cell) for cell in cells] == [1, 0, 1]
