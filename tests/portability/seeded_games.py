#!/usr/bin/env -S python3 -B
"""Prints what a console plays from fixed seeds, to be compared between platforms.

Usage: seeded_games.py COMMAND...
"""
import json
import sys

from console import Console, position

CLASSICS = ("draughts", "chess", "go")


def openings(console, start):
    """Some lines of play that need no seed, each with a player to move."""
    lines = [[] for _ in range(4)]
    for step in range(9):
        states = console.lines("state", *start, "--stdin", given=map(" ".join, lines))
        for number, (line, state) in enumerate(zip(lines, map(json.loads, states))):
            if state["moves"] and (step < 3 or state["turn"] == "chance"):
                line.append(state["moves"][(7 * number + 3 * step) % len(state["moves"])])
        if step > 2 and not any('"chance"' in state for state in states):
            break
    return [" ".join(line) for line in lines]


def main():
    console = Console(sys.argv[1:])
    for entry in console.lines("list"):
        game, _, variants, levels = entry.split("\t")
        if game == "subwords":
            print(*console.lines("subwords", "portable"))
            continue
        haste = ["--haste", 50] if game in CLASSICS else []
        for variant in variants.split(","):
            start = position(game, variant)
            given = openings(console, start)
            for level in ["random", *levels.split(",")]:
                moves = console.lines("move", *start, "--level", level, "--seed", 7, *haste,
                                      "--stdin", given=given)
                print(*start, level, *moves)
            games = 1 if game == "go" else 20
            print(*start, *console.lines("duel", game, "easy", "random", *start[1:], *haste,
                                         "--games", games, "--seed", 7))


if __name__ == "__main__":
    main()
