"""Plays exported pages in Chromium, from file://: page_test.py BUILD [unittest's arguments]

With MINOLAB_SCREENSHOTS set to a folder, it leaves pictures of the page there.
"""

import json
import os
import subprocess
import sys
import tempfile
import tomllib
import unittest
from pathlib import Path

from browser import Browser, Tab

CLI = Path(sys.argv.pop(1)).resolve() / "minolab-cli"
PINNED = Path(__file__).resolve().parent.parent / "pinned"
PHONE = (390, 780)

# Plays a replay in the page's engine, and returns its checkpoints as a replay file spells them.
PLAY_REPLAY = """({ level, seed, inputs, edits }) => {
  const { engine } = minolab;
  const frames = inputs.flatMap(([count, input]) => Array(count).fill(input));
  const checkpoints = [];
  engine.begin(level, seed);
  for (let frame = 0, last = null; frame <= frames.length; ++frame) {
    const isOver = frame > 0 && engine.tick(frames[frame - 1]);
    edits.filter((edit) => edit.frame === frame).forEach((edit) => engine.edit(edit));
    const { hash } = engine.status();
    if (hash !== last || isOver || frame === frames.length) {
      checkpoints.push(`${frame} ${hash.toString(16).padStart(8, "0")}`);
    }
    last = hash;
    if (isOver) break;
  }
  return checkpoints;
}"""

FAKE_GAMEPAD = """
  window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, pad];
  window.setInterval = (callback) => (window.poll = callback);
  window.tapPad = (button) => [true, false].forEach((pressed) => {
    pad.buttons[button].pressed = pressed;
    poll();
  });
"""


def setUpModule():
    global folder, browser
    folder = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
    browser = Browser(folder)
    unittest.addModuleCleanup(browser.close)


def cli(*arguments):
    done = subprocess.run(
        [CLI, *map(str, arguments)],
        capture_output=True,
        text=True,
        env={**os.environ, "MINOLAB_HOME": str(folder)},
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def flattened(table, prefix=()):
    for name, value in table.items():
        yield from flattened(value, (*prefix, name)) if isinstance(value, dict) else [
            [[*prefix, name], value]
        ]


class PageTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=folder))
        self.page = self.folder / "page.html"

    def preset(self, text):
        (self.folder / "mine.toml").write_text('format = 1\ngame = "blocks"\n' + text)
        return self.folder / "mine.toml"

    def visit(self, preset=None, **options):
        if preset:
            cli("convert", preset, self.page)
        tab = Tab(browser, Path(tempfile.mkdtemp(dir=self.folder)), **options)
        self.addCleanup(self.leave, tab)
        tab.open(self.page)
        return tab

    def leave(self, tab):
        addresses = {request["request"]["url"] for request in tab.events("Network.requestWillBeSent")}
        self.assertEqual(
            {url for url in addresses if not url.startswith(("data:", "blob:"))}, {self.page.as_uri()}
        )
        self.assertEqual(tab.events("Runtime.exceptionThrown"), [])
        tab.close()

    def play(self, tab, label="Play"):
        tab.click(label)
        tab.refresh(1)

    def look(self, tab, name):
        if where := os.environ.get("MINOLAB_SCREENSHOTS"):
            tab.refresh(1)
            tab.screenshot(Path(where) / f"{name}.png")

    def inputs(self, tab):
        return tab.run("minolab.match.record(false).inputs").split("\n")

    def send(self, tab):
        tab.click("Save as a file")
        return tab.wait_for(
            lambda: next((file for file in tab.downloads.glob("*.txt") if file.stat().st_size), None)
        )

    def people(self, *files):
        return json.loads(cli("playtest", "people", *files, "--json"))

    def score_in(self, *files):
        """Of the one game that the Lab finds in them."""
        report = self.people(*files)
        self.assertEqual(report["games"], 1)
        return report["score"]["mean"]

    def top_out(self, tab):
        while not tab.run("minolab.match.isOver"):
            tab.press("Space", "Space", "Space")
            tab.refresh(2, hertz=10)
        tab.refresh(2, hertz=1)

    def spot_of(self, tab, x, y):
        """Of a point on the board, in cells from its bottom left corner."""
        return tab.run(
            f"""{{
          const {{ board, cell }} = minolab.controls.lasso.grid;
          const field = document.getElementById("field").getBoundingClientRect();
          [field.x + (board.x + {x} * cell) / devicePixelRatio,
           field.y + (board.y + board.height - {y} * cell) / devicePixelRatio] }}"""
        )

    def test_every_pinned_replay_gives_its_native_hashes(self):
        tab = self.visit("srs-modern")
        replays = sorted(PINNED.glob("*.toml"))
        self.assertGreater(len(replays), 10)
        for file in replays:
            with self.subTest(file.name):
                keys = tomllib.loads(file.read_text())
                recording, edits = keys.pop("recording"), list(keys.pop("edits", {}).values())
                runs = [line.partition(" ") for line in recording["inputs"].splitlines()]
                replay = {
                    "level": {"game": keys["game"], "setup": json.dumps(list(flattened(keys)))},
                    "seed": str(keys["start"]["seed"]),
                    "inputs": [[int(count), held] for count, _, held in runs],
                    "edits": [
                        edit if "change" in edit else {**edit, "setup": json.dumps(list(flattened(edit)))}
                        for edit in edits
                    ],
                }
                self.assertEqual(
                    tab.run(f"({PLAY_REPLAY})({json.dumps(replay)})"), recording["hashes"].splitlines()
                )

    def test_every_shipped_file_makes_a_small_page_that_plays(self):
        tab = self.visit("srs-modern")
        for preset in sorted(PINNED.parent.parent.glob("presets/*/*.toml")):
            with self.subTest(preset.stem):
                cli("convert", preset.stem, self.page)
                self.assertLess(self.page.stat().st_size, 1_500_000)
                tab.open(self.page)
                self.play(tab)
                tab.refresh(1, hertz=4)
                self.assertGreater(tab.status()["frame"], 0)

    def test_a_game_played_with_keys_comes_back_with_the_same_score(self):
        tab = self.visit("srs-modern")
        self.look(tab, "start")
        tab.press("Enter")
        tab.refresh(1)
        for keys in (["KeyC"], ["ArrowLeft"] * 3, ["ArrowRight"] * 4, ["ArrowUp", "ArrowLeft"]):
            tab.press(*keys)
            tab.refresh(1, hertz=5)
            tab.press("Space")
            tab.refresh(1, hertz=5)
        self.look(tab, "play")
        self.top_out(tab)
        score = tab.status()["score"]
        self.assertGreater(score, 100)
        self.assertIn("Game over", tab.card())
        self.look(tab, "end")

        tab.open(self.page)
        tab.click("Send my games")
        tab.click("4 ★")
        tab.write("#name", "Zoë 龍")
        tab.write("#comment", "Too quick, r p </script>")
        self.assertIn("1 game:", tab.card())
        file = self.send(tab)
        self.look(tab, "send")
        self.assertLess(file.stat().st_size, 4000)
        self.assertEqual(self.score_in(file), score)
        for words in ("Zoë 龍", "Too quick, r p </script>"):
            self.assertIn(words, cli("playtest", "people", file))

        tab.click("Copy as text")
        text = tab.wait_for(lambda: tab.run("document.getElementById('message').value"))
        mail = self.folder / "mail.txt"
        mail.write_text("Here you are!\r\n" + "".join(f"> {line}\r\n" for line in text.splitlines()))
        self.assertEqual(self.score_in(mail, file), score)

    def test_a_game_played_by_touch_comes_back_with_the_same_score(self):
        tab = self.visit("srs-modern", phone=PHONE)
        self.look(tab, "phone-start")
        self.play(tab)
        left, turn, drop = (tab.middle_of(f"[data-action={action}]") for action in ("left", "cw", "hard"))
        tab.touch("touchStart", left, turn)
        tab.refresh(20)
        tab.touch("touchEnd")
        for _ in range(3):
            tab.drag(drop, drop)
        tab.refresh(8)
        self.assertEqual(self.inputs(tab)[:3], ["20 cw left", "1 hard", "1"])
        self.look(tab, "phone-play")
        tab.click("Pause")
        score = tab.status()["score"]
        tab.click("Send my games")
        self.look(tab, "phone-send")
        self.assertEqual(self.score_in(self.send(tab)), score)

    def test_fruit_are_boxed_by_mouse_finger_and_keys(self):
        board = self.folder / "board.txt"
        board.write_text("1953\n2847\n")
        for phone in (None, PHONE):
            tab = self.visit(board, phone=phone)
            self.play(tab)
            # A mouse must go round the fruit. A finger need only touch them, on a board stood upright.
            corners = [(0.5, 0.5), (0.5, 1.5)] if phone else [(0.02, 0.02), (1.98, 0.98)]
            tab.drag(*(self.spot_of(tab, *corner) for corner in corners))
            tab.refresh(2)
            self.assertEqual(tab.status()["score"], 2)
        tab.key("Space", True)
        tab.refresh(1)
        tab.press("ArrowRight")
        tab.refresh(1)
        tab.key("Space", False)
        tab.refresh(2)
        self.assertEqual(tab.status()["score"], 4)
        tab.click("Pause")
        tab.click("Send my games")
        self.assertEqual(self.score_in(self.send(tab)), 4)

    def test_a_script_that_fails_stops_its_game_and_no_other(self):
        script = "function on_lock() local function deep(n) return 1 + deep(n + 1) end deep(1) end"
        tab = self.visit(self.preset(f'extends = "srs-modern"\nscript.lua = "{script}"'))
        for label in ["Play"] + ["Play again"] * 3:
            self.play(tab, label)
            self.top_out(tab)
            self.assertRegex(tab.card(), "(?is)script.*Pieces\\s+1\\b")
        tab.click("Send my games")
        self.assertEqual(self.people(self.send(tab))["games"], 4)

    def test_the_frame_rate_holds_on_any_display(self):
        tab = self.visit(self.preset('extends = "srs-modern"\ntiming.frame_rate = 50'))
        self.play(tab)
        for seconds, hertz in enumerate((24, 60, 144), start=1):
            tab.refresh(hertz, hertz)
            self.assertEqual(tab.status()["frame"], 50 * seconds)

    def test_the_real_clock_plays_and_sound_is_heard(self):
        counts_sounds = (
            "AudioBufferSourceNode.prototype.start = function () { window.heard = this.buffer.length; };"
        )
        tab = self.visit("srs-modern", holds_clock=False, script=counts_sounds)
        tab.click("Play")
        tab.wait_for(lambda: tab.status()["frame"] > 10)
        tab.wait_for(lambda: tab.press("ArrowUp") or tab.run("window.heard"))

    def test_taps_within_one_frame_are_all_played(self):
        tab = self.visit("srs-modern")
        self.play(tab)
        tab.press("ArrowLeft", "ArrowLeft")
        tab.refresh(4)
        self.assertEqual(self.inputs(tab), ["1 left", "1", "1 left", "1"])

    def test_a_hidden_tab_pauses_and_lets_go_of_its_keys(self):
        tab = self.visit("srs-modern")
        self.play(tab)
        tab.key("ArrowLeft", True)
        tab.refresh(3)
        tab.run("Object.defineProperty(document, 'hidden', { value: true })")
        tab.run("document.dispatchEvent(new Event('visibilitychange'))")
        tab.refresh(3, hertz=1)
        self.assertIn("Paused", tab.card())
        self.play(tab, "Resume")
        tab.refresh(2)
        self.assertEqual(self.inputs(tab), ["3 left", "2"])

    def test_a_rebound_key_lasts_over_a_reload(self):
        tab = self.visit("srs-modern")
        tab.click("Controls")
        tab.click("", "#bind-hard-0")
        tab.press("KeyC")
        self.look(tab, "controls")
        tab.open(self.page)
        self.play(tab)
        for code in ("KeyC", "Space"):
            tab.press(code)
            tab.refresh(1)
        self.assertEqual(self.inputs(tab), ["1 hard", "1 hold"])

    def test_a_testers_own_das_is_played_and_sent(self):
        tab = self.visit("srs-modern")
        tab.click("Controls")
        tab.write("[id='repeat.delay']", "1")
        tab.click("Done")
        self.play(tab)
        tab.key("ArrowLeft", True)
        tab.refresh(8)
        (self.folder / "inputs").write_text("8 left")
        hashes = []
        for delay in (1, 10):
            seed = tab.run("minolab.match.deal.seed")
            options = ["--seed", seed, "--set", f"repeat.delay={delay}", "--inputs", self.folder / "inputs"]
            cli("run", "srs-modern", *options, "--record", self.folder / "run.toml")
            hashes.append(int((self.folder / "run.toml").read_text().split()[-2], 16))
        self.assertEqual([tab.status()["hash"] == native for native in hashes], [True, False])
        tab.press("Escape")
        tab.click("Send my games")
        self.assertEqual(self.score_in(self.send(tab)), 0)

    def test_a_gamepad_starts_plays_and_pauses(self):
        tab = self.visit("srs-modern", script=FAKE_GAMEPAD)
        tab.run("dispatchEvent(new Event('gamepadconnected')); tapPad(0); refresh(1, 60)")
        tab.run("tapPad(1); pad.axes[0] = -1; poll(); refresh(2, 60); tapPad(9)")
        self.assertEqual(self.inputs(tab), ["1 cw left", "1 left"])
        self.assertIn("Paused", tab.card())

    def test_it_plays_in_a_frame_of_any_size(self):
        for preset in ("srs-modern", "fruit-box"):
            tab = self.visit(preset)
            self.play(tab)
            for width, height in ((1, 1), (60, 60), (30, 900), (900, 60), (3000, 2000)):
                tab.resize(width, height)
                tab.refresh(1)
            self.assertEqual(tab.status()["frame"], 5)

    def test_titles_and_notes_stay_text(self):
        words = "</title></script><img src=x onerror=alert(1)> & {{data}} 日本"
        tab = self.visit(self.preset(f'extends = "srs-modern"\ntitle = "{words}"\nnotes = "<b>{words}"'))
        self.assertEqual(tab.run("document.title"), words)
        self.assertIn(f"<b>{words}", tab.card())
        self.assertEqual(tab.run("document.querySelectorAll('img, b').length"), 0)

    def test_games_are_still_sent_where_storage_is_forbidden(self):
        forbids = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } });"
        tab = self.visit("srs-modern", script=forbids)
        self.assertIn("not keeping your games", tab.card())
        self.play(tab)
        self.top_out(tab)
        tab.click("Send my games")
        self.assertEqual(self.score_in(self.send(tab)), tab.status()["score"])

    def test_a_pack_keeps_its_progress(self):
        level = 'extends = "srs-modern"\ngoal.lines = 1\nstart.queue = "I"\nstart.board = "XXX....XXX"\n'
        tab = self.visit(
            self.preset(
                'kind = "pack"\ntitle = "Gaps"\n'
                + "".join(f'[levels.{number}]\ntitle = "Gap {number}"\n{level}' for number in (1, 2, 3))
            )
        )
        self.play(tab)
        tab.press("ArrowLeft")
        tab.refresh(2)
        tab.press("KeyR")
        tab.refresh(1)
        self.top_out(tab)
        self.assertIn("You won!", tab.card())
        tab.open(self.page)
        self.assertIn("Level 2 of 3", tab.card())
        tab.click("Levels")
        self.assertIn("1 of 3 done", tab.card())
        self.assertEqual(
            tab.run("minolab.journal.games.map((game) => [game.gaveUp, game.won])"),
            [[True, False], [False, True]],
        )

    def test_a_blind_test_deals_in_balanced_order_on_the_same_seeds(self):
        cli("blind-test", "srs-modern", "--vary", "lock.delay=15", "--page", self.page)
        self.assertNotIn("lock.delay", self.page.read_text())
        tab = self.visit()
        self.look(tab, "blind-start")
        shown = ""
        for turn in range(4):
            shown += tab.run("document.body.innerText")
            self.play(tab)
            tab.press("Space")
            tab.refresh(2)
            tab.press("Escape")
            tab.click("End this game")
            shown += tab.run("document.body.innerText")
            tab.click("Next game" if turn < 3 else "Say which felt better")
        self.assertNotRegex(shown, "(?i)srs|lock.delay")
        deals = tab.run("minolab.journal.games.map((game) => game.deal)")
        first = deals[0]["variant"]
        self.assertEqual([deal["variant"] for deal in deals], [first, 1 - first, 1 - first, first])
        self.assertEqual([deal["seed"] == deals[0]["seed"] for deal in deals], [True, True, False, False])
        self.assertEqual(deals[2]["seed"], deals[3]["seed"])
        tab.click("Version B")
        self.look(tab, "blind-send")
        self.assertEqual(
            self.people(self.send(tab))["preferences"], {["srs-modern", "lock.delay=15"][1 - first]: 1}
        )

    def test_each_of_three_variants_follows_each_other_equally_often(self):
        cli("blind-test", "srs-modern", "tgm1", "nes-ntsc", "--page", self.page)
        orders = self.visit().run(
            """[0, 1, 2, 3, 4, 5].map((row) => {
          minolab.journal.answer({ code: `00000${row}` });
          return [0, 1, 2].map((variant) => minolab.schedule.letterOf(variant)).join("");
        })"""
        )
        self.assertEqual(sorted(orders), ["ABC", "ACB", "BAC", "BCA", "CAB", "CBA"])


if __name__ == "__main__":
    unittest.main()
