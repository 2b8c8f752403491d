"""What making and reading a tree costs, beside searching it, at a usual size and at ten times that."""

import json
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import minimax_viz as mv
from benchmarks.measure import Work, measure_by_turns, report

DEPTH = 4
BRANCHINGS = (12, 22)
"""They give 22,621 nodes, and 245,411."""
DOT_BRANCHINGS = (4, 7)
"""pydot is slow, so its trees are smaller: 341 nodes, and 2,801."""
BINARY_DEPTHS = (15, 18)
"""A binary tree costs most for its size, since half of its nodes are inner ones."""


def searched(depth: int, branching: int) -> Work:
    """Minimax on a tree that is already made."""
    import_module("tqdm")
    tree = mv.Tree.random(depth, branching, seed=1)
    return lambda folder: mv.minimax(tree)


def nothing(depth: int, branching: int) -> Work:
    """No work, which shows the memory of a process without a tree."""
    import_module("tqdm")
    return lambda folder: None


def random(depth: int, branching: int) -> Work:
    """`Tree.random`."""
    import_module("tqdm")
    return lambda folder: mv.Tree.random(depth, branching, seed=1)


def from_lists(depth: int, branching: int) -> Work:
    """`Tree` of nested lists."""
    lists = mv.Tree.random(depth, branching, seed=1).to_list()
    return lambda folder: mv.Tree(lists)


def read(depth: int, branching: int, write: Callable[[Any], str], suffix: str) -> Work:
    """`Tree.load` of a file in one form."""
    for module in ("bs4", "networkx", "pydot", "tqdm", "yaml"):
        import_module(module)
    text = write(mv.Tree.random(depth, branching, seed=1).to_list())

    def work(folder: Path) -> None:
        (path := folder / f"tree{suffix}").write_text(text, encoding="utf-8")
        mv.Tree.load(path)
        path.unlink()

    return work


def outline(lists: Any, indent: str = "") -> str:
    """Nested lists as an outline."""
    if not isinstance(lists, list):
        return f"{indent}{lists}\n"
    return f"{indent}N\n" + "".join(outline(child, indent + "  ") for child in lists)


def yaml(lists: Any) -> str:
    """Nested lists as YAML, an item a line."""
    return str(import_module("yaml").dump(lists))


def dot(lists: Any) -> str:
    """Nested lists as DOT."""

    def statements(node: Any, name: str) -> str:
        if not isinstance(node, list):
            return f"{name} [label={node}];\n"
        below = {f"{name}_{index}": child for index, child in enumerate(node)}
        return "".join(f"{name} -> {child};\n{statements(below[child], child)}" for child in below)

    return f"digraph {{\n{statements(lists, 'n')}}}"


def compare(depth: int, branching: int, works: dict[str, tuple[Any, ...]]) -> None:
    """Print the cost of each way to make one tree, beside that of searching it."""
    nodes = sum(branching**level for level in range(depth + 1))
    print(f"{nodes:,} nodes, with branching {branching}")
    everything = [(nothing,), (searched,), *works.values()]
    idle, baseline, *costs = measure_by_turns([(work[0], depth, branching, *work[1:]) for work in everything], runs=3)
    report("minimax on it (baseline)", baseline)
    for name, cost in zip(works, costs, strict=True):
        size = f", {(cost.megabytes - idle.megabytes) * 1e6 / nodes:.0f} bytes a node" if name == "Tree.random" else ""
        report(name, cost, f"{cost.seconds / baseline.seconds:.2f} times the time{size}")


def main() -> None:
    """Print the figures."""
    made = {"Tree.random": (random,), "nested lists": (from_lists,)}
    files = {
        "a file of brackets": (read, json.dumps, ".json"),
        "an outline": (read, outline, ".txt"),
        "YAML": (read, yaml, ".yaml"),
    }
    for branching in BRANCHINGS:
        compare(DEPTH, branching, made | files)
    for depth in BINARY_DEPTHS:
        compare(depth, 2, made)
    for branching in DOT_BRANCHINGS:
        compare(DEPTH, branching, {"DOT": (read, dot, ".dot")})
