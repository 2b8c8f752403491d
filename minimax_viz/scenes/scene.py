"""A scene is all that a file is made from: a schedule of beats, and a way to draw each of them as a frame."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from minimax_viz.captions.move_table import ranked
from minimax_viz.draw.frame import Frame
from minimax_viz.draw.page import Page
from minimax_viz.games.position import NodeId
from minimax_viz.record.recording import Node
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.slide import Slide
from minimax_viz.scenes.view import View
from minimax_viz.story.beat import Beat
from minimax_viz.story.depth_first import DepthFirstStory
from minimax_viz.story.folding import GraphId
from minimax_viz.story.schedule import Schedule
from minimax_viz.story.selection import step_number
from minimax_viz.story.tooltips import Tooltip

MOST_CALLS = 4
"""The most calls of `show` that a fold's tooltip offers, one for each of its first nodes."""


def _call_that_opens(node: NodeId) -> str:
    return f".show(root={node})"


def _no_tooltip(node: GraphId) -> Tooltip:
    raise KeyError(node)


class Folds(NamedTuple):
    """What the player must know of a scene's nodes, and of all that is folded away."""

    tooltip: Callable[[GraphId], Tooltip] = _no_tooltip
    unfolded: Sequence[GraphId] = ()
    """The nodes whose moves are played one by one."""
    complete: Sequence[GraphId] = ()
    """The nodes that `root=` would show no more of: the root, and those with nothing folded below them."""
    cuts: int = 0
    """How many cuts lie inside folds."""
    moves: Sequence[Node] = ()
    """The root's moves that are not played in full, the best first."""
    call_that_opens: Callable[[NodeId], str] = _call_that_opens

    def calls_that_open(self, nodes: Sequence[NodeId]) -> list[str]:
        """The code that shows what is below the first few of these nodes."""
        return list(map(self.call_that_opens, nodes[:MOST_CALLS]))


def folds_of(view: View, first_step: int = 0) -> Folds:
    """The folds of one view, in a scene where its story's step 0 has the number `first_step`."""
    story, folded = view.story, view.folded
    folds = Folds(
        tooltip=partial(story.tooltip, first_step=first_step),
        unfolded=[node.path for node in folded.unfolded],
        complete=[node.path for node in (folded.root, *filter(folded.is_whole_below, folded.unfolded))],
    )
    if not isinstance(story, DepthFirstStory) or not story.root.is_visited:
        return folds

    root, recording, shown = story.root, story.recording, set(view.steps)
    cuts_shown = sum(recording.cuts_at(step) for step in shown if root.covers(step))
    moves = ranked(root) if root.bound else root.children  # Values that prove nothing cannot rank the moves.
    searched = [move for move in moves if move.is_visited and move.children]
    return folds._replace(
        cuts=recording.cuts_between(root.first, root.last) - cuts_shown,
        moves=[move for move in searched if not shown.issuperset(range(move.first, move.last + 1))],
    )


class Inside(NamedTuple):
    """A part that the player tells by itself: the search below one root move, or for the root the key lines."""

    node: NodeId
    name: str
    folds: Folds
    frames: Iterator[Frame]


def _no_insides(most_moves: int | None) -> Iterable[Inside]:
    return ()


@dataclass(frozen=True)
class Scene:
    """Something to show, with a look. Every format asks it for its `beats`, and then for their `frames`."""

    slide: Slide
    title: str
    schedule: Schedule
    draw: Callable[[Beat], Frame]
    colors: Sequence[str] = ()
    """The colours that the picture has besides the theme's."""
    folds: Callable[[], Folds] = Folds
    insides: Callable[[int | None], Iterable[Inside]] = _no_insides
    """Gives the parts that a reader may go into, with at most so many root moves. Each is drawn when asked for."""

    @property
    def look(self) -> Look:
        return self.slide.look

    @property
    def page(self) -> Page:
        return self.slide.page

    def beats(self, step: object = None, also: Iterable[int] = ()) -> list[Beat]:
        """The beats that a user's `step=` asks for. Each step in `also` ends a beat too."""
        return self.schedule.beats(step, also)

    def frames(self, beats: Iterable[Beat]) -> Iterator[Frame]:
        """A frame for each beat, drawn when it is asked for. Nothing moves on the way to the first."""
        for number, beat in enumerate(beats):
            frame = self.draw(beat)
            yield frame if number else frame.without_motion()

    def frame(self, step: object) -> Frame:
        """The frame of one step. A negative step counts from the end."""
        return next(self.frames(self.beats(self.step(step))))

    def step(self, given: object) -> int:
        """A user's step number, checked and counted from 0."""
        return step_number(given, self.schedule.last)
