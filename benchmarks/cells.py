"""The wait for a notebook's cell, beside the same work in an earlier release. That is taken from git's history."""

import gc
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Work, measure, measure_by_turns, report

RELEASE = "8d556fb"
ROOT = Path(__file__).parent.parent
CELLS = {
    "nine leaves": lambda mv: mv.alphabeta([[3, 12, 8], [2, 4, 6], [14, 5, 2]]),
    "121 nodes": lambda mv: mv.alphabeta(mv.Tree.random(4, 3, seed=1)),
    "Othello to depth 4": lambda mv: mv.alphabeta(mv.Othello.from_moves("f5 d6 c3 d3 c4 f4 c5 b3 c2 e6"), 4),
}


def cell(name: str, source: str) -> Work:
    """Search and make the output, with the package in the folder `source`, in a process that has drawn another tree."""
    sys.path.insert(0, source)
    import minimax_viz as mv

    assert Path(mv.__file__).is_relative_to(source)
    mv.minimax([[1, 7], [9, 0]])._repr_mimebundle_()
    gc.collect()  # The imports leave a full collection due, which would fall on whichever work came next.
    return lambda folder: (folder / "output").write_text("".join(CELLS[name](mv)._repr_mimebundle_().values()))


def edit() -> Work:
    """An editor's answer to a new value for one of 27 leaves."""
    import minimax_viz as mv

    widget = mv.edit(mv.Tree.random(3, 3, seed=1))._widget()
    return lambda folder: widget.receive({"action": "value", "node": "0/0/0/", "value": "21"})


def main() -> None:
    """Print the figures."""
    print(f"A cell's player of alpha-beta, beside that of {RELEASE}")
    with TemporaryDirectory() as release:
        archive = subprocess.run(["git", "archive", RELEASE, "minimax_viz"], cwd=ROOT, capture_output=True, check=True)
        subprocess.run(["tar", "-x", "-C", release], input=archive.stdout, check=True)
        for name in CELLS:
            then, now = measure_by_turns([(cell, name, release), (cell, name, str(ROOT))], runs=11)
            report(f"{name}, then (baseline)", then)
            report(f"{name}, now", now, f"{then.seconds / now.seconds:.2f} times as fast")
    report("an editor's answer, 27 leaves", measure(edit, runs=5))
