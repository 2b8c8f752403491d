"""The tree that is being edited, its search, and the way back."""

from collections.abc import Callable
from inspect import signature
from typing import Any
from warnings import catch_warnings

from minimax_viz.api.run import first_chance_node
from minimax_viz.api.searches import DEPTH_FIRST
from minimax_viz.editing.captions import what_changed
from minimax_viz.editing.edits import Edit, take_up
from minimax_viz.errors import InputError, InputWarning
from minimax_viz.record.rules import CutRules
from minimax_viz.scenes.look import OPTIONS
from minimax_viz.trees.tree import Tree, as_text, has_payoffs


class Workbench:
    """Searches and draws each new tree before it takes it up, so a change that fails leaves all as it was."""

    def __init__(self, tree: Tree, algorithm: str, options: dict[str, Any]) -> None:
        self._look = {"code": False} | {name: given for name, given in options.items() if name in OPTIONS}
        self._options = {name: given for name, given in options.items() if name not in OPTIONS}
        self._search_and_draw(tree, algorithm, self._options)
        self.last_edit = take_up(tree)
        self.news = ""
        """What the last edit did to the search."""
        self.history: list[tuple[Edit, str]] = []
        """For each change, the edit and the algorithm that undo it."""
        self.watchers: list[Callable[[], None]] = []

    def change(self, edit: Edit, algorithm: str | None = None) -> None:
        """Go on with a new tree, or a new algorithm."""
        old_tree, old_algorithm = self.tree, self.algorithm
        self._search_again(edit, algorithm or self.algorithm)
        if (self.tree, self.algorithm) != (old_tree, old_algorithm):
            way_back = {old: new for new, old in edit.old_ids.items()}
            self.history.append((Edit(old_tree, edit.old_ids.get(edit.selected, ()), way_back), old_algorithm))
        self._tell_watchers()

    def undo(self) -> None:
        """Take back the last change."""
        if not self.history:
            raise InputError("There is nothing to undo.")
        self._search_again(*self.history[-1])
        self.history.pop()
        self._tell_watchers()

    def _search_again(self, edit: Edit, algorithm: str) -> None:
        before = self.search._narrator
        with catch_warnings(action="ignore", category=InputWarning):  # The first search gave those about the options.
            self._search_and_draw(edit.tree, algorithm, _options_for(algorithm, self._options))
        self.last_edit, self.news = edit, what_changed(before, self.search._narrator, edit.old_ids)

    def _search_and_draw(self, tree: Tree, algorithm: str, options: dict[str, Any]) -> None:
        search = DEPTH_FIRST[algorithm](tree, **options)
        player, text = search.show(step=-1, **self._look), as_text(tree)
        self.tree, self.algorithm, self.search, self.player, self.text = tree, algorithm, search, player, text

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()


def algorithms_for(tree: Tree) -> list[str]:
    """The algorithms that suit a kind of tree, the most usual first."""
    if has_payoffs(tree):
        return ["maxn", "paranoid"]
    if first_chance_node(tree):
        return ["expectiminimax", "expectimax"]
    return ["alphabeta", "minimax", "negamax", "expectimax"]


def _options_for(algorithm: str, options: dict[str, Any]) -> dict[str, Any]:
    """Those of the user's options that an algorithm takes. Rules for cuts are only for one that makes cuts."""
    takes = set(signature(DEPTH_FIRST[algorithm]).parameters)
    if "prune" in takes and not options.get("prune"):
        takes -= set(CutRules._fields)
    return {name: given for name, given in options.items() if name in takes}
