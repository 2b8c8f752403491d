"""`exercise`: a tree to trace by hand, on paper or in the browser."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from minimax_viz.api.run import chosen_rules
from minimax_viz.api.search import DepthFirstSearch
from minimax_viz.api.searches import DEPTH_FIRST
from minimax_viz.console import fit_for_console
from minimax_viz.errors import InputError, checks_options, one_of, whole_number, yes_or_no
from minimax_viz.exercises.answers import AnswerReader
from minimax_viz.exercises.assignment import Assignment, SheetQuestion
from minimax_viz.exercises.grade import Grade, grade_answers
from minimax_viz.exercises.seeded_trees import Solver, generate, lacking, read_needs
from minimax_viz.export.notebook import Interactive
from minimax_viz.games.position import NodeId, Position
from minimax_viz.trees.tree import Tree, down_to
from minimax_viz.varying.vary import Cases, vary
from minimax_viz.words import listing, quote

if TYPE_CHECKING:
    from minimax_viz.export.player.player import Player

USUAL_DEPTH, USUAL_BRANCHING = 3, 2
OTHER_TREES = 3
"""How many more seeds a practice page has ready."""


@checks_options
def exercise(
    tree: Any = None,
    *,
    algorithm: str = "alphabeta",
    depth: int | None = None,
    branching: int | None = None,
    seed: int | None = None,
    needs: Iterable[str] = (),
    prune_on_equal: bool | None = None,
    update_first: bool | None = None,
    fail_soft: bool = True,
    unknown: NodeId | str | None = None,
) -> Exercise:
    """An exercise on a given tree, or on one that is made from a seed.

    Parameters
    ----------
    tree
        Anything that `Tree` accepts. Without one, a tree of this `depth` and `branching` is made: by default, 3 and 2.
    depth
        With a tree, it is the search's limit. The nodes at that depth need estimates, which the sheet then shows.
    seed
        With the same options, it gives the same tree on every machine and in every release. By default, a new one.
    needs
        What alpha-beta must meet in the tree: "cutoff", "cut at MAX", "cut at MIN", "deep cutoff" or "tie".
    unknown
        A leaf, by id or name. It becomes x, and the question is "for which x?", as `vary` answers it.

    Examples
    --------
    >>> print(exercise([[3, 5], [2, 9]]).grade(value=3, pruned=["G"]))
    Correct.
    """
    if str(algorithm).lower() == "mcts":
        raise InputError(
            f"Random play cannot be traced by hand, so mcts has no exercise. Use {listing(DEPTH_FIRST, 'or')}."
        )
    algorithm = one_of("algorithm", algorithm, DEPTH_FIRST)
    rules: dict[str, Any] = {"prune_on_equal": prune_on_equal, "update_first": update_first, "fail_soft": fail_soft}
    wanted = read_needs(needs)
    if unknown is not None and wanted:
        raise InputError("needs are about one search, and with an unknown there is one for each case. Leave them out.")
    if algorithm != "alphabeta" and (wanted or not all(chosen_rules(rules).values())):
        raise InputError(f"{listing(['needs', *rules])} are about cuts, which {algorithm} does not make.")
    if unknown is not None and not chosen_rules(rules).get("fail_soft", True):
        raise InputError("The cases of an unknown are worked out fail-soft. Leave out fail_soft=False, or the unknown.")
    solve = partial(DEPTH_FIRST[algorithm], **(rules if algorithm == "alphabeta" else {}))

    if tree is None:
        made = _from_seed(algorithm, solve, depth, branching, seed, wanted)
    elif seed is not None:
        raise InputError("A seed makes a tree, and a tree was given. Leave one of them out.")
    elif branching is not None:
        raise InputError(
            "branching is for a tree that is made, and a tree was given. Leave it out; or for a flat list of leaves, "
            "give Tree.from_leaves(leaves, branching)."
        )
    else:
        made = _from_tree(tree, solve, depth, wanted)
    if unknown is None:
        return made
    searched = made.tree if tree is None or depth is None else down_to(made.tree, depth)
    cases = vary(searched, unknown, algorithm, prune_on_equal=prune_on_equal, update_first=update_first)
    assignment = Assignment(cases[0].search, made.seed, made._assignment.recipe, variation=cases._variation)
    return Exercise(made.tree, solve, assignment)


class Exercise(Interactive):
    """A tree and the search to trace on it. As a notebook cell's last line, it is practice that explains mistakes.

    If one leaf is an unknown, x, the cell shows the question and then each case instead.
    """

    def __init__(self, tree: Tree, solve: Solver, assignment: Assignment) -> None:
        self._tree = tree
        self._solve = solve
        self._assignment = assignment
        self._solution = Cases(assignment.variation) if assignment.variation else assignment.solution

    @property
    def tree(self) -> Tree:
        """The tree to work through."""
        return self._tree

    @property
    def seed(self) -> int | None:
        """The seed that gives this tree again, with the same options. None if the tree was given."""
        return self._assignment.seed

    @property
    def solution(
        self,
    ) -> DepthFirstSearch | Any:  # With `Cases` for `Any`, a type checker would refuse `solution.value`.
        """The search, done right; or, with an unknown, the cases as `vary` gives them."""
        return self._solution

    @checks_options
    def grade(
        self,
        *,
        value: Any = None,
        best_move: Any = None,
        values: Mapping[Any, Any] | None = None,
        windows: Mapping[Any, Any] | None = None,
        pruned: Iterable[Any] | None = None,
        leaves: Iterable[Any] | None = None,
        strict: bool = True,
    ) -> Grade:
        """Judge the answers that are given, and explain each mistake. A node is its id or its name.

        Parameters
        ----------
        value, best_move
            The root's value and its best move.
        values
            What nodes return: a number, or with its sign, as in "≤2".
        windows
            The last (α, β) of nodes.
        pruned
            The topmost skipped nodes, their edges as in "C→I", or the skipped leaves. A leaf may be given by its value,
            if no other has it.
        leaves
            The leaves that are read, in order, by name or by value.
        strict
            With False, an answer that is blank or cannot be read is a mistake, and not an error.
        """
        search = self._solution
        if isinstance(search, Cases):
            raise InputError(
                "grade judges one search, and the answer to this exercise is a table of cases. "
                "Compare with print(exercise.solution), or with its key."
            )
        keywords = {
            "value": value,
            "best_move": best_move,
            "values": values,
            "windows": windows,
            "pruned": pruned,
            "leaves": leaves,
        }
        given = {kind: answer for kind, answer in keywords.items() if answer is not None}
        strict = yes_or_no("strict", strict)
        if windows is not None and not search._recording.cut_rules:
            raise InputError(f"{search._narrator.title} has no α and β. Leave windows out.")
        answers = AnswerReader(search._recording, strict=strict).read(given)
        if answers.is_empty():
            raise InputError(f"There is nothing to grade. Give {listing(keywords, 'or')}.")
        return grade_answers(search, self._solve, answers)

    def show(self, **look: Any) -> Player:
        """The practice, for a notebook cell's last line."""
        from minimax_viz.exercises.handouts import practice

        return practice(self._assignment, look)

    def save(
        self,
        path: str | PathLike[str],
        *,
        key: str | PathLike[str] | None = None,
        instructions: str | None = None,
        ask: Iterable[str] | None = None,
        **look: Any,
    ) -> Path:
        """Write the practice as `.html`, or a worksheet as `.pdf`, `.png` or `.svg`; and the answers to `key`.

        Parameters
        ----------
        instructions
            Your own words for the task, in place of the sheet's.
        ask
            Which blanks the sheet has: any of "values", "windows", "pruned" and "leaves". By default, the first
            three, as far as the search has them.
        """
        from minimax_viz.exercises.handouts import save_all

        return save_all([self._assignment], path, key, SheetQuestion.of(instructions, ask), look)[0]

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        return self.show()._repr_mimebundle_(include, exclude)

    def __repr__(self) -> str:
        return fit_for_console(f"<{self._assignment.title}: {self._tree!r}>")


# Where the tree comes from


def _from_tree(given: Any, solve: Solver, depth: int | None, needs: list[str]) -> Exercise:
    if depth is not None:
        solve = partial(solve, depth=whole_number("depth", depth, 1))
    if not isinstance(given, Tree) and isinstance(given, Position):
        raise InputError(f"An exercise needs a tree that is written out, such as [[3, 5], [2, 9]], not {quote(given)}.")
    tree = Tree(given)
    if unmet := lacking(tree, solve, needs):
        raise InputError(f"This tree has no {listing(map(quote, unmet), 'or')}. Leave out the tree, or the needs.")
    solution = solve(tree)
    # The search itself needs no estimate where it cuts, but a gap on the sheet would give that cut away.
    if gaps := [node.name for node in solution._recording.root.walk() if node.leaf and node.score is None]:
        raise InputError(f"With depth={depth}, the sheet needs an estimate for {listing(gaps, most=8)}. Give a value.")
    return Exercise(tree, solve, Assignment(solution))


def _from_seed(
    algorithm: str, solve: Solver, depth: int | None, branching: int | None, seed: int | None, needs: list[str]
) -> Exercise:
    seed = 1000 + secrets.randbelow(999_000) if seed is None else whole_number("seed", seed, 0)
    depth = USUAL_DEPTH if depth is None else whole_number("depth", depth, 1)
    branching = USUAL_BRANCHING if branching is None else whole_number("branching", branching, 2)
    recipe = f"depth={depth}, branching={branching}" + (f", needs={needs}" if needs else "")
    tree_from_seed = partial(generate, algorithm, solve, depth, branching, needs=needs)
    tree = tree_from_seed(seed)
    others = partial(_from_next_seeds, tree, seed, tree_from_seed, solve)
    return Exercise(tree, solve, Assignment(solve(tree), seed, recipe, others))


def _from_next_seeds(tree: Tree, seed: int, tree_from_seed: Callable[[int], Tree], solve: Solver) -> list[Assignment]:
    """More practice, from the next few seeds. A seed that gives no tree, or repeats a tree, is passed over."""
    seeds = {tree: seed}
    for later_seed in range(seed + 1, seed + 1 + OTHER_TREES):
        with suppress(InputError):
            seeds.setdefault(tree_from_seed(later_seed), later_seed)
    del seeds[tree]
    return [Assignment(solve(other), other_seed) for other, other_seed in seeds.items()]
