"""Drives Chromium through its DevTools pipe, which needs no library and opens no port."""

import base64
import json
import os
import select
import shutil
import subprocess
import time

TIMEOUT = 120
KEYS = {
    "Space": (" ", 32),
    "Enter": ("Enter", 13),
    "Escape": ("Escape", 27),
    "ArrowLeft": ("ArrowLeft", 37),
    "ArrowUp": ("ArrowUp", 38),
    "ArrowRight": ("ArrowRight", 39),
    "ArrowDown": ("ArrowDown", 40),
}

# The page's only clock is requestAnimationFrame, so tests that hold it are exact and never wait.
HELD_CLOCK = """
  let waiting = [], now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.refresh = (count, hertz) => {
    for (let i = 0; i < count; ++i) {
      now += 1000 / hertz;
      waiting.splice(0).forEach((callback) => callback(now));
    }
  };
"""


class Browser:
    def __init__(self, folder):
        their_input, self._input = os.pipe()
        self._output, their_output = os.pipe()
        program = os.environ.get("CHROMIUM") or shutil.which("chromium")
        flags = [
            "--headless",
            "--remote-debugging-pipe",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            f"--user-data-dir={folder / 'profile'}",
        ]
        flags += ["--no-sandbox"] if os.geteuid() == 0 else []
        self._process = subprocess.Popen(
            ["bash", "-c", f'exec "$@" 3<&{their_input} 4>&{their_output}', "-", program, *flags],
            pass_fds=(their_input, their_output),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        os.close(their_input)
        os.close(their_output)
        self._unread = b""
        self._calls = 0
        self.events = []

    def call(self, method, session=None, **params):
        self._calls += 1
        request = {
            "id": self._calls,
            "method": method,
            "params": params,
            **({"sessionId": session} if session else {}),
        }
        with open(self._input, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(request).encode() + b"\0")
        while (message := self._receive()).get("id") != self._calls:
            self.events.append(message)
        assert "error" not in message, (method, message["error"])
        return message["result"]

    def _receive(self):
        while b"\0" not in self._unread:
            assert select.select([self._output], [], [], TIMEOUT)[0], "Chromium does not answer"
            more = os.read(self._output, 1 << 20)
            assert more, "Chromium has quit"
            self._unread += more
        message, self._unread = self._unread.split(b"\0", 1)
        return json.loads(message)

    def close(self):
        self.call("Browser.close")
        self._process.wait(TIMEOUT)


class Tab:
    """One tester, with storage and downloads of their own."""

    def __init__(self, browser, downloads, phone=None, holds_clock=True, script=""):
        self.browser = browser
        self.downloads = downloads
        self._context = browser.call("Target.createBrowserContext")["browserContextId"]
        browser.call(
            "Browser.setDownloadBehavior",
            behavior="allow",
            downloadPath=str(downloads),
            browserContextId=self._context,
        )
        target = browser.call("Target.createTarget", url="about:blank", browserContextId=self._context)[
            "targetId"
        ]
        self._session = browser.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")
        self.phone = phone
        self.resize(*(phone or (1280, 800)))
        self.call("Emulation.setTouchEmulationEnabled", enabled=bool(phone), maxTouchPoints=5)
        self.call(
            "Page.addScriptToEvaluateOnNewDocument",
            source=f"{{ {HELD_CLOCK if holds_clock else ''} {script} }}",
        )

    def call(self, method, **params):
        return self.browser.call(method, self._session, **params)

    def resize(self, width, height):
        screen = {"deviceScaleFactor": 2 if self.phone else 1, "mobile": bool(self.phone)}
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, **screen)

    def events(self, method):
        return [
            event["params"]
            for event in self.browser.events
            if event.get("sessionId") == self._session and event["method"] == method
        ]

    def close(self):
        self.browser.call("Target.disposeBrowserContext", browserContextId=self._context)

    def run(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def wait_for(self, condition):
        deadline = time.monotonic() + TIMEOUT
        while not (result := condition()):
            assert time.monotonic() < deadline, self.card()
            time.sleep(0.02)
        return result

    def open(self, page):
        loads = len(self.events("Page.loadEventFired"))
        self.call("Page.navigate", url=page.as_uri())
        self.wait_for(lambda: self.run("true") and len(self.events("Page.loadEventFired")) > loads)
        self.wait_for(lambda: self.run("!!document.getElementById('heading')"))
        assert self.run("!!window.minolab"), self.card()

    def refresh(self, count, hertz=60):
        self.run(f"refresh({count}, {hertz})")

    def card(self):
        return self.run("document.getElementById('card').innerText")

    def status(self):
        return self.run("minolab.engine.status()")

    def key(self, code, down):
        key, number = KEYS.get(code) or (code[-1].lower(), ord(code[-1]))
        text = {"text": "\r"} if code == "Enter" and down else {}
        self.call(
            "Input.dispatchKeyEvent",
            type="keyDown" if down else "keyUp",
            code=code,
            key=key,
            windowsVirtualKeyCode=number,
            **text,
        )

    def press(self, *codes):
        for code in codes:
            self.key(code, True)
            self.key(code, False)

    def middle_of(self, selector, label=""):
        return self.run(
            f"""{{
          const found = [...document.querySelectorAll({json.dumps(selector)})]
            .find((element) => element.textContent.includes({json.dumps(label)}));
          found.scrollIntoView({{ block: "nearest" }});
          const box = found.getBoundingClientRect();
          [box.x + box.width / 2, box.y + box.height / 2] }}"""
        )

    def touch(self, kind, *spots):
        self.call(
            "Input.dispatchTouchEvent",
            type=kind,
            touchPoints=[{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(spots)],
        )

    def drag(self, start, end):
        if self.phone:
            self.touch("touchStart", start)
            if end != start:
                self.touch("touchMove", end)
            self.touch("touchEnd")
            return
        for kind, (x, y) in (("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def click(self, label, selector="button"):
        self.run("window.clicked = false; addEventListener('click', () => clicked = true, { once: true })")
        spot = self.middle_of(selector, label)
        self.drag(spot, spot)
        self.wait_for(lambda: self.run("clicked"))

    def write(self, selector, text):
        self.click("", selector)
        self.call("Input.insertText", text=text)

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
