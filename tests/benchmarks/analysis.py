#!/usr/bin/env python3
"""Prints the positions a second that `analyse` searches on one thread and on more, taking turns.

It goes by the clock on the wall, so the computer must have nothing else to do.
"""

import argparse
import statistics
import subprocess
import time

POSITIONS = {
    "5x5": "five_by_five_tic_tac_toe",
    "Diamond": "diamond",
    "Ultimate": "ultimate_xo",
    "Obstacle": "obstacle_tic_tac_toe",
    "Draughts": "draughts --variant international",
    "Chess": "chess",
    "Go": "go --variant 19",
}


def rate(program: str, position: str, threads: int, milliseconds: int) -> float:
    limits = ["--threads", str(threads), "--movetime", str(milliseconds)]
    start = time.monotonic()
    reports = subprocess.run([program, "analyse", *position.split(), *limits],
                             capture_output=True, text=True, check=True).stdout
    return int(reports.splitlines()[-1].split("\t")[1]) / (time.monotonic() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the console program")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--movetime", type=int, default=2000, metavar="MS")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--game", choices=POSITIONS, action="append", help="only this game")
    arguments = parser.parse_args()

    print(f"| Game | One thread | {arguments.threads} threads | Ratio |\n|---|---|---|---|")
    for name in arguments.game or POSITIONS:
        runs = [[rate(arguments.program, POSITIONS[name], threads, arguments.movetime)
                 for threads in (1, arguments.threads)] for _ in range(arguments.runs)]
        one, several = (statistics.median(rates) for rates in zip(*runs))
        print(f"| {name} | {one:,.0f} | {several:,.0f} | {several / one:.2f} |", flush=True)


if __name__ == "__main__":
    main()
