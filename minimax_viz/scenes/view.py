"""A view draws a story in one box of a slide. There are three, each a subclass of `View`:

- the *tree view* shows the whole tree, or as much as fits, and no node ever moves;
- the *path view* shows only the way down to the current node, with the siblings of each node on it;
- the *board view* is the path view beside one large board, for a game.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from minimax_viz.captions.caption import Caption
from minimax_viz.draw.diagram import Diagram
from minimax_viz.draw.frame import Motion, Region
from minimax_viz.draw.layout import Layout
from minimax_viz.draw.marks import Placement
from minimax_viz.draw.nodes import NodeMaker
from minimax_viz.scenes.slide import Slide
from minimax_viz.story.beat import Beat
from minimax_viz.story.folding import FoldedTree
from minimax_viz.story.pace import Pacer
from minimax_viz.story.state import TreeState
from minimax_viz.story.story import Story

NAMES_DROPPED = "Names are left out where crowded"


class Fitted(NamedTuple):
    """A tree that is folded to fit a box, with the layout of its graph."""

    folded: FoldedTree[Any]
    layout: Layout


class Drawing(NamedTuple):
    """One beat of a story, drawn."""

    state: TreeState
    marks: list[Placement]
    motion: Motion | None
    """The values that rise before the marks are shown, and the tree that they rise over."""
    notes: list[str]
    """What the heading must say about the way that the tree is drawn."""
    regions: list[Region]


class View(ABC):
    """Draws any beat of a story. `folded` is the part of the tree that an animation goes through node by node."""

    opens_folds = False
    """Whether the view shows the steps inside folds as readily as any others. The path view does."""

    def __init__(self, story: Story, folded: FoldedTree[Any], maker: NodeMaker, slide: Slide) -> None:
        self.story = story
        self.folded = folded
        self.maker = maker
        """Makes each node: a plain shape, or in a game a card with a small picture of its position."""
        self.slide = slide
        self.steps = story.steps(folded)
        """The steps that an animation may show."""
        self.colors = maker.colors
        """The colours that the view adds to the theme's."""
        self._diagram = lru_cache(maxsize=4)(partial(Diagram, typeface=slide.page.typeface, grow=slide.look.grow))

    @abstractmethod
    def fit(self, beat: Beat) -> Fitted:
        """Which nodes are shown in a beat, and where."""

    def caption(self, beat: Beat) -> Caption:
        """The full caption of a beat's last step."""
        return self.story.caption(beat.step, self.fit(beat).folded)

    def things_to_see(self, beat: Beat) -> int:
        """How much is new in a beat's picture."""
        return self.story.things_to_see(beat)

    def pacer(self, steps: Sequence[int]) -> Pacer | None:
        """What groups some of the story's steps into beats that this view can show."""
        return self.story.pacer(steps, opens_folds=self.opens_folds)

    def draw(self, beat: Beat) -> Drawing:
        """The marks of a beat, and the motion that leads to them."""
        fitted = self.fit(beat)
        diagram = self._diagram(fitted.layout)
        state = self.story.state(beat, fitted.folded)
        motion = None
        if state.rises and beat.has_motion and self.slide.look.motion:
            while_rising = self.story.state_while_rising(beat, state.rises, fitted.folded)
            motion = Motion(diagram.glides(state), diagram.draw(while_rising))
        region = diagram.region(state, is_result=beat.step == self.story.last_step and not beat.shows_line)
        return Drawing(state, diagram.draw(state), motion, self._notes(fitted), [region])

    def is_inside_fold(self, fitted: Fitted) -> bool:
        """Whether this is not the view's usual picture, but a path into one of its folds."""
        return False

    def _notes(self, fitted: Fitted) -> list[str]:
        """A note on each thing that the picture leaves out, or that needs a key."""
        tree, rows = self.story.tree, fitted.layout.rows
        notes = [*self.maker.notes, *tree.notes]
        if any(len({node.details.is_estimate for node in row.nodes if node.is_leaf}) > 1 for row in rows):
            notes.append("Torn edge: an estimate")  # In a row of nothing but estimates, the row's label says so.
        if tree.has_horizon and not rows[-1].nodes[0].details.is_beyond:
            notes.append("What lies below the limit is not drawn")
        if self.is_inside_fold(fitted):
            notes.append("Showing the path into a fold")
        if fitted.layout.drops_names:
            notes.append(NAMES_DROPPED)
        if fitted.folded.drops_siblings:
            notes.append("Siblings are left out where there is no room")
        if self.maker.numbers:
            notes.append("Small grey numbers: the order of visits")
        return notes
