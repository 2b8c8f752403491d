"""Pins the public interface, and holds the manual to it."""

import ast
import inspect
import re
from pathlib import Path

import pytest
from internals import (
    FORMATS,
    OPTIONS,
)

import minimax_viz as mv

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LESSONS = sorted((ROOT / "notebooks").glob("*.ipynb"))

PROMISE = (
    "Programs written for earlier releases must keep working. Never remove, rename or reorder what is public, or "
    "change a default. If you have only added to it, pin the addition here and name it in docs/reference.md."
)

SEARCH = "start, depth=None, *, evaluate=None, order=None, max_moves=None, maximizer=None, max_nodes=1000000"
CUTS = "prune_on_equal=None, update_first=None"
DRAWABLE = {
    "plot": "step=-1, *, ax=None, **look",
    "show": "*, step=None, **look",
    "save": "path, *, step=None, **look",
}
POSITION = {"moves": "", "play": "move", "score": "player"}
BOARD_GAME = {**POSITION, "from_moves": "text, **rules", "from_board": "text, *, player=None, **rules"}

CALLS = {
    "minimax": f"{SEARCH}, table=False",
    "alphabeta": f"{SEARCH}, table=False, {CUTS}, fail_soft=True",
    "negamax": f"{SEARCH}, table=False, prune=False, {CUTS}, fail_soft=True",
    "paranoid": f"{SEARCH}, prune=False, {CUTS}, fail_soft=True",
    "maxn": SEARCH,
    "expectiminimax": SEARCH,
    "expectimax": SEARCH,
    "mcts": f"start, iterations=100, *, exploration={2**0.5}, seed=0, maximizer=None, max_nodes=1000000",
    "compare": "*searches",
    "deepen": "start, depth, **options",
    "growth": "start, depth, **options",
    "adapt": "state, game=None",
    "exercise": (
        f"tree=None, *, algorithm='alphabeta', depth=None, branching=None, seed=None, needs=(), {CUTS}, "
        "fail_soft=True, unknown=None"
    ),
    "vary": f"tree, leaf, algorithm='alphabeta', *, {CUTS}, order=None",
    "edit": "tree=None, algorithm='alphabeta', **options",
    "trace": "function, tree=None, *, follow=None, returns='value'",
    "check": (
        "function, algorithm='alphabeta', *, game=None, depth=None, evaluate=None, returns='value', branching=None, "
        "leaves=None"
    ),
    "tournament": "start, agents, *, opponents=None, games=10, opening=2, seed=0",
    "Tree": "data, *, roles=None, players=None",
    "TicTacToe": "size=3, *, line=3, players=2",
    "Othello": "size=8",
    "Connect6": "size=19, *, radius=2",
    "ConnectFour": "",
    "Nim": "*heaps, misere=False",
    "Match": "start, depth=None, *, side=0, algorithm='alphabeta', **options",
    "Step": "kind, node, text, child=None, value=None, alpha=None, beta=None",
}
METHODS = {
    "Search": {**DRAWABLE, "position": "node", "layout": ""},
    "Comparison": DRAWABLE,
    "Tree": {
        **POSITION,
        "probability": "move",
        "parse": "text, *, roles=None, players=None, branching=None",
        "load": "path, *, roles=None, players=None, branching=None",
        "from_leaves": "values, branching=2, *, roles=None, players=None",
        "random": "depth, branching, *, seed=None, roles=None, players=None",
        "to_list": "",
        "save": "path",
    },
    "Position": {"moves": "", "play": "move, /", "score": "player, /"},
    "TicTacToe": BOARD_GAME,
    "Othello": BOARD_GAME,
    "Connect6": BOARD_GAME,
    "ConnectFour": BOARD_GAME,
    "Nim": POSITION,
    "Match": {"move": "move", "undo": "", "save": "path, *, step=None, **look"},
    "Exercise": {
        "grade": "*, value=None, best_move=None, values=None, windows=None, pruned=None, leaves=None, strict=True",
        "show": "**look",
        "save": "path, *, key=None, instructions=None, ask=None, **look",
    },
}
GAME = "player players player_names winner"
ATTRIBUTES = {
    "Search": "value best_move principal_variation stats graph steps",
    "Step": "kind node text child value alpha beta",
    "Tree": "player players",
    "TicTacToe": GAME,
    "Othello": GAME,
    "Connect6": GAME,
    "ConnectFour": GAME,
    "Nim": f"{GAME} heaps",
    "Match": "position searches",
    "Exercise": "tree seed solution",
    "Report": "passed message counterexample",
    "Theme": "background ink muted max min chance highlight players font",
}
OTHER_NAMES = {"CHANCE", "MinimaxVizError", "InputError", "InputWarning", "LimitError"}
LOOK = (
    "theme resolution title captions code boards numbers grow view levels root pace duration pauses seconds_per_step "
    "motion loop bare transparent shapes bounds reveal"
)
SUFFIXES = ".gif .html .png .svg .pdf .pptx .mp4 .graphml"


def parameters(function, *, skip=0):
    """A signature as it is written, without its annotations and brackets."""
    bare = [each.replace(annotation=each.empty) for each in inspect.signature(function).parameters.values()]
    return str(inspect.Signature(bare[skip:]))[1:-1]


def test_the_public_names_are_the_pinned_ones():
    assert set(mv.__all__) == {*CALLS, *METHODS, *ATTRIBUTES, *OTHER_NAMES}, PROMISE


@pytest.mark.parametrize("name", CALLS)
def test_a_function_or_class_keeps_its_signature(name):
    assert parameters(getattr(mv, name)) == CALLS[name], PROMISE


@pytest.mark.parametrize("name", METHODS)
def test_a_class_keeps_the_signatures_of_its_methods(name):
    methods = {method: getattr(getattr(mv, name), method, None) for method in METHODS[name]}
    found = {key: parameters(each, skip=inspect.isfunction(each)) for key, each in methods.items() if each}
    assert found == METHODS[name], PROMISE


@pytest.mark.parametrize("name", ATTRIBUTES)
def test_a_class_keeps_its_attributes(name):
    kind = getattr(mv, name)
    assert set(ATTRIBUTES[name].split()) <= {*dir(kind), *inspect.get_annotations(kind)}, PROMISE


def test_a_theme_takes_each_of_its_attributes_as_an_optional_keyword():
    assert {
        name
        for name, each in inspect.signature(mv.Theme).parameters.items()
        if each.kind is each.KEYWORD_ONLY and each.default is not each.empty
    } == set(ATTRIBUTES["Theme"].split()), PROMISE


def test_errors_keep_their_bases():
    assert set(mv.InputError.__mro__) >= {mv.MinimaxVizError, ValueError}, PROMISE
    assert issubclass(mv.LimitError, mv.MinimaxVizError), PROMISE


def test_the_look_options_and_suffixes_are_the_pinned_ones():
    assert set(OPTIONS) == set(LOOK.split()), PROMISE
    assert set(FORMATS) == set(SUFFIXES.split()), PROMISE


def test_the_reference_names_everything_that_is_public():
    signatures = [*CALLS.values(), *(each for methods in METHODS.values() for each in methods.values())]
    public = {
        *mv.__all__,
        *(method for methods in METHODS.values() for method in methods),
        *" ".join([*ATTRIBUTES.values(), LOOK, SUFFIXES]).split(),
        *re.findall(r"(\w+)=", " ".join(signatures)),
    }
    code = " ".join(re.findall(r"`([^`]+)`", (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")))
    assert public - set(re.findall(r"\.?\w+", code)) == set()


def private_uses(source):
    """The imports of the package's submodules in some code, and its attributes that start with one underscore."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = (prefix + alias.name for alias in node.names)
            yield from (name for name in names if name.startswith("minimax_viz."))
        elif isinstance(node, ast.Attribute) and re.fullmatch(r"_[a-z_]*[a-z]", node.attr):
            yield node.attr


def test_tests_reach_private_names_only_through_one_helper():
    assert {"_scene", "minimax_viz.progress"} <= set(private_uses((ROOT / "tests" / "internals.py").read_bytes()))
    strays = {
        (path.name, name)
        for path in (ROOT / "tests").rglob("*.py")
        for name in private_uses(path.read_bytes())
        if path.name != "internals.py" and name != "_replace"  # That one is a named tuple's.
    }
    assert strays == set()


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page):
    """Each relative link of a page, as a path and an anchor."""
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
        name, _, anchor = link.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors(page):
    """The anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES + LESSONS, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    broken = [
        (path, anchor) for path, anchor in links(page) if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    assert {page.resolve() for page in PAGES[1:]} - {path for path, _ in links(PAGES[0])} == set()


def test_every_recipe_runs_and_makes_its_picture(tmp_path, monkeypatch):
    recipes = ROOT / "docs" / "recipes.md"
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"```python\n(.*?)```", recipes.read_text(encoding="utf-8"), re.DOTALL)), {})
    shown = {path.name for path, _ in links(recipes) if path.parent.name == "images"}
    assert shown == {path.name for path in tmp_path.glob("*.png")}


def test_every_image_is_made_and_shown_by_the_gallery_or_the_recipes():
    pages = [ROOT / "docs" / "gallery.md", ROOT / "docs" / "recipes.md"]
    made = {name for page in pages for name in re.findall(r'"([\w-]+\.(?:png|gif))"', page.read_text("utf-8"))}
    shown = {path.name for page in pages for path, _ in links(page) if path.parent.name == "images"}
    assert made == shown == {path.name for path in (ROOT / "docs" / "images").iterdir()}
