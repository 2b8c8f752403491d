"""A panel is one story in one box of a slide."""

from functools import lru_cache, partial
from typing import NamedTuple

from minimax_viz.canvas.frame import Glide
from minimax_viz.canvas.marks import Box, Placement
from minimax_viz.diagram.diagram import Diagram
from minimax_viz.diagram.nodes.node_makers import CardMaker, NodeMaker
from minimax_viz.diagram.nodes.thumbnails import thumbnails_for
from minimax_viz.scenes.slide import Slide
from minimax_viz.scenes.views.tree_view import Fitted
from minimax_viz.scenes.views.view_choice import ViewChoice
from minimax_viz.story.beat import Beat
from minimax_viz.story.excerpt import MOST_STEPS
from minimax_viz.story.story import Story


class DrawnBeat(NamedTuple):
    """What a panel gives its scene for one step."""

    beat: Beat
    marks: list[Placement]
    glides: tuple[Glide, ...]
    notes: list[str]
    """What the heading must say about the way that the tree is drawn."""


def node_maker_for(story: Story, slide: Slide) -> NodeMaker:
    """Cards for a game that has something to show on them, and plain shapes otherwise."""
    look, page = slide.look, slide.page
    if story.is_game and look.boards is not False:
        thumbnails = thumbnails_for(story.root.position, story.snapshots, page.theme, insist=bool(look.boards))
        if thumbnails:
            return CardMaker(page.typeface, thumbnails, numbers=look.numbers)
    return NodeMaker(page.typeface, numbers=look.numbers)


class Panel:
    """Draws any step of a story."""

    def __init__(self, story: Story, maker: NodeMaker, slide: Slide, box: Box, most_steps: int = MOST_STEPS) -> None:
        look, typeface = slide.look, slide.page.typeface
        self.story, self.maker = story, maker
        self.views = ViewChoice(story, maker, typeface, box, look.view, most_steps)
        self.steps = self.views.played.steps
        """Those that it shows without opening a fold."""
        self._diagram = lru_cache(maxsize=4)(partial(Diagram, typeface=typeface, grow=look.grow))

    def draw(self, step: int, before: int | None = None) -> DrawnBeat:
        """One step. A value glides if the step `before` it on the screen leads to it, in the same layout."""
        fitted = self.views.at(step)
        beat, diagram = self.story.beat(step, fitted.excerpt), self._diagram(fitted.layout)
        can_glide = beat.rises and before == step - 1 and self.views.at(step - 1) is fitted
        return DrawnBeat(beat, diagram.draw(beat), diagram.glides(beat) if can_glide else (), self._notes(fitted))

    def _notes(self, fitted: Fitted) -> list[str]:
        notes = [*self.maker.notes, *self.story.subtree_notes()]
        if self.views.tree and fitted is not self.views.tree:
            notes.append("Showing the path into a fold")
        if any(spot.node.lost_name for spot in fitted.layout.spots.values()):
            notes.append("Names are left out where crowded")
        if fitted.excerpt.drops_siblings:
            notes.append("Siblings are left out where there is no room")
        if self.maker.numbers:
            notes.append("Small grey numbers: the order of visits")
        return notes
