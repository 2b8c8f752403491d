"""Tells the root of a tree from a heading that has the tree below it."""

import re
from dataclasses import replace

from minimax_viz.trees.forms.drafts import Draft, mistake
from minimax_viz.trees.forms.reading import Aside, Reading
from minimax_viz.words import quote

TREE_WORDS = ("tree", "game_tree", "gametree", "game", "leaves", "leaf_values", "values", "utilities", "scores")
"""What people call a whole tree, and hardly ever its root."""


def without_headings(top: Draft, reading: Reading) -> Draft:
    """The true root. A heading that was taken for one would add a level, and so swap MAX and MIN."""
    while _is_heading(top):
        [child] = top.children
        words = " ".join(filter(None, [top.role and top.role.upper(), top.name]))
        as_root = "If it is a root with one child, give both their roles, as in A (max) and B (min)."
        if top.role and not top.name:
            question = f"Is {quote(words)} a root with one child, or does it say who starts?"
            raise mistake(top.offset, f"{question} {as_root} If not, give its role to the child, and remove it.")
        reading.titles.append(Aside(words, top.offset))
        if words.lower() not in TREE_WORDS:
            message = f"{quote(words)} is read as a title, and what is below it as the whole tree. {as_root}"
            reading.doubt("title", top.offset, f"{message} If it is a title, remove it or put a # before it.")
        top = child
    return replace(top, name=None) if top.children and (top.name or "").lower() in TREE_WORDS else top


def _is_heading(top: Draft) -> bool:
    """Whether this has one inner node below it, and is not labelled as that one is."""
    if len(top.children) != 1 or not (child := top.children[0]).children:
        return False
    if not (child.name or child.role) or (top.role and child.role):
        return False
    return _name_pattern(top.name) != _name_pattern(child.name)


def _name_pattern(name: str | None) -> str:
    """What names such as A and B, or N1 and N2, have in common."""
    return re.sub(r"^[A-Za-z]$|\d++", "#", name or "")
