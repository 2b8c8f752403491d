"""Reads an outline: a node a line, each indented further than its parent."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from minimax_viz.games.numbers import read_number
from minimax_viz.limits import MAX_LEVELS
from minimax_viz.trees.forms.drafts import Draft, Payoff, mistake, too_deep
from minimax_viz.trees.forms.lines import Line
from minimax_viz.words import quote

_ROLE = re.compile(r"(?i:^(max|min|chance)$|[(\[](max|min|chance)[)\]])|(?:^|(?<=\s))(MAX|MIN|CHANCE)(?=\s|$)")
_PROBABILITY = re.compile(r"\bp\ ?=\ ?[\d.]|\d\ ?%|(?:^|[(\[])(?:0?\.\d++|\d++/\d++)(?:$|[)\]\s])")


class _Open(NamedTuple):
    """A node whose children are still being read."""

    line: Line
    draft: Draft
    children: list[Draft]


def read_outline(root: Line, rest: Iterable[Line]) -> Draft:
    """The tree whose root is on one line, and whose other nodes follow it."""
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
    return _finished(stack[0])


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


def _node(line: Line) -> Draft:
    """What one line says: a value, a name, or a name and a value. The name may hold a role."""
    text = line.text[len(line.bullet) :]
    if (value := _value(text)) is not None:
        return Draft(value, line.offset)
    split = max(text.rfind(":"), text.rfind("="))
    value = _value(text[split + 1 :]) if split > 0 else None
    name = (text.removesuffix(":") if value is None else text[:split]).strip()
    if _PROBABILITY.search(name):
        raise mistake(
            line.offset,
            f"Is {quote(name)} a name, or does it give a probability? An outline has none: "
            "write the tree in the full form, with 'probability', or choose another name.",
        )
    draft = Draft(value, line.offset)
    if role := _ROLE.search(name):
        draft.role = role[0].strip("()[]").lower()
        name = f"{name[: role.start()].strip()} {name[role.end() :].strip()}"
    name = name.strip()
    draft.name = (name[1:-1] if re.fullmatch(r"""["'“‘].*["'”’]""", name) else name).strip() or None
    return draft


def _value(text: str) -> float | Payoff | None:
    """A number, or a payoff in round brackets."""
    text = text.strip()
    if not (text.startswith("(") and text.endswith(")")):
        return quoted_number(text)
    entries = [read_number(entry) for entry in text[1:-1].split("," if "," in text else None)]
    numbers = tuple(entry for entry in entries if entry is not None)
    return numbers if len(numbers) == len(entries) > 1 else None


def quoted_number(text: str) -> float | None:
    """The number that text spells, with or without quotes around it."""
    return read_number(text.strip().strip("\"'“”‘’"))
