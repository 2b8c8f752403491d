"""The questions of the practice in the browser, with every answer and diagnosis worked out."""

from collections.abc import Iterator
from typing import Any

from minimax_viz.record.log import Kind, Value
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event
from minimax_viz.story.captions.alphabeta import OWN_LIMIT, AlphaBetaNarrator
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import called_by_name as named
from minimax_viz.story.captions.phrases import label
from minimax_viz.teach.exercises.mistakes import (
    WRONG_ENTRY,
    Slip,
    cut_slip,
    inherited_slips,
    limit_slips,
    slack,
    value_slips,
)
from minimax_viz.words import ordinal

Question = dict[str, Any]
"""It is asked while the picture shows `step`, and has either number `fields` or `choices`."""


def questions(narrator: Narrator) -> Iterator[Question]:
    """All that is asked, in order."""
    for event in map(narrator.recording.event, range(len(narrator.recording))):
        node, child = event.node, event.child
        if event.kind == Kind.ENTER and node.parent and event.alpha is not None:
            yield _window(narrator, event)
        elif child and isinstance(event.value, tuple):
            if child.rank > 0 and child.value != node.value_at(event.step - 1):
                yield _payoff(narrator, event, child)
        elif child and (node.goal != "chance" or child == node.children[-1]):
            yield _update(narrator, event, child)
        if child and child != node.children[-1] and isinstance(narrator, AlphaBetaNarrator):
            yield _cut(narrator, event)


def _window(narrator: Narrator, event: Event) -> Question:
    node = event.node
    limits = zip("αβ", (event.alpha, event.beta), strict=True)
    fields = [_field(narrator, letter, limit, inherited_slips(narrator, node, letter)) for letter, limit in limits]
    return {
        "step": event.step - 1,
        "ask": f"The search goes on to {named(node)}. Which α and β does it get?",
        "fields": fields,
    }


def _update(narrator: Narrator, event: Event, child: Node) -> Question:
    node = event.node
    fields = [_field(narrator, "value", event.value, value_slips(narrator, node, node.children[: child.rank + 1]))]
    ask = f"What is its value{'' if node.goal == 'chance' else ' now'}?"
    if isinstance(narrator, AlphaBetaNarrator):
        letter = OWN_LIMIT[node.goal]
        limit = event.alpha if letter == "α" else event.beta
        fields.append(_field(narrator, letter, limit, limit_slips(narrator, node, event.step, letter)))
        ask = f"What are its value and its {letter} now?"
    return {"step": event.step - 1, "ask": f"{_news(node, child)} {ask}", "fields": fields}


def _payoff(narrator: Narrator, event: Event, child: Node) -> Question:
    node = event.node
    held, own = node.value_at(event.step - 1), node.player
    entries = " and ".join(narrator.write(payoff[own]) for payoff in (held, child.value))
    reason = (
        f"{narrator.side(node)} compares only its own entries, {entries}, and changes its move only for a larger one."
    )
    options = {f"Keep {narrator.write(held)}": held, f"Take {narrator.final(child)}": child.value}
    ask = f"{_news(node, child)} What does {narrator.side(node)} do?"
    right = next(option for option, payoff in options.items() if payoff == event.value)
    return _choice(event.step - 1, ask, list(options), right, Slip(None, WRONG_ENTRY, reason))


def _news(node: Node, child: Node) -> str:
    return f"{named(node)} hears from {named(child) if label(child) else f'its {ordinal(child.rank + 1)} leaf'}."


def _cut(narrator: AlphaBetaNarrator, event: Event) -> Question:
    ask, options = f"Does {named(event.node)} skip the rest of its moves?", ["Go on", "Cut"]
    return _choice(
        event.step, ask, options, options[narrator.crossed(event)], cut_slip(narrator, event.node, event.step)
    )


def _choice(step: int, ask: str, options: list[str], right: str, slip: Slip) -> Question:
    return {"step": step, "ask": ask, "choices": options, "right": right, "kind": slip.kind, "reason": slip.reason}


def _field(narrator: Narrator, name: str, answer: Value, slips: list[Slip]) -> Question:
    """Numbers go as text that JavaScript's `Number` reads, since JSON has no infinity."""
    return {
        "label": name,
        "answer": _number(answer),
        "slack": slack(narrator, answer),
        "written": narrator.write(answer),
        "slips": [[None if slip.answer is None else _number(slip.answer), slip.kind, slip.reason] for slip in slips],
    }


def _number(value: float) -> str:
    return str(value).replace("inf", "Infinity")
