"""Looks again at the words that were passed over, in case they say who starts or how to read the leaves."""

import re
from collections.abc import Sequence

from minimax_viz.errors import InputError
from minimax_viz.trees.forms.asides import NUMBER
from minimax_viz.trees.forms.drafts import Draft, mistake
from minimax_viz.trees.forms.labels import besides_roles, roles_mentioned
from minimax_viz.trees.forms.lines import read_lines
from minimax_viz.trees.forms.reading import MIN_STARTS, Aside, Reading
from minimax_viz.words import quote

_STARTS = r"(?:(?:is\ )?(?<!move\ )to\ (?:move|play|start)|starts|begins|(?:moves|goes|plays|is)\ first)\b"
_SAYS_WHO_STARTS = re.compile(rf"(?i)\b{_STARTS}|['’]s\ turn\b")
_HEDGE = re.compile(r"(?i)\b(?:if|unless|whether|would|not|never|or)\b|n['’]t\b|\?")
_DENIAL = re.compile(r"(?i)\b(?:second|last|not|false)\b|[:=]\ ?0\b")
"""As in "MAX moves last" or "maximizing = 0"."""
_ROOT_OR_CHANCE = re.compile(r"(?i)\b(?:root|chance)\b")
_CHANCE_NODES = re.compile(r"(?i)\bchance\ (?:node|level|layer|row)|\b(?:is|are)\ chance\b")
_MANY_PLAYERS = re.compile(r"(?i)\b(?:[3-9]|three|four)[- ]players?\b|players\W++[3-9]")
_LEVELS = re.compile(r"(?i)\bbranching\D{0,12}\d|\b(?:depth|ply|plies)\W{0,3}[2-9]|\b(?:binary|ternary)\b")
"""Words that say that the tree has more than one level."""

WHO_STARTS = "To let MIN start, give roles=('min', 'max'); for MAX, roles=('max', 'min')."


def _ways_to_say(starter: str, other: str) -> re.Pattern[str]:
    """A pattern for the ways to say that one player starts. Each player is given as a pattern for their names."""
    starter, other = (rf"(?:{names})(?:\ player|\ node)?" for names in (starter, other))
    ways = [
        rf"\b{starter}\ (?:{_STARTS}|first\b|(?:is\ )?(?:at\ |on\ )?(?:the\ )?(?:root|top)\b)",
        rf"\b{starter}['’]s\ (?:turn|move)\b",
        rf"\b(?:root|first|start\w*+|to[\ _]move|turn)(?:[\ _](?:node|player|level|role))?"
        rf"(?:\ is\ |\ with\ |\ ?[:=]\ ?)(?:a\ |the\ )?['\"]?{starter}\b",
        rf"\b{other}\ (?:(?:moves|goes|plays|is)\ second|does\ ?n.t\ (?:start|begin|\w++\ first))\b",
        rf"\b(?:is_?)?{other}(?:_?player|_?turn)?\ ?[:=]\ ?false\b",
    ]
    return re.compile("|".join(ways), re.IGNORECASE)


_MAX, _MIN = r"max(?:imi[sz](?:er|ing))?", r"min(?:imi[sz](?:er|ing))?|opponent"
SAYS_MAX_STARTS, SAYS_MIN_STARTS = _ways_to_say(_MAX, _MIN), _ways_to_say(_MIN, _MAX)


def take_settings(root: Draft, reading: Reading) -> None:
    """Use the words that say who starts. Refuse those that call for an option which was not given."""
    comments: list[Aside] = []
    asides = [*reading.titles, *reading.notes, *_comments_on_whole_tree(reading, comments)]
    asides = [line for aside in asides for line in _each_line(aside)]
    if not reading.has_given_roles:
        _check_chance(root, asides, reading)
        _refuse_many_players(root, asides)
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


def _take_starter(root: Draft, asides: Sequence[Aside], comments: Sequence[Aside], reading: Reading) -> None:
    """Let MIN start if the words say so, and report those that only might."""
    if claim := next((aside for aside in asides if SAYS_MIN_STARTS.search(aside.text)), None):
        is_contradicted = root.role not in (None, "min") or any(SAYS_MAX_STARTS.search(text) for text, _ in asides)
        if is_contradicted or _HEDGE.search(_sentence_of_claim(claim.text)):
            raise _unclear_starter(claim)
        _let_min_start(claim, reading)
        return
    if root.role or reading.roles == MIN_STARTS or any(SAYS_MAX_STARTS.search(text) for text, _ in asides):
        return
    bare = [aside for aside in asides if roles_mentioned(aside.text) and not besides_roles(aside.text)]
    if bare and roles_mentioned(bare[0].text)[0] == "min":
        _take_bare_min(bare[0], comments, reading)
        return
    for text, offset in asides:
        if Aside(text, offset) not in bare and _may_deny_that_max_starts(text):
            reading.doubt("starter", offset, f"{quote(text)} is passed over, so MAX starts. {WHO_STARTS}")


def _let_min_start(claim: Aside, reading: Reading) -> None:
    if reading.roles not in (None, MIN_STARTS):  # The form of the text says otherwise.
        raise _unclear_starter(claim)
    reading.roles = MIN_STARTS
    reading.titles = [title for title in reading.titles if title != claim]  # It was not passed over after all.


def _unclear_starter(claim: Aside) -> InputError:
    return mistake(claim.offset, f"Who starts? {quote(claim.text)} leaves that open. {WHO_STARTS}")


def _sentence_of_claim(text: str) -> str:
    """The "MIN starts." of "MIN starts. What is the value?"."""
    return next((part for part in re.split(r"(?<=[.;!?])\s", text) if SAYS_MIN_STARTS.search(part)), text)


def _take_bare_min(word: Aside, comments: Sequence[Aside], reading: Reading) -> None:
    """ "MIN" alone says who starts. But in a comment beside some of the leaves, it may be about those."""
    before = reading.text[: word.offset].rpartition("\n")[2] if word in comments else ""
    if NUMBER.search(before) and len(list(read_lines(reading.text, []))) > 1 + len(reading.titles):
        if sum("min" in roles_mentioned(comment.text) for comment in comments) > 1:
            return
        raise mistake(word.offset, f"Is {quote(word.text)} about the root, or the leaves beside it? {WHO_STARTS}")
    _let_min_start(word, reading)
    reading.doubt("starter", word.offset, f"{quote(word.text)} is taken to say that MIN starts. {WHO_STARTS}")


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
    if "min" in roles:
        return True
    return bool(_DENIAL.search(text) if "max" in roles else _SAYS_WHO_STARTS.search(text))
