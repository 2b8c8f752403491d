"""What a teacher hands out: practice as a page, and worksheets with their keys."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

from minimax_viz.draw.still import still, write_figure
from minimax_viz.errors import InputError, LimitError
from minimax_viz.exercises.assignment import Assignment, SheetQuestion
from minimax_viz.exercises.questions import questions
from minimax_viz.exercises.sheet import CasesSheet, Sheet
from minimax_viz.exercises.worksheet_page import WorksheetPage
from minimax_viz.export.formats import checked_path
from minimax_viz.export.pdf import write_pages
from minimax_viz.export.player.player import Guide, Player, asset
from minimax_viz.files import replacing
from minimax_viz.progress import counted
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.search import search_scene
from minimax_viz.scenes.slide import Slide
from minimax_viz.varying.scene import CasesPage

SUFFIXES = (".html", ".pdf", ".png", ".svg")
PAPER = {"theme": "print", "resolution": (1497, 1058)}
"""The default look of a worksheet: A4, on its side."""
PAPER_MARGIN = 0.025
"""The margin as a share of the page, which keeps the sheet clear of what a printer cannot reach."""

HERE = "minimax_viz.exercises"
SCRIPTS = ("judging.js", "progress.js", "in_sight.js", "practice.js")

Options = Mapping[str, Any]


# Pages for the browser


def practice(exercise: Assignment, look: Options) -> Player:
    """The player, with a question before each step that takes a decision."""
    if exercise.variation:
        return Player(CasesPage(exercise.variation, Look.of(look), asks_first=True).scene(), 0)
    scene = _steps_scene(exercise, look)
    if scene.look.style.has_intervals:
        raise InputError(
            "Practice asks for running values, α and β, which bounds='intervals' leaves out. "
            "Leave it out, or save a worksheet."
        )
    if scene.look.chosen_pace != "step":
        raise InputError("Practice asks about every step, so it takes no other pace and no duration. Leave them out.")
    if not _shows_every_step(scene):
        raise LimitError(
            "Practice needs the whole tree in the picture, which holds about 32 short leaves. "
            "Use a smaller tree, and leave out levels and root."
        )
    # A lecturer's captions and pauses are about the steps of one tree.
    is_for_one_tree = isinstance(scene.look.captions, Mapping) or scene.look.pauses
    asked = [list(questions(exercise.solution._narrator.notation))]
    more_scenes = []
    for other in () if is_for_one_tree else exercise.others():
        other_scene = _steps_scene(other, look)
        if _shows_every_step(other_scene):
            asked.append(list(questions(other.solution._narrator.notation)))
            more_scenes.append(other_scene)
    data = {"questions": asked, "html": asset("practice.html", HERE)}
    script = "".join(asset(name, HERE) for name in SCRIPTS)
    key = _storage_key(exercise, asked)
    return Player(scene, 0, Guide(script, "startPractice", data, asset("practice.css", HERE), key, more_scenes))


def _storage_key(exercise: Assignment, asked: Sequence[Sequence[object]]) -> str:
    """What a student's progress is stored under. It has no wording or pixels, so that the progress outlasts those."""
    recording = exercise.solution._recording
    return ascii([recording.start, list(recording.log.values), recording.cut_rules, list(map(len, asked))])


def _worked_answer(exercise: Assignment, look: Options) -> Player:
    if exercise.variation:
        return Player(CasesPage(exercise.variation, Look.of(look)).scene(), None)
    return Player(_steps_scene(exercise, look), None)


def _steps_scene(exercise: Assignment, look: Options) -> Scene:
    checked = Look.of(look)
    narrator = exercise.solution._narrator_in(checked.style)
    return search_scene(narrator, checked, exercise.title, exercise.title_notes(checked.title))


def _shows_every_step(scene: Scene) -> bool:
    return len(scene.schedule.shown) > scene.schedule.last


# Files


def save_all(
    exercises: Sequence[Assignment], path: object, key: object, question: SheetQuestion, look: Options
) -> list[Path]:
    """Write the questions, and the answers too if there is a `key`. No file takes its name until all are made.

    A PDF has a page for each exercise. In other formats, each of several has a file with its seed in the name.
    """
    questions_path = checked_path(path, SUFFIXES)
    if questions_path.suffix.lower() == ".html" and question != SheetQuestion():
        raise InputError(
            "instructions and ask are for a worksheet, and practice has its own question at each step. "
            "Leave them out, or save as .pdf, .png or .svg."
        )
    jobs = _files(exercises, questions_path, is_key=False)
    if key is not None:
        jobs += _files(exercises, checked_path(key, SUFFIXES), is_key=True)
    if len({file.resolve() for file, _, _ in jobs}) < len(jobs):
        raise InputError(f"The questions and the key cannot both go to {str(path)!r}. Give the key a name of its own.")
    with ExitStack() as pending:
        for name, group, is_key in jobs:
            with pending.enter_context(replacing(name)) as file:
                _write(file, name, group, question, is_key, look)
    return [name for name, _, _ in jobs]


def _files(exercises: Sequence[Assignment], path: Path, is_key: bool) -> list[tuple[Path, Sequence[Assignment], bool]]:
    """Each file to write: its name, the exercises that go into it, and whether it is a key."""
    if len(exercises) == 1 or path.suffix.lower() == ".pdf":
        return [(path, exercises, is_key)]
    return [(path.with_stem(f"{path.stem}-{each.seed}"), [each], is_key) for each in exercises]


def _write(
    file: IO[bytes], name: Path, exercises: Sequence[Assignment], question: SheetQuestion, is_key: bool, look: Options
) -> None:
    kind, first = name.suffix.lower()[1:], exercises[0]
    if kind == "html":
        file.write((_worked_answer(first, look) if is_key else practice(first, look)).page())
        return
    paper = Look.of({**PAPER, **{option: given for option, given in look.items() if given is not None}})
    with counted(exercises, name.name, len(exercises)) as each:
        contents = [_sheet(exercise, paper, question, is_key).draw().placements for exercise in each]
    page = Slide(paper).page
    if kind == "pdf":
        write_pages(file, name.name, paper.title or ("Key" if is_key else "Worksheet"), page, contents, PAPER_MARGIN)
    else:
        write_figure(still(page, contents[0]), file, kind)


def _sheet(exercise: Assignment, look: Look, question: SheetQuestion, is_key: bool) -> Sheet:
    sheet_class = CasesSheet if exercise.variation else WorksheetPage
    return sheet_class(exercise, look, question, is_key=is_key)
