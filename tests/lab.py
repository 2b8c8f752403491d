"""Real notebook servers and a real Firefox, for the tests that drive one."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import nbformat
import psutil
import websocket
from playwright.sync_api import TimeoutError as BrowserTimeout
from playwright.sync_api import expect

PATIENCE, MOMENT = 60_000, 5_000
KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}


def eventually(attempt, failure):
    """The first true result of `attempt`."""
    deadline = time.monotonic() + PATIENCE / 1000
    while time.monotonic() < deadline:
        with suppress(URLError, FileNotFoundError, json.JSONDecodeError, BrowserTimeout):
            if result := attempt():
                return result
        time.sleep(0.2)
    raise TimeoutError(failure)


def end(process):
    """A server that is still starting a kernel ignores a polite request, so end it and its children outright."""
    for each in (process, *psutil.Process(process.pid).children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            each.kill()
    process.wait()


class Server:
    """A notebook server on a free port, with its settings in `folder`, and the page that visits it."""

    def __init__(self, folder, page):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.folder, self.page, self.token = folder, page, secrets.token_hex()
        self.url, self.server = f"http://127.0.0.1:{self.port}", None

    def start(self, arguments, homes):
        self.server = subprocess.Popen(
            [sys.executable, "-m", *arguments],
            cwd=self.folder,
            env=os.environ | {name: str(self.folder / f".{name}") for name in homes},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def get(self, path):
        opener, url = build_opener(ProxyHandler({})), f"{self.url}{path}?token={self.token}"
        return eventually(lambda: opener.open(url).read(), "The server did not start")

    def close(self):
        self.page.close()
        if self.server:
            end(self.server)


class Lab(Server):
    """JupyterLab."""

    module, app, route = "jupyterlab", "LabApp", "lab/tree"

    def __init__(self, folder, page):
        super().__init__(folder, page)
        options = [
            "--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={self.port}",
            f"--IdentityProvider.token={self.token}", f"--{self.app}.expose_app_in_browser=True",
            "--LabApp.news_url=None", "--LabApp.extension_manager=readonly",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]  # fmt: skip
        self.start([self.module, *options], [f"JUPYTER_{name}_DIR" for name in ("CONFIG", "DATA", "RUNTIME")])

    def open(self, name, *cells):
        nbformat.write(nbformat.v4.new_notebook(cells=list(cells), metadata=KERNEL), self.folder / name)
        self.get("/api/status")
        self.page.goto(f"{self.url}/{self.route}/{name}?token={self.token}&reset")
        expect(self.page.locator(".jp-Notebook .jp-Cell").first).to_be_visible(timeout=PATIENCE)
        self.page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.currentWidget.sessionContext.ready)")

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }", [name, arguments]
        )

    def trust_by_the_menus(self):
        """Do as the note under a still picture says."""

        def ask_to_trust():
            self.choose("View", "Activate Command Palette")
            self.page.locator(".lm-CommandPalette-input").fill("Trust Notebook", timeout=MOMENT)
            self.page.locator(".lm-CommandPalette-item", has_text="Trust Notebook").first.click(timeout=MOMENT)
            return True

        eventually(ask_to_trust, "The command palette did not stay open")
        self.page.get_by_role("button", name="Trust").click()

    def choose(self, menu, item):
        """Use a menu. It closes if a notebook that is still loading takes the focus, so that may take a few tries."""

        def attempt():
            self.page.keyboard.press("Escape")
            self.page.get_by_role("menuitem", name=menu, exact=True).click()
            self.page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click(timeout=MOMENT)
            return True

        eventually(attempt, f"The menu {menu} did not stay open")

    def reopen_in_a_new_kernel(self):
        self.command("docmanager:save")
        self.command("kernelmenu:shutdown")
        self.page.reload()
        expect(self.page.locator(".jp-Notebook .jp-Cell").first).to_be_attached(timeout=PATIENCE)
        self.page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.currentWidget.sessionContext.ready)")

    def reopen_without_a_kernel(self):
        self.command("docmanager:save")
        self.command("kernelmenu:shutdown")
        # JupyterLab would start a new kernel on reloading, so refuse it one.
        self.page.route("**/api/sessions*", lambda r: r.abort() if r.request.method == "POST" else r.fallback())
        self.page.reload()


class Notebook(Lab):
    """Jupyter Notebook 7."""

    module, app, route = "notebook", "JupyterNotebookApp", "notebooks"


class Marimo(Server):
    """marimo, as an editor or as an app."""

    def open(self, mode, *lines):
        """A notebook with a cell for each line, all of them run."""
        cells = "".join(f"@app.cell\ndef _(mv):\n    {line}\n" for line in lines)
        source = f"import marimo\napp = marimo.App()\n@app.cell\ndef _():\n    import minimax_viz as mv\n{cells}"
        (self.folder / "a.py").write_text(source, encoding="utf-8")
        (self.folder / ".marimo.toml").write_text("[runtime]\nauto_instantiate = true\n", encoding="utf-8")
        options = ["--headless", "--no-sandbox", f"--port={self.port}", f"--token-password={self.token}"]
        options += ["--skip-update-check"] if mode == "edit" else []
        self.start(["marimo", mode, "a.py", *options], [f"XDG_{name}_HOME" for name in ("CONFIG", "STATE", "CACHE")])
        self.get("/health")
        stay_on(self.page, self.url)
        self.page.goto(f"{self.url}/?access_token={self.token}")


def stay_on(page, start):
    """Refuse the page every address that does not begin with `start`."""
    page.route(lambda url: not url.startswith(start), lambda route: route.abort())


class Firefox:
    """Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi to the one installed."""

    def __init__(self, program, profile):
        profile.mkdir()
        (profile / "user.js").write_text('user_pref("network.dns.disabled", true);', encoding="utf-8")
        command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.profile, self.sent = profile, 0

    def open(self, path):
        notice = self.profile / "WebDriverBiDiServer.json"
        port = eventually(lambda: json.loads(notice.read_bytes()), "Firefox did not start")["ws_port"]
        line = socket.create_connection(("127.0.0.1", port))
        self.socket = websocket.create_connection(f"ws://127.0.0.1:{port}/session", socket=line, suppress_origin=True)
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.create", type="tab")["context"]
        self.visit(path)

    def visit(self, path):
        self.send("browsingContext.navigate", context=self.context, url=path.as_uri(), wait="complete")

    def send(self, method, **params):
        self.sent += 1
        self.socket.send(json.dumps({"id": self.sent, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv())).get("id") != self.sent:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def read(self, selector, rest=".textContent"):
        """Something about an element of the player."""
        code = f"document.querySelector('.minimax-viz-player').shadowRoot.querySelector({selector!r}){rest}"
        reply = self.send("script.evaluate", expression=code, target={"context": self.context}, awaitPromise=True)
        assert reply["type"] == "success", reply
        return reply["result"].get("value")

    def click(self, selector):
        self.read(selector, ".scrollIntoView({block: 'nearest'})")
        x, y = (round(self.read(selector, f".getBoundingClientRect().{side}")) + 8 for side in "xy")
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *press])

    def type(self, keys):
        self.act("key", [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")])

    def act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.context, actions=[source])

    def close(self):
        end(self.process)
