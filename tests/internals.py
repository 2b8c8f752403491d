"""The one way by which tests reach the package's private names, so that moving one changes only this file."""

from dataclasses import replace

import minimax_viz as mv
from minimax_viz import progress
from minimax_viz.captions.caption import Caption
from minimax_viz.captions.notation import MoverStyle
from minimax_viz.captions.numerals import Numerals
from minimax_viz.captions.table import Table, TableRow
from minimax_viz.draw import sprites
from minimax_viz.draw.boards import Crop, board_marks
from minimax_viz.draw.diagram import Diagram
from minimax_viz.draw.frame import Part
from minimax_viz.draw.marks import Box, Label, Layer, Shape
from minimax_viz.draw.nodes import NodeMaker
from minimax_viz.draw.painter import Painter
from minimax_viz.draw.still import still
from minimax_viz.draw.table import draw_moves_in_columns, draw_table
from minimax_viz.draw.text import Typeface
from minimax_viz.draw.theme import THEMES, contrast, palette
from minimax_viz.draw.tree_layout import TreeLayouter
from minimax_viz.exercises.answers import read_value
from minimax_viz.exercises.assignment import SheetQuestion
from minimax_viz.exercises.handouts import PAPER, _sheet
from minimax_viz.exercises.questions import questions
from minimax_viz.exercises.seeded_trees import LEAST_DEPTH
from minimax_viz.export import mp4
from minimax_viz.export.formats import FORMATS
from minimax_viz.export.player import player as player_module
from minimax_viz.games.adapters.open_spiel import SpielPosition
from minimax_viz.matches.captions import candidates
from minimax_viz.matches.replay import ReplayPage
from minimax_viz.matches.tournaments.standings import Standing
from minimax_viz.scenes.choose_view import choose_view
from minimax_viz.scenes.look import OPTIONS, Look
from minimax_viz.scenes.pseudocode import pseudocode_for
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.search import story_for
from minimax_viz.scenes.slide import Slide
from minimax_viz.story.beat import Beat
from minimax_viz.story.folding import fold
from minimax_viz.story.graph import Details, ShownTree, node_at
from minimax_viz.story.state import NodeState, NodeText, Rise, SideNote, Status, TreeState
from minimax_viz.student_code.own_data import call_watcher
from minimax_viz.trees import saved_form
from minimax_viz.trees.tree import with_leaf
from minimax_viz.varying.captions import CaseWords
from minimax_viz.varying.tree import CasesTree

__all__ = [
    "FORMATS", "LEAST_DEPTH", "OPTIONS", "THEMES",
    "Beat", "Box", "Caption", "Crop", "Details", "Diagram", "Label", "Layer", "MoverStyle", "NodeMaker", "NodeState",
    "NodeText", "Numerals", "Painter", "Part", "Rise", "Scene", "Shape", "ShownTree", "SideNote", "Slide",
    "SpielPosition", "Standing", "Status", "Table", "TableRow", "TreeLayouter", "TreeState", "Typeface",
    "board_marks", "call_watcher", "candidates", "contrast",
    "draw_moves_in_columns", "draw_table", "mp4", "node_at", "palette", "player_module", "progress", "read_value",
    "saved_form", "sprites", "still",
]  # fmt: skip


def scene_of(drawable, **look):
    return drawable._scene(Look.of(look))


def story_of(search, most_nodes=400, **look):
    """A search's story, and its tree folded to so many nodes and folds."""
    story = story_for(search._narrator_in(Look.of(look).style), Look.of(look))
    return story, fold(story.root, lambda folded: len(folded) <= most_nodes)


def state_at(story, folded, step):
    """The state of a story at a step, with each finished node's value written in it, as the drawing does."""
    state = story.state(Beat(step), folded)

    def of_node(node):
        own, value = state.of_node(node), story.tree.shown(folded.by_id[node], is_folded=False).final_text
        is_written = own.status is Status.FINISHED and value is not None
        return own._replace(text=own.text._replace(value=value)) if is_written else own

    return replace(state, of_node=of_node)


def states_of_cases(cases, **look):
    """The state of the tree in each case of `vary`, with no layout made."""
    return list(map(CasesTree(cases._variation, Look.of(look).style).case, range(len(cases))))


def captions_of_cases(cases):
    return list(map(CaseWords(cases._variation).caption, range(len(cases))))


def view_of(story, **look):
    slide = Slide(Look.of(look))
    return choose_view(story, slide, slide.stage)


def tree_layout_of(search, **look):
    """The layout of the tree view, in what the pseudocode leaves of the slide."""
    story, slide = story_of(search, **look)[0], Slide(Look.of(look))
    pseudocode = pseudocode_for(story.narrator.code, story, slide)
    return choose_view(story, slide, pseudocode.room_left if pseudocode else slide.stage).tree.layout


def notation_of(search):
    return search._narrator.notation


def notes_of(search):
    """The notes under a search's title."""
    return search._narrator.notes()


def lit_code(search, step):
    """The lines of pseudocode that a step lights."""
    story, folded = story_of(search)
    cues = story.state(Beat(step), folded).cues
    return [line.text.strip() for line in story.narrator.code if line.cue in cues]


def count_node_views(monkeypatch):
    """A list that gains an entry for each view of a recorded node that is made from now on."""
    node_class, made = type(mv.minimax(1)._recording.root), []
    make = node_class.__init__

    def counted(node, *arguments, **keywords):
        made.append(None)
        make(node, *arguments, **keywords)

    monkeypatch.setattr(node_class, "__init__", counted)
    return made


def searches_of_vary(monkeypatch):
    """A list that gains an entry for each x that `vary` tries from now on."""
    tried = []

    def counted(tree, path, x):
        tried.append(x)
        return with_leaf(tree, path, x)

    monkeypatch.setattr("minimax_viz.varying.vary.with_leaf", counted)
    return tried


def sheet_of(exercise, *, is_key, instructions=None, ask=None, **look):
    return _sheet(exercise._assignment, Look.of(PAPER | look), SheetQuestion.of(instructions, ask), is_key)


def questions_of(exercise):
    return list(questions(exercise.solution._narrator.notation))


def replay_of(match):
    return ReplayPage(match._referee.start, match._referee.plies, [], Look()).scene()


def picture_of(report):
    """The last frame of the runs that a report shows."""
    return report._picture.plot(**report._look())
