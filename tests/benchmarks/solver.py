#!/usr/bin/env python3
"""Times Four-in-a-Row solvers on the public sets, taking turns, and checks every score.

A peer is a command that reads one list of moves a line, and ends each line of its answer with the
score. The sets are in $GAMEVERSE_REFERENCE_DIR/four-in-a-row.
"""

import argparse
import os
import resource
import shlex
import statistics
import subprocess
import sys
from pathlib import Path

SETS = {"Test_L2_R2": 1000, "Test_L1_R2": 1000, "Test_L1_R3": 20}


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def milliseconds_each(command: list[str], rows: list[list[str]]) -> float:
    before = children_seconds()
    questions = "".join(f"{moves}\n" for moves, _ in rows)
    answers = subprocess.run(command, input=questions, capture_output=True, text=True, check=True)
    taken = children_seconds() - before
    if [line.split()[-1] for line in answers.stdout.splitlines()] != [score for _, score in rows]:
        sys.exit(f"{command[0]} gave a wrong score")
    return 1000 * taken / len(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the console program")
    parser.add_argument("peers", nargs="*", metavar="PEER")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--set", choices=SETS, action="append", help="only this set")
    arguments = parser.parse_args()
    if "GAMEVERSE_REFERENCE_DIR" not in os.environ:
        sys.exit("Skipped: GAMEVERSE_REFERENCE_DIR is not set.")
    folder = Path(os.environ["GAMEVERSE_REFERENCE_DIR"]) / "four-in-a-row"

    ours = [arguments.program, "solve", "four_in_a_row", "--stdin", "--no-book"]
    commands = [ours] + [shlex.split(peer) for peer in arguments.peers]
    for name in arguments.set or SETS:
        rows = [line.split() for line in (folder / name).read_text().splitlines()[: SETS[name]]]
        runs = [[milliseconds_each(each, rows) for each in commands] for _ in range(arguments.runs)]
        own, *others = (statistics.median(times) for times in zip(*runs))
        print(f"{name}, {len(rows)} positions: {own:.2f} ms each")
        for peer, time in zip(arguments.peers, others):
            print(f"  {peer}: {time:.2f} ms, ratio {own / time:.2f}", flush=True)


if __name__ == "__main__":
    main()
