#!/usr/bin/env python3
"""Has `conform` explain games that other people's engines played.

usage: outside_games.py BUILD_FOLDER FOLDER_OF_RECORDED_CASES
"""
import json
import subprocess
import sys
from pathlib import Path

CLI = Path(sys.argv[1]) / "minolab-cli"
SPOILED = {
    "gravity.interval_ms=900": "gravity.interval_ms=1000",
    "gravity.fires=reaches": "gravity.fires=exceeds",
    "gravity.factor=0.8": "gravity.factor=0.9",
    "drop.soft_timer=keep": "drop.soft_timer=restart",
    "spawn.across=centre-left": "spawn.across=centre-right",
    "score.lines=[15,20,30,40]": "score.lines=[10,20,30,40]",
    "level.every=8": "level.every=10",
    "game_over.blocked_spawn=true": "game_over.blocked_spawn=false",
    "pieces.T.turning=pivot": "pieces.T.turning=corner",
}


def recorded(name):
    with Path(sys.argv[2], name).open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def as_our_case(case):
    """The recordings give a piece by its cells alone, and none once the game is over."""
    for setting in case.get("set", []):
        case["level"] = int(setting.removeprefix("level.start="))
    for change in case["changes"]:
        if "cells" in change:
            change["piece"] = change["cells"] and {"cells": change["cells"]}
    states, state = [], {}
    changes = {change["frame"]: change for change in case.pop("changes")}
    for frame in range(1, sum(int(run.split()[0]) for run in case["inputs"]) + 1):
        state = {**state, **changes.get(frame, {}), "frame": frame}
        if state["over"]:
            del state["piece"]
        states.append(state)
    return json.dumps({**case, "states": states}) + "\n"


def fixes(preset, cases, *settings):
    command = [CLI, "conform", preset, *settings, "--cases", "-", "--json"]
    done = subprocess.run(command, input=cases, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 1, (settings, done.stdout, done.stderr)
    found = json.loads(done.stdout)["fixes"]
    print(preset, *settings, "->", *found)
    return found


nes = "".join(as_our_case(case) for case in recorded("nes-exact.jsonl") if case["needs"] == ["entry-11"])
assert "timing.entry_delay=11" in fixes("nes-ntsc", nes)

canvas = "".join(map(as_our_case, recorded("canvas-classic.jsonl")))
for spoiled, mended in SPOILED.items():
    assert mended in fixes("canvas-classic", canvas, "--set", spoiled)
