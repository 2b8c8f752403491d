"""The scene of iterative deepening: one depth after another, and then a table of what each chose."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, cast

from minimax_viz.captions.caption import Caption, Explanations
from minimax_viz.captions.narrator import Narrator
from minimax_viz.captions.options import titled
from minimax_viz.captions.table import Table
from minimax_viz.comparing import deepening_captions as captions
from minimax_viz.comparing.several import joined_folds, within
from minimax_viz.draw.frame import Frame, Part, Region
from minimax_viz.draw.table import draw_table
from minimax_viz.scenes.board_view import BoardView
from minimax_viz.scenes.choose_view import lists_terms, needs_board_view, view_without_board
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.pseudocode import own_code_box
from minimax_viz.scenes.scene import Folds, Scene, folds_of
from minimax_viz.scenes.search import frame_around, story_for
from minimax_viz.scenes.slide import Slide
from minimax_viz.scenes.view import View
from minimax_viz.story.beat import Beat, Step, step_of
from minimax_viz.story.depth_first import DepthFirstStory
from minimax_viz.story.folding import by_turns
from minimax_viz.story.pace import Pacer
from minimax_viz.story.schedule import Schedule
from minimax_viz.story.selection import MOST_STEPS, thinned
from minimax_viz.story.timing import things_in_table


class Round(NamedTuple):
    """The search to one depth."""

    depth: int
    first_step: int
    """The number that the search's own step 0 has in the whole scene."""
    view: View

    def own(self, beat: Beat) -> Beat:
        """A beat of the scene, with its steps numbered as this search numbers them."""
        since = None if beat.since is None else beat.since - self.first_step
        return replace(beat, step=beat.step - self.first_step, since=since)

    def in_scene(self, own_steps: Iterable[int]) -> list[int]:
        """Some of this search's steps, by their numbers in the scene."""
        return [self.first_step + step for step in own_steps]


class DeepeningPage:
    """Steps are numbered through all the searches, and the table has the last."""

    def __init__(self, narrators: Sequence[Narrator], look: Look) -> None:
        self.narrators = narrators
        self.slide = slide = Slide(look)
        self.title = titled("Iterative deepening", narrators[0].recording)
        # These searches cut, so any story but the depth-first one is refused.
        stories = [cast(DepthFirstStory, story_for(narrator, look)) for narrator in narrators]
        self.pseudocode = own_code_box(slide, slide.stage)
        room = self.pseudocode.room_left if self.pseudocode else slide.stage
        has_board = any(lists_terms(story, look) or needs_board_view(story, slide, room) for story in reversed(stories))

        self.rounds: list[Round] = []
        self.shown: list[int] = []
        self.last = 0
        for depth, story in enumerate(stories, 1):
            # Each depth may have an equal share of the steps that the shallower ones have left.
            share = (MOST_STEPS - 1 - len(self.shown)) // (len(stories) - len(self.rounds))
            view = BoardView(story, slide, room, share) if has_board else view_without_board(story, slide, room, share)
            self.rounds.append(Round(depth, self.last, view))
            self.shown += self.rounds[-1].in_scene(view.steps)
            self.last += story.last_step + 1

    def scene(self) -> Scene:
        """The page as a scene."""
        shown = thinned([*self.shown, self.last])
        schedule = Schedule(
            self.slide.pacing,
            self.last,
            shown,
            self._caption,
            self._pacer,
            self._step_of,
            things_to_see=self._things_to_see,
        )
        return Scene(self.slide, self.title, schedule, self._draw, self.rounds[0].view.colors, self._folds)

    def _round_at(self, step: int) -> Round:
        return [each for each in self.rounds if each.first_step <= step][-1]

    def _folds(self) -> Folds:
        return joined_folds([folds_of(each.view, each.first_step) for each in self.rounds])

    def _caption(self, beat: Beat) -> Caption:
        if beat.step == self.last:
            return captions.conclusion(self.narrators)
        search = self._round_at(beat.step)
        return search.view.caption(search.own(beat))

    def _things_to_see(self, beat: Beat) -> int:
        if beat.step == self.last:
            return things_in_table(len(self.rounds))
        search = self._round_at(beat.step)
        return search.view.things_to_see(search.own(beat))

    def _pacer(self, steps: Sequence[int]) -> Pacer:
        pacers = {}
        for search in self.rounds:
            last_step = search.first_step + search.view.story.last_step
            own = [step - search.first_step for step in steps if search.first_step <= step <= last_step]
            if own and (pacer := search.view.pacer(own)):
                pacers[search] = pacer
        return DeepeningPacer(steps, pacers, self.narrators)

    def _step_of(self, step: int) -> Step:
        """For the table, it is the last step of the deepest search."""
        step = min(step, self.last - 1)
        search = self._round_at(step)
        return step_of(self.narrators[search.depth - 1], step - search.first_step)

    def _draw(self, beat: Beat) -> Frame:
        if beat.step == self.last:
            return self._table_frame(beat)
        search = self._round_at(beat.step)
        number = search.depth - 1
        drawing = search.view.draw(search.own(beat))
        drawing = drawing._replace(marks=within(drawing.marks, number))
        if motion := drawing.motion:
            drawing = drawing._replace(motion=motion._replace(diagram=within(motion.diagram, number)))
        notes = [*captions.note_on_last_choice(self.narrators[:number]), *search.view.story.notes(), *drawing.notes]
        heading = self.slide.heading(f"{self.title}: depth {search.depth}", notes)
        return frame_around(drawing, beat, self.slide, heading, self.last, self.pseudocode)

    def _table_frame(self, beat: Beat) -> Frame:
        slide = self.slide
        rows, changed = captions.table_rows(self.narrators)
        remembers = ["With a table for each depth"] if self.narrators[0].recording.has_table else []
        heading = slide.heading(self.title, [*captions.TABLE_NOTES, *remembers, self.narrators[0].score_note()])
        marks = draw_table(Table.of(captions.HEADINGS, rows, changed), slide.page.typeface, slide.stage)
        last_row = slide.stage._replace(top=slide.stage.bottom, right=slide.stage.left)
        region = Region("table", slide.stage, focus=(last_row,))
        return slide.frame(beat, self.last, heading, [(Part.DIAGRAM, marks)], [region])


class DeepeningPacer(Pacer):
    """The paces of each depth's search, one after another. `pacers` has those that take any of the steps."""

    def __init__(self, steps: Sequence[int], pacers: dict[Round, Pacer], narrators: Sequence[Narrator]) -> None:
        super().__init__(steps)
        self.pacers = pacers
        self.narrators = narrators

    def ends(self, pace: str) -> set[int]:
        return {self.steps[-1]}.union(*(search.in_scene(pacer.ends(pace)) for search, pacer in self.pacers.items()))

    def first_cut(self) -> int | None:
        for search, pacer in self.pacers.items():
            if (cut := pacer.first_cut()) is not None:
                return search.first_step + cut
        return None

    def highlights(self) -> list[int]:
        """What each shallower search chose matters most. The table says what the deepest chose."""
        results = [search.first_step + pacer.steps[-1] for search, pacer in self.pacers.items()]
        starts = [search.first_step + pacer.steps[0] for search, pacer in self.pacers.items()]
        details = by_turns(*(search.in_scene(pacer.highlights()) for search, pacer in self.pacers.items()))
        return list(dict.fromkeys([*results[:-1], *details[:1], *starts, *results[-1:], *details]))

    def sum_up(self, beat: Beat, pace: str, said: Explanations) -> Beat:
        for search, pacer in self.pacers.items():
            own = search.own(beat)
            if pacer.steps[0] <= own.step <= pacer.steps[-1]:
                return beat.summed_up(self._caption_in(search, own, pace, said))
        headline, reason = captions.conclusion(self.narrators)
        return beat.summed_up(Caption(headline, said.if_time(reason)))

    def _caption_in(self, search: Round, own: Beat, pace: str, said: Explanations) -> Caption | None:
        """The brief caption of a beat in one search."""
        story, so_far = search.view.story, self.narrators[: search.depth]
        if own.step == 0:
            return Caption(captions.opening(so_far), said.once("deepening", captions.IDEA))
        is_result = own.step == story.last_step and story.tree.root.parent is None
        if is_result and search.depth < len(self.narrators):
            return Caption(captions.finding(so_far), "")
        own = self.pacers[search].sum_up(own, pace, said)
        if not own.is_brief:
            return None
        is_first_of_depth = own.since is not None and own.since < 0
        headline, reason = own.caption
        return Caption(f"Depth {search.depth}. {headline}" if is_first_of_depth else headline, reason)
