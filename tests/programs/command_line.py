"""Runs the built command line as a script would.

    command_line.py BUILD_FOLDER
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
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

    def test_run_and_verify_and_people_give_a_replay_the_same_score(self) -> None:
        played = self.run_cli("playtest srs-modern --games 1 --record game.toml --json")
        score = json.loads(played.stdout)["score"]["mean"]
        self.assertEqual(json.loads(self.run_cli("run game.toml --json").stdout)["score"], score)
        self.assertIn(f"score {score:.0f},", self.run_cli("verify game.toml").stdout)
        people = self.run_cli("playtest people game.toml --games 1 --json")
        self.assertEqual(json.loads(people.stdout)["score"]["mean"], score)
        changed = self.run_cli("run game.toml --set score.hard_drop=9 --json")
        self.assertGreater(json.loads(changed.stdout)["score"], score)
        self.assertIn("same deal", self.run_cli("playtest game.toml --games 1").stdout)

    def test_an_interrupted_playtest_exports_its_games_as_a_part(self) -> None:
        line = "playtest canvas-classic --games 100000 --threads 1 --export a.json"
        part = self.folder / "a.json"
        for seconds in (0.5, 2, 8):
            with subprocess.Popen([PROGRAM, *line.split()], cwd=self.folder,
                                  stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
                time.sleep(seconds)
                run.send_signal(signal.SIGTERM)
            self.assertEqual(run.returncode, -signal.SIGTERM)
            if part.exists():
                break
        games = json.loads(part.read_text())
        self.assertTrue(games["part"])
        self.assertEqual([row["seed"] for row in games["rows"]], list(range(1, games["games"] + 1)))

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

    def answer(self, *arguments: str, inputs: str = ""):
        run = subprocess.run([PROGRAM, *arguments, "--json"], cwd=self.folder, input=inputs,
                             text=True, capture_output=True)
        self.assertEqual(run.returncode, 0, run.stderr)
        return json.loads(run.stdout)

    def test_fumen_decodes_from_prose_and_encodes_again(self) -> None:
        pages = self.answer("fumen", "decode", "play v115@vhAVQJ then hold")
        self.assertEqual([page["piece"] for page in pages],
                         [{"type": "T", "rotation": "spawn", "x": 4, "y": 0}])
        self.assertEqual(self.run_cli("fumen encode", inputs=json.dumps(pages)).stdout, "v115@vhAVQJ\n")
        self.assertIn("input:1:4:", self.run_cli("fumen encode", 2, "[{}}").stderr)
        self.assertIn("page 1:", self.run_cli("fumen encode", 2, '[{"field": ["X"]}]').stderr)

    def test_chance_takes_a_fields_lines_and_a_pattern_on_each_line(self) -> None:
        (self.folder / "field").write_text("2\nXXXXXXXX__ # only O fits\nXXXXXXXX__\n")
        answer = self.answer("chance", "srs-modern", "--board", "field", "--pattern", "[O T]\nI")
        self.assertEqual((answer["solved"], answer["queues"]), (1, 3))
        (self.folder / "field").write_text("4 -p O,I,I,I,I,I\nXXXXXXXX__\nXXXXXXXX__\n")
        for preset in (["field"], ["srs-modern", "--board", "field"]):
            for command in ("chance", "solutions"):
                answer = self.answer(command, *preset)
                self.assertEqual((answer["lines"], answer["queues"]), (4, 1))

    def test_chance_keeps_to_the_hold_and_the_limits_of_a_level(self) -> None:
        for hold, solved in (("use", 1), ("avoid", 0)):
            (self.folder / "field").write_text(f"1 -p T,I -H {hold}\nXXXXXX____\n")
            self.assertEqual(self.answer("chance", "field")["solved"], solved)
        (self.folder / "board").write_text("XXXXXXXX..\nXXXXXXXX..\n")
        asked = ["srs-modern", "--board", "board", "--pattern", "I,I,I,I,O,O", "--no-hold",
                 "--set", "goal.perfect_clear=true", "--set"]
        for limit, solved in (("limit.pieces=6", 1), ("limit.pieces=5", 0)):
            self.assertEqual(self.answer("chance", *asked, limit)["solved"], solved)

    def test_solutions_cover_and_chance_count_queues(self) -> None:
        (self.folder / "box").write_text("XXXXXX....\nXXXXXX....\n")
        asked = ["srs-modern", "--board", "box", "--pattern", "[IO],[IO]"]
        found = self.answer("solutions", *asked, "--lines", "2", "--smallest", "--export", "all.toml")
        self.assertEqual([found[key] for key in ("solutions", "solved", "queues")], [2, 2, 4])
        self.answer("solutions", *asked, "--lines", "2", "--export", "all.toml")
        self.run_cli("verify all.toml")
        self.assertEqual(self.answer("chance", *asked, "--set", "goal.clears=single")["solved"], 3)
        (self.folder / "setup").write_text("OO........\nOO........\nIIII......\n")
        cover = self.answer("cover", "srs-modern", "--setup", "setup", "--pattern", "[IO]!", "--no-hold")
        self.assertEqual((cover["covered"], cover["queues"]), ([1], 2))

    def test_generate_makes_a_pack_that_verifies(self) -> None:
        self.run_cli("generate srs-modern --set goal.perfect_clear=true --count 2 --save made.toml")
        self.run_cli("verify made.toml")
        self.assertEqual(self.answer("solutions", "made.toml", "--level", "2")["solutions"], 1)
        self.assertIn("needs a goal", self.run_cli("generate srs-modern", 2).stderr)

    def test_perft_counts_placements(self) -> None:
        for queue, nodes in (("O", 9), ("I", 17), ("T", 34), ("IO", 153)):
            self.assertEqual(self.answer("perft", "srs-modern", "--queue", queue)["nodes"], nodes)

    def test_bench_lists_its_work_and_runs_a_part(self) -> None:
        names = [row["name"] for row in self.answer("bench", "--list")["benchmarks"]]
        self.assertIn("pack-open", names)
        (row,) = self.answer("bench", "--only", "history-edit")["benchmarks"]
        self.assertEqual(row["unit"], "frames")
        self.assertAlmostEqual(row["per_second"] * row["seconds"], 216_000, delta=1)
        self.assertIn("history-edit", self.run_cli("bench --only nothing", 2).stderr)

    def test_no_output_replaces_a_pack_or_an_input_of_another_kind(self) -> None:
        self.run_cli("convert first-steps pack.toml")
        self.run_cli("convert first-steps level.toml --level 1")
        (self.folder / "moves.txt").write_text("1 hard\n")
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        for line in ("convert pack.toml pack.toml --level 2", "convert level.toml ./pack.toml",
                     "convert level level.toml --to text", "solve pack.toml --level 1 --replay pack.toml",
                     "solve level.toml --replay level.toml", "solve level --save a.toml --replay ./a.toml",
                     "run level --inputs moves.txt --record moves.txt",
                     "generate pack.toml --level 4 --save pack.toml",
                     "solutions pack.toml --level 4 --export pack.toml",
                     "playtest level --games 1 --record pack.toml"):
            self.run_cli(line, 2)
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)
        self.run_cli("convert level.toml level.toml --set title=Renamed")

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no full device here")
    def test_a_full_output_is_an_error(self) -> None:
        for line in ("deal fruit-box", "rules", "list --json", "--help"):
            with open("/dev/full", "w") as full:
                run = subprocess.run([PROGRAM, *line.split()], stdout=full, stderr=subprocess.PIPE, text=True)
            self.assertEqual(run.returncode, 2, line)
            self.assertIn("standard output: cannot write", run.stderr)

    def test_text_from_a_file_stays_text(self) -> None:
        text = r'"a\u001b[2J\u009b\u202e\nforged"'
        level = (f'extends = "srs-modern"\ntitle = {text}\npieces.I.name = {text}\ngoal.lines = 1\n'
                 'start.queue = "I"\nstart.board = "XXX....XXX"\n')
        (self.folder / "presets").mkdir()
        (self.folder / "presets/odd.toml").write_text("format = 1\n" + level)
        (self.folder / "pack.toml").write_text('format = 1\nkind = "pack"\n[levels.1]\n' + level)
        (self.folder / "bad.toml").write_text(f"format = 1\n{text} = 1\n")
        fumen = self.run_cli("fumen encode", inputs=f'[{{"comment": {text}}}]').stdout
        for line, status in (("list", 0), ("check bad.toml", 2), ("diff odd srs-modern", 1),
                             ("solve pack", 0), ("solve odd", 0), ("verify pack", 1),
                             ("playtest odd --games 1", 0), ("run odd --inputs - --trace", 0),
                             ("run odd --inputs - --json", 0), (f"fumen decode {fumen}", 0)):
            run = self.run_cli(line, status, "1 cw\n")
            self.assertNotRegex(run.stdout + run.stderr, "[\x1b\x9b\u202e]|\nforged", line)

    def test_diff_names_rules_that_change_only_what_is_shown(self) -> None:
        self.run_cli("run srs-modern --inputs - --record game.toml", inputs="4\n1 hard\n")
        self.assertIn("board.ghost: on -> off", self.run_cli("diff game.toml --set board.ghost=false").stdout)

    def test_solutions_lists_the_changes_that_leave_one(self) -> None:
        (self.folder / "well.toml").write_text(
            'format = 1\nextends = "srs-modern"\ngoal.perfect_clear = true\nlimit.queue_only = true\n'
            'start.queue = "TLT"\nstart.board = """\n' + "XXX....XXX\n" * 3 + '"""\n')
        answer = json.loads(self.run_cli("solutions well.toml --leave-only 1 --json").stdout)
        self.assertEqual(answer["changes"], ["Turn hold off"])
        self.assertIn("Keep another solution", self.run_cli("solutions well.toml --leave-only 2").stdout)
        self.assertIn("has 2 solutions", self.run_cli("solutions well.toml --leave-only 3", 2).stderr)

    def test_conform_marks_the_row_that_differs_and_traces_the_frame(self) -> None:
        stack = ["X........."] * 8
        case = {"board": stack, "queue": "OO", "inputs": ["1", "1 hard"], "states": [
            {"frame": 2, "score": 1, "board": stack[2:] + ["X...##....", "X...OO...X"]}]}
        shown = self.run_cli("conform srs-modern --cases -", 1, json.dumps(case)).stdout
        self.assertIn("y=1     X...OO....  X...##....\n  y=0     X...OO....  X...OO...X  < differs\n", shown)
        self.assertNotIn("y=2", shown)
        self.assertIn("one row down: free (20 times)", shown)
        self.assertIn("20 rows × 2 = 40", shown)

    @unittest.skipUnless(sys.platform == "linux", "the game is a shell script")
    def test_a_case_needs_states_only_when_no_program_plays_it(self) -> None:
        game = self.folder / "game"
        game.write_text("""#!/bin/sh\nwhile read -r line; do echo '{"frame": 1, "lines": 0}'; echo; done\n""")
        game.chmod(0o755)
        case = '{"inputs": ["1"]}'
        self.assertIn("agree", self.run_cli("conform srs-modern --cases - --program ./game", 0, case).stdout)
        self.assertIn('"states"', self.run_cli("conform srs-modern --cases -", 2, case).stderr)

    def test_marks_are_set_on_the_given_board(self) -> None:
        (self.folder / "board").write_text("XXX....XXX\n")
        run = self.run_cli("run srs-modern --set start.marks=[[0,0]] --set goal.marked_cells=true "
                           "--board board --queue I --inputs - --json", inputs="1 hard\n60\n")
        self.assertTrue(json.loads(run.stdout)["over"])

    @unittest.skipUnless(sys.platform == "linux", "only here can a name be any bytes")
    def test_a_name_that_is_not_utf8_converts(self) -> None:
        name = os.fsdecode(b"caf\xe9.txt")
        (self.folder / name).write_text("XXX....XXX\n")
        self.assertIn('title = "café"', self.run_cli(f"convert {name}").stdout)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
