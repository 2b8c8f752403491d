"""A search as plain text."""

from collections.abc import Iterator

from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import LONGEST_NAME, likelihood, move_label
from minimax_viz.story.excerpt import Gap, Item, Outline
from minimax_viz.story.folding import fold
from minimax_viz.words import count, one_line

MOST_LINES = 70


def text_tree(narrator: Narrator) -> str:
    """The tree, a node a line and folded if large, with `*` on the best line; then the result."""
    recording = narrator.recording
    outline = fold(recording.root, lambda outline: len(outline) <= MOST_LINES)
    best = set() if recording.observed else set(recording.root.best_line)

    def lines(item: Item, lead: str, indent: str) -> Iterator[str]:
        yield lead + _describe(item, outline, narrator) + (" *" if item in best else "")
        children = outline.below(item)
        for child in children:
            branch, trunk = ("└─ ", "   ") if child is children[-1] else ("├─ ", "│  ")
            yield from lines(child, indent + branch, indent + trunk)

    result = narrator.caption(recording.event(len(recording) - 1))
    return "\n".join([*lines(recording.root, "", ""), str(result)])


def _describe(item: Item, outline: Outline, narrator: Narrator) -> str:
    if isinstance(item, Gap):
        words = [count(len(item.nodes), "more move")]
    else:
        edge = [one_line(move, LONGEST_NAME)] if (move := move_label(item)) else []
        edge += [f"(p={chance})"] if (chance := likelihood(item)) else []
        words = [f"{' '.join(edge)}:"] if edge else []
        words += [one_line(item.name, LONGEST_NAME)] if item.name else []
        words += [] if item.leaf else [narrator.side(item)]
        if item.visit is not None:
            words.append(narrator.final(item))
        elif score := narrator.unread(item):
            words.append(score)
    remarks = [narrator.passed_over] if item.skipped_at is not None else []
    remarks += [f"{item.below:,} below"] if outline.is_folded(item) else []
    return " ".join(words) + (f" ({', '.join(remarks)})" if remarks else "")
