"""The player: one piece of HTML that needs no kernel, network or widget."""

import json
import re
from base64 import b64encode
from functools import cached_property
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from minimax_viz.export.notebook import Interactive
from minimax_viz.export.player.table import player_table
from minimax_viz.export.small_png import small_pngs
from minimax_viz.files import replacing
from minimax_viz.progress import counted
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.schedule.selection import is_several

SCRIPTS = ("table.js", "page.js", "picture.js", "tooltip.js", "controls.js", "mount.js")
"""They are run as one, in this order."""
JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)
"""The types are for the checker. Every output of a notebook would carry a copy, so they are left out."""
CONTROLS_HEIGHT = 170
"""The pixels that the caption and the buttons take, on a page of the player's own."""

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
  html {{ color-scheme: light dark; background: Canvas; }}
  body {{ margin: 0 auto; padding: 8px; max-width: max(640px, calc((100vh - {controls}px) * {shape:.3f})); }}
</style>
<body data-minimax-viz-page>
{player}
</body>
</html>
"""


class Guide(NamedTuple):
    """A script that leads through a player's steps, as practice does."""

    script: str
    start: str
    """The name of the script's function that starts it: a `StartGuide`, as `mount.js` describes."""
    data: dict[str, Any]
    """The script finds this in the table, as `guide`."""
    css: str
    height: int
    """The pixels that it adds to the controls."""


class Player(Interactive):
    """A search to step through. Make it a notebook cell's last line."""

    def __init__(self, scene: Scene, step: object, guide: Guide | None = None) -> None:
        self._scene, self._guide = scene, guide
        if step is None or is_several(step):
            self._slots = scene.schedule(step)
            self._opening, self._poster = 0, -1
        else:
            number = scene.step(step)
            self._slots = scene.schedule(also=[number])
            self._opening = self._poster = [slot.step for slot in self._slots].index(number)

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        return self._bundle

    @cached_property
    def _bundle(self) -> dict[str, str]:
        """The HTML is a picture, which a script swaps for the player. An untrusted notebook keeps the picture."""
        scene, poster = self._scene, self._scene.draw(self._slots[self._poster])
        with counted(scene.frames(self._slots), "the player", len(self._slots)) as frames:
            table = player_table(scene, frames)
        table |= {
            "opening": self._opening,
            "css": asset("controls.css") + asset("player.css"),
            "html": asset("player.html"),
        }
        table["key"] = key = f"{crc32(json.dumps(table['steps']).encode() + table['svg'].encode()):x}"
        script = "".join(map(asset, SCRIPTS))
        if guide := self._guide:
            table |= {"guide": guide.data, "css": table["css"] + guide.css}
            script += f"{guide.script}mount({_inert(table)}, {guide.start});"
        else:
            script += f"mount({_inert(table)});"
        png = b64encode(next(small_pngs(scene, [poster]))[1]).decode()
        html = (
            f'<div class="minimax-viz-player" data-key="{key}">'
            f'<img src="data:image/png;base64,{png}" alt="{escape(poster.caption)}" style="max-width: 100%">'
            f"<script>(() => {{\n{script}\n}})();</script></div>"
        )
        return {"text/html": html.encode("ascii", "xmlcharrefreplace").decode(), "image/png": png}

    def page(self) -> bytes:
        """The player as a page of its own."""
        scene = self._scene
        html = PAGE.format(
            title=escape(scene.look.title or scene.title),
            controls=CONTROLS_HEIGHT + (self._guide.height if self._guide else 0),
            shape=scene.page.width / scene.slide.caption_top,
            player=self._bundle["text/html"],
        )
        return html.encode("utf-8", "replace")

    def __repr__(self) -> str:
        return f"<Player: {self._scene.title}, {len(self._slots)} steps>"


def write(scene: Scene, path: Path, step: object) -> None:
    """Save the player as a page of its own."""
    with replacing(path) as file:
        file.write(Player(scene, step).page())


def asset(name: str, package: str = "minimax_viz.export.player") -> str:
    """A script, style sheet or piece of HTML from a package's folder."""
    text = (files(package) / name).read_text(encoding="ascii")
    return JSDOC.sub("", text) if name.endswith(".js") else text


def _inert(table: dict[str, Any]) -> str:
    """The table as a JavaScript literal in which no text of the user's can end the script."""
    literal = json.dumps(table, separators=(",", ":"))
    return literal.replace("</", "<\\/").replace("<!", "\\u003c!")
