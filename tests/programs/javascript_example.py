#!/usr/bin/env python3
"""Holds examples/javascript to the suite, with and without each of its bugs and some slips of logic.

usage: javascript_example.py BUILD_FOLDER
"""
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import jsonschema

SOURCE = Path(__file__).resolve().parents[2]
CLI = Path(sys.argv[1]) / "minolab-cli"
BUGS = {
    "kicks-y-down": "every kick has its y flipped",
    "lock-one-early": "as if lock.delay were 29",
    "level-before-score": "as if score.level_used were after",
}
# Mistakes that no rule's value expresses: text of the game, and what replaces it.
SLIPS = [
    ("this.holdUsed = true;", ""),
    ('spin !== "none" ||', 'spin === "full" ||'),
    ("if (this.fits([0, -1]))", "if (this.fits([0, -1]) && this.resets < resetLimit)"),
    ("this.combo = 0;", ""),
    ("this.lastClearWasDifficult = difficult", "this.lastClearWasDifficult ||= difficult"),
    ("|| !this.lastKick ||", "|| !(this.lastKick ??= {}) ||"),
]


def cli(*arguments, status=0):
    done = subprocess.run([CLI, *arguments], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == status, (arguments, done.stdout, done.stderr)
    return done.stdout


with tempfile.TemporaryDirectory() as scratch:
    rules, suite = Path(scratch, "rules.json"), Path(scratch, "suite.jsonl")
    schema = json.loads(cli("rules", "--schema"))
    for preset in ("nes-exact", "pentomino", "cheese-race", "srs-modern"):
        cli("convert", preset, rules)
        jsonschema.validate(json.loads(rules.read_text()), schema)

    cli("suite", "srs-modern", "--save", suite)
    game = shlex.join(["node", str(SOURCE / "examples/javascript/conform.js"), str(rules)])
    conform = ["conform", "srs-modern", "--cases", suite, "--json", "--program"]
    verdict = json.loads(cli(*conform, game))
    assert verdict["frame"] is None and verdict["states"] > 1000, verdict
    for bug, explanation in BUGS.items():
        verdict = json.loads(cli(*conform, f"{game} {bug}", status=1))
        assert verdict["explanations"] == [explanation], verdict

    for right, wrong in SLIPS:
        copy = shutil.copytree(SOURCE / "examples/javascript", Path(scratch, "copy"), dirs_exist_ok=True)
        files = [file for file in copy.glob("*.js") if right in file.read_text(encoding="utf-8")]
        assert len(files) == 1, f"SLIPS is out of date: {right!r} is in {files}"
        files[0].write_text(files[0].read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
        game = shlex.join(["node", str(copy / "conform.js"), str(rules)])
        assert json.loads(cli(*conform, game, status=1))["frame"] is not None, right
