"""Two players meet at a server, by keys. One of them has the monitor off."""
import os
import re
import sqlite3
import subprocess
import sys
import unittest
from contextlib import closing

from desktop import Desktop, orca_is_running, wait_for

SKIPPED = 77


class SightedPlayer:
    """At a display of their own. They know that a key has worked from what the other hears."""

    def __init__(self, desktop):
        self.desktop = desktop
        self.database = desktop.home / "bo.db"
        desktop.start_display()
        window = desktop.spawn(os.environ["WINDOW_PROGRAM"], "--database", self.database)
        desktop.run("xdotool", "search", "--sync", "--all", "--onlyvisible", "--pid",
                    str(window.pid), "--name", "GameVerse", "windowactivate", "--sync")
        wait_for(lambda: self.rows("SELECT 1 FROM profiles"), lambda: "It did not start")

    def press(self, *keys):
        self.desktop.run("xdotool", "key", "--delay", "250", *keys).check_returncode()

    def type(self, text):
        self.desktop.run("xdotool", "type", "--delay", "40", "--", text).check_returncode()
        self.press("Return")

    def rows(self, sql):
        try:
            with closing(sqlite3.connect(f"file:{self.database}?mode=ro", uri=True)) as database:
                return database.execute(sql).fetchall()
        except sqlite3.OperationalError:
            return []


class OrcaServerTest(unittest.TestCase):
    def setUp(self):
        self.ear = self.enterContext(Desktop())
        self.press, self.expect = self.ear.press, self.ear.expect
        server = self.ear.spawn(os.environ["SERVER_PROGRAM"], "--port", "0", "--database",
                                self.ear.home / "server.db", stdout=subprocess.PIPE)
        with server.stdout:
            self.address = server.stdout.readline().decode().split()[-1]
        self.bo = SightedPlayer(self.enterContext(Desktop()))
        self.ear.start_display()
        self.ear.start_orca()
        self.ear.spawn(os.environ["WINDOW_PROGRAM"], "--database", self.ear.home / "ada.db")
        self.expect("Main menu", "Play button")

    def go_to(self, key, pattern):
        for _ in range(12):
            if re.search(pattern, self.press(key, r"\w")):
                return
        self.fail(f"{key} does not reach {pattern}")

    def meet_in_the_lobby(self):
        self.go_to("Down", "Network Play button")
        self.press("Return", "Host a Game button")
        self.press("Tab", "Invitation or address")
        self.ear.type(self.address)
        self.press("Return", "Lobby", "Quick Pairing button")

        self.bo.press("Down", "Down", "Down", "Return", "shift+Tab", "Return")
        self.bo.type("Bo")
        self.bo.press("Tab", "Tab")
        self.bo.type(self.address)
        self.expect("Bo has come in")
        self.bo.press("Return", "Return")
        self.expect("Bo seeks a game of Chess")
        self.go_to("Tab", "Show: Games")
        self.press("Right", "Players")
        self.press("Tab", r"Bo: Seeks Chess\. 10 minutes.*Rating \d+")

    def test_they_are_paired_talk_and_review(self):
        self.meet_in_the_lobby()
        self.go_to("shift+Tab", "Quick Pairing button")
        self.press("Return", "Quick pairing", "Game 1: Chess")
        opening = self.press("Return", r"You play \w+ against Bo\. The game is rated")
        is_white = "You play White" in opening

        self.bo.press("ctrl+e", "Tab", "Return")
        self.expect("Bo says: Good luck!")
        self.press("ctrl+e", "Say a phrase dialog", "Hello! button")
        self.press("Return", "You say: Hello!")
        for number, move in enumerate(["f3", "e5", "g4", "Qh4"]):
            if (number % 2 == 0) == is_white:
                self.press("slash", "Your move text")
                self.ear.type(move)
                self.press("Return", "Player 1 played")
            else:
                self.bo.press("slash")
                self.bo.type(move)
                self.expect("Bo played")
        self.expect("You lost dialog" if is_white else "You won dialog",
                    "The rating of Player 1 " + ("falls" if is_white else "rises"))

        self.go_to("Tab", "Review button")
        self.press("Return", "[Aa]ccuracy")
        self.press("ctrl+m", "(f3|g4)", "[Bb]lunder|[Mm]istake")
        self.bo.press("Tab", "Tab", "Tab", "Return")
        wait_for(lambda: self.bo.rows("SELECT 1 FROM analyses WHERE review IS NOT NULL"),
                 lambda: "Bo has no review")
        self.assertEqual(self.bo.rows("SELECT result, opponent_name FROM matches"),
                         [("win" if is_white else "loss", "Player 1")])


if __name__ == "__main__":
    if orca_is_running():
        print("Skipped: Orca is already running, and it allows only one for each user.")
        sys.exit(SKIPPED)
    unittest.main()
