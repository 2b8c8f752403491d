import errno
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import TEXTBOOK
from internals import (
    Painter,
)

import minimax_viz as mv

SEARCH = mv.minimax(TEXTBOOK)


@pytest.mark.parametrize("suffix", [".gif", ".png", ".svg", ".html"])
@pytest.mark.parametrize(
    ("trouble", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "No space left"), mv.InputError)],
)
def test_a_failed_export_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, suffix, trouble, raised):
    def fail(*_):
        raise trouble

    (path := tmp_path / f"a{suffix}").write_text("old")
    monkeypatch.setattr(Painter, "paint", fail)
    with pytest.raises(raised):
        SEARCH.save(path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.jpg", {}, r"Unknown suffix '\.jpg'.*'\.png'"),
        ("nowhere/a.gif", {}, "no folder"),
        ("", {}, "is a folder"),
        ("a.png", {"step": slice(2)}, "holds one step"),
        ("a.gif", {"step": slice(50, 60)}, "holds no step"),
    ],
)
def test_a_bad_target_is_refused(tmp_path, name, options, message):
    with pytest.raises(mv.InputError, match=message):
        SEARCH.save(tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


def test_a_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    def deny(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "open", deny)
    with pytest.raises(mv.InputError, match=r"a\.gif.*Permission denied"):
        SEARCH.save(tmp_path / "a.gif")


def test_numbered_frames_sort_in_order(tmp_path):
    SEARCH.save(tmp_path / "frame-{step}.png", step=slice(8, 11))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["frame-08.png", "frame-09.png", "frame-10.png"]
    assert (tmp_path / "frame-09.png").read_bytes() == SEARCH.save(tmp_path / "a.png", step=9).read_bytes()


def test_an_svg_is_well_formed_whatever_the_title(tmp_path):
    path = SEARCH.save(str(tmp_path / "A.SVG"), title="--><b> & \0")
    assert ElementTree.parse(path).getroot().tag.endswith("svg")
