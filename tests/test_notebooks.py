import re
from itertools import pairwise
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

LESSONS = sorted((Path(__file__).parent.parent / "notebooks").glob("*.ipynb"))

each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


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


def test_each_of_the_seven_lessons_leads_to_the_next():
    assert len(LESSONS) == 7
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
    assert path.stat().st_size < 350_000, cure


@each_lesson
def test_a_lesson_runs_without_warnings_and_shows_something_to_try(path, tmp_path):
    outputs = [output for cell in execute(nbformat.read(path, 4), tmp_path) for output in cell]
    assert [
        output.text for output in outputs if output.get("name") == "stderr" and "font cache" not in output.text
    ] == []
    assert any("minimax-viz-" in output.get("data", {}).get("text/html", "") for output in outputs)


def test_a_plot_shows_once_with_or_without_pyplot(tmp_path):
    plot = "import minimax_viz as mv\nmv.minimax([1, 2]).plot()"
    sources = [plot, "import matplotlib.pyplot as plt\nplt.close(plt.figure())", plot]
    cells = execute(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources))), tmp_path)
    assert [sum("image/png" in output.get("data", {}) for output in cell) for cell in cells] == [1, 0, 1]
