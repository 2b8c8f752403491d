"""Colab is reported to show only what a widget sends while the kernel is handling the page's message."""

from contextlib import contextmanager

from jupyter_client.manager import run_kernel

AS_IN_COLAB = "import sys, types\nsys.modules['google.colab'] = types.ModuleType('colab')\nimport minimax_viz as mv\n"


@contextmanager
def widget_in_colab(code):
    """A function that sends a widget a message, and gives the states that come back before the kernel goes idle."""
    with run_kernel() as kernel:

        def until_idle(request):
            while True:
                message = kernel.get_iopub_msg(timeout=120)
                if message["parent_header"].get("msg_id") == request:
                    if message["content"].get("execution_state") == "idle":
                        return
                    yield message["content"].get("data", {})

        views = [data.get("application/vnd.jupyter.widget-view+json") for data in until_idle(kernel.execute(code))]
        (comm,) = [view["model_id"] for view in views if view]

        def send(**content):
            message = kernel.session.msg(
                "comm_msg", {"comm_id": comm, "data": {"method": "custom", "content": content}}
            )
            kernel.shell_channel.send(message)
            traits = [data.get("state", {}) for data in until_idle(message["header"]["msg_id"])]
            return [each["state"] for each in traits if "state" in each]

        yield send


def test_a_match_replies_before_the_kernel_goes_idle():
    with widget_in_colab(f"{AS_IN_COLAB}mv.Match(mv.Othello(), depth=4)") as send:
        thinking, replied = send(action="move", value=0, version=1)
    assert (thinking["thinking"], thinking["stoppable"]) == (True, False)
    assert (replied["played"], replied["headline"]) == (2, "Your move, Black.")


def test_an_editor_answers_before_the_kernel_goes_idle():
    with widget_in_colab(f"{AS_IN_COLAB}mv.edit([[3, 5], [2, 9]])") as send:
        (state,) = send(action="value", node="1/0/", value="4")
    assert state["text"] == "[[3, 5], [4, 9]]"
