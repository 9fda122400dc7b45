#!/usr/bin/env python3
"""Plays our `uci` against another engine, at the same time a move and on one thread each.

Each opening is played from both sides, and `state` is the referee.
"""
import argparse
import json
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

from journal import Journal, tally

HOPELESS = 800  # In hundredths of a pawn.


class Engine:
    def __init__(self, command, options=()):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True, bufsize=1)
        self.ask("uci", "uciok")
        for name, value in (("Threads", 1), ("Hash", 32), *options):
            print(f"setoption name {name} value {value}", file=self.process.stdin)
        self.ask("ucinewgame\nisready", "readyok")

    def ask(self, command, reply):
        """The words of each line, up to the one that begins with the reply."""
        print(command, file=self.process.stdin)
        lines = []
        for line in self.process.stdout:
            lines.append(line.split())
            if line.startswith(reply):
                return lines
        raise RuntimeError(f"{self.process.args} ended after: {command}")

    def search(self, moves, limit):
        """The move, and the mover's last score."""
        lines = self.ask(f"position startpos moves {' '.join(moves)}\ngo {limit}", "bestmove")
        score = 0
        for words in lines:
            if "score" in words:
                kind, number = words[words.index("score") + 1:][:2]
                score = int(number) * (10_000 if kind == "mate" else 1)
        return lines[-1][1], score

    def close(self):
        self.process.communicate("quit\n")


def opening(arguments, pair):
    """Four moves each by a weak level, drawn again until the peer finds them about even."""
    with closing(Engine(shlex.split(arguments.peer))) as judge:
        for seed in range(1000 * pair, 1000 * (pair + 1)):
            moves = []
            options = (("Level", "medium"), ("Seed", seed))
            with closing(Engine([arguments.program, "uci"], options)) as player:
                while len(moves) < 8:
                    moves.append(player.search(moves, "depth 1")[0])
            if abs(judge.search(moves, "depth 10")[1]) < 80:
                return moves
    raise RuntimeError("no even opening was found")


def play(arguments, moves, our_side):
    moves, our_scores = list(moves), []
    with closing(Engine([arguments.program, "uci"])) as ours, \
            closing(Engine(shlex.split(arguments.peer))) as peer:
        while True:
            state = json.loads(
                subprocess.check_output([arguments.program, "state", "chess", *moves]))
            if state["result"] != "ongoing":
                verdict = {our_side: "win", "draw": "draw"}.get(state["result"], "loss")
                break
            is_ours = state["turn"] == our_side
            move, score = (ours if is_ours else peer).search(moves, arguments.limit)
            moves.append(move)
            our_scores.append(score if is_ours else -score)
            # Both engines have to agree, for three moves each.
            last = our_scores[-6:]
            if len(last) == 6 and (min(last) > HOPELESS or max(last) < -HOPELESS):
                verdict = "win" if last[0] > 0 else "loss"
                break
    return {"verdict": verdict, "moves": " ".join(moves), "scores": our_scores}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the console program")
    parser.add_argument("journal", help="a file of results so far; use a new one for a new build")
    parser.add_argument("--peer", default="/usr/games/ethereal-chess", help="its command")
    parser.add_argument("--limit", default="movetime 100", help="what follows each go")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=1, help="games at once, at most one a core")
    arguments = parser.parse_args()
    journal = Journal(arguments.journal)

    def play_pair(pair):
        moves = journal.result(f"opening {pair}", partial(opening, arguments, pair))
        return [journal.result(f"game {pair} {side}", partial(play, arguments, moves, side))
                for side in ("first", "second")]

    with ThreadPoolExecutor(arguments.jobs) as pool:
        verdicts = [game["verdict"] for games in pool.map(play_pair, range(arguments.games // 2))
                    for game in games]
    print(tally(*map(verdicts.count, ("win", "draw", "loss"))))


if __name__ == "__main__":
    main()
