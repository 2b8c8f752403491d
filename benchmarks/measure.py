"""Runs one piece of work in a fresh process, so that its caches are empty and its peak memory is its own."""

import resource
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

Work = Callable[[Path], object]
"""It is given an empty folder for the files that it writes."""


class Cost(NamedTuple):
    """What some work took."""

    seconds: float
    """CPU time, without imports and preparation."""
    megabytes: float
    """The peak memory of the whole process."""
    kilobytes: float
    """The size of the files written."""

    def __str__(self) -> str:
        files = f" {self.kilobytes:8,.0f} kB written" if self.kilobytes else ""
        return f"{self.seconds:7.2f} s {self.megabytes:6.0f} MB peak{files}"


def measure(prepare: Callable[..., Work], *arguments: object, runs: int = 3) -> Cost:
    """The cost of the work that `prepare(*arguments)` returns: that of the run with the median time."""
    return measure_by_turns([(prepare, *arguments)], runs)[0]


def measure_by_turns(works: Sequence[tuple[Any, ...]], runs: int) -> list[Cost]:
    """`measure` for several tuples of its arguments. They take turns, so that a change in the load meets them all."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        rounds = [[pool.submit(_once, work[0], work[1:]).result() for work in works] for _ in range(runs)]
    return [sorted(costs)[runs // 2] for costs in zip(*rounds, strict=True)]


def load_drawing() -> None:
    """Import all that drawing needs, so that the work does not pay for it."""
    for module in ("export.gif", "export.player.player", "scenes.search"):
        import_module(f"minimax_viz.{module}")
    for module in ("networkx", "tqdm", "PIL.GifImagePlugin", "PIL.PngImagePlugin"):
        import_module(module)


def report(name: str, cost: Cost, remark: str = "") -> None:
    """Print one row."""
    print(f"  {name:<42}{cost!s:<47}{remark}".rstrip(), flush=True)


def _once(prepare: Callable[..., Work], arguments: tuple[object, ...]) -> Cost:
    work = prepare(*arguments)
    with TemporaryDirectory() as folder:
        start = time.process_time()
        work(Path(folder))
        seconds = time.process_time() - start
        size = sum(file.stat().st_size for file in Path(folder).iterdir())
    return Cost(seconds, _peak_bytes() / 1e6, size / 1e3)


def _peak_bytes() -> int:
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    # On Linux, that figure would start from the peak of the process that started this one.
    return 1024 * int(Path("/proc/self/status").read_text(encoding="utf-8").partition("VmHWM:")[2].split()[0])
