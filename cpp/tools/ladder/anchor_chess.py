#!/usr/bin/env python3
"""Plays chess skills against Stockfish at several values of UCI_Elo, into FitLadder's journal.

After each pair of games the skill moves towards an even match, where a game tells the most.
"""
import argparse
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

FULL_SKILL = 1000


class Program:
    def __init__(self, *command: str) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True, bufsize=1)

    def ask(self, question: str, reply: str = "") -> list[str]:
        """The words of the first line that begins with the reply."""
        print(question, file=self.process.stdin)
        for line in self.process.stdout or ():
            if line.startswith(reply):
                return line.split()
        raise SystemExit(f"error: {self.process.args!r} ended without an answer")

    def close(self) -> None:
        self.process.communicate()


def play(arguments: argparse.Namespace, elo: int, skill: int, number: int) -> float:
    """Stockfish's score. It has White in the games with even numbers."""
    # Limited, it settles on its move at a depth that follows from its Elo. Stopping past that depth
    # gives the play of a long time control, whatever else the computer is doing.
    depth = max(6, (elo - 1000) // 100)
    moves: list[str] = []
    result = "ongoing"
    with closing(Program(arguments.tool, "move", "chess")) as ours, \
            closing(Program(arguments.stockfish)) as peer:
        peer.ask("uci\nsetoption name UCI_LimitStrength value true\n"
                 f"setoption name UCI_Elo value {elo}\nisready", "readyok")
        while result == "ongoing":
            if len(moves) % 2 == number % 2:
                moves.append(peer.ask(f"position startpos moves {' '.join(moves)}\n"
                                      f"go depth {depth}", "bestmove")[1])
            seed = (elo * 10_000 + number) * 10_000 + len(moves)
            move, result = ours.ask(f"{skill} {seed} {' '.join(moves)}")
            moves.append(move)
    return {"draw": 0.5, ("first", "second")[number % 2]: 1.0}.get(result, 0.0)


def next_skill(skill: int, lead: int, pairs: int) -> int:
    """The lead is Stockfish's wins less its losses in the last pair. The steps shrink."""
    return min(FULL_SKILL, max(0, skill + lead * max(10, 60 // pairs)))


def anchor(arguments: argparse.Namespace, elo: int) -> None:
    journal = Path(arguments.journal)
    prefix = f"chess anchor uci_elo:{elo} "
    lines = journal.read_text().splitlines() if journal.exists() else []
    played = [[int(field) for field in line.split()[3:7]]
              for line in lines if line.startswith(prefix)]
    while 2 * len(played) < arguments.games:
        skill = min(FULL_SKILL, elo // 3)
        if played:
            skill = next_skill(played[-1][0], played[-1][1] - played[-1][3], len(played))
        scores = [play(arguments, elo, skill, 2 * len(played) + side) for side in (0, 1)]
        played.append([skill, *map(scores.count, (1.0, 0.5, 0.0))])
        with journal.open("a") as file:
            file.write(prefix + " ".join(map(str, played[-1])) + " 0\n")
    wins, draws, losses = (sum(pair[column] for pair in played) for column in (1, 2, 3))
    print(f"UCI_Elo {elo}: {wins}-{draws}-{losses}, ending at skill {played[-1][0]}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", help="the program FitLadder")
    parser.add_argument("journal", help="FitLadder's; a run that is stopped goes on from it")
    parser.add_argument("--elo", type=int, nargs="+", default=[1350, 1700, 2050, 2400])
    parser.add_argument("--games", type=int, default=60, help="at each Elo")
    parser.add_argument("--jobs", type=int, default=1, help="values of Elo at a time")
    parser.add_argument("--stockfish", default="/usr/games/stockfish", help="version 15.1")
    arguments = parser.parse_args()
    if min(arguments.games, arguments.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    if not all(1350 <= elo <= 2850 for elo in arguments.elo):
        parser.error("Stockfish 15.1 takes a UCI_Elo from 1350 to 2850")
    with ThreadPoolExecutor(arguments.jobs) as pool:
        list(pool.map(partial(anchor, arguments), sorted(set(arguments.elo))))


if __name__ == "__main__":
    main()
