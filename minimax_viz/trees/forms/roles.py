"""The roles that a tree implies without giving them: by that of its root, or by the names of its nodes."""

import re

from minimax_viz.trees.forms.drafts import Draft
from minimax_viz.trees.forms.labels import besides_roles, roles_mentioned
from minimax_viz.trees.forms.reading import MIN_STARTS, Reading
from minimax_viz.trees.forms.starter import SAYS_MIN_STARTS
from minimax_viz.words import quote

MAX_STARTS = ("max", "min")


def roles_of_levels(root: Draft, reading: Reading) -> tuple[str, str]:
    """Whose the levels are if nothing says. Whoever writes only that the root is MIN expects the rest to follow suit.

    A saved tree whose root is MIN has the role of every inner node, and leaves out those of leaves as if MAX started.
    """
    if not root.children or (root.role or role_of_named_node(root, "max", reading)) != "min":
        return MAX_STARTS
    may_be_max = any(child.children and child.role in (None, "max") for child in root.children)
    if not may_be_max or all(draft.role for draft in root.walk() if draft.children):
        return MAX_STARTS
    reading.doubt(
        "role",
        root.offset,
        "The root is MIN, so the levels are taken to alternate from MIN. To confirm that, give roles=('min', 'max'). "
        "For any other order, give that, or write every inner node's role.",
    )
    return MIN_STARTS


def role_of_named_node(draft: Draft, role_of_level: str, reading: Reading) -> str:
    """The role of an inner node that is given none. A name such as "Minimiser" or "min2" is one, but not "min cost"."""
    mentioned = roles_mentioned(name := draft.name or "")
    if not mentioned or role_of_level in mentioned:
        return role_of_level
    is_only_role = re.fullmatch(r"[^\W\d]?\d*+", besides_roles(name)) or SAYS_MIN_STARTS.search(name)
    role = mentioned[0] if is_only_role and not _may_be_saved(draft, reading) else role_of_level
    reading.doubt(
        "role",
        draft.offset,
        f"The node named {quote(name)} is read as {role.upper()}, by its {'level' if role == role_of_level else 'name'}"
        ". To say what it is, write A (min) in an outline, or use the key 'role'; or give every level's, as in "
        "roles=('min', 'max').",
    )
    return role


def _may_be_saved(draft: Draft, reading: Reading) -> bool:
    """Whether `Tree.save` may have written this node. It leaves out a role that the level gives, whatever the name."""
    return reading.form != "YAML" and all(each.is_full_form for each in (draft, *draft.children))
