"""Runs the programs in the Windows zip under wine, beside the native ones: windows.py ZIP BUILD

It needs a display, such as xvfb-run gives.
"""

import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

ZIP, BUILD = (Path(sys.argv.pop(1)).resolve() for _ in range(2))
TESTS = Path(__file__).resolve().parent.parent
NAME = "пазл 謎 لغز"
WINDOWED, CONSOLE = 2, 3


def setUpModule():
    global folder
    folder = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory()))
    zipfile.ZipFile(ZIP).extractall(folder)
    # Paths stay relative, since on Windows what starts with a slash is an option.
    os.chdir(folder)
    for name in ("pinned", "formats"):
        shutil.copytree(TESTS / name, name)
    os.environ.update(
        WINEPREFIX=str(folder / "wine"),
        WINEDEBUG="-all",
        WINEDLLOVERRIDES="mscoree,mshtml=",
        MINOLAB_HOME=f"{NAME} home",
        LC_ALL="C.UTF-8",
    )
    (folder / "wine").mkdir()
    # One server for all the runs, which is this prefix's alone.
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    unittest.addModuleCleanup(subprocess.run, ["wineserver", "--kill"])
    subprocess.run(["wineboot"], check=True, **quiet)


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def windows(*arguments):
    return run("wine", "minolab/minolab-cli.exe", *arguments)


def native(*arguments):
    return run(BUILD / "minolab-cli", *arguments)


def subsystem(program):
    data = (folder / "minolab" / program).read_bytes()
    return struct.unpack_from("<H", data, struct.unpack_from("<I", data, 0x3C)[0] + 0x5C)[0]


class WindowsTest(unittest.TestCase):
    def test_every_pinned_replay_gives_its_native_hashes(self):
        replays = sorted(Path().glob("pinned/*.toml"))
        self.assertGreater(len(replays), 10)
        for replay in replays:
            with self.subTest(replay.name):
                self.assertEqual(
                    json.loads(windows("verify", replay, "--json")),
                    json.loads(native("verify", replay, "--json")),
                )

    def test_a_play_test_gives_the_native_figures(self):
        arguments = ("playtest", "srs-modern", "--player", "novice", "--games", 4, "--json")
        here, there = (json.loads(program(*arguments)) for program in (native, windows))
        self.assertEqual((here["pieces"], here["score"]), (there["pieces"], there["score"]))

    def test_files_have_names_in_any_script(self):
        windows("convert", "bombs", f"{NAME}.toml")
        windows("convert", "tgm1", f"{NAME}.toml")
        self.assertIn("TGM", (folder / f"{NAME}.toml").read_text())
        self.assertEqual(windows("convert", f"{NAME}.toml"), native("convert", f"{NAME}.toml"))

    def test_texts_are_read_in_each_encoding(self):
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
            with self.subTest(encoding):
                text = 'format = 1\r\ngame = "blocks"\r\nextends = "tgm1"\r\ntitle = "Café €"'
                (folder / "coded.toml").write_bytes(text.encode(encoding))
                self.assertIn("Café €", windows("convert", "coded.toml"))

    def test_an_outside_bot_is_started_and_heard(self):
        (folder / "bot.bat").write_text('@echo {"type":"error","reason":"heard"}\r\n@set /p rules=\r\n')
        with self.assertRaisesRegex(AssertionError, "heard"):
            windows("playtest", "srs-modern", "--bot-command", "bot.bat", "--games", 1)

    def test_it_writes_the_native_page_and_reads_what_is_sent_back(self):
        windows("convert", "bombs", f"{NAME}.html")
        native("convert", "bombs", "native.html")
        self.assertEqual((folder / f"{NAME}.html").read_bytes(), (folder / "native.html").read_bytes())
        sent = "formats/1/sent-games.txt"
        self.assertIn("Test driver 龍", windows("playtest", "people", sent))

    def test_pictures_are_lettered_with_the_bundled_font(self):
        windows("convert", "first-steps", "lettered.png", "--level", 12)
        (folder / "minolab/fonts").rename("fonts")
        self.addCleanup((folder / "fonts").rename, "minolab/fonts")
        windows("convert", "first-steps", "plain.png", "--level", 12)
        self.assertNotEqual((folder / "lettered.png").read_bytes(), (folder / "plain.png").read_bytes())

    def test_only_the_command_line_has_a_console(self):
        self.assertEqual([subsystem("minolab.exe"), subsystem("minolab-cli.exe")], [WINDOWED, CONSOLE])

    def test_the_editor_opens_a_file(self):
        (folder / f"{NAME} 2.toml").write_text(
            'format = 1\ngame = "blocks"\nextends = "tgm1"\ntitle = "Opened"'
        )
        with subprocess.Popen(["wine", "minolab/minolab.exe", f"{NAME} 2.toml"]) as editor:
            try:
                deadline = time.monotonic() + 120
                while subprocess.run(
                    ["xdotool", "search", "--name", "Opened"], capture_output=True
                ).returncode:
                    self.assertIsNone(editor.poll())
                    self.assertLess(time.monotonic(), deadline)
                    time.sleep(0.2)
            finally:
                editor.kill()


if __name__ == "__main__":
    unittest.main()
