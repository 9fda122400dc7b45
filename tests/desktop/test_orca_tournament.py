"""Four profiles play a tournament by keys and by ear, and the program is killed twice."""
import os
import re
import sqlite3
import sys
import unittest
from contextlib import closing

from desktop import Desktop, end_group, orca_is_running, wait_for

SKIPPED = 77
STRONGEST_FIRST = ["Ada", "Bo", "Cy", "Player 1"]
NEXT = r"Next: ([\w ]+) as X against ([\w ]+)\."


class OrcaTournamentTest(unittest.TestCase):
    def setUp(self):
        self.desktop = self.enterContext(Desktop())
        self.desktop.start_display()
        self.desktop.start_orca()
        self.press, self.type = self.desktop.press, self.desktop.type
        self.database = self.desktop.home / "family.db"
        self.open_window()

    def open_window(self):
        self.press("Shift_L")
        self.window = self.desktop.spawn(os.environ["WINDOW_PROGRAM"], "--database", self.database)
        self.addCleanup(end_group, self.window)
        self.desktop.expect("Main menu", "Play button")

    def rows(self, sql):
        with closing(sqlite3.connect(self.database)) as database:
            return database.execute(sql).fetchall()

    def go_to(self, key, pattern):
        for _ in range(12):
            if re.search(pattern, self.press(key, r"\w")):
                return
        self.fail(f"{key} does not reach {pattern}")

    def make_profiles(self):
        self.go_to("Up", "Profiles button")
        self.press("Return", "Player 1, active")
        for name in STRONGEST_FIRST[:3]:
            self.go_to("Tab", "New Profile button")
            self.press("Return", "New profile dialog")
            self.type(name)
            self.press("Return", f"{name} is created", f"{name}, active")
        self.press("Escape", "Main menu")

    def create_a_round_robin(self):
        self.go_to("Up", "Tournaments button")
        self.press("Return", "New Tournament button")
        self.press("Return", "New tournament", "Format: Round robin")
        self.go_to("Down", "Game 1: Four-in-a-Row")
        self.go_to("Right", "Classic Tic-Tac-Toe")
        self.go_to("Down", "Seat 4: Cy")
        return self.press("Return", "Round 1 of 3: Classic Tic-Tac-Toe", NEXT, "Play button")

    def kill_and_come_back(self):
        self.window.kill()
        self.window.wait()
        self.open_window()
        self.go_to("Down", "Tournaments button")
        self.press("Return", r"Round \d of 3\. Round robin, with 4 players")
        return self.press("Return", NEXT, "Play button")

    def play(self, move, *expected):
        self.press("slash", "Your move text")
        self.type(move)
        self.press("Return", f"played {move}", *expected)

    def test_every_profiles_history_is_right(self):
        self.make_profiles()
        speech = self.create_a_round_robin()
        for game in range(6):
            first, second = re.search(NEXT, speech).groups()
            winner = min(first, second, key=STRONGEST_FIRST.index)
            *moves, last = ("a1 b1 a2 b2 a3" if winner == first else "a1 b1 a2 b2 c3 b3").split()
            self.press("Return", f"New game.*{first} to move")
            for number, move in enumerate(moves):
                self.play(move)
                if (game, number) == (1, 2):
                    wait_for(lambda: self.rows("SELECT 1 FROM unfinished_matches "
                                               "WHERE record LIKE '%\"a2\"%'"), lambda: "Not saved")
                    self.assertIn(f"{first} as X against {second}", self.kill_and_come_back())
                    self.press("Return", "Match continued", f"{second} to move")
            self.play(last, f"{winner} wins dialog", f"The rating of {winner} rises",
                      "Back to Tournament button")
            if game == 3:
                speech = self.kill_and_come_back()
            else:
                speech = self.press("Return", NEXT if game < 5 else "The tournament is over")

        self.assertIn("First: Ada. Second: Bo. Third: Cy.", speech)
        self.press("Down", "Show: Standings")
        self.press("Down", r"Place 1: Ada\. Points: 3\. Beat ", "Sonneborn-Berger: 3")
        self.assertEqual(
            self.rows("SELECT display_name, opponent_name, result, rated FROM matches "
                      "JOIN profiles ON profiles.id = profile_id ORDER BY 1, 2"),
            [(own, other, "win" if own < other else "loss", 1)
             for own in STRONGEST_FIRST for other in STRONGEST_FIRST if own != other])
        self.assertEqual(self.rows("SELECT * FROM unfinished_matches"), [])


if __name__ == "__main__":
    if orca_is_running():
        print("Skipped: Orca is already running, and it allows only one for each user.")
        sys.exit(SKIPPED)
    unittest.main()
