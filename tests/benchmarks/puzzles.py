#!/usr/bin/env python3
"""Asks a peer for its move wherever a chess puzzle's solver moves, and counts its agreement."""
import argparse
import shlex
import subprocess
from contextlib import closing

from spar_chess import Engine


def agrees(peer, limit, start, moves, expected):
    """Any mate in one is as good as another."""
    lines = peer.ask(f"position fen {start} moves {' '.join(moves)}\ngo {limit}", "bestmove")
    return lines[-1][1] == expected or " mate 1 " in " ".join(lines[-2])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the console program")
    parser.add_argument("--peer", default="/usr/games/stockfish")
    parser.add_argument("--limit", default="depth 14", help="of the peer's search, as in UCI")
    arguments = parser.parse_args()

    rows = subprocess.check_output([arguments.program, "puzzles", "chess"], text=True).splitlines()
    first = whole = 0
    with closing(Engine(shlex.split(arguments.peer))) as peer:
        for row in rows:
            _, start, lead, line = row.split("\t")
            solution = line.split()
            found = [agrees(peer, arguments.limit, start, lead.split() + solution[:ply],
                            solution[ply]) for ply in range(0, len(solution), 2)]
            first += found[0]
            whole += all(found)
            if not all(found):
                print("differs:", row)
    print(f"Of {len(rows)} puzzles, it agrees with the first move of {first} "
          f"and with every move of {whole}")


if __name__ == "__main__":
    main()
