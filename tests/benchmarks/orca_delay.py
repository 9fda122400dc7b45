"""How long Orca takes to speak on 19x19 Go, as a ratio to 9x9 in the same run.

Usage: orca_delay.py WINDOW_PROGRAM
"""
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "desktop"))
from desktop import Desktop, end_group  # noqa: E402

ROUNDS = 5


def seconds_to(desktop, key, words):
    start = time.monotonic()
    desktop.press(key, words)
    return time.monotonic() - start


def delays(desktop, program, size):
    desktop.press("Shift_L")
    database = desktop.home / f"{time.monotonic_ns()}.db"
    window = desktop.spawn(program, "--silent-audio", "--database", database, "--game", "go")
    desktop.expect("Start Match button", "notification")
    while "Variant" not in desktop.press("Up", r"\w"):
        pass
    while f"{size}×{size}" not in desktop.press("Right", r"\d×\d"):
        pass
    start = seconds_to(desktop, "Return", r"\d, empty")
    desktop.expect("New game")
    desktop.press("slash", "Your move text")
    desktop.type("c3")
    move = seconds_to(desktop, "Return", "played c3")
    end_group(window)
    return start, move


def main():
    with Desktop() as desktop:
        desktop.start_display()
        desktop.start_orca()
        rounds = [{size: delays(desktop, sys.argv[1], size) for size in (9, 19)}
                  for _ in range(ROUNDS)]
    for index, moment in enumerate(("start", "typed move")):
        small, large = (statistics.median(each[size][index] for each in rounds) for size in (9, 19))
        print(f"{moment}: 9x9 {small:.2f} s, 19x19 {large:.2f} s, ratio {large / small:.2f}")


if __name__ == "__main__":
    main()
