"""Reads from a recording how α and β moved, and why a node was cut."""

from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event


def moved_limit(update: Event) -> str | None:
    """Which of "α" and "β" an update has changed, if either."""
    alpha, beta = update.node.window_at(update.step - 1)
    if update.alpha != alpha:
        return "α"
    return "β" if update.beta != beta else None


def calls_for_cut(update: Event) -> bool:
    """Whether the test for a cut holds after this update. In a search without cuts, it never does."""
    rules = update.node.recording.cut_rules
    if rules is None or update.alpha is None or update.beta is None:
        return False
    left, right = (update.value, update.beta) if update.node.goal == "max" else (update.alpha, update.value)
    return rules.cuts_at(left, right)


def calls_for_cut_too_late(update: Event) -> bool:
    """Whether the test for a cut holds only after a node's last move, when nothing is left to skip."""
    return update.child == update.node.children[-1] and calls_for_cut(update)


def cause_of_cut(cutoff: Event) -> Node | None:
    """The ancestor that set the limit which the cut node's value has passed. None if that limit is still infinite."""
    for ancestor in reversed(cutoff.node.line):
        has_moved_its_limit = ancestor.window_at(cutoff.step) != ancestor.window_at(ancestor.first)
        if ancestor.role != cutoff.node.role and has_moved_its_limit:
            return ancestor
    return None
