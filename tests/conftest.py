"""Seeds Hypothesis, and starts the browsers and the notebook servers."""

import os
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from lab import Firefox, Lab, Marimo, Notebook
from playwright.sync_api import Error, sync_playwright

settings.register_profile(
    "seeded", max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The quickest first."""
WINDOW = {"width": 1400, "height": 1100}


@pytest.fixture(scope="module")
def browser():
    """The Chromium on PATH, or else Playwright's own. Without either, a test is skipped, but never in CI."""
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=next(filter(None, map(shutil.which, BROWSERS)), None))
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("needs Chromium on PATH")
        yield chromium
        chromium.close()


NONE_IS_UNPACKING = """() => [...document.querySelectorAll(".minimax-viz-player")]
    .every((host) => !host.shadowRoot || host.shadowRoot.hasChildNodes())"""


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a file, or a page that holds the notebook output of some things. A script's error fails the test."""
    pages, errors = [], []

    def open_page(*shown, before_load="", **options):
        path = shown[0]
        if not isinstance(path, Path):
            path = tmp_path / "page.html"
            path.write_text("".join(each._repr_mimebundle_()["text/html"] for each in shown))
        pages.append(page := browser.new_page(offline=True, **options))
        page.on("pageerror", lambda error: errors.append(error))
        page.add_init_script(before_load or ";")
        page.goto(path.as_uri())
        if options.get("java_script_enabled", True):  # A compressed table takes a moment to unpack.
            page.wait_for_function(NONE_IS_UNPACKING)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert errors == []


@pytest.fixture(scope="module")
def reveal_js(tmp_path_factory):
    """The folder of reveal.js's files. Without npm, a test is skipped, but never in CI."""
    if not (npm := shutil.which("npm")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs npm on PATH")
    folder = tmp_path_factory.mktemp("reveal")
    subprocess.run([npm, "install", "--silent", "--no-audit", "--prefix", folder, "reveal.js@5"], check=True)
    return folder / "node_modules" / "reveal.js" / "dist"


@pytest.fixture
def firefox(tmp_path):
    """The Firefox on PATH. Without one, a test is skipped, but never in CI."""
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Firefox on PATH")
    with closing(Firefox(program, tmp_path / "profile")) as firefox:
        yield firefox


@pytest.fixture
def lab(browser, tmp_path):
    with closing(Lab(tmp_path, browser.new_page(viewport=WINDOW))) as lab:
        yield lab


@pytest.fixture
def notebook(browser, tmp_path):
    with closing(Notebook(tmp_path, browser.new_page(viewport=WINDOW))) as notebook:
        yield notebook


@pytest.fixture
def marimo(browser, tmp_path):
    with closing(Marimo(tmp_path, browser.new_page(viewport=WINDOW))) as marimo:
        yield marimo
