"""However a logout ends the real program, it keeps what closing its window would."""
import json
import os
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from desktop import Desktop, wait_for


class Player:
    def __init__(self, desktop, game):
        self.desktop = desktop
        self.database = desktop.home / "data.db"
        self.window = desktop.spawn(os.environ["WINDOW_PROGRAM"], "--silent-audio",
                                    "--database", self.database, "--game", game,
                                    stderr=subprocess.PIPE)
        desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "GameVerse",
                    "windowactivate", "--sync").check_returncode()

    def keys(self, *keys):
        self.desktop.run("xdotool", "key", "--delay", "80", *keys).check_returncode()

    def value(self, sql):
        with closing(sqlite3.connect(self.database, timeout=10)) as database:
            row = database.execute(sql).fetchone()
        return row and row[0]

    def end(self, how):
        self.window.stderr.close()  # Whatever keeps the session's log may end first.
        if how == "display":
            self.desktop.display.terminate()
        else:
            self.window.send_signal(how)
        self.window.wait(20)


@pytest.fixture
def desktop():
    with Desktop() as desktop:
        desktop.start_display()
        yield desktop


ENDINGS = pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGHUP, "display"])
RECORD = "SELECT record FROM unfinished_matches"


def play_timed_chess(desktop):
    player = Player(desktop, "chess")
    player.keys("Up", "Up", "Right", "Return", "slash", "e", "4", "Return")
    wait_for(lambda: len(json.loads(player.value(RECORD) or '{"rounds": [[]]}')["rounds"][0]) == 2,
             lambda: "The computer did not reply")
    return player


def time_left(player):
    return json.loads(player.value(RECORD))["time_left"][0]


@ENDINGS
def test_the_clock_is_kept(desktop, how):
    player = play_timed_chess(desktop)
    # The program also saves by itself every few seconds, so the end comes just after that.
    first = time_left(player)
    wait_for(lambda: time_left(player) < first, lambda: "The clock was not saved")
    saved = time_left(player)
    time.sleep(0.3)
    player.end(how)
    assert time_left(player) < saved


@ENDINGS
def test_a_result_that_waits_for_a_locked_file_is_kept(desktop, how):
    player = play_timed_chess(desktop)
    with closing(sqlite3.connect(player.database, isolation_level=None, timeout=10)) as other:
        other.execute("BEGIN IMMEDIATE")
        player.keys("ctrl+r", "Right", "Return")
        time.sleep(5)
    player.end(how)
    assert player.value("SELECT result FROM matches") == "loss"


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_an_arcade_score_is_kept(desktop, how):
    player = Player(desktop, "brick_breaker")
    player.keys("Return", "space")
    # Only one ball is launched, so the game cannot end by itself.
    wait_for(lambda: player.value("SELECT score FROM solo_scores"), lambda: "No score was saved")
    player.end(how)
    assert player.value("SELECT count(*) FROM solo_scores WHERE score > 0") == 1


def test_a_suspended_window_charges_no_time(desktop):
    player = play_timed_chess(desktop)
    before = time_left(player)
    started = time.monotonic()
    player.window.send_signal(signal.SIGSTOP)
    time.sleep(5)
    player.window.send_signal(signal.SIGCONT)
    player.end(signal.SIGTERM)
    assert 0 < before - time_left(player) < (time.monotonic() - started - 2) * 1000


def test_a_suspended_console_charges_no_time():
    with subprocess.Popen([os.environ["CONSOLE_PROGRAM"]], text=True, bufsize=1,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as console:
        console.stdin.write("\n".join(["chess", "2", "1", "Ada", "1", "Bo", "e4", ""]))
        while "played" not in console.stdout.readline():
            pass
        console.send_signal(signal.SIGSTOP)
        time.sleep(3)
        console.send_signal(signal.SIGCONT)
        output = console.communicate("board\nquit\n")[0]
    assert "2:57" not in output and "2:56" not in output and output.count(" left") == 2
