"""Says in words what a student's function raised, and where."""

from pathlib import Path
from traceback import extract_tb

from minimax_viz.teach.student_code.hook import is_in_library
from minimax_viz.words import one_line


def described(error: BaseException) -> str:
    """An exception; and on a second line, the last line of the student's own that it came through."""
    text = f"{type(error).__name__}: {one_line(error, 200)}".removesuffix(": ").removesuffix(".") + "."
    outside = [
        frame
        for frame in extract_tb(error.__traceback__)
        if not Path(frame.filename).is_relative_to(Path(__file__).parent)
    ]
    if not outside:
        return text
    last = next((frame for frame in reversed(outside) if not is_in_library(frame.filename)), outside[-1])
    source = f": {one_line(last.line, 100)}" if last.line else "."
    return f"{text}\nThat was in {last.name}, at line {last.lineno}{source}"
