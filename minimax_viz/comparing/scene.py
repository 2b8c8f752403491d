"""The scene of several searches side by side. Step n is each one's step n, and a last step compares the results."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from minimax_viz.captions.caption import Caption, Detail, Explanations
from minimax_viz.captions.narrator import Narrator
from minimax_viz.comparing.arrangement import Arranger
from minimax_viz.comparing.captions import ComparisonWords, standing
from minimax_viz.comparing.cells import CellWords
from minimax_viz.comparing.moves_table import moves_compared
from minimax_viz.comparing.several import joined_folds, within
from minimax_viz.draw.frame import Frame, Glide, Motion, Part
from minimax_viz.draw.marks import Placement
from minimax_viz.scenes.board_view import BoardView, draw_board_and_table, has_moves_to_list
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.scene import Folds, Scene, folds_of
from minimax_viz.scenes.search import story_for
from minimax_viz.scenes.slide import Slide
from minimax_viz.scenes.view import Drawing, View
from minimax_viz.story.beat import Beat, Step, step_of
from minimax_viz.story.folding import by_turns
from minimax_viz.story.pace import Pacer
from minimax_viz.story.schedule import Schedule
from minimax_viz.story.selection import MOST_STEPS, thinned
from minimax_viz.story.timing import things_in_table
from minimax_viz.words import listing


@dataclass(frozen=True)
class ComparisonBeat(Beat):
    """A brief beat of several searches."""

    speakers: tuple[int, ...] = ()
    """The numbers of the searches that its caption speaks of. Only their values are seen to rise."""


class ComparisonPage:
    """A cell for each search. In the board view, the last step has one table of the moves instead."""

    def __init__(self, narrators: Sequence[Narrator], look: Look) -> None:
        look.refuse_own_code("A comparison has several searches, each at a line of its own")
        self.slide = Slide(look)
        self.stories = [story_for(narrator, look) for narrator in narrators]
        self.words = ComparisonWords(narrators, [story.notes() for story in self.stories])
        self.last = max(story.last_step for story in self.stories) + 1

        most_steps = MOST_STEPS if self.last < MOST_STEPS else MOST_STEPS // len(self.stories)
        arrangement = Arranger(self.stories, self.words, self.slide, most_steps).best()
        self.cells = arrangement.cells
        self.views = arrangement.views
        self.notes = [*self.words.shared_notes, *arrangement.notes]
        self.shown = set(thinned(sorted({self.last, *(step for view in self.views for step in view.steps)})))
        self.ends_on_table = (
            isinstance(self.views[0], BoardView)
            and self.stories[0].root.parent is None  # The table is of whole searches.
            and all(has_moves_to_list(story.tree) for story in self.stories)
        )

    def scene(self) -> Scene:
        """The page as a scene."""
        schedule = Schedule(
            self.slide.pacing,
            self.last,
            sorted(self.shown),
            self._caption,
            self._pacer,
            self._step_of,
            self._cell_captions,
            self._things_to_see,
        )
        colors = list(dict.fromkeys(color for view in self.views for color in view.colors))
        return Scene(self.slide, self.words.title, schedule, self._draw, colors, self._folds)

    def _folds(self) -> Folds:
        return joined_folds([folds_of(view) for view in self.views])

    # Each search's own part in a beat

    def _own_step(self, view: View, step: int, is_asked_for: bool = False) -> int:
        """The step that a search's picture shows. It waits outside a fold, unless the user asked for this step."""
        if is_asked_for or step not in self.shown:
            return min(step, view.story.last_step)
        return view.steps[max(0, bisect_right(view.steps, step) - 1)]

    def _own_beats(self, beat: Beat) -> list[Beat]:
        """What each search does in a beat of the comparison. Under a brief caption, only those that it names move."""
        speakers = beat.speakers if isinstance(beat, ComparisonBeat) else ()
        beats = []
        for number, view in enumerate(self.views):
            since = None if beat.since is None else self._own_step(view, beat.since, beat.is_asked_for)
            if number in speakers:
                beats.append(Beat(beat.step, since, is_brief=True))
            else:
                beats.append(Beat(self._own_step(view, beat.step, beat.is_asked_for), None if beat.is_brief else since))
        return beats

    # The schedule

    def _caption(self, beat: Beat) -> Caption:
        if beat.step == self.last:
            return self.words.verdict()
        if self.slide.look.pace == "level":
            return self.words.by_level(beat.step)
        return self.words.progress(beat.step, [own.step for own in self._own_beats(beat)])

    def _cell_captions(self, beat: Beat) -> str:
        """The captions in the cells that are new in a beat."""
        pairs = zip(self.views, self._own_beats(beat), strict=True)
        return " ".join(dict.fromkeys(str(view.caption(own)) for view, own in pairs if own.step == beat.step))

    def _things_to_see(self, beat: Beat) -> int:
        if beat.step == self.last:
            return things_in_table(len(self.stories[0].root.children)) if self.ends_on_table else 0
        return sum(view.things_to_see(own) for view, own in zip(self.views, self._own_beats(beat), strict=True))

    def _pacer(self, steps: Sequence[int]) -> Pacer | None:
        pacers = {}
        for number, view in enumerate(self.views):
            own = [step for step in steps if self._own_step(view, step) == step]
            if own and (pacer := view.story.pacer(own, opens_folds=False)):
                pacers[number] = pacer
        return None if self.slide.look.pace == "level" else ComparisonPacer(steps, pacers, self.words, self.last)

    def _step_of(self, step: int) -> Step:
        """The step of a search that cuts here, or else of the first search that is still running."""
        cutting = [story for story in self.stories if story.narrator.recording.cuts_at(step)]
        running = [story for story in self.stories if step <= story.last_step]
        story = (cutting or running or self.stories)[0]
        return step_of(story.narrator, min(step, story.last_step))

    # The frames

    def _draw(self, beat: Beat) -> Frame:
        if beat.step == self.last and self.ends_on_table:
            return self._table_frame(beat)

        notes, parts, regions, drawings, is_cut = list(self.notes), [], [], [], False
        for number, own in enumerate(self._own_beats(beat)):
            story, view, cell = self.stories[number], self.views[number], self.cells[number]
            drawing = view.draw(own)
            # A brief caption speaks for all the searches, so each cell then says only how its own stands.
            caption = standing(story.narrator, story.root, own.step) if beat.is_brief else view.caption(own)
            words = CellWords(own.step, drawing.state.counts, caption)
            parts += [(Part.SURROUNDINGS, cell.surroundings(words)), (Part.DIAGRAM, within(drawing.marks, number))]
            *boards, tree = drawing.regions
            regions += [*boards, tree._replace(heading=cell.as_heading(words))]
            notes += drawing.notes
            drawings.append(drawing)
            is_cut |= drawing.state.is_cut and own.step == beat.step

        heading = self.slide.heading(self.words.title, list(dict.fromkeys(notes)))
        frame = self.slide.frame(beat, self.last, heading, parts, regions)
        return replace(frame, is_cut=is_cut, motion=_motion_of_all(drawings))

    def _table_frame(self, beat: Beat) -> Frame:
        table = moves_compared(self.words.narrators, self.words.names)
        marks, notes, regions = draw_board_and_table(self.stories[0].tree, table, self.slide, self.slide.stage)
        heading = self.slide.heading(self.words.title, [*self.notes, *notes])
        return self.slide.frame(beat, self.last, heading, [(Part.DIAGRAM, within(marks, 0))], regions)


def _motion_of_all(drawings: Sequence[Drawing]) -> Motion | None:
    """The motions of several searches as one. A search that has none is at rest from the start."""
    glides: list[Glide] = []
    marks: list[Placement] = []
    for number, drawing in enumerate(drawings):
        glides += drawing.motion.glides if drawing.motion else ()
        marks += within(drawing.motion.diagram if drawing.motion else drawing.marks, number)
    return Motion(tuple(glides), marks) if glides else None


class ComparisonPacer(Pacer):
    """A beat ends wherever one of the searches would end its own.

    `pacers` has the pacer of each search that takes any of the steps, under the number of the search.
    """

    def __init__(self, steps: Sequence[int], pacers: dict[int, Pacer], words: ComparisonWords, last: int) -> None:
        super().__init__(steps)
        self.pacers = pacers
        self.words = words
        self.last = last
        self._own_ends = cache(self._find_own_ends)

    def ends(self, pace: str) -> set[int]:
        return {self.steps[0], self.steps[-1]}.union(*(pacer.ends(pace) for pacer in self.pacers.values()))

    def first_cut(self) -> int | None:
        cuts = [pacer.first_cut() for pacer in self.pacers.values()]
        return min((cut for cut in cuts if cut is not None), default=None)

    def highlights(self) -> list[int]:
        """The best highlight of each search, then the step at which each finishes, and then the rest by turns."""
        queues = [pacer.highlights() for pacer in self.pacers.values()]
        firsts = by_turns(*(queue[:1] for queue in queues))
        finishes = sorted(pacer.steps[-1] for pacer in self.pacers.values())
        return list(dict.fromkeys([*firsts, *finishes, *by_turns(*queues)]))

    def sum_up(self, beat: Beat, pace: str, said: Explanations) -> Beat:
        """A search that cuts is spoken of first. Of any other whose picture moves on, the caption says how far."""
        if beat.step in (0, self.last):
            headline, reason = self.words.question() if beat.step == 0 else self.words.verdict()
            return beat.summed_up(Caption(headline, said.if_time(reason)))

        numbers = [number for number in self.pacers if beat.step in self._own_ends(number, pace)]
        cutting = [number for number in numbers if self.words.recordings[number].cuts_at(beat.step)]
        captions = {}
        for number in dict.fromkeys([*cutting, *numbers]):
            own = self.pacers[number].sum_up(beat, pace, said)
            if own.is_brief:
                captions[number] = own.caption
        if not captions:
            return beat
        caption, speakers = self.words.side_by_side(captions)
        news = []
        for number in sorted(self.pacers.keys() - speakers):
            before, now = self._latest_step(number, beat.since or 0), self._latest_step(number, beat.step)
            if now > before:
                news.append(self.words.news(number, before, now))
        if news and said.detail is not Detail.BARE:
            caption = caption._replace(reason=f"{caption.reason} Meanwhile, {listing(news)}.".strip())
        return ComparisonBeat(beat.step, beat.since, caption, is_brief=True, speakers=speakers)

    def _latest_step(self, search: int, step: int) -> int:
        """The step at which one search's picture stands, when the comparison is at this step."""
        steps = self.pacers[search].steps
        return steps[max(0, bisect_right(steps, step) - 1)]

    def _find_own_ends(self, search: int, pace: str) -> set[int]:
        """The steps at which one search has something to say."""
        pacer = self.pacers[search]
        return pacer.essentials().union(pacer.highlights() if pace == "auto" else pacer.ends(pace))
