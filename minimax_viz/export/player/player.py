"""The player: one piece of HTML that needs no kernel, network or widget."""

import json
import re
import zlib
from base64 import b64encode
from collections.abc import Iterator, Sequence
from functools import cached_property
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from minimax_viz.console import fit_for_console
from minimax_viz.draw.marks import Layer
from minimax_viz.draw.theme import web_palettes
from minimax_viz.export.notebook import TRUST, Interactive
from minimax_viz.export.palette import small_pngs
from minimax_viz.export.player.table import Data, Packer, id_text
from minimax_viz.files import replacing
from minimax_viz.garbage import garbage_collector_slowed
from minimax_viz.progress import counted
from minimax_viz.scenes.scene import Scene
from minimax_viz.story.selection import is_several
from minimax_viz.words import count

SCRIPTS = (
    "table.js", "page.js", "pane.js", "picture.js", "zoom.js", "controls.js", "keys.js", "explore.js", "tooltip.js",
    "mount.js",
)  # fmt: skip
"""The player's scripts. They are joined in this order, and run as one."""
STYLES = ("controls.css", "player.css", "small_screen.css")
JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)
"""The comments that give the scripts their types. They are left out, or every notebook output would carry a copy."""
MOST_BYTES = 2_000_000
"""The limit on a table. Folded moves are drawn ahead of time for as long as they fit in it."""
MOVES_IN_A_CELL = 3
"""A notebook's cell is waited for, and is run again and again, so it has only so many of the best moves drawn ahead."""
MOST_PLAIN_BYTES = 400_000
"""A larger table is compressed. A smaller one is not worth the wait, since a browser unpacks only asynchronously."""
CELL_NOTE = f"This is a still picture. For the player, {TRUST}. Or run it from the top: choose Run, Run All Cells."
PAGE_NOTE = "This is a still picture, since scripts are blocked here. For the player, open it where they are allowed."

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
  html {{ color-scheme: light dark; background: Canvas; }}
  body {{ margin: 0; }}
</style>
<body data-minimax-viz-page>
{player}
</body>
</html>
"""


class Guide(NamedTuple):
    """An added script that takes charge of a player, and decides how far through its steps the viewer may go."""

    script: str
    start: str
    """The name of the script's function that starts it: a `StartGuide`, as `mount.js` describes."""
    data: dict[str, Any]
    """The script finds this in the table, as `guide`."""
    css: str
    key: str
    """Tells what is guided from anything else, and stays the same from release to release."""
    more_scenes: Sequence[Scene] = ()
    """Further scenes that the script may open. Each becomes a chapter of the table."""


class Player(Interactive):
    """A search to step through. Make it a notebook cell's last line."""

    def __init__(self, scene: Scene, step: object, guide: Guide | None = None) -> None:
        scene.look.require_background("The player")
        self._scene = scene
        self._guide = guide
        self._is_whole = not is_several(step)
        if step is None or is_several(step):
            self._beats = scene.beats(step)
            self._opening, self._poster = 0, -1
        else:
            number = scene.step(step)
            self._beats = scene.beats(also=[number])
            self._opening = self._poster = [beat.step for beat in self._beats].index(number)

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        return self._bundle

    @cached_property
    def _bundle(self) -> dict[str, str]:
        return {"text/html": self._html(CELL_NOTE, MOVES_IN_A_CELL), "image/png": self.still}

    def page(self) -> bytes:
        """The player as a page of its own."""
        title = escape(self._scene.look.title or self._scene.title)
        return PAGE.format(title=title, player=self._html(PAGE_NOTE, None)).encode("utf-8", "replace")

    @cached_property
    def still(self) -> str:
        """The picture that stands in for the player, as a PNG in base64."""
        ((_, png),) = small_pngs(self._scene, [self._scene.draw(self._beats[self._poster])])
        return b64encode(png).decode()

    @garbage_collector_slowed()
    def _html(self, note: str, moves_ahead: int | None) -> str:
        """A picture, which a script swaps for the player. Where scripts may not run, the picture and its note stay."""
        guide, table = self._guide, self.table(moves_ahead)
        script = player_script() + (guide.script if guide else "")
        script += _call_that_mounts(table, guide.start if guide else "undefined")
        caption = str(self._beats[self._poster].caption)
        html = (
            f'<div class="minimax-viz-player" data-key="{table["key"]}"><p><em>{note}</em></p>'
            f'<img src="data:image/png;base64,{self.still}" alt="{escape(caption)}" style="max-width: 100%">'
            f"<script>(() => {{\n{script}\n}})();</script></div>"
        )
        return html.encode("ascii", "xmlcharrefreplace").decode()

    def table(self, moves_ahead: int | None) -> Data:
        """All the data that the scripts need, with at most so many folded moves drawn ahead."""
        scene, guide, packer = self._scene, self._guide, Packer(self._scene.page)
        with counted(scene.frames(self._beats), "the player", len(self._beats)) as frames:
            chapters = [packer.chapter(frames, scene.folds())]
        if not self._is_whole:
            chapters[0]["foldedCuts"] = 0  # Whoever picks the steps has left cuts out on purpose.
        first = _as_json(chapters[0])
        room = MOST_BYTES - len(first)
        with counted(self._more_chapters(packer, moves_ahead), "what is folded", None, "moves") as more:
            for chapter in more:
                room -= len(_as_json(chapter))
                if room < 0:
                    break
                chapters.append(chapter)
        return {
            "key": f"{zlib.crc32((guide.key if guide else first).encode()):x}",
            "html": asset("player.html"),
            "css": "".join(map(asset, STYLES)) + (guide.css if guide else ""),
            "chapters": chapters,
            "opening": self._opening,
            "width": scene.page.width,
            "height": scene.slide.caption_top,
            "layers": max(Layer) + 1,
            "themes": web_palettes(scene.look.theme),
            "captions": scene.look.shows_captions,
            "loop": scene.look.loop is True,
            "guide": guide.data if guide else None,
        }

    def _more_chapters(self, packer: Packer, moves_ahead: int | None) -> Iterator[Data]:
        if self._guide:
            for scene in self._guide.more_scenes:
                packer.begin_another_search()
                yield packer.chapter(scene.frames(scene.beats()), scene.folds())
        elif self._is_whole:
            for node, name, folds, frames in self._scene.insides(moves_ahead):
                yield packer.chapter(frames, folds) | {"move": {"id": id_text(node), "name": name}}

    def __repr__(self) -> str:
        return fit_for_console(f"<Player: {self._scene.title}, {count(len(self._beats), 'step')}>")


def write(scene: Scene, path: Path, step: object) -> None:
    """Save the player as a page of its own."""
    with replacing(path) as file:
        file.write(Player(scene, step).page())


def player_script() -> str:
    """All the player's scripts, as one."""
    return "".join(map(asset, SCRIPTS))


def asset(name: str, package: str = "minimax_viz.export.player") -> str:
    """A script, style sheet or piece of HTML from a package's folder."""
    text = (files(package) / name).read_text(encoding="ascii")
    return JSDOC.sub("", text) if name.endswith(".js") else text


def _call_that_mounts(table: Data, start_guide: str) -> str:
    """The script's last line. No text of the user's in it can end the script."""
    text = _as_json(table)
    if len(text) > MOST_PLAIN_BYTES:
        packed = b64encode(zlib.compress(text.encode(), level=4)).decode()
        return f'mountPacked("{table["key"]}", "{packed}", {start_guide});'
    literal = text.replace("</", "<\\/").replace("<!", "\\u003c!")
    return f"mount({literal}, {start_guide});"


def _as_json(data: Data) -> str:
    return json.dumps(data, separators=(",", ":"), check_circular=False)
