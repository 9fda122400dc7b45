#!/usr/bin/env python3
"""Plays each level of draughts, chess and Go against the one below, and prints a Markdown table."""
import argparse
import subprocess
from functools import partial

from journal import Journal, tally

GAMES = ["draughts/english", "draughts/international", "chess/-", "go/9"]
# Each step, and what its two budgets are divided by.
STEPS = [("easy", "beginner", 1), ("medium", "easy", 1), ("hard", "medium", 10),
         ("master", "hard", 10)]


def duel(program, *arguments):
    output = subprocess.check_output([program, "duel", *arguments], text=True)
    return [int(count) for count in output.split()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the console program")
    parser.add_argument("journal", help="a file of results so far; use a new one for a new build")
    parser.add_argument("only", nargs="*", default=GAMES, help=f"some of {', '.join(GAMES)}")
    parser.add_argument("--pairs", type=int, default=15, help="of games, one with each side")
    arguments = parser.parse_args()
    journal = Journal(arguments.journal)

    print("| Game | " + " | ".join(f"{a.title()} v {b.title()}" for a, b, _ in STEPS) + " |")
    print("|---" * (len(STEPS) + 1) + "|")
    for game in arguments.only:
        key, variant = game.split("/")
        cells = []
        for upper, lower, haste in STEPS:
            pairs = [f"{key} {upper} {lower} --variant {variant} --haste {haste} --games 2 "
                     f"--seed {seed + 1}" for seed in range(arguments.pairs)]
            scores = [journal.result(pair, partial(duel, arguments.program, *pair.split()))
                      for pair in pairs]
            cells.append(tally(*map(sum, zip(*scores))))
        print(f"| {game} | " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
