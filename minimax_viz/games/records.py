"""Reads game records: our own, which are moves below a header, and PGN, SGF and GGF."""

import re
from collections.abc import Callable
from typing import NamedTuple

from minimax_viz.errors import InputError, warn_of_input
from minimax_viz.games.move_text import SQUARE, split_moves
from minimax_viz.games.position import Move
from minimax_viz.words import quote

Rules = dict[str, int | None]

_RULE = re.compile(r"(?i)rule:\s*(\w+)\s*=\s*(\d{1,9}|none)")
_START = re.compile(r"(?i)start:\s*+([^/]*+/.*\sto\smove)")
_LIKE_HEADER = re.compile(r"(?i)rules?:\s*\w+\s*=|start:\s*[^\s/]{2,}/")

_PGN_TAG = re.compile(r"""\[\s*+(\w++)\s++"((?:[^"\\\n]|\\.)*+)"\s*+\]""")
_PGN_COMMENT = re.compile(r"\{[^{}]*+\}|(?m:^%.*)|;.*|\$\d++|[!?]++")
_PGN_VARIATION = re.compile(r"[()]|[^()]++")
_PGN_RESULT = re.compile(r"(?<!\S)(?:\d++-\d++|1/2-1/2|\*)\s*+\Z")

_SGF_START = re.compile(r"(?m)^[ \t\ufeff]*+(?:\d++\ )?(?=\(\s*+;)")
_SGF_VALUE = r"\[((?:[^\]\\]|\\.)*+)\]"
_SGF_TOKEN = re.compile(rf"(?s)(?P<name>[A-Za-z]++)(?P<values>(?:\s*+{_SGF_VALUE})++)|[();]|(?P<other>[^\s();]++)")


class Played(NamedTuple):
    """A move as a record has it."""

    move: Move
    color: str | None = None
    """The letter B or W, if the record says whose move it is."""


class Record(NamedTuple):
    """One game."""

    moves: list[Played]
    rules: Rules
    board: str | None = None
    """The first position, if it is not the usual start."""


def write_header(rules: Rules, board: str | None) -> list[str]:
    """The lines of a record that does not begin at the usual start."""
    return [f"# rule: {name}={value}" for name, value in rules.items()] + ([f"# start: {board}"] if board else [])


def read_record(text: str, split: Callable[[str], list[Move]]) -> Record:
    """The one game in a text. `split` finds the moves in a line of play.

    >>> read_record("# rule: size=4\\nb2", split_moves)
    Record(moves=[Played(move='b2', color=None)], rules={'size': 4}, board=None)
    """
    text = "\n".join(text.lstrip("\ufeff").splitlines())
    uncommented = re.sub(r"\A(?:\s*+(?:\#|%|```).*+)*+\s*+", "", text)
    if _SGF_START.match(uncommented):
        return _read_sgf(uncommented)
    if re.match(r"\{\[C6\]", uncommented):
        raise InputError("This is a record of the Chinese Computer Games, which is not read. Write B(J,10) as j10.")
    rules, board = _read_header(text)
    line_of_play = _pgn_moves(uncommented) if _PGN_TAG.match(uncommented) else text
    return Record([Played(move) for move in split(line_of_play)], rules, board)


def _read_header(text: str) -> tuple[Rules, str | None]:
    """The rules and the first board, from the comments that `write_header` writes."""
    rules: Rules = {}
    board = None
    for comment in map(str.strip, re.findall(r"(?m)^[ \t]*+#(.*)", text)):
        if rule := _RULE.fullmatch(comment):
            rules[rule[1].lower()] = int(rule[2]) if rule[2].isdigit() else None
        elif start := _START.fullmatch(comment):
            board = board or start[1]
        elif _LIKE_HEADER.match(comment):
            raise InputError(
                f"{quote(comment)} seems to set the game up, but cannot be read. Write it as "
                "'# rule: size=4' or '# start: X../.../... O to move', or remove it."
            )
    return rules, board


def _pgn_moves(text: str) -> str:
    """The main line of a game in PGN, without its tags, comments, variations and result."""
    for name, value in _PGN_TAG.findall(text):
        if name.lower() in ("fen", "position", "board"):
            raise InputError(f"The tag [{name} {quote(value)}] sets up a position, which is not read. Use from_board.")
    marked = _PGN_COMMENT.sub(" ", _PGN_TAG.sub("\0", text))
    games = [game for game in marked.split("\0") if game.strip(" \t\n`")]
    if len(games) > 1:
        raise _several(len(games))
    main_line, depth = [], 0
    for piece in _PGN_VARIATION.findall("".join(games).rstrip(" \t\n`")):
        if piece == "(":
            depth += 1
        elif piece == ")" and depth:
            depth -= 1
        elif not depth:
            main_line.append(piece)
    if depth:
        raise InputError("A variation in this PGN is never closed. Add a ')'.")
    return _PGN_RESULT.sub("", "".join(main_line))


def _read_sgf(text: str) -> Record:
    """A game in SGF, or in the GGF of Othello's servers, which has the same syntax."""
    moves: list[Played] = []
    rules: Rules = {}
    board = None
    for name, value in _main_line(text):
        if name in ("AB", "AW", "AE"):
            raise InputError(f"The SGF record sets up stones with {name}[...], which is not read. Use from_board.")
        if name in ("B", "W"):
            moves += [Played(point, name) for point in _points(value)]
        elif name == "SZ":
            rules["size"] = _size(name, value)
        elif name == "BO":
            size, _, board = " ".join(value.split()).partition(" ")
            rules["size"] = _size(name, size)
        elif name == "TY" and re.search(r"\d.*a", value):
            raise InputError(
                f"TY[{value}] is a game in which the fewest discs win, which is not played here. "
                "For its position under the ordinary rules, remove the 'a'."
            )
    return Record(moves, rules, board)


def _main_line(text: str) -> list[tuple[str, str]]:
    """The name and each value of every property, up to where the first variation ends."""
    properties: list[tuple[str, str]] = []
    depth = games = closing_brackets = 0
    for token in _SGF_TOKEN.finditer(text):
        if token[0] == "(":
            games += 0 if depth else 1
            depth += 1
        elif token[0] == ")":
            depth, closing_brackets = depth - 1, closing_brackets + 1
        elif token["other"] and depth:
            raise InputError(f"{quote(token['other'])} is no property of a record. Write one as B[d3].")
        elif depth <= 0 and (token["name"] or re.match(SQUARE, token[0], re.IGNORECASE)):
            raise InputError(f"{quote(token[0])} comes after the ')' that ends the record. Move it inside, as B[d3].")
        elif token["name"] and not closing_brackets:
            name = re.sub("[a-z]", "", token["name"]) or token["name"].upper()  # Early SGF has Black[...] for B[...].
            properties += [(name, value) for value in re.findall(_SGF_VALUE, token["values"], re.DOTALL)]
    if games > 1:
        raise _several(games)
    if closing_brackets > 2:  # One ends the game, and a single variation is no choice.
        warn_of_input("The record has variations, and only the first is played. For another, remove those before it.")
    return properties


def _points(value: str) -> list[Move]:
    """The points of one move: "i9l10", or two letters each, "JJ". GGF adds a score and a time, after slashes."""
    value = value.partition("/")[0].strip()
    if value.lower() == "resign":
        return []
    if value.lower() not in ("pass", "swap") and re.fullmatch(r"(?:[A-Za-z]{2}[ ,]?)+", value):
        return re.findall("[A-Za-z]{2}", value)
    return split_moves(value)


def _size(name: str, value: str) -> int:
    if not (size := re.fullmatch(r"\s*(\d{1,9})(?::\1)?\s*", value)):
        raise InputError(f"{name}[...] must give the side of a square board, such as 8, not {quote(value)}.")
    return int(size[1])


def _several(games: int) -> InputError:
    return InputError(f"There are {games:,} games in this record. Give one game, with its tags or properties.")
