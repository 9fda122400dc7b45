#!/usr/bin/env python3
"""Plays our `gtp` against GNU Go at level 10, with the colours alternating and `state` as referee.

Both capture the dead stones before they pass, so the count needs nobody's opinion.
"""
import argparse
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from fractions import Fraction
from functools import partial
from statistics import mean
from typing import Any

from journal import Journal, tally

KOMI = "6.5"


class Engine:
    def __init__(self, size: int, *command: str) -> None:
        self.name = command[0]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True, bufsize=1)
        self.seconds: list[float] = []
        self.ask(f"boardsize {size}")
        self.ask(f"komi {KOMI}")

    def ask(self, command: str) -> str:
        print(command, file=self.process.stdin)
        answer = next((line for line in self.process.stdout or () if line.strip()), "nothing")
        if not answer.startswith("="):
            raise RuntimeError(f"{self.name} answered {answer.strip()} to {command}")
        return answer[1:].strip().lower()

    def move(self, colour: str) -> str:
        start = time.monotonic()
        move = self.ask(f"genmove {colour}")
        self.seconds.append(round(time.monotonic() - start, 3))
        return move

    def close(self) -> None:
        self.process.communicate("quit\n")


def play(arguments: argparse.Namespace, number: int) -> dict[str, Any]:
    our_colour = "black" if number % 2 else "white"
    # GTP counts in whole seconds, so a fraction is so many seconds for so many stones.
    period = f"{arguments.seconds.numerator} {arguments.seconds.denominator}"
    moves: list[str] = []
    with (closing(Engine(arguments.size, arguments.program, "gtp")) as ours,
          closing(Engine(arguments.size, arguments.peer_program, "--mode", "gtp", "--level", "10",
                         "--chinese-rules", "--positional-superko", "--capture-all-dead",
                         "--seed", str(number))) as peer):
        ours.ask(f"time_settings 0 {period}")
        while moves[-2:] != ["pass", "pass"] and moves[-1:] != ["resign"]:
            colour = "white" if len(moves) % 2 else "black"
            mover, other = (ours, peer) if colour == our_colour else (peer, ours)
            ours.ask(f"time_left {our_colour} {period}")
            moves.append(mover.move(colour))
            if moves[-1] != "resign":
                other.ask(f"play {colour} {moves[-1]}")
    if moves[-1] == "resign":
        has_won = mover is peer
    else:
        state = subprocess.check_output([arguments.program, "state", "go", "--variant",
                                         str(arguments.size), "--komi", KOMI, *moves])
        has_won = json.loads(state)["result"] == ("first" if our_colour == "black" else "second")
    print(f"Game {number}: {'won' if has_won else 'lost'} in {len(moves)} moves", file=sys.stderr)
    return {"won": has_won, "seconds": ours.seconds, "peer_seconds": peer.seconds,
            "moves": " ".join(moves)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the console program")
    parser.add_argument("journal", help="a file of results so far; use a new one for a new build")
    parser.add_argument("--peer-program", default="/usr/games/gnugo", help="if it is not Debian's")
    parser.add_argument("--size", type=int, choices=range(5, 20), default=19, metavar="5..19")
    parser.add_argument("--seconds", type=Fraction, default=Fraction(2), help="ours, for a move")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--jobs", type=int, default=1, help="games at once, each on one core")
    arguments = parser.parse_args()
    if min(arguments.seconds, arguments.games, arguments.jobs) <= 0:
        parser.error("--seconds, --games and --jobs must be more than 0")
    journal = Journal(arguments.journal)

    def result(number: int) -> Any:
        key = f"gnugo {arguments.size} {arguments.seconds} {number}"
        return journal.result(key, partial(play, arguments, number))

    try:
        with ThreadPoolExecutor(arguments.jobs) as pool:
            games = list(pool.map(result, range(1, arguments.games + 1)))
    except (OSError, RuntimeError) as error:
        sys.exit(f"error: {error}")
    wins = sum(game["won"] for game in games)
    print("Against GNU Go:", tally(wins, 0, len(games) - wins))
    for whose, key in (("Our", "seconds"), ("Its", "peer_seconds")):
        seconds = [taken for game in games for taken in game[key]]
        print(f"{whose} moves took {mean(seconds):.2f} s on average, {max(seconds):.2f} s at most")


if __name__ == "__main__":
    main()
