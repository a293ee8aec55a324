"""Drives the built editor with xdotool, for what in-process tests skip: the system's key events,
keyboard layouts, and being killed.

    real_window.py BUILD_FOLDER [KILLS]
"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

BUILD = Path(sys.argv[1]).resolve()
KILLS = int(sys.argv[2]) if len(sys.argv) > 2 else 3
LONGEST_LOSS_SECONDS = 5
# Of the Drop interval's box, in a first window of 1280 by 720.
INTERVAL_BOX = ("290", "127")


def xdotool(*arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], check=True, capture_output=True, text=True,
                          timeout=60).stdout.strip()


class RealWindow(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.environment = {**os.environ, "MINOLAB_HOME": folder.name}
        (self.home / "preferences.toml").write_text("[look]\nwelcomed = true\n")
        self.preset = self.home / "mine.toml"
        self.preset.write_text("format = 1\nextends = 'canvas-classic'\ntitle = 'Mine'\n"
                               "[gravity]\ninterval_ms = 1000\n")

    def start(self, *options: str, stderr=None) -> subprocess.Popen:
        editor = subprocess.Popen([BUILD / "minolab", *options, self.preset], env=self.environment,
                                  stderr=stderr)
        self.addCleanup(editor.wait)
        self.addCleanup(editor.kill)
        self.window = xdotool("search", "--sync", "--all", "--onlyvisible", "--pid", str(editor.pid),
                              "--name", "Mine")
        xdotool("windowfocus", "--sync", self.window)
        return editor

    def type_interval(self, value: int) -> None:
        xdotool("mousemove", "--window", self.window, *INTERVAL_BOX, "click", "1", "sleep", "0.3",
                "type", str(value))
        xdotool("key", "Return")

    def wait_until(self, condition, what: str) -> None:
        deadline = time.monotonic() + 30
        while not condition():
            self.assertLess(time.monotonic(), deadline, what)
            time.sleep(0.05)

    def is_unsaved(self) -> bool:
        return not xdotool("getwindowname", self.window).startswith("Mine")

    def interval_in(self, path: Path) -> int:
        subprocess.run([BUILD / "minolab-cli", "check", path], check=True, capture_output=True)
        return int(re.search(r"interval_ms = (\d+)", path.read_text()).group(1))

    def test_play_only_is_heard(self) -> None:
        heard = self.home / "heard.wav"
        settings = self.home / "alsoft.conf"
        settings.write_text(f"drivers = wave\nsample-type = int16\ndither = false\n[wave]\nfile = {heard}\n")
        self.environment["ALSOFT_CONF"] = str(settings)
        self.start("--play")
        xdotool("key", "p", "sleep", "0.3", "key", "Up")
        self.wait_until(lambda: heard.exists() and any(heard.read_bytes()[100:]), "nothing was heard")

    def test_with_no_sound_device_it_does_not_complain(self) -> None:
        settings = self.home / "alsoft.conf"
        settings.write_text("drivers = alsa\n[alsa]\ndevice = none-such\n")
        self.environment["ALSOFT_CONF"] = str(settings)
        editor = self.start("--play", stderr=subprocess.PIPE)
        xdotool("key", "p", "sleep", "0.3", "key", "Up", "sleep", "0.3", "key", "ctrl+q")
        self.assertNotRegex(editor.communicate(timeout=30)[1].decode(), "AL lib|ALSA|ALSOFT")
        self.assertEqual(editor.returncode, 0)

    def test_with_no_display_it_says_so(self) -> None:
        environment = {key: value for key, value in self.environment.items() if "DISPLAY" not in key}
        run = subprocess.run([BUILD / "minolab"], env=environment, capture_output=True, text=True)
        self.assertNotEqual(run.returncode, 0)
        self.assertIn("no display", run.stderr)

    def test_with_old_opengl_it_says_so(self) -> None:
        environment = {**self.environment, "MESA_GL_VERSION_OVERRIDE": "2.1"}
        run = subprocess.run([BUILD / "minolab"], env=environment, capture_output=True, text=True,
                             timeout=60)
        self.assertNotEqual(run.returncode, 0)
        self.assertIn("OpenGL 3.3", run.stderr)

    def test_undo_follows_the_keyboard_layout(self) -> None:
        self.addCleanup(subprocess.run, ["setxkbmap", "us"])
        # X's codes: AZERTY has its Z where QWERTY has W, and Russian has none, so keeps QWERTY's.
        for layout, keycode in (("fr", "25"), ("ru", "52")):
            subprocess.run(["setxkbmap", "us"], check=True)
            editor = self.start()
            self.type_interval(500)
            self.wait_until(self.is_unsaved, "the edit was not made")
            subprocess.run(["setxkbmap", layout], check=True)
            xdotool("sleep", "0.3", "keydown", "37", "key", keycode, "keyup", "37")
            self.wait_until(lambda: not self.is_unsaved(), f"Ctrl+Z did not undo in {layout}")
            editor.kill()
            editor.wait()
            for copy in self.home.glob("recovery/*"):
                copy.unlink()

    def test_a_layout_with_no_q_can_quit(self) -> None:
        self.addCleanup(subprocess.run, ["setxkbmap", "us"])
        editor = self.start()
        subprocess.run(["setxkbmap", "il"], check=True)
        xdotool("sleep", "0.3", "keydown", "37", "key", "24", "keyup", "37")
        self.assertEqual(editor.wait(timeout=30), 0)

    def test_the_window_fits_the_screen(self) -> None:
        (self.home / "preferences.toml").write_text("[window]\nwidth = 8000\nheight = 8000\n")
        self.start()
        geometry = dict(line.split("=") for line in
                        xdotool("getwindowgeometry", "--shell", self.window).splitlines())
        width, height = map(int, xdotool("getdisplaygeometry").split())
        self.assertLessEqual(int(geometry["X"]) + int(geometry["WIDTH"]), width)
        self.assertLessEqual(int(geometry["Y"]) + int(geometry["HEIGHT"]), height)

    def test_a_kill_leaves_whole_files_and_loses_little(self) -> None:
        chance = random.Random(8)
        value = 1000
        for kill in range(KILLS):
            editor = self.start()
            typed_at = {self.interval_in(self.preset): 0.0}
            for _ in range(chance.randint(1, 3)):
                value += 1
                self.type_interval(value)
                typed_at[value] = time.monotonic()
                if kill % 10 != 0 and chance.random() < 0.6:
                    xdotool("key", "ctrl+s")
            # Most kills aim at a save or an autosave; some wait out the longest allowed loss.
            time.sleep(LONGEST_LOSS_SECONDS if kill % 10 == 0 else chance.random() ** 3 * 1.2)
            killed_at = time.monotonic()
            editor.kill()
            editor.wait()

            copies = list(self.home.glob("recovery/*.toml"))
            kept = [self.interval_in(path) for path in (self.preset, *copies)]
            self.assertLessEqual(set(kept), set(typed_at))
            due = [typed for typed, at in typed_at.items() if killed_at - at >= LONGEST_LOSS_SECONDS]
            self.assertGreaterEqual(max(kept), max(due))
            if kill % 10 == 0:
                self.recover_and_save(max(kept))
            for copy in copies:
                copy.unlink(missing_ok=True)

    def recover_and_save(self, value: int) -> None:
        editor = self.start()
        xdotool("key", "Return")
        self.wait_until(self.is_unsaved, "the work was not recovered")
        xdotool("key", "ctrl+s")
        self.wait_until(lambda: not self.is_unsaved(), "the recovered work was not saved")
        self.assertEqual(self.interval_in(self.preset), value)
        xdotool("key", "ctrl+q")
        self.assertEqual(editor.wait(timeout=30), 0)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
