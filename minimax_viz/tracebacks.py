"""Tells a user's code from a library's, and puts an exception from it into words."""

import os
from copy import deepcopy
from pathlib import Path
from traceback import extract_tb

from minimax_viz.words import one_line

STANDARD_LIBRARY = Path(deepcopy.__code__.co_filename).parent
"""The folder that the standard library's code names. With Homebrew or Pyodide, `sysconfig` names another."""
OWN_FOLDER = f"{Path(__file__).parent}{os.sep}"
LIBRARY_FOLDERS = (f"{STANDARD_LIBRARY}{os.sep}", OWN_FOLDER, "<frozen")
PACKAGE_FOLDERS = {"site-packages", "dist-packages"}


def is_in_library(file: str) -> bool:
    """Whether a file of code belongs to Python or an installed package, and so is not the user's."""
    return file.startswith(LIBRARY_FOLDERS) or not PACKAGE_FOLDERS.isdisjoint(Path(file).parts)


def described(error: BaseException) -> str:
    """An exception in words; and on a second line, the last line of the user's own code that it came through."""
    text = f"{type(error).__name__}: {one_line(error, 200)}".removesuffix(": ").removesuffix(".") + "."
    outside = [frame for frame in extract_tb(error.__traceback__) if not frame.filename.startswith(OWN_FOLDER)]
    if not outside:
        return text
    own = [frame for frame in outside if not is_in_library(frame.filename)]
    last = own[-1] if own else outside[-1]
    source = f": {one_line(last.line, 100)}" if last.line else "."
    return f"{text}\nThat was in {last.name}, at line {last.lineno}{source}"
