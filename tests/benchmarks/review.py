#!/usr/bin/env python3
"""Has weak rungs play chess, and compares `review` of their games with what a peer says each move
cost. Also times the review of each game's first forty moves.
"""
import argparse
import json
import shlex
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from spar_chess import Engine

LEVELS = ("beginner", "beginner+2", "easy", "easy+1")
LONGEST_GAME = 120  # In plies.
WON = 1000  # What a mate counts as, and the most that any score does. In hundredths of a pawn.


def run(program, *arguments):
    return subprocess.check_output([program, *arguments], text=True)


def weak_game(program, seed):
    """The moves, and the result on the board."""
    moves = []
    while True:
        result = json.loads(run(program, "state", "chess", *moves))["result"]
        if result != "ongoing" or len(moves) == LONGEST_GAME:
            return moves, result
        level = LEVELS[(seed + len(moves) % 2) % len(LEVELS)]
        moves.append(run(program, "move", "chess", *moves, "--level", level,
                         "--seed", str(1000 * seed + len(moves))).strip())


def costs_of(peer, limit, moves, result):
    with closing(Engine(shlex.split(peer))) as judge:
        found = [judge.search(moves[:count], limit) for count in range(len(moves) + 1)]
    scores = [max(-WON, min(WON, score)) for _, score in found]
    if result != "ongoing":
        scores[-1] = 0 if result == "draw" else -WON
    return [0 if move == found[ply][0] else scores[ply] + scores[ply + 1]
            for ply, move in enumerate(moves)]


def band_of(cost):
    if cost >= 300:
        return "3 pawns or more"
    return "under half a pawn" if cost < 50 else "between those"


def grades_of(program, moves):
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game.pgn")
        game.write_text(" ".join(moves) + " *\n")
        return [line.split("\t")[2] for line in run(program, "review", game).splitlines()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the console program")
    parser.add_argument("--peer", default="/usr/games/stockfish")
    parser.add_argument("--limit", default="depth 12", help="of the peer's search, as in UCI")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=1)
    arguments = parser.parse_args()

    moves_in, called_in, slowest = Counter(), Counter(), 0
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.games):
        moves, result = weak_game(arguments.program, seed)
        start = time.monotonic()
        grades = grades_of(arguments.program, moves)
        slowest = max(slowest, (time.monotonic() - start) * 80 / len(moves))
        costs = costs_of(arguments.peer, arguments.limit, moves, result)
        for cost, grade in zip(costs, grades, strict=True):
            band = band_of(cost)
            moves_in[band] += 1
            called_in[band] += grade in ("mistake", "blunder")
    for band, count in sorted(moves_in.items()):
        print(f"{band}: {called_in[band]} of {count} called a mistake or a blunder, "
              f"{called_in[band] / count:.1%}")
    print(f"Forty moves at the pace of the slowest review: {slowest:.1f} s")


if __name__ == "__main__":
    main()
