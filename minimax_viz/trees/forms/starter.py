"""Finds who starts, in the words that come with a tree."""

import re
from collections.abc import Collection, Sequence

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
OF_WHOLE_TREE = re.compile(r"(?i)\b(?:root|starts|begins|first|chance)\b")
"""Words that make a comment one about the whole tree, wherever it stands."""

WHO_STARTS = "To let MIN start, give roles=('min', 'max'); for MAX, roles=('max', 'min')."


def _ways_to_say(starter: str, other: str) -> re.Pattern[str]:
    """A pattern for the ways to say that one player starts. Each player is given as a pattern for their names."""
    starter, other = (rf"(?:{names})(?:\ player|\ node)?" for names in (starter, other))
    flag = r"(?:_?(?:player|turn|starts|first))?\ ?[:=]\ ?"
    ways = [
        # "MIN starts", "MIN has the first move", "MIN is at the root"
        rf"\b{starter}\)?\ (?:{_STARTS}|first\b|has\ the\ first|(?:is\ )?(?:at\ |on\ )?(?:the\ )?(?:root|top)\b)",
        # "MIN's turn", "You are MIN"
        rf"\b{starter}['’]s\ (?:turn|move)\b|\b(?:you\ are|best\ move\ for)\ {starter}\b",
        # "Root: MIN", "The first player is MIN"
        rf"\b(?:root|top|first|start\w*+|to[\ _]move|turn)(?:[\ _](?:node|player|level|role))?"
        rf"(?:\ is\ |\ with\ |\ ?[:=]\ ?)(?:a\ |the\ )?['\"]?{starter}\b",
        # "MAX moves second", "MAX does not start"
        rf"\b{other}\ (?:(?:moves|goes|plays|is)\ second|does\ ?n.t\ (?:start|begin|\w++\ first))\b",
        # "is_max = False", "minimize: true", "maximizing = 0"; but "max = 0" is a number
        rf"\b(?:is_?)?(?:{other}{flag}false|{starter}{flag}true|(?=m..imi){other}{flag}0)\b",
    ]
    return re.compile("|".join(ways), re.IGNORECASE)


_MAX, _MIN = r"max(?:imi[sz](?:er?|ing))?", r"min(?:imi[sz](?:er?|ing))?|opponent"
SAYS_MAX_STARTS, SAYS_MIN_STARTS = _ways_to_say(_MAX, _MIN), _ways_to_say(_MIN, _MAX)


def take_starter(root: Draft, asides: Sequence[Aside], comments: Collection[Aside], reading: Reading) -> None:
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
        if besides_roles(text) and not SAYS_MIN_STARTS.search(text) and _may_deny_that_max_starts(text):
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


def _is_about_its_line(aside: Aside, comments: Collection[Aside], reading: Reading) -> bool:
    """Whether this is one of several comments that each name the MIN node beside them. A lone one is refused."""
    before = reading.text[: aside.offset].rpartition("\n")[2] if aside in comments else ""
    if not NUMBER.search(before) or OF_WHOLE_TREE.search(aside.text):
        return False
    if len(list(read_lines(reading.text, []))) == 1 + len(reading.titles):
        return False
    if sum("min" in roles_mentioned(comment.text) for comment in comments) == 1:
        raise mistake(aside.offset, f"Is {quote(aside.text)} about the root, or the leaves beside it? {WHO_STARTS}")
    return True


def _may_deny_that_max_starts(text: str) -> bool:
    roles = roles_mentioned(text)
    if "min" in roles:
        return True
    return bool(_DENIAL.search(text) if "max" in roles else _SAYS_WHO_STARTS.search(text))
