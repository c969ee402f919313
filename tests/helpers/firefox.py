"""A stock Firefox, driven over WebDriver BiDi, because Playwright supports only its own Firefox build.

`Page` implements the subset of Playwright's page API that the cross-browser tests use.
"""

import contextlib
import itertools
import json
import os
import re
import subprocess
import time

from websockets.sync.client import connect

from tests.helpers.browser import wait_until

# These disable DNS and all background requests.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
}
_GET_ELEMENT_CENTRE = """(selector) => {
    const element = document.querySelector(selector);
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}"""
_SET_FIELD_VALUE = """([selector, value]) => {
    const field = Object.assign(document.querySelector(selector), { value });
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}"""
# A request that the Content Security Policy blocks is never sent, but still counts as an error.
_LOG_VIOLATIONS = "() => addEventListener('securitypolicyviolation', (event) => console.error(event.blockedURI))"


class Page:
    def __init__(self, socket, download_directory):
        self._socket = socket
        self._download_directory = download_directory
        self._command_ids = itertools.count()
        self.requests, self.errors = [], []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["network.beforeRequestSent", "log.entryAdded"])
        self.send("script.addPreloadScript", functionDeclaration=_LOG_VIOLATIONS)
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **parameters):
        command_id = next(self._command_ids)
        self._socket.send(json.dumps({"id": command_id, "method": method, "params": parameters}))
        while (message := json.loads(self._socket.recv(120))).get("id") != command_id:
            event = message.get("params", {})
            if "request" in event and not event["request"]["url"].startswith(("data:", "blob:")):
                self.requests.append(event["request"]["url"])
            if event.get("level") == "error":
                self.errors.append(event["text"])
        assert message["type"] == "success", message
        return message["result"]

    def goto(self, url):
        for target_url in ("about:blank", url):  # Navigating to the current URL would not reload it.
            self.send("browsingContext.navigate", context=self.context, url=target_url, wait="complete")

    def reload(self):
        self.send("browsingContext.reload", context=self.context, wait="complete")

    def set_viewport_size(self, size):
        self.send("browsingContext.setViewport", context=self.context, viewport=size)

    def evaluate(self, source, argument=None):
        call = f"({source})" if argument is None else f"({source})({json.dumps(argument)})"
        expression = f"Promise.resolve({call}).then((value) => JSON.stringify(value ?? null))"
        response = self.send(
            "script.evaluate", expression=expression, target={"context": self.context}, awaitPromise=True
        )
        assert response["type"] == "success", response
        return json.loads(response["result"]["value"])

    def click(self, selector):
        actions = [{"type": "pointerMove", **self.evaluate(_GET_ELEMENT_CENTRE, selector)}]
        actions += [{"type": action_type, "button": 0} for action_type in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": actions}
        self.send("input.performActions", context=self.context, actions=[mouse])

    def fill(self, selector, value):
        self.evaluate(_SET_FIELD_VALUE, [selector, value])

    select_option = fill

    def inner_text(self, selector):
        return self.evaluate("(selector) => document.querySelector(selector).innerText", selector)

    def input_value(self, selector):
        return self.evaluate("(selector) => document.querySelector(selector).value", selector)

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def _is_download_complete(self):
        paths = list(self._download_directory.iterdir())
        return len(paths) == 1 and paths[0].suffix != ".part" and paths[0].stat().st_size > 0

    def download(self, selector):
        """Click `selector`, and return the text of the downloaded file."""
        self.click(selector)
        wait_until(self, self._is_download_complete, timeout_s=60)
        [path] = self._download_directory.iterdir()
        text = path.read_text("utf-8")
        path.unlink()
        return text


@contextlib.contextmanager
def start_firefox(executable, profile_directory):
    """Start a headless Firefox with a new profile, and yield a `Page` of it."""
    download_directory = profile_directory / "downloads"
    download_directory.mkdir()
    preferences = PREFERENCES | {"browser.download.dir": str(download_directory)}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (profile_directory / "user.js").write_text("".join(lines))
    command = [executable, "--headless", "--no-remote", "--profile", profile_directory, "--remote-debugging-port", "0"]
    environment = os.environ | {"HOME": str(profile_directory), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    log_path = profile_directory / "log"
    with open(log_path, "w") as log_file:
        process = subprocess.Popen(command, env=environment, stdout=log_file, stderr=log_file)
    try:
        while not (url := re.search(r"ws://\S+(?=\n)", log_path.read_text())):
            assert process.poll() is None, log_path.read_text()
            time.sleep(0.1)
        with connect(f"{url[0]}/session", max_size=None, proxy=None, open_timeout=60, ping_interval=None) as socket:
            yield Page(socket, download_directory)
    finally:
        process.terminate()
        process.wait()
