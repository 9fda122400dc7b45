#!/usr/bin/env python3
"""Checks every reference perft count, and times each position's deepest one beside a peer."""
import argparse
import csv
import os
import re
import resource
import subprocess
from pathlib import Path


def timed(command, text=""):
    """The last number that the command prints, and its CPU time."""
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    output = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    return int((re.findall(r"\d+", output) or [0])[-1]), spent() - before


def positions(name):
    """The counts at each depth, by variant and FEN."""
    counts = {}
    with open(Path(os.environ["GAMEVERSE_REFERENCE_DIR"]) / f"{name}-perft.tsv") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            depths = counts.setdefault((row.get("variant", "-"), row["fen"]), {})
            depths[int(row["depth"])] = int(row["nodes"])
    return counts


def ours(program, game, variant, fen, depth):
    start = [] if fen == "start" else ["--fen", fen]
    return timed([program, "perft", game, str(depth), "--variant", variant, *start])


def stockfish(program, fen, depth):
    """Without its start-up, which loads a network that perft does not use."""
    count, seconds = timed([program], f"position fen {fen}\ngo perft {depth}\nquit\n")
    return count, seconds - timed([program], "isready\nquit\n")[1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the console program")
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    parser.add_argument("--scan", help="a program that prints Scan's count, given DEPTH and FEN")
    arguments = parser.parse_args()
    peers = {"-": lambda fen, depth: stockfish(arguments.stockfish, fen, depth)}
    if arguments.scan:
        peers["international"] = lambda fen, depth: timed([arguments.scan, str(depth), fen])

    print("| Game | Position | Depth | Count | Ours, millions a second | Peer's | Time ratio |")
    print("|---" * 7 + "|")
    for game in ("chess", "draughts"):
        for (variant, fen), counts in positions(game).items():
            if variant not in ("-", "english", "international"):
                continue
            for depth, wanted in sorted(counts.items()):
                count, seconds = ours(arguments.program, game, variant, fen, depth)
                if count != wanted:
                    raise SystemExit(f"{game} {variant} {fen} at depth {depth}: {count}")
            if game == "chess":
                # The reference's depth is too quick to time in some positions.
                while count < 50_000_000:
                    depth += 1
                    count, seconds = ours(arguments.program, game, variant, fen, depth)
            beside = " | "
            if variant in peers:
                peers_count, peers_seconds = peers[variant](fen, depth)
                if peers_count != count:
                    raise SystemExit(f"the peer counts {peers_count} in {fen} at depth {depth}")
                beside = f"{count / peers_seconds / 1e6:.0f} | {seconds / peers_seconds:.2f}"
            print(f"| {game} {variant} | {fen[:24]} | {depth} | {count:,} | "
                  f"{count / seconds / 1e6:.0f} | {beside} |", flush=True)


if __name__ == "__main__":
    main()
