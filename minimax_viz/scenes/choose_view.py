"""Chooses the view in which a story is shown."""

from typing import Any

from minimax_viz.captions.scores import sample_leaves, tally_of
from minimax_viz.draw.boards import board_of
from minimax_viz.draw.cards import thumbnails_for
from minimax_viz.draw.marks import Box
from minimax_viz.draw.nodes import CardMaker, NodeMaker, WideCardMaker
from minimax_viz.errors import LimitError
from minimax_viz.scenes.board_view import BoardView
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.path_view import PathView, folded_to_steps
from minimax_viz.scenes.slide import Slide
from minimax_viz.scenes.tree_view import TreeFitter, TreeView
from minimax_viz.scenes.view import Fitted, View
from minimax_viz.story.depth_first import DepthFirstStory
from minimax_viz.story.folding import FoldedTree
from minimax_viz.story.selection import MOST_STEPS
from minimax_viz.story.story import Story


def choose_view(story: Story, slide: Slide, box: Box, most_steps: int = MOST_STEPS) -> View:
    """The view that the look asks for. Left to us, it is the tree view if that can show the result.

    Otherwise a game gets the board view, and an explicit tree the path view.
    """
    if isinstance(story, DepthFirstStory) and (
        lists_terms(story, slide.look) or needs_board_view(story, slide, box, most_steps)
    ):
        return BoardView(story, slide, box, most_steps)
    return view_without_board(story, slide, box, most_steps)


def view_without_board(story: Story, slide: Slide, box: Box, most_steps: int) -> View:
    """The tree view, folded and laid out; or else the path view."""
    fitter = TreeFitter.of(story, node_maker_for(story, slide, box), box, most_steps)
    folded = fitter.folded() if may_fold(story, fitter.maker, slide.look) else fitter.unfolded()
    tree = tree_to_show(story, fitter, folded, slide.look)
    if tree and tree.folded.is_whole and isinstance(fitter.maker, CardMaker):
        fitter, tree = _with_larger_boards(fitter, fitter.maker, tree)
    return tree_or_path_view(story, fitter, tree, slide, most_steps)


def _with_larger_boards(fitter: TreeFitter, cards: CardMaker, tree: Fitted) -> tuple[TreeFitter, Fitted]:
    """A tree of wide cards with its fitter, if those have larger boards than the usual cards; or else the usual."""
    nodes = [placed.node for placed in tree.layout.placed.values()]
    if nodes[0].shown.details.columns or nodes[-1].shown.details.columns:  # A payoff goes under its board.
        return fitter, tree
    wide = TreeFitter(fitter.tree, WideCardMaker(cards.typeface, cards.thumbnails, numbers=cards.numbers), fitter.box)
    wide_tree = wide.laid_out(tree.folded)
    return (wide, wide_tree) if wide_tree and _smallest_board(wide_tree) > _smallest_board(tree) else (fitter, tree)


def _smallest_board(tree: Fitted) -> int:
    return min(placed.node.body.size.thumbnail for placed in tree.layout.placed.values())


def lists_terms(story: Story, look: Look) -> bool:
    """Whether the look leaves the view to us, and the leaves have terms to list, as only the board view does.

    A built-in evaluation needs that only where it estimates. The end of a game speaks for itself.
    """
    if look.view != "auto" or look.boards or not isinstance(story, DepthFirstStory):
        return False
    if story.recording.log.terms_at:
        return True
    estimates = [leaf for leaf in sample_leaves(story.root) if leaf.is_estimate and look.boards is None]
    return any(len(tally_of(leaf, story.narrator.notation).terms) > 1 for leaf in estimates)


def needs_board_view(story: DepthFirstStory, slide: Slide, box: Box, most_steps: int = MOST_STEPS) -> bool:
    """Whether the look asks for the board view, or leaves the choice to us and a game's whole tree does not fit."""
    look = slide.look
    if look.view != "auto" or look.boards or not story.tree.has_positions:
        return look.view == "board"
    maker = node_maker_for(story, slide, box)
    if look.boards is None and not maker.makes_cards and board_of(story.root.game_position):
        return True  # The board is too large for a card.
    return TreeFitter.of(story, maker, box, most_steps).unfolded(maker.legible_styles) is None


def node_maker_for(story: Story, slide: Slide, box: Box) -> NodeMaker:
    """Cards for a game that has something to show on them, and plain shapes otherwise."""
    look, page = slide.look, slide.page
    shapes = NodeMaker(page.typeface, numbers=look.numbers)
    if not story.tree.has_positions or look.boards is False:
        return shapes
    thumbnails = thumbnails_for(story.tree.sample_positions, page.theme, insist=bool(look.boards))
    if thumbnails is None:
        return shapes
    cards = CardMaker(page.typeface, thumbnails, numbers=look.numbers)
    # With no path view to turn to, a large tree of cards would be nearly all folds.
    must_be_whole = not isinstance(story, DepthFirstStory) and not look.boards
    return shapes if must_be_whole and not TreeFitter.of(story, cards, box).unfolded() else cards


def _view_wanted(story: Story, look: Look) -> str:
    """Only a depth-first search has a path to follow."""
    return look.view if isinstance(story, DepthFirstStory) else "tree"


def may_fold(story: Story, maker: NodeMaker, look: Look) -> bool:
    """Whether a folded tree view is worth trying. Cards leave room for too little of one, unless it is asked for."""
    wanted = _view_wanted(story, look)
    return wanted == "tree" or (wanted == "auto" and not maker.makes_cards)


def tree_to_show(story: Story, fitter: TreeFitter, folded: FoldedTree[Any] | None, look: Look) -> Fitted | None:
    """A folded tree, laid out for the tree view; or None, if the path view would do better."""
    wanted = _view_wanted(story, look)
    if folded is None or wanted == "path" or (wanted == "auto" and not fitter.shows_result(folded)):
        return None
    return fitter.laid_out(folded, horizon=not look.grow)


def tree_or_path_view(story: Story, fitter: TreeFitter, tree: Fitted | None, slide: Slide, most_steps: int) -> View:
    """The tree view of a tree that has been laid out, or without one the path view."""
    paths = None
    if isinstance(story, DepthFirstStory):
        folded = tree.folded if tree else folded_to_steps(story, most_steps)
        paths = PathView(story, folded, fitter.maker, slide, fitter.box)
    if tree:
        return TreeView(story, tree, fitter.maker, slide, paths)
    if paths is None:
        raise LimitError(f"There is no room for the tree that pace={slide.look.pace!r} needs. Use a taller resolution.")
    return paths
