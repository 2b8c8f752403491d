"""Reads an outline: a node a line, each indented further than its parent."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from minimax_viz.limits import MAX_LEVELS
from minimax_viz.trees.forms.drafts import Draft, mistake, too_deep
from minimax_viz.trees.forms.keys import FIELD_WORDS
from minimax_viz.trees.forms.labels import quoted_number, read_label
from minimax_viz.trees.forms.lines import Line
from minimax_viz.trees.forms.reading import Reading
from minimax_viz.words import quote


class _Open(NamedTuple):
    """A node whose children are still being read."""

    line: Line
    draft: Draft
    children: list[Draft]


def read_outline(root: Line, rest: Iterable[Line], reading: Reading) -> Draft:
    """The tree whose root is on one line, and whose other nodes follow it."""
    reading.form = "an outline"
    stack = [_Open(root, _node(root), [])]
    for line in rest:
        if not line.indent.startswith(last := stack[-1].line.indent) and not last.startswith(line.indent):
            raise mistake(line.offset, "Tabs and spaces are mixed, so this line's level is unclear. Keep to one.")
        if line.is_below(stack[-1].line):
            _refuse_stray_indent(stack, line)
        else:
            _close_sibling(stack, line)
        if len(stack) > MAX_LEVELS:
            raise too_deep()
        stack.append(_Open(line, _node(line), []))
    while len(stack) > 1:
        _close(stack)
    tree = _finished(stack[0])
    _doubt_title_as_root(root, tree, reading)
    _doubt_fields_as_nodes(tree, reading)
    return tree


def _node(line: Line) -> Draft:
    return read_label(line.unbulleted, line.offset)


def _doubt_title_as_root(line: Line, root: Draft, reading: Reading) -> None:
    """A title with the tree indented below it would add a level, and so swap MAX and MIN."""
    if len(root.children) != 1 or not (child := root.children[0]).children:
        return
    is_named_alike = _name_pattern(root.name) == _name_pattern(child.name) and not line.text.endswith(":")
    if not is_named_alike and not (root.role and child.role):
        doubt_lone_child(line.text, line.offset, reading)


def _name_pattern(name: str | None) -> str:
    """What names such as A and B, or N1 and N2, have in common."""
    return re.sub(r"^[A-Z]$|\d++", "#", name or "")


def doubt_lone_child(root: str, offset: int | None, reading: Reading) -> None:
    """Report a root with one child, which may be only a heading."""
    reading.doubt(
        "lone child",
        offset,
        f"{quote(root)} is read as the root, with one child, so the level below it is the other player's. "
        "If it is a title, remove it or put a # before it.",
    )


def _doubt_fields_as_nodes(root: Draft, reading: Reading) -> None:
    """A line such as "depth: 2" among a node's children is probably none of them."""
    for parent in root.walk():
        names = {child.name for child in parent.children}
        for child in parent.children:
            if child.name and child.name.lower() in FIELD_WORDS and (len(names) > 1 or child.children):
                reading.doubt(
                    "field",
                    child.offset,
                    f"{quote(child.name)} is read as the name of a node. If it is a setting, or a fact about its "
                    "parent, put a # before it or use the full form; otherwise choose another name.",
                )


def _close_sibling(stack: list[_Open], line: Line) -> None:
    """Finish the node that is indented as `line` is, and all below it."""
    while len(stack) > 1 and stack[-1].line.is_below(line):
        _close(stack)
    if line.is_below(stack[-1].line):
        raise mistake(line.offset, f"{quote(line.text)} lines up with no node above it. Indent it as its siblings are.")
    if len(stack) == 1:
        raise mistake(
            line.offset,
            f"{quote(line.text)} is a second root, beside {quote(stack[0].line.text)}. "
            "Indent both below one root, or put a # before a line that is no node.",
        )
    refuse_doubtful_dash(stack[-1].line, line)
    _close(stack)


def _close(stack: list[_Open]) -> None:
    draft = _finished(stack.pop())
    stack[-1].children.append(draft)


def _finished(node: _Open) -> Draft:
    if node.children:
        return node.draft.adopt(node.children)
    if node.draft.value is None:
        raise mistake(
            node.line.offset,
            f"{quote(node.line.text)} is not a number, and has no children. "
            "Write one leaf a line, as 3 or as E: 3, or indent its children below it.",
        )
    return node.draft


def _refuse_stray_indent(stack: list[_Open], line: Line) -> None:
    """One space too many must not turn a leaf into the child of the leaf before it."""
    parent = stack[-1]
    if parent.draft.value is None:
        return
    step = len(line.indent) - len(parent.line.indent)
    usual = len(stack[1].line.indent) - len(stack[0].line.indent) if len(stack) > 1 else step
    if step != usual or not (parent.draft.name or parent.draft.role):
        raise mistake(
            line.offset,
            f"Is {quote(line.text)} a sibling of {quote(parent.line.text)}, or its child? Line siblings up; or "
            "give the parent a name before its estimate, as in B: 4, and indent every level by the same amount.",
        )


def refuse_doubtful_dash(one: Line, other: Line) -> None:
    """Refuse "- 5" beside a sibling without a bullet, where the dash may as well be a minus."""
    for line, sibling in ((one, other), (other, one)):
        if line.text[0] in "-–—" and line.bullet and not sibling.bullet and quoted_number(line.text[1:]) is not None:
            raise mistake(
                line.offset,
                f"Is the dash of {quote(line.text)} a bullet, or a minus? "
                "Give its siblings bullets too, or remove the space after it.",
            )
