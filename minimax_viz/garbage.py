"""Keeps Python's garbage collector out of the way of work that makes a great many small objects.

It looks for cycles after every few hundred new objects, and so goes through the same ones again and again.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

NEW_OBJECTS = 100_000


@contextmanager
def garbage_collector_paused() -> Iterator[None]:
    """For work that leaves no cycles, as making a tree does."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@contextmanager
def garbage_collector_slowed() -> Iterator[None]:
    """For work that leaves some cycles, as drawing does. They are looked for only after so many `NEW_OBJECTS`."""
    thresholds = gc.get_threshold()
    gc.set_threshold(NEW_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
