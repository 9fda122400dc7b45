"""Uses the real program with the monitor off: keys go in, and speech and braille come out."""
import json
import os
import re
import sqlite3
import subprocess
import sys
import unittest
from contextlib import closing

from desktop import Desktop, end_group, orca_is_running

SKIPPED = 77
BOARD = r"\bBoard\.? \| table with \d+ rows"
# Orca 48 reads the status line too, earlier, while it has yet to take in the rest of the screen.
NEW_GAME = r"notification New game\.[^|]* Player 1 to move"


def console(*arguments):
    return subprocess.check_output([os.environ["CONSOLE_PROGRAM"], *arguments], text=True)


def as_spoken(move):
    return re.sub(r"(\w+)=(\w)", r"\2 on \1", move).replace("-", " to ")


class OrcaTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(Desktop())
        cls.desktop.start_display()
        cls.desktop.start_orca()

    def setUp(self):
        self.press, self.type = self.desktop.press, self.desktop.type
        self.braille = self.desktop.expect_braille
        self.database = self.desktop.home / f"{self.id()}.db"
        self.window = self.open_window(self.database, "Main menu", "Play button")

    def open_window(self, database, *expected):
        self.press("Shift_L")
        window = self.desktop.spawn(os.environ["WINDOW_PROGRAM"], "--database", database)
        self.addCleanup(end_group, window)
        self.desktop.expect(*expected)
        return window

    def switch_to(self, window):
        self.press("Shift_L")
        self.desktop.run("xdotool", "search", "--all", "--onlyvisible", "--pid", str(window.pid),
                         "--name", "GameVerse", "windowactivate", "--sync").check_returncode()
        self.desktop.expect("GameVerse Arena")

    def open_setup(self, name):
        self.type(name, r"games?, starting with " + re.escape(name))
        self.press("Return", re.escape(name) + ", Setup", "Start Match button")

    def test_a_first_visit(self):
        self.make_a_profile()
        self.win_a_game()
        self.read_the_statistics()
        self.change_settings()

    def test_a_game_is_copied_pasted_and_added_to_a_file(self):
        games = self.desktop.home / "club" / "games.pgn"
        games.parent.mkdir()
        games.write_text("1. d4 d5 *\n")
        self.press("ctrl+v", "Not opened dialog", "There is no text", "Close button")
        self.press("Return", "Play button")
        self.press("Return", "Game library")
        self.open_setup("Chess")
        self.press("Return", NEW_GAME)
        self.press("ctrl+shift+c", "The position is copied as FEN")
        self.press("ctrl+v", "Leave this match", "kept for later", "Keep Playing button")
        self.press("Return", BOARD)

        self.press("ctrl+s", "Save the game dialog", r"File text\.? \| Player 1", "In the folder /")
        self.type("club")
        self.press("Return", "notification /.*/club")
        self.press("Tab", "Folders and files", "Up one folder")
        self.press("Down", "games.pgn, 11 bytes")
        self.press("Return", "That file exists. Add keeps its games")
        self.press("Return", "The game is added to")
        self.assertRegex(games.read_text(), r"(?s)^1\. d4 d5 \*\n.*Player 1")

    def test_comments_and_variations_are_spoken(self):
        lesson = self.desktop.home / "lesson.pgn"
        lesson.write_bytes("1. e4 {José's move} e5 (1... c5 $5) *".encode("cp1252"))
        self.press("Return", "Game library")
        self.press("ctrl+o", "Open")
        self.press("ctrl+l", "text")
        self.press("ctrl+a")
        self.type(str(lesson))
        self.press("Return", "read as Windows-1252", "Game 1")
        self.press("Return", "Start: White against Black")
        self.press("Down", "pawn to e4. José's move")
        self.press("Down", "Other lines: pawn to c5")
        self.press("alt+Down", "Variation 1.*pawn to c5. An interesting move")
        self.press("BackSpace", "pawn to e5")

    def test_a_review_a_side_line_and_a_puzzle(self):
        game = self.desktop.home / "short.pgn"
        game.write_text("1. f3 e5 2. g4 a6 *")
        self.press("Down", "Study button")
        self.press("Return", "Puzzles button", "Your puzzle rating")
        self.press("Return", "Puzzle rated", "The last move was", "to move")
        while "Next" not in self.press("F5", "The move is", "Next|Go on"):
            pass
        self.press("ctrl+Return", "Puzzle rated", "The last move was")
        self.press("Escape", "Puzzles button")
        self.press("Up", "Game: Chess")
        self.press("Up", "Back button")
        self.press("Up", "Open Game File button")
        self.press("Return", "Open")
        self.press("ctrl+l", "text")
        self.press("ctrl+a")
        self.type(str(game))
        self.press("Return", "Game 1")
        self.press("Return", "Start: White against Black")
        self.press("F5", r"Review done\. White: accuracy \d+")
        self.press("ctrl+shift+m", "Move 2: Black played pawn to a6. Blunder. It misses a win in 1")
        self.press("ctrl+r", "Find a better move than pawn to a6")
        self.play("Qh4", "queen to h4.* is right")
        self.press("Escape", "Move 2: Black played pawn to a6")
        self.press("ctrl+a", "Analysis", "Move 2: Black played pawn to a6")
        self.press("Up", "Move 2: White played pawn to g4")
        self.play("d5", "Variation 2. Move 2: Black played pawn to d5")
        self.press("ctrl+h", "This is now the main line")
        self.press("ctrl+e", "Comment on this move")
        self.type("kept")
        self.press("Return", "The comment is written")
        self.window.kill()
        self.window.wait()
        self.open_window(self.database, "Main menu", "Play button")
        self.press("Down", "Study button")
        self.press("Return", "Puzzles button")
        for button in ("Today's Puzzle", "My Mistakes", "Learn", "Analysis Board", "Saved Anal"):
            self.press("Down", button)
        self.press("Return", "Chess: f3, e5, g4, d5")
        self.press("Return", "Start: White against Black")
        self.press("End", r"pawn to d5\..* kept")

    def make_a_profile(self):
        self.press("Right", "Welcome, Tell us your name button", "you are Player 1")
        self.press("Down", "Today's puzzle, Chess button")
        self.press("Down", "Chess button")
        self.press("Up", "Today's puzzle")
        self.press("Up", "Tell us your name")
        for button in ("Quit", "About", "Settings", "Profiles"):
            self.press("Up", button + " button")
        self.press("Return", r"^Profiles( panel\.)? \|", "Player 1, active")
        for button in ("View Stats", "Set Active", "Rename", "Delete", "New Profile"):
            self.press("Tab", button + " button")
        self.press("Return", "New profile dialog", "Name text")
        self.press("Return", "cannot be empty")
        for letter in "Adam":
            self.type(letter, f"^{letter}$")
        self.braille(r"Name Adam \$l$")
        self.press("BackSpace", "^m$")
        self.braille(r"Name Ada \$l$")
        self.press("Return", "Ada is created, and active", "Ada, active")
        self.press("Escape", "Main menu", "Profiles button")

    def win_a_game(self):
        self.press("Left", "Tournaments button")
        self.press("Up", "Study button")
        self.press("Up", "Play button")
        self.press("Return", "Game library", "Chess", "Checkmate the king")
        self.press("ctrl+d", "Chess is a favourite")
        self.press("Down", "Four-in-a-Row")
        self.press("Right", "Classic Tic-Tac-Toe", "Get three in a line")
        self.press("Return", "Start Match button")
        self.press("F1", "Rules and keys dialog", "Three of your marks")
        self.press("Escape", "Start Match button")
        for row in ("Rating: Rated", "Match: Single Game", "Your side: X", "Level: Easy",
                    "Opponent: Match My Level", "Player: Ada"):
            self.press("Up", row)
        self.press("Down", "Opponent: Match My Level")
        self.press("Left", "Guest")
        for row in ("guest's name text.*Player 2", "Player's side: X",
                    "Match: Single Game", "Start Match"):
            self.press("Down", row)

        self.press("Return", "New game.*Ada to move", "b2, empty")
        self.braille(r"\bb2, empty", "^New game")
        self.press("Return", "Ada played b2. Player 2 to move.")
        self.braille(r"\bb2, X, last move", "^Ada played b2")
        self.press("Left", "a2, empty")
        self.press("Right", "b2, X, last move")
        self.press("Return", "b2 is already taken")
        for arrow, cell in (("Left", "a2"), ("Up", "a3"), ("Right", "b3")):
            self.press(arrow, f"{cell}, empty")
            self.press("Return", f"played {cell}")
        self.press("F2", "Ada to move")
        self.press("F3", "Row 3: X, O, empty. Row 2: O, X, empty. Row 1 is empty.")
        self.press("shift+F3", "5 legal moves: c3, c2, a1, b1, c1.")
        self.press("F4", "Player 2 played b3")
        self.press("shift+F4", "Announcements dialog")
        self.press("Down", "Player 2 played b3")
        self.press("Escape", "b3, O, last move")

        self.press("slash", "Your move text")
        self.type("c1")
        speech = self.press("Return", "Ada wins dialog", "Three in a line", "Rematch button",
                            "Achievement unlocked: First Victory", "X Marks the Spot")
        self.assertEqual(speech.count("Ada played c1"), 1)
        self.assertEqual(speech.count("First Victory"), 1)
        self.press("Up", "Return to Library")
        self.press("Return", "Game library")
        self.press("Escape", "Main menu")

    def read_the_statistics(self):
        for button in ("Study", "Tournaments", "Network Play", "Statistics"):
            self.press("Down", button + " button")
        self.press("Return", "Statistics, Ada",
                   "All games: played 1, won 1, lost 0, drawn 0, win rate 100")
        for game in ("Chess", "Draughts", "Go", "Four-in-a-Row"):
            self.press("Down", game)
        self.press("Down", "Classic Tic-Tac-Toe: played 1")
        self.press("Tab", "Last match: 1 won, 0 lost, 0 drawn")
        self.press("Tab", "Matches: 1")
        self.press("shift+Tab", "Last match")
        self.press("shift+Tab", "played 1")
        speech = self.press("Return", "Recent matches", r"Result: Win, 1 to 0\. Game: Classic",
                            "notification Page 1")
        self.assertEqual(speech.count("Result: Win"), 1, speech)
        self.press("Escape", "Statistics, Ada")
        self.press("Escape", "Main menu")

    def change_settings(self):
        for button in ("History", "Profiles", "Settings"):
            self.press("Down", button + " button")
        self.press("Return", r"^Settings( panel\.?)? \|", "Master Volume.*80")
        self.press("Left", "75")
        for row in ("UI Volume", "Gameplay Volume", "Achievement Volume", "Mute All.*not checked"):
            self.press("Down", row)
        self.assertNotIn("not checked", self.press("Return", "checked"))
        self.press("Down", "Audio Guide")
        self.press("Down", "Theme: System")
        self.press("Right", "Dark")
        self.assertEqual(self.press("Right", "Light").count("Light"), 1)
        self.braille("Theme: Light")

    def test_a_move_and_its_reply_in_every_board_game(self):
        self.press("Return", "Game library")
        for line in console("list").splitlines():
            key, name = line.split("\t")[:2]
            if key in ("subwords", "draughts", "chess", "go"):  # Each has a test of its own.
                continue
            move = json.loads(console("state", key))["moves"][0]
            self.open_setup(name)
            self.press("Return", NEW_GAME, BOARD)
            self.play(move, f"Player 1 played {as_spoken(move)}", r"Computer played \w")
            self.press("Escape", "Leave this match", "cannot be discarded", "Keep Playing")
            self.press("Right", "Keep for Later button")
            self.press("Return", "Game library")
            self.press("Escape", "Chess")

    def test_hint_undo_continue_replay_and_review(self):
        self.press("Return", "Game library")
        self.open_setup("Pyramid Tic-Tac-Toe")
        self.press("Return", NEW_GAME)
        self.press("F5", "Make this match unrated", "Keep It Rated button")
        self.press("Right", "Take the Help button")
        self.press("Return", r"Hint: play c1\. It wins in")
        self.press("Return", "Player 1 played c1", "Computer played")
        self.press("ctrl+z", "Took back c1", "Player 1 to move")
        self.press("ctrl+shift+z", "Player 1 played c1", "Computer played")
        self.press("Escape", "Leave this match", "A kept match can be continued")
        self.press("Right", "Keep for Later")
        self.press("Return", "kept for later")
        self.press("Down", "Continue your match")
        self.press("shift+Return", "Match continued", "Player 1 to move")
        self.press("Escape", "Leave this match")
        self.press("Right", "Keep for Later")
        self.press("Return", "kept for later")
        self.press("Escape", "Chess")
        self.press("Escape", "Main menu")
        self.press("Right", "Continue, Pyramid Tic-Tac-Toe button")
        self.press("Return", "Match continued", BOARD)
        while "wins at once" not in self.press("F5", "Hint: play .* wins"):
            self.press("Return", "Computer played")
        self.press("Return", "Player 1 wins dialog")
        self.press("Right", "View Final Board")
        self.press("Right", "Replay button")
        self.press("Return", "Start: Player 1 against Computer")
        self.press("F5", r"Review done\. Player 1: accuracy 100")
        self.press("Down", r"Move 1: Player 1 played c1\. Keeps the win")

    def test_chess_by_ear(self):
        self.press("Return", "Game library")
        self.open_setup("Chess")
        self.press("Return", NEW_GAME, "d4, empty")
        self.press("ctrl+d", "Computer declines the draw")
        self.press("Down", "d3, empty")
        self.press("F8", "d3 is attacked by white pawn on c2, white pawn on e2")
        self.press("Down", "d2, white pawn")
        self.press("Return", "d2 picked. It can go to d3, d4")
        self.press("Up", "d3, empty, possible destination")
        self.press("Return", "Player 1 played pawn to d3", r"Computer played \w+ to \w\d")
        self.press("F7", "Row 3: white pawn on d3")
        self.press("F6", r"white king on e1\. 1 of 6")
        self.press("Down", r"white queen on d1\. 2 of 6")
        self.braille(r"white queen on d1\. 2 of 6")
        self.press("Escape", BOARD, "d3, white pawn")
        self.type("g1", "g1, white knight")
        self.braille(r"\bg1, white knight")
        for move, spoken in (("a3", "pawn to a3"), ("h3", "pawn to h3")):
            speech = self.play(move, f"Player 1 played {spoken}", "Computer played")
            self.assertNotIn("Board", speech)
            self.braille(f"^Player 1 played {spoken}", "^Computer played")
        self.press("ctrl+r", "Resign this match", "a loss for Player 1", "Keep Playing button")
        self.press("Right", "Resign button")
        self.press("Return", "Computer wins dialog", "White resigned",
                   r"The rating of Player 1 falls by \d+, to \d+ .unsure")

    def play(self, move, *expected):
        self.press("slash", "Your move text")
        self.type(move)
        return self.press("Return", *expected)

    def test_draughts_by_ear(self):
        self.press("Return", "Game library")
        self.open_setup("Draughts")
        self.press("Return", NEW_GAME, BOARD)
        self.play("11-15", "Player 1 played 11 to 15", r"Computer played \w")
        self.type("12", "12, black man")
        self.press("F6", "black m[ae]n on")

    def test_a_whole_game_of_go_to_its_count(self):
        self.press("Return", "Game library")
        self.open_setup("Go")
        while "Opponent" not in self.press("Up", r"\w"):
            pass
        self.press("Left", "Guest")
        self.press("Return", NEW_GAME, "9 rows 9 columns", "e5, empty")

        def put(point, *expected):
            self.type(point, f"{point}, empty")
            self.press("Return", f"played {point}", *expected)

        put("a2")
        put("a1", "Atari: white stone on a1")
        self.press("F8", "Liberties: 1, at b1")
        put("b1", "Takes 1 stone: a1")
        self.braille(r"\bb1, black stone, last move", "Takes 1 stone: a1")
        for row in range(1, 10):
            put(f"f{row}")
            put(f"e{row}")
        put("a9")
        put("b8")
        self.press("shift+F5", "Black leads by about")
        self.press("ctrl+p", "Player 2 passed")
        self.press("ctrl+p", "Marked dead: white stone on a9", "Black 45, White 42.5")
        self.press("shift+F8", "Marked dead: white stone on a9")
        self.play("agree", "Player 2 proposed a count")
        self.press("ctrl+p", "Player 1 wins dialog", "Black has 45 and White has 42.5")

    def test_a_whole_match_of_subwords(self):
        self.press("Return", "Game library")
        self.open_setup("Subwords")
        self.press("Return", "Player 1 to play dialog", "120 seconds", "Start Turn button")
        speech = self.press("Return", r"The root is \w+: [A-Z], [A-Z]")
        root = re.search(r"The root is (\w+)", speech)[1]
        word = console("subwords", root).split()[0]
        self.type(word + "q")
        self.press("BackSpace", "q$")
        self.braille(rf"Letters: {root} {word} \$l$")
        self.press("Return", f"{word}: score {len(word)}")
        self.type(word)
        self.press("Return", "already yours")
        self.press("F3", f"{root}: {root[0].upper()}, ")
        self.press("F2", "seconds left", f"Player 1 has {len(word)}")
        self.press("Escape", "Paused dialog")
        self.press("Return", "Letters")
        self.press("ctrl+Return", "Computer is looking for words", r"\w+: score \d")
        self.press("ctrl+Return", "Computer wins dialog", "that nobody found", "Rematch button")
        with closing(sqlite3.connect(self.database)) as database:
            rows = database.execute("SELECT game_key, profile_score FROM matches").fetchall()
        self.assertEqual(rows, [("subwords", len(word))])

    def test_a_quick_round_of_trivia(self):
        self.press("Return", "Game library")
        self.open_setup("Trivia")
        rows = ("Rating: Rated", "Time: Untimed", "Your Packs", "Questions: Built-in",
                "Team 2: Match My Level", "Difficulty for team 1: Mixed",
                "Team 1: Player 1", "Teams: 2", "Variant: Wheel")
        for row in rows:
            self.press("Up", row)
        self.press("Right", "Quick round")
        for row in reversed(rows[:-1]):
            self.press("Down", row)
        self.press("Down", "Start Match button")
        self.press("Return", "Ten questions", "Show the Question button")
        points = 0
        for number in range(1, 11):
            speech = self.press("Return", f"Question {number} of 10: ", r"\? A: .+ B: .+ D: ")
            first = re.search(r"\? A: (.+?)\. B: ", speech)[1]
            verdict = self.press("a", "The answer is: ", "Next Question|See the Result")
            was_right = f"The answer is: {first}." in verdict
            self.assertEqual("A point for: Player 1" in verdict, was_right, verdict)
            self.assertIn("Right!" if was_right else "Wrong.", verdict)
            points += was_right
        self.press("Return", "dialog", f"Player 1: {points} of 10 right", "Rematch button")
        with closing(sqlite3.connect(self.database)) as database:
            rows = database.execute("SELECT game_key, profile_score FROM matches").fetchall()
        self.assertEqual(rows, [("trivia", points)])

    def test_ping_pong_counts_down_scores_and_pauses_aloud(self):
        self.press("Return", "Game library")
        self.open_setup("Ping Pong")
        self.press("Return", "Court", "notification 2", "notification 1", r"scores\. 1 to 0")
        self.press("Escape", "Paused dialog", "Resume button")

    def test_brick_breaker_says_its_level_lives_and_score(self):
        self.press("Return", "Game library")
        self.type("Brick Breaker", "starting with Brick Breaker")
        self.press("Return", "Brick Breaker, Setup", "Start Game button")
        self.press("Return", "Field")
        self.press("F2", r"Score: 0\. Lives: 3\. Level: 1", "launch")
        self.press("space")
        self.press("Escape", "Paused dialog", "Resume button")
        self.press("Right", "Restart Game")
        self.press("Right", "End Game")
        # It asks first once there is a score.
        if "End this game" in self.press("Return", "(Game over|End this game.) dialog"):
            self.press("Right", "End Game")
            self.press("Return")
        self.desktop.expect("Game over dialog", r"Score: \d+\. Level 1", "Play Again button")

    def open_network_play(self):
        for button in ("Study", "Tournaments", "Network Play"):
            self.press("Down", button + " button")
        self.press("Return", "Network play", "Host a Game button")

    def host_draughts_on_loopback(self):
        self.open_network_play()
        self.press("Return", "Host a game", "Game: Chess")
        self.press("Down", "Draughts")
        for row in ("Variant: English", "Your side: Black", "Time: No clock", "Listing: Public"):
            self.press("Tab", row)
        self.press("Tab", "Address: ")
        self.press("Up")
        self.press("Tab", "Port text")
        self.press("shift+Tab", "Address: 127.0.0.1")
        self.press("Tab", "Port text")
        self.press("Return", "Waiting for a player", "Copy Invitation button",
                   r"Address 127\.0\.0\.1:\d+\. Game ID (\w, ){5}\w")
        self.press("Return", "The invitation is copied")

    def test_two_programs_play_through_a_crash_of_the_host(self):
        self.host_draughts_on_loopback()
        guest = self.open_window(self.desktop.home / "guest.db", "Main menu", "Play button")
        self.open_network_play()
        self.press("ctrl+v", r"127\.0\.0\.1:\d+ \w{6}")
        self.press("Return", r"You play White against Opponent\. Opponent to move", BOARD)
        self.switch_to(self.window)
        self.play("11-15", "Player 1 played 11 to 15")

        self.switch_to(guest)
        self.window.kill()
        self.window.wait()
        self.desktop.expect("The connection to the referee is lost")
        # Orca names no groups if the match is back before the window is active.
        host = self.open_window(self.database, "Draughts", "15, black man, last move",
                                "You play Black against Opponent")
        self.switch_to(guest)
        self.press("F2", r"Player 1 to move.*Opponent played 11 to 15")
        self.play("24-20", "Player 1 played 24 to 20")
        self.press("Escape", "Resign this match", "Keep Playing button")
        self.press("Right", "Resign button")
        self.press("Return", "You lost dialog", "White conceded", "Well Played! button")
        self.press("Return", "Lobby", "Join by ID button")
        self.switch_to(host)
        self.desktop.expect("You won, White conceded.*Victory!")
        for name, result in ((self.database, "win"), (self.desktop.home / "guest.db", "loss")):
            with closing(sqlite3.connect(name)) as database:
                rows = database.execute("SELECT result, ending FROM matches").fetchall()
            self.assertEqual(rows, [(result, "conceded")])


if __name__ == "__main__":
    if orca_is_running():
        print("Skipped: Orca is already running, and it allows only one for each user.")
        sys.exit(SKIPPED)
    unittest.main()
