"""Whether a function can be called as it was given, and what to tell its author if not."""

from dis import get_instructions
from functools import partial
from inspect import Parameter, signature
from types import CodeType, FunctionType

from minimax_viz.errors import InputError
from minimax_viz.student_code.nested_lists.watcher import Function
from minimax_viz.student_code.own_data.call_log import Routines
from minimax_viz.words import listing, one_line, quote

USUAL_ARGUMENTS = {
    "float('-inf')": ("alpha", "a", "α"),
    "float('inf')": ("beta", "b", "β"),
    "100": ("depth",),
    "1": ("color", "colour", "sign"),
}
"""Likely values at the root, each with the names of the parameters that would take it."""
IN_A_GAME = {"True": "position.player == 0", "1": "-1 if position.player else 1"}
"""What takes the place of such a value where either player may be the one to move."""
UNKNOWN_ARGUMENT = "..."
WORDS_FOR_A_TREE = ("tree", "node", "root", "branch", "state", "position", "board", "leaves", "scores", "values")
"""How the name of the parameter that takes the tree may end, the likeliest first."""

WATCHED_LEAVES = "To be watched, a leaf is a subclass of int or float"
LEAF_ADVICE = (
    f"{WATCHED_LEAVES}, so a test such as `type(node) == int` misses it. "
    "Write `isinstance(node, (int, float))` or `not isinstance(node, list)`."
)
OWN_DATA_ADVICE = (
    "It is handed nested lists, such as [[3, 5], [2, 9]]. If it expects other data, convert the lists first, as in "
    "lambda tree: search(to_nodes(tree)), where to_nodes is a function of yours that makes a leaf of each number and "
    "an inner node of each list. Or let trace draw it on its own data, unchanged: trace(lambda: search(board))."
)
FLAT_LIST_ADVICE = "If it expects a flat list of leaves, flatten the tree for it, and give check branching=2. "


# Refusals


def require_function(given: object, caller: str, example: str) -> None:
    """Refuse what cannot be called at all."""
    if not callable(given):
        raise InputError(
            f"{caller} needs a function first, not {quote(given)}. Give it without calling it, as in {example}."
        )


def require_no_arguments(function: Function) -> None:
    """Refuse a function that was given to `trace` without a tree, but cannot be called with nothing."""
    if needed := [each.name for each in _parameters(function) or () if _is_needed(each)]:
        raise InputError(f"The function needs {listing(needed)}. {own_data_advice(function)}")


# Advice


def wrapping_advice(function: Function, given: str = "tree", depth: int | None = None) -> str | None:
    """How to supply a function's other arguments, if it cannot be called with a "tree" or a "position" alone."""
    parameters = _parameters(function)
    if parameters is None:
        return None
    if not parameters:
        advice = f"\n{OWN_DATA_ADVICE}" if given == "tree" else ""
        return f"The function takes no arguments, but it must take the {given}.{advice}"
    if not any(map(_is_needed, parameters[1:])):
        return None
    tree = _tree_parameter(parameters)
    needed = [each for each in parameters if each is tree or _is_needed(each)]
    at_root = {} if given == "tree" else IN_A_GAME | {"100": str(depth or 100)}
    arguments = []
    for each in needed:
        value = given if each is tree else _value_at_root(function, each)
        value = at_root.get(value, value)
        is_positional = each.kind is Parameter.POSITIONAL_ONLY or (each is tree and tree is parameters[0])
        arguments.append(value if is_positional else f"{each.name}={value}")
    takes_index = given == "tree" and any("index" in each.name.lower() for each in needed)
    only = "the tree, as nested lists" if given == "tree" else "the position"
    return (
        f"The function is given only {only}, but it needs {listing(each.name for each in needed)}. "
        f"{FLAT_LIST_ADVICE if takes_index else ''}"
        "Wrap it, with the values for the root, as in: "
        f"lambda {given}: {name_of(function) or 'search'}({', '.join(arguments)})"
    )


def own_data_advice(function: Function) -> str:
    """How to trace a function on its own data, with likely values for the arguments whose names suggest one."""
    arguments = []
    for each in filter(_is_needed, _parameters(function) or ()):
        value = _value_at_root(function, each).replace(UNKNOWN_ARGUMENT, each.name)
        arguments.append(f"{each.name}={value}" if each.kind is Parameter.KEYWORD_ONLY else value)
    call = f"{name_of(function) or 'search'}({', '.join(arguments)})"
    return f"To trace a function on its own data, put the whole call in a lambda: mv.trace(lambda: {call})."


def asks_for_exact_type(routines: Routines) -> bool:
    """Whether any of the student's code that ran seems to have a test such as `type(node) == int`."""
    for code in (routine.code for routine in routines.values() if routine.is_students):
        words = {*code.co_names, *(constant for constant in code.co_consts if isinstance(constant, str))}
        if words & {"type", "__class__"} and words & {"int", "float"}:
            return True
    return False


def name_of(function: object) -> str | None:
    """The name that its author gave a function, if any."""
    while isinstance(function, partial):
        function = function.func
    name = getattr(function, "__name__", "<lambda>")
    return None if name == "<lambda>" else one_line(name, 30)


# What a function's parameters are likely to be for


def _parameters(function: Function) -> list[Parameter] | None:
    try:
        return list(signature(function, follow_wrapped=False).parameters.values())
    except (TypeError, ValueError):  # Some built-in functions do not say.
        return None


def _is_needed(parameter: Parameter) -> bool:
    is_variadic = parameter.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    return parameter.default is parameter.empty and not is_variadic


def _tree_parameter(parameters: list[Parameter]) -> Parameter:
    """The parameter that is likeliest to take the tree, going by its name."""
    unexplained = [each for each in parameters if _usual_value(each) == UNKNOWN_ARGUMENT] or parameters
    for word in WORDS_FOR_A_TREE:
        for each in unexplained:
            if each.name.lower().endswith(word):
                return each
    return unexplained[0]


def _value_at_root(function: Function, parameter: Parameter) -> str:
    """A likely argument for the root's call, as Python code."""
    if parameter.name.lower() == "depth" and _counts_up(function, parameter.name):
        return "0"
    return _usual_value(parameter)


def _usual_value(parameter: Parameter) -> str:
    """A likely value for a parameter at the root, going by its name."""
    name = parameter.name.lower()
    for value, names in USUAL_ARGUMENTS.items():
        if name in names:
            return value
    return "True" if "max" in name and "depth" not in name else UNKNOWN_ARGUMENT


def _counts_up(function: Function, parameter: str) -> bool:
    """Whether a function's code has `parameter + 1`, so that the parameter starts from 0 at the root."""
    codes = [function.__code__] if isinstance(function, FunctionType) else []
    for code in codes:  # A comprehension has code of its own.
        codes.extend(constant for constant in code.co_consts if isinstance(constant, CodeType))
    operands = [instruction.argrepr for code in codes for instruction in get_instructions(code)]
    return (parameter, "1", "+") in zip(operands, operands[1:], operands[2:], strict=False)
