"""A 1280x720 GIF and a PDF of a 3x3x3 tree, beside the way that people usually write one."""

from importlib import import_module
from pathlib import Path

import minimax_viz as mv
from benchmarks.measure import Work, load_drawing, measure, measure_by_turns, report

TREE = mv.Tree.random(3, 3, seed=1)


def ours(motion: bool, steps: slice | None = None, tree: mv.Tree = TREE) -> Work:
    """Search, lay out, draw and save."""
    load_drawing()
    return lambda folder: mv.minimax(tree).save(folder / "a.gif", pace="step", motion=motion, step=steps)


def clear_and_redraw() -> Work:
    """The same steps, redrawn from nothing and saved by `PillowWriter`."""
    from matplotlib.animation import PillowWriter

    from benchmarks.baseline import animation

    search = mv.minimax(TREE)
    frames = animation(search, list(range(len(search.steps))))
    return lambda folder: frames.save(folder / "a.gif", PillowWriter(fps=1))


def our_pdf() -> Work:
    """Search, lay out, draw and save."""
    load_drawing()
    import_module("minimax_viz.export.pdf")
    return lambda folder: mv.minimax(TREE).save(folder / "a.pdf")


def redrawn_pdf() -> Work:
    """The same steps, redrawn from nothing and saved by `PdfPages`."""
    from matplotlib.backends.backend_pdf import PdfPages

    from benchmarks.baseline import drawing

    search = mv.minimax(TREE)
    figure, draw = drawing(search)

    def work(folder: Path) -> None:
        with PdfPages(folder / "a.pdf") as pdf:
            for number in range(len(search.steps)):
                draw(number)
                pdf.savefig(figure)

    return work


def main() -> None:
    """Print the figures."""
    gifs = {"a frame a step": (ours, False), "with motion": (ours, True)}
    for kind, baseline, works in (("GIF", clear_and_redraw, gifs), ("PDF", redrawn_pdf, {"a page a step": (our_pdf,)})):
        print(f"{kind} of a 3x3x3 tree, 1280x720, {len(mv.minimax(TREE).steps)} steps")
        theirs, *costs = measure_by_turns([(baseline,), *works.values()], runs=5)
        report("clear and redraw (baseline)", theirs)
        for name, cost in zip(works, costs, strict=True):
            report(name, cost, f"{theirs.seconds / cost.seconds:.1f} times as fast")
    print("Ten times the frames: GIF of a 3x3x3x3x3 tree, with motion")
    large = mv.Tree.random(5, 3, seed=1)
    short, long = (measure(ours, True, slice(steps), large) for steps in (40, 400))
    report("40 steps (baseline)", short)
    ratios = f"{long.seconds / short.seconds:.1f} times the time, {long.megabytes / short.megabytes:.2f} the memory"
    report("400 steps", long, ratios)
