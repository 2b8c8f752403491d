"""A panel is one search in one box of a slide."""

from typing import NamedTuple

from minimax_viz.canvas.marks import Box, Glide, Placement
from minimax_viz.diagram.diagram import Diagram
from minimax_viz.diagram.layout.layout import Layout
from minimax_viz.diagram.layout.tree_layout import MOST_STEPS
from minimax_viz.diagram.nodes.labelled_node import GlyphMaker
from minimax_viz.diagram.nodes.thumbnails import faces_for
from minimax_viz.games.position import NodeId
from minimax_viz.record.log import Kind
from minimax_viz.record.recording import Event
from minimax_viz.scenes.slide import Slide
from minimax_viz.scenes.views.view_choice import Views
from minimax_viz.story.beat import Caption
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import name
from minimax_viz.story.excerpt import Gap, stands_for
from minimax_viz.story.tooltips import Facts, facts
from minimax_viz.words import count


class Picture(NamedTuple):
    """What a panel shows at one step."""

    event: Event
    marks: list[Placement]
    glides: tuple[Glide, ...]
    caption: Caption
    notes: list[str]
    """What must be said about the way that the tree is drawn."""
    counts: str


def glyph_maker(narrator: Narrator, slide: Slide, boards: bool | None) -> GlyphMaker:
    """What draws the nodes of a search on this slide."""
    faces = faces_for(narrator.recording.find(slide.look.root), boards, slide.look.colors)
    return GlyphMaker(narrator, slide.look, slide.typeface, faces)


class Panel:
    """Draws any step of a search. `steps` are those that it shows without opening a fold."""

    def __init__(self, maker: GlyphMaker, box: Box, most_steps: int = MOST_STEPS) -> None:
        self.maker, self.narrator, self.recording = maker, maker.narrator, maker.narrator.recording
        self.root = self.recording.find(maker.look.root)
        self.views = Views(maker, box, self.root, most_steps)
        self.steps, self.last = self.views.steps, len(self.recording) - 1
        self.colors = maker.faces.colors if maker.faces else ()

    def picture(self, step: int, before: int | None = None) -> Picture:
        """The picture of a step. A value glides if the step `before` it on the screen is the one that leads to it."""
        event = self.recording.event(step)
        layout = self.views.layout(event)
        diagram = Diagram(self.maker, layout, event)
        follows = event.child and before == step - 1 and self.views.layout(self.recording.event(step - 1)) is layout
        glides = (glide,) if follows and (glide := diagram.glide()) else ()
        return Picture(
            event, diagram.placements(), glides, self._caption(event, layout), self._notes(layout), self._counts(step)
        )

    def facts(self, node: NodeId, start: int = 0) -> Facts:
        """What to tell about a node, in a scene where this search's steps are numbered from `start`."""
        return facts(self.narrator, self.recording.find(node), start)

    def _notes(self, layout: Layout) -> list[str]:
        notes = list(self.maker.faces.notes if self.maker.faces else ())
        if self.root.parent:
            notes.append(f"Showing only what is below {name(self.root)}")
        if self.views.tree and layout is not self.views.tree:
            notes.append("Showing the path into a fold")
        if any(spot.glyph.unnamed for spot in layout.spots.values()):
            notes.append("Names are left out where crowded")
        if layout.outline.drops_siblings:
            notes.append("Siblings are left out where there is no room")
        if self.maker.look.numbers:
            notes.append("Small grey numbers: the order of visits")
        return notes

    def _caption(self, event: Event, layout: Layout) -> Caption:
        """The step's own caption, and a word on any steps that were passed over to reach it."""
        headline, reason = self.narrator.caption(event)
        node, outline = event.node, self.views.outline
        if event.step > self.root.last:
            return Caption(self.narrator.sum_up(self.root), f"Outside this subtree: {headline}")
        if self.root not in node.line:
            headline = f"Outside this subtree: {headline}"
        if event.kind == Kind.FINISH and node.parent and node in layout.spots and layout.outline.is_folded(node):
            headline += f" ({count(node.below, 'node')} below it {'is' if node.below == 1 else 'are'} folded.)"
        for item in outline.below(node) if layout is self.views.tree else ():
            if isinstance(item, Gap) and stands_for(item, event.child):
                headline += f" (It is the last of {len(item.nodes):,} folded moves.)"
        return Caption(headline, reason)

    def _counts(self, step: int) -> str:
        read, total = self.recording.leaves_read(step), self.narrator.leaf_total
        if total is None:
            return f"{count(read, 'leaf', 'leaves')} read"
        return f"{read:,} of {count(total, 'leaf', 'leaves')} read"
