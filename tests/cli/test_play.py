import signal
import subprocess
import sys

import pytest
from helpers import run, run_apart

import minimax_viz as mv


def test_a_match_survives_a_typo_explains_undoes_and_is_saved(tmp_path):
    result = run("play", "othello", "-d", 2, "-o", tmp_path / "a.txt", input="zz\nF5\nwhy\nundo\nd3\nquit\n")
    assert (result.returncode, result.stderr) == (0, "")
    assert "'zz' is not a legal move. Black can play d3, c4, f5 or e6." in result.stdout
    assert "Alpha-beta looked 2 plies ahead" in result.stdout
    match = mv.Match(mv.Othello(), 2)
    match.move("d3")
    assert mv.Othello.from_moves((tmp_path / "a.txt").read_text("utf-8")) == match.position


def test_the_end_of_input_ends_a_finished_match_cleanly():
    result = run_apart("play", "nim", "--rule", "heaps=2", input="0 2\n")
    assert (result.returncode, "You have won!" in result.stdout) == (0, True)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_ends_a_match_cleanly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-u", "-m", "minimax_viz", "play", "tictactoe"]
    with subprocess.Popen(command, **pipes, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert (child.communicate()[1], child.returncode) == (b"", 0)
