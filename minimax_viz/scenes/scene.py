"""A scene is something to show, with a look. It makes the frames that every format shows."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from numbers import Integral

from minimax_viz.canvas.frame import Frame, Glide, Part, Parts
from minimax_viz.errors import InputError
from minimax_viz.games.position import NodeId
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.slide import SEPARATOR, Slide
from minimax_viz.story.beat import Caption
from minimax_viz.story.excerpt import MOST_STEPS
from minimax_viz.story.tooltips import Tooltip
from minimax_viz.words import quote


class Scene(ABC):
    """All that an exporter needs to know."""

    title: str
    last: int
    """The number of the last step."""
    colors: Sequence[str] = ()
    """Those that the picture has besides the theme's."""
    shown: Sequence[int]
    """The steps that an animation plays unless it is told otherwise."""

    def __init__(self, look: Look) -> None:
        self.look, self.slide = look, Slide(look)
        self.page = self.slide.page
        self.tree_right = self.page.width
        """Where the essential part of the picture ends, for a player too narrow for the pseudocode."""

    @abstractmethod
    def frames(self, steps: Sequence[int]) -> Iterator[Frame]:
        """The frames of these steps, in order."""

    def tooltip(self, node: NodeId) -> Tooltip:
        """What to tell about the node that a placement depicts."""
        raise KeyError(node)

    def compose(
        self,
        step: int,
        parts: Parts,
        caption: Caption,
        counts: str = "",
        *,
        is_cut: bool = False,
        glides: tuple[Glide, ...] = (),
    ) -> Frame:
        """The frame of a step: these parts, with the caption and the counts added."""
        commentary = [*self.slide.status(counts, step, self.last), *self.slide.caption(caption)]
        progress = f"step {step:,} of {self.last:,}"
        status = f"{counts}{SEPARATOR}{progress}" if counts else progress
        return Frame(
            step, [*parts, (Part.COMMENTARY, commentary)], caption.headline, caption.reason, status, is_cut, glides
        )

    def frame(self, step: object) -> Frame:
        """The frame of one step. A negative one counts from the end."""
        return next(self.frames([self.step(step)]))

    def step(self, given: object) -> int:
        """A user's step number, checked and counted from 0."""
        if isinstance(given, bool) or not isinstance(given, Integral) or not -self.last - 1 <= int(given) <= self.last:
            raise InputError(f"There is no step {quote(given)}. Steps run from 0 to {self.last}, and -1 is the last.")
        return int(given) % (self.last + 1)

    def select(self, given: object) -> Sequence[int]:
        """The steps that a user's `step=` asks for. A slice too long to play in full is folded like the whole."""
        if not isinstance(given, slice):
            return self.shown if given is None else [self.step(given)]
        try:
            steps = range(self.last + 1)[given]
        except (TypeError, ValueError):
            steps = range(0)
        if not steps:
            raise InputError(f"{given} holds no step. Steps run from 0 to {self.last}.")
        if len(steps) <= MOST_STEPS:
            return steps
        return sorted({steps[0], steps[-1], *(step for step in self.shown if step in steps)}, reverse=steps.step < 0)


def thinned(steps: Sequence[int]) -> Sequence[int]:
    """At most `MOST_STEPS` of these, evenly spread from the first to the last."""
    if len(steps) <= MOST_STEPS:
        return steps
    return [steps[number * (len(steps) - 1) // (MOST_STEPS - 1)] for number in range(MOST_STEPS)]
