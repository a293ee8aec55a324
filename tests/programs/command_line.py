"""Runs the built command line as a script would.

    command_line.py BUILD_FOLDER
"""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv[1]).resolve() / "minolab-cli"


class CommandLine(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_cli(self, line: str, status: int = 0, inputs: str = "") -> subprocess.CompletedProcess:
        run = subprocess.run([PROGRAM, *line.split()], cwd=self.folder, input=inputs, text=True,
                             capture_output=True, env={**os.environ, "MINOLAB_HOME": str(self.folder)})
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def test_run_plays_a_board_a_queue_and_changed_rules(self) -> None:
        (self.folder / "board").write_text("XXX....XXX\r\n")
        run = self.run_cli("run canvas-classic --board board --queue IO --set score.lines=[7] "
                           "--inputs - --json", inputs="2\n1 hard  # clears\n")
        state = json.loads(run.stdout)
        self.assertEqual([state[key] for key in ("frame", "board", "score", "lines", "over")],
                         [3, [], 7, 1, False])
        self.assertEqual(state["piece"]["name"], "O")

    def test_trace_names_what_blocked_a_move(self) -> None:
        run = self.run_cli("run wide-arena --inputs - --trace", inputs="30 left\n")
        self.assertIn("blocked by the left wall at (-1,19)", run.stdout)

    def test_bad_input_exits_with_2_and_its_place(self) -> None:
        (self.folder / "bad.toml").write_text("format = 1\n[board]\nwidht = 9\n")
        for line, inputs, message in (
            ("check bad.toml", "", "bad.toml:3:1: there is no key 'board.widht'"),
            ("run canvas-clasic --inputs -", "", "did you mean 'canvas-classic'?"),
            ("run slide-lock --inputs -", "1 left\n1 up\n", "input:2:3: the button is 'up'"),
            ("run slide-lock --inputs - --seed x", "", "--seed: the value is 'x'"),
            ("run slide-lock --inputs - --set board.width=3", "", "from 4 to 32"),
            ("rnu", "", "did you mean 'run'?"),
        ):
            self.assertIn(message, self.run_cli(line, 2, inputs).stderr)

    def test_a_recorded_game_verifies_until_it_is_altered(self) -> None:
        self.run_cli("run srs-modern --inputs - --record game.toml", inputs="4\n1 hard\n")
        self.run_cli("verify game.toml")
        self.run_cli("diff game.toml --set score.combo=9")
        answer = json.loads(self.run_cli("diff game.toml --set score.hard_drop=9 --json", 1).stdout)
        self.assertEqual((answer["frame"], answer["causes"][0]["key"]), (5, "score.hard_drop"))
        replay = self.folder / "game.toml"
        replay.write_text(replay.read_text().replace("hard_drop = 2", "hard_drop = 3"))
        self.assertIn("frame 5 is not as recorded", self.run_cli("verify game.toml", 1).stdout)

    def test_one_level_never_replaces_a_pack(self) -> None:
        self.run_cli("convert first-steps pack.toml")
        before = (self.folder / "pack.toml").read_text()
        for line in ("solve pack --level 1", "deal fruit-box"):
            self.assertIn("is a pack", self.run_cli(f"{line} --save pack.toml", 2).stderr)
        self.assertEqual((self.folder / "pack.toml").read_text(), before)

    def test_a_typed_board_is_solved_and_saved(self) -> None:
        (self.folder / "board.txt").write_text("XXXXXX....\n")
        self.run_cli("solve board.txt --queue I --set goal.lines=1 --save level.toml")
        self.assertIn("the solution wins", self.run_cli("verify level.toml").stdout)

    def test_a_solution_is_verified_under_the_seed_of_its_level(self) -> None:
        self.run_cli("solve srs-modern --seed 5 --set goal.lines=3 --nodes 200000 --save level.toml")
        level = self.folder / "level.toml"
        level.write_text(level.read_text().replace("seed = 5", "seed = 6", 1))
        self.assertIn("has not won", self.run_cli("verify level.toml", 1).stdout)

    def test_a_dealt_board_can_be_cleared(self) -> None:
        self.run_cli("deal tomato-box --seed 7 --save level.toml")
        self.run_cli("verify level.toml")

    def test_a_cut_off_replay_is_named(self) -> None:
        self.run_cli("run srs-modern --inputs - --record game.toml", inputs="4\n1 hard\n")
        replay = self.folder / "game.toml"
        replay.write_text(replay.read_text().partition("hashes")[0])
        self.assertRegex(self.run_cli("verify game.toml", 2).stderr, r"game.toml:\d+:\d+: .* cut off")

    def test_convert_refuses_frames_that_a_game_lacks(self) -> None:
        self.run_cli("run srs-modern --inputs - --record game.toml", inputs="40\n")
        self.run_cli("convert game.toml game.gif --first 30 --last 10", 2)
        self.run_cli("convert game.toml game.gif --first 41", 2)
        self.run_cli("convert game.toml game.gif --first 30")
        self.assertEqual((self.folder / "game.gif").read_bytes()[:6], b"GIF89a")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
