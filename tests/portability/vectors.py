#!/usr/bin/env -S python3 -B
"""Holds a console to the vectors in tests/data. Usage: vectors.py COMMAND..."""
import csv
import json
import sys
from collections import defaultdict
from pathlib import Path

from console import Console, position

DATA = Path(__file__).resolve().parents[1] / "data"


def rows_by_game(name):
    groups = defaultdict(list)
    with open(DATA / name, encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            groups[row["game"], row["variant"]].append(row)
    return [(position(*key), rows) for key, rows in groups.items()]


def perft(console, start, rows):
    for row in rows:
        yield row, console.lines("perft", start[0], row["depth"], *start[1:]) == [row["nodes"]]


def playouts(console, start, rows):
    games = [row["moves"].split() for row in rows]
    given = [" ".join(moves[:count]) for moves in games for count in range(len(moves) + 1)]
    states = map(json.loads, console.lines("state", *start, "--stdin", given=given))
    for row, moves in zip(rows, games):
        counts = " ".join(str(len(next(states)["moves"])) for _ in moves)
        end = next(states)
        score = " ".join(map(str, end["score"] or "-"))
        yield row, (counts, end["result"], score) == (
            row["legal_move_counts"], row["result"], row["score"])


def values(console, start, rows):
    given = [row["moves"] for row in rows]
    solutions = console.lines("solve", *start, "--stdin", given=given)
    moves = console.lines("move", *start, "--level", "hard", "--stdin", given=given)
    for row, solution, move in zip(rows, solutions, moves, strict=True):
        yield row, (solution.split()[0] == row["value_for_mover"]
                    and move in row["moves_that_keep_it"].split())


def main():
    console = Console(sys.argv[1:])
    results = [result for check in (perft, playouts, values)
               for start, rows in rows_by_game(check.__name__ + ".tsv")
               for result in check(console, start, rows)]
    failures = [row for row, passed in results if not passed]
    for row in failures:
        print("Differs:", *row.values())
    print(f"vectors: {len(results) - len(failures)} passed, {len(failures)} failed")
    return 1 if failures or not results else 0


if __name__ == "__main__":
    sys.exit(main())
