"""Draws a tournament's standings: a bar for each agent's score, and across its end the 95% interval."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from minimax_viz.captions.caption import Caption
from minimax_viz.captions.monte_carlo import percent
from minimax_viz.draw.frame import Frame, Part, Region
from minimax_viz.draw.marks import Box, Label, Layer, Placement, Shape, Stroke
from minimax_viz.draw.text import SMALLEST
from minimax_viz.errors import LimitError, unknown
from minimax_viz.matches.tournaments.report import group_title, record_of
from minimax_viz.matches.tournaments.standings import NOT_APART, Group, Standing, time_a_move
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.slide import Slide
from minimax_viz.story.beat import Beat
from minimax_viz.story.schedule import Schedule
from minimax_viz.words import listing

OPTIONS = ("theme", "resolution", "title", "transparent", "bare")
WIDTH, HEIGHT, AROUND_ROWS = 1280, 720, 260
"""The size of the usual page, and how much of its height the rows do not have."""
LEAST_PITCH, ROOMY_PITCH, MOST_PITCH = 18, 26, 96
LARGEST_FONT, HEADING_FONT = 28, 17
HEADINGS_HEIGHT, GAP = 44, 24
COLUMNS = {"Score": 100, "Won–drawn–lost": 180, "Median time": 140}
"""The width of each column to the right of the bars."""
LONGEST_NAME = 0.33
"""The most of the page's width that the names take."""


def chart_scene(
    title: str, notes: Sequence[str], groups: Sequence[Group], cautions: Sequence[str], given: Mapping[str, Any]
) -> Scene:
    """A scene of one step. With many agents the page is taller, unless a resolution is given."""
    for option in given.keys() - set(OPTIONS):
        raise unknown("option", option, OPTIONS)
    rows = sum(len(group.standings) + bool(group.opponent) for group in groups)
    height = max(HEIGHT, AROUND_ROWS + ROOMY_PITCH * rows)
    slide = Slide(Look.of({**given, "resolution": given.get("resolution") or (WIDTH, height)}))
    caption = _caption(groups, cautions, slide)

    def draw(beat: Beat) -> Frame:
        heading = slide.heading(title, notes)
        parts = [
            (Part.SURROUNDINGS, slide.draw_heading(heading)),
            (Part.DIAGRAM, _Chart(groups, rows, slide).marks()),
            (Part.COMMENTARY, slide.caption(caption)),
        ]
        return Frame(
            0, parts, *caption, "", timing=beat.timing, heading=heading, regions=[Region("table", slide.stage)]
        )

    return Scene(slide, title, Schedule(slide.pacing, 0, [0], lambda beat: caption), draw)


def _caption(groups: Sequence[Group], cautions: Sequence[str], slide: Slide) -> Caption:
    """Who leads, and who cannot be told apart: by name if there is room."""
    leaders, ties = _for_each(groups, Group.leader), _for_each(groups, Group.ties)
    first, *others = groups[0].standings
    unnamed_ties = ties and f"Some agents {NOT_APART}; the printed table names them."
    if not others:
        leaders = f"{first.agent} scores {listing((percent(group.standings[0].score) for group in groups), most=6)}."
    wordings = [
        (leaders or "No agent is clearly the best.", ties),
        (leaders or "No agent is clearly the best.", unnamed_ties),
        ("A longer bar is a higher score.", unnamed_ties),
    ]
    captions = [Caption(headline, " ".join([reason, *cautions]).strip()) for headline, reason in wordings]
    return next(filter(slide.holds, captions), captions[-1])


def _for_each(groups: Sequence[Group], words: Callable[[Group], str]) -> str:
    """The sentence of each group that has one, with its opponent."""
    said = [(group.opponent, words(group)) for group in groups]
    return " ".join(f"Against {opponent}, {text}" if opponent else text for opponent, text in said if text)


class _Chart:
    """A row for each standing, and one for the title of each group."""

    def __init__(self, groups: Sequence[Group], rows: int, slide: Slide) -> None:
        self.groups = groups
        self.typeface = slide.page.typeface
        self.stage = stage = slide.stage
        self.pitch = min(MOST_PITCH, int((stage.height - HEADINGS_HEIGHT) / rows))
        widest = max(self.typeface.width(str(standing.agent), 1, True) for standing in groups[0].standings)
        fitting = max(HEADING_FONT, LONGEST_NAME * stage.width // max(1, widest))
        self.font = max(SMALLEST, int(min(LARGEST_FONT, 0.55 * self.pitch, fitting)))
        self.name_width = min(LONGEST_NAME * stage.width, widest * self.font + 2)
        height = rows * self.pitch
        top = stage.top + HEADINGS_HEIGHT + (stage.height - HEADINGS_HEIGHT - height) // 2
        self.bars = Box(
            round(stage.left + self.name_width + GAP), top, stage.right - sum(COLUMNS.values()) - GAP, top + height
        )
        """The box in which 0% is at the left and 100% at the right."""
        if self.pitch < LEAST_PITCH or self.bars.width < sum(COLUMNS.values()) / 2:
            raise LimitError(f"There is no room for a chart of {rows} rows. Use a larger resolution, or leave it out.")

    def marks(self) -> list[Placement]:
        """The whole chart."""
        y = self.bars.top - HEADINGS_HEIGHT // 2
        marks = self._columns(list(COLUMNS), y, Label("", HEADING_FONT, "muted"))
        for share in (0, 0.5, 1):
            marks.append(Placement(Layer.TEXT, Label(percent(share), HEADING_FONT, "muted"), self._x(share), y))
        y = self.bars.top + self.pitch // 2
        for group in self.groups:
            if title := group_title(group):
                title = self.typeface.shorten(title, self.stage.width, self.font, True)
                marks.append(Placement(Layer.TEXT, Label(title, self.font, "min", True, "left"), self.stage.left, y))
                y += self.pitch
            for standing in group.standings:
                marks += self._row(standing, y)
                y += self.pitch
        return marks

    def _row(self, standing: Standing, y: float) -> list[Placement]:
        half, cap = round(0.32 * self.pitch), max(3, round(0.14 * self.pitch))
        track = self.bars._replace(top=y - half, bottom=y + half)
        low, high = (self._x(share) - track.left for share in standing.interval)
        whisker = Stroke((((low, 0), (high, 0)), ((low, -cap), (low, cap)), ((high, -cap), (high, cap))), "ink", 3)
        name = self.typeface.shorten(str(standing.agent), self.name_width + 1, self.font, True)
        figures = [percent(standing.score), record_of(standing), time_a_move(standing.agent)]
        marks = [
            Placement(Layer.TEXT, Label(name, self.font, bold=True, align="left"), self.stage.left, y),
            track.filled("panel"),
            Placement(Layer.BODY, Stroke((((0, -half), (0, half)),), "muted", 1), self._x(0.5), y),
            Placement(Layer.OVERLAY, whisker, track.left, y),
            *self._columns(figures, y, Label("", min(self.font, 24))),
        ]
        if standing.score:
            bar = track._replace(right=self._x(standing.score))
            marks.append(Placement(Layer.EDGE, Shape("box", bar.width, bar.height, "max", opacity=0.45), *bar.middle))
        return marks

    def _columns(self, texts: Sequence[str], y: float, style: Label) -> list[Placement]:
        """A text at the right edge of each column."""
        marks, right = [], self.bars.right + GAP
        for text, width in zip(texts, COLUMNS.values(), strict=True):
            right += width
            size = max(SMALLEST, min(style.size, int((width - 10) / self.typeface.width(text, 1))))
            marks.append(Placement(Layer.TEXT, style._replace(text=text, size=size, align="right"), right, y))
        return marks

    def _x(self, share: float) -> int:
        return round(self.bars.left + share * self.bars.width)
