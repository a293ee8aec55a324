"""The C API through ctypes, with the example's own bindings: c_api.py LIBRARY"""

import importlib.util
import subprocess
import sys
import unittest
from ctypes import byref
from pathlib import Path

sys.dont_write_bytecode = True
EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "python" / "play.py"
LIBRARY = sys.argv.pop()
spec = importlib.util.spec_from_file_location("play", EXAMPLE)
play = importlib.util.module_from_spec(spec)
spec.loader.exec_module(play)


class CApi(unittest.TestCase):
    library = play.open_library(LIBRARY)

    def error(self):
        return self.library.minolab_error().decode()

    def test_the_example_plays_and_takes_its_move_back(self):
        output = subprocess.check_output([sys.executable, EXAMPLE, "srs-modern", LIBRARY], text=True)
        lines = output.splitlines()
        self.assertEqual(lines[:3], ["rotate", "move", "hard_drop land points lock spawn"])
        self.assertNotIn("..........", lines[3])
        self.assertEqual(lines[4], ".......... at frame 0")

    def test_a_clear_has_its_rows_and_points(self):
        game = play.Game(self.library, "srs-modern", 1)
        preset = self.library.minolab_load_text(
            b'format = 1\nextends = "srs-modern"\n[start]\nqueue = "ITSZOJ"\nboard = "XXX....XXX"'
        )
        self.assertTrue(preset, self.error())
        game.handle = self.library.minolab_begin(preset, 1)
        state = game.state()
        self.assertEqual((chr(state.piece), state.queue, state.cell_count), ("I", b"TSZOJ", 4))
        events = game.tick(play.Button.HARD_DROP)
        self.assertEqual([event.rows for event in events if event.kind == b"clear"], [1])
        self.assertEqual(sum(event.points for event in events), game.state().score)

    def test_failures_are_reported_and_not_thrown(self):
        self.assertIsNone(self.library.minolab_load(b"srs-modrn"))
        self.assertIn("srs-modern", self.error())
        self.assertIsNone(self.library.minolab_load_text(b"format = 1\n[board]\nwidth = 1"))
        self.assertIn("text:3:", self.error())
        self.assertIsNone(self.library.minolab_load(None))
        self.assertEqual(self.library.minolab_tick(None, 0), -1)
        self.assertIn("null", self.error())
        game = play.Game(self.library, "tgm1", 1)
        self.assertEqual(self.library.minolab_read_event(game.handle, 99, byref(play.Event())), -1)


unittest.main()
