"""The words, strings and brackets of a tree's text, as JSON, Python, JavaScript and Java write them.

No pattern here goes back over what it has matched, so time stays in proportion to the text.
"""

import ast
import json
import re
import warnings

from minimax_viz.games.numbers import read_number
from minimax_viz.trees.forms.drafts import mistake
from minimax_viz.words import quote

LINE_COMMENT = r"(?:\#(?!N/A|[A-Z/0]{3,9}[!?])|//)[^\n]*+"
"""A spreadsheet's #N/A or #DIV/0! is no comment: it stands where a leaf is missing."""
BLOCK_COMMENT = r"/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
BLANK = rf"(?:[\s\ufeff\u200b]++|{LINE_COMMENT}|{BLOCK_COMMENT})"
WRAPPER = r"(?:(?:np\.|numpy\.)?array|(?:mv\.|minimax_viz\.)?Tree)\("
"""A call that adds no level to the tree inside it."""
FORMULA = r"(?i:(?:max|min)(?:\ ?[({]|\[)(?=\s*+(?:\[|(?:max|min)\ ?[({\[]|[-−+]?(?:[\d./]++|∞|inf)\s*+[,;)}\]])))"
"""The start of max(3, min(2, 9)), but not that of "max (10 points)"."""
OPENER = rf"(?:[\[({{]|{WRAPPER}|{FORMULA}|(?:List\.of|Arrays\.asList)\(|new\ ++\w++\ *+(?:\[\]\ *+)++\{{)"
_CONVERSION = r"([+-]?)(?:float|Decimal|Fraction|np\.(?:int|float)\d\d)\(([^()\n]{1,99})\)"

TOKEN = re.compile(
    rf"""{BLANK}*+(?:
        (?P<separator>[,;|]) | (?P<close>[\])}}]) | (?P<open>{OPENER}) | (?P<colon>:)
      | (?P<string>"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|[“„”][^“”\n]*+[”“]|[‘’][^‘’\n]*+’)
      | (?P<word>{_CONVERSION}|(?:[^\s\ufeff\u200b\[\](){{}},:;|"'\#/]++|/(?![/*]))++)
      | (?P<end>\Z) | (?P<other>.))""",
    re.VERBOSE,
)
NOT_BRACKETS = re.compile(
    rf"""{LINE_COMMENT}|{BLOCK_COMMENT}|"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?"""
    r"|[“„”][^“”\n]*+[”“]?|[‘’][^‘’\n]*+’?"
)
"""Comments and strings, inside which a bracket opens nothing."""
_THOUSANDS = re.compile(r"\d(?:[, \u00a0]0\d\d|[\u2009\u202f]\d\d\d)(?!\d)")


def word_number(word: str) -> float | None:
    """The number that a word spells, in plain writing or in source code.

    >>> [word_number(word) for word in ("−3", "2.5f", "1_000L", "-float('inf')", "Fraction(1, 4)", "five")]
    [-3, 2.5, 1000, -inf, 0.25, None]
    """
    if (number := read_number(word)) is not None:
        return number
    if call := re.fullmatch(_CONVERSION, word):
        inside = call[2].strip("\"' ")
        number = read_number(re.sub(", ?", "/", inside) if "Fraction" in word else inside)
        return -number if number and call[1] == "-" else number
    return read_number(re.sub(r"(?<=\d)(?:_(?=\d)|[fFdDL]$)", "", word))


def refuse_thousands(word: str, offset: int, text: str) -> None:
    """Refuse the "000" of "1,000"."""
    if offset >= 2 and _THOUSANDS.match(text, offset - 2):
        readings = "Write thousands without a separator, or a leaf of its own after a comma and a space"
        raise mistake(offset, f"Is {quote(word)} a new leaf, or part of the number before it? {readings}.")


def string_text(string: str, offset: int) -> str:
    """What is between the quotes, with its escapes undone."""
    if "\\" not in string or string[0] not in "\"'":
        return string[1:-1]
    for decode in (json.loads, ast.literal_eval):  # It is one string and nothing else, so there is nothing to run.
        with warnings.catch_warnings(action="ignore"):  # Python warns of an escape that it keeps as typed.
            try:
                return str(decode(string))
            except (ValueError, SyntaxError):
                continue
    raise mistake(offset, f"{quote(string)} has a broken escape. Write a backslash as \\\\.")
