#!/usr/bin/env python3
"""Plays each level of each small board game against the one below, and prints a Markdown table."""

import argparse
import subprocess

PAIRS = [("random", "easy"), ("medium", "easy"), ("hard", "medium"), ("hard", "standard")]
LONG_THINKERS = {
    "five_by_five_tic_tac_toe",
    "four_in_a_row",
    "diamond",
    "ultimate_xo",
    "obstacle_tic_tac_toe",
}


def run(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the console program")
    parser.add_argument("keys", nargs="*", help="only these games")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--long-games", type=int, default=20, help="where Hard thinks long")
    arguments = parser.parse_args()

    print("| Game | " + " | ".join(f"{a.title()} v {b.title()}" for a, b in PAIRS) + " |")
    print("|---" * (len(PAIRS) + 1) + "|")
    for line in run(arguments.program, "list").splitlines():
        key, name, variants, levels = line.split("\t")
        if arguments.keys and key not in arguments.keys:
            continue
        if key == "subwords" or "master" in levels.split(","):
            continue
        for variant in variants.split(","):
            scores = []
            for first, second in PAIRS:
                is_long = first == "hard" and key in LONG_THINKERS
                games = arguments.long_games if is_long else arguments.games
                duel = ["duel", key, first, second, "--variant", variant, "--games", str(games)]
                exists = second in levels.split(",")
                scores.append(run(arguments.program, *duel).replace(" ", "-") if exists else "")
            title = name if variant == "-" else f"{name}, {variant}"
            print(f"| {title} | " + " | ".join(scores) + " |", flush=True)


if __name__ == "__main__":
    main()
