#!/usr/bin/env python3
"""Times `import` beside pgn-extract, and each format at one size and at ten times that."""
import argparse
import os
import statistics
import subprocess
import tempfile
from pathlib import Path


def measured(command):
    """Its CPU time, and its peak memory in MB."""
    with subprocess.Popen(["/usr/bin/time", "-f", "%U %S %M", *command], text=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        user, system, kilobytes = process.stderr.read().split()[-3:]
    if process.returncode != 0:
        raise SystemExit(f"{command} failed")
    return float(user) + float(system), int(kilobytes) / 1024


def medians(commands, runs):
    """The commands take turns, so that a busy spell slows all of them."""
    rounds = [[measured(command) for command in commands] for _ in range(runs)]
    return [[statistics.median(figures) for figures in zip(*results)] for results in zip(*rounds)]


def games_of(program, extension):
    """Every reference game of a format, in standard form, so that they share an encoding."""
    files = sorted((Path(os.environ["GAMEVERSE_REFERENCE_DIR"]) / extension).iterdir())
    return b"".join(subprocess.run([program, "convert", file, "-"], capture_output=True,
                                   check=True).stdout
                    for file in files if file.name != "mate_in_2.pgn")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the console program")
    parser.add_argument("--peer", default="/usr/games/pgn-extract")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()

    print("| Format | MB | `import` | Memory | `pgn-extract -Wuci` | Ratio |")
    print("|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        for extension in ("pgn", "pdn", "sgf"):
            games = games_of(arguments.program, extension)
            for megabytes in (5, 50):
                file = Path(folder) / f"games.{extension}"
                file.write_bytes(games * (megabytes * 2**20 // len(games)))
                commands = [[arguments.program, "import", file]]
                if extension == "pgn":
                    commands.append([arguments.peer, "-s", "-Wuci", file])
                (seconds, memory), *peer = medians(commands, arguments.runs)
                beside = f"{peer[0][0]:.2f} s | {seconds / peer[0][0]:.2f}" if peer else " | "
                print(f"| {extension.upper()} | {megabytes} | {seconds:.2f} s | {memory:.0f} MB | "
                      f"{beside} |", flush=True)


if __name__ == "__main__":
    main()
