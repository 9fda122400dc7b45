#!/usr/bin/env python3
"""Plays Master against Stockfish or GNU Go, with the sides alternating and `state` as referee."""
import argparse
import json
import subprocess
import time
from contextlib import closing
from functools import partial
from statistics import mean

from journal import Journal, tally


class Peer:
    def __init__(self, *command):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True, bufsize=1)

    def ask(self, command, *replies):
        """The words of the first line that begins with one of the replies."""
        print(command, file=self.process.stdin)
        return next(line for line in self.process.stdout if line.startswith(replies)).split()

    def close(self):
        self.process.communicate("quit\n")


class Stockfish(Peer):
    position, haste, games = ["chess"], 10, 40

    def __init__(self, program, _seed):
        super().__init__(program or "/usr/games/stockfish")
        self.ask("uci", "uciok")
        for name, value in (("Threads", 1), ("UCI_LimitStrength", "true"), ("UCI_Elo", 2200)):
            self.ask(f"setoption name {name} value {value}\nisready", "readyok")

    def move(self, moves, seconds):
        return self.ask(f"position startpos moves {' '.join(moves)}\n"
                        f"go movetime {round(1000 * seconds)}", "bestmove")[1]


class GnuGo(Peer):
    position, haste, games = ["go", "--variant", "9"], 1, 20

    def __init__(self, program, seed):
        super().__init__(program or "/usr/games/gnugo", "--mode", "gtp", "--level", "10",
                         "--boardsize", "9", "--komi", "6.5", "--chinese-rules",
                         "--positional-superko", "--capture-all-dead", "--seed", str(seed))

    def move(self, moves, _seconds):
        colour, other = ("white", "black") if len(moves) % 2 else ("black", "white")
        if moves and self.ask(f"play {other} {moves[-1]}", "=", "?")[0] != "=":
            raise RuntimeError(f"GNU Go refused the last move of {moves}")
        return self.ask(f"genmove {colour}", "=")[1].lower()


def play(arguments, kind, number):
    def console(command, *options):
        words = [arguments.program, command, *kind.position, *options, *moves]
        return subprocess.check_output(words, text=True).strip()

    def think():
        start = time.monotonic()
        move = console("move", "--level=master", f"--haste={kind.haste}", f"--seed={number}")
        return move, time.monotonic() - start

    ours = "first" if number % 2 else "second"
    moves, seconds = [], []
    with closing(kind(arguments.peer_program, number)) as peer:
        while (state := json.loads(console("state")))["result"] == "ongoing":
            if state["turn"] == ours:
                move, taken = think()
                seconds.append(taken)
            elif (move := peer.move(moves, mean(seconds or [think()[1]]))) == "resign":
                state["result"] = ours
                break
            moves.append(move)
    verdict = {ours: "win", "draw": "draw"}.get(state["result"], "loss")
    return {"verdict": verdict, "seconds": seconds, "moves": " ".join(moves)}


def main():
    peers = {"stockfish": Stockfish, "gnugo": GnuGo}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the console program")
    parser.add_argument("journal", help="a file of results so far; use a new one for a new build")
    parser.add_argument("peer", choices=peers)
    parser.add_argument("--peer-program", help="if it is not Debian's")
    parser.add_argument("--games", type=int, help="40 of chess or 20 of Go, unless given")
    arguments = parser.parse_args()
    journal, kind = Journal(arguments.journal), peers[arguments.peer]

    games = [journal.result(f"{arguments.peer} {number}", partial(play, arguments, kind, number))
             for number in range(1, (arguments.games or kind.games) + 1)]
    verdicts = [game["verdict"] for game in games]
    seconds = [taken for game in games for taken in game["seconds"]]
    print(f"Master against {arguments.peer}:", tally(*map(verdicts.count, ("win", "draw", "loss"))))
    print(f"Master's moves took {mean(seconds):.2f} s on average, and {max(seconds):.2f} s at most")


if __name__ == "__main__":
    main()
