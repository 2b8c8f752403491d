"""Runs a function under Python's trace hook, and notes each call that it makes for a node of the tree."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from dis import opmap
from inspect import CO_GENERATOR
from types import CodeType, FrameType
from typing import Any

from minimax_viz.games.position import NodeId
from minimax_viz.teach.student_code import spies
from minimax_viz.teach.student_code.spies import MarkedTree, Nested, Spy

Function = Callable[[Any], Any]

BYSTANDERS = {"copy", "json.encoder", "pprint"}
"""Modules that may walk the tree without searching it."""
SPIN = bytes([opmap["JUMP_BACKWARD"], 1])
"""`while True: pass` on one line is a jump to itself, which Python 3.11 does not report as a line."""


@dataclass(eq=False)
class Call:
    """One call that was given a node."""

    path: NodeId
    code: CodeType | None = None
    events: list[Call | NodeId] = field(default_factory=list)
    """The calls that it made and the leaves that it read, in order."""
    result: Any = None
    raised: bool = False
    copied: bool = False
    """Whether it returned its own node, perhaps as new lists or tuples."""


class Stopped(BaseException):
    """Ends a function that has used up its work. It is no `Exception`, so that few handlers catch it."""

    def __init__(self, watcher: Watcher) -> None:
        self.watcher = watcher

    def __del__(self) -> None:
        # Python drops a trace hook that raises. If a bare `except:` then swallows this, nothing would end the loop.
        self.watcher.resume(sys._getframe().f_back)


class Watcher:
    """Watches one run, and stops it after `most_lines` lines of Python or at `most_depth` nested calls."""

    def __init__(self, tree: Nested, most_lines: int, most_depth: int = sys.maxsize) -> None:
        self.tree, self.top = MarkedTree(tree, self._read), Call(())
        self.lines_left, self.depth_left = most_lines, most_depth
        self.too_deep = self.stopped = False
        self.error: BaseException | None = None
        self.error_at: NodeId = ()
        """The node whose call was open when the latest exception was raised."""
        self.node_parameters: set[tuple[CodeType, str]] = set()
        """The parameters that have held a list of the tree. The others may hold a leaf as a mere value, as α does."""
        self._open: list[tuple[FrameType | None, Call]] = [(None, self.top)]
        self._leaves_read: set[NodeId] = set()
        self._home: FrameType | None = None

    def run(self, function: Function, argument: Nested) -> None:
        """Call the function. Its exception passes through, and a debugger or coverage tool gets its hook back."""
        previous, self._home = sys.gettrace(), sys._getframe()
        sys.settrace(self._on_call)
        try:
            self.top.result = function(argument)
        except Stopped:
            self._home = None
        finally:
            self._home = None
            sys.settrace(previous)
        self._note_result(self.top.result)
        self.error = None

    def resume(self, frame: FrameType | None) -> None:
        """Put the hook back on this frame and its callers, if the function is still running."""
        if self._home:
            while frame and frame is not self._home:
                frame.f_trace, frame = self._on_event, frame.f_back
            sys.settrace(self._on_call)

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        if frame.f_globals is vars(spies) or frame.f_globals is globals():
            return None
        if SPIN in frame.f_code.co_code:
            frame.f_trace_opcodes = True
        self.depth_left -= 1
        if self.depth_left < 0:
            self.too_deep, self.lines_left = True, 0
        searches = not frame.f_code.co_flags & CO_GENERATOR and frame.f_globals.get("__name__") not in BYSTANDERS
        if searches and (path := self._node_given(frame)) is not None:
            call = Call(path, frame.f_code)
            self._open[-1][1].events.append(call)
            self._open.append((frame, call))
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        owner, call = self._open[-1]
        if event == "return":
            self.depth_left += 1
            if frame is owner:
                call.result, call.raised = argument, call.raised and argument is None
                call.copied = self.tree.find(argument) == call.path
                self._note_result(argument)
                self._open.pop()
            return self._on_event
        if frame is owner:
            call.raised = event == "exception"  # If another line follows, the call has caught it.
        if event == "exception":
            if argument[1] is not self.error and not isinstance(argument[1], Stopped):
                self.error, self.error_at = argument[1], call.path
        else:
            self.lines_left -= 1
            if self.lines_left < 0:
                self.stopped = True
                raise Stopped(self)
        return self._on_event

    def _node_given(self, frame: FrameType) -> NodeId | None:
        """The node that a call is for: a list further down, or else the first argument that is a node at all."""
        code, here, arguments = frame.f_code, self._open[-1][1].path, frame.f_locals
        candidates = []
        for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]:
            path = self.tree.find(arguments.get(name))
            if path is None:
                continue
            if path in self.tree.widths:
                self.node_parameters.add((code, name))
                if path != here[: len(path)]:
                    return path
                if path == here:
                    candidates.append(path)
            elif path not in self._leaves_read or (code, name) in self.node_parameters:
                candidates.append(path)
        return candidates[0] if candidates else None

    def _note_result(self, result: object) -> None:
        """To return a leaf is to use it, even if it was never compared."""
        for entry in result if isinstance(result, tuple) else (result,):
            if isinstance(entry, Spy):
                entry.tell(entry.path)

    def _read(self, leaf: NodeId) -> None:
        self._leaves_read.add(leaf)
        events = self._open[-1][1].events
        if leaf not in events[-2:]:
            events.append(leaf)
