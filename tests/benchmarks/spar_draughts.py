#!/usr/bin/env python3
"""Plays Master against Scan 2.0 in international draughts, at the same time a move.

Each opening is played from both sides, and `state` is the referee. Scan has one thread, no book and
no bitbases. Linux only, since it reads the engines' CPU clocks.
"""
import argparse
import ctypes
import json
import random
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from statistics import mean

from journal import Journal, tally

OPENING_PLIES = 4
CALIBRATING_HASTE = 16


class Process:
    def __init__(self, *command, folder=None):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True, bufsize=1, cwd=folder)
        self.clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(self.clock))

    def cpu_seconds(self):
        return time.clock_gettime(self.clock.value)

    def ask(self, command, reply=""):
        """The first line that begins with the reply."""
        print(command, file=self.process.stdin)
        for line in self.process.stdout:
            if line.startswith("error"):
                raise RuntimeError(f"{self.process.args[0]}: {line}")
            if line.startswith(reply):
                return line.strip()
        raise RuntimeError(f"{self.process.args[0]} ended after: {command}")

    def close(self):
        self.process.communicate()


class Console(Process):
    def __init__(self, program, command, *options):
        super().__init__(program, command, "draughts", "--variant=international", "--stdin",
                         *options)

    def answer(self, moves):
        return self.ask(" ".join(moves))


class Referee(Console):
    def __init__(self, program):
        super().__init__(program, "state")

    def state(self, moves):
        return json.loads(self.answer(moves))

    def in_scans_words(self, moves, move):
        """The start, the end, and the pieces that are taken, in rising order."""
        fens = (self.state(line)["fen"] for line in (moves, [*moves, move]))
        before, after = ({int(square) for square in
                          re.findall(r"\d+", fen.split(":")[1 if len(moves) % 2 else 2])}
                         for fen in fens)
        route = squares_in(move)
        return [route[0], route[-1], *sorted(before - after)]


class Scan(Process):
    def __init__(self, program):
        program = Path(program).resolve()
        super().__init__(program, "hub", folder=program.parent)
        self.ask("hub", "wait")
        self.ask("set book false\nset bb-size 0\nset threads 1\nset tt-size 20\ninit", "ready")

    def move(self, played, milliseconds, by_cpu):
        """Takes and gives moves as Referee.in_scans_words() does."""
        moves = (("x" if len(move) > 2 else "-").join(map(str, move)) for move in played)
        self.ask("\n".join(["start", *(f"move {move}" for move in moves), "ping"]), "pong")
        command = f"time {1000 * milliseconds if by_cpu else milliseconds}\ngo"
        with ThreadPoolExecutor(1) as pool:
            end = self.cpu_seconds() + milliseconds / 1000
            reply = pool.submit(self.ask, command, "move")
            while by_cpu and not reply.done():
                if self.cpu_seconds() >= end:
                    print("stop", file=self.process.stdin)
                    break
                time.sleep(0.002)
        start, finish, *taken = squares_in(reply.result().split()[1])
        return [start, finish, *sorted(taken)]


def squares_in(move):
    return [int(square) for square in re.split("[-x]", move)]


def opening(program, pair):
    """Random moves, none of which offers a piece."""
    chance, moves = random.Random(pair), []
    with closing(Referee(program)) as referee:
        while len(moves) < OPENING_PLIES:
            move = chance.choice(referee.state(moves)["moves"])
            if "x" not in referee.state([*moves, move])["moves"][0]:
                moves.append(move)
    return moves


def haste_for(arguments):
    """What makes Master's moves take the time, as CPU time, over the first half of a game."""
    moves, seconds = opening(arguments.program, 0), []
    with closing(Console(arguments.program, "move", "--level=master",
                         f"--haste={CALIBRATING_HASTE}")) as ours:
        while len(moves) < 50:
            start = ours.cpu_seconds()
            moves.append(ours.answer(moves))
            if "x" not in moves[-1]:
                seconds.append(ours.cpu_seconds() - start)
    return max(1, round(CALIBRATING_HASTE * mean(seconds) * 1000 / arguments.movetime))


def play(arguments, limit, pair, our_side):
    moves, played, seconds = [], [], {"ours": [], "scan": []}
    given = opening(arguments.program, pair)
    with ExitStack() as stack:
        referee, ours, scan = (stack.enter_context(closing(each)) for each in (
            Referee(arguments.program), Console(arguments.program, "move", "--level=master", limit),
            Scan(arguments.scan)))
        while (state := referee.state(moves))["result"] == "ongoing":
            name, engine = ("ours", ours) if state["turn"] == our_side else ("scan", scan)
            start = engine.cpu_seconds()
            if len(moves) < len(given):
                move = given[len(moves)]
            elif len(state["moves"]) == 1:
                move = state["moves"][0]
            else:
                if engine is ours:
                    move = ours.answer(moves)
                else:
                    words = scan.move(played, arguments.movetime, arguments.by_cpu)
                    move = next(move for move in state["moves"]
                                if referee.in_scans_words(moves, move) == words)
                seconds[name].append(round(engine.cpu_seconds() - start, 4))
            played.append(referee.in_scans_words(moves, move))
            moves.append(move)
    verdict = {our_side: "win", "draw": "draw"}.get(state["result"], "loss")
    return {"verdict": verdict, "moves": " ".join(moves), **seconds}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the console program")
    parser.add_argument("journal", help="a file of results so far; use a new one for a new build")
    parser.add_argument("scan", help="Scan's program, with scan.ini and data/ beside it")
    parser.add_argument("--movetime", type=int, default=80, help="in milliseconds")
    parser.add_argument("--by-cpu", action="store_true",
                        help="for a busy computer: stop Scan by its CPU time, and give Master the "
                             "count of positions that takes as long")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=1, help="games at once, at most one a core")
    arguments = parser.parse_args()
    if arguments.games < 2 or arguments.games % 2:
        parser.error("--games must be even, since each opening is played from both sides")
    journal = Journal(arguments.journal)
    limit = (f"--haste={journal.result('haste', partial(haste_for, arguments))}"
             if arguments.by_cpu else f"--movetime={arguments.movetime}")

    def result(number):
        pair, side = number // 2, ("first", "second")[number % 2]
        return journal.result(f"game {pair} {side}", partial(play, arguments, limit, pair, side))

    with ThreadPoolExecutor(arguments.jobs) as pool:
        games = list(pool.map(result, range(arguments.games)))
    verdicts = [game["verdict"] for game in games]
    print(tally(*map(verdicts.count, ("win", "draw", "loss"))))
    for name, title in (("ours", "Master"), ("scan", "Scan")):
        print(f"{title} took {mean(taken for game in games for taken in game[name]):.3f} s of CPU "
              "time a move")


if __name__ == "__main__":
    main()
