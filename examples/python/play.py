#!/usr/bin/env python3
"""Plays a preset through Minolab's C API, and takes a move back: play.py [PRESET [LIBRARY]]"""

import ctypes
import sys
from ctypes import POINTER, byref, c_char, c_char_p, c_int32, c_int64, c_uint32, c_uint64, c_void_p
from enum import IntFlag


class Button(IntFlag):
    NONE = 0
    LEFT = 1
    RIGHT = 2
    SOFT_DROP = 4
    HARD_DROP = 8
    CLOCKWISE = 16


class Point(ctypes.Structure):
    _fields_ = [("x", c_int32), ("y", c_int32)]


class State(ctypes.Structure):
    _fields_ = [
        ("score", c_int64),
        *[(name, c_int32) for name in ("frame", "level", "lines", "width", "height", "over", "won")],
        *[(name, c_int32) for name in ("piece", "orientation", "held", "event_count", "cell_count")],
        ("cells", Point * 36),
        ("queue", c_char * 16),
    ]


class Event(ctypes.Structure):
    _fields_ = [
        ("kind", c_char_p),
        ("spin", c_char_p),
        ("award", c_char_p),
        ("points", c_int64),
        ("rows", c_uint64),
        ("piece", c_int32),
        ("count", c_int32),
    ]


def open_library(path: str) -> ctypes.CDLL:
    library = ctypes.CDLL(path)
    library.minolab_error.restype = c_char_p
    for name in ("load", "load_text", "begin", "snapshot"):
        getattr(library, f"minolab_{name}").restype = c_void_p
    library.minolab_begin.argtypes = [c_void_p, c_uint64]
    library.minolab_tick.argtypes = [c_void_p, c_uint32]
    library.minolab_restore.argtypes = [c_void_p, c_void_p]
    library.minolab_read_state.argtypes = [c_void_p, POINTER(State)]
    library.minolab_read_event.argtypes = [c_void_p, c_int32, POINTER(Event)]
    library.minolab_read_cell.argtypes = [c_void_p, Point, POINTER(c_char), POINTER(c_uint32)]
    for name in ("snapshot", "free_game", "free_preset"):
        getattr(library, f"minolab_{name}").argtypes = [c_void_p]
    return library


class Game:
    def __init__(self, library: ctypes.CDLL, preset_name: str, seed: int) -> None:
        preset = library.minolab_load(preset_name.encode())
        if not preset:
            raise ValueError(library.minolab_error().decode())
        self.library = library
        self.handle: int = library.minolab_begin(preset, seed)
        library.minolab_free_preset(preset)

    def state(self) -> State:
        state = State()
        self.library.minolab_read_state(self.handle, byref(state))
        return state

    def tick(self, buttons: Button) -> list[Event]:
        self.library.minolab_tick(self.handle, buttons)
        events = [Event() for _ in range(self.state().event_count)]
        for index, event in enumerate(events):
            self.library.minolab_read_event(self.handle, index, byref(event))
        return events

    def row(self, y: int) -> str:
        symbols = [c_char() for _ in range(self.state().width)]
        for x, symbol in enumerate(symbols):
            self.library.minolab_read_cell(self.handle, Point(x, y), byref(symbol), None)
        return "".join(symbol.value.decode() for symbol in symbols)


def main(preset_name: str = "srs-modern", library_path: str = "libminolab.so.1") -> None:
    library = open_library(library_path)
    game = Game(library, preset_name, seed=1)
    snapshot = library.minolab_snapshot(game.handle)

    for buttons in (Button.CLOCKWISE, Button.LEFT, Button.HARD_DROP):
        print(*(event.kind.decode() for event in game.tick(buttons)))
    print(game.row(0), "with", game.state().score, "points")

    library.minolab_restore(game.handle, snapshot)
    print(game.row(0), "at frame", game.state().frame)
    library.minolab_free_game(snapshot)
    library.minolab_free_game(game.handle)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except ValueError as error:
        sys.exit(str(error))
