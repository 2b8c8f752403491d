"""The scene of one search. `search_scene` is the whole way from a recorded search to its frames."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from minimax_viz.captions.caption import Caption
from minimax_viz.captions.key_lines import step_that_plays
from minimax_viz.captions.move_table import line_behind
from minimax_viz.captions.names import called
from minimax_viz.captions.narrator import Narrator
from minimax_viz.captions.options import titled
from minimax_viz.draw.frame import Frame, Heading, Part
from minimax_viz.record.reasons import deciding_line
from minimax_viz.record.recording import Node
from minimax_viz.scenes.board_view import BoardView
from minimax_viz.scenes.choose_view import choose_view
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.pseudocode import PseudocodeBox, pseudocode_for
from minimax_viz.scenes.scene import Inside, Scene, folds_of
from minimax_viz.scenes.slide import Slide
from minimax_viz.scenes.view import Drawing, View
from minimax_viz.story.beat import Beat, step_of
from minimax_viz.story.by_level import LevelStory
from minimax_viz.story.depth_first import DepthFirstStory
from minimax_viz.story.folding import within_levels
from minimax_viz.story.schedule import Schedule
from minimax_viz.story.selection import thinned
from minimax_viz.story.story import Story
from minimax_viz.story.timing import Need, at_ease

MOST_PLIES = 20
"""Of a longer line, the player shows only so many moves."""


def search_scene(narrator: Narrator, look: Look, title: str = "", more_notes: Sequence[str] = ()) -> Scene:
    """The scene of the search that a narrator tells: its tree, and beside it the pseudocode if there is room."""
    slide = Slide(look)
    story = story_for(narrator, look)
    title = title or titled(narrator.title, narrator.recording)

    # Fold the tree until it has room, and lay it out. The slide's stage is what its heading and caption leave free.
    pseudocode = pseudocode_for(narrator.code, story, slide)
    room = pseudocode.room_left if pseudocode else slide.stage
    view = choose_view(story, slide, room)

    # Choose the beats: which steps are shown, with what words, and for how long.
    stop = _stopping_step(story)
    schedule = Schedule(
        slide.pacing,
        last=story.last_step,
        shown=view.steps if stop is None else sorted({*view.steps, stop}),
        full_caption=view.caption,
        pacer=view.pacer,
        step_of=partial(step_of, narrator),
        things_to_see=view.things_to_see,
        stop=stop,
    )

    # Draw a beat: the marks of the tree in its state at that moment, and the rest of the slide around them.
    notes = [*story.notes(), *more_notes]

    def draw(beat: Beat) -> Frame:
        drawing = view.draw(beat)
        heading = slide.heading(title, [*notes, *drawing.notes])
        return frame_around(drawing, beat, slide, heading, story.last_step, pseudocode)

    def insides(most_moves: int | None) -> Iterator[Inside]:
        if beats := _beats_of_key_lines(story, view):
            folds = folds_of(view)._replace(unfolded=(), cuts=0)
            yield Inside((), "the lines that decide", folds, (draw(beat).without_motion() for beat in beats))
        yield from islice(_folded_moves(story, view, look), most_moves)

    return Scene(slide, title, schedule, draw, view.colors, partial(folds_of, view), insides)


def story_for(narrator: Narrator, look: Look) -> DepthFirstStory | LevelStory:
    """The story that a look asks for."""
    if look.pace == "level":
        return LevelStory(narrator, look.root, look.levels)
    return DepthFirstStory(narrator, look.root, look.levels)


def frame_around(
    drawing: Drawing, beat: Beat, slide: Slide, heading: Heading, last_step: int, pseudocode: PseudocodeBox | None
) -> Frame:
    """The frame of a beat: a drawn tree, with the heading, the caption and any pseudocode."""
    state = drawing.state
    parts, regions = [(Part.DIAGRAM, drawing.marks)], list(drawing.regions)
    if pseudocode:
        parts.append((Part.SURROUNDINGS, pseudocode.draw(state.cues)))
        regions.append(pseudocode.region(state.cues))
    frame = slide.frame(beat, last_step, heading, parts, regions, state.counts)
    return replace(frame, is_cut=state.is_cut, motion=drawing.motion)


def _stopping_step(story: Story) -> int | None:
    """The step at which the recording asks an animation to stop, if that is in the picture."""
    if isinstance(story, DepthFirstStory) and (stop := story.recording.stop) and story.root.covers(stop.last):
        return stop.last
    return None


# In a notebook or on a web page, a reader can play out the key lines, or go into a move whose steps are folded away.


def _beats_of_key_lines(story: Story, view: View) -> list[Beat]:
    """A game's key lines, move by move, and then its result."""
    if not isinstance(story, DepthFirstStory) or not story.key_lines.lines:
        return []
    lines = [within_levels([story.root, *line], story.tree.levels)[1:] for line in story.key_lines.lines]
    steps = {step_that_plays(node) for line in lines for node in thinned(line, MOST_PLIES)} | {story.root.last}
    pacer = story.pacer(range(story.last_step + 1), opens_folds=True)
    beats = pacer.beats(steps, "auto")
    beats = [beat if beat.is_brief else replace(beat, caption=view.caption(beat)) for beat in beats]
    times = at_ease([Need.of(str(beat.caption), view.things_to_see(beat)) for beat in beats])
    times[-1] = times[-1]._replace(is_pause=True)
    return [replace(beat, timing=time) for beat, time in zip(beats, times, strict=True)]


def _folded_moves(story: Story, view: View, look: Look) -> Iterator[Inside]:
    """The search below each root move that has folded steps, a node at a time, the best move first."""
    if not isinstance(story, DepthFirstStory):
        return
    view_name = "board" if isinstance(view, BoardView) else look.view
    for child in folds_of(view).moves:
        own_look = replace(look, root=child.path, view=view_name, pace="node", duration=None)
        scene = search_scene(story.narrator, own_look)
        if view_name == "auto" and look.levels is None and scene.folds().moves:
            scene = search_scene(story.narrator, replace(own_look, view="path"))  # It has room for more steps.

        beats = [beat for beat in scene.beats() if child.covers(beat.step)]
        if look.levels != 0 and len(deciding_line(child)) > 1:
            beats.append(_beat_of_line(story.narrator, child, beats[-1]))
        yield Inside(child.path, called(child), scene.folds(), scene.frames(beats))


def _beat_of_line(narrator: Narrator, child: Node, result: Beat) -> Beat:
    """The beat after a move's result, which lights the line of play that gives the move its value."""
    headline = f"{called(child, opens_sentence=True)} is worth {narrator.worth_in_words(child)}."
    caption = Caption(headline, f"{line_behind(child, narrator)}.")
    return Beat(child.last, caption=caption, timing=result.timing, shows_line=True)
