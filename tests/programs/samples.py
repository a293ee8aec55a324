"""Opens and plays other tools' own files, which are not part of this repository.

    samples.py BUILD_FOLDER SAMPLES_FOLDER
"""

import json
import subprocess
import sys
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv[1]).resolve() / "minolab-cli"
SAMPLES = Path(sys.argv[2])
NOT_TETROMINO_GAMES = {"Avalanche", "AvalancheClassic", "Physician", "SPF"}


def play(path: Path) -> subprocess.CompletedProcess:
    return subprocess.run([PROGRAM, "run", path, "--inputs", "-", "--json"], text=True,
                          input="1 cw\n2000 soft\n1 hard\n6000\n", capture_output=True)


class Samples(unittest.TestCase):
    def assert_plays(self, paths: list[Path], count: int) -> None:
        self.assertEqual(len(paths), count)
        for path in paths:
            with self.subTest(path.name):
                run = play(path)
                self.assertEqual(run.returncode, 0, run.stderr)
                self.assertTrue(json.loads(run.stdout)["board"])

    def test_nullpomino_rules_play(self) -> None:
        self.assert_plays([path for path in SAMPLES.glob("rul/*.rul")
                           if path.stem not in NOT_TETROMINO_GAMES], 30)

    def test_rules_of_other_games_are_refused(self) -> None:
        for name in NOT_TETROMINO_GAMES:
            run = play(SAMPLES / "rul" / f"{name}.rul")
            self.assertEqual(run.returncode, 2)
            self.assertIn(f"{name}.rul", run.stderr)

    def test_solution_finder_fields_and_kicks_play(self) -> None:
        self.assert_plays(list(SAMPLES.glob("sfinder/*-field.txt")), 3)
        self.assert_plays(list(SAMPLES.glob("sfinder/*.properties")), 4)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
