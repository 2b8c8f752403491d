"""Looks again at the words that were passed over, in case they say who starts or how to read the leaves."""

import re
from collections.abc import Sequence
from itertools import pairwise

from minimax_viz.trees.forms.drafts import Draft, mistake
from minimax_viz.trees.forms.labels import besides_roles, roles_mentioned
from minimax_viz.trees.forms.lines import read_lines
from minimax_viz.trees.forms.reading import Aside, Reading
from minimax_viz.trees.forms.starter import OF_WHOLE_TREE, take_starter
from minimax_viz.words import quote

_CHANCE_NODES = re.compile(r"(?i)\bchance\ (?:node|level|layer|row)|\b(?:is|are)\ chance\b")
_MANY_PLAYERS = re.compile(r"(?i)\b(?:three|four|[3-9](?!\ player\ m))[- ]players?\b|players\W++[3-9]")
_LEVELS = re.compile(r"(?i)\bbranching\D{0,12}\d|\b(?:depth|ply|plies)\W{0,3}[2-9]|\b(?:binary|ternary)\b")
"""Words that say that the tree has more than one level."""


def take_settings(root: Draft, reading: Reading) -> None:
    """Use the words that say who starts. Refuse those that call for an option which was not given."""
    comments, midst = _comments(reading)
    on_whole_tree = [each for each in comments if each.offset not in midst or OF_WHOLE_TREE.search(each.text)]
    asides = [*reading.titles, *reading.notes, *on_whole_tree]
    asides = [line for aside in asides for line in _each_line(aside)]
    if not reading.has_given_roles:
        _check_chance(root, asides, reading)
        _refuse_many_players(root, asides)
        _refuse_uneven_turns(asides)
        take_starter(root, asides, set(comments), reading)
    if root.is_flat and len(root.children) > 3 and not reading.branching:
        for text, offset in asides:
            if _LEVELS.search(text):
                advice = "To group them, give the option, as in branching=2. If they are one level, remove those words"
                raise mistake(offset, f"{quote(text)} speaks of levels, but the leaves are flat. {advice}.")


def _check_chance(root: Draft, asides: Sequence[Aside], reading: Reading) -> None:
    mentions = [aside for aside in asides if "chance" in roles_mentioned(aside.text)]
    if not mentions or "chance" in (reading.roles or ()) or any(draft.role == "chance" for draft in root.walk()):
        return
    advice = "Say whose each level is, as in roles=('max', 'chance') or roles=('max', 'min')."
    for text, offset in mentions:
        if _CHANCE_NODES.search(text) or not besides_roles(text):
            raise mistake(offset, f"{quote(text)} speaks of chance, but no node has that role. {advice}")
        reading.doubt("chance", offset, f"{quote(text)} is passed over, so no node is a chance node. {advice}")


def _refuse_many_players(root: Draft, asides: Sequence[Aside]) -> None:
    mention = next((aside for aside in asides if _MANY_PLAYERS.search(aside.text)), None)
    if mention and not any(isinstance(draft.value, tuple) for draft in root.walk()):
        raise mistake(
            mention.offset,
            f"{quote(mention.text)} speaks of many players, but no leaf has a payoff. If the innermost lists are "
            "payoffs, say how many play, as in players=3. If each number is a leaf, give roles=('max', 'min').",
        )


def _refuse_uneven_turns(asides: Sequence[Aside]) -> None:
    for text, offset in asides:
        roles = tuple(roles_mentioned(text))
        if not besides_roles(text) and any(above == below for above, below in pairwise(roles)):
            raise mistake(offset, f"{quote(text)} is not read. If those are the levels, give roles={roles}.")


def _comments(reading: Reading) -> tuple[list[Aside], range]:
    """The comments, and the offsets between the tree's first and last lines. One there is about the node beside it."""
    text, comments = reading.text, list[Aside]()
    if not re.search(r"\#|//|/\*", text):
        return comments, range(0)
    last_title = max((title.offset or 0 for title in reading.titles), default=-1)
    lines = [line.offset for line in read_lines(text, comments) if line.offset > last_title]
    return comments, range(text.find("\n", lines[0]), lines[-1]) if len(lines) > 1 else range(0)


def _each_line(aside: Aside) -> list[Aside]:
    lines = re.finditer(r"\S[^\n]*+", aside.text)
    return [Aside(line[0].rstrip(), None if aside.offset is None else aside.offset + line.start()) for line in lines]
