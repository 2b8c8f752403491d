"""The progress bar of long searches and exports."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn, TypeVar

if TYPE_CHECKING:
    from tqdm import tqdm

T = TypeVar("T")

PATIENCE = 1.0
"""Seconds of work before a bar appears."""


def progress_bar(task: str, unit: str, total: int | None = None) -> "tqdm[NoReturn]":
    """A bar that appears after a second, in a terminal or a notebook, and never in a log file.

    It is plain text in a notebook too, so that it needs no widget.
    """
    from tqdm import tqdm

    in_notebook = "IPython" in sys.modules and hasattr(sys.modules["IPython"].get_ipython(), "kernel")
    return tqdm(
        desc=task,
        unit=f" {unit}",
        unit_scale=unit == "nodes",
        total=total,
        delay=PATIENCE,
        leave=False,
        file=sys.stdout if in_notebook else sys.stderr,  # A notebook paints stderr red.
        disable=False if in_notebook else None,
    )


@contextmanager
def counted(items: Iterable[T], file_name: str, total: int | None, unit: str = "steps") -> Iterator[Iterator[T]]:
    """The steps of an export, counted on a bar as they are used."""

    def counting() -> Iterator[T]:
        for item in items:
            yield item
            bar.update()

    with progress_bar(f"Drawing {file_name}", unit, total) as bar:
        yield counting()
