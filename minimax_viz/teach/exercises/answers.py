"""All the answers that a student hands to `grade`."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, cast

from minimax_viz.errors import InputError
from minimax_viz.games.position import NodeId
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Recording
from minimax_viz.story.captions.phrases import findable_name
from minimax_viz.teach.exercises.reading import (
    Claim,
    ends_of_window,
    is_blank,
    listed_nodes,
    nodes_meant,
    read_choice,
    read_node,
    read_node_or_leaf,
    read_value,
    says_skipped,
)
from minimax_viz.words import quote

Window = tuple[float | None, float | None]
"""An end that could not be read is None."""


@dataclass
class Answers:
    """What a student said, by the ids of nodes, so that it can be held against any search of the tree."""

    kinds: list[str] = field(default_factory=list)
    """Those of `grade`'s keywords that were given."""
    value: Claim | None = None
    choice: NodeId | None = None
    values: dict[NodeId, Claim] = field(default_factory=dict)
    windows: dict[NodeId, Window] = field(default_factory=dict)
    skipped: set[NodeId] | None = None
    """Leaves."""
    order: list[NodeId | None] | None = None
    """The leaves read, with None for one that could not be made out."""
    unreadable: list[str] = field(default_factory=list)
    """A message for each answer that is blank or could not be read."""
    strays: Counter[str] = field(default_factory=Counter)
    """For each kind, how many of its answers could not be read, and belong in none of its blanks."""

    def is_empty(self) -> bool:
        """Whether there is nothing in them that could be right or wrong."""
        return self == Answers(self.kinds)


class AnswerReader:
    """Reads answers. What cannot be read is an error if it is `strict`, and otherwise a mistake of the student's."""

    def __init__(self, recording: Recording, *, strict: bool) -> None:
        self.recording, self.strict, self.answers = recording, strict, Answers()

    def read(self, given: Mapping[str, Any]) -> Answers:
        """The answers in some of `grade`'s keywords."""
        readers = {
            "value": self._value,
            "best_move": self._best_move,
            "values": self._values,
            "windows": self._windows,
            "pruned": self._pruned,
            "leaves": self._leaves,
        }
        for kind, answer in given.items():
            self.answers.kinds.append(kind)
            with self._noting(kind, answer):
                readers[kind](answer)
        root, also_root = self.answers.value, self.answers.values.get(())
        if self.strict and root and also_root and root.value != also_root.value:
            raise InputError(f"value is {quote(given['value'])}, but values gives the root another. Keep one.")
        return self.answers

    @contextmanager
    def _noting(self, what: str, answer: object, *, stray_of: str | None = None) -> Iterator[None]:
        """Unless strict, note an answer that the block cannot read, and go on."""
        try:
            yield
        except InputError as error:
            if self.strict:
                raise
            message = f"No answer: {what} is blank." if is_blank(answer) else f"Unreadable, in {what}: {error}"
            self.answers.unreadable.append(message)
            if stray_of:
                self.answers.strays[stray_of] += 1

    def _claim(self, node: Node, answer: object) -> Claim:
        if isinstance(answer, str) and node.name:  # As in "B = 3".
            answer = re.sub(rf"^\s*{re.escape(node.name)}\s*[=:]", "", answer, flags=re.IGNORECASE)
        return read_value(answer, is_payoff=isinstance(node.recording.root.value, tuple))

    def _value(self, answer: object) -> None:
        self.answers.value = self._claim(self.recording.root, answer)

    def _best_move(self, answer: object) -> None:
        self.answers.choice = read_choice(self.recording.root, answer).path

    def _values(self, given: object) -> None:
        for node, answer in self._by_node("values", given):
            with self._noting(f"the value of {findable_name(node)}", answer, stray_of=_if_no_blank(node, "values")):
                self.answers.values[node.path] = self._claim(node, answer)

    def _windows(self, given: object) -> None:
        for node, answer in self._by_node("windows", given):
            with self._noting(f"the window of {findable_name(node)}", answer, stray_of=_if_no_blank(node, "windows")):
                alpha, beta = ends_of_window(answer)
                if node.visit is not None or not (is_blank(alpha) and is_blank(beta)):
                    self.answers.windows[node.path] = self._limit(node, "α", alpha), self._limit(node, "β", beta)

    def _limit(self, node: Node, letter: str, answer: object) -> float | None:
        with self._noting(f"{letter} of {findable_name(node)}", answer):
            return cast(float, read_value(answer).value)
        return None

    def _by_node(self, kind: str, given: object) -> list[tuple[Node, object]]:
        """Each node in a dict, with its answer. For a node that is skipped, a blank is right, and so is left out."""
        if not isinstance(given, Mapping):
            raise InputError(f"{kind} must be a dict with nodes for keys, as in {{'B': ...}}, not {quote(given)}.")
        if not given and not self.strict:
            self.answers.unreadable.append(f"No answer: {kind} is blank.")
        pairs = []
        for key, answer in given.items():
            with self._noting(kind, key, stray_of=kind):
                node = read_node(self.recording, key)
                if node.visit is not None or not says_skipped(answer):
                    pairs.append((node, answer))
        return pairs

    def _pruned(self, given: object) -> None:
        entries, skipped = listed_nodes(self.recording, "pruned", given), set[NodeId]()
        for entry in entries:
            with self._noting("pruned", entry, stray_of="pruned"):
                skipped.update(node.path for node in read_node_or_leaf(self.recording, entry).walk() if node.leaf)
        self.answers.skipped = None if entries and not skipped else skipped

    def _leaves(self, given: object) -> None:
        entries = listed_nodes(self.recording, "leaves", given)
        if not entries and (is_blank(given) or not self.strict):
            raise InputError("leaves is blank, but every search reads a leaf.")
        meant: list[list[NodeId]] = [[] for _ in entries]
        for place, entry in enumerate(entries):
            with self._noting("leaves", entry):
                nodes = nodes_meant(self.recording, entry)
                if not nodes[0].leaf:
                    raise InputError(
                        f"{quote(entry)} is an inner node, and leaves lists only the leaves that are read."
                    )
                meant[place] = [node.path for node in nodes]
        if any(meant):
            self.answers.order = _likeliest_order(meant, leaves_read(self.recording.root))


def leaves_read(root: Node) -> list[Node]:
    """The leaves that a search read, in order."""
    return [node for node in root.walk() if node.leaf and node.visit is not None]


def longest_run(meant: Sequence[Collection[NodeId | None]], read: Sequence[Node]) -> dict[int, NodeId]:
    """The most entries of a list that are in the right order, gaps allowed: each one's place, and its leaf.

    This is the longest common subsequence. An entry may stand for any of several leaves.
    """
    # longest[i][j] is the length of that run, from the list's i-th entry and the search's j-th leaf onwards.
    longest = [[0] * (len(read) + 1) for _ in range(len(meant) + 1)]
    for i in reversed(range(len(meant))):
        for j in reversed(range(len(read))):
            is_match = read[j].path in meant[i]
            longest[i][j] = 1 + longest[i + 1][j + 1] if is_match else max(longest[i + 1][j], longest[i][j + 1])
    run, i, j = {}, 0, 0
    while longest[i][j]:
        if read[j].path in meant[i]:
            run[i] = read[j].path
            i, j = i + 1, j + 1
        elif longest[i + 1][j] >= longest[i][j + 1]:
            i += 1
        else:
            j += 1
    return run


def _likeliest_order(meant: list[list[NodeId]], read: list[Node]) -> list[NodeId | None]:
    """A leaf for each entry. Where several have its value, it is the one that fits the order, or else an unused one."""
    run = longest_run(meant, read)
    order = [run.get(place) for place in range(len(meant))]
    for place, leaves in enumerate(meant):
        if leaves and place not in run:
            order[place] = next((leaf for leaf in leaves if leaf not in order), leaves[0])
    return order


def _if_no_blank(node: Node, kind: str) -> str | None:
    """A kind of answer, if a sheet has no blank of that kind for a node."""
    return kind if node.visit is None or (node.leaf and node.parent) else None
