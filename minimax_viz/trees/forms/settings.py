"""Looks again at the words that were passed over, in case they say who starts or how to read the leaves."""

import re

from minimax_viz.trees.forms.drafts import Draft
from minimax_viz.trees.forms.labels import roles_mentioned
from minimax_viz.trees.forms.lines import read_lines
from minimax_viz.trees.forms.reading import Aside, Reading
from minimax_viz.words import quote

_STARTS = r"(?:(?:is\ )?(?<!move\ )to\ (?:move|play)|starts|begins|(?:moves|goes|plays|is)\ first)\b"
_SAYS_WHO_STARTS = re.compile(rf"(?i)\b{_STARTS}|['’]s\ turn\b")
_SAYS_MAX_STARTS = re.compile(rf"(?i)\bmax\w*+\ {_STARTS}|\broot\ (?:node\ )?is\ (?:a\ )?max\b")
_DENIAL = re.compile(r"(?i)\b(?:second|last|not|false)\b|[:=]\ ?0\b")
"""As in "MAX moves second" or "maximizing = False"."""
_ROOT_OR_CHANCE = re.compile(r"(?i)\b(?:root|chance)\b")
_MANY_PLAYERS = re.compile(r"(?i)\b(?:[3-9]|three|four)[- ]players?\b|players\W++[3-9]")
_LEVELS = re.compile(r"(?i)\bbranching\D{0,12}\d|\b(?:depth|ply|plies)\W{0,3}[2-9]|\b(?:binary|ternary)\b")
"""Words that say that the tree has more than one level."""


def doubt_settings(root: Draft, reading: Reading, knows_who_starts: bool) -> None:
    """Report words that say who starts, or how to read the leaves, where neither the tree nor an option does."""
    asides = [*reading.titles, *reading.notes, *_comments_on_whole_tree(reading)]
    asides = [line for aside in asides for line in _each_line(aside)]
    if not asides:
        return
    mentions_chance = any("chance" in roles_mentioned(text) for text, _ in asides)
    lacks_chance = mentions_chance and not any(draft.role == "chance" for draft in root.walk())
    mentions_players = any(_MANY_PLAYERS.search(text) for text, _ in asides)
    lacks_payoffs = mentions_players and not any(isinstance(draft.value, tuple) for draft in root.walk())
    is_flat = root.size == 1 + len(root.children)
    for text, offset in asides:
        passed_over = f"{quote(text)} is passed over"
        if not knows_who_starts and _may_deny_that_max_starts(text):
            advice = "To let MIN start, give roles=('min', 'max'); to confirm MAX, roles=('max', 'min')"
            reading.doubt("starter", offset, f"{passed_over}, so MAX starts. {advice}.")
        elif not reading.roles and lacks_chance and "chance" in roles_mentioned(text):
            advice = "Say whose each level is, as in roles=('max', 'chance') or roles=('max', 'min')"
            reading.doubt("chance", offset, f"{passed_over}, so no node is a chance node. {advice}.")
        elif lacks_payoffs and _MANY_PLAYERS.search(text):
            advice = "If the innermost lists are payoffs, say how many play, as in players=3"
            reading.doubt("players", offset, f"{passed_over}, so each number is a leaf. {advice}.")
        elif is_flat and not reading.branching and _LEVELS.search(text):
            advice = "To group them, give the option, as in branching=2"
            reading.doubt("branching", offset, f"{passed_over}, so all leaves are children of one root. {advice}.")


def _comments_on_whole_tree(reading: Reading) -> list[Aside]:
    """A comment amid a tree is about the node beside it, unless it speaks of the root, starting or chance."""
    text = reading.text
    if not re.search(r"\#|//|/\*", text):
        return []
    comments: list[Aside] = []
    last_title = max((title.offset or 0 for title in reading.titles), default=-1)
    lines = [line.offset for line in read_lines(text, comments) if line.offset > last_title]
    midst = range(text.find("\n", lines[0]), lines[-1]) if len(lines) > 1 else range(0)
    return [
        comment
        for comment in comments
        if comment.offset not in midst or _SAYS_WHO_STARTS.search(comment.text) or _ROOT_OR_CHANCE.search(comment.text)
    ]


def _each_line(aside: Aside) -> list[Aside]:
    lines = re.finditer(r"\S[^\n]*+", aside.text)
    return [Aside(line[0].rstrip(), None if aside.offset is None else aside.offset + line.start()) for line in lines]


def _may_deny_that_max_starts(text: str) -> bool:
    roles = roles_mentioned(text)
    if "max" in roles and _DENIAL.search(text):
        return True
    if "min" in roles:
        return not _SAYS_MAX_STARTS.search(text) or len(_SAYS_WHO_STARTS.findall(text)) > 1
    return "max" not in roles and bool(_SAYS_WHO_STARTS.search(text))
