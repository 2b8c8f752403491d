"""Reads a tree that is given in several statements: a line for each node, or a dict of edges and one of values."""

import re
from typing import Any

from minimax_viz.progress import Meter
from minimax_viz.trees.forms.adjacency import is_edges_and_values, read_adjacency, read_edges_and_values
from minimax_viz.trees.forms.brackets import BracketReader
from minimax_viz.trees.forms.drafts import Draft, mistake
from minimax_viz.trees.forms.lines import is_wordy, read_lines
from minimax_viz.trees.forms.nested import NestedReader
from minimax_viz.trees.forms.reading import Aside, Reading
from minimax_viz.trees.forms.tokens import BLANK, NOT_BRACKETS
from minimax_viz.words import quote

_SPACE = r"[^\S\n]*+"
_NAME = r"[^\W\d][\w.-]*+"
_HEAD = rf"(?:(?:const|let|var)\ )?(?P<name>{_NAME}){_SPACE}[:=]{_SPACE}"
_STATEMENT = re.compile(rf"(?m)(?:^|;){_SPACE}(?P<head>{_HEAD})(?=[-−+∞\d.\[({{]|inf)")
_NEXT_HEAD = re.compile(rf"(?<![\w.-]){_HEAD}")
_WORD = re.compile(_NAME)
_LIST = re.compile(rf"[:=]{_SPACE}\[([^\]=:]*+)")
_GAP = re.compile(rf"(?:{BLANK}|[;,]|```|~~~)++")


def first_statement(text: str) -> int | None:
    """Where the statements start, if the text is such: there are two dicts, or one list names another's node."""
    statements = list(_STATEMENT.finditer(text))
    if len(statements) < 2:
        return None
    lines_above = read_lines(text[: statements[0].start("head")], [])
    if any("{" in line.text for line in lines_above):  # They are the keys of one JavaScript object.
        return None
    dicts = [each for each in statements if text.startswith("{", each.end())]
    return _first_of_two_dicts(dicts) if dicts else _first_node(statements, text)


def _first_of_two_dicts(dicts: list[re.Match[str]]) -> int | None:
    are_assigned = len(dicts) > 1 and all("=" in each["head"] for each in dicts)
    return dicts[0].start("head") if are_assigned else None


def _first_node(statements: list[re.Match[str]], text: str) -> int | None:
    """Where the first parent or child stands. A line such as "Week: 4" above them all is a title."""
    uncommented = NOT_BRACKETS.sub(_keep_string, text)
    children = {word for inside in _LIST.findall(uncommented) for word in _WORD.findall(inside)}
    if not any(each["name"] in children for each in statements):
        return None
    nodes = children | {each["name"] for each in statements if text[each.end()] == "["}
    return next(each.start("head") for each in statements if each["name"] in nodes)


def _keep_string(string_or_comment: re.Match[str]) -> str:
    return "" if string_or_comment[0].startswith(("#", "/")) else string_or_comment[0]


def read_statements(start: int, reading: Reading) -> Draft:
    """The tree in the statements from `start` on."""
    text = reading.text
    for line in read_lines(text[:start], []):
        if not is_wordy(line.unbulleted) or "[" in line.text.partition(":")[2]:
            raise mistake(line.offset, f"{quote(line.text)} is neither a title nor a node. Write one as a: [b, c].")
        reading.titles.append(Aside(line.text, line.offset))
    brackets = BracketReader(text, {each["name"] for each in _NEXT_HEAD.finditer(text, start)})
    entries, offsets, estimates = _entries(start, brackets)
    with Meter("Reading the tree", "nodes") as meter:
        reader = NestedReader(reading, brackets.offsets, meter)
        if is_edges_and_values(entries):
            reading.form = "a dict of edges and a dict of values"
            return read_edges_and_values(entries, reader)
        _refuse_more_than_edges_and_values(entries, offsets)
        reading.form = "a line for each node"
        return read_adjacency(entries, offsets, estimates, reader)


def _refuse_more_than_edges_and_values(entries: dict[str, Any], offsets: dict[str, int | None]) -> None:
    dicts = {name: entry for name, entry in entries.items() if isinstance(entry, dict)}
    if is_edges_and_values(dicts):
        other = next(name for name in entries if name not in dicts)
        raise mistake(offsets[other], f"{quote(other)} is neither the edges nor the values. Put a # before it.")


def _entries(start: int, brackets: BracketReader) -> tuple[dict[str, Any], dict[str, int | None], dict[str, Any]]:
    """By name: what each statement gives, where it stands, and any value that is given besides a node's children."""
    text = brackets.text
    entries: dict[str, Any] = {}
    offsets: dict[str, int | None] = {}
    estimates: dict[str, Any] = {}
    while start < len(text):
        if not (head := _NEXT_HEAD.match(text, start)):
            extra = quote(text[start : start + 40].partition("\n")[0])
            raise mistake(start, f"{extra} is no node. Write one a line, as a: [b, c] or b = 4, or put a # before it.")
        name = head["name"]
        entry, _, end = brackets.read_item(head.end())
        if name in entries:
            if name in estimates or isinstance(entry, list) == isinstance(entries[name], list):
                raise mistake(start, f"{quote(name)} is given twice. Keep one.")
            entry, estimates[name] = (entry, entries[name]) if isinstance(entry, list) else (entries[name], entry)
        entries[name], offsets[name] = entry, start
        start = gap.end() if (gap := _GAP.match(text, end)) else end
    return entries, offsets, estimates
