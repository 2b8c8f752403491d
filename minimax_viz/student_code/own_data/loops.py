"""Reads the variables of the loops from which a call is made. In `for move in moves:`, that is the call's move."""

from dis import Instruction, get_instructions
from enum import Enum
from types import CodeType, FrameType

from minimax_viz.student_code.own_data.frozen import LONGEST_REPR, SIMPLE, Frozen, freeze
from minimax_viz.student_code.returns import as_number


def loop_variables_at(code: CodeType, offset: int) -> tuple[str, ...]:
    """The variables of the `for` loops and comprehensions that enclose an instruction, the outermost first."""
    instructions = [each for each in get_instructions(code) if each.opname != "EXTENDED_ARG"]
    names = []
    for number, each in enumerate(instructions):
        if each.opname == "FOR_ITER" and each.offset < offset < each.argval:  # It jumps to the loop's end.
            names += _targets(instructions[number + 1 :])
    return tuple(dict.fromkeys(names))


def _targets(instructions: list[Instruction]) -> list[str]:
    """The variables to which the first instructions of a loop's body assign its next item."""
    names: list[str] = []
    expected = 1
    for each in instructions:
        if len(names) == expected:
            break
        if each.opname == "UNPACK_SEQUENCE":
            expected += each.argval - 1
        elif each.opname == "STORE_FAST_LOAD_FAST":  # Python 3.13 joins two instructions into one.
            names.append(each.argval[0])
        elif each.opname == "STORE_FAST_STORE_FAST":
            names += each.argval[: expected - len(names)]
        elif each.opname in ("STORE_FAST", "STORE_DEREF"):
            names.append(each.argval)
        else:
            break
    return names


def is_key_function(frame: FrameType) -> bool:
    """Whether a frame is of a lambda with one parameter, as in `max(moves, key=lambda move: ...)`."""
    return frame.f_code.co_name == "<lambda>" and frame.f_code.co_argcount == 1


def freeze_move(move: object) -> Frozen:
    """A frozen copy of what may be a move. If its class has a `__str__`, that is its text, as on any game's edges."""
    kind = type(move)
    if kind in SIMPLE or kind.__str__ is object.__str__ or isinstance(move, Enum) or as_number(move) is not None:
        return freeze(move)
    try:
        return str(move)[: 4 * LONGEST_REPR]
    except Exception:  # Whatever a student's class does when it is looked at, the run must go on.
        return None
