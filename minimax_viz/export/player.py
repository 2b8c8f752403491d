"""The player: one piece of HTML that needs no kernel, network or widget."""

import json
from base64 import b64encode
from collections.abc import Sequence
from functools import cached_property
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import Any
from zlib import crc32

from minimax_viz.export.notebook import Interactive
from minimax_viz.export.player_table import player_table
from minimax_viz.export.small_png import small_pngs
from minimax_viz.files import replacing
from minimax_viz.progress import counted
from minimax_viz.scenes.scene import Scene

SCRIPTS: tuple[str, ...] = ("picture.js", "tooltip.js", "controls.js", "page.js", "mount.js")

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


class Player(Interactive):
    """A search to step through. Make it a notebook cell's last line."""

    def __init__(self, scene: Scene, step: object, questions: Sequence[dict[str, Any]] = ()) -> None:
        """With `questions`, it is practice: it goes on only as they are answered."""
        self._scene, self._questions = scene, questions
        if step is None or isinstance(step, slice):
            self._steps: Sequence[int] = scene.select(step)
            self._opening = self._steps[0]
            self._poster = self._steps[-1]
        else:
            self._opening = self._poster = scene.step(step)
            self._steps = sorted({*scene.shown, self._opening})

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        return self._bundle

    @cached_property
    def _bundle(self) -> dict[str, str]:
        """The HTML is a picture, which a script swaps for the player. An untrusted notebook keeps the picture."""
        scene, poster = self._scene, self._scene.frame(self._poster)
        with counted(scene.frames(self._steps), "the player", len(self._steps)) as frames:
            table = player_table(scene, frames)
        table |= {
            "opening": self._steps.index(self._opening),
            "css": asset("controls.css") + asset("player.css"),
            "html": asset("player.html"),
        }
        scripts = SCRIPTS
        if self._questions:
            table |= {"questions": self._questions, "practice": asset("practice.html")}
            table["css"] += asset("practice.css")
            scripts += ("practice.js",)
        table["key"] = key = f"{crc32(json.dumps(table['steps']).encode() + table['svg'].encode()):x}"
        png = b64encode(next(small_pngs(scene, [poster]))[1]).decode()
        html = (
            f'<div class="minimax-viz-player" data-key="{key}">'
            f'<img src="data:image/png;base64,{png}" alt="{escape(poster.caption)}" style="max-width: 100%">'
            f"<script>(() => {{\n{''.join(map(asset, scripts))}mount({_inert(table)});\n}})();</script></div>"
        )
        return {"text/html": html.encode("ascii", "xmlcharrefreplace").decode(), "image/png": png}

    def page(self) -> bytes:
        """The player as a page of its own."""
        scene = self._scene
        shape, controls = scene.slide.width / scene.slide.caption_top, 330 if self._questions else 170
        title = escape(scene.look.title or scene.title)
        return PAGE.format(title=title, controls=controls, shape=shape, player=self._bundle["text/html"]).encode(
            "utf-8", "replace"
        )

    def __repr__(self) -> str:
        return f"<Player: {self._scene.title}, {len(self._steps)} steps>"


def write(scene: Scene, path: Path, step: object) -> None:
    """Save the player as a page of its own."""
    with replacing(path) as file:
        file.write(Player(scene, step).page())


def asset(name: str) -> str:
    """A script, style sheet or piece of HTML from the `web` folder."""
    return (files("minimax_viz.export") / "web" / name).read_text(encoding="ascii")


def _inert(table: dict[str, Any]) -> str:
    """The table as a JavaScript literal in which no text of the user's can end the script."""
    literal = json.dumps(table, separators=(",", ":"))
    return literal.replace("</", "<\\/").replace("<!", "\\u003c!")
