"""The scene of an unknown leaf: one case after another over a number line, and then a table of them all."""

from dataclasses import replace

from minimax_viz.captions.caption import Caption
from minimax_viz.captions.table import Table
from minimax_viz.draw.diagram import Diagram
from minimax_viz.draw.frame import Frame, Part, Region
from minimax_viz.draw.marks import Box, Placement
from minimax_viz.draw.nodes import NodeMaker
from minimax_viz.draw.sizes import SHORT_NAME, RowStyle
from minimax_viz.draw.table import draw_table
from minimax_viz.draw.text import Typeface
from minimax_viz.errors import InputError, LimitError
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.pseudocode import own_code_box
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.search import frame_around
from minimax_viz.scenes.slide import SEPARATOR, Slide
from minimax_viz.scenes.tree_view import TreeFitter
from minimax_viz.scenes.view import NAMES_DROPPED, Drawing, Fitted
from minimax_viz.story.beat import Beat
from minimax_viz.story.schedule import Schedule
from minimax_viz.varying import number_line
from minimax_viz.varying.captions import CaseWords
from minimax_viz.varying.cases import CaseTrials, Variation
from minimax_viz.varying.tree import CasesTree

WIDEST_LINE = 900


class CasesPage:
    """A step for each case, and a last one for the table. A page that `asks_first` opens on the untouched tree."""

    def __init__(self, variation: Variation, look: Look, *, asks_first: bool = False) -> None:
        _refuse_options_of_one_search(look)
        self.slide = slide = Slide(look)
        self.typeface = slide.page.typeface
        self.variation = variation
        self.tree = CasesTree(variation, look.style)
        self.words = CaseWords(variation)
        self.first_case = 1 if asks_first else 0
        self.last = self.first_case + len(variation.cases)

        self.pseudocode = own_code_box(slide, slide.stage)
        room = self.pseudocode.room_left if self.pseudocode else slide.stage
        margin = max(0, room.width - WIDEST_LINE) / 2 + 8
        self.line_box = Box(room.left + margin, room.bottom - number_line.HEIGHT, room.right - margin, room.bottom)
        layout = fit_around_x(self.tree, self.typeface, room._replace(bottom=self.line_box.top - 6)).layout
        self.diagram = Diagram(layout, self.typeface)

    def scene(self) -> Scene:
        """The page as a scene."""
        schedule = Schedule(self.slide.pacing, self.last, range(self.last + 1), self._caption)
        return Scene(self.slide, self.words.title, schedule, self._draw)

    def _caption(self, beat: Beat) -> Caption:
        if beat.step == self.last:
            return self.words.conclusion()
        return self.words.question() if beat.step < self.first_case else self.words.caption(beat.step - self.first_case)

    def _draw(self, beat: Beat) -> Frame:
        if beat.step == self.last:
            return self._table_frame(beat)
        number, cases = beat.step - self.first_case, self.variation.cases
        state = self.tree.question() if number < 0 else self.tree.case(number)
        # The marks lose their nodes' ids, since the player has nothing to tell of a node that holds in every case.
        marks = [placement._replace(node=None) for placement in self.diagram.draw(state)]
        regions = [self.diagram.region(state, is_result=number >= 0)]
        if number >= 0:
            line, region = self._number_line(cases[number])
            marks += line
            regions.append(region)
            state = replace(state, counts=f"case {number + 1} of {len(cases)}{SEPARATOR}{state.counts}")
        notes = [*self.tree.narrator.notes(), *([NAMES_DROPPED] if self.diagram.layout.drops_names else [])]
        heading = self.slide.heading(self.words.title, notes)
        drawing = Drawing(state, marks, None, notes, regions)
        return frame_around(drawing, beat, self.slide, heading, self.last, self.pseudocode)

    def _number_line(self, case: CaseTrials) -> tuple[list[Placement], Region]:
        variation, covered = self.variation, case.range
        ends = sorted({end for each in variation.cases for end in (each.range.low, each.range.high)})
        lit = number_line.Stretch(
            variation.condition(case),
            ends.index(covered.low),
            ends.index(covered.high),
            covered.has_low,
            covered.has_high,
        )
        numbers = list(map(self.tree.notation.write, ends[1:-1]))
        region = Region("table", self.line_box, focus=(number_line.lit_part(self.line_box, len(numbers), lit),))
        return number_line.number_line(self.typeface, self.line_box, numbers, lit), region

    def _table_frame(self, beat: Beat) -> Frame:
        words, stage = self.words, self.slide.stage
        marks = draw_table(Table.of(words.headings(), words.rows()), self.typeface, stage)
        heading = self.slide.heading(words.title, self.tree.narrator.notes())
        return self.slide.frame(beat, self.last, heading, [(Part.DIAGRAM, marks)], [Region("table", stage)])


def fit_around_x(tree: CasesTree, typeface: Typeface, box: Box) -> Fitted:
    """The tree in a box: whole if it can be, and otherwise folded away from x, with room for names."""
    fitter = TreeFitter(tree, NodeMaker(typeface), box)
    smallest = RowStyle(fitter.maker.sizes[0], SHORT_NAME)
    fitted = fitter.laid_out(fitter.unfolded() or tree.folded_around_x(lambda folded: fitter.fits(folded, smallest)))
    if fitted is None:
        raise LimitError(
            "The picture has no room for the way down to x, with all the siblings on it. Use a smaller tree or a "
            "taller resolution; or print the cases, and draw the search of one."
        )
    return fitted


def _refuse_options_of_one_search(look: Look) -> None:
    given = {
        f"pace={look.pace!r}": look.pace not in (None, "step", "auto"),
        f"view={look.view!r}": look.view not in ("auto", "tree"),
        "root": look.root != (),
        "levels": look.levels is not None,
        "grow": look.grow,
        "numbers": look.numbers,
    }
    for option, is_given in given.items():
        if is_given:
            raise InputError(
                f"Each step here is a case, with its search finished, so {option} does not apply. "
                "Leave it out, or draw the search of one case, as in cases[0].search.show(...)."
            )
