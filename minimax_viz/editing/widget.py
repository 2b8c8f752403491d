"""The editor's widget: the player, with a handle on each node. The page only says what was done, and to which node."""

from itertools import count
from typing import Any
from warnings import catch_warnings, simplefilter

from minimax_viz.captions.names import called
from minimax_viz.editing import edits
from minimax_viz.editing.workbench import Workbench, algorithms_for
from minimax_viz.errors import InputError, InputWarning
from minimax_viz.export.live.widget import SHARED_SCRIPTS, Widget, error_text
from minimax_viz.export.player.player import asset, player_script
from minimax_viz.export.player.table import id_text
from minimax_viz.games.position import NodeId
from minimax_viz.record.recording import Node
from minimax_viz.trees.tree import Tree

HERE = "minimax_viz.editing"
TITLES = {"alphabeta": "Alpha-beta", "maxn": "Maxⁿ"}


class EditorWidget(Widget):
    """`editor.js` describes each field of its state."""

    _esm = player_script() + SHARED_SCRIPTS + asset("handles.js", HERE) + asset("editor.js", HERE)

    def __init__(self, workbench: Workbench) -> None:
        super().__init__({"css": asset("editor.css", HERE), "html": asset("editor.html", HERE)})
        self._workbench = workbench
        self._versions = count()
        self._warning = ""
        self.refresh()
        workbench.watchers.append(self.refresh)

    def refresh(self) -> None:
        """Show the tree as it stands, and its finished search."""
        bench = self._workbench
        table, narrator = bench.player.table(moves_ahead=0), bench.search._narrator
        drawn = {tooltip[0] for tooltip in table["chapters"][0]["tooltips"]}
        nodes = {id_text(node.path): node for node in narrator.recording.root.walk()}
        algorithms = dict.fromkeys([*algorithms_for(bench.tree), bench.algorithm])
        self.state = {
            "version": next(self._versions),
            "table": table,
            "nodes": {id: _handle(node) for id, node in nodes.items() if id in drawn},
            "newIds": {id_text(old): id_text(new) for new, old in bench.last_edit.old_ids.items()},
            "selected": id_text(bench.last_edit.selected),
            "algorithm": bench.algorithm,
            "algorithms": {name: TITLES.get(name, name.capitalize()) for name in algorithms},
            "text": bench.text,
            "news": bench.news,
            "warning": self._warning,
            "error": "",
            "undo": bool(bench.history),
        }

    def _answer(self, message: dict[str, Any]) -> None:
        """Make a change, or say why not. It is quick, so it needs no thread, whose answer some notebooks would drop."""
        node = tuple(map(int, message["node"].split("/")[:-1]))  # The page writes (1, 0) as "1/0/".
        self._warning = ""
        try:
            self._change(message["action"], node, message.get("value", ""))
        except Exception as error:
            self.state = self.state | {"version": next(self._versions), "error": error_text(error)}

    def _change(self, action: str, node: NodeId, value: str) -> None:
        bench, tree, recording = self._workbench, self._workbench.tree, self._workbench.search._recording
        match action:
            case "value":
                bench.change(edits.set_value(tree, node, value))
            case "add":
                bench.change(edits.add_child(tree, node, recording.depth))
            case "remove":
                bench.change(edits.remove(tree, node))
            case "left" | "right":
                if recording.move_rules.order not in (None, "reverse"):
                    raise InputError("The option order decides where the nodes stand. Leave it out to move them.")
                bench.change(edits.move(tree, node, -1 if action == "left" else 1))
            case "swap":
                bench.change(edits.swap_players(tree, node))
            case "algorithm":
                bench.change(edits.take_up(tree, node), value)
            case "text":
                self._read(value)
            case "undo":
                bench.undo()

    def _read(self, text: str) -> None:
        """Take up the tree that a text spells, with another algorithm if it needs one."""
        with catch_warnings(record=True) as caught:
            simplefilter("always", InputWarning)
            tree = Tree.parse(text)
        self._warning = " ".join(str(warning.message) for warning in caught)
        bench, suitable = self._workbench, algorithms_for(tree)
        bench.change(edits.take_up(tree), bench.algorithm if bench.algorithm in suitable else suitable[0])


def _handle(node: Node) -> dict[str, Any]:
    """What the page is told of a node: its name, a leaf's value, and which changes of place are open to it."""
    siblings = len(node.parent.written.children) if node.parent and node.parent.written else 1
    place = node.path[-1] if node.path else 0
    is_drawn_negated = node.leaf and node.recording.sign(node.player) < 0
    return {
        "name": called(node, opens_sentence=True) + (", for MAX" if is_drawn_negated else ""),
        "value": str(node.score).strip("()") if node.leaf else None,
        "left": place > 0,
        "right": place + 1 < siblings,
    }
