#!/usr/bin/env python3
"""Median time to the window and to its first frame, and peak memory, of several programs.

Usage: startup.py COMMAND...
It needs Xvfb and xev. The programs take turns, so that a busy moment costs them all alike.
"""
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

RUNS = 15
SETTLE_SECONDS = 1.5


def note_first(stream, pattern, times, name):
    def watch():
        for line in stream:
            if re.search(pattern, line):
                times.setdefault(name, time.perf_counter())
    threading.Thread(target=watch, daemon=True).start()


def measure(program, environment):
    times = {}
    piped = {"env": environment, "text": True, "stdout": subprocess.PIPE}
    events = subprocess.Popen(["stdbuf", "-oL", "xev", "-root", "-event", "substructure"], **piped)
    note_first(events.stdout, "^MapNotify", times, "window")
    time.sleep(0.2)

    start = time.perf_counter()
    process = subprocess.Popen(shlex.split(program), stderr=subprocess.STDOUT, **piped)
    # Qt logs this once a frame has been swapped on to the screen.
    note_first(process.stdout, "(?i)frame rendered", times, "frame")
    time.sleep(SETTLE_SECONDS)
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    for child in (process, events):
        child.kill()
        child.wait()
    return (times["window"] - start) * 1000, (times["frame"] - start) * 1000, int(peak[1]) / 1024


def main(programs):
    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-noreset",
                               "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True)
    try:
        with tempfile.TemporaryDirectory() as home:
            environment = {
                "PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home,
                "LC_ALL": "C.UTF-8", "DISPLAY": ":" + server.stdout.readline().strip(),
                "DBUS_SESSION_BUS_ADDRESS": "disabled:", "PULSE_SERVER": f"unix:{home}/no-sound",
                "QT_LOGGING_RULES": "qt.scenegraph.time.renderloop=true",
            }
            rounds = [[measure(program, environment) for program in programs]
                      for _ in range(RUNS + 1)][1:]
    finally:
        server.terminate()
    print("window ms\tframe ms\tpeak MB\tprogram")
    for program, runs in zip(programs, zip(*rounds)):
        print(*(f"{statistics.median(figures):.0f}" for figures in zip(*runs)), program, sep="\t")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1:])
