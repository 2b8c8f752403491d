"""Looks again at the words that were passed over, in case they say who starts or how to read the leaves."""

import re
from collections.abc import Sequence
from itertools import pairwise

from minimax_viz.errors import InputError
from minimax_viz.trees.forms.asides import NUMBER
from minimax_viz.trees.forms.drafts import Draft, mistake
from minimax_viz.trees.forms.labels import besides_roles, roles_mentioned
from minimax_viz.trees.forms.lines import read_lines
from minimax_viz.trees.forms.reading import MIN_STARTS, Aside, Reading
from minimax_viz.words import quote

_STARTS = r"(?:(?:is\ )?(?<!move\ )to\ (?:move|play|start)|starts|begins|(?:moves|goes|plays|is)\ first)\b"
_SAYS_WHO_STARTS = re.compile(rf"(?i)\b{_STARTS}|['’]s\ turn\b")
_HEDGE = re.compile(r"(?i)\b(?:if|unless|whether|would|not|never|or|below|under)\b|n['’]t\b|\?|:\ ?no\b")
_DENIAL = re.compile(r"(?i)\b(?:second|last|not|false)\b|[:=]\ ?0\b")
"""As in "MAX moves last" or "maximizing = 0"."""
_OF_WHOLE_TREE = re.compile(r"(?i)\b(?:root|starts|begins|first|chance)\b")
_CHANCE_NODES = re.compile(r"(?i)\bchance\ (?:node|level|layer|row)|\b(?:is|are)\ chance\b")
_MANY_PLAYERS = re.compile(r"(?i)\b(?:three|four|[3-9](?!\ player\ m))[- ]players?\b|players\W++[3-9]")
_LEVELS = re.compile(r"(?i)\bbranching\D{0,12}\d|\b(?:depth|ply|plies)\W{0,3}[2-9]|\b(?:binary|ternary)\b")
"""Words that say that the tree has more than one level."""

WHO_STARTS = "To let MIN start, give roles=('min', 'max'); for MAX, roles=('max', 'min')."


def _ways_to_say(starter: str, other: str) -> re.Pattern[str]:
    """A pattern for the ways to say that one player starts. Each player is given as a pattern for their names."""
    starter, other = (rf"(?:{names})(?:\ player|\ node)?" for names in (starter, other))
    flag = r"(?:_?(?:player|turn|starts|first))?\ ?[:=]\ ?"
    ways = [
        rf"\b{starter}\)?\ (?:{_STARTS}|first\b|has\ the\ first|(?:is\ )?(?:at\ |on\ )?(?:the\ )?(?:root|top)\b)",
        rf"\b{starter}['’]s\ (?:turn|move)\b|\b(?:you\ are|best\ move\ for)\ {starter}\b",
        rf"\b(?:root|top|first|start\w*+|to[\ _]move|turn)(?:[\ _](?:node|player|level|role))?"
        rf"(?:\ is\ |\ with\ |\ ?[:=]\ ?)(?:a\ |the\ )?['\"]?{starter}\b",
        rf"\b{other}\ (?:(?:moves|goes|plays|is)\ second|does\ ?n.t\ (?:start|begin|\w++\ first))\b",
        rf"\b(?:is_?)?(?:{other}{flag}false|{starter}{flag}true|(?=...imi){other}{flag}0)\b",
    ]
    return re.compile("|".join(ways), re.IGNORECASE)


_MAX, _MIN = r"max(?:imi[sz](?:er?|ing))?", r"min(?:imi[sz](?:er?|ing))?|opponent"
SAYS_MAX_STARTS, SAYS_MIN_STARTS = _ways_to_say(_MAX, _MIN), _ways_to_say(_MIN, _MAX)


def take_settings(root: Draft, reading: Reading) -> None:
    """Use the words that say who starts. Refuse those that call for an option which was not given."""
    comments: list[Aside] = []
    asides = [*reading.titles, *reading.notes, *_comments_on_whole_tree(reading, comments)]
    asides = [line for aside in asides for line in _each_line(aside)]
    if not reading.has_given_roles:
        _check_chance(root, asides, reading)
        _refuse_many_players(root, asides)
        _refuse_uneven_turns(asides)
        _take_starter(root, asides, comments, reading)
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


def _take_starter(root: Draft, asides: Sequence[Aside], comments: Sequence[Aside], reading: Reading) -> None:
    """Let MIN start if the words say so, and report those that only might."""
    max_starts = any(_says_plainly(SAYS_MAX_STARTS, aside.text) for aside in asides)
    for claim in asides:
        if not SAYS_MIN_STARTS.search(claim.text) or _is_about_its_line(claim, comments, reading):
            continue
        is_plain = _says_plainly(SAYS_MIN_STARTS, claim.text)
        if is_plain and not max_starts and root.role in (None, "min"):
            _let_min_start(claim, reading)
            return
        if is_plain or not max_starts:
            raise _unclear_starter(claim)
    if root.role or reading.roles == MIN_STARTS or max_starts:
        return
    bare = [aside for aside in asides if roles_mentioned(aside.text) and not besides_roles(aside.text)]
    if bare and roles_mentioned(bare[0].text)[0] == "min":
        if not _is_about_its_line(word := bare[0], comments, reading):
            _let_min_start(word, reading)
            reading.doubt("starter", word.offset, f"{quote(word.text)} is taken to say that MIN starts. {WHO_STARTS}")
        return
    for text, offset in asides:
        if not (Aside(text, offset) in bare or SAYS_MIN_STARTS.search(text)) and _may_deny_that_max_starts(text):
            reading.doubt("starter", offset, f"{quote(text)} is passed over, so MAX starts. {WHO_STARTS}")


def _let_min_start(claim: Aside, reading: Reading) -> None:
    if reading.roles not in (None, MIN_STARTS):  # The form of the text says otherwise.
        raise _unclear_starter(claim)
    reading.roles = MIN_STARTS
    reading.titles = [title for title in reading.titles if title != claim]  # It was not passed over after all.


def _unclear_starter(claim: Aside) -> InputError:
    return mistake(claim.offset, f"Who starts? {quote(claim.text)} leaves that open. {WHO_STARTS}")


def _says_plainly(claim: re.Pattern[str], text: str) -> bool:
    """Whether some sentence of a text makes a claim, and not as a question or a condition."""
    sentences = re.split(r"(?<=[.;!?])\s", text)
    return any(claim.search(sentence) and not _HEDGE.search(sentence) for sentence in sentences)


def _is_about_its_line(aside: Aside, comments: Sequence[Aside], reading: Reading) -> bool:
    """Whether this is one of several comments that each name the MIN node beside them. A lone one is refused."""
    before = reading.text[: aside.offset].rpartition("\n")[2] if aside in comments else ""
    if not NUMBER.search(before) or _OF_WHOLE_TREE.search(aside.text):
        return False
    if len(list(read_lines(reading.text, []))) == 1 + len(reading.titles):
        return False
    if sum("min" in roles_mentioned(comment.text) for comment in comments) == 1:
        raise mistake(aside.offset, f"Is {quote(aside.text)} about the root, or the leaves beside it? {WHO_STARTS}")
    return True


def _comments_on_whole_tree(reading: Reading, comments: list[Aside]) -> list[Aside]:
    """A comment amid a tree is about the node beside it, unless it speaks of the root, starting or chance.

    Every comment, of either kind, is added to `comments`.
    """
    text = reading.text
    if not re.search(r"\#|//|/\*", text):
        return []
    last_title = max((title.offset or 0 for title in reading.titles), default=-1)
    lines = [line.offset for line in read_lines(text, comments) if line.offset > last_title]
    midst = range(text.find("\n", lines[0]), lines[-1]) if len(lines) > 1 else range(0)
    return [comment for comment in comments if comment.offset not in midst or _OF_WHOLE_TREE.search(comment.text)]


def _each_line(aside: Aside) -> list[Aside]:
    lines = re.finditer(r"\S[^\n]*+", aside.text)
    return [Aside(line[0].rstrip(), None if aside.offset is None else aside.offset + line.start()) for line in lines]


def _may_deny_that_max_starts(text: str) -> bool:
    roles = roles_mentioned(text)
    if "min" in roles:
        return True
    return bool(_DENIAL.search(text) if "max" in roles else _SAYS_WHO_STARTS.search(text))
