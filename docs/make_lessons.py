"""Runs the lessons, and stores what they show as text and small pictures: `python docs/make_lessons.py [NOTEBOOK]...`.

A reader on GitHub, or in an untrusted notebook, gets no scripts or widgets, and a stored player is large. So a player
is kept as one PNG, the same that it falls back on.
"""

import re
import sys
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from make_images import with_few_colours
from nbclient import NotebookClient
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_notebook, new_output

LESSONS = Path(__file__).parent.parent / "notebooks"

FIRST_CELL = """
import minimax_viz as _mv

_show_as = get_ipython().display_formatter.mimebundle_formatter.for_type
_show_as(_mv.Report, lambda report: print(report) or report._repr_mimebundle_());
"""
"""A report's words are not in its picture, so they are printed."""


def store(path: Path) -> None:
    """Run one lesson, and write it back with its outputs."""
    lesson = nbformat.read(path, 4)
    code = [cell for cell in lesson.cells if cell.cell_type == "code"]
    script = new_notebook(cells=[new_code_cell(FIRST_CELL), *(new_code_cell(cell.source) for cell in code)])
    with TemporaryDirectory() as folder:
        NotebookClient(script, resources={"metadata": {"path": folder}}, coalesce_streams=True).execute()
    for cell, run in zip(code, script.cells[1:], strict=True):
        cell.outputs, cell.execution_count = [kept for output in run.outputs if (kept := plain(output))], None
    nbformat.write(lesson, path)


def plain(output: NotebookNode) -> NotebookNode | None:
    """An output as a picture or as text. Progress bars and widgets are left out."""
    if output.output_type == "stream":
        text = re.sub(r"[^\n]*\r", "", output.text)
        return new_output("stream", text=text) if output.name == "stdout" and text.strip() else None
    if "application/vnd.jupyter.widget-view+json" in output.data:
        return None
    embedded = re.findall(r'"data:image/png;base64,([^"]+)"', output.data.get("text/html", ""))
    if png := embedded[-1] if embedded else output.data.get("image/png"):
        small = with_few_colours(BytesIO(b64decode(png)))
        return new_output("display_data", {"image/png": b64encode(small).decode()})
    return new_output("display_data", {"text/plain": output.data["text/plain"]})


if __name__ == "__main__":
    for each in map(Path, sys.argv[1:]) if sys.argv[1:] else sorted(LESSONS.glob("*.ipynb")):
        store(each)
